package render

import (
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Action shows a /play line as far as it has come, and whose choice it waits for. Each
// roll has a line, which it shares with the words that follow from it. tag ends the message.
func (w Words) Action(e *event.Event, tag text.Message) (m chat.Message) {
	var hints []text.Message
	heading := false // the last line only says who acts
	for _, line := range w.Lines(e) {
		switch last := len(m.Lines) - 1; {
		case line.Kind == event.Hint:
			hints = append(hints, line.Text)
			continue
		case last >= 0 && (heading || goesOn(line.Step)):
			m.Lines[last] = text.Join(" · ", m.Lines[last], line.Message())
		default:
			m.Lines = append(m.Lines, line.Message())
		}
		heading = line.ID == "activation"
	}
	for _, change := range e.Changes {
		if counter, moved := change.(event.FoulCounter); moved {
			m.Lines = append(m.Lines, w.Track(counter)...)
		}
	}
	if question := e.Action.Waits; question != nil {
		m.Lines = append(m.Lines, w.Of(e).waitingFor(*question))
	}
	if e.Unsealed && len(e.Dice) > 0 {
		hints = append(hints, w.Format("This was rolled before the dice were sealed."))
	}
	if last := len(m.Lines) - 1; last >= 0 {
		m.Lines[last] = text.Join(" · ", m.Lines[last], tag)
	} else {
		hints = append(hints, tag)
	}
	m.Footer = text.Join("\n", hints...)
	return m
}

// goesOn reports whether a step reads as the end of the one before.
func goesOn(step event.Step) bool {
	if len(step.Dice) > 0 {
		return step.ID == "distance" || step.ID == "row-dice"
	}
	return !slices.Contains([]event.ID{"activation", "turnover", "turnover-unless-caught", "deed"}, step.ID)
}

func (w Words) waitingFor(q event.Question) text.Message {
	asked := w.Fact(event.Fact{ID: q.ID, With: q.With})
	if !w.inMatch {
		return w.Format("**Your choice:** %s", asked)
	}
	return w.Format("**%s to choose:** %s", w.Team(q.Side), asked)
}

// Reading is what a line will roll, in a few words: "#7 Grak blitzes, Dodge 3+, 2 block dice".
func (w Words) Reading(e *event.Event) string {
	var parts []text.Message
	w = w.Of(e)
	for _, line := range w.Lines(e) {
		switch {
		case line.With["uphill"] == true:
			parts = append(parts, w.Format("%d block dice uphill", len(line.Dice)))
		case line.Kind == event.BlockDice:
			parts = append(parts, w.Plural(len(line.Dice), "%d block die", "%d block dice", len(line.Dice)))
		case line.ID == "armour":
			parts = append(parts, w.Format("armour breaks on %d+", line.Need))
		case line.Need != 0:
			parts = append(parts, text.Format("%s %s+", line.Label, strconv.Itoa(line.Need)))
		default:
			parts = append(parts, line.Message())
		}
	}
	return text.Join(", ", parts...).String()
}

// skill is the name that the rules in force give the skill of a fact.
func (w Words) skill(f event.Fact) string {
	id, _ := f.With["id"].(string)
	name := tables.Unslug(id)
	if r := w.ruleset(""); r != nil {
		name, _ = r.Lists().SkillName(roster.Skill{ID: roster.SkillID(id)})
	}
	return w.Term(name)
}
