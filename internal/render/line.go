package render

import (
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/text"
)

// A Line is a step in words.
type Line struct {
	event.Step
	Label, Result, Text text.Message
	Reasons             []string // one for each modifier
}

// Lines puts each of an event's steps into words.
//
// The catalogue may give a step's id a label, a text and a result, or a result for
// each outcome. What it does not give, a table's step takes from its table and row.
func (w Words) Lines(e *event.Event) []Line {
	w = w.Of(e)
	lines := make([]Line, len(e.Steps))
	for i, step := range e.Steps {
		line := Line{Step: step}
		switch {
		case step.ID == "":
			w.addStored(&line)
		case step.Kind == event.Hint:
			line.Text = w.Fact(event.Fact{ID: step.ID, With: step.With})
		default:
			w.word(&line, e.Steps[i+1:])
		}
		for _, note := range step.Notes {
			line.Text = text.Join(" ", line.Text, w.Fact(note))
		}
		for _, mod := range step.Modifiers {
			line.Reasons = append(line.Reasons, w.Name(mod.Fact()))
		}
		lines[i] = line
	}
	return lines
}

func (w Words) word(line *Line, later []event.Step) {
	values, worded := w.stepValues(line.Step, later), false
	part := func(fallback any, keys ...string) text.Message {
		for _, key := range keys {
			if id := "step." + string(line.ID) + "." + key; w.Has(id) {
				worded = true
				return text.Parse(strings.TrimSpace(w.Markup(id, values)))
			}
		}
		markup, _ := fallback.(string)
		return text.Parse(markup)
	}
	line.Label = part(values["title"], "label")
	if again, ok := line.With["again"].(event.Fact); ok { // a line's re-roll comes straight after its roll
		if again.ID == event.SkillName {
			again = event.NewFact("by-skill-reroll", "skill", again)
		}
		line.Label = w.Fact(again)
	}
	line.Result = part(values["row"], string(line.Outcome), "result")
	line.Text = part(values["rowText"], "text")
	if !worded && line.Table == "" && len(line.Notes) == 0 {
		line.Text = text.Parse(w.Markup("step."+string(line.ID), nil))
	}
}

// stepValues adds to a step's particulars what its own fields say.
func (w Words) stepValues(s event.Step, later []event.Step) text.Values {
	values := w.values(s.With)
	values["total"], values["need"], values["outcome"] = text.Number(s.Total), text.Number(s.Need), string(s.Outcome)
	values["player"], values["who"] = w.markup(s.Player), w.markup(s.Player)
	if _, given := values["count"]; !given {
		values["count"] = values["total"]
	}
	if s.Side != "" {
		values["side"] = w.markup(s.Side)
	}
	if s.Side != "" && w.inMatch {
		values["who"] = unworded(func() string { return w.Markup("fact.who", values) })
	}
	w.addFaces(values, s)
	if s.Table == "" {
		return values
	}
	values["title"], values["row"], values["rowText"] = text.Escape(s.Table), text.Escape(string(s.Outcome)), ""
	if r := w.ruleset(s.Rules); r != nil && r.Tables[s.Table] != nil {
		t := r.Tables[s.Table]
		row := t.Row(s.Total)
		values["title"], values["row"] = text.Escape(w.Term(t.Title)), text.Escape(w.Term(row.Name))
		row.Text = w.Prose(row.Text)
		values["rowText"] = text.Escape(row.Expand(func(notation string) string { // its dice are the steps that follow
			if len(later) == 0 {
				return notation
			}
			total := later[0].Total
			later = later[1:]
			return strconv.Itoa(total)
		}))
	}
	return values
}
