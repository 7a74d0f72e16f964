package tables_test

import (
	"fmt"
	"strings"
	"testing"

	"dugout/internal/tables"
)

func book(t *testing.T, name string) tables.Book {
	t.Helper()
	library := builtin(t)
	r, _ := library.Ruleset(name)
	return tables.Book{Ruleset: r, Library: library}
}

func TestRowBeyondTheEndsAndInGaps(t *testing.T) {
	b := book(t, "mixed")
	for _, c := range []struct {
		table string
		total int
		want  string
	}{
		{"weather", -5, "Sweltering Heat"},
		{"weather", 13, "Blizzard"},
		{"weather-winter", 9, "Pouring Rain"},
		{"weather-winter", 99, "Blizzard"},
		{"serious-injury", 20, "Broken Ribs"},
		{"serious-injury", 10, "Concussion"},
	} {
		if got := b.Tables[c.table].Row(c.total).Name; got != c.want {
			t.Errorf("%d on %s is %s, want %s", c.total, c.table, got, c.want)
		}
	}
}

func TestValueTakesTheColumnAtOrBelow(t *testing.T) {
	winnings := book(t, "abba").Tables[tables.WinningsTable]
	for rating, want := range map[int]int{-1: 9, 99: 9, 100: 8, 400: 2, 401: 1} {
		if got := winnings.Value(winnings.Row(301), rating); got != want {
			t.Errorf("rating %d gives %d, want %d", rating, got, want)
		}
	}
}

func TestRanges(t *testing.T) {
	for text, want := range map[string]string{
		"2,12": "2, 12", " 4 - 10": "4-10", "12+": "12+", "<= -1": "<=-1", "-3--1": "-3--1", "3-3": "3",
		"": "", "2,": "", "5-4": "", "1-2+": "", "99999999999999999999": "",
	} {
		var rs tables.Ranges
		if err := rs.UnmarshalText([]byte(text)); rs.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v; want %q", text, rs, err, want)
		}
	}
}

func TestParseEffect(t *testing.T) {
	for text, want := range map[string]string{
		" Conditions injury=+1  CALM":              "conditions calm injury=1",
		"dance":                                    "the effect must be conditions,",
		"bribes dice=d6":                           `"dice" is not a parameter: it takes none`,
		"conditions calm=no":                       "calm takes no value",
		"conditions ko=1 ko=2":                     "ko is given twice",
		"conditions injury=99":                     "injury must be a number from -6 to 6",
		"harm":                                     "harm= is missing",
		"bad-kick":                                 "dice= is missing",
		"bad-kick dice=d6r1":                       "might never stop rolling",
		"bad-kick dice=d1000*d1000":                "too many",
		"treasury loss=rolled":                     "dice= is missing",
		"prayer lasts=half players=d3":             "pick= is missing",
		"prayer lasts=half pick=own players=3d6":   "between 1 and 16",
		"contest dice=d6 tie=both prize=reroll":    "lasts= is missing",
		"contest tie=both prize=stun":              "nothing to compare",
		"contest dice=d1 tie=again prize=stun":     "dice that can break the tie",
		"contest add=crowd tie=again prize=injure": "dice that can break the tie",
	} {
		e, err := tables.ParseEffect(text)
		if got := fmt.Sprint(e, err); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{
		"Go, Go, Go!": "go-go-go", "Ref’s Whim": "refs-whim", " Сильный  ветер ": "сильный-ветер", "बारिश": "बारिश", "☀️": "",
	} {
		if got := tables.Slug(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	b := book(t, "mixed")
	for name, want := range map[string]string{
		"weather": "weather", "Weather Winter": "weather-winter", "Kick-off": "kickoff", "sigurds roll": "casualty",
		"mixed/cards": "cards", "ABBA / winter weather": "abba/weather-winter",
		"prayers": "", "nowhere/weather": "", "abba/": "", "": "",
	} {
		got := ""
		if f, ok := b.Find(name); ok {
			got = b.Ref(f)
		}
		if got != want {
			t.Errorf("%q finds %q, want %q", name, got, want)
		}
	}
}

func TestABookPrefersItsOwnVersion(t *testing.T) {
	b := book(t, "abba")
	newer, err := b.Library.Parse([]byte("name = \"abba\"\nextends = \"bb2025\""))
	if err != nil {
		t.Fatal(err)
	}
	before := b.Library
	b.Library = before.With(newer)
	if _, ok := b.Find("abba/handicap"); !ok {
		t.Error("the newer abba hid the one in force")
	}
	old, _ := before.Ruleset("abba")
	if got, _ := b.Library.Ruleset("abba"); got != newer || old != b.Ruleset {
		t.Error("With must replace abba in the copy alone")
	}
}

func TestSearch(t *testing.T) {
	b := book(t, "mixed")
	for _, c := range []struct {
		query string
		limit int
		want  string
	}{
		{"", 2, "cards casualty"},
		{"weather-winter", 0, "weather-winter bb2020/weather-winter"},
		{"wethaer", 1, "weather"},
		{"prayers to", 0, "bb2025/prayers bb2020/prayers"},
		{"malta/pray", 0, "malta/prayers"},
		{"zzzzz", 0, ""},
	} {
		var refs []string
		for _, f := range b.Search(c.query, c.limit) {
			refs = append(refs, b.Ref(f))
		}
		if got := strings.Join(refs, " "); got != c.want {
			t.Errorf("%q finds %q, want %q", c.query, got, c.want)
		}
	}
}
