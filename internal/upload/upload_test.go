package upload_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"dugout/internal/tables"
	"dugout/internal/upload"
	"dugout/internal/upload/grid"
	"dugout/internal/upload/rolltable"
)

func bareHouse(t testing.TB) *tables.House {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return tables.NewHouse(library, nil, nil)
}

func TestEveryBuiltInTableUploadsUnchanged(t *testing.T) {
	t.Parallel()
	house := bareHouse(t)
	for _, r := range house.Library.Rulesets() {
		for name, table := range r.Tables {
			plan, err := upload.Read(upload.File{File: grid.Open(name+".csv", rolltable.WriteCSV(table))}, house, r.Name)
			if err != nil {
				t.Errorf("%s/%s: %v", r.Name, name, err)
			} else if a := plan.Automation(); plan.After.Book(r.Name).Digest() != r.Digest() || len(plan.Notes)+len(a.Lost)+len(a.Own) > 0 {
				t.Errorf("%s/%s came back as %s, with notes %v", r.Name, name, plan.Played().Stored(), plan.Notes)
			}
		}
	}
}

func TestTheDiceOfTheReplacedTableSettleADoubt(t *testing.T) {
	house := bareHouse(t)
	for _, c := range []struct{ table, file, want string }{
		{"injury", "1-7,A\n8-9,B\n10-12,C", "2d6 2-7 8-9 10-12"},
		{"injury", "1-7,A\n8-9,B\n10+,C", "2d6 2-7 8-9 10+"},
		{"injury", "7 or less,A\n8-9,B\n10+,C", "2d6 <=7 8-9 10+"},
		{"injury", "D12,Result\n1-7,A\n8-12,B", "d12 1-7 8-12"},
		{"injury", "1,A\n2-12,B", "d12 1 2-12"},
		{"injury", "1-10,A\n11-20,B", "d20 1-10 11-20"},
		{"injury", "1-3,A\n4-6,B", "d6 1-3 4-6"},
		{"injury", "1-3,A\n4+,B", "would fit d6 or"},
		{"injury", "1-6,A\n8-12,B", "no row covers 7"},
		{"injury", "01-Jul,A\n08-Sep,B\n10-Dec,C", "2d6 2-7 8-9 10-12"},
		{"handicap", "0-10,A\n11-25,B\n26+,C", " 0-10 11-25 26+"},
		{"other", "1-7,A\n8-12,B", "d12 1-7 8-12"},
		{"other", "7 or less,A\n8-9,B\n10+,C", "would fit 2d6 or"},
		{"other", "2D6,Result\n1-7,A\n8-14,B", "2d6 2-7 8-12"},
	} {
		plan, err := upload.Read(upload.File{File: grid.Open(c.table+".csv", []byte(c.file))}, house, tables.Default)
		got := fmt.Sprint(err)
		if err == nil {
			got = plan.Table.Dice
			for _, row := range plan.Table.Rows {
				got += " " + row.Roll.String()
			}
		}
		if got != c.want && (err == nil || !strings.Contains(got, c.want)) {
			t.Errorf("%q as %s: got %s, want %s", c.file, c.table, got, c.want)
		}
	}
}

func TestEffectsAndLinksAsPeopleFillThemIn(t *testing.T) {
	for file, want := range map[string]string{
		"roll,name,text,effect\n1,A,a,None\n2,B,b,-\n3,C,c,Conditions calm": "a||/b||/c|conditions calm|/",
		"roll,name,text,effect\n1,A,a.,None\n2,B,b.,No passing.":            "a. None||/b. No passing.||/",
		"roll,name,then\n1,A,Serious Injury\n2,B,n/a":                       "||serious-injury/||/",
		`name = "a"
extends = "mixed"
tables.own = { dice = "d6", rows = [{ roll = "1–2", name = "A" }, { roll = "3 to 6", name = "B", text = "b" }] }`: "||/b||/",
	} {
		plan, err := upload.Read(upload.File{File: grid.Open("own", []byte(file))}, bareHouse(t), tables.Default)
		if err != nil {
			t.Fatalf("%q: %v", file, err)
		}
		var got string
		for _, row := range plan.After.Book(plan.Rules).Tables["own"].Rows {
			got += fmt.Sprintf("%s|%s|%s/", row.Text, row.Effect, row.Then)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func TestBracesInARowsText(t *testing.T) {
	for text, want := range map[string]string{
		"{d3+3} of {2D6}":       "<d3+3> of <2D6>",
		"{home} and {} and } {": "{home} and {} and } {",
		"{2 dwarfs} {{x}}":      "{2 dwarfs} {{x}}",
		"{{d6}} is {d6}":        "{d6} is <d6>",
		"{{d6 players}}":        "{d6 players}",
		"{d6 players}":          "double the braces",
		"roll {d6":              "odd brace",
	} {
		plan, err := upload.Read(upload.File{File: grid.Open("a.tsv", []byte("roll\tname\ttext\n1\tA\t"+text+"\n2\tB\t"))}, bareHouse(t), tables.Default)
		got := fmt.Sprint(err)
		if err == nil {
			got = plan.Table.Rows[0].Expand(func(notation string) string { return "<" + notation + ">" })
		}
		if got != want && (err == nil || !strings.Contains(got, want)) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAManualRowInARulesetInheritsOnlyItsText(t *testing.T) {
	const file = `name = "a"
extends = "mixed"
tables.injury = { use = "injury", rows = [{ roll = "10+", name = "Casualty", effect = "manual" }] }`
	plan, err := upload.Read(upload.File{File: grid.Open("A.TOML", []byte(file))}, bareHouse(t), tables.Default)
	if err != nil {
		t.Fatal(err)
	}
	if row := plan.Ruleset.Tables["injury"].Row(12); !row.Effect.IsZero() || row.Then != "" || row.Text == "" {
		t.Errorf("got %+v", row)
	}
}

// Whatever may be applied can be read back from the database, and leaves every
// ruleset fit to be stored with a match.
func FuzzRead(f *testing.F) {
	f.Add("kickoff.csv", "1-7,Cheering Fans,{{d6}},manual\n8+,Rain,{d3},change-weather")
	f.Add("injury.txt", "2D6 Injury\n1-7 Stunned: Down.\n8-12 Casualty: Out.")
	f.Add("a.csv", "roll,name,then\n1,A,weather\n2,B,")
	f.Add("message.txt", "```\nname = “a”\nextends\u00a0= 'bb2020'\n[tables.weather]\nuse = 'weather'\nrows = [{roll = 2, name = 'A'}]\n```")
	house := bareHouse(f)
	f.Fuzz(func(t *testing.T, name, data string) {
		plan, err := upload.Read(upload.File{File: grid.Open(name, []byte(data))}, house, tables.Default)
		if err != nil {
			if problems, _ := errors.AsType[tables.Problems](err); len(problems) == 0 {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		if plan.Table != nil {
			if _, err := tables.RestoreTable(plan.Table.Stored()); err != nil {
				t.Fatal(err)
			}
		}
		for _, rules := range []string{plan.Rules, "bb2025"} {
			if _, err := tables.Restore(plan.After.Book(rules).Stored()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func BenchmarkUploadIntoAFullHouse(b *testing.B) {
	var file strings.Builder
	for i := 1; i <= 20; i++ {
		fmt.Fprintf(&file, "%d,Result %d,Something happens to somebody.\n", i, i)
	}
	s, err := rolltable.Read(grid.Open("", []byte(file.String())), rolltable.Options{})
	if err != nil {
		b.Fatal(err)
	}
	own := map[string]*tables.Table{}
	for i := 1; i < tables.MaxTables; i++ {
		own[fmt.Sprint("own", i)] = s.Table
	}
	house := tables.NewHouse(bareHouse(b).Builtin, nil, own)
	for b.Loop() {
		if _, err := upload.Read(upload.File{File: grid.Open("last.csv", []byte(file.String()))}, house, tables.Default); err != nil {
			b.Fatal(err)
		}
	}
}

func TestThePrayerDieMustBeOneThatVerifies(t *testing.T) {
	house := bareHouse(t)
	for dice, fits := range map[string]bool{"d8": true, "1D8": true, "d16": true, "d6": false, "2d6": false, "d16-1": false} {
		file := fmt.Sprintf(`name = "a"
extends = "bb2020"
numbers.prayer_die = 8
tables.prayers = { dice = %q, rows = [{ roll = "<=3", name = "A" }, { roll = "4+", name = "B" }] }`, dice)
		if _, err := upload.Read(upload.File{File: grid.Open("a.toml", []byte(file))}, house, tables.Default); (err == nil) != fits {
			t.Errorf("a D8 on a table of %s gave %v", dice, err)
		}
	}
}
