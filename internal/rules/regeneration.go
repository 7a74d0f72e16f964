package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Regenerate rolls Regeneration for a [Play.Patient].
type Regenerate struct {
	Side event.Side
	For  int // the event of the injury; 0 for the side's newest
}

// Resolve implements [Input].
func (r Regenerate) Resolve(p *Play) (err error) {
	if r.Side, err = p.Acting(r.Side); err != nil {
		return err
	}
	if err := r.check(p); err != nil {
		return err
	}
	if p.inMatch && p.Book.Variants.Regeneration == tables.RegenerationBefore {
		p.Hint("regeneration-comes-first")
	}
	rollRegeneration(p, r.Side, r.For)
	return nil
}

// check refuses if a [Play.Patient] cannot roll for it.
func (r Regenerate) check(p *Play) error {
	if err := p.Require("feature-regeneration", func(r *tables.Ruleset) bool { return r.Variants.Regeneration != "" }); err != nil || !p.inMatch {
		return err
	}
	injury, err := p.Patient(r.Side, r.For)
	switch {
	case err != nil:
		return err
	case !injury.Casualty:
		return Refuse("only-knocked-out")
	case slices.Contains(injury.Tried, event.Regeneration):
		return Refuse("regenerated-already")
	case injury.Second != nil:
		return Refuse("keep-a-result-first")
	}
	return nil
}

// rollRegeneration is for an injury that is on record already.
func rollRegeneration(p *Play, side event.Side, n int) {
	var patient event.Ref
	if injury := p.Match.Injured(side, n); injury != nil {
		patient = injury.Who
	}
	recordRegeneration(p, side, n, regenerates(p, side, patient))
}

func regenerates(p *Play, side event.Side, player event.Ref) bool {
	p.Doubt("regeneration")
	return p.Test("regeneration", p.Book.Numbers.Regeneration).For(side, player).Passed()
}

func recordRegeneration(p *Play, side event.Side, n int, saved bool) {
	injury := p.Match.Injured(side, n)
	if injury == nil { // outside a match
		return
	}
	if !saved && p.Book.Variants.RegenerationReroll {
		p.MayRetry(event.Retry{Kind: event.RetryRegeneration, Side: side, For: n})
	}
	p.Change(event.Treated{Side: side, For: n, Aid: event.Regeneration, Wound: injury.Wound, Saved: saved})
}
