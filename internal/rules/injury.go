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
	if hit.AV = 0; err == nil {
		injure(p, hit, Mod(hit.Modifier, "modifier"), blowOf(p, hit).onInjury())
	}
	return err
}

// injure returns the step of the injury roll itself.
func injure(p *Play, hit event.Hit, mods ...event.Modifier) *event.Step {
	t := p.table(tables.InjuryTable)
	if stunty := p.table(tables.StuntyInjuryTable); hit.Skills.Has("stunty") && stunty.Table != nil {
		t = stunty
	} else {
		mods = append(mods, modIf(hit.Skills.Has("stunty"), 1, "stunty"))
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
	case wound.Harm == event.Stunned, wound.Harm == event.KnockedOut && hit.Skills.Has("thick-skull") && thickSkull(p, t, step):
		stun(p, hit)
	case wound.Harm == event.KnockedOut:
		record(p, hit, wound)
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

func stun(p *Play, hit event.Hit) {
	switch {
	case hit.Skills.Has("ball-chain"):
		knockOut(p, hit, "ball-and-chain-stunned")
	case hit.Cause == event.ByCrowd:
		p.Say("stunned-in-crowd")
	}
}

// knockOut is for a rule that does so whatever the injury table says.
func knockOut(p *Play, hit event.Hit, why event.ID) {
	p.Say("knocked-out", "why", event.NewFact(why)).For(hit.Victim, hit.Player)
	record(p, hit, event.Wound{Harm: event.KnockedOut, Name: event.NewFact("unrolled-knock-out")})
}

func record(p *Play, hit event.Hit, wound event.Wound) {
	p.Change(event.Injury{Side: hit.Victim, Player: hit.Player, By: hit.By, Cause: hit.Cause, Wound: wound})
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
