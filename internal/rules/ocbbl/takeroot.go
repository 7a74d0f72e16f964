package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// missesFirstHalf is the row that rolls again at half-time.
const missesFirstHalf event.Outcome = "misses-the-first-half"

// TakeRoot rolls for all of a team's Treemen, once a match.
type TakeRoot struct {
	Side    event.Side
	Treemen int // 1 unless given
}

// Resolve implements [rules.Input].
func (t TakeRoot) Resolve(p *rules.Play) error {
	c, side, err := openFor(p, t.Side)
	switch {
	case err != nil:
		return err
	case p.Match.Made(event.TakeRootPhase, side):
		return &rules.Made{Phases: []event.Phase{event.TakeRootPhase}}
	case p.Match.Half > 1:
		return c.Forbid("take-root", "ocbbl-root-too-late")
	}
	p.RunPhase(event.TakeRootPhase, side, func() {
		for n := 1; n <= max(t.Treemen, 1); n++ {
			if c.rollTreeman(side, n, tables.TakeRootTable) != missesFirstHalf {
				continue
			}
			if p.Change(event.Rooted{Side: side, Treeman: n}); p.InMatch() {
				p.Hint("ocbbl-root-at-half")
			} else {
				p.Hint("ocbbl-root-by-table", "table", p.Book.Ref(c.Table(tables.StillRootedTable)))
			}
		}
	})
	return nil
}

// stillRooted rolls again for each Treeman who sat out the first half.
func (c college) stillRooted() {
	for _, side := range event.Sides() {
		for _, n := range c.Match.Team(side).Rooted {
			c.rollTreeman(side, n, tables.StillRootedTable)
		}
	}
}

func (c college) rollTreeman(side event.Side, number int, table string) event.Outcome {
	_, step := c.rollOn("ocbbl-take-root", table)
	return step.For(side, 0).Set("number", number).Outcome
}
