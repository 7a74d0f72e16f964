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

func injure(p *Play, hit event.Hit, mods ...event.Modifier) {
	suffer(p, hit, rollInjury(p, hit, mods...))
}

// An injuryRoll is one that has yet to be applied. It is zero if none was made.
type injuryRoll struct {
	step  *event.Step
	table tables.Found
	row   tables.Row
}

func (i injuryRoll) harm() event.Harm { return i.row.Effect.Harm }

func rollInjury(p *Play, hit event.Hit, mods ...event.Modifier) injuryRoll {
	p.leagueInjured(hit)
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
	return injuryRoll{step, t, row}
}

// suffer applies an injury roll, and returns its harm once skills have had their say.
func suffer(p *Play, hit event.Hit, roll injuryRoll) event.Harm {
	if roll.step == nil {
		return ""
	}
	t, row := roll.table, roll.row
	wound := event.Wound{Harm: roll.harm(), Name: p.Row(t, row.ID)}
	switch {
	case wound.Harm == event.Stunned, wound.Harm == event.KnockedOut && hit.Skills.Has("thick-skull") && thickSkull(p, t, roll.step):
		return stun(p, hit)
	case wound.Harm == event.KnockedOut:
		p.Change(injuryOf(hit, wound))
	case wound.Harm.IsCasualty():
		if wound.Harm == event.Casualty && row.Then == "" {
			row.Then = tables.CasualtyTable
		}
		next, _ := p.linked(t, row)
		casualty(p, hit, wound, next, 0)
	default: // a league's own row, with no automation
		p.Follow(t, row)
	}
	return wound.Harm
}

func stun(p *Play, hit event.Hit) event.Harm {
	if hit.Skills.Has("ball-chain") {
		knockOut(p, hit, "ball-and-chain-stunned")
		return event.KnockedOut
	}
	if hit.Cause == event.ByCrowd {
		p.Say("stunned-in-crowd")
	}
	return event.Stunned
}

// knockOut is for a rule that does so whatever the injury table says.
func knockOut(p *Play, hit event.Hit, why event.ID) {
	p.Say("knocked-out", "why", event.NewFact(why)).For(hit.Victim, hit.Player)
	p.Change(injuryOf(hit, event.Wound{Harm: event.KnockedOut, Name: event.NewFact(event.UnrolledKO)}))
}

func injuryOf(hit event.Hit, wound event.Wound) event.Injury {
	if hit.Friendly {
		hit.Cause = event.ByOther
	}
	return event.Injury{Side: hit.Victim, Player: hit.Player, By: hit.By, Cause: hit.Cause, Wound: wound}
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
