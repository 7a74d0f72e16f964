package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// The row that rolls again at half-time, and the one that then lets a Treeman play.
const (
	missesFirstHalf event.Outcome = "misses-the-first-half"
	playsSecondHalf event.Outcome = "plays-the-second-half"
)

// TakeRoot rolls for all of a team's Treemen, once a match.
type TakeRoot struct {
	Side    event.Side
	Treemen int // 1 unless given; a roster has its own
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
	treemen := treemenOf(p, side, max(t.Treemen, 1))
	if treemen == nil {
		return rules.Refuse("ocbbl-no-treemen", "team", side)
	}
	c.takeRoot(side, treemen)
	return nil
}

// treemenOf numbers a side's Treemen: by shirt, or with no roster from 1 to count.
func treemenOf(p *rules.Play, side event.Side, count int) (numbers []int) {
	team := p.Match.Team(side)
	for _, player := range team.Players {
		if player.Skills.Has("take-root") && p.Match.Where(player) != match.Missing {
			numbers = append(numbers, player.Number)
		}
	}
	for n := 1; n <= count && !team.HasRoster(); n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// takeRootStep rolls for each roster that has yet to. A team with none rolls its own.
func takeRootStep(p *rules.Play) error {
	c, err := open(p)
	for _, side := range event.Sides() {
		switch treemen := treemenOf(p, side, 0); {
		case !p.Match.Team(side).HasRoster():
			err = rules.Refuse("ocbbl-take-root-due")
		case c.Rules != nil && treemen != nil && !p.Match.Made(event.TakeRootPhase, side) && p.Match.Half == 1:
			c.takeRoot(side, treemen)
		}
	}
	return err
}

func (c college) takeRoot(side event.Side, treemen []int) {
	p := c.Play
	p.RunPhase(event.TakeRootPhase, side, func() {
		for _, n := range treemen {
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
	treeman := event.PlayerRef(side, number)
	if c.Match.Player(treeman) == nil {
		return step.For(side, 0).Set("number", number).Outcome
	}
	if step.Outcome != event.Plays && step.Outcome != playsSecondHalf {
		out := event.Affected{Player: treeman, Lasts: event.ForMatch, By: c.Rule("take-root"), Out: true}
		if step.Outcome == missesFirstHalf {
			out.Lasts = event.ForHalf
		}
		c.Change(out)
	}
	return step.For(side, treeman).Outcome
}
