package rules

import (
	"slices"
	"strconv"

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
func (p *Play) FindTable(name string) (tables.Found, error) {
	if found, ok := p.Book.Find(name); ok {
		return found, nil
	}
	refusal := Refuse("The `%s` rules have no table called “%s”. `/table list` shows them all.", p.Book.Name, name)
	var near []string
	for _, found := range p.Book.Search(name, 3) {
		near = append(near, p.Book.Ref(found))
		refusal = refusal.Offering(p.Book.Ref(found), "name", p.Book.Ref(found))
	}
	if len(near) > 0 {
		refusal.Adding(" Did you mean %s?", List(near, "or"))
	}
	return tables.Found{}, refusal
}

// RollOn rolls once on a table, without following a link or an effect.
func (p *Play) RollOn(t tables.Found, mods ...event.Modifier) (tables.Row, *event.Step) {
	step := p.Roll(event.Literal(t.Title), t.Dice, mods...)
	return p.read(t, step), step
}

// RollAs is like [Play.RollOn], for a step with an id of its own.
func (p *Play) RollAs(id event.ID, t tables.Found, mods ...event.Modifier) (tables.Row, *event.Step) {
	step := p.Roll(id, t.Dice, mods...)
	return p.read(t, step), step
}

// LookUp reads a table's row for a number.
func (p *Play) LookUp(t tables.Found, value int) (tables.Row, *event.Step) {
	step := p.Add(event.Step{Label: event.Literal(t.Title), Total: value})
	return p.read(t, step), step
}

// read gives a step the row for its total, and rolls any dice in the row's text.
func (p *Play) read(t tables.Found, step *event.Step) tables.Row {
	row := t.Row(step.Total)
	step.Table, step.Outcome, step.Rules = t.Name, row.ID, p.use(t.Ruleset)
	text := row.Expand(func(notation string) string {
		inline := p.Roll("row-dice", notation)
		inline.Kind = event.Notation
		return strconv.Itoa(inline.Total)
	})
	if step.ID == "" {
		step.Result, step.Text = event.Literal(row.Name), event.Literal(text)
	}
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
		row, _ = p.RollOn(t)
		rows = append(rows, row)
	}
}

// RollTable rolls on any table and on those that it leads to. Rows' effects are
// resolved, except on the kick-off table, whose effects belong to a kick-off.
func (p *Play) RollTable(t tables.Found, modifier int) error {
	if t.Dice == "" {
		return Refuse("`%s` is looked up, not rolled: try `/table lookup name:%s value:20`.", t.Name, p.Book.Ref(t))
	}
	bare := t.Name == tables.KickoffTable || t.Name == tables.WeatherTable
	if !bare && p.changesMatch(t) {
		if err := p.OnceADrive(event.Tried{Roll: "table/" + t.Name}, "roll on `%s` again in one drive, which can change the match.", t.Name); err != nil {
			return err
		}
	}
	row, _ := p.RollOn(t, Mod(modifier, "modifier"))
	if bare {
		p.Follow(t, row)
		if p.inMatch {
			p.Hint("That is only the table, and the match is unchanged. `/%s` does the rest.", t.Name)
		}
		return nil
	}
	kick := kick{kicker: p.Match.Kicker}
	if kick.kicker == "" {
		kick.kicker = event.Home
	}
	p.resolve(t, row, &kick)
	return nil
}

// changesMatch reports whether resolving any row of a table, or of one that it
// leads to, can change the match.
func (p *Play) changesMatch(t tables.Found) bool {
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
