package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// table returns a table of the rules in force. Its Table is nil if they lack it.
func (p *Play) table(name string) tables.Found {
	return tables.Found{Table: p.Book.Tables[name], Name: name, Ruleset: p.Book.Ruleset}
}

// linked returns the table that a row leads to, if it leads anywhere.
func (p *Play) linked(from tables.Found, row tables.Row) (tables.Found, bool) {
	if row.Then == "" {
		return tables.Found{}, false
	}
	return tables.Book{Ruleset: from.Ruleset, Library: p.Book.Library}.Find(row.Then)
}

// FindTable returns the table that a coach named, or refuses with near matches.
func FindTable(book tables.Book, name string) (tables.Found, error) {
	if found, ok := book.Find(name); ok {
		return found, nil
	}
	refusal := Refuse("no-such-table", "rules", book.Name, "typed", name)
	var near []string
	for _, found := range book.Search(name, 3) {
		ref := book.Ref(found)
		near = append(near, ref)
		refusal = refusal.Offering(event.NewFact("table-offer", "table", ref), "name", ref)
	}
	refusal.With.Set("near", near)
	return tables.Found{}, refusal
}

// RollAs rolls once on a table, as a step with that id, without following a link or an effect.
func (p *Play) RollAs(id event.ID, t tables.Found, mods ...event.Modifier) (tables.Row, *event.Step) {
	step := p.Roll(id, t.Dice, mods...)
	return p.read(t, step), step
}

// read gives a step the row for its total, and rolls any dice in the row's text.
func (p *Play) read(t tables.Found, step *event.Step) tables.Row {
	row := t.Row(step.Total)
	step.Table, step.Outcome, step.Rules = t.Name, row.ID, p.use(t.Ruleset)
	row.Expand(func(notation string) string {
		p.Roll("row-dice", notation).Kind = event.Notation
		return ""
	})
	return row
}

// Follow rolls on each table that a row leads to, and returns the row and those hit.
func (p *Play) Follow(t tables.Found, row tables.Row) []tables.Row {
	rows := []tables.Row{row}
	for {
		next, ok := p.linked(t, row)
		if !ok || next.Dice == "" {
			return rows
		}
		t = next
		row, _ = p.RollAs("table", t)
		rows = append(rows, row)
	}
}

// RollTable rolls on any table and on those that it leads to. Rows' effects are
// resolved, except on the kick-off table, whose effects belong to a kick-off.
type RollTable struct {
	Name     string // as typed
	Modifier int
}

// Resolve implements [Input].
func (r RollTable) Resolve(p *Play) error {
	t, err := FindTable(p.Book, r.Name)
	if err != nil {
		return err
	}
	p.Spectate()
	p.Understood("name", p.Book.Ref(t))
	if t.Dice == "" {
		return Refuse("table-not-rolled", "table", t.Name, "ref", p.Book.Ref(t))
	}
	bare := t.Name == tables.KickoffTable || t.Name == tables.WeatherTable
	if !bare && changesMatch(p, t) {
		if err := p.OnceADrive(event.Tried{Roll: "table/" + t.Name}, "roll-table-again", "table", t.Name); err != nil {
			return err
		}
	}
	row, _ := p.RollAs("table", t, Mod(r.Modifier, "modifier"))
	if bare {
		p.Follow(t, row)
		if p.inMatch {
			p.Hint("only-the-table", "table", t.Name)
		}
		return nil
	}
	k := kick{kicker: cmp.Or(p.Match.Kicker, event.Home)}
	k.resolve(p, t, row)
	return nil
}

// changesMatch reports whether resolving any row of a table, or of one that it
// leads to, can change the match.
func changesMatch(p *Play, t tables.Found) bool {
	changing := []tables.EffectKind{tables.EffectChangeWeather, tables.EffectContest, tables.EffectClock, tables.EffectBribes, tables.EffectCowReferee}
	queue := []tables.Found{t}
	for i := 0; p.inMatch && i < len(queue); i++ {
		for _, row := range queue[i].Rows {
			if slices.Contains(changing, row.Effect.Kind) {
				return true
			}
			if next, ok := p.linked(queue[i], row); ok && !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return false
}
