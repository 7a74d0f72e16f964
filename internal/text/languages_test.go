package text_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"dugout/internal/commands"
	"dugout/internal/tables"
	"dugout/internal/text"
)

var missing = flag.String("missing", "", "write what each language lacks, in English, under this folder") //nolint:gochecknoglobals // as flags must be

// An original is one English message.
type original struct {
	key, one, other string
	from            string // where it is used
}

// A part is one file of a translation.
type part struct {
	file      string
	originals []original
	arguments func(string) []string // which a translation must share
}

// TestLanguages fails for a translation that would break. One that is missing only
// lowers its language's cover, which -v prints.
func TestLanguages(t *testing.T) {
	product := readProduct(t)
	var phrases []original
	for _, p := range product {
		phrases = append(phrases, p.phrases()...)
		for _, place := range p.untranslated() {
			t.Errorf("%s: pass it through the reader's text.Wording", place)
		}
	}
	prose, names := rulesetWords(t)
	parts := []part{
		{"log.toml", logWording(t), templateValues}, {"commands.toml", descriptions(), commandNames},
		{"phrases.toml", phrases, formatVerbs}, {"rulesets.toml", prose, diceInBraces},
	}
	for _, locale := range text.Languages() {
		if locale != text.English {
			t.Run(string(locale), func(t *testing.T) { checkLanguage(t, locale, parts, names) })
		}
	}
}

func checkLanguage(t *testing.T, locale text.Locale, parts []part, names []original) {
	messages, terms, err := text.Read(locale)
	if err != nil {
		t.Fatal(err)
	}
	wanted := map[string]bool{}
	cover := func(file string, originals []original, has func(original) bool) {
		var lacking []original
		count := 0
		for _, o := range originals {
			if wanted[o.key] {
				continue
			}
			if wanted[o.key], count = true, count+1; !has(o) {
				lacking = append(lacking, o)
			}
		}
		t.Logf("%s: %d of %d", file, count-len(lacking), count)
		writeMissing(t, filepath.Join(string(locale), file), lacking)
	}
	for _, p := range parts {
		cover(p.file, p.originals, func(o original) bool {
			if m := messages[o.key]; m != nil {
				p.check(t, o, m)
			}
			return messages[o.key] != nil
		})
	}
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if !wanted[key] {
			t.Logf("no longer used: %q", key)
		}
	}
	clear(wanted)
	cover("names.toml", names, func(o original) bool { return len(terms[o.key]) > 0 })
}

func (p part) check(t *testing.T, o original, m *i18n.Message) {
	want := p.arguments(o.other)
	if got := p.arguments(m.Other); !slices.Equal(got, want) || m.Other == "" && o.other != "" {
		t.Errorf("%s: %q takes %q, but its translation takes %q", p.file, o.key, want, got)
	}
	if o.one != "" && m.One == "" {
		t.Errorf("%s: %q needs the forms one and other", p.file, o.key)
	}
	for _, form := range []string{m.Zero, m.One, m.Two, m.Few, m.Many} {
		for _, argument := range p.arguments(form) {
			if !slices.Contains(want, argument) && !slices.Contains(p.arguments(o.one), argument) {
				t.Errorf("%s: %q does not take %s", p.file, o.key, argument)
			}
		}
	}
}

func sorted(found []string) []string { return slices.Compact(slices.Sorted(slices.Values(found))) }

var (
	verb        = regexp.MustCompile(`%%|%([-+#.\d]*)(?:\[(\d)\])?([sdvqfx])`)
	action      = regexp.MustCompile(`(?s){{.*?}}`)
	value       = regexp.MustCompile(`\.[a-z]\w*|"[a-z-]+"$`)
	commandName = regexp.MustCompile(`(?:^|[\s(` + "`" + `])(/[a-z]+)`)
)

// formatVerbs gives each argument's position and verb, and the commands that are named.
func formatVerbs(format string) []string {
	found, position := commandNames(format), 0
	for _, v := range verb.FindAllStringSubmatch(format, -1) {
		if v[0] != "%%" {
			given, _ := strconv.Atoi(v[2])
			position = cmp.Or(given, position+1)
			found = append(found, fmt.Sprint(position, ":%", v[1], v[3]))
		}
	}
	return sorted(found)
}

func templateValues(template string) []string {
	found := commandNames(template)
	for _, a := range action.FindAllString(template, -1) {
		found = append(found, value.FindAllString(a, -1)...)
	}
	return sorted(found)
}

func commandNames(s string) (found []string) {
	for _, match := range commandName.FindAllStringSubmatch(s, -1) {
		found = append(found, match[1])
	}
	return sorted(found)
}

// diceInBraces keeps their order, since the log has their results in it.
func diceInBraces(s string) []string { return regexp.MustCompile(`{[^}]*}`).FindAllString(s, -1) }

func logWording(t *testing.T) (originals []original) {
	messages, _, err := text.Read(text.English)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range slices.Sorted(maps.Keys(messages)) {
		originals = append(originals, original{key: id, one: messages[id].One, other: messages[id].Other})
	}
	return originals
}

func plain(from string, all ...string) (originals []original) {
	for _, s := range all {
		if hasWords(s) {
			originals = append(originals, original{key: s, other: s, from: from})
		}
	}
	return originals
}

func descriptions() (originals []original) {
	for _, c := range commands.New(commands.Config{}).Commands() {
		if c.Hidden {
			continue
		}
		originals = append(originals, plain("/"+c.Path, c.Summary)...)
		for _, o := range c.Options {
			originals = append(originals, plain("/"+c.Path, o.Summary)...)
		}
	}
	return originals
}

// rulesetWords lists the sentences and names of the rulesets that are translated. It leaves
// out the names of skills, positions and races, which are only ever taken from a source.
func rulesetWords(t *testing.T) (prose, names []original) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range library.Rulesets() {
		name := r.Name
		if prose = append(prose, plain(name, r.Summary)...); !slices.Contains([]string{"bb2025", "bb2020", tables.Default}, name) {
			continue
		}
		names = append(names, plain(name, r.Title)...)
		for _, key := range slices.Sorted(maps.Keys(r.Tables)) {
			table, from := r.Tables[key], name+"/"+key
			names, prose = append(names, plain(from, table.Title, table.By, table.Across)...), append(prose, plain(from, table.Ruling, table.Doubt)...)
			for _, row := range table.Rows {
				names, prose = append(names, plain(from, row.Name)...), append(prose, plain(from, row.Text, row.Ruling, row.Doubt)...)
			}
		}
		entries := r.Lists().InducementList()
		for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
			entries = append(entries, r.Rules[key])
		}
		for _, e := range entries {
			names, prose = append(names, plain(name, e.Name)...), append(prose, plain(name, e.Text, e.Ruling, e.Doubt)...)
		}
		prose = append(prose, plain(name, r.Lists().Doubt)...)
		for _, skill := range r.Lists().SkillList() {
			prose = append(prose, plain(name+" skills", skill.Text, skill.Doubt)...)
		}
	}
	return prose, names
}

// writeMissing writes a file to translate in place, and then to add to the language's own.
func writeMissing(t *testing.T, name string, lacking []original) {
	if *missing == "" {
		return
	}
	var file strings.Builder
	from := ""
	for _, o := range lacking {
		if o.from != from {
			from = o.from
			fmt.Fprintf(&file, "\n# %s\n", from)
		}
		switch {
		case filepath.Base(name) == "names.toml":
			fmt.Fprintf(&file, "%q = [%q]\n", o.key, o.other)
		case o.one != "":
			fmt.Fprintf(&file, "%q = { one = %q, other = %q }\n", o.key, o.one, o.other)
		default:
			fmt.Fprintf(&file, "%q = %q\n", o.key, o.other)
		}
	}
	name = filepath.Join(*missing, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(file.String()), 0o644)); err != nil {
		t.Fatal(err)
	}
}
