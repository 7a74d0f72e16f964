package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// accused is a team's dismissal in event n, or with 0 its newest, if it can still be fought.
func accused(p *Play, side event.Side, n int) (match.Dismissal, error) {
	d := p.Match.Dismissed(side, n)
	switch {
	case !p.inMatch:
		return match.Dismissal{}, nil
	case d == nil || d.Saved || !p.Match.Fresh(d.Moment):
		return match.Dismissal{}, Refuse("nobody-sent-off", "team", side)
	case !sameTurn(d.Moment, p.Match.Dismissed(side, 0).Moment):
		return match.Dismissal{}, Refuse("appeal-too-late", "event", d.Event)
	case d.Final:
		return match.Dismissal{}, Refuse("dismissal-is-final")
	}
	return *d, nil
}

// Argue argues the call on one of a team's dismissals.
type Argue struct {
	Side event.Side
	For  int // the event of the dismissal; 0 for the side's newest
}

// Resolve implements [Input].
func (a Argue) Resolve(p *Play) (err error) {
	if a.Side, err = p.Acting(a.Side); err != nil {
		return err
	}
	if err := a.check(p); err != nil {
		return err
	}
	d, _ := accused(p, a.Side, a.For)
	need, weapon, prayers := 6, d.Cause == event.ByWeapon, p.Match.Team(a.Side).Prayers
	if weapon {
		prayers = slices.Concat(prayers, p.Match.Team(a.Side).LastDrive.Prayers)
	}
	for _, effect := range p.effects(prayers) {
		if effect.Argue > 0 {
			need = min(need, effect.Argue)
		}
	}
	need = max(need-p.favourOf(a.Side, biasedReferee).Value, 2)
	step := p.Test("argue", need).For(a.Side, p.Recall(d.Who, d.Player)).Set("reserves", weapon || p.Book.Variants.Argue == tables.ArgueReserves)
	ejected := step.Total == 1
	switch {
	case ejected:
		step.Note("coach-ejected-too")
	case step.Passed() && !weapon:
		step.Note("still-a-turnover")
	}
	p.Doubt("argue-the-call")
	p.Change(event.Argued{Side: a.Side, For: a.For, Saved: step.Passed(), Ejected: ejected})
	return nil
}

// check refuses if a team's coach cannot argue now.
func (a Argue) check(p *Play) error {
	if err := p.Require("feature-argue-the-call", func(r *tables.Ruleset) bool { return r.Variants.Argue != "" }); err != nil {
		return err
	}
	d, err := accused(p, a.Side, a.For)
	switch {
	case err != nil:
		return err
	case d.Argued:
		return Refuse("argued-already")
	case p.Match.Team(a.Side).Ejected:
		return Refuse("coach-is-ejected", "team", a.Side)
	case d.Bribes > 0 && p.Book.Variants.Bribe != tables.BribeBeforeArguing:
		return Refuse("argue-before-bribe", "rules", p.Book.Name)
	}
	return nil
}

// Bribe spends a bribe on one of a team's dismissals.
type Bribe struct {
	Side event.Side
	For  int // the event of the dismissal; 0 for the side's newest
}

// Resolve implements [Input].
func (b Bribe) Resolve(p *Play) (err error) {
	if b.Side, err = p.Acting(b.Side); err != nil {
		return err
	}
	if err := b.check(p); err != nil {
		return err
	}
	d, _ := accused(p, b.Side, b.For)
	step := p.Test("bribe", 2).For(b.Side, p.Recall(d.Who, d.Player))
	if step.Passed() && d.Cause != event.ByWeapon {
		step.Note("turnover-averted")
	}
	step.Note("bribe-spent")
	if d.Bribes > 0 {
		p.Doubt("bribe")
	}
	p.Change(event.Bribed{Side: b.Side, For: b.For, Saved: step.Passed()})
	return nil
}

// check refuses if a team cannot bribe the referee now.
func (b Bribe) check(p *Play) error {
	left, known := p.Match.Team(b.Side).BribesLeft()
	if left == 0 { // one that a league's own table gave is good under any rules
		if err := p.Require("feature-bribes", func(r *tables.Ruleset) bool { return r.Variants.Bribe != "" }); err != nil {
			return err
		}
	}
	d, err := accused(p, b.Side, b.For)
	switch order := p.Book.Variants.Bribe; {
	case err != nil:
		return err
	case known && left == 0:
		return Refuse("no-bribes-left", "team", b.Side)
	case d.Argued && order == tables.BribeBeforeArguing:
		return Refuse("bribe-before-argue", "rules", p.Book.Name)
	case d.Ejected && order == tables.BribeUnlessEjected:
		return Refuse("ejected-cannot-bribe", "rules", p.Book.Name)
	}
	return nil
}
