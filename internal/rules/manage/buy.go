package manage

import (
	"slices"

	"dugout/internal/lookup"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// An Item is something that a team buys, other than a player: one of those below, or a rule's id.
type Item string

// The items that are no rule's.
const (
	Reroll          Item = "reroll"
	Apothecary      Item = "apothecary"
	Assistant       Item = "assistant"
	Cheerleader     Item = "cheerleader"
	Fan             Item = "fan"
	PermanentReroll Item = "permanent-reroll" // where others last a season
)

// Items lists those that some rules sell.
func Items(r *tables.Ruleset) []Item {
	items := []Item{Reroll, Apothecary, Assistant, Cheerleader, Fan}
	if r.College.PermanentReroll > 0 {
		items = slices.Insert(items, 1, PermanentReroll)
	}
	for _, e := range onSale(r) {
		items = append(items, Item(e.ID()))
	}
	return items
}

func onSale(r *tables.Ruleset) []tables.Entry {
	return append(team.Extras(r), r.Entries(tables.KindWeapon)...)
}

// FindItem reads an item by its id or any of its names. It returns what was typed if it is none.
func FindItem(r *tables.Ruleset, typed string) Item {
	for _, item := range Items(r) {
		if lookup.Among([]string{string(item)}, typed) {
			return item
		}
	}
	if e, ok := lookup.Entry(onSale(r), typed); ok {
		return Item(e.ID())
	}
	return Item(typed)
}

// Buy adds staff. A count below 0 lets some go, and only a draft gives the gold back.
type Buy struct {
	Item   Item
	Count  int
	Player string // who is to carry a weapon
}

// Make implements [Order].
func (b Buy) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	one, err := b.one(p.Book.Ruleset, t)
	e := team.Entry{
		Kind: team.Bought, Gold: one.Gold * roster.Gold(b.Count),
		Staff: team.Staff{}.Plus(one.Staff, b.Count), Counts: team.Counts{}.Plus(one.Counts, b.Count),
	}
	if b.Count < 0 {
		if e.Kind = team.Returned; t.Phase != team.Drafting {
			e.Gold = 0
		}
	}
	d, after := p.Book.Draft, t.After(e)
	switch s, following := after.Staff, after.Staff.DedicatedFans+after.Staff.FanFactor; {
	case err != nil:
	case b.Count == 0 || b.Count < 0 && b.Item == Reroll && t.Phase != team.Drafting:
		err = rules.Refuse("team-no-refunds")
	case b.Item == Fan && (t.Phase != team.Drafting || t.Redrafted != 0):
		err = rules.Refuse("team-fans-at-draft")
	case b.Item == Fan && (following < d.FreeFans || b.Count > 0 && d.MaxFans > 0 && following > d.MaxFans):
		err = rules.Refuse("team-fans-limit", "least", d.FreeFans, "most", d.MaxFans)
	case b.Count < 0 && min(s.Rerolls-t.Counts[team.Trophies], s.Apothecaries, s.Assistants, s.Cheerleaders, after.Counts[string(b.Item)]) < 0:
		err = rules.Refuse("team-none-to-return")
	}
	return e, err
}

// one is what buying one of the item does to a team now.
func (b Buy) one(r *tables.Ruleset, t team.Team) (team.Entry, error) {
	d := r.Draft
	if b.Item == Reroll {
		e := team.Entry{Staff: team.Staff{Rerolls: 1}, Gold: -t.List(r).Reroll.Gold()}
		if e.Gold == 0 {
			return e, rules.Refuse("team-no-reroll-price")
		}
		if t.Phase != team.Drafting {
			e.Gold *= roster.Gold(d.LateReroll)
		}
		return e, nil
	}
	if e, ok := map[Item]team.Entry{
		Apothecary:  {Staff: team.Staff{Apothecaries: 1}, Gold: -d.Apothecary.Gold()},
		Assistant:   {Staff: team.Staff{Assistants: 1}, Gold: -d.Assistant.Gold()},
		Cheerleader: {Staff: team.Staff{Cheerleaders: 1}, Gold: -d.Cheerleader.Gold()},
		Fan:         {Staff: fans(r, 1), Gold: -d.Fan.Gold()},
	}[b.Item]; ok {
		return e, nil
	}
	extras := team.Extras(r)
	i := slices.IndexFunc(extras, func(e tables.Entry) bool { return e.ID() == string(b.Item) })
	if i < 0 {
		return team.Entry{}, rules.Refuse("team-no-item", "typed", b.Item, "items", Items(r))
	}
	cost, _, offered := extras[i].Offer(t.List(r))
	if !offered {
		return team.Entry{}, rules.Refuse("team-not-for-race", "what", team.Term(extras[i].Name))
	}
	return team.Entry{Counts: team.Counts{string(b.Item): 1}, Gold: -cost}, nil
}

// fans is a number of whichever kind the rules count.
func fans(r *tables.Ruleset, count int) team.Staff {
	if r.Variants.Fans == tables.FansDedicated {
		return team.Staff{DedicatedFans: count}
	}
	return team.Staff{FanFactor: count}
}
