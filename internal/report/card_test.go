package report

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"dugout/internal/audit/audittest"
	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/tables"
)

// keep saves a file to be looked at, when go test is given -artifacts.
func keep(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), name), data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func decoded(t *testing.T, p Picture, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	keep(t, "picture.png", p.PNG)
	img, err := png.Decode(bytes.NewReader(p.PNG))
	if err != nil {
		t.Fatal(err)
	}
	if n := len(utf16.Encode([]rune(p.Alt))); n > maxAlt {
		t.Errorf("the alt text is %d long", n)
	}
	return img
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

// inked reports whether any pixel of an area is exactly a colour.
func inked(img image.Image, area image.Rectangle, colour ink) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := img.At(x, y).RGBA(); ink(r>>8<<16|g>>8<<8|b>>8) == colour {
				return true
			}
		}
	}
	return false
}

func accountOf(tb testing.TB, s *match.State, events []event.Event, names map[event.Coach]string) render.Account {
	a := render.Account{Match: s, Events: events, Result: league.Of(s), Coaches: league.Coaches{}}
	rules := audittest.New(tb).Rules
	a.Words = render.Words{Wording: english(tb), Find: func(event.Digest) *tables.Ruleset { return rules }}
	for coach, name := range names {
		a.Coaches[coach] = chat.User{ID: "1", Name: name}
	}
	return a
}

func TestCard(t *testing.T) {
	log := audittest.New(t)
	log.Play(12, "Example Orcs", "Example Elves")
	p, err := Card(accountOf(t, match.Fold(log.Events()), log.Events(), log.Names))
	img := decoded(t, p, err)
	contains(t, p.Alt,
		"Match 12. Full time: Example Orcs 2, Example Elves 1.",
		"Example Orcs (Example Ann): casualties suffered 1, sent off 1.", "Block dice, 25 rolled",
		"Example Elves (Example Bo): casualties suffered 2, sent off 0.", "Block dice, 20 rolled", "Scored: Grak ×2.", "Scored: Lúthiel.")
	const first, second, lane = int(headingHeight + 2*(teamHeight+honourHeight) + 12), int(halfPitch), int(halfHeight / 2)
	for top, want := range map[int]bool{first: false, first + lane: false, first + second: true, first + second + lane: false} {
		if inked(img, image.Rect(0, top, width, top+lane), blood) != want {
			t.Errorf("a red card in the lane at %d: want %v, as only home had one, in the second half", top, want)
		}
	}
}

func TestCardKeepsNamesInsideIt(t *testing.T) {
	for name, teams := range map[string][2]string{
		"long":      {strings.Repeat("W", 200), strings.Repeat("兽", 200)},
		"scripts":   {"Příšerní Đội Ωμέγα Орки", "მგლები Գայլեր 兽人 オーク 엘프"},
		"not drawn": {"فريق الأورك", strings.Repeat("🏈", 200)},
	} {
		t.Run(name, func(t *testing.T) {
			s := match.New()
			s.Teams.Home, s.Teams.Away = match.Team{Name: teams[0], Coach: 1, Score: 10}, match.Team{Name: teams[1], Coach: 2}
			p, err := Card(accountOf(t, s, nil, map[event.Coach]string{1: teams[1], 2: teams[0]}))
			img := decoded(t, p, err)
			contains(t, p.Alt, string([]rune(teams[0])[:5]), "Block dice: none rolled.")
			for _, colour := range []ink{chalk, mist, blue, amber} {
				if inked(img, image.Rect(width-margin+4, 0, width, img.Bounds().Dy()), colour) {
					t.Errorf("%06x runs into the margin", colour)
				}
			}
		})
	}
}

func TestCardOfAnEmptyMatch(t *testing.T) {
	p, err := Card(accountOf(t, match.New(), nil, nil))
	decoded(t, p, err)
	contains(t, p.Alt, "In play: Home 0, Away 0.", "Away (No coach)", "D6: none rolled.")
}

func TestCardOfABloodbathInOvertime(t *testing.T) {
	s := match.New()
	s.Half, s.Stage, s.Ended = match.Overtime, event.SemiFinal, &event.Ended{How: event.Conceded, Conceder: event.Away}
	for i := range 40 {
		at := match.Moment{Event: i, Half: 1 + i/26 + i/39, Turn: i % 8}
		s.Injuries = append(s.Injuries, match.Injury{Moment: at, Side: event.Sides()[i%2], Casualty: i > 1})
	}
	s.Dismissals = []match.Dismissal{{Moment: match.Moment{Half: 2}, Side: event.Home, Saved: true}}
	p, err := Card(accountOf(t, s, nil, nil))
	const third = int(headingHeight + 2*teamHeight + 12 + 2*halfPitch)
	if !inked(decoded(t, p, err), image.Rect(0, third, width, third+int(halfHeight)), turf) {
		t.Error("overtime has no strip")
	}
	contains(t, p.Alt, "Away conceded.", "casualties suffered 19, sent off 0.")
}

func TestSecretDiceStayOffTheCard(t *testing.T) {
	s := match.New()
	s.Teams.Home.Coach = 1
	roll := event.Record{Steps: []event.Step{{Kind: event.Notation, Dice: []dice.Die{{Sides: 6, Face: 4}}}}}
	events := []event.Event{
		{Body: event.Body{N: 1, Coach: 1, Record: roll}},
		{Body: event.Body{N: 2, Coach: 1, Record: roll, Secret: true}},
		{Body: event.Body{N: 3, Coach: 1, Record: roll, Secret: true}},
		{Body: event.Body{N: 4, Coach: 3, Record: roll}}, // not playing
	}
	want := func(fours int) {
		t.Helper()
		if got := tallies(s, events); got != (event.BySide[odds.Tally]{Home: odds.Tally{D6: [6]int{3: fours}}}) {
			t.Errorf("got %v, want %d fours for home", got, fours)
		}
	}
	want(1)
	events = append(events, event.Event{Body: event.Body{N: 5, Coach: 1, Shows: 2}})
	want(2)
	s.Ended = &event.Ended{How: event.FullTime}
	want(3)
}

func TestDrawable(t *testing.T) {
	var f fonts
	for name, want := range map[string]string{
		"Đội Münster":           "Đội Münster",
		"e\u0301lves\n & co":    "élves & co",
		"𝓞𝓻𝓬𝓼 🏈\u202e":          "Orcs",
		"Орки オーク 兽人 엘프 მგლები": "Орки オーク 兽人 엘프 მგლები",
		"Orcs אורקים":           "",
		"ऑर्क":                  "",
		"ออร์ค":                 "",
	} {
		if got := f.drawable(name); got != want || f.err != nil {
			t.Errorf("%q: got %q, %v; want %q", name, got, f.err, want)
		}
	}
}

func TestLatinNamesLeaveTheLargeFontAlone(t *testing.T) {
	var f fonts
	if f.drawable("Example Orcs"); f.opened[eastAsian] != nil {
		t.Error("the large font was opened")
	}
}

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "a🏈🏈": "a🏈…", "🏈🏈a": "🏈…"} {
		if got := clip(text, 4); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestLuckChart(t *testing.T) {
	p, err := LuckChart(render.Words{Wording: english(t)}, "Example Ann", odds.Tally{D6: [6]int{27, 15, 18, 12, 19, 9}, Block: [6]int{9, 4, 7, 8, 5, 3}})
	decoded(t, p, err)
	contains(t, p.Alt, "Example Ann", "D6, 100 rolled: 1 ×27 (usually 10 to 24)", "Block dice, 36 rolled", "Push Back ×15")
}

func BenchmarkCard(b *testing.B) {
	log := audittest.New(b)
	log.Play(1, "Example Orcs", "兽人")
	events := log.Events()
	a := accountOf(b, match.Fold(events), events, log.Names)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Card(a); err != nil {
			b.Fatal(err)
		}
	}
}

func TestCardNamesTheWinnerOfAShootout(t *testing.T) {
	events := audittest.Upgraded(t).Events()
	p, err := Card(accountOf(t, match.Fold(events), events, nil))
	decoded(t, p, err)
	contains(t, p.Alt, "After a shoot-out", "Example Orcs won the shoot-out.")
}
