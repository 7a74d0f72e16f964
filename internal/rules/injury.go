package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Injury rolls on the injury table with no armour roll, and goes on to any casualty.
func (p *Play) Injury(hit event.Hit) error {
	if err := p.checkHit(hit); err != nil {
		return err
	}
	p.injure(hit, Mod(hit.Modifier, "modifier"), p.mightyBlow(hit))
	return nil
}

// injure returns the step of the injury roll itself.
func (p *Play) injure(hit event.Hit, mods ...event.Modifier) *event.Step {
	t := p.table(tables.InjuryTable)
	if stunty := p.table(tables.StuntyInjuryTable); hit.Stunty && stunty.Table != nil {
		t = stunty
	} else {
		mods = append(mods, modIf(hit.Stunty, 1, "stunty"))
	}
	mods = append(mods,
		modIf(p.Book.Variants.Niggles == tables.NigglesInjury, hit.Niggles, "niggles"),
		p.weatherMod(p.Conditions().Injury))
	row, step := p.RollOn(t, mods...)
	if hit.AV == 0 { // no armour roll has named the victim
		step.Label = about(t.Title, p.player(hit.Victim, hit.Player))
	}
	switch harm := row.Effect.Harm; {
	case harm == event.KnockedOut && hit.ThickSkull && p.thickSkull(t, step):
		p.stunned(hit)
	case harm == event.Stunned:
		p.stunned(hit)
	case harm == event.KnockedOut:
		p.Change(event.Injury{Side: hit.Victim, Player: hit.Player, Cause: hit.Cause, Wound: woundOf(row)})
	case harm.IsCasualty():
		p.casualty(hit, t, row, 0)
	default: // a league's own row, with no automation
		p.Follow(t, row)
	}
	return step
}

func (p *Play) stunned(hit event.Hit) {
	if hit.Cause == event.ByCrowd {
		p.Say("In the crowd, Stunned means the Reserves box.")
	}
}

// thickSkull reports whether the skill turns a knock-out into Stunned.
func (p *Play) thickSkull(t tables.Found, injury *event.Step) bool {
	const eight, shakesItOff = 8, 4
	saved := false
	switch p.Book.Variants.ThickSkull {
	case tables.ThickSkullRoll:
		injury.Text = ""
		return p.Test("Thick Skull", shakesItOff, "Stunned instead", "Still knocked out").Passed()
	case tables.ThickSkullEight:
		saved = injury.Total == eight
	case tables.ThickSkullLowest:
		saved = t.Row(injury.Total-1).Effect.Harm != event.KnockedOut
	}
	if saved {
		injury.Text = ""
		p.Add(event.Step{Label: "Thick Skull", Result: "Stunned instead"})
	}
	return saved
}

// woundOf is the name of the last of some linked rows, with the last harm among them.
func woundOf(rows ...tables.Row) event.Wound {
	wound := event.Wound{Harm: event.Casualty}
	for _, row := range rows {
		wound.Name = event.Fact{English: row.Name}
		if row.Effect.Harm != "" {
			wound.Harm = row.Effect.Harm
		}
	}
	return wound
}
