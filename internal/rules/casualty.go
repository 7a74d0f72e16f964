package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Casualty rolls on the casualty table, for an injury rolled elsewhere.
func (p *Play) Casualty(hit event.Hit) error {
	t, err := p.requireTable(tables.CasualtyTable, "separate casualty roll")
	if err != nil {
		return err
	}
	if hit.Modifier != 0 && !p.Book.Variants.CasualtyModified {
		return Refuse("In the `%s` rules nothing modifies the casualty roll: leave out `modifier`.", p.Book.Name)
	}
	if err := p.checkHit(hit); err != nil {
		return err
	}
	if whom := p.player(hit.Victim, hit.Player); whom != "" {
		p.Say("A casualty for %s.", whom)
	}
	row := tables.Row{Name: "Casualty", Then: t.Name, Effect: tables.Effect{Harm: event.Casualty}}
	p.casualty(hit, t, row, hit.Modifier)
	return nil
}

// casualty finds out how bad an injury's row is, with Regeneration before or
// after as the edition has it.
func (p *Play) casualty(hit event.Hit, t tables.Found, row tables.Row, modifier int) {
	injury := event.Injury{Side: hit.Victim, Player: hit.Player, Cause: hit.Cause, Wound: woundOf(row), Prayed: p.prayedFor(hit)}
	early := hit.Regeneration && p.Book.Variants.Regeneration == tables.RegenerationBefore
	saved := early && p.regenerates()
	if row.Effect.Harm == event.Casualty && row.Then == "" {
		row.Then = tables.CasualtyTable
	}
	if next, ok := p.linked(t, row); ok && !saved {
		var mods []event.Modifier
		if row.Effect.Harm == event.Casualty {
			mods = p.casualtyMods(hit, modifier)
		}
		for _, mod := range mods {
			injury.Modifier += mod.Value
		}
		injury.Wound = p.rollWound(next, row, mods...)
		if hit.Decay && p.Book.Variants.Decay == tables.DecayTwice {
			p.Say("Decay: a second roll, and both apply.")
			injury.Wound = both(injury.Wound, p.rollWound(next, row, mods...))
		}
	}
	p.Change(injury)
	switch team := p.Match.Team(hit.Victim); {
	case !hit.Regeneration:
		return
	case !early && team.Knows(event.Apothecaries) && team.ApothecariesLeft() > 0:
		p.Say("An apothecary comes before Regeneration, so %s choose: `/apothecary` first, or `/regenerate` now.", hit.Victim)
		return
	case !early:
		saved = p.regenerates()
	}
	p.Change(event.Treated{Side: hit.Victim, Aid: event.Regeneration, Wound: injury.Wound, Saved: saved})
}

// prayedFor reports whether a prayer makes a casualty earn SPP.
func (p *Play) prayedFor(hit event.Hit) bool {
	team := p.Match.Team(hit.Victim.Other())
	return hit.Cause == event.ByFoul && team.HasPrayer("fouling-frenzy") || hit.Cause == event.ByCrowd && team.HasPrayer("fan-interaction")
}

func (p *Play) casualtyMods(hit event.Hit, modifier int) []event.Modifier {
	v := p.Book.Variants
	return []event.Modifier{
		Mod(modifier, "modifier"),
		modIf(v.Niggles == tables.NigglesCasualty, hit.Niggles, "niggles"),
		modIf(hit.Decay && v.Decay == tables.DecayModifier, 1, "Decay"),
	}
}

// rollWound rolls on the table that an injury's row led to, and on any after it.
func (p *Play) rollWound(t tables.Found, from tables.Row, mods ...event.Modifier) event.Wound {
	row, _ := p.RollOn(t, mods...)
	return woundOf(append([]tables.Row{from}, p.Follow(t, row)...)...)
}

// both is two wounds suffered at once.
func both(a, b event.Wound) event.Wound {
	order := []event.Harm{event.BadlyHurt, event.SeriouslyInjured, event.Dead}
	worse := a.Harm
	if slices.Index(order, b.Harm) > slices.Index(order, a.Harm) {
		worse = b.Harm
	}
	return event.Wound{Harm: worse, Name: a.Name + " and " + b.Name}
}

func (p *Play) regenerates() bool {
	p.Doubt("regeneration")
	return p.Test("Regeneration", p.Book.Numbers.Regeneration, "No injury, and back in Reserves", "Fails").Passed()
}

// Regenerate rolls Regeneration for a team's newest casualty.
func (p *Play) Regenerate(side event.Side) error {
	if err := p.checkHit(event.Hit{Regeneration: true}); err != nil {
		return err
	}
	if !p.inMatch {
		p.regenerates()
		return nil
	}
	injury, err := p.Patient(side)
	switch {
	case err != nil:
		return err
	case !injury.Casualty:
		return Refuse("Regeneration is for casualties, and that player is only knocked out.")
	case slices.Contains(injury.Tried, event.Regeneration):
		return Refuse("That player has already rolled for Regeneration.")
	case injury.Second != nil:
		return Refuse("Choose between the apothecary's two results first: `/apothecary keep:first`.")
	}
	if p.Book.Variants.Regeneration == tables.RegenerationBefore {
		p.Hint("In these rules Regeneration comes before the casualty roll: next time add `regeneration:true`.")
	}
	p.Change(event.Treated{Side: side, Aid: event.Regeneration, Wound: injury.Wound, Saved: p.regenerates()})
	return nil
}
