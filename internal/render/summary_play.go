package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// longestList is the most that a summary lists of anything. Its report has the rest.
const longestList = 10

// shortList joins the first of some items, and counts the others.
func shortList(items []string, sep string) string {
	if extra := len(items) - longestList; extra > 0 {
		items = append(items[:longestList:longestList], fmt.Sprintf("and %d more", extra))
	}
	return strings.Join(items, sep)
}

// play is what befell one team.
func (a Account) play(side event.Side, coach, caused chat.Text) []chat.Text {
	m, lines := a.Match, []chat.Text{coach}
	list := func(label string, items []string) {
		if len(items) > 0 {
			lines = append(lines, chat.Textf("%s: %s", label, shortList(items, "; ")))
		}
	}
	list("Touchdowns", scorers(m, side))
	lines = append(lines, caused)
	list("Suffered", casualties(m, side))
	lines = append(lines, chat.Textf("Fouls: %d", m.Team(side).Fouls))
	list("Sent off", sendingsOff(m, side))
	if m.Made(event.WinningsRite, "") {
		lines = append(lines, chat.Textf("Winnings: %s", a.winnings(side)))
	}
	return lines
}

func (a Account) winnings(side event.Side) string {
	rolled := a.Match.Team(side).Winnings
	if rolled == nil {
		return "waiting for details"
	}
	now := rolled
	if a.Reworked != nil {
		now = *a.Reworked.Of(side)
	}
	switch {
	case now == nil:
		return "none on record for the result as amended"
	case *now != *rolled:
		return fmt.Sprintf("%s, on the same dice (%s before the amendment)", rules.Thousands(*now), rules.Thousands(*rolled))
	}
	return rules.Thousands(*now)
}

// detailed is a name, if there is one, with its details in brackets.
func detailed(name, details string) string {
	if name == "" {
		return details
	}
	return name + " (" + details + ")"
}

func timeOf(m match.Moment) string {
	half := strings.ToLower(HalfName(m.Half))
	if m.Turn == 0 {
		return half
	}
	return fmt.Sprintf("%s, turn %d", half, m.Turn)
}

func scorers(m *match.State, side event.Side) (items []string) {
	for _, t := range m.Touchdowns {
		if t.Side == side {
			items = append(items, detailed(t.Scorer, timeOf(t.Moment)))
		}
	}
	return items
}

func casualties(m *match.State, side event.Side) (items []string) {
	for _, injury := range m.Injuries {
		if injury.Side != side || !injury.Casualty {
			continue
		}
		wound := injury.Wound.Name
		if injury.Saved {
			wound += ", recovered"
		}
		items = append(items, detailed(injury.Player, wound))
	}
	return items
}

func sendingsOff(m *match.State, side event.Side) (items []string) {
	for _, d := range m.Dismissals {
		if d.Side == side && !d.Saved {
			items = append(items, detailed(cmp.Or(d.Player, "a player"), timeOf(d.Moment)))
		}
	}
	if m.Team(side).Ejected {
		items = append(items, "the coach")
	}
	return items
}

func (a Account) conditions() chat.Text {
	weather, gate := chat.Textf("Weather not rolled"), chat.Text(nil)
	if spells := a.weathers(); len(spells) > 0 {
		weather = chat.Textf("Weather: %s", shortList(spells, ", then "))
	}
	if a.Match.GateSettled() {
		gate = chat.Textf("Gate %s", rules.Thousands(a.Match.Gate()))
	}
	return chat.Join(" · ", weather, gate)
}

func (a Account) weathers() (names []string) {
	for _, e := range match.Standing(a.Events) {
		for _, change := range e.Changes {
			if weather, ok := change.(event.Weather); ok {
				names = append(names, weather.Name)
			}
		}
	}
	return slices.Compact(names)
}

// kickoffs gives a line to each half.
func (a Account) kickoffs() (lines []chat.Text) {
	for half := 1; half <= a.Match.Half; half++ {
		var results []string
		for _, k := range a.Match.Kickoffs {
			if k.Half == half {
				results = append(results, k.Result)
			}
		}
		if len(results) > 0 {
			lines = append(lines, chat.Textf("%s: %s", HalfName(half), shortList(results, " · ")))
		}
	}
	return lines
}

// undone lists the rolls that were taken back, so that fishing for dice shows.
func (a Account) undone() (lines []chat.Text) {
	const fewDice = 6
	taken := map[int]bool{}
	for _, e := range a.Events {
		taken[e.Supersedes] = taken[e.Supersedes] || e.Why == event.Undo
	}
	for _, e := range a.Events {
		if !taken[e.N] || len(e.Dice) == 0 {
			continue
		}
		dice := chat.Textf("%d dice", len(e.Dice))
		if len(e.Dice) <= fewDice {
			dice = chat.Textf("%s", Faces(e.Dice))
		}
		lines = append(lines, chat.Textf("#%d `/%s` by %s: %s", e.N, e.Command, mention(a.Coaches, e.Coach), dice))
	}
	switch extra := len(lines) - longestList; {
	case len(lines) == 0:
		return []chat.Text{chat.Textf("None")}
	case extra > 0:
		return append(lines[:longestList], chat.Textf("and %d more", extra))
	}
	return lines
}
