package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"testing"

	"dugout/internal/audit/audittest"
	"dugout/internal/event"
	"dugout/internal/text"
)

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-Orcs-", "@home", " =1", "＝1", "1453872419287040001", "007", "2-1", "4/10", "1e5", "50%", "3:30", "TRUE", "May 5", "4-Oct"} {
		if got := Text(text).field; got != "'"+text {
			t.Errorf("%q became %q, want an apostrophe before it", text, got)
		}
	}
	for text, want := range map[string]string{
		"":              "",
		"Münster 1860":  "Münster 1860",
		"2d6+1":         "2d6+1",
		"Marauders 2":   "Marauders 2",
		"Orcs;=1+1":     "Orcs;'=1+1",
		"Orcs\n@Elves":  "Orcs\n'@Elves",
		"Orcs;\"=1+1\"": "Orcs;'\"=1+1\"",
		"\t=1;\t=2":     "'\t=1;'\t=2",
	} {
		if got := Text(text).field; got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestSheet(t *testing.T) {
	sheet := NewSheet("Team", "Points")
	sheet.Add(Text(`Orcs, "the"`), Number(-3))
	if got, want := string(sheet.Bytes()), "\uFEFFTeam,Points\r\n\"Orcs, \"\"the\"\"\",-3\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func english(tb testing.TB) text.Wording {
	catalogue, err := text.Load()
	if err != nil {
		tb.Fatal(err)
	}
	return catalogue.For("")
}

func TestCSV(t *testing.T) {
	log := audittest.Sample(t)
	log.Names = map[event.Coach]string{1: "=Ann"}
	log.Play(1, "Orcs", "Élves")
	x, events := log.Export(), log.Events()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(CSV(x, english(t)), []byte("\uFEFF")))).ReadAll()
	if err != nil || len(rows) != len(events)+1 {
		t.Fatalf("got %d rows for %d events, and %v", len(rows), len(events), err)
	}
	a, b := events[0].Dice[0].Face, events[0].Dice[1].Face
	want := fmt.Sprintf("[1 2026-09-21 14:14:55  '=Ann roll dice:2d6 label:für Münster d6:%d d6:%d %d für Münster: 2d6 = %[3]d rolled before the dice were sealed '1453872419291234304 %s]",
		a, b, a+b, x.Events[0].Hash)
	if got := fmt.Sprint(rows[1]); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	contains(t, fmt.Sprint(rows[7]), "secret, shown by #8")
	contains(t, fmt.Sprint(rows[9]), "re-rolled by #10")
	contains(t, fmt.Sprint(rows[12]), "+1 (Crowd)", "undone by #13")
	contains(t, fmt.Sprint(rows[17:]), "now on Orcs", "Coach 2")
}

func TestCSVOfBothFormatsWithAFix(t *testing.T) {
	contains(t, string(CSV(audittest.Upgraded(t).Export(), english(t))), "Weather for Example Orcs: 2d6", "Kick-off: 2d6", "fixed by #4", "fixes #2")
}
