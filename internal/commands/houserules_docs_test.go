package commands_test

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dugout/internal/tables"
)

const (
	houseRulesPage = "../../docs/house-rules.md"
	rulesetPage    = "../../docs/ruleset-reference.md"
)

// An example is a file's name, its content, and then lines of its preview.
func TestHouseRulesExamples(t *testing.T) {
	t.Parallel()
	page, c := readPage(t, houseRulesPage), newCommissioner(t, nil)
	examples := regexp.MustCompile("(?s)`([a-z]+\\.[a-z]+)`:\n\n```\\w+\n(.*?)```\n.*?```preview\n(.*?)\n```").FindAllStringSubmatch(page, -1)
	if fences := strings.Count(page, "```"); len(examples) == 0 || fences != 4*len(examples) {
		t.Fatalf("%d examples do not account for %d fences", len(examples), fences)
	}
	for _, example := range examples {
		name, content, preview := example[1], example[2], example[3]
		c.say(":in pitch " + name)
		c.upload(name, content, strings.Split(preview, "\n")...)
		c.expect(":press Apply", "house rules")
		c.expect("/weather", "Weather")
		c.expect("/kickoff", "Kick-off")
	}
}

func TestHouseRulesReferenceIsComplete(t *testing.T) {
	t.Parallel()
	page, v := readPage(t, houseRulesPage)+readPage(t, rulesetPage), learnHouseVocabulary(t)
	terms := slices.Clone(v.settings)
	for _, kind := range v.kinds {
		terms = append(terms, houseTerm{name: kind})
		for _, param := range v.params[kind] {
			param.name = kind + " " + param.name
			terms = append(terms, param)
		}
	}
	for _, term := range terms {
		row := regexp.MustCompile("(?m)^\\| `" + regexp.QuoteMeta(term.name) + "` \\|.*").FindString(page)
		wanted := []string{"`" + term.name + "`"}
		for _, word := range term.words {
			if word != "" {
				wanted = append(wanted, "`"+word+"`")
			}
		}
		if term.most != "" {
			wanted = append(wanted, " "+term.least+" to "+term.most+" |")
		}
		if slices.ContainsFunc(wanted, func(want string) bool { return !strings.Contains(row, want) }) {
			t.Errorf("docs/ruleset-reference.md needs a row with %q, and has %q", wanted, row)
		}
	}
	for _, m := range regexp.MustCompile("(?m)^\\| `([a-z]+[. ][a-z_]+)` \\|").FindAllStringSubmatch(page, -1) {
		if !slices.ContainsFunc(terms, func(term houseTerm) bool { return term.name == m[1] }) {
			t.Errorf("docs/ruleset-reference.md has %s, which the loader does not know", m[1])
		}
	}
	for _, part := range []any{tables.Table{}, tables.Row{}, tables.Entry{}} {
		for field := range reflect.TypeOf(part).Fields() {
			if !strings.Contains(page, "`"+tomlName(field)+"`") {
				t.Errorf("docs/ruleset-reference.md lacks the key %s of a %T", tomlName(field), part)
			}
		}
	}
}
