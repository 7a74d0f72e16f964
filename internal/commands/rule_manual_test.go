package commands_test

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dugout/internal/render"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func TestRulesManualIsCurrent(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	checkGenerated(t, "rules.md", manualIndex(library))
	for _, r := range library.Rulesets() {
		checkGenerated(t, "rules/"+r.Name+".md", manualPage(library, r))
	}
	if found, _ := filepath.Glob("../../docs/rules/*"); len(found) != len(library.Rulesets()) {
		t.Errorf("docs/rules has a page for no ruleset: %v", found)
	}
}

const manualOrigin = "Generated from `tables/` by `go test ./internal/commands -update`."

func manualIndex(library *tables.Library) string {
	var b strings.Builder
	fmt.Fprintf(&b, "# Rules\n\n%s `/rule topic` looks up anything on these pages, and [Leagues](leagues.md) says how the five leagues are played.\n\n", manualOrigin)
	b.WriteString("| Ruleset | Title | Extends | What it is |\n|---|---|---|---|\n")
	for _, r := range library.Rulesets() {
		fmt.Fprintf(&b, "| [`%s`](rules/%[1]s.md) | %s | %s | %s |\n", r.Name, r.Title, r.Extends, r.Summary)
	}
	fmt.Fprintf(&b, "\n`%s` is in force where nobody has chosen. A page gives in full what its ruleset adds or changes, and links to the rest.\n", tables.Default)
	b.WriteString("\nA **ruling** is what Dugout does where the rules are silent, damaged or at odds. A **doubt** marks something that could not be confirmed. Gold is often in thousands: 50k is 50,000.\n")
	return b.String()
}

func manualPage(library *tables.Library, r *tables.Ruleset) string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\n%s Play it with `/match start rules:%s`.\n\n%s\n\n", r.Title, r.Summary, r.Name, manualOrigin)
	fmt.Fprintf(&b, "| Sequence | Steps |\n|---|---|\n| `/pregame` | %s |\n| `/postgame` | %s |\n", manualList(r.Pregame), manualList(r.Postgame))
	inherited := map[string][]string{}

	b.WriteString("\n## Rules\n")
	for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
		e := r.Rules[key]
		if from := manualSource(library, r, func(p *tables.Ruleset) bool { return reflect.DeepEqual(p.Rules[key], e) }); from != r {
			inherited[from.Name] = append(inherited[from.Name], e.Name)
			continue
		}
		fmt.Fprintf(&b, "\n### %s\n\n%s\n", e.Name, e.Text)
		manualNotes(&b, append([]text.Message{text.Format("%s", new(render.Words).EntryFigures(e))}, new(render.Words).Rulings(e.Ruling, e.Doubt)...))
	}

	var own strings.Builder
	for _, name := range slices.Sorted(maps.Keys(r.Tables)) {
		t := r.Tables[name]
		if from := manualSource(library, r, func(p *tables.Ruleset) bool { return p.Tables[name] == t }); from != r {
			inherited[from.Name] = append(inherited[from.Name], "`"+name+"`")
			continue
		}
		manualTable(&own, r, name, t)
	}
	if own.Len() > 0 {
		b.WriteString("\n## Tables\n" + own.String())
	}

	if len(inherited) > 0 {
		b.WriteString("\n## Inherited\n\n| From | Rules and tables |\n|---|---|\n")
	}
	for _, from := range slices.Sorted(maps.Keys(inherited)) {
		fmt.Fprintf(&b, "| [`%s`](%[1]s.md) | %s |\n", from, strings.Join(inherited[from], ", "))
	}
	return b.String()
}

// manualSource is the eldest ruleset from which something comes down unchanged.
func manualSource(library *tables.Library, r *tables.Ruleset, has func(*tables.Ruleset) bool) *tables.Ruleset {
	if parent, ok := library.Ruleset(r.Extends); ok && has(parent) {
		return manualSource(library, parent, has)
	}
	return r
}

func manualList[T ~string](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = string(item)
	}
	return cmp.Or(strings.Join(words, ", "), "none")
}

func manualTable(b *strings.Builder, r *tables.Ruleset, name string, t *tables.Table) {
	fmt.Fprintf(b, "\n### %s\n\n`%s/%s`", new(render.Words).TableTitle(t), r.Name, name)
	if t.Columns != nil {
		fmt.Fprintf(b, ". Each column is for %s from its number up.", t.Across)
	}
	heads := []string{"Total", "Result", "Effect"}
	if t.Columns != nil {
		heads = append(heads[:2], strings.Fields(strings.Trim(fmt.Sprint(t.Columns), "[]"))...)
	}
	fmt.Fprintf(b, "\n\n| %s |\n|%s\n", strings.Join(heads, " | "), strings.Repeat("---|", len(heads)))
	for _, row := range t.Rows {
		effect := row.Expand(strings.ToUpper)
		if row.Then != "" {
			effect += " Then roll on `" + row.Then + "`."
		}
		if t.Columns != nil {
			effect = strings.ReplaceAll(strings.Trim(fmt.Sprint(row.Values), "[]"), " ", " | ")
		}
		fmt.Fprintf(b, "| %s | %s | %s |\n", row.Roll, row.Name, strings.TrimSpace(effect))
	}
	manualNotes(b, new(render.Words).TableRulings(t))
}

func manualNotes(b *strings.Builder, lines []text.Message) {
	for _, line := range lines {
		if len(line) == 0 {
			continue
		}
		b.WriteString("\n")
		for _, span := range line {
			if span.Style == text.Bold {
				span.Text = "**" + span.Text + "**"
			}
			b.WriteString(span.Text)
		}
		b.WriteString("\n")
	}
}
