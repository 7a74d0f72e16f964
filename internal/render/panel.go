package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Score is a match's teams and score, as a headline.
func (w Words) Score(m *match.State) string {
	w = w.In(m)
	return fmt.Sprintf("%s %d-%d %s", w.Team(event.Home), m.Teams.Home.Score, m.Teams.Away.Score, w.Team(event.Away))
}

// Person mentions someone without pinging them.
func (w Words) Person(user chat.UserID, name string) text.Message {
	if user == "" && name == league.Vacant {
		return text.Format("%s", name)
	}
	if user == "" {
		return w.Format("a forgotten coach")
	}
	return text.Message{{Style: text.UserMention, ID: string(user), Text: name}}
}

// Panel is the whole state of a match. coaches is who sits in each seat.
func (w Words) Panel(m *match.State, r *tables.Ruleset, coaches event.BySide[text.Message]) *chat.Card {
	w = w.In(m)
	card := &chat.Card{Title: w.Score(m), Tone: chat.Good, Lines: []text.Message{text.Format("%s · %s", w.position(m), w.Prose(r.Title))}}
	if conditions := w.conditions(m, r); len(conditions) > 0 {
		card.Lines = append(card.Lines, conditions)
	}
	if usesChart(m, r) {
		card.Lines = append(card.Lines, w.Track(m.Counter)...)
	}
	for _, side := range event.Sides() {
		card.Fields = append(card.Fields, chat.Field{Name: w.Team(side), Lines: w.team(m, side, *coaches.Of(side)), Inline: true})
	}
	return card
}

// Scored tells a touchdown under the score, with who is left to set up. The rest is on the panel.
func (w Words) Scored(m *match.State, told []text.Message) *chat.Card {
	w = w.In(m)
	for _, side := range event.Sides() {
		if boxes := w.dugout(m, side); len(boxes) > 0 {
			told = append(told, text.Format("%s: %s", w.Team(side), text.Join(" · ", boxes...)))
		}
	}
	return &chat.Card{Title: w.Score(m), Tone: chat.Good, Lines: told}
}

// Standing follows the name of a new turn: the score, and the re-rolls of the team that is to play.
func (w Words) Standing(m *match.State) text.Message {
	line := text.Format(" · %d-%d", m.Teams.Home.Score, m.Teams.Away.Score)
	if left, known := m.Team(m.Active).RerollsLeft(); known {
		line = text.Join(" · ", line, w.Format("Re-rolls %d", left))
	}
	return line
}

// HalfName is a half in words.
func HalfName(half int) text.Phrase {
	switch half {
	case 1:
		return "First half"
	case 2:
		return "Second half"
	}
	return "Overtime"
}

// MatchTitle is a match's number, and its stage unless that is the league.
func (w Words) MatchTitle(number int, stage event.Stage) string {
	if stage == event.League || stage == "" {
		return w.Sprintf("Match %d", number)
	}
	return w.Sprintf("Match %d, %s", number, w.StageName(stage))
}

func (w Words) position(m *match.State) text.Message {
	parts := []text.Message{text.Format("%s", w.MatchTitle(m.Number, m.Stage)), w.Format(HalfName(m.Half))}
	switch {
	case m.Concession != "":
		parts = append(parts, w.Format("%s have conceded", w.Team(m.Concession)))
	case m.Active != "":
		parts = append(parts, w.Format("%s to play", w.Team(m.Active)))
	case m.TossWinner != "":
		parts = append(parts, w.Format("%s won the toss", w.Team(m.TossWinner)))
	case m.Kicker != "" && !m.Drive.Live:
		parts = append(parts, w.Format("%s to kick", w.Team(m.Kicker)))
	}
	return text.Join(" · ", parts...)
}

func (w Words) conditions(m *match.State, r *tables.Ruleset) text.Message {
	var parts []text.Message
	if m.Weather.Row != "" {
		parts = append(parts, text.Format("**%s**", w.Fact(m.Weather.Name)))
	}
	if m.GateSettled() {
		parts = append(parts, w.Format("Gate %s", w.Number(m.Gate()*1000)))
	}
	if coin := m.Coin; coin != nil && r.Variants.HeadsReferee != "" {
		referee := w.Format("IGMEOY tails, simple fouls")
		if coin.Heads {
			referee = w.Format("IGMEOY heads, strict referee")
		}
		parts = append(parts, referee)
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
		w.Format("Foul chart: %s on the left, %s on the right", w.Team(event.Home), w.Team(event.Away)),
		text.Styled(text.Block, strings.TrimSpace(track.String())),
	}
}

func (w Words) team(m *match.State, side event.Side, coach text.Message) []text.Message {
	t := m.Team(side)
	lines := []text.Message{coach}
	if t.Coach == 0 {
		lines[0] = w.Format("Seat open")
	}
	add := func(wanted bool, format text.Phrase, args ...any) {
		if wanted {
			lines = append(lines, w.Format(format, args...))
		}
	}
	left, known := t.RerollsLeft()
	bribes, _ := t.BribesLeft()
	out := len(m.KnockedOut(side))
	add(m.Tracked || t.Turn > 0, "Turn %d", t.Turn)
	add(known, "Re-rolls %d", left)
	add(!known && left > 0, "Extra re-rolls %d", left)
	add(bribes > 0, "Bribes %d", bribes)
	add(out > 0 && !t.HasRoster() || out > len(m.PlayersIn(side, match.KnockedOut)), "Knocked out %d", out)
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
		if !hare.Savage {
			lines = append(lines, w.Plural(hare.Idle, "Mad Hare, idle for %d turn", "Mad Hare, idle for %d turns", hare.Idle))
		}
	}
	for _, prayer := range t.Prayers {
		lines = append(lines, w.Fact(prayer.Name))
	}
	return slices.Concat(lines, w.inducements(t), w.dugout(m, side))
}
