package tables_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"testing"

	"dugout/internal/tables"
)

const house = "name = \"house\"\nextends = \"mixed\"\n"

func builtin(t testing.TB) *tables.Library {
	t.Helper()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// d6 is a table with its header on line 3 and its first row on line 6.
func d6(name string, rows ...string) string {
	return fmt.Sprintf("[tables.%s]\ndice = \"d6\"\nrows = [\n{%s},\n]\n", name, strings.Join(rows, "},\n{"))
}

func chain(tables int) string {
	var source strings.Builder
	for i := 1; i < tables; i++ {
		source.WriteString(d6(fmt.Sprint("t", i), fmt.Sprintf(`roll="1-6", name="On", then="t%d"`, i+1)))
	}
	return source.String() + d6(fmt.Sprint("t", tables), `roll="1-6", name="End"`)
}

func aliases(n int, of string) string {
	var source strings.Builder
	for i := range n {
		fmt.Fprintf(&source, "tables.t%d.use = %q\n", i, of)
	}
	return source.String()
}

// refusals pairs what follows the house header with the start of each problem.
func refusals() [][]string {
	all := `roll="1-6", name="A"`
	return [][]string{
		{"title = \n", "line 3: this is not valid TOML"},
		{"version = \"two\"\n", "line 3: this is the wrong kind of value"},
		{"colour = 1\n[numbers]\nturns = 0\nturn = 8\n", `line 3: unknown key "colour"`, "line 5: numbers.turns must be from 1 to 16", `line 6: unknown key "turn"`},
		{"[variants]\nreferee = \"blind\"\n", "line 4: variants.referee must be simple, doubles, eye, eye-roll or chart"},
		{"[variants]\nheads_referee = \"\"\n", "pregame has the step igmeoy, which needs variants.heads_referee"},
		{`pregame = ["toss", "mvp", "toss"]`, "line 3: each step of pregame must be weather,", `line 3: pregame has "toss" twice`},
		{`drop = ["tables.cards", "rules.none"]`, `line 3: there is no "rules.none"`, `line 3: the cards step needs a table "cards"`},
		{"[numbers]\nprayer_die = 16\n", `praying needs a table "prayers"`},
		{"[tables.prayers]\nuse = \"bb2020/prayers\"\n[numbers]\nprayer_die = 20", "line 6: numbers.prayer_die must be a die that fits"},
		{d6("handicap", all), `line 4: table "handicap": the handicap step needs it to be looked up`},
		{d6("x", `roll="1-2", name="A"`, `roll=5, name="B"`), `line 5: table "x": no row covers 3-4, 6`},
		{d6("x", `roll="1-4", name="A"`, `roll="4+", name="B"`), `line 7: table "x", row "B": 4 is also covered by "A"`},
		{d6("x", all, `roll=7, name="B"`), `line 7: table "x", row "B": d6 cannot roll 7`},
		{d6("x", `roll="0-6", name="A"`), `line 6: table "x", row "A": d6 cannot roll 0-6`},
		{d6("x", `roll="6-1", name="A"`, `roll="x", name="B", effect="dance"`), `line 6: table "x", row "A": the roll "6-1" runs backwards`, `line 7: table "x", row "B": "x" is not a roll`, `line 7: table "x", row "B": the effect must be`},
		{d6("x", `roll="1-6"`), `line 6: table "x", row "": name is missing`},
		{d6("x", all+`, colour="red"`), `line 6: unknown key "colour"`},
		{d6("x", all+`, text="\u001b[2J"`), `line 6: table "x", row "A": text has a tab or other control`},
		{d6("x", all+`, text="{d6!}"`), `line 6: table "x", row "A": text has dice in braces, but "d6!" might never stop`},
		{d6("x", all+`, text="{6/(d2-1)}"`), `line 6: table "x", row "A": text has dice in braces`},
		{d6("x", all+`, text="{d6"`), `line 6: table "x", row "A": text has an odd brace`},
		{d6("x", all+`, values=[1]`), `line 6: table "x", row "A": values must have one number for each`},
		{d6("x", `roll=1, name="A"`, `roll="2+", name="a", effect="bribes"`), `line 7: table "x", row "a": id is shared`},
		{d6("x", all+`, then="y"`), `line 6: table "x", row "A": then needs a table "y"`},
		{d6("x", all+`, then="handicap"`), `line 6: table "x", row "A": then leads to "handicap", which has no dice`},
		{d6("x", all+`, then="x"`), `line 6: table "x", row "A": then leads back to "x"`},
		{d6("weather", all+`, effect="change-weather"`), `line 6: table "weather", row "A": effect leads back to "weather"`},
		{d6("Big", all), `line 3: table "Big": name must be lower-case words with hyphens, such as "big"`},
		{"[tables.x]\nby = \"gate\"\n[[tables.x.rows]]\nroll = \"<=3\"\nname = \"A\"\n[[tables.x.rows]]\nroll = \"6+\"\nname = \"B\"\nthen = \"y\"", `line 5: table "x": no row covers 4-5`, `line 11: table "x", row "B": then needs`},
		{"[tables.x]\nrows = [{roll=1, name=\"A\"}]", `line 3: table "x": give either dice`},
		{"[tables.x]\ndice = \"d6\"", `line 3: table "x": it must have from 1 to 1000 rows`},
		{"[tables.x]\nuse = \"y\"\n[tables.y]\nuse = \"x\"", `line 4: table "x" cannot use "y"`, `line 6: table "y" cannot use "x"`},
		{"[tables.x]\nuse = \"weather\"\nrows = [\n{roll=\"4-10\", name=\"A\"},\n{roll=12, name=\"B\", then=\"y\"},\n]", `line 7: table "x", row "B": then needs`},
		{"[rules.x]\nname = \"X\"", `line 3: rule "x": text is missing`},
		{chain(17), `line 5: table "t1": it leads through more than 16 tables`},
		{aliases(201, "weather"), "there are more than 200 tables"},
		{strings.Repeat("#", 1<<20), "the file is over 1 MiB"},
	}
}

func TestParseRefuses(t *testing.T) {
	library := builtin(t)
	for _, c := range refusals() {
		_, err := library.Parse([]byte(house + c[0]))
		got, _ := errors.AsType[tables.Problems](err)
		ok := len(got) == len(c[1:])
		for i := 0; ok && i < len(got); i++ {
			ok = strings.HasPrefix(got[i].String(), c[1+i])
		}
		if !ok {
			t.Errorf("%.200s\ngot  %v\nwant %q", c[0], err, c[1:])
		}
	}
}

func TestParseAcceptsUpToTheLimits(t *testing.T) {
	library := builtin(t)
	for _, source := range []string{house + chain(16), house + aliases(200, "weather")} {
		r, err := library.Parse([]byte(source))
		if err != nil {
			t.Fatal(err)
		}
		roundTrip(t, library, r)
	}
}

func TestAChildStatesOnlyItsDifferences(t *testing.T) {
	library := builtin(t)
	r, err := library.Parse([]byte(house + `
drop = ["tables.sigurd", "rules.crowd"]
pregame = ["toss"]
numbers.turns = 6
[tables."погода"]
use = "abba/weather"
rows = [{roll = 2, name = "Blizzard"}, {roll = 12, name = "🐸", text = "Say \"frogs\"\nand \\ {d3}."}]`))
	if err != nil {
		t.Fatal(err)
	}
	mixed, _ := library.Ruleset("mixed")
	weather := r.Tables["погода"]
	got := fmt.Sprintln(r.Numbers.Turns, r.Numbers.Pro, r.Pregame, mixed.Pregame[0], r.Tables["sigurd"] == nil, r.Rules["crowd"].Text == "",
		weather.Row(2).ID, weather.Row(2).Text == mixed.Tables["weather"].Row(12).Text, weather.Row(7).ID, weather.Row(12).ID)
	if want := "6 4 [toss] weather true true blizzard true nice row-2\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	roundTrip(t, library, r)
}

// roundTrip checks that both written forms read back as the same rules.
func roundTrip(t *testing.T, library *tables.Library, r *tables.Ruleset) {
	t.Helper()
	if want := fmt.Sprintf("%x", sha256.Sum256([]byte(r.Stored()))); string(r.Digest()) != want {
		t.Errorf("%s has digest %s, want %s", r.Name, r.Digest(), want)
	}
	restored, err := tables.Restore(r.Stored())
	if err != nil {
		t.Fatalf("restore %s: %v", r.Name, err)
	}
	parsed, err := library.Parse(restored.TOML())
	if err != nil {
		t.Fatalf("parse %s: %v\n%s", r.Name, err, restored.TOML())
	}
	if parsed.Stored() != r.Stored() {
		t.Errorf("%s changed on the way:\n%s\n%s", r.Name, r.Stored(), parsed.Stored())
	}
}

func TestBuiltinsRoundTrip(t *testing.T) {
	library := builtin(t)
	for _, r := range library.Rulesets() {
		roundTrip(t, library, r)
	}
}

func TestRestoreKeepsTheTextAndDistrustsIt(t *testing.T) {
	mixed, _ := builtin(t).Ruleset("mixed")
	spaced := " " + mixed.Stored()
	if r, err := tables.Restore(spaced); err != nil || r.Stored() != spaced || r.Digest() == mixed.Digest() {
		t.Errorf("the text was not kept: %v", err)
	}
	for old, edit := range map[string]string{
		`{"name"`:                 `[{"name"`,
		`"tables":{`:              `"tables":{"x":null,`,
		`"roll":"1",`:             ``,
		`"id":"one-card",`:        ``,
		`"dice":"d6"`:             `"dice":"d8"`,
		`"then":"serious-injury"`: `"then":"injury"`,
		`award cards=1`:           `award cards=1000`,
		`"turns":8`:               `"turns":-8`,
	} {
		if _, err := tables.Restore(strings.Replace(mixed.Stored(), old, edit, 1)); err == nil {
			t.Errorf("accepted %s in place of %s", edit, old)
		}
	}
}

func FuzzParse(f *testing.F) {
	library := builtin(f)
	for _, c := range refusals() {
		if len(c[0]) < 1000 {
			f.Add(house + c[0])
		}
	}
	f.Add(house + d6("x", `roll="<=2", name="A", text="{d3+3}", then="injury"`, `roll="3, 4+", name="B", effect="contest dice=d6 tie=both prize=stun"`))
	f.Add(house + "[tables.x]\nuse = \"winnings\"\nrows = [{roll=\"0-15\", name=\"Gate up to 15,000\"}]\n[rules.y]\nname = \"Y\"\nalso = []\ntext = \"Z\"")
	f.Fuzz(func(t *testing.T, source string) {
		r, err := library.Parse([]byte(source))
		if err == nil {
			roundTrip(t, library, r)
		} else if problems, _ := errors.AsType[tables.Problems](err); len(problems) == 0 {
			t.Errorf("refused without a problem: %v", err)
		}
	})
}

func BenchmarkBuiltin(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		builtin(b)
	}
}

func TestAStoredRulesetWhoseRowsShareAnIDStillOpens(t *testing.T) {
	ocbbl, _ := builtin(t).Ruleset("ocbbl")
	shared := strings.Replace(ocbbl.Stored(), `"id":"plus-ag"`, `"id":"plus-ma"`, 1)
	if _, err := tables.Restore(shared); err != nil || shared == ocbbl.Stored() {
		t.Errorf("no ruleset with a shared id was opened: %v", err)
	}
}
