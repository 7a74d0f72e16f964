package lookup_test

import (
	"slices"
	"strings"
	"testing"

	"dugout/internal/lookup"
	"dugout/internal/tables"
)

func bookOf(t testing.TB, name string) tables.Book {
	t.Helper()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	r, _ := library.Ruleset(name)
	return tables.Book{Ruleset: r, Library: library}
}

// Each topic is searched for within its own ruleset, which keeps the test quick.
func TestEveryTopicAnswersToItsNameAndItsRef(t *testing.T) {
	book := bookOf(t, tables.Default)
	for i, topic := range lookup.Topics(book.Library.Rulesets()...) {
		if strings.Contains(topic.Key, "/") && i%20 != 0 { // a sample of the lists
			continue
		}
		own := tables.Book{Ruleset: topic.Rulesets[0]}
		named := func(hit lookup.Hit) bool { return hit.Fit == lookup.Exact && hit.Name == topic.Name }
		if !slices.ContainsFunc(lookup.Search(own, topic.Name), named) {
			t.Errorf("%s is not found as %q", topic.Ref(), topic.Name)
		}
		if hits := lookup.Search(book, topic.Ref()); len(hits) != 1 || hits[0].Ref() != topic.Ref() {
			t.Errorf("%s finds %d topics", topic.Ref(), len(hits))
		}
	}
}

func TestSearch(t *testing.T) {
	for _, c := range []struct{ rules, query, want string }{
		{"mixed", "deathroler", "wh40kfc/rules/deathroller"},
		{"mixed", "death roller", "wh40kfc/rules/deathroller"},
		{"mixed", "daethroller", "wh40kfc/rules/deathroller"},
		{"mixed", "death", "wh40kfc/rules/deathroller"},
		{"mixed", "heisorc", "ocbbl/rules/heis-orc"},
		{"mixed", "That Boy’s Got Talent", "ocbbl/rules/boys-got-talent"},
		{"mixed", "wet night", "mixed/tables/weather-summer/wet-night"},
		{"mixed", "blizzard", "mixed/tables/weather/blizzard"},
		{"bb2020", "blizzard", "bb2020/tables/weather/blizzard"},
		{"bb2020", "abba/blizzard", "abba/tables/weather/blizzard"},
		{"malta", "star players", "malta/rules/star-players"},
		{"ocbbl", "star players", "ocbbl/rules/star-players"},
		{"ocbbl", "treemen", "ocbbl/rules/take-root"},
		{"advanced", "treemen", "advanced/rules/large-monsters"},
		{"mixed", "tier 7", ""},
		{"mixed", "bl", ""},
		{"mixed", "nowhere/blitz", ""},
	} {
		got := ""
		if hits := lookup.Search(bookOf(t, c.rules), c.query); len(hits) > 0 && hits[0].Answers() {
			got = hits[0].Ref()
		}
		if got != c.want {
			t.Errorf("under %s, %q answers %q, want %q", c.rules, c.query, got, c.want)
		}
	}
}

func TestNameForgivesPluralsAndSlipsButNotOtherNames(t *testing.T) {
	races := []string{"Chaos", "Chaos Dwarf", "Dark Elf", "Dwarf", "Lizardman", "Mummy", "Norse", "Ogre", "Orc"}
	for typed, want := range map[string]string{
		"dwarves": "Dwarf", "Dwarfs": "Dwarf", "dwraf": "Dwarf", "CHAOS-DWARVES": "Chaos Dwarf", "chaos": "Chaos",
		"darkelves": "Dark Elf", "lizard men": "Lizardman", "mummies": "Mummy", "orcs": "Orc",
		"High Elf": "", "Wood Elves": "", "Black Orc": "", "orb": "", "": "", "?": "",
	} {
		got := ""
		if i := lookup.Name(races, typed); i >= 0 {
			got = races[i]
		}
		if got != want {
			t.Errorf("%q is taken for %q, want %q", typed, got, want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	book := bookOf(b, tables.Default)
	for b.Loop() {
		lookup.Search(book, "deathroler")
	}
}
