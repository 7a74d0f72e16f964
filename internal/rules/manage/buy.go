package manage

import (
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// An Item is something that a team buys, other than a player.
type Item string

// The items.
const (
	Reroll      Item = "reroll"
	Apothecary  Item = "apothecary"
	Assistant   Item = "assistant"
	Cheerleader Item = "cheerleader"
	Fan         Item = "fan"
)

// Items lists them all.
func Items() []Item { return []Item{Reroll, Apothecary, Assistant, Cheerleader, Fan} }

// For is one of the item, and what it costs a team now.
func (i Item) For(r *tables.Ruleset, t team.Team) (team.Staff, roster.Gold) {
	d := r.Draft
	switch i {
	case Apothecary:
		return team.Staff{Apothecaries: 1}, d.Apothecary.Gold()
	case Assistant:
		return team.Staff{Assistants: 1}, d.Assistant.Gold()
	case Cheerleader:
		return team.Staff{Cheerleaders: 1}, d.Cheerleader.Gold()
	case Fan:
		return fans(r, 1), d.Fan.Gold()
	case Reroll:
	}
	price := t.List(r).Reroll.Gold()
	if t.Phase != team.Drafting {
		price *= roster.Gold(d.LateReroll)
	}
	return team.Staff{Rerolls: 1}, price
}

// fans is a number of whichever kind the rules count.
func fans(r *tables.Ruleset, count int) team.Staff {
	if r.Variants.Fans == tables.FansDedicated {
		return team.Staff{DedicatedFans: count}
	}
	return team.Staff{FanFactor: count}
}

// Buy adds staff. In a draft, a count below 0 gives some back.
type Buy struct {
	Item  Item
	Count int
}

// Make implements [Order].
func (b Buy) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	d := p.Book.Draft
	one, price := b.Item.For(p.Book.Ruleset, t)
	e := team.Entry{Kind: team.Bought, Staff: team.Staff{}.Plus(one, b.Count), Gold: -price * roster.Gold(b.Count)}
	s := t.After(e).Staff
	switch following := s.DedicatedFans + s.FanFactor; {
	case b.Count == 0 || b.Count < 0 && t.Phase != team.Drafting:
		return e, rules.Refuse("team-no-refunds")
	case b.Item == Reroll && price == 0:
		return e, rules.Refuse("team-no-reroll-price")
	case b.Item == Fan && (t.Phase != team.Drafting || t.Redrafted != 0):
		return e, rules.Refuse("team-fans-at-draft")
	case b.Item == Fan && (following < d.FreeFans || b.Count > 0 && d.MaxFans > 0 && following > d.MaxFans):
		return e, rules.Refuse("team-fans-limit", "least", d.FreeFans, "most", d.MaxFans)
	case min(s.Rerolls, s.Apothecaries, s.Assistants, s.Cheerleaders) < 0:
		return e, rules.Refuse("team-none-to-return")
	case b.Count < 0:
		return e, nil
	}
	return e, withinLimits(p, t, e)
}
