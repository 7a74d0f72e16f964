package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// accused is a team's dismissal in event n, or with 0 its newest, if it can still be fought.
func (p *Play) accused(side event.Side, n int) (match.Dismissal, error) {
	d := p.Match.Dismissed(side, n)
	switch {
	case !p.inMatch:
		return match.Dismissal{}, nil
	case d == nil || d.Saved || !p.Match.Fresh(d.Moment):
		return match.Dismissal{}, Refuse("Nobody from %s has just been sent off. `/foul` and `/secretweapon` do that.", side)
	case !sameTurn(d.Moment, p.Match.Dismissed(side, 0).Moment):
		return match.Dismissal{}, Refuse("The sending-off in #%d was in an earlier turn, so it is too late.", d.Event)
	case d.Final:
		return match.Dismissal{}, Refuse("That sending-off can be neither argued nor bribed away.")
	}
	return *d, nil
}

// CheckArgue refuses if a team's coach cannot argue now.
func (p *Play) CheckArgue(side event.Side, n int) error {
	if err := p.Require("feature-argue-the-call", func(r *tables.Ruleset) bool { return r.Variants.Argue != "" }); err != nil {
		return err
	}
	d, err := p.accused(side, n)
	switch {
	case err != nil:
		return err
	case d.Argued:
		return Refuse("That call has been argued already.")
	case p.Match.Team(side).Ejected:
		return Refuse("The coach of %s has been ejected, and cannot argue again.", side)
	case d.Bribes > 0 && p.Book.Variants.Bribe != tables.BribeBeforeArguing:
		return Refuse("In the `%s` rules arguing comes before a bribe, so it is too late.", p.Book.Name)
	}
	return nil
}

// Argue argues the call on a team's dismissal in event n, or with 0 its newest.
func (p *Play) Argue(side event.Side, n int) error {
	if err := p.CheckArgue(side, n); err != nil {
		return err
	}
	d, _ := p.accused(side, n)
	need, won := 6, event.Phrase("The player stays on")
	prayers := p.Match.Team(side).Prayers
	if d.Cause == event.ByWeapon {
		prayers = slices.Concat(prayers, p.Match.Team(side).LastDrive.Prayers)
	}
	for _, effect := range p.effects(prayers) {
		if effect.Argue > 0 {
			need = min(need, effect.Argue)
		}
	}
	if p.Book.Variants.Argue == tables.ArgueReserves || d.Cause == event.ByWeapon {
		won = "The player goes to Reserves"
	}
	step := p.Test(about("Argue the call", p.player(side, p.Keep(d.Player))), need, won, "Still sent off")
	ejected := step.Total == 1
	switch {
	case ejected:
		step.Text = "The coach is ejected too, and cannot argue again."
	case step.Passed() && d.Cause != event.ByWeapon:
		step.Text = "It is still a turnover."
	}
	p.Doubt("argue-the-call")
	p.Change(event.Argued{Side: side, For: n, Saved: step.Passed(), Ejected: ejected})
	return nil
}

// CheckBribe refuses if a team cannot bribe the referee now.
func (p *Play) CheckBribe(side event.Side, n int) error {
	left, known := p.Match.Team(side).BribesLeft()
	if left == 0 { // one that a league's own table gave is good under any rules
		if err := p.Require("feature-bribes", func(r *tables.Ruleset) bool { return r.Variants.Bribe != "" }); err != nil {
			return err
		}
	}
	d, err := p.accused(side, n)
	switch order := p.Book.Variants.Bribe; {
	case err != nil:
		return err
	case known && left == 0:
		return Refuse("%s have no bribes left. If they bought more, say so: `/match team bribes:2`.", side)
	case d.Argued && order == tables.BribeBeforeArguing:
		return Refuse("In the `%s` rules a bribe comes before arguing, so it is too late.", p.Book.Name)
	case d.Ejected && order == tables.BribeUnlessEjected:
		return Refuse("In the `%s` rules a coach ejected for arguing cannot bribe for that player.", p.Book.Name)
	}
	return nil
}

// Bribe spends a bribe on a team's dismissal in event n, or with 0 its newest.
func (p *Play) Bribe(side event.Side, n int) error {
	if err := p.CheckBribe(side, n); err != nil {
		return err
	}
	d, _ := p.accused(side, n)
	step := p.Test(about("Bribe", p.player(side, p.Keep(d.Player))), 2, "Not sent off", "Still sent off")
	step.Text = "The bribe is spent."
	if step.Passed() && d.Cause != event.ByWeapon {
		step.Text = "No turnover. The bribe is spent."
	}
	if d.Bribes > 0 {
		p.Doubt("bribe")
	}
	p.Change(event.Bribed{Side: side, For: n, Saved: step.Passed()})
	return nil
}
