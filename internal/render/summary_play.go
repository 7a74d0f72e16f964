package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/text"
)

// longestList is the most that a summary lists of anything. Its report has the rest.
const longestList = 10

// shortList joins the first of some items, and counts the others.
func (w Words) shortList(items []string, sep string) string {
	if extra := len(items) - longestList; extra > 0 {
		items = append(items[:longestList:longestList], w.Sprintf("and %d more", extra))
	}
	return strings.Join(items, sep)
}

// play is what befell one team.
func (a Account) play(side event.Side, coach, caused text.Message) []text.Message {
	m, w, lines := a.Match, a.Words.In(a.Match), []text.Message{coach}
	list := func(format text.Phrase, items []string) {
		if len(items) > 0 {
			lines = append(lines, w.Format(format, w.shortList(items, "; ")))
		}
	}
	var mvps, earners, hurt, advancing []string
	for _, line := range a.Sheet(side) {
		if line.Deeds[event.MVP] > 0 && line.Name != "" {
			mvps = append(mvps, Times(line.Name, line.Deeds[event.MVP]))
		}
		if line.SPP > 0 {
			earners = append(earners, detailed(line.Name, strconv.Itoa(line.SPP)))
		}
		if wounds := w.Wounds(line); wounds != nil {
			hurt = append(hurt, detailed(line.Name, strings.Join(wounds, ", ")))
		}
	}
	for _, p := range *a.Advancing.Of(side) {
		advancing = append(advancing, strings.TrimSpace(fmt.Sprintf("#%d %s", p.Number, p.Name)))
	}
	list("Touchdowns: %s", w.scorers(m, side))
	if lines = append(lines, caused); a.Result.Recorded {
		list("Suffered: %s", hurt)
	} else {
		list("Suffered: %s", w.casualties(m, side))
		lines = append(lines, w.Format("Fouls: %d", m.Team(side).Fouls))
	}
	list("Sent off: %s", w.sendingsOff(m, side))
	list("MVP: %s", mvps)
	list("SPP: %s", earners)
	list("**Can advance:** %s", advancing)
	if cmp.Or(a.Standing, m).Made(event.WinningsPhase, "") || m.Made(event.WinningsPhase, "") {
		lines = append(lines, a.winnings(side))
	}
	return lines
}

func (a Account) winnings(side event.Side) text.Message {
	w, rolled, now := a.Words, a.Match.Team(side).Winnings, a.Winnings(side)
	switch {
	case now == nil && rolled == nil:
		return w.Format("Winnings: waiting for details")
	case now == nil:
		return w.Format("Winnings: none on record for the result as amended")
	case a.Reworked != nil && rolled != nil && *now != *rolled:
		return w.Format("Winnings: %s, on the same dice (%s before the amendment)", w.Number(*now*1000), w.Number(*rolled*1000))
	}
	return w.Format("Winnings: %s", w.Number(*now*1000))
}

// detailed is a name, if there is one, with its details in brackets.
func detailed(name, details string) string {
	if name == "" {
		return details
	}
	return name + " (" + details + ")"
}

func (w Words) timeOf(m match.Moment) string {
	half := []text.Phrase{"first half", "second half", "overtime"}[min(max(m.Half, 1), match.Overtime)-1]
	if m.Turn == 0 {
		return w.Say(half)
	}
	return w.Sprintf("%s, turn %d", half, m.Turn)
}

func (w Words) scorers(m *match.State, side event.Side) (items []string) {
	for _, t := range m.Touchdowns {
		if t.Side == side {
			items = append(items, detailed(t.Scorer, w.timeOf(t.Moment)))
		}
	}
	return items
}

func (w Words) casualties(m *match.State, side event.Side) (items []string) {
	for _, injury := range m.Injuries {
		if injury.Side != side || !injury.Casualty {
			continue
		}
		wound := w.Name(injury.Wound.Name)
		if injury.Saved {
			wound = w.Sprintf("%s, recovered", wound)
		}
		items = append(items, detailed(injury.Player, wound))
	}
	return items
}

func (w Words) sendingsOff(m *match.State, side event.Side) (items []string) {
	for _, d := range m.Dismissals {
		if d.Side == side && !d.Saved {
			items = append(items, detailed(cmp.Or(d.Player, w.Say("a player")), w.timeOf(d.Moment)))
		}
	}
	if m.Team(side).Ejected {
		items = append(items, w.Say("the coach"))
	}
	return items
}

func (a Account) conditions() text.Message {
	w := a.Words
	weather, gate := w.Format("Weather not rolled"), text.Message(nil)
	if spells := a.weathers(); len(spells) > 0 {
		weather = w.Format("Weather: %s", w.shortList(spells, " → "))
	}
	if a.Match.GateSettled() {
		gate = w.Format("Gate %s", w.Number(a.Match.Gate()*1000))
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
			lines = append(lines, text.Format("%s: %s", a.Words.Say(HalfName(half)), a.Words.shortList(results, " · ")))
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
		dice := a.Words.Format("%d dice", len(e.Dice))
		if len(e.Dice) <= fewDice {
			dice = text.Format("%s", Faces(e.Dice))
		}
		lines = append(lines, a.Words.Format("#%d `/%s` by %s: %s", e.N, e.Command, a.Words.mention(a.Coaches, e.Coach), dice))
	}
	if extra := len(lines) - longestList; extra > 0 {
		return append(lines[:longestList], a.Words.Format("and %d more", extra))
	}
	return lines
}
