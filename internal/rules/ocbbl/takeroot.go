package ocbbl

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// missesFirstHalf is the row that rolls again at half-time.
const missesFirstHalf event.Outcome = "misses-the-first-half"

// TakeRoot rolls for all of a team's Treemen, once a match.
func (c College) TakeRoot(side event.Side, treemen int) error {
	switch {
	case c.Match.Made(event.TakeRootRite, side):
		return &rules.Made{Rites: []event.Rite{event.TakeRootRite}}
	case c.Match.Half > 1:
		return c.Forbid("take-root", "The first half is over, so it is too late to take root.")
	}
	c.Observe(event.TakeRootRite, side, func() {
		for n := 1; n <= treemen; n++ {
			if row, _ := c.rollFor(c.treeman(side, n), tables.TakeRootTable); row.ID != missesFirstHalf {
				continue
			}
			if c.Change(event.Rooted{Side: side, Treeman: n}); c.InMatch() {
				c.Hint("`/match half` makes the half-time roll.")
			} else {
				c.Hint("At half-time: `/table roll name:%s`.", c.Book.Ref(c.Table(tables.StillRootedTable)))
			}
		}
	})
	return nil
}

// HalfTime rolls again for each Treeman who sat out the first half.
func (c College) HalfTime() {
	for _, side := range event.Sides() {
		for _, n := range c.Match.Team(side).Rooted {
			c.rollFor(c.treeman(side, n), tables.StillRootedTable)
		}
	}
}

func (c College) treeman(side event.Side, number int) event.Phrase {
	return c.Label(fmt.Sprintf("Take root, Treeman %d", number), side, 0)
}
