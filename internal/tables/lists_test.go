package tables_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dugout/internal/roster"
	"dugout/internal/tables"
)

func rulesNamed(t *testing.T, name string) *tables.Ruleset {
	t.Helper()
	r, ok := builtin(t).Ruleset(name)
	if !ok {
		t.Fatalf("there is no ruleset %s", name)
	}
	return r
}

func TestEachEditionsListsAreWhole(t *testing.T) {
	for name, want := range map[string]struct{ races, positions, learnable int }{
		"bb2025": {30, 159, 72}, "bb2020": {29, 155, 60}, "bb2016": {26, 129, 51}, "classic": {15, 69, 51},
	} {
		l, positions := rulesNamed(t, name).Lists(), 0
		for _, race := range l.Races {
			positions += len(race.Positions)
			checkRace(t, l, race)
		}
		learnable := slices.DeleteFunc(l.SkillList(), tables.Skill.IsTrait)
		if len(l.Races) != want.races || positions != want.positions || len(learnable) != want.learnable {
			t.Errorf("%s has %d races, %d positions and %d skills, want %v", name, len(l.Races), positions, len(learnable), want)
		}
		for id, s := range l.Skills {
			if found, _ := l.FindSkill(s.Name); found.ID != id || s.Text == "" {
				t.Errorf("%s: %s is found as %s, and has the text %q", name, id, found.ID, s.Text)
			}
			for _, other := range slices.Concat(s.Needs, s.NotWith) {
				if l.Skills[other].Name == "" {
					t.Errorf("%s: %s names the unknown %s", name, id, other)
				}
			}
		}
		for category, ids := range l.Random {
			if len(ids) != 12 || slices.ContainsFunc(ids, func(id roster.SkillID) bool { return l.Skills[id].Category != category }) {
				t.Errorf("%s: the random skills of %s are %v", name, category, ids)
			}
		}
	}
}

func checkRace(t *testing.T, l *tables.Lists, race tables.Race) {
	if found, _ := l.FindRace(race.Name); found.ID != race.ID || len(race.Linemen()) == 0 {
		t.Errorf("%s is found as %q, and has %d linemen", race.Name, found.ID, len(race.Linemen()))
	}
	for _, p := range race.Positions {
		if found, _ := race.FindPosition(p.Name); found.ID != p.ID {
			t.Errorf("%s: %s is found as %q", race.Name, p.Name, found.ID)
		}
		for _, s := range p.Skills {
			if l.Skills[s.ID].Name == "" {
				t.Errorf("%s: %s has the unknown skill %s", race.Name, p.Name, s.ID)
			}
		}
	}
}

func TestLeaguesHaveTheirEditionsLists(t *testing.T) {
	for _, name := range []string{"mixed", "abba", "wh40kfc", "ocbbl", "advanced"} {
		if l := rulesNamed(t, name).Lists(); l != rulesNamed(t, "classic").Lists() || !strings.Contains(l.Doubt, "one source") {
			t.Errorf("%s does not share the classic lists", name)
		}
	}
	if malta := rulesNamed(t, "malta").Lists(); len(malta.Races) != 29 || len(malta.Inducements) != 8 {
		t.Errorf("malta has %d races and %d inducements, want 29 and 8", len(malta.Races), len(malta.Inducements))
	}
	if strings.Contains(rulesNamed(t, "bb2025").Stored(), "Wardancer") {
		t.Error("the ruleset that matches store holds the team lists")
	}
}

func TestSkillsAreReadAsTheyAreWritten(t *testing.T) {
	l := rulesNamed(t, "bb2020").Lists()
	for typed, want := range map[string]string{
		"MightyBlow": "Mighty Blow (+1)", "mighty blow +2": "Mighty Blow (+2)", "Loner(3+)": "Loner (3+)", "Side Step": "Sidestep",
		"NervesOfSteel": "Nerves of Steel", "claw": "Claws", "Give and Go": "Running Pass", "ball and chain*": "Ball & Chain",
		"Animosity (all)": "Animosity (All)", "Blok": "?Blok", "Lord of Chaos": "?Lord Of Chaos",
	} {
		skill, known := l.FindSkill(typed)
		name, brackets := l.SkillName(skill)
		if name+brackets != strings.TrimPrefix(want, "?") || known == strings.HasPrefix(want, "?") {
			t.Errorf("%q is read as %s%s (known: %v), want %s", typed, name, brackets, known, want)
		}
	}
}

func TestAPositionIsFoundOnlyIfOneFits(t *testing.T) {
	for _, c := range []struct{ rules, race, typed, want string }{
		{"bb2025", "human", "blitzers", "Human Blitzer"},
		{"bb2025", "human", "Halfling", "Halfling Hopeful"},
		{"bb2025", "human", "Orc Blitzer", ""},
		{"bb2025", "amazon", "Eagle Warrior Linewoman", "Eagle Warrior"},
		{"bb2025", "amazon", "Warrior", ""},
		{"bb2025", "shambling-undead", "Lineman", ""},
		{"bb2020", "goblin", "Goblin", "Goblin Lineman"},
		{"bb2016", "dark-elf", "Dark Elf Blitzer", "Blitzer"},
		{"classic", "dwarf", "Lineman", "Long Beard"},
		{"classic", "dwarf", "", ""},
	} {
		if got, _ := rulesNamed(t, c.rules).Lists().Races[c.race].FindPosition(c.typed); got.Name != c.want {
			t.Errorf("%s %s: %q is %q, want %q", c.rules, c.race, c.typed, got.Name, c.want)
		}
	}
}

const ownList = `name = "own"
extends = "bb2025"
[draft]
own_races = true
[advances.primary]
spp = [5, 7]
value = 25
[races.human]
positions = [{ name = "Ogre", cost = 150, skills = ["Bone Head", "Huge"] }]
[skills.huge]
name = "Huge"
`

func TestALeaguesOwnListSurvivesStorageAndDownload(t *testing.T) {
	r, err := builtin(t).Parse([]byte(ownList))
	if err != nil {
		t.Fatal(err)
	}
	ogre, _ := r.Lists().Races["human"].Position("ogre")
	if len(r.Lists().Races) != 1 || ogre.Cost != 150 || ogre.ST != 5 || !ogre.Skills.Has("huge") || r.Lists().Advances[tables.ChosenPrimary].Value != 25 {
		t.Errorf("the Ogre is %+v, among %d races", ogre, len(r.Lists().Races))
	}
	if old, _ := rulesNamed(t, "bb2025").Lists().Races["human"].Position("ogre"); old.Cost != 140 {
		t.Errorf("the edition's Ogre now costs %d", old.Cost)
	}
	restored, err := tables.Restore(r.Stored())
	if err != nil {
		t.Fatal(err)
	}
	downloaded, err := builtin(t).Parse(r.TOML())
	if err != nil {
		t.Fatal(err)
	}
	for _, again := range []*tables.Ruleset{restored, downloaded} {
		if diff := cmp.Diff(r.Lists().Races, again.Lists().Races) + cmp.Diff(r.Lists().Advances, again.Lists().Advances); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAFaultInAListHasItsLine(t *testing.T) {
	_, err := builtin(t).Parse([]byte(strings.Replace(ownList, `"Bone Head"`, `"Bone Hed"`, 1)))
	if err == nil || !strings.Contains(err.Error(), `line 9: position "Ogre": skills has "Bone Hed"`) {
		t.Errorf("got %v", err)
	}
}
