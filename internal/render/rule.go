package render

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/lookup"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Topic shows a rule, a table or a row, with any ruling or doubt, and says whose
// it is. inForce names the rules in force.
func (w Words) Topic(hit lookup.Hit, inForce string) chat.Message {
	card := &chat.Card{Title: w.Term(hit.Name), Tone: chat.Primary}
	switch t := hit.Table; {
	case hit.Entry != nil:
		e := hit.Entry
		card.Lines = slices.Concat(
			[]text.Message{text.Format("%s", w.Prose(e.Text)), text.Format("%s", w.EntryFigures(*e))},
			w.listed(hit.Topic), w.Rulings(e.Ruling, e.Doubt))
		card.Lines = slices.DeleteFunc(card.Lines, func(line text.Message) bool { return line.String() == "" })
	case hit.Row != nil:
		card.Lines = []text.Message{text.Format("%s: %s → %s", w.TableTitle(t.Table), hit.Row.Roll.String(), w.Row(*hit.Row))}
		if t.Columns != nil {
			card.Lines = append(card.Lines, w.columns(t.Table))
		}
		card.Lines = append(append(card.Lines, w.Rulings(hit.Row.Ruling, hit.Row.Doubt)...), w.Rulings(t.Ruling, t.Doubt)...)
	default:
		card = w.Table(t).Card
		card.Lines = append(card.Lines, w.TableRulings(t.Table)...)
	}
	if !hit.InForce {
		return chat.Message{Card: card, Lines: []text.Message{w.elsewhere(hit, inForce)}}
	}
	return chat.Message{Card: card, Footer: w.Format("From the rules in force, %s.", inForce)}
}

// Rulings gives a line each to a ruling and a doubt, if there is one.
func (w Words) Rulings(ruling, doubt string) []text.Message {
	var lines []text.Message
	if ruling != "" {
		lines = append(lines, w.Format("**Ruling:** %s", w.Prose(ruling)))
	}
	if doubt != "" {
		lines = append(lines, w.Format("**Doubt:** %s", w.Prose(doubt)))
	}
	return lines
}

// TableRulings is like [Rulings], for a table and all its rows.
func (w Words) TableRulings(t *tables.Table) []text.Message {
	lines := w.Rulings(t.Ruling, t.Doubt)
	for _, row := range t.Rows {
		for _, line := range w.Rulings(row.Ruling, row.Doubt) {
			lines = append(lines, text.Format("%s (%s)", line, w.Term(row.Name)))
		}
	}
	return lines
}

// EntryFigures is an entry's price, limits and numbers, in words.
func (w Words) EntryFigures(e tables.Entry) string {
	var parts []string
	add := func(wanted bool, format text.Phrase, args ...any) {
		if wanted {
			parts = append(parts, w.Sprintf(format, args...))
		}
	}
	add(e.Cost > 0, "Costs %s gold", w.Number(e.Cost*1000))
	add(e.Cost == 0 && e.Kind == tables.KindWeapon, "Cost unknown")
	add(e.CheapFor != "", "%s with %s", w.Number(e.CheapCost*1000), e.CheapFor)
	add(e.Most > 0 && e.Kind != tables.KindCarriers, "At most %d", e.Most)
	add(e.CheapMost > 0, "%s with %s", w.Number(e.CheapMost), e.CheapFor)
	add(e.Penalty > 0, "Penalty roll %d+", e.Penalty)
	add(e.Modifier != 0, "Modifier %+d", e.Modifier)
	add(len(e.Teams) > 0, "For %s teams", w.And(e.Teams))
	add(e.Tier > 0 && e.Kind != tables.KindAllowance, "Tier %d only", e.Tier)
	add(e.Needs != "" && e.Kind != tables.KindCarriers, "Needs %s", e.Needs)
	add(e.BarredBy != "", "Not if a player has %s", e.BarredBy)
	return strings.Join(parts, " · ")
}

func (w Words) elsewhere(hit lookup.Hit, inForce string) text.Message {
	names := make([]string, len(hit.Rulesets))
	for i, r := range hit.Rulesets {
		names[i] = r.Name
	}
	return w.Format("**From %s.** The rules in force here are %s, and this is not one of them.", w.And(names), inForce)
}

// TopicLabel tells a topic from its namesakes: "Blitz! (Kick-off, wh40kfc)".
func (w Words) TopicLabel(hit lookup.Hit) string {
	var where []string
	switch {
	case hit.Position != nil:
		where = append(where, w.Term(hit.Race.Name))
	case hit.Race != nil:
		where = append(where, w.Sprintf("team list"))
	case hit.Entry != nil:
	case sharesTitle(hit.Table):
		where = append(where, "table "+hit.Table.Name)
	case hit.Row != nil:
		where = append(where, hit.Table.Title)
	default:
		where = append(where, "table")
	}
	if !hit.InForce {
		where = append(where, hit.Rulesets[0].Name)
	}
	if where == nil {
		return hit.Name
	}
	return hit.Name + " (" + strings.Join(where, ", ") + ")"
}

func sharesTitle(t tables.Found) bool {
	for name, other := range t.Ruleset.Tables {
		if name != t.Name && other.Title == t.Title {
			return true
		}
	}
	return false
}
