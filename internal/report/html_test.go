package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dugout/internal/audit"
	"dugout/internal/audit/audittest"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
)

const (
	fitsScreen = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
	sound      = "follow from their seeds"
)

func TestPage(t *testing.T) {
	ctx := launch(t)
	for name, test := range map[string]func(tab){
		"match": tellsAMatch, "phones": fitsPhones, "no script": readsWithoutScript, "print": printsWhole, "amended": showsTheResultAsItStands,
		"filters": filters, "keyboard": worksByKeyboard, "whole log": showsAWholeLog, "head": checksAHead,
		"tampered": ownsUpToTampering, "names": keepsNamesAsText, "forgeries": refusesForgeries,
		"upgraded": showsBothFormatsAFixAndAShootout, "released": showsAReleasedExport,
	} {
		t.Run(name, func(t *testing.T) { test(tab{T: t, ctx: ctx}) })
	}
}

func played(b tab) *audittest.Log {
	log := audittest.New(b)
	log.Play(12, "Example Orcs", "Example Elves")
	return log
}

func tellsAMatch(b tab) {
	log := played(b)
	b.open(log.ExportMatch(12))
	contains(b.T, b.text("#verdict"), sound)
	contains(b.T, b.text(".scoreboard"), "Match 12 · 21 September 2026", "Example Orcs win.", "2Example OrcsExample Ann", "1Example ElvesExample Bo",
		"2Casualties caused1", "1Sent off0")
	if got, want := b.text(".story h3"), "Before kick-off \nDrive 1 · First half 1–0\nDrive 2 · First half 1–0\n"+
		"Drive 3 · Second half 1–1\nDrive 4 · Second half 2–1"; got != want {
		b.Errorf("got drives %q, want %q", got, want)
	}
	contains(b.T, b.text(".story h4, .story p"), "Example Orcs, turn 5\nTouchdown · Grak (Example Orcs)", "Example Orcs, turn 4\nFoul · Example Orcs\nSent off")
	contains(b.T, b.text(".sheet.home"), "GrakTouchdown ×2")
	contains(b.T, b.text(".luck"), "dice", "The least likely rolls")
	contains(b.T, b.text("li.void"), "Touchdown · Snik (Example Orcs)", "undone by", "re-rolled by")
	if page := b.text("main"); strings.Contains(b.text(".story, .sheet"), "Snik") || regexp.MustCompile(`\b(head|seal|unsealed)\b|\w:\w`).MatchString(page) {
		b.Errorf("the page tells of an undone touchdown, or is not in plain words:\n%s", page)
	}
	b.holds("performance.getEntriesByType('resource').length === 0")
}

func fitsPhones(b tab) {
	b.open(played(b).ExportMatch(12))
	for _, width := range []int64{390, 320} {
		b.do(chromedp.EmulateViewport(width, 740))
		for scheme, background := range map[string]string{"light": "rgb(243, 241, 234)", "dark": "rgb(16, 21, 30)"} {
			b.emulate("screen", scheme)
			b.holds(fitsScreen + " && getComputedStyle(document.body).backgroundColor === '" + background + "'")
			keep(b.T, fmt.Sprint(scheme, width, ".png"), result(b, chromedp.CaptureScreenshot()))
		}
	}
}

func readsWithoutScript(b tab) {
	const content = "article, section, li, .story p, .sheet td, figure"
	x := played(b).ExportMatch(12)
	b.open(x)
	want := b.shown(content)
	b.disableScript(true)
	defer b.disableScript(false)
	b.open(x)
	contains(b.T, b.text("#verdict"), "have not been checked")
	if got := b.shown(content); got != want || b.shown("input, select") != 0 {
		b.Errorf("%d of %d parts show, or a field that would do nothing", got, want)
	}
}

func printsWhole(b tab) {
	b.open(played(b).ExportMatch(12))
	want := b.shown("li")
	b.holds("[...document.querySelectorAll('details')].every((drive) => !(drive.open = false))")
	b.emulate("print", "dark")
	defer b.emulate("screen", "light")
	if got := b.shown("li"); got != want || b.shown("nav, input, select") != 0 {
		b.Errorf("%d of %d rolls are printed, or the controls are", got, want)
	}
	b.holds("['body', '.scoreboard h2', 'li:not(.void) p'].every((s) => getComputedStyle(document.querySelector(s)).color === 'rgb(0, 0, 0)')")
}

func showsTheResultAsItStands(b tab) {
	log := played(b)
	a := accountOf(b, match.Fold(log.Events()), log.Events(), log.Names)
	a.Result.Conceder, a.Changes = event.Home, []league.Change{{Coach: 2, Reason: "an illegal roster"}}
	b.open(log.ExportMatch(12), a)
	contains(b.T, b.text(".scoreboard h2"), "Example Elves win: Example Orcs conceded")
	contains(b.T, b.text(".changes"), "Example Bo", "an illegal roster")
	a.Result.Void = true
	b.open(log.ExportMatch(12), a)
	contains(b.T, b.text(".scoreboard.void h2"), "Void.")
}

func filters(b tab) {
	b.open(played(b).ExportMatch(12))
	who := func(name string) string {
		return result(b, chromedp.Evaluate[string]("[...document.getElementById('who')].find((o) => o.text === '"+name+"').value"))
	}
	for _, step := range []struct {
		field, value string
		events       int
	}{
		{"kind", "block", 18}, {"who", who("Example Elves"), 8}, {"search", "BLITZ", 4}, {"kind", "", 4},
		{"search", "luthiel", 1}, {"who", "", 1}, {"search", "snotling", 0},
		{"search", "casualties", 3}, {"search", "fouls", 1}, {"search", "TD", 4}, {"search", "kick off", 5},
		{"search", "fouls", 1}, {"kind", "news", 1}, {"search", "", 13}, {"who", who("Grak"), 2},
	} {
		if b.enter(step.field, step.value); b.shown("li") != step.events {
			b.Errorf("%+v shows %d", step, b.shown("li"))
		}
	}
}

func worksByKeyboard(b tab) {
	b.open(played(b).ExportMatch(12))
	b.do(chromedp.Evaluate[chromedp.Void]("document.getElementById('kind').focus()"), chromedp.KeyEvent(kb.ArrowDown))
	if b.shown("li.block") != 0 {
		b.Error("Highlights has every block")
	}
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
	b.open(x)
	contains(b.T, b.text("#verdict"), sound)
	contains(b.T, b.text(".teams h3"), "Example Ann's team\nExample Bo's team\nExample Dwarfs\nExample Rats")
	contains(b.T, b.text("summary"), "Outside any match")
	contains(b.T, b.text("#e1, #e7, #e17"), "rolled before the dice were sealed", "secret shown by #8", "text erased")
	b.holds(fitsScreen)
}

func checksAHead(b tab) {
	x := audittest.Sample(b).Export()
	b.open(x)
	head, other := x.Head().String(), audit.Link(x.Prev, nil).String()
	if strings.Contains(b.text("html"), head) {
		b.Error("the page gives its own head")
	}
	for pasted, want := range map[string]string{
		" " + strings.ToUpper(head): "good", "Fingerprint of the log: " + head + " New dice sealed: " + other: "good",
		x.Events[10].Hash.String(): "unsure", other: "bad", head[:8]: "unsure", "": "unsure",
	} {
		b.enter("head", pasted)
		b.holds("document.getElementById('verdict').className === '" + want + "'")
	}
	b.enter("head", head)
	contains(b.T, b.text("#verdict"), "nothing of names")
}

func ownsUpToTampering(b tab) {
	x := played(b).Export()
	page, _ := HTML(x, english(b))
	b.load(regexp.MustCompile(`<i class=d6_[1-5]>`).ReplaceAll(page, []byte("<i class=d6_6>")))
	contains(b.T, b.text("main > #verdict.bad"), "do not follow from the seed")
	audittest.Edit(b, x, 6, func(e *event.Event) { e.Dice[0].Face = e.Dice[0].Face%6 + 1 })
	b.open(x)
	contains(b.T, b.text("main > #verdict.bad"), "the dice of #6")
	if b.shown("#head") != 0 {
		b.Error("a head is asked for")
	}
}

func keepsNamesAsText(b tab) {
	home, away := `</script><script>window.ran=1</script><!--`, "\"><img src=x onerror=window.ran=1>{away}`\u2028\u202e"+strings.Repeat("W", 80)
	log := audittest.New(b)
	log.Names[1] = away
	log.Play(1, home, away)
	b.open(log.ExportMatch(1))
	contains(b.T, b.text("#verdict"), sound)
	contains(b.T, b.text(".teams h3"), home+"\n"+away)
	contains(b.T, b.text("li"), "now on "+home)
	b.holds("!window.ran && document.images.length === 0 && document.scripts.length === 2 && " + fitsScreen)
}

// refusesForgeries holds the page's checker to the answers of [audit.Verify] about the
// chain, the seeds, the dice and what is withheld. The rest change the head.
func refusesForgeries(b tab) {
	b.do(chromedp.Navigate("about:blank"))
	b.holds("(() => {" + source("sha256.js", "verify.js") + "; window.verify = verify; return true})()")
	faultIn := func(x *audit.Export) int {
		file, _ := json.Marshal(x)
		return result(b, chromedp.Evaluate[int](fmt.Sprintf("verify(%s).n ?? -1", file)))
	}
	honest := map[audit.Hash]bool{}
	for _, x := range []*audit.Export{audittest.Sample(b).Export(), audittest.Readings(b).Export(), audittest.Watched(b).Export(), audittest.Watched(b).ExportMatch(1)} {
		if honest[x.Head()] = true; faultIn(x) != -1 {
			b.Errorf("an honest log fails at %d", faultIn(x))
		}
	}
	placed := regexp.MustCompile("hash does not match|typed text|seed gives|no seed|committed to|other dice|in force|dropped, added|withheld or dropped|does not list")
	for f, x := range audittest.Forged(b) {
		if got := faultIn(x); placed.MatchString(f.Reason) && got != f.Event || got == -1 && honest[x.Head()] {
			b.Errorf("%s: the fault is at %d, want %d", f.Name, got, f.Event)
		}
	}
}

func showsBothFormatsAFixAndAShootout(b tab) {
	log := audittest.Upgraded(b)
	b.open(log.ExportMatch(1))
	contains(b.T, b.text("#verdict"), sound)
	contains(b.T, b.text(".scoreboard h2"), "Example Orcs win the shoot-out")
	contains(b.T, b.text("li.void"), "Weather for Example Orcs", "As it was stored", "fixed by #4")
	contains(b.T, b.text("#e4"), "fixes #2")
	contains(b.T, b.text("#e3"), log.Rules.Tables["kickoff"].Row(log.Events()[2].Steps[0].Total).Name)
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
	contains(b.T, b.text("#verdict"), sound)
	b.holds("document.querySelectorAll('.story p').length > 0 && !/[{⟦]/.test(document.querySelector('main').textContent)")
}

func BenchmarkHTML(b *testing.B) {
	log := audittest.New(b)
	log.Play(1, "Example Orcs", "Example Elves")
	x, words := log.ExportMatch(1), english(b)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := HTML(x, words); err != nil {
			b.Fatal(err)
		}
	}
}
