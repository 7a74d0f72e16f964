package rules

import (
	"slices"

	"dugout/internal/line"
)

// isStrike reports whether a part is a block, a foul or a special action against an opponent.
func isStrike(verb line.Verb) bool {
	return replacesBlock(verb) || slices.Contains([]line.Verb{line.Blitz, line.Foul, line.Swing}, verb)
}

// checkStrike refuses one that cannot be played.
func (r *Run) checkStrike(p part) error { return r.lacks(p.Verb, "line-needs-more") }

// performStrike plays one.
func (r *Run) performStrike(part) {}
