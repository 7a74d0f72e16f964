package tables

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// TOML returns the whole ruleset as a file to edit, which Parse reads back to
// the same rules. Unlike the library's encoder, it keeps each row to one line.
func (r *Ruleset) TOML() []byte {
	var w bytes.Buffer
	w.WriteString("# A Dugout ruleset. Change what you like, and upload it with /houserules upload.\n")
	if r.Extends != "" {
		w.WriteString("# Any setting, table or rule that you delete is taken from the ruleset it extends.\n")
	}
	w.WriteString("\n")
	writeKeys(&w, *r)
	writeSection(&w, "numbers", r.Numbers)
	writeSection(&w, "variants", r.Variants)
	writeSection(&w, "points", r.Points)
	for _, s := range r.leagueSections() {
		writeSection(&w, s.name, s.figures)
	}
	r.writeLists(&w)
	for _, f := range r.list() {
		writeSection(&w, "tables."+tomlKey(f.Name), *f.Table)
		writeRows(&w, f.Rows)
	}
	for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
		writeSection(&w, "rules."+tomlKey(key), r.Rules[key])
	}
	return w.Bytes()
}

func (r *Ruleset) writeLists(w *bytes.Buffer) {
	for _, kind := range slices.Sorted(maps.Keys(r.Advances)) {
		writeSection(w, "advances."+string(kind), r.Advances[kind])
	}
	for _, id := range slices.Sorted(maps.Keys(r.Skills)) {
		writeSection(w, "skills."+tomlKey(string(id)), r.Skills[id])
	}
	for _, id := range slices.Sorted(maps.Keys(r.Races)) {
		writeSection(w, "races."+tomlKey(id), r.Races[id])
		w.WriteString("positions = [\n")
		for _, p := range r.Races[id].Positions {
			fmt.Fprintf(w, "  { %s },\n", strings.Join(append(pairs(p), pairs(p.Stats)...), ", "))
		}
		w.WriteString("]\n")
	}
}

func writeSection(w *bytes.Buffer, header string, fields any) {
	fmt.Fprintf(w, "\n[%s]\n", header)
	writeKeys(w, fields)
}

func writeKeys(w *bytes.Buffer, fields any) {
	for _, pair := range pairs(fields) {
		w.WriteString(pair + "\n")
	}
}

func writeRows(w *bytes.Buffer, rows []Row) {
	w.WriteString("rows = [\n")
	for _, row := range rows {
		if row.ID == event.Outcome(Slug(row.Name)) {
			row.ID = ""
		}
		fmt.Fprintf(w, "  { %s },\n", strings.Join(pairs(row), ", "))
	}
	w.WriteString("]\n")
}

// pairs writes "key = value" for each field of a struct that fits on a line.
func pairs(fields any) []string {
	var pairs []string
	for field, v := range reflect.ValueOf(fields).Fields() {
		key, option, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if key == "" || key == "-" || option == "omitempty" && v.IsZero() {
			continue
		}
		if text, ok := tomlValue(v); ok {
			pairs = append(pairs, key+" = "+text)
		}
	}
	return pairs
}

func tomlValue(v reflect.Value) (string, bool) {
	if s, ok := reflect.TypeAssert[fmt.Stringer](v); ok {
		return tomlString(s.String()), true
	}
	if stats, ok := reflect.TypeAssert[roster.Stats](v); ok {
		return "{ " + strings.Join(pairs(stats), ", ") + " }", true
	}
	switch v.Kind() {
	case reflect.String:
		return tomlString(v.String()), true
	case reflect.Int, reflect.Bool:
		return fmt.Sprint(v), true
	case reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			items[i], _ = tomlValue(v.Index(i))
		}
		return "[" + strings.Join(items, ", ") + "]", v.Type().Elem().Kind() != reflect.Struct
	default:
		return "", false
	}
}

// tomlKey quotes a slug if it must be.
func tomlKey(slug string) string {
	if strings.ContainsFunc(slug, func(r rune) bool { return r > unicode.MaxASCII }) {
		return tomlString(slug)
	}
	return slug
}

func tomlString(text string) string {
	var s strings.Builder
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			s.WriteString(`\` + string(r))
		case r == '\n':
			s.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&s, `\u%04X`, r)
		default:
			s.WriteRune(r)
		}
	}
	return `"` + s.String() + `"`
}
