package line

import (
	"io/fs"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"dugout/internal/roster"
	"dugout/internal/tables"
	data "dugout/tables"
)

func TestEveryNameOfASkillCanBeTypedInALine(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	files, _ := fs.Glob(data.Files, "names/*.toml")
	var names []string
	for _, file := range files {
		var others map[string][]string
		if text, err := fs.ReadFile(data.Files, file); err != nil || toml.Unmarshal(text, &others) != nil {
			t.Fatalf("cannot read %s", file)
		}
		for english, list := range others {
			names = append(append(names, english), list...)
		}
	}
	for _, r := range library.Rulesets()[1:5] {
		find := func(name string) (roster.SkillID, bool) {
			skill, ok := r.Lists().FindSkill(name)
			return skill.ID, ok
		}
		for _, name := range names {
			id, ok := find(name)
			if !ok {
				continue
			}
			l, err := Parse("dodge 3+ with "+name+", rush", find)
			if err != nil || len(l.Parts) != 2 || len(l.Player.Skills) != 1 || l.Player.Skills[0].ID != id {
				t.Errorf("under %s, %q reads as %q, %v", r.Name, name, l, err)
			}
		}
	}
}
