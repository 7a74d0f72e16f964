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
func RollsEarned(r *tables.Ruleset, p roster.Player) int {
	scale := r.Tables[tables.SkillRollsTable]
	if scale == nil {
		return 0
	}
	if !r.Advancement.MayRefuse && p.Skills.Has("big-guy") {
		p.SPP = (p.SPP + 1) / 2
	}
	reached := scale.Row(p.SPP).ID
	return slices.IndexFunc(scale.Rows, func(row tables.Row) bool { return row.ID == reached })
}

// Stage changes whenever the player pays for an advancement or chooses one.
func (p Player) Stage() string {
	return fmt.Sprintf("%d.%d.%.1s", p.ID, p.Advances, strconv.FormatBool(p.Offer.Open()))
}
