package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A reading is one team's detail, which a rule reads.
type reading struct {
	side   event.Side
	detail event.Detail
}

func ofBoth(d event.Detail) []reading { return []reading{{event.Home, d}, {event.Away, d}} }

func isGiven(p *Play, r reading) bool { return p.Match.Team(r.side).Knows(r.detail) }

// mustWait reports whether any of the readings is missing. If so, the reply will say which.
func mustWait(p *Play, readings []reading) bool {
	missing := slices.ContainsFunc(readings, func(r reading) bool { return !isGiven(p, r) })
	p.waiting = p.waiting || missing
	return missing
}

// readingsOf lists what is read by the results that would be worked out again if it
// changed: the open contests, and the phases that counts lets through.
func readingsOf(p *Play, counts func(event.Phase, event.Side) bool) []reading {
	var all []reading
	for _, side := range event.Sides() {
		if counts(event.GatePhase, side) {
			all = append(all, gateReads(p)...)
		}
		if counts(event.WinningsPhase, side) {
			all = append(all, winningsReads(p, side)...)
		}
		if counts(event.FansPhase, side) {
			all = append(all, fansReads(p, side)...)
		}
	}
	for _, c := range p.Match.Contests {
		effect, _ := tables.ParseEffect(c.Effect) // it was written from one
		all = append(all, p.contestReads(effect)...)
	}
	return all
}

// Wanted lists those of a team's details that a result is waiting for.
func (p *Play) Wanted(side event.Side) []event.Detail {
	var details []event.Detail
	for _, r := range readingsOf(p, func(phase event.Phase, _ event.Side) bool { return p.Match.Made(phase, "") }) {
		if r.side == side && !isGiven(p, r) && !slices.Contains(details, r.detail) {
			details = append(details, r.detail)
		}
	}
	return details
}

// wantedNames names the details that [Play.Wanted] lists.
func wantedNames(p *Play, side event.Side) (names []event.Fact) {
	for _, d := range p.Wanted(side) {
		names = append(names, DetailFact(d))
	}
	return names
}

// Owing returns a side that the caller may act for and whose details a result waits for.
func (p *Play) Owing() (event.Side, error) {
	return sideThatOwes(p, func(side event.Side) bool { return len(p.Wanted(side)) > 0 }, "details-for-coaches", "no-details-wanted")
}

// Nominating is like [Play.Owing], for MVP nominees.
func (p *Play) Nominating() (event.Side, error) {
	return sideThatOwes(p, p.wantsNominees, "nominees-for-coaches", "no-nominees-wanted")
}

func sideThatOwes(p *Play, owes func(event.Side) bool, notPlaying, nothingOwed event.ID) (event.Side, error) {
	if p.Side == "" {
		return "", Refuse(notPlaying)
	}
	for _, side := range event.Sides() {
		if _, err := p.Acting(side); err == nil && owes(side) {
			return side, nil
		}
	}
	return "", Refuse(nothingOwed, "team", p.Side)
}

// HaveNone gives 0 for each of the caller's details that a result is waiting for, and that may be 0.
type HaveNone struct{}

// Resolve implements [Input].
func (HaveNone) Resolve(p *Play) error {
	if _, err := p.Owing(); err != nil {
		return err
	}
	mayHaveNone := func(side event.Side) bool { return slices.ContainsFunc(p.Wanted(side), mayBeNone) }
	side, err := sideThatOwes(p, mayHaveNone, "details-for-coaches", "only-rating-wanted")
	if err != nil {
		return err
	}
	none := Describe{Side: side}
	for _, d := range p.Wanted(side) {
		if mayBeNone(d) {
			none.Details = append(none.Details, Given{Detail: d})
		}
	}
	return none.Resolve(p)
}
