package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/text"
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
func (a Account) play(side event.Side, coach, caused text.Message) []text.Message {
	m, lines := a.Match, []text.Message{coach}
	list := func(label string, items []string) {
		if len(items) > 0 {
			lines = append(lines, text.Format("%s: %s", label, shortList(items, "; ")))
		}
	}
	list("Touchdowns", scorers(m, side))
	lines = append(lines, caused)
	list("Suffered", a.casualties(m, side))
	lines = append(lines, text.Format("Fouls: %d", m.Team(side).Fouls))
	list("Sent off", sendingsOff(m, side))
	if m.Made(event.WinningsPhase, "") {
		lines = append(lines, text.Format("Winnings: %s", a.winnings(side)))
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
		return fmt.Sprintf("%s, on the same dice (%s before the amendment)", text.Number(*now).Thousands(), text.Number(*rolled).Thousands())
	}
	return text.Number(*now).Thousands()
}

// detailed is a name, if there is one, with its details in brackets.
func detailed(name, details string) string {
	if name == "" {
		return details
	}
	return name + " (" + details + ")"
}

func timeOf(m match.Moment) string {
	half := strings.ToLower(string(HalfName(m.Half)))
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

func (a Account) casualties(m *match.State, side event.Side) (items []string) {
	for _, injury := range m.Injuries {
		if injury.Side != side || !injury.Casualty {
			continue
		}
		wound := a.Words.In(m).Name(injury.Wound.Name)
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

func (a Account) conditions() text.Message {
	weather, gate := text.Format("Weather not rolled"), text.Message(nil)
	if spells := a.weathers(); len(spells) > 0 {
		weather = text.Format("Weather: %s", shortList(spells, ", then "))
	}
	if a.Match.GateSettled() {
		gate = text.Format("Gate %s", text.Number(a.Match.Gate()).Thousands())
	}
	return text.Join(" · ", weather, gate)
}

func (a Account) weathers() (names []string) {
	for _, e := range match.Standing(a.Events) {
		for _, change := range e.Changes {
			if weather, ok := change.(event.Weather); ok {
				names = append(names, a.Words.In(a.Match).Name(weather.Name))
			}
		}
	}
	return slices.Compact(names)
}

// kickoffs gives a line to each half.
func (a Account) kickoffs() (lines []text.Message) {
	for half := 1; half <= a.Match.Half; half++ {
		var results []string
		for _, k := range a.Match.Kickoffs {
			if k.Half == half {
				results = append(results, a.Words.In(a.Match).Name(k.Result))
			}
		}
		if len(results) > 0 {
			lines = append(lines, text.Format("%s: %s", HalfName(half), shortList(results, " · ")))
		}
	}
	return lines
}

// undone lists the rolls that were taken back, so that fishing for dice shows.
func (a Account) undone() (lines []text.Message) {
	const fewDice = 6
	taken := map[int]bool{}
	for _, e := range a.Events {
		taken[e.Supersedes] = taken[e.Supersedes] || e.Why == event.Undo
	}
	for _, e := range a.Events {
		if !taken[e.N] || len(e.Dice) == 0 {
			continue
		}
		dice := text.Format("%d dice", len(e.Dice))
		if len(e.Dice) <= fewDice {
			dice = text.Format("%s", Faces(e.Dice))
		}
		lines = append(lines, text.Format("#%d `/%s` by %s: %s", e.N, e.Command, mention(a.Coaches, e.Coach), dice))
	}
	switch extra := len(lines) - longestList; {
	case len(lines) == 0:
		return []text.Message{text.Format("None")}
	case extra > 0:
		return append(lines[:longestList], text.Format("and %d more", extra))
	}
	return lines
}
