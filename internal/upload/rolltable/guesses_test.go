package rolltable_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"dugout/internal/upload/grid"
	"dugout/internal/upload/rolltable"
)

// A guess is a file, the table that it is, and what the notes must own up to.
type guess struct{ name, file, want, note string }

func (g guess) check(t *testing.T) {
	t.Helper()
	s, err := read(g.name, []byte(g.file), "")
	if err != nil {
		t.Errorf("%.200q was refused:\n%v", g.file, err)
	} else if got, notes := brief(s.Table), fmt.Sprint(s.Notes); got != g.want || !strings.Contains(notes, g.note) {
		t.Errorf("%.200q\n got %s, noting %s\nwant %s, noting %s", g.file, got, notes, g.want, g.note)
	}
}

func guesses() []guess {
	const (
		sky     = "d3: 1 Fog / 2 Sun / 3 Rain"
		loot    = "d2: 1 Gold (a bag) / 2 Boot (old)"
		title   = "was read as the title"
		footer  = "and anything below it was left out"
		unclear = "was taken as the first row: if it is a title or a header, delete it"
	)
	return []guess{
		// Wrapped lines that start with a number.
		{"a.txt", "1 Fog: Players may move only\n2 squares this turn.\n2 Hail: ouch", "d2: 1 Fog (Players may move only 2 squares this turn.) / 2 Hail (ouch)", "line 2: "},
		{"a.txt", "1 Hail: ouch\n2 Fog: Players may move only\n3 squares this turn.", "d2: 1 Hail (ouch) / 2 Fog (Players may move only 3 squares this turn.)", "more of the row above"},
		{"a.txt", "1 Fog: Players lose\n2 MA this turn.\n3 Hail: ouch", "d3: 1 Fog (Players lose) / 2 MA this turn. / 3 Hail (ouch)", `line 2: "2 MA this turn." was read as a row`},
		{"a.txt", "1 Fog: no long passes are allowed\n2 nothing\n3 Hail: ouch", "d3: 1 Fog (no long passes are allowed) / 2 nothing / 3 Hail (ouch)", "was read as a row"},

		{"a.txt", "1. The ball is slippery and hard to hold\n3. Nothing happens.\n2. Sun.", "d3: 1 The ball is slippery and hard to hold / 3 Nothing happens. / 2 Sun.", "from the rolls"},
		{"a.md", "# Sky\n1. Fog\n## Rare\n2. Sun", "d2: 1 Fog / 2 Sun", `"Rare" is not a row`},

		// What stands above and beneath a list.
		{"a.txt", "Random Events\nFog\nSun\nRain", sky, title},
		{"weather.txt", "Weather\nFog\nSun\nRain", sky, title},
		{"a.txt", "Our loot\nGold: a bag\nBoot: old", loot, title},
		{"a.csv", "Our loot\nGold,a bag\nBoot,old", loot, title},
		{"a.csv", "Our loot,\nPrize,Notes\nGold,a bag\nBoot,old", "d2: 1 Gold (Notes: a bag) / 2 Boot (Notes: old)", "was read as the header"},
		{"a.csv", "Player,Position\nGrak,Ogre\nSnik,Goblin", "d2: 1 Grak (Position: Ogre) / 2 Snik (Position: Goblin)", "was read as the header"},
		{"a.txt", "Fog\nSun\nRain", sky, `line 1: "Fog" ` + unclear},
		{"a.csv", "Gold,a bag\nBoot,old", loot, unclear},
		{"a.txt", "Good events\nBad events\nNothing", "d3: 1 Good events / 2 Bad events / 3 Nothing", unclear},
		{"a.csv", "Name,Text\nGold,a bag\nBoot,old\n,\nAsk the commissioner,", loot, footer},
		{"a.csv", "Name,Text\nGold,a bag\nBoot,old\n,\nPie,cold", "d3: 1 Gold (a bag) / 2 Boot (old) / 3 Pie (cold)", "stands apart"},
		{"a.txt", "- Fog\n- Sun\n- Rain\n\nHave fun", sky, footer},
		{"a.txt", "Fog\n\nSun\n\nRain", sky, unclear},

		// Sums of gold are not rolls.
		{"a.txt", "10,000 gold\n20,000 gold\nA boot\n2 re-rolls", "d4: 1 10,000 gold / 2 20,000 gold / 3 A boot / 4 2 re-rolls", "no rolls"},
		{"a.csv", "10,000 gold\nA bag of 20,000", "d2: 1 10,000 gold / 2 A bag of 20,000", "no rolls"},
		{"a.csv", "1,200 gold\n2,500 gold", "d2: 1 200 gold / 2 500 gold", "from the rolls"},
		{"a.txt", "2,500 gold\nA boot\nA pie", "d3: 1 2,500 gold / 2 A boot / 3 A pie", "no rolls"},
		{"a.csv", "1,200 gold\n2,\"10,000 gold\"", "d2: 1 200 gold / 2 10,000 gold", "from the rolls"},

		// Other shapes.
		{"a.csv", "Roll,Name,Text\n1,Fog,Murky\n2,,\n3,,\n4,Sun,", "d4: 1 Fog (Murky) / 2 Fog (Murky) / 3 Fog (Murky) / 4 Sun", `line 3: "2" has nothing beside it`},
		{"a.csv", "Von;Bis;Wetter\n1;4;A\n5;6;B", "d6: 1-4 A / 5-6 B", "from the rolls"},
		{"a.csv", "Roll,1,2,3\nResult,Fog,Sun,Rain", sky, "across the top"},
		{"a.csv", "Loot\n1-2,3-6\nGold,Boot\na bag,old", "d6: 1-2 Gold (a bag) / 3-6 Boot (old)", "across the top"},
	}
}

func TestEveryGuessIsNoted(t *testing.T) {
	for _, g := range guesses() {
		g.check(t)
	}
}

func TestWhatCouldBeReadTwoWaysIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		"2,4,A\n5,11,B\n12,,C":                       "line 1: there are two columns of numbers",
		"1-3,1-3,A\n1-3,4-6,B\n4-6,1-3,C\n4-6,4-6,D": "head each with its die",
		"Lo,Hi,Name\n1,1,A\n2,2,B\n3,6,C":            `head the columns "from" and "to"`,
		"Fog\nSun\nRain\n\nLast updated in March":    `line 5: "Last updated in March" stands apart`,
		"Fog\nSun\n\nRain":                           "could be a row or a footer",
		"1,2 Fog\n3,4 Sun":                           "no row covers 2",
		"Name,Text\nA,a\nName,Text\nB,b":             "line 3: a second table",
		"2-3;A\n4/10;B\n11-12;C":                     "no row covers 5-9",
		"2D6,Name\n2-9,A\n10-,B":                     "no row covers 11-12",
	} {
		mustRefuse(t, []byte(file), "", want)
	}
}

func TestAWrappedLineDoesNotFillAGap(t *testing.T) {
	mustRefuse(t, []byte("D6 Events\n1 Fog: Players may move only\n2 squares this turn.\n3 Hail: ouch\n4-6 Sun: nice"), "",
		"no row covers 2", `line 3: "2 squares this turn." starts with a number`)
}

func TestOneTableToAFile(t *testing.T) {
	for _, file := range []string{
		"Weather\nD6,Result\n1-3,Fog\n4-6,Sun\n\nKickoff\nD6,Result\n1-3,Riot\n4-6,Blitz",
		"D6,Result\n1-3,Fog\n4-6,Sun\n\n2D6,Event\n2-5,Riot\n6-12,Blitz",
		"## Sky\n- Fog\n- Sun\n## Pitch\n- Mud\n- Ice",
		"Weather\n1-3 Fog\n4-6 Sun\n\nKick-off\n1 Riot\n2-6 Blitz",
		"Loot,\nName,Text\nGold,a bag\nBoot,old\n,\nSky,\nName,Text\nFog,thick\nSun,hot",
	} {
		mustRefuse(t, []byte(file), "", "one table to a file")
	}
	mustRead(t, []byte("4,C\n5-6,D\n\n1,A\n2-3,B"), "", "d6: 4 C / 5-6 D / 1 A / 2-3 B")
}

func TestWorkbookWithATitleAboveAList(t *testing.T) {
	data := workbook(t, func(f *excelize.File) error {
		return errors.Join(
			fill(f, "Sheet1", []any{"Our loot"}, []any{"Gold", "a bag"}, []any{"Boot", "old"}, nil, []any{"Ask first"}),
			f.MergeCell("Sheet1", "B2", "C2"))
	})
	guess{"a.xlsx", string(data), "d2: 1 Gold (a bag) / 2 Boot (old)", `"Our loot" was read as the title`}.check(t)
}

func TestWhatAWorkbookHidesIsLeftOut(t *testing.T) {
	hiding := func(rows ...[]any) []byte {
		return workbook(t, func(f *excelize.File) error {
			return errors.Join(fill(f, "Sheet1", rows...), f.SetRowVisible("Sheet1", 4, false), f.SetColVisible("Sheet1", "D", false))
		})
	}
	list := string(hiding([]any{"Name"}, []any{"A", nil, "draft"}, []any{"Old"}, []any{"B"}))
	guess{"a.xlsx", list, "d2: 1 A / 2 B", `line 4: "Old" is in a hidden row`}.check(t)
	guess{"a.xlsx", list, "d2: 1 A / 2 B", `column 4, which starts with "draft", is hidden`}.check(t)
	mustRefuse(t, hiding([]any{"D3", "Name"}, []any{1, "A"}, []any{2, "B"}, []any{3, "C"}), "", "no row covers 2", "unhide the row")
}

func TestTheTablesNamePicksTheSheet(t *testing.T) {
	data := workbook(t, func(f *excelize.File) error {
		return errors.Join(
			fill(f, "Weather", []any{1, "Sun"}, []any{2, "Rain"}),
			fill(f, "Kick-off table", []any{1, "Riot"}, []any{2, "Blitz"}),
			fill(f, "Our prayers", []any{1, "Trapdoor"}, []any{2, "Stiletto"}))
	})
	for _, c := range []struct{ filename, asked, want string }{
		{"book.xlsx", "", "Sun"},
		{"book.xlsx", "loot", "Sun"},
		{"book.xlsx", "kickoff", "Riot"},
		{"weather.xlsx", "bb2020/kickoff", "Riot"},
		{"kickoff.xlsx", "", "Riot"},
		{"book.xlsx", "Prayers", "Trapdoor"},
	} {
		s, err := rolltable.Read(grid.Open(c.filename, data), rolltable.Options{Asked: c.asked})
		if err != nil || s.Table.Rows[0].Name != c.want {
			t.Errorf("%+v gave %+v, %v", c, s.Table, err)
		}
	}
}
