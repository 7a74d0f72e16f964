package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Casualty rolls on the casualty table, for an injury rolled elsewhere.
func (p *Play) Casualty(hit event.Hit) error {
	t, err := p.requireTable(tables.CasualtyTable, "feature-separate-casualty-roll")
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
	if !saved {
		injury.Wound, injury.Modifier = p.wound(hit, t, row, modifier)
	}
	injury.Regenerates = hit.Regeneration && !early && p.awaitsApothecary(hit.Victim)
	p.Change(injury)
	switch {
	case !hit.Regeneration:
		return
	case injury.Regenerates:
		p.Say("An apothecary comes before Regeneration. Use `/apothecary` first, or `/regenerate` now.")
		return
	case !early:
		saved = p.regenerates()
	}
	p.regenerated(hit.Victim, 0, saved)
}

// awaitsApothecary reports whether a team may yet call one. In the oldest rules,
// whose order is unconfirmed, only a team that has said it has one is waited for.
func (p *Play) awaitsApothecary(side event.Side) bool {
	team, kind := p.Match.Team(side), p.Book.Variants.Apothecary
	return kind != "" && team.ApothecariesLeft() > 0 && (kind == tables.ApothecarySecondRoll || team.Knows(event.Apothecaries))
}

// wound rolls for how bad a casualty is, and gives the sum of that roll's modifiers.
func (p *Play) wound(hit event.Hit, t tables.Found, row tables.Row, modifier int) (wound event.Wound, sum int) {
	if row.Effect.Harm != event.BadlyHurt && p.mildFriendly() {
		if mild, ok := p.badlyHurt(); ok {
			return woundOf(mild), 0
		}
	}
	var mods []event.Modifier
	if row.Effect.Harm == event.Casualty {
		row.Then, mods = cmp.Or(row.Then, tables.CasualtyTable), p.casualtyMods(hit, modifier)
	}
	next, ok := p.linked(t, row)
	if !ok {
		return woundOf(row), 0
	}
	for _, mod := range mods {
		sum += mod.Value
	}
	wound = p.rollWound(next, row, mods...)
	if hit.Decay && p.Book.Variants.Decay == tables.DecayTwice {
		p.Say("Decay: a second roll, and both apply.")
		wound = both(wound, p.rollWound(next, row, mods...))
	}
	return wound, sum
}

func (p *Play) mildFriendly() bool {
	return p.Book.Variants.MildFriendly && p.Match.Stage == event.Friendly
}

// badlyHurt looks that row up in place of a casualty roll, if the table has one.
func (p *Play) badlyHurt() (tables.Row, bool) {
	if t := p.table(tables.CasualtyTable); t.Table != nil {
		for _, total := range totals(t.Dice) {
			if t.Row(total).Effect.Harm == event.BadlyHurt {
				row, step := p.LookUp(t, total)
				step.Label = "In a friendly, the casualty roll counts as"
				return row, true
			}
		}
	}
	return tables.Row{}, false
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
		modIf(hit.Decay && v.Decay == tables.DecayModifier, 1, "decay"),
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
	return event.Wound{Harm: worse, Name: event.Fact{English: a.Name.English + " and " + b.Name.English}}
}

func (p *Play) regenerates() bool {
	p.Doubt("regeneration")
	return p.Test("Regeneration", p.Book.Numbers.Regeneration, "No injury, and back in Reserves", "Fails").Passed()
}

// regenerated records a Regeneration roll for a [Play.Patient].
func (p *Play) regenerated(side event.Side, n int, saved bool) {
	injury := p.Match.Injured(side, n)
	if injury == nil { // outside a match
		return
	}
	if !saved && p.Book.Variants.RegenerationReroll {
		p.mayRetry(event.Retry{Kind: event.RetryRegeneration, Side: side, For: n})
	}
	p.Change(event.Treated{Side: side, For: n, Aid: event.Regeneration, Wound: injury.Wound, Saved: saved})
}

// CheckRegeneration refuses if a [Play.Patient] cannot roll for it.
func (p *Play) CheckRegeneration(side event.Side, n int) error {
	if err := p.checkHit(event.Hit{Regeneration: true}); err != nil || !p.inMatch {
		return err
	}
	injury, err := p.Patient(side, n)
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
	return nil
}

// Regenerate rolls Regeneration for a [Play.Patient].
func (p *Play) Regenerate(side event.Side, n int) error {
	if err := p.CheckRegeneration(side, n); err != nil {
		return err
	}
	if p.inMatch && p.Book.Variants.Regeneration == tables.RegenerationBefore {
		p.Hint("In these rules Regeneration comes before the casualty roll: next time add `regeneration:true`.")
	}
	p.regenerated(side, n, p.regenerates())
	return nil
}
