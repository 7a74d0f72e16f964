package rules

import "dugout/internal/event"

// Describe gives a team's details, and its name unless that is empty.
type Describe struct {
	Side    event.Side
	Name    string
	Details []Given
}

// Given is the value of one detail.
type Given struct {
	Detail event.Detail
	Value  int
}

// DetailFact is a detail's name.
func DetailFact(d event.Detail) event.Fact { return event.NewFact("detail-" + event.ID(d)) }

// mayBeNone is false for what every team has. There a 0 would buy the underdog's bonuses.
func mayBeNone(d event.Detail) bool { return d != event.Rating && d != event.TeamValue }

// overrule asks both coaches to change what a roster gave, and refuses a value that petty cash was spent on.
func (p *Play) overrule(side event.Side, d event.Detail) error {
	switch {
	case d == event.TeamValue && p.Match.HasSpent():
		return Refuse("values-are-spent")
	case p.Match.Team(side).ID != 0:
		return p.Agree("overrule-roster", "team", side)
	}
	return nil
}

// Resolve implements [Input].
func (d Describe) Resolve(p *Play) error {
	side, err := p.Acting(d.Side)
	if err != nil {
		return err
	}
	if err := p.NameTeam(side, d.Name); err != nil {
		return err
	}
	var said []event.Fact
	for _, given := range d.Details {
		if given.Value == 0 && !mayBeNone(given.Detail) {
			return Refuse("detail-is-never-none", "detail", DetailFact(given.Detail))
		}
		fact, team := event.NewFact("have-"+event.ID(given.Detail), "count", given.Value), p.Match.Team(side)
		if was := team.Details[given.Detail]; team.Knows(given.Detail) && was != given.Value {
			if err := p.overrule(side, given.Detail); err != nil {
				return err
			}
			fact = event.NewFact("have-instead", "now", fact, "was", was)
		}
		said = append(said, fact)
		p.Change(event.Detailed{Side: side, Detail: given.Detail, Value: given.Value})
	}
	p.Say("team-details", "details", said, "seat", string(side)).For(side, 0)
	return nil
}
