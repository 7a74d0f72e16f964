package rules

import (
	"cmp"
	"fmt"

	"dugout/internal/event"
	"dugout/internal/match"
)

// BeginTurn begins a team's turn.
type BeginTurn struct {
	Side   event.Side // if not whoever is next
	Number int        // if not that team's next
	From   string     // the turn that [Next] offered it in, if any
}

// bothTapped is how soon, in milliseconds, the other coach's Next turn means the same turn.
const bothTapped = 10_000

// turnMark changes with every turn, so that an old Next turn button is known.
func turnMark(m *match.State) string {
	return fmt.Sprintf("%d.%d.%d", m.Half, m.Teams.Home.Turn, m.Teams.Away.Turn)
}

// Resolve implements [Input].
func (t BeginTurn) Resolve(p *Play) error {
	if t.From != "" && t.From != turnMark(p.Match) {
		return Refuse("turn-stale")
	}
	if last := p.Match.Last; t.From != "" && last.Command == p.event.Command && last.Coach != p.event.Coach && p.event.At-last.At < bothTapped {
		return Refuse("turn-just-begun", "team", p.Match.Active)
	}
	next, _ := p.Match.NextTurn()
	side := cmp.Or(t.Side, next, p.Side)
	if side == "" {
		return Refuse("say-whose-turn")
	}
	number := cmp.Or(t.Number, p.Match.Team(side).Turn+1)
	if err := p.checkTurn(number); err != nil {
		return err
	}
	p.Say("turn", "turn", number).For(side, 0)
	p.Change(event.Turn{Side: side, Turn: number})
	keepPace(p, side.Other(), number-1, number)
	return nil
}

// checkTurn refuses a turn that the half does not have.
func (p *Play) checkTurn(number int) error {
	if turns := p.Book.Numbers.Turns; number > turns && !p.suddenDeath() {
		return Refuse("no-such-turn", "turns", turns)
	}
	return nil
}

// keepPace brings a team's marker within bounds, since the teams take turns.
func keepPace(p *Play, side event.Side, least, most int) {
	was := p.Match.Team(side).Turn
	if turn := min(max(was, least), most); turn != was {
		p.Say("marker-follows", "was", was, "turn", turn).For(side, 0)
		p.Change(event.Turn{Side: side, Turn: turn, Marker: true})
	}
}
