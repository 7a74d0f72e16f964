package render

import (
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/text"
)

// inducement words an [event.InducementName], from the catalogue if the rules do not list it.
func (w Words) inducement(f event.Fact) worded {
	id, _ := f.With["id"].(string)
	if r := w.ruleset(f.Rules); r != nil && r.Lists().Inducements[id].Name != "" {
		return w.wordedRule(r.Lists().Inducements[id], "", r.Name)
	}
	return worded{Name: text.Escape(w.Name(event.NewFact("hire-" + event.ID(id))))}
}

// inducements is a line of those that a team has bought, if any.
func (w Words) inducements(t *match.Team) []text.Message {
	var items []event.Inducement
	var names text.List
	for _, induced := range t.Induced {
		if !slices.Contains(items, induced.Item) {
			items, names = append(items, induced.Item), append(names, fmt.Sprintf("%s ×%d", w.Name(induced.Item.Fact()), t.Bought(induced.Item)))
		}
	}
	if names == nil {
		return nil
	}
	return []text.Message{w.Format("Inducements: %s", names.String())}
}

// dugout says where a roster's players are, and what has come over them.
func (w Words) dugout(m *match.State, side event.Side) []text.Message {
	if !m.Team(side).HasRoster() {
		return nil
	}
	onHand := len(m.PlayersIn(side, match.OnHand))
	lines := []text.Message{w.Plural(onHand, "%d player ready", "%d players ready", onHand)}
	for _, box := range []struct {
		match.Box
		line text.Phrase
	}{
		{match.InReserve, "Reserves: %s"},
		{match.Resting, "Sitting out: %s"},
		{match.KnockedOut, "Knocked out: %s"},
		{match.Hurt, "Hurt: %s"},
		{match.SentOff, "Sent off: %s"},
		{match.Missing, "Missing: %s"},
	} {
		var labels text.List
		for _, p := range m.PlayersIn(side, box.Box) {
			labels = append(labels, p.Label())
		}
		if labels != nil {
			lines = append(lines, w.Format(box.line, labels.String()))
		}
	}
	for _, p := range m.Team(side).Players {
		for i, effect := range p.Effects {
			if !effect.Out && (i == 0 || !effect.By.Equal(p.Effects[i-1].By)) {
				lines = append(lines, text.Format("%s: %s", p.Label(), w.Name(effect.By)))
			}
		}
	}
	return lines
}
