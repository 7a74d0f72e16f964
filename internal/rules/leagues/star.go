package leagues

import (
	"dugout/internal/rules"
	"dugout/internal/rules/abba"
	"dugout/internal/rules/malta"
)

// HireStar is [rules.HireStar] on the league's terms. One has stars as freebooters, one
// as part of the roster, and one hires nobody for a single match.
type HireStar rules.HireStar

// Resolve implements [rules.Input].
func (h HireStar) Resolve(p *rules.Play) error {
	switch {
	case p.Book.HasCollege():
		return rules.Refuse("no-inducements", "rules", p.Book.Name)
	case p.Book.HasFreebooters():
		h.Terms = abba.StarTerms
	case p.Book.HasTournament():
		h.Terms = malta.StarTerms(h.Player.Name)
	}
	return rules.HireStar(h).Resolve(p)
}
