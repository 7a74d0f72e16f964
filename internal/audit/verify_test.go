package audit_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"dugout/internal/audit"
	"dugout/internal/audit/audittest"
	"dugout/internal/event"
)

func headOf(x *audit.Export) *audit.Hash { return new(x.Events[len(x.Events)-1].Hash) }

func sound(t *testing.T, x *audit.Export, head *audit.Hash) audit.Report {
	t.Helper()
	report, err := audit.Verify(x, head)
	if err != nil {
		t.Fatalf("refused: %v", err)
	}
	return report
}

func refused(t *testing.T, x *audit.Export, head *audit.Hash, n int, reason string) {
	t.Helper()
	_, err := audit.Verify(x, head)
	if fault, ok := errors.AsType[*audit.Fault](err); !ok || fault.Event != n || !strings.Contains(fault.Error(), reason) {
		t.Errorf("got %v; want a fault at event %d that says %q", err, n, reason)
	}
}

func TestReport(t *testing.T) {
	x := audittest.Sample(t).Export()
	x.Events[0].Text = ""
	got := sound(t, x, headOf(x))
	want := audit.Report{
		Channel: "1453000000000000001", First: 1, Last: 16, Head: *headOf(x), Vouched: 16, Seals: 3,
		Dice:   strings.Count(string(x.Encode()), "[6,")/2 + 2, // each is in its event and its step; and a d2 and a d8
		Undone: []int{12}, Rerolled: []int{9}, Unsealed: []int{1, 15}, Secret: []int{7}, Erased: []int{1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	lines := strings.Join(linesOf(got), "\n")
	for _, want := range []string{"events 1 to 16", "3 seals", got.Head.String(), "Undone: event 12.", "sealed: events 1, 15.", "No file can show"} {
		if !strings.Contains(lines, want) {
			t.Errorf("%q is not in:\n%s", want, lines)
		}
	}
}

func TestForgeries(t *testing.T) {
	for f, x := range audittest.Forged(t) {
		t.Run(f.Name, func(t *testing.T) { refused(t, x, nil, f.Event, f.Reason) })
	}
}

func TestRollsThatAreReadAsPlayersOrChangesAreSound(t *testing.T) {
	sound(t, audittest.Readings(t).Export(), nil)
}

func TestALogOfBothFormatsIsSound(t *testing.T) {
	log := audittest.Upgraded(t)
	x := log.ExportMatch(1)
	if first, last := x.Events[0].Body, x.Events[4].Body; !strings.HasPrefix(first, `{"v":1,`) || !strings.HasPrefix(last, `{"v":2,`) {
		t.Fatalf("the log runs from %s to %s", first, last)
	}
	if report := sound(t, x, headOf(log.Export())); report.Vouched != 5 || !slices.Equal(report.Fixed, []int{2}) {
		t.Errorf("got %q", linesOf(report))
	}
}

func TestForgeriesThatOnlyASavedHeadShows(t *testing.T) {
	log := audittest.Sample(t)
	for name, forge := range map[string]func(*audit.Export){
		"coach": func(x *audit.Export) { audittest.Edit(t, x, 3, func(e *event.Event) { e.Coach = 2 }) },
		"label with its digest": func(x *audit.Export) {
			audittest.Edit(t, x, 1, func(e *event.Event) { e.Text.Items[0] = "Bremen" })
		},
		"dropped and renumbered": func(x *audit.Export) {
			x.Events = slices.Delete(x.Events, 12, 13)
			audittest.Renumber(t, x)
		},
		"moved and renumbered": func(x *audit.Export) {
			x.Events[2], x.Events[3] = x.Events[3], x.Events[2]
			audittest.Renumber(t, x)
		},
		"last seal cut with its seed": func(x *audit.Export) { *x = *log.Pack(log.Seals()[:2])[0] },
	} {
		t.Run(name, func(t *testing.T) {
			x := log.Export()
			head := headOf(x)
			forge(x)
			if lines := linesOf(sound(t, x, nil)); !strings.Contains(lines[3], "could be a rewritten or shortened log") {
				t.Errorf("no warning in %q", lines)
			}
			refused(t, x, head, 0, "rewritten or cut short")
		})
	}
}

func TestAnEarlierHeadVouchesForPartOfTheLog(t *testing.T) {
	log := audittest.Sample(t)
	x := log.Export()
	head := x.Events[10].Hash
	if report := sound(t, x, &head); report.Vouched != 11 || !strings.Contains(linesOf(report)[3], "up to event 11") {
		t.Errorf("got %q", linesOf(report))
	}
	later := log.Pack(log.Seals()[1:])[0]
	if report := sound(t, later, nil); report.First != 12 || report.Last != 16 {
		t.Errorf("got events %d to %d, want 12 to 16", report.First, report.Last)
	}
	refused(t, later, &head, 0, "just before this file begins")
}

func TestEveryNotationVerifies(t *testing.T) {
	log := audittest.New(t)
	log.Play(1, "Example Orcs", "Example Elves")
	for _, notation := range audittest.Notations() {
		log.Add("roll", audittest.Roll(notation))
	}
	log.Add("audit reveal", audittest.Reveal)
	if report := sound(t, log.Export(), nil); report.Last != len(log.Events()) {
		t.Errorf("verified up to %d of %d", report.Last, len(log.Events()))
	}
}

func TestOnlyAPrayerMayUseASmallerDie(t *testing.T) {
	prayer := func(table, die string) *audit.Export {
		log := audittest.New(t)
		log.Use("bb2020")
		log.Add("prayer", audittest.TableOn(table, die), audittest.Reveal)
		return log.Export()
	}
	sound(t, prayer("prayers", "d8"), nil)
	refused(t, prayer("prayers", "d20"), nil, 1, "not rolled with those dice")
	refused(t, prayer("casualty", "d8"), nil, 1, "not rolled with those dice")
}

func TestTerminalEscapesStayOutOfTheOutput(t *testing.T) {
	const escape = "\x1b[2J\u009b\u202e\r"
	log := audittest.New(t)
	log.Add("weather", audittest.Weather, audittest.Reveal, func(d *audittest.Draft) { d.Channel = escape })
	said := linesOf(sound(t, log.Export(), nil))
	for _, forge := range []func(*event.Event){
		func(e *event.Event) { e.Seal = escape },
		func(e *event.Event) { e.Steps[0].Roll = "2d6" + escape },
		func(e *event.Event) { e.Steps[0].Table = strings.Repeat(escape, 1000) },
		func(e *event.Event) { e.Steps[0].Outcome = escape },
	} {
		x := log.Export()
		audittest.Edit(t, x, 1, forge)
		_, err := audit.Verify(x, nil)
		said = append(said, err.Error())
	}
	for _, line := range said {
		checkPrintable(t, line)
	}
}

func checkPrintable(t *testing.T, line string) {
	t.Helper()
	if len(line) > 2000 || strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) }) {
		t.Errorf("not fit to print: %q", line)
	}
}

// FuzzVerify rechains what it is given, so as to reach the checks beyond the hash.
func FuzzVerify(f *testing.F) {
	log := audittest.Sample(f)
	whole := log.Export()
	for i, entry := range whole.Events {
		f.Add(uint8(i), entry.Body)
	}
	f.Add(uint8(0), `{"format":"dugout-log/1","seals":{"a":"b"},"events":[{"body":"{\"v\":1,\"n\":1,\"seal\":\"a\"}"}]}`)
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		if x, err := audit.Read(strings.NewReader(text)); err != nil {
			checkPrintable(t, err.Error())
		} else if _, err := audit.Verify(x, nil); err == nil {
			t.Error("a file made by chance is sound")
		}
		x := *whole
		x.Events = slices.Clone(whole.Events)
		entry := &x.Events[int(i)%len(x.Events)]
		changed := entry.Body != text
		entry.Body = text
		audittest.Rechain(&x)
		_, err := audit.Verify(&x, headOf(whole))
		if changed != (err != nil) {
			t.Fatalf("changed is %v, but the error is %v", changed, err)
		}
		if err != nil {
			checkPrintable(t, err.Error())
		}
	})
}

func BenchmarkVerify(b *testing.B) {
	for _, matches := range []int{10, 100} {
		log := audittest.New(b)
		for i := range matches {
			log.Play(i+1, "Example Orcs", "Example Elves")
		}
		file := log.Export().Encode()
		b.Run(fmt.Sprint(matches, " matches"), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			b.ReportAllocs()
			for b.Loop() {
				x, err := audit.Read(bytes.NewReader(file))
				if err == nil {
					_, err = audit.Verify(x, nil)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestWithheldEventsLeaveTheHeadAsItWas(t *testing.T) {
	log := audittest.Watched(t)
	whole, match := log.Export(), log.ExportMatch(1)
	for x, want := range map[*audit.Export]string{whole: "as secret and never shown: 2 rolls", match: "as no part of match 1: 2 events"} {
		if lines := strings.Join(linesOf(sound(t, x, headOf(whole))), "\n"); !strings.Contains(lines, want) {
			t.Errorf("%q is not in:\n%s", want, lines)
		}
	}
}

func linesOf(r audit.Report) (lines []string) {
	for _, line := range r.Lines() {
		lines = append(lines, line.Error())
	}
	return lines
}
