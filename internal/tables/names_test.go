package tables_test

import (
	"io/fs"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"dugout/internal/tables"
	data "dugout/tables"
)

// A name in one language must not be taken for something else in another.
func TestEveryNameFindsWhatItNames(t *testing.T) {
	t.Parallel()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	files, _ := fs.Glob(data.Files, "names/*.toml")
	for _, file := range files {
		var names map[string][]string
		if source, _ := fs.ReadFile(data.Files, file); toml.Unmarshal(source, &names) != nil || len(names) == 0 {
			t.Fatalf("%s cannot be read", file)
		}
		for _, rules := range []string{"bb2025", "bb2020", "mixed"} {
			r, _ := library.Ruleset(rules)
			check := func(english string, find func(typed string) string) {
				for _, name := range names[english] {
					if got := find(name); got != english {
						t.Errorf("%s: in %s, %q finds %q and not %q", file, rules, name, got, english)
					}
				}
			}
			lists := r.Lists()
			for _, skill := range lists.Skills {
				check(skill.Name, func(typed string) string { s, _ := lists.FindSkill(typed); return lists.Skills[s.ID].Name })
			}
			for _, race := range lists.Races {
				check(race.Name, func(typed string) string { found, _ := lists.FindRace(typed); return found.Name })
			}
			for _, table := range r.Tables {
				check(table.Title, func(typed string) string {
					if found, ok := (tables.Book{Ruleset: r, Library: library}).Find(typed); ok {
						return found.Title
					}
					return ""
				})
			}
		}
	}
}
