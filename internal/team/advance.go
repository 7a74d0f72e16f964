package team

import (
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/roster"
	"dugout/internal/tables"
)

// Cost is the SPP that a kind of advancement would take from a player, or false if they can have none.
func (p Player) Cost(r *tables.Ruleset, kind tables.AdvanceKind) (int, bool) {
	if prices := r.Lists().Advances[kind].SPP; p.Advances < len(prices) {
		return prices[p.Advances], true
	}
	return 0, false
}

// MayAdvance reports whether a player has the SPP for an advancement, or one to choose.
func (p Player) MayAdvance(r *tables.Ruleset) bool {
	for kind := range r.Lists().Advances {
		if cost, ok := p.Cost(r, kind); ok && p.SPP >= cost {
			return true
		}
	}
	return p.MustAdvance(r)
}

// MustAdvance reports whether a player cannot put off an advancement past the next match.
func (p Player) MustAdvance(r *tables.Ruleset) bool {
	if r.Advancement.Spend {
		cost, ok := p.Cost(r, tables.Characteristic)
		return p.Offer.Open() || ok && p.SPP >= cost
	}
	return p.Offer.Open() || RollsEarned(r, p.Player) > p.Advances
}

// RollsEarned is how many improvement rolls a player's SPP have earned, where those are not spent.
func RollsEarned(r *tables.Ruleset, p roster.Player) int { return ScaleFor(r, p.Skills).Rolls(p.SPP) }

// A Scale is the SPP at which each improvement roll comes.
type Scale []int

// ScaleFor is the scale of a player with some skills. A 3rd edition Big Guy needs twice the SPP.
func ScaleFor(r *tables.Ruleset, skills roster.Skills) (s Scale) {
	t := r.Tables[tables.SkillRollsTable]
	if t == nil {
		return nil
	}
	for _, row := range t.Rows {
		spp := row.Roll[0].Min
		if !r.Advancement.MayRefuse && skills.Has("big-guy") {
			spp = 2*spp - 1
		}
		s = append(s, spp)
	}
	slices.Sort(s)
	return s[1:]
}

// Rolls is how many some SPP have earned.
func (s Scale) Rolls(spp int) int {
	n, _ := slices.BinarySearch(s, spp+1)
	return n
}

// Least is the SPP that earn some rolls, or all that there are.
func (s Scale) Least(rolls int) int {
	if rolls = min(rolls, len(s)); rolls == 0 {
		return 0
	}
	return s[rolls-1]
}

// Stage changes whenever the player pays for an advancement or chooses one.
func (p Player) Stage() string {
	return fmt.Sprintf("%d.%d.%.1s", p.ID, p.Advances, strconv.FormatBool(p.Offer.Open()))
}
