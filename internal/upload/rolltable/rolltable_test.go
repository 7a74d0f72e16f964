package rolltable_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
	"dugout/internal/upload/rolltable"
)

// brief writes a table as "d2: 1 Fog (Thick) / 2 Hail".
func brief(t *tables.Table) string {
	var rows []string
	for _, row := range t.Rows {
		text := fmt.Sprint(row.Roll, " ", row.Name)
		if row.Text != "" {
			text += " (" + row.Text + ")"
		}
		if !row.Effect.IsZero() {
			text += " <" + row.Effect.String() + ">"
		}
		rows = append(rows, text)
	}
	return t.Dice + ": " + strings.Join(rows, " / ")
}

func read(filename string, data []byte, dice string) (rolltable.Reading, error) {
	return rolltable.Read(grid.Open(filename, data), rolltable.Options{Dice: dice})
}

func mustRead(t *testing.T, data []byte, dice, want string) rolltable.Reading {
	t.Helper()
	s, err := read("message.txt", data, dice)
	if err != nil {
		t.Errorf("%.300q was refused:\n%v", data, err)
	} else if got := brief(s.Table); got != want {
		t.Errorf("%.300q\n got %s\nwant %s", data, got, want)
	}
	return s
}

func mustRefuse(t *testing.T, data []byte, dice string, want ...string) {
	t.Helper()
	s, err := read("table.csv", data, dice)
	problems, ok := errors.AsType[tables.Problems](err)
	if !ok {
		t.Errorf("%.300q was read as %.300s", data, brief(s.Table))
		return
	}
	for _, part := range want {
		if !strings.Contains(problems.Error(), part) {
			t.Errorf("%.300q: want %q in\n%v", data, part, problems)
		}
	}
}

const fogAndHail = "d6: 1-4 Fog (No long passes.) / 5-6 Hail (-1 to catch, always.)"

func waysToWriteFogAndHail() []string {
	return []string{
		"roll,name,text\n1-4,Fog,No long passes.\n5-6,Hail,\"-1 to catch, always.\"\n",
		"1-4, Fog, No long passes.\r5-6, Hail, \"-1 to catch, always.\"",
		"sep=;\r\nSky;;\r\n;;\r\n ROLL ;Event;Description;\r\n1 to 4;Fog;No long passes.;\r\n;;;\r\n5–6;Hail;-1 to catch, always.;\r\n;;;",
		"Exported,2026-01-05\ntext,owner,name,result\nNo long passes.,Ann,Fog,1-4\n\"-1 to catch,\nalways.\",Ann,Hail,5-6",
		"D6\tResult\tEffect\n1-4\tFog\tNo long passes.\n5-6\tHail\t-1 to catch,\nalways.",
		"Wurf;Wetter;Regel\n1-4;Fog;No long passes.\n5-6;Hail;-1 to catch, always.",
		"from;to;name;text\n1;4;Fog;No long passes.\n5;6;Hail;-1 to catch,\n;;;always.",
		"1-4;Fog: No long passes.\n=\"5-6\";Hail - -1 to catch, always.",
		"## Sky\n\n| D6 | Name | Text |\n|---|:--|--|\n| 1-4 | **Fog** | No long passes. |\n| 5-6 | **Hail** | -1 to catch, always. |",
		"[table][tr][th]Roll[/th][th]Name[/th][th]Text[/th][/tr]\n[tr][td]1-4[/td][td][b]Fog[/b][/td][td]No long passes.[/td][/tr]\n[tr]\n[td]5-6[/td]\n[td]Hail[/td][td]-1 to catch, always.[/td][/tr][/table]",
		"```\n1-4. Fog: No long passes.\n5-6) Hail — -1 to catch, always.\n```",
		"> **1-4** **Fog** No long passes.\n> [b]5-6: Hail[/b] -1 to catch, always.",
		"2026 SKY TABLE\nD6 Result\n1-4 Fog: No long\npasses.\n5 - 6 Hail: -1 to catch,\nalways.\n\nPosted by a coach",
		"1-4: Fog\n\nNo long passes.\n\n5-6: Hail\n\n-1 to catch, always.",
		"D6 Result |\nWeather |\n|\n1-4 |\nFog: No long passes. |\n|\n5-6 |\nHail : -1 to catch, always. |",
		"```csv\n1-4,Fog,No long passes.\n5-6,Hail,\"-1 to catch, always.\"\n```",
		"```ansi\n\x1b[32m1-4\x1b[0m Fog: No long passes.\n5-6 Hail: -1 to catch, always.\n```",
		"Roll  Name  Text\n1-4   Fog   No long passes.\n5-6   Hail  -1 to catch, always.",
	}
}

func TestLayoutsGiveTheSameTable(t *testing.T) {
	for _, file := range waysToWriteFogAndHail() {
		mustRead(t, []byte(file), "", fogAndHail)
	}
}

func TestOrdinaryFiles(t *testing.T) {
	for file, want := range map[string]string{
		"2,\"Rain, then hail\"\n3-12,Sun\n":                     "2d6: 2 Rain, then hail / 3-12 Sun",
		"d3 Event\n1 Fog\n2 Hail\n3 Sun":                        "d3: 1 Fog / 2 Hail / 3 Sun",
		"1 fog\n2 hail\n3 May Day":                              "d3: 1 fog / 2 hail / 3 May Day",
		"Fog\n2 Heads\nRain, then hail":                         "d3: 1 Fog / 2 2 Heads / 3 Rain, then hail",
		"Prizes:\n- 2 bribes\n- A keg: it\n  leaks\n- 1 card":   "d3: 1 2 bribes / 2 A keg (it leaks) / 3 1 card",
		"name\nFog\nHail":                                       "d2: 1 Fog / 2 Hail",
		"name,text\nFog,Thick\nHail,Hard":                       "d2: 1 Fog (Thick) / 2 Hail (Hard)",
		"2 & 12;Odd\n3-11;Even":                                 "2d6: 2, 12 Odd / 3-11 Even",
		"2, 12 Odd\n3..11 Even":                                 "2d6: 2, 12 Odd / 3-11 Even",
		"2 or less,A\n3-11,B\n12 or more,C":                     "2d6: <=2 A / 3-11 B / 12+ C",
		"2-7,A\n8/9,B\n≥10,C":                                   "2d6: 2-7 A / 8, 9 B / 10+ C",
		"2D6,Name\n7-,A\n8-9,B\nover 9,C":                       "2d6: <=7 A / 8-9 B / 10+ C",
		"1,2 Fog\n3, 4 Hail":                                    "d4: 1, 2 Fog / 3, 4 Hail",
		"2d6,name\n2-9,A\n> 9,B":                                "2d6: 2-9 A / 10+ B",
		"1/3/5 Odd\n2/4/6 Even":                                 "d6: 1, 3, 5 Odd / 2, 4, 6 Even",
		"1 **Fog:** Thick\n2 Sun: very  hot":                    "d2: 1 Fog (Thick) / 2 Sun (very hot)",
		"Roll, Name\n1 to 3, A\n4 to 6, B":                      "d6: 1-3 A / 4-6 B",
		"1: 10,000gp\n2: 20,000gp":                              "d2: 1 10,000gp / 2 20,000gp",
		"•\tFog\n•\tSun":                                        "d2: 1 Fog / 2 Sun",
		"Dice,Roll,Name\n2d6,1-7,A\n2d6,8-12,B":                 "2d6: 2-7 A / 8-12 B",
		"Name, Dice roll, Text\nFog, 1-4, Thick\nSun, 5-6, Hot": "d6: 1-4 Fog (Thick) / 5-6 Sun (Hot)",
		"1 Fog: a;b\n2 Sun: c;d":                                "d2: 1 Fog (a;b) / 2 Sun (c;d)",
		"11-36,A\n41-66,B":                                      "d66: 11-36 A / 41-66 B",
		"01-50,A\n51-00,B":                                      "d100: 1-50 A / 51-100 B",
		"1,\"Big\" Hit\n2,\"Low\" Blow":                         `d2: 1 "Big" Hit / 2 "Low" Blow`,
		"1,Fog,,Conditions  Calm\n2,Hail,,":                     "d2: 1 Fog <conditions calm> / 2 Hail",
		"1 Ice: a rushing player slips on a roll of\n1-2, and falls.\n2 Sun: a passer is dazzled on a\n3 or less.": "d2: 1 Ice (a rushing player slips on a roll of 1-2, and falls.) / 2 Sun (a passer is dazzled on a 3 or less.)",
	} {
		mustRead(t, []byte(file), "", want)
	}
	mustRead(t, []byte("Fog\nHail\nSun"), "2D2", "2d2: 2 Fog / 3 Hail / 4 Sun")
	mustRead(t, []byte("1-3,A\n4+,B"), "d8", "d8: 1-3 A / 4+ B")
}

func TestRangesThatBecameDates(t *testing.T) {
	for _, date := range []string{"4-Oct", "Apr-10", "10/04/2026", "4/10/26", "2026-10-04 00:00:00", "04. Okt", "4月10日", "46299"} {
		s := mustRead(t, []byte("2-3;Heat\n"+date+";Nice\n11-12;Rain"), "", "2d6: 2-3 Heat / 4-10 Nice / 11-12 Rain")
		if notes := fmt.Sprint(s.Notes); !strings.Contains(notes, "line 2: ") || !strings.Contains(notes, "date: it was read as 4-10") {
			t.Errorf("%s: the repair is not in %s", date, notes)
		}
		mustRefuse(t, []byte("2-3;Heat\n"+date+";Nice\n12;Rain"), "", "line 2: ", "a spreadsheet made a date")
	}
	mustRead(t, []byte("1-10,A\n01/11/2016,B"), "", "d16: 1-10 A / 11-16 B")
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string][]string{
		"2-5,A\n5-12,B": {"line 2: ", "5 is also covered"},
		"2-4,A\n6-12,B": {"no row covers 5"},
		"2d6,name,text,effect\n2-5,A,{d0},\n5-9,B,,explode\n11-13,C,,": {"line 2: ", "5 is also", "explode", "covers 10", "line 4: ", "cannot roll 11-13"},
		"D6 Event\n1 A\n2 B\n3 C\n4 D\n5 E":                            {"no row covers 6"},
		"3-7,A\n8-12,B":                                                {"no row covers 2"},
		"1-3,A\n4+,B":                                                  {"would fit", "d6 or d8"},
		"roll,name\n1,A\n2,B\nthree,C":                                 {`line 4: "three" is not a roll`},
		"roll,name\n1,A\n2,B\n,C":                                      {"line 4: ", "has no roll"},
		"1,A\n2,\"B\n3,C":                                              {"line 2: ", "not closed"},
		"roll,name\n1,A\n2,Rain, then hail":                            {"line 3: ", "beyond the last column"},
		"2,12,A\n3-11,B":                                               {"line 1: ", "in one cell"},
		"1 Fog 3 Rain\n2 Hail 4 Sun":                                   {"two rows"},
		"name,weight\nFog,1\nHail,2":                                   {"cannot set the chances"},
		"Fog\n1 bribe\n2 cards\nHail":                                  {"only some lines"},
		"":                                                             {"no rows"},
		"roll,name\n":                                                  {"no rows"},
		strings.Repeat("Fog ", 9000):                                   {"line 1: ", "too long"},
		strings.Repeat("|*a*|*b*|\n", 8000):                            {"signs of markup"},
		"%PDF-1.7":                                                     {"neither plain text nor an xlsx"},
		"PK\x03\x04":                                                   {"not an xlsx"},
		"1,\xd2\xf3\xec\xe0\xed\n2,B":                                  {"line 1: ", "not Unicode"},
		"Fog (1-2)\nHail: 3-6":                                         {"put each roll first"},
		"1\x00,\x00A\x00":                                              {"neither plain text"},
		strings.Repeat("Fog\n", 1001):                                  {"more than 1000 rows"},
		strings.Repeat("x", 1<<20+1):                                   {"over 1 MiB"},
	} {
		mustRefuse(t, []byte(file), "", want...)
	}
	mustRefuse(t, []byte("Fog\nHail"), "d6", "2 rows without rolls")
	mustRefuse(t, []byte("1,A\n2,B"), "d6!", "cannot be used")
}

func TestEncodings(t *testing.T) {
	const file = "1–3\tZoë’s\r\n4–6\tCafé\r\n"
	for _, enc := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, err := enc.NewEncoder().Bytes([]byte(file))
		if err != nil {
			t.Fatal(err)
		}
		mustRead(t, data, "", "d6: 1-3 Zoë’s / 4-6 Café")
	}
}

func TestSuggestedNames(t *testing.T) {
	for _, c := range []struct{ filename, above, name, title string }{
		{"kickoff (1).CSV", "Our Kick-off (d2)\n", "kickoff", "Our Kick-off"},
		{"message.txt", "Ref's Whim:\n", "refs-whim", "Ref's Whim"},
		{`C:\league\Pitch_Events.csv`, "", "pitch-events", "Pitch Events"},
	} {
		s, err := read(c.filename, []byte(c.above+"1,A\n2,B"), "")
		if err != nil || s.Name != c.name || s.Table.Title != c.title {
			t.Errorf("%+v gave %q, %+v, %v", c, s.Name, s.Table, err)
		}
	}
}

// Whatever is read is sound, and rolls alike once written out and read again.
func FuzzRead(f *testing.F) {
	for _, file := range waysToWriteFogAndHail() {
		f.Add([]byte(file), "")
	}
	for _, g := range guesses() {
		f.Add([]byte(g.file), "")
	}
	f.Add([]byte("2-3,A\n4-Oct,B\n11+,C"), "2d6")
	f.Add([]byte("Prizes:\n- A keg\n- A card"), "")
	f.Fuzz(func(t *testing.T, data []byte, dice string) {
		s, err := read("table.csv", data, dice)
		if err != nil {
			if problems, _ := errors.AsType[tables.Problems](err); len(problems) == 0 {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		if problems := s.Table.Check(nil); problems != nil {
			t.Fatal(problems)
		}
		again, err := read("table.csv", rolltable.WriteCSV(s.Table), "")
		if err != nil || rolls(again.Table) != rolls(s.Table) {
			t.Fatalf("%s came back as %+v, %v", brief(s.Table), again.Table, err)
		}
	})
}

func rolls(t *tables.Table) string {
	all := t.Dice
	for _, row := range t.Rows {
		all += "; " + row.Roll.String()
	}
	return all
}
