package rosterfile_test

import (
	"bytes"
	"encoding/csv"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/upload/grid"
	"dugout/internal/upload/rosterfile"
)

func ruleset(t testing.TB, name string) *tables.Ruleset {
	t.Helper()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	r, _ := library.Ruleset(name)
	return r
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func randomTeam(r *rand.Rand, rules *tables.Ruleset) team.Team {
	names := []string{"", "Zoë", "=1+1", "@all", "-3", "a;=b", `"Big" Al, Jr`, "1/2", "'Ard", "None", "Total", "Re-rolls", "No", "a|b|c", "*Star*", "<tr>", "x\\y"}
	lists := rules.Lists()
	race := pick(r, lists.RaceList())
	from := roster.Roster{Race: race.ID, Treasury: roster.Gold(r.IntN(40) * 5000), Rerolls: r.IntN(5), Apothecaries: r.IntN(2), Cheerleaders: r.IntN(4)}
	if fans := 1 + r.IntN(6); rules.Variants.Fans == tables.FansDedicated {
		from.DedicatedFans = fans
	} else {
		from.FanFactor = fans
	}
	if r.IntN(5) == 0 {
		from.Race = ""
	}
	for i := range 1 + r.IntN(16) {
		p := pick(r, race.Positions).Player()
		p.Number, p.Name, p.SPP, p.Niggles, p.MissesNext = 3*i+1, pick(r, names), r.IntN(60), r.IntN(3), r.IntN(4) == 0
		p.Stats, _ = lists.Improved(p.Stats, pick(r, lists.Stats()))
		p.Stats, _ = lists.Worsened(p.Stats, pick(r, lists.Stats()))
		if skill := pick(r, lists.SkillList()); !p.Skills.Has(skill.ID) {
			p.Skills, p.Value = p.Skills.With(skill.Learnt()), p.Value+20_000
		}
		from.Players = append(from.Players, p)
	}
	return imported(rules, from, pick(r, names[1:]))
}

func imported(rules *tables.Ruleset, from roster.Roster, name string) team.Team {
	return team.Team{Name: name}.After(team.Import(rules, team.Team{}, from))
}

func TestAnExportIsReadBackWhole(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		rules := ruleset(t, pick(r, []string{"bb2025", "bb2020", "bb2016", "classic"}))
		want := randomTeam(r, rules)
		file := rosterfile.Of(want, rules)
		for name, data := range map[string][]byte{"team.json": file.JSON(), "team.csv": file.CSV()} {
			read, err := rosterfile.Read(grid.Open(name, data))
			reading := read.Under(rules, nil)
			got := imported(rules, reading.Roster, read.Name)
			if err != nil || !reading.Settled() || read.Rules != rules.Name || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: %v\n%s\n got %+v\nwant %+v", name, err, data, got, want)
			}
		}
		rows, err := csv.NewReader(bytes.NewReader(file.CSV())).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			for cell := range strings.SplitSeq(strings.Join(row, ";"), ";") {
				if strings.IndexAny(cell, "=+-@") == 0 {
					t.Fatalf("a spreadsheet would run %q", cell)
				}
			}
		}
	}
}

func workbook(t *testing.T, rows ...[]any) string {
	t.Helper()
	book := excelize.NewFile()
	if _, err := book.NewSheet("Roster"); err != nil {
		t.Fatal(err)
	}
	for i, row := range rows {
		cell, _ := excelize.CoordinatesToCellName(2, i+3)
		if err := book.SetSheetRow("Roster", cell, &row); err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestOneTeamInEveryForm(t *testing.T) {
	t.Parallel()
	rules := ruleset(t, "bb2025")
	blitzer, _ := rules.Lists().Races["human"].Position("human-blitzer")
	player := blitzer.Player()
	player.Number, player.Name, player.Value, player.Skills = 7, "Zoë", 115_000, player.Skills.With(roster.Skill{ID: "guard"})
	want := roster.Roster{Race: "human", Rerolls: 3, DedicatedFans: 1, Players: []roster.Player{player}}
	for name, file := range map[string]string{
		"labels above":    "Re-rolls,3\n\n#,Name,Position,Skills\n7,Zoë,Blitzer,Guard\n8,,,\n",
		"a count first":   "No.;Player;Type;Skill 1;Skill 2;Cost\n7;Zoë;blitzer;guard;-;115.000\n3;Team Re-rolls;50.000;;;\" \n",
		"labels beside":   "#\tName\tPosition\tSkills\t\tRe-rolls\t3\n7\tZoë\tBlitzer\tBlock, Tackle, Guard\n",
		"staff as a row":  "number,name,position,skills,cnt\n7,Zoë,Human Blitzer,Guard,1\n99,,rerolls,,3\n",
		"wide characters": "Re-rolls,３\n#,Name,Position,Skills\n７,Zoë,Blitzer,Ｇｕａｒｄ\n\nNotes,none so far,at all\n",
		"a total":         "Re-rolls: 3\nNr,Name,Pos,Skills,Value\n7,Zoë,Blitzer,Guard,115k\nTotal,,,,265k\n",
		"Markdown":        "**Re-rolls:** 3\n\n| # | Name | Position | Skills |\n|--|--|--|--|\n| 7 | **Zoë** | Blitzer | *Guard* |\n",
		"aligned columns": "Re-rolls: 3\n#  Name  Position  Skills\n7  Zoë   Blitzer   Guard\n",
		"a second sheet":  workbook(t, []any{"Re-rolls", 3}, []any{"#", "Name", "Position", "Skills"}, []any{7, "Zoë", "Blitzer", "Guard"}),
		"fenced JSON":     "```json\n" + `{"rerolls": 3, "players": [{"number": 7, "name": "Zoë", "position": "Blitzer", "skills": ["Guard"]}]}` + "\n```",
	} {
		read, err := rosterfile.Read(grid.Open("", []byte(file)))
		read.Race = "Human"
		if got := read.Under(rules, nil).Roster; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v\n got %+v\nwant %+v", name, err, got, want)
		}
	}
}

func TestTheTemplateIsARoster(t *testing.T) {
	t.Parallel()
	read, err := rosterfile.Read(grid.Open("roster.csv", []byte(rosterfile.Template)))
	if r := read.Under(ruleset(t, "bb2025"), nil); err != nil || !r.Settled() || len(r.Roster.Players) != 2 || r.Roster.Treasury != 20_000 || r.LeftOut != nil {
		t.Errorf("%v: %+v", err, r)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"":                                      "no players",
		"D6,Result\n1-6,Fog":                    "no players",
		"[1, 2]":                                "not a table",
		"<team><player nr=\"1\">":               "cut short",
		`{"players": [`:                         "cut short",
		`{"format": "dugout-team/2"}`:           "this version reads dugout-team/1",
		`{"players": [{"number": "7"}]}`:        "players.number",
		`{"players": [{"position": "Ogre"}]}`:   "needs a number",
		`{"players": [{"number": 1, "av":99}]}`: "out of range",
		"#,Position\n1,Ogre\n1,Ogre":            "two players have the number 1",
		"#,Position\n1,Ogre\n#REF!,Lineman":     "line 3",
		strings.Repeat("Position,Name\n", 201):  "more than 200 rows",
		"Position,Qty\nLineman,9999":            "at most 32",
		"Position,Cost\nOgre,1.4.0":             "line 2",
		"Name,Position\nZo\xeb,Ogre":            "not Unicode",
	} {
		if _, err := rosterfile.Read(grid.Open("", []byte(file))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

// Whatever is read and settled is a roster that can be played.
func FuzzRead(f *testing.F) {
	f.Add(rosterfile.Template)
	f.Add("| # | Pos | MA | ST | AG | AV | Inj |\n|-|-|\n| 1 | Ogre | 5 | 5 | 4+ | 10+ | -MA, n |")
	f.Add(`<team><race>Orc</race><player nr="1"><position>Troll</position><skillList><skill>+ST</skill></skillList></player></team>`)
	f.Add(`{"players": [{"number": 1, "position": "Troll Slayer", "skills": ["Loner (4+)", "("]}], "race": "Dwarf"}`)
	rules := ruleset(f, "bb2025")
	f.Fuzz(func(t *testing.T, file string) {
		read, err := rosterfile.Read(grid.Open("", []byte(file)))
		if err != nil {
			return
		}
		r := read.Under(rules, nil)
		for _, p := range r.Roster.Players {
			if r.Settled() && min(p.Number, p.MA, p.ST, p.AG, p.AV, int(p.Value)+1) < 1 {
				t.Fatalf("settled on %+v", p)
			}
		}
	})
}
