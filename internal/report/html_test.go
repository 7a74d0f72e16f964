package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dugout/internal/audit"
	"dugout/internal/audit/audittest"
	"dugout/internal/event"
	"dugout/internal/match"
)

const fitsScreen = "document.documentElement.scrollWidth <= innerWidth"

func TestPage(t *testing.T) {
	ctx := launch(t)
	for name, test := range map[string]func(tab){
		"match": showsAMatch, "filters": filters, "keyboard": worksByKeyboard, "whole log": showsAWholeLog, "head": checksAHead,
		"tampered": showsOnlyWhatIsSound, "names": keepsNamesAsText, "forgeries": refusesForgeries,
		"upgraded": showsBothFormatsAFixAndAShootout, "released": showsAReleasedExport,
	} {
		t.Run(name, func(t *testing.T) { test(tab{t, ctx}) })
	}
}

func played(b tab) *audittest.Log {
	log := audittest.New(b)
	log.Play(12, "Example Orcs", "Example Elves")
	return log
}

func showsAMatch(b tab) {
	log := played(b)
	b.open(log.ExportMatch(12))
	contains(b.T, b.text("#verdict"), "The dice agree")
	contains(b.T, b.text(".scoreboard"), "Match 12 · League · Full time", "2Example OrcsExample AnnGrak ×2", "1Example ElvesExample BoLúthiel",
		"2Casualties caused1", "1Sent off0")
	if got, want := b.text("summary b, summary strong"), "Before kick-off\nDrive 1 · First half\n1–0\nDrive 2 · First half\n1–0\n"+
		"Drive 3 · Second half\n1–1\nDrive 4 · Second half\n2–1"; got != want {
		b.Errorf("got drives %q, want %q", got, want)
	}
	contains(b.T, b.text(".void"), "Touchdown: Snik, Example Orcs", "Undone by", "Re-rolled by")
	var bars []string
	card := tallies(match.Fold(log.Events()), log.Events())
	for _, side := range event.Sides() {
		for _, h := range histograms(*card.Of(side)) {
			for _, f := range h.faces {
				bars = append(bars, fmt.Sprint(f.Count))
			}
		}
	}
	if got := b.text(".column b"); got != strings.Join(bars, "\n") {
		b.Errorf("the page's bars are %q, and the card's %v", got, bars)
	}
	b.holds("performance.getEntriesByType('resource').length === 0")
	for scheme, background := range map[string]string{"light": "rgb(243, 241, 234)", "dark": "rgb(16, 21, 30)"} {
		b.theme(scheme)
		b.holds(fitsScreen + " && getComputedStyle(document.body).backgroundColor === '" + background + "'")
		keep(b.T, scheme+".png", result(b, chromedp.CaptureScreenshot()))
	}
}

func filters(b tab) {
	b.open(played(b).ExportMatch(12))
	for _, step := range []struct {
		field, value string
		events       int
	}{
		{"kind", "Block dice", 18}, {"coach", "2", 8}, {"search", "BLITZ", 4}, {"kind", "Everything", 4},
		{"search", "luthiel", 1}, {"coach", "", 1}, {"search", "#3", 1}, {"search", "snotling", 0},
	} {
		b.enter(step.field, step.value)
		b.holds(fmt.Sprint("document.querySelectorAll('.event').length === ", step.events))
	}
}

func worksByKeyboard(b tab) {
	b.open(played(b).ExportMatch(12))
	b.do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 4) + kb.ArrowDown))
	b.holds("document.activeElement.value === 'Highlights' && !document.querySelector('.die.block')")
	b.do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 3) + kb.Enter))
	b.holds("document.querySelectorAll('details:not([open])').length === 1")
}

func showsAWholeLog(b tab) {
	log := audittest.Sample(b)
	log.Play(1, "Example Orcs", "Example Elves")
	for _, notation := range audittest.Notations() {
		log.Add("roll", audittest.Roll(notation))
	}
	log.Play(2, "Example Dwarfs", "Example Rats")
	x := log.Export()
	x.Events[16].Text = "" // the first match's names
	x.Events[17].Body = strings.Replace(x.Events[17].Body, `"changes":[`, `"changes":[{"constructor":{}},{"not-yet-invented":{}},`, 1)
	audittest.Rechain(x)
	b.open(x)
	contains(b.T, b.text("#verdict"), "The dice agree")
	contains(b.T, b.text(".team h3"), "Home\nAway\nExample Dwarfs\nExample Rats")
	contains(b.T, b.text("summary b"), "Outside any match\nMatch 1 · Before kick-off", "Outside any match\nMatch 2")
	contains(b.T, b.text("#facts"), "Unsealed rolls#1, #15", "Secret rolls#7", "Text erased#17")
	b.holds(fitsScreen)
	b.enter("scope", "2")
	b.holds("document.querySelectorAll('.scoreboard').length === 1 && document.title.startsWith('Example Dwarfs v Example Rats')")
}

func checksAHead(b tab) {
	x := audittest.Sample(b).Export()
	b.open(x)
	for pasted, want := range map[string]string{
		" " + strings.ToUpper(x.Events[15].Hash.String()): "That is this log's head",
		"Head of the log: " + x.Head().String():           "That is this log's head",
		x.Events[10].Hash.String():                        "up to event 11",
		audit.Link(x.Prev, nil).String():                  "No event here has that head",
		x.Events[15].Hash.String()[:8]:                    "not a whole head",
	} {
		b.enter("head", pasted)
		contains(b.T, b.text("#vouched"), want)
		contains(b.T, b.text("#verdict"), want)
	}
}

func showsOnlyWhatIsSound(b tab) {
	x := played(b).Export()
	audittest.Edit(b, x, 6, func(e *event.Event) { e.Dice[0].Face = e.Dice[0].Face%6 + 1 })
	b.open(x)
	contains(b.T, b.text("#verdict"), "fails at event 6", "the seed gives")
	b.holds("document.querySelectorAll('.event').length === 5 && document.getElementById('head-check').hidden")
	keep(b.T, "tampered.png", result(b, chromedp.CaptureScreenshot()))
}

func keepsNamesAsText(b tab) {
	home, away := `</script><script>window.ran=1</script><!--`, "\"><img src=x onerror=window.ran=1>{away}`\u2028\u202e"+strings.Repeat("W", 80)
	log := audittest.New(b)
	log.Names[1] = away
	log.Play(1, home, away)
	b.open(log.ExportMatch(1))
	contains(b.T, b.text("#verdict"), "The dice agree")
	contains(b.T, b.text(".team h3"), home+"\n"+away)
	contains(b.T, b.text(".step"), "now on "+home)
	b.holds("!window.ran && document.images.length === 0 && document.scripts.length === 3 && " + fitsScreen)
}

// refusesForgeries holds the page's checker to the same answers as [audit.Verify].
func refusesForgeries(b tab) {
	b.do(chromedp.Navigate("about:blank"))
	b.holds("(() => {" + source("sha256.js", "dice.js", "steps.js", "changes.js", "verify.js") + "; window.verify = verify; return true})()")
	faultIn := func(x *audit.Export) int {
		file, _ := json.Marshal(x)
		return result(b, chromedp.Evaluate[int](fmt.Sprintf("verify(%s).fault?.n ?? -1", file)))
	}
	for f, x := range audittest.Forged(b) {
		if got := faultIn(x); got != f.Event {
			b.Errorf("%s: the fault is at %d, want %d", f.Name, got, f.Event)
		}
	}
	for _, x := range []*audit.Export{audittest.Readings(b).Export(), audittest.Watched(b).Export(), audittest.Watched(b).ExportMatch(1)} {
		if got := faultIn(x); got != -1 {
			b.Errorf("an honest log fails at %d", got)
		}
	}
}

func showsBothFormatsAFixAndAShootout(b tab) {
	log := audittest.Upgraded(b)
	b.open(log.ExportMatch(1))
	contains(b.T, b.text("#verdict"), "The dice agree")
	contains(b.T, b.text(".scoreboard h2"), "Example Orcs won the shoot-out")
	contains(b.T, b.text(".void"), "Weather for Example Orcs", "As it was stored", "Fixed by #4")
	contains(b.T, b.text(".void + .event"), "Fixes #2")
	contains(b.T, b.text(".result"), log.Rules.Tables["kickoff"].Row(log.Events()[2].Steps[0].Total).Name)
}

func showsAReleasedExport(b tab) {
	file, err := os.ReadFile("../../cmd/bot/testdata/released/1/match-1-log.json")
	if err != nil {
		b.Fatal(err)
	}
	x, err := audit.Read(bytes.NewReader(file))
	if err != nil {
		b.Fatal(err)
	}
	b.open(x)
	contains(b.T, b.text("#verdict"), "The dice agree")
	b.holds("document.querySelectorAll('.result').length > 0 && !/[{⟦]/.test(document.getElementById('spells').textContent)")
}
