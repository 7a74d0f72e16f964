package rules

import (
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// waits stands in for a result that needs a detail which has not been given.
const waits event.Phrase = "Waits for details"

// A reading is one team's detail, which a rule reads.
type reading struct {
	side   event.Side
	detail event.Detail
}

func ofBoth(d event.Detail) []reading { return []reading{{event.Home, d}, {event.Away, d}} }

func (p *Play) given(r reading) bool { return p.Match.Team(r.side).Knows(r.detail) }

// mustWait reports whether any of the readings is missing. If so, the reply will say which.
func (p *Play) mustWait(readings []reading) bool {
	missing := slices.ContainsFunc(readings, func(r reading) bool { return !p.given(r) })
	p.waiting = p.waiting || missing
	return missing
}

// readings lists what is read by the results that would be worked out again if it
// changed: the open contests, and the rites that counts lets through.
func (p *Play) readings(counts func(event.Rite, event.Side) bool) []reading {
	var all []reading
	for _, side := range event.Sides() {
		if counts(event.GateRite, side) {
			all = append(all, p.gateReads()...)
		}
		if counts(event.WinningsRite, side) {
			all = append(all, p.winningsReads(side)...)
		}
		if counts(event.FansRite, side) {
			all = append(all, p.fansReads(side)...)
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
	for _, r := range p.readings(func(rite event.Rite, _ event.Side) bool { return p.Match.Made(rite, "") }) {
		if r.side == side && !p.given(r) && !slices.Contains(details, r.detail) {
			details = append(details, r.detail)
		}
	}
	return details
}

// DescribeWanted says what results are waiting for, and is empty if none is.
func (p *Play) DescribeWanted() event.Phrase {
	var teams []string
	for _, side := range event.Sides() {
		var names []string
		for _, d := range p.Wanted(side) {
			names = append(names, DetailName(d))
		}
		if len(names) > 0 {
			teams = append(teams, string(event.Phrasef("the %s of %s", List(names, "and"), side)))
		}
	}
	if len(teams) == 0 {
		return ""
	}
	return event.Phrasef("Still to give, with `/match team`: %s.", event.Phrase(strings.Join(teams, "; ")))
}

// HaveNone gives 0 for each of a team's details that a result is waiting for.
func (p *Play) HaveNone(side event.Side) error {
	var details []event.Detailed
	for _, d := range p.Wanted(side) {
		details = append(details, event.Detailed{Side: side, Detail: d})
	}
	return p.Describe(side, "", details)
}
