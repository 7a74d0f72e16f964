package render

import (
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Score is a match's teams and score, as a headline.
func Score(m *match.State) string {
	return fmt.Sprintf("%s %d-%d %s", m.TeamName(event.Home), m.Teams.Home.Score, m.Teams.Away.Score, m.TeamName(event.Away))
}

// Person mentions someone without pinging them.
func Person(user chat.UserID, name string) text.Message {
	if user == "" {
		return text.Format("a forgotten coach")
	}
	return text.Message{{Style: text.UserMention, ID: string(user), Text: name}}
}

// Panel is the whole state of a match. coaches is who sits in each seat.
func (w Words) Panel(m *match.State, r *tables.Ruleset, coaches event.BySide[text.Message]) *chat.Card {
	w = w.In(m)
	card := &chat.Card{Title: Score(m), Tone: chat.Good, Lines: []text.Message{position(m)}}
	if conditions := w.conditions(m, r); len(conditions) > 0 {
		card.Lines = append(card.Lines, conditions)
	}
	if usesChart(m, r) {
		card.Lines = append(card.Lines, w.Track(m.Counter)...)
	}
	for _, side := range event.Sides() {
		card.Fields = append(card.Fields, chat.Field{Name: m.TeamName(side), Lines: w.team(m, side, *coaches.Of(side)), Inline: true})
	}
	return card
}

// HalfName is a half in words.
func HalfName(half int) string {
	switch half {
	case 1:
		return "First half"
	case 2:
		return "Second half"
	}
	return "Overtime"
}

func position(m *match.State) text.Message {
	parts := []text.Message{text.Format("Match %d", m.Number), text.Format("%s", HalfName(m.Half))}
	if m.Stage != event.League {
		parts[0] = text.Format("Match %d, %s", m.Number, m.Stage)
	}
	switch {
	case m.Concession != "":
		parts = append(parts, text.Format("%s have conceded", m.TeamName(m.Concession)))
	case m.Active != "":
		parts = append(parts, text.Format("%s to play", m.TeamName(m.Active)))
	case m.TossWinner != "":
		parts = append(parts, text.Format("%s won the toss", m.TeamName(m.TossWinner)))
	case m.Kicker != "" && !m.Drive.Live:
		parts = append(parts, text.Format("%s to kick", m.TeamName(m.Kicker)))
	}
	return text.Join(" · ", parts...)
}

func (w Words) conditions(m *match.State, r *tables.Ruleset) text.Message {
	var parts []text.Message
	if m.Weather.Row != "" {
		parts = append(parts, text.Format("**%s**", w.Fact(m.Weather.Name)))
	}
	if m.GateSettled() {
		parts = append(parts, text.Format("Gate %s", text.Number(m.Gate()).Thousands()))
	}
	if coin := m.Coin; coin != nil && r.Variants.HeadsReferee != "" {
		referee := "tails, simple fouls"
		if coin.Heads {
			referee = "heads, strict referee"
		}
		parts = append(parts, text.Format("IGMEOY %s", referee))
	}
	return text.Join(" · ", parts...)
}

func usesChart(m *match.State, r *tables.Ruleset) bool {
	heads := m.Coin != nil && m.Coin.Heads
	return m.Counter.Side != "" || r.Variants.Referee == tables.RefereeChart || heads && r.Variants.HeadsReferee == tables.RefereeChart
}

// Track draws the foul chart with its counter, the home team's end on the left.
func (w Words) Track(at event.FoulCounter) []text.Message {
	counter := rules.Towards(at, event.Away)
	var track strings.Builder
	for position := -rules.ChartEnd; position <= rules.ChartEnd; position++ {
		switch position {
		case counter:
			track.WriteByte('[')
		case counter + 1:
		default:
			track.WriteByte(' ')
		}
		track.WriteString(strconv.Itoa(max(position, -position)))
		if position == counter {
			track.WriteByte(']')
		}
	}
	return []text.Message{
		text.Format("Foul chart: %s on the left, %s on the right", w.Team(event.Home), w.Team(event.Away)),
		text.Styled(text.Block, strings.TrimSpace(track.String())),
	}
}

func (w Words) team(m *match.State, side event.Side, coach text.Message) []text.Message {
	t := m.Team(side)
	lines := []text.Message{coach}
	if t.Coach == 0 {
		lines[0] = text.Format("Seat open")
	}
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			lines = append(lines, text.Format(format, args...))
		}
	}
	left, known := t.RerollsLeft()
	bribes, _ := t.BribesLeft()
	out := len(m.KnockedOut(side))
	add(m.Tracked || t.Turn > 0, "Turn %d", t.Turn)
	add(known, "Re-rolls %d", left)
	add(!known && left > 0, "Extra re-rolls %d", left)
	add(bribes > 0, "Bribes %d", bribes)
	add(out > 0, "Knocked out %d", out)
	add(m.Casualties(side) > 0, "Casualties caused %d", m.Casualties(side))
	add(m.Eye == side, "Watched by the referee")
	add(t.Cowed, "Safe from the referee")
	add(t.Ejected, "Coach ejected")
	add(m.Host.Side == side, "At home")
	add(m.HomeBonus(side) > 0, "Fan factor %+d", m.HomeBonus(side))
	add(t.Bunny.Eggs > 0 && !m.BunniesLeft(), "Eggs %d", t.Bunny.Eggs)
	add(t.Bunny.Angered != "" && m.Half == 1, "Bunny's armour broken")
	if hare := t.Hare; hare != nil {
		add(hare.Savage, "Mad Hare, with Animal Savagery")
		add(!hare.Savage, "Mad Hare, idle for %s", text.Count(hare.Idle, "turn"))
	}
	for _, prayer := range t.Prayers {
		add(true, "%s", w.Name(prayer.Name))
	}
	return lines
}
