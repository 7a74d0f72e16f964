package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Casualty rolls on the casualty table, for an injury rolled elsewhere.
type Casualty Hit

// Resolve implements [Input].
func (c Casualty) Resolve(p *Play) error {
	t, err := p.requireTable(tables.CasualtyTable, "feature-separate-casualty-roll")
	if err != nil {
		return err
	}
	if c.Modifier != 0 && !p.Book.Variants.CasualtyModified {
		return Refuse("casualty-unmodified", "rules", p.Book.Name)
	}
	hit, err := Hit(c).settle(p)
	if err != nil {
		return err
	}
	if p.inMatch || hit.Player != 0 {
		p.Say("casualty-for").For(hit.Victim, hit.Player)
	}
	casualty(p, hit, event.Wound{Harm: event.Casualty, Name: event.NewFact(event.UnrolledWound)}, t, hit.Modifier)
	return nil
}

// casualty records a wound, once any next table has said how bad it is. Regeneration
// comes before that or after, as the edition has it.
func casualty(p *Play, hit event.Hit, wound event.Wound, next tables.Found, modifier int) {
	injury := injuryOf(hit, wound)
	injury.Prayed = earnsAnyway(p, hit)
	regeneration := hit.Skills.Has("regeneration") && p.Book.Variants.Regeneration != ""
	early := regeneration && p.Book.Variants.Regeneration == tables.RegenerationBefore
	saved := early && regenerates(p, hit.Victim, hit.Player)
	if !saved {
		injury.Wound, injury.Modifier = assess(p, hit, wound, next, modifier)
		injury.Wound = poison(p, hit, injury.Wound)
	}
	injury.Regenerates = regeneration && !early && awaitsApothecary(p, hit.Victim)
	p.Change(injury)
	switch {
	case early:
		recordRegeneration(p, hit.Victim, 0, saved)
	case injury.Regenerates && p.event.Action == nil: // a line asks
		p.Say("apothecary-first")
	case regeneration && !injury.Regenerates:
		recordRegeneration(p, hit.Victim, 0, regenerates(p, hit.Victim, hit.Player))
	}
}

// assess rolls for how bad a wound is, and gives the sum of that roll's modifiers.
func assess(p *Play, hit event.Hit, wound event.Wound, next tables.Found, modifier int) (worst event.Wound, sum int) {
	if wound.Harm != event.BadlyHurt && mildFriendly(p) {
		if mild, ok := badlyHurt(p); ok {
			return mild, 0
		}
	}
	if next.Table == nil {
		return wound, 0
	}
	v := p.Book.Variants
	var mods []event.Modifier
	if wound.Harm == event.Casualty {
		mods = []event.Modifier{
			Mod(modifier, "modifier"),
			modIf(v.Niggles == tables.NigglesCasualty, hit.Niggles, "niggles"),
			modIf(hit.Skills.Has("decay") && v.Decay == tables.DecayModifier, 1, "decay"),
		}
	}
	for _, mod := range mods {
		sum += mod.Value
	}
	worst = rollWound(p, hit, next, wound.Harm, mods...)
	if hit.Skills.Has("decay") && v.Decay == tables.DecayTwice {
		p.Say("decay-twice")
		worst = both(worst, rollWound(p, hit, next, wound.Harm, mods...))
	}
	return worst, sum
}

// rollWound rolls on a table and on any that it leads to. The wound is the last row
// hit, with the last harm that any row gave.
func rollWound(p *Play, hit event.Hit, t tables.Found, harm event.Harm, mods ...event.Modifier) event.Wound {
	for id := event.ID("casualty"); ; id, mods = "lasting-injury", nil {
		row, step := p.RollAs(id, t, mods...)
		step.For(hit.Victim, hit.Player)
		harm = cmp.Or(row.Effect.Harm, harm)
		next, ok := p.linked(t, row)
		if !ok || next.Dice == "" {
			return event.Wound{Harm: harm, Name: p.Row(t, row.ID)}
		}
		t = next
	}
}

// both is two wounds suffered at once.
func both(a, b event.Wound) event.Wound {
	order := []event.Harm{event.BadlyHurt, event.SeriouslyInjured, event.Dead}
	worse := a.Harm
	if slices.Index(order, b.Harm) > slices.Index(order, a.Harm) {
		worse = b.Harm
	}
	return event.Wound{Harm: worse, Name: event.NewFact(event.TwoWounds, "first", a.Name, "second", b.Name)}
}

func mildFriendly(p *Play) bool {
	return p.Book.Variants.MildFriendly && p.Match.Stage == event.Friendly
}

// badlyHurt looks that row up in place of a casualty roll, if the table has one.
func badlyHurt(p *Play) (event.Wound, bool) {
	if t := p.table(tables.CasualtyTable); t.Table != nil {
		for _, total := range totals(t.Dice) {
			if t.Row(total).Effect.Harm == event.BadlyHurt {
				row := p.read(t, p.Add(event.Step{ID: "friendly-casualty", Total: total}))
				return event.Wound{Harm: event.BadlyHurt, Name: p.Row(t, row.ID)}, true
			}
		}
	}
	return event.Wound{}, false
}

// poison is Weeping Dagger, by which Badly Hurt may cost the next game.
func poison(p *Play, hit event.Hit, wound event.Wound) event.Wound {
	if hit.Cause != event.ByBlock || !hit.Against.Has("weeping-dagger") || wound.Harm != event.BadlyHurt ||
		!p.Test("weeping-dagger", 4).For(hit.Victim, hit.Player).Passed() {
		return wound
	}
	return event.Wound{Harm: event.SeriouslyInjured, Name: event.NewFact(event.Poisoned)}
}

// earnsAnyway reports whether a prayer or a skill makes a casualty earn SPP, though it was no block.
func earnsAnyway(p *Play, hit event.Hit) bool {
	team := p.Match.Team(hit.Victim.Other())
	return !hit.Friendly && map[event.Cause]bool{
		event.ByFoul:   team.HasPrayer("fouling-frenzy"),
		event.ByCrowd:  team.HasPrayer("fan-interaction"),
		event.ByFall:   hit.Against.Has("arm-bar") && p.edition() == bb2025,
		event.ByWeapon: hit.Against.Has("violent-innovator"),
		event.ByOther:  hit.Against.Has("lethal-flight"),
	}[hit.Cause]
}
