package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Injury rolls on the injury table with no armour roll, and goes on to any casualty.
type Injury Hit

// Resolve implements [Input].
func (i Injury) Resolve(p *Play) error {
	hit, err := Hit(i).settle(p)
	if err == nil {
		injure(p, hit, Mod(hit.Modifier, "modifier"), mightyBlow(p, hit))
	}
	return err
}

// injure returns the step of the injury roll itself.
func injure(p *Play, hit event.Hit, mods ...event.Modifier) *event.Step {
	t := p.table(tables.InjuryTable)
	if stunty := p.table(tables.StuntyInjuryTable); hit.Stunty && stunty.Table != nil {
		t = stunty
	} else {
		mods = append(mods, modIf(hit.Stunty, 1, "stunty"))
	}
	mods = append(mods,
		modIf(p.Book.Variants.Niggles == tables.NigglesInjury, hit.Niggles, "niggles"),
		p.weatherMod(p.Conditions().Injury))
	row, step := p.RollAs("injury", t, mods...)
	if step.For(hit.Victim, hit.Player); hit.AV == 0 {
		step.Set("no_armour", true)
	}
	wound := event.Wound{Harm: row.Effect.Harm, Name: p.Row(t, row.ID)}
	switch {
	case wound.Harm == event.Stunned, wound.Harm == event.KnockedOut && hit.ThickSkull && thickSkull(p, t, step):
		if hit.Cause == event.ByCrowd {
			p.Say("stunned-in-crowd")
		}
	case wound.Harm == event.KnockedOut:
		p.Change(event.Injury{Side: hit.Victim, Player: hit.Player, Cause: hit.Cause, Wound: wound})
	case wound.Harm.IsCasualty():
		if wound.Harm == event.Casualty && row.Then == "" {
			row.Then = tables.CasualtyTable
		}
		next, _ := p.linked(t, row)
		casualty(p, hit, wound, next, 0)
	default: // a league's own row, with no automation
		p.Follow(t, row)
	}
	return step
}

// thickSkull reports whether the skill turns a knock-out into Stunned.
func thickSkull(p *Play, t tables.Found, injury *event.Step) bool {
	const eight, shakesItOff = 8, 4
	switch kind := p.Book.Variants.ThickSkull; {
	case kind == tables.ThickSkullRoll:
		injury.Set("thick_skull", true)
		return p.Test("thick-skull", shakesItOff).For(injury.Side, injury.Player).Passed()
	case kind == tables.ThickSkullEight && injury.Total == eight,
		kind == tables.ThickSkullLowest && t.Row(injury.Total-1).Effect.Harm != event.KnockedOut:
		injury.Set("thick_skull", true)
		p.Say("thick-skull").For(injury.Side, injury.Player)
		return true
	}
	return false
}
