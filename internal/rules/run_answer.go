package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// ChoiceWaits is the id of the refusal to play on past an action's choice.
const ChoiceWaits event.ID = "choice-waits"

// Answer makes the choice that an action waits for, and plays on.
type Answer struct {
	Chain []event.Event // the action's events, oldest first
	Asked int           // the one of them whose question it answers
	Key   string
}

// Resolve implements [Input].
func (a Answer) Resolve(p *Play) error {
	i := slices.IndexFunc(a.Chain, func(e event.Event) bool { return e.N == a.Asked })
	if i < 0 || a.Chain[i].Action == nil || a.Chain[i].Action.Waits == nil {
		return Refuse("choice-stale")
	}
	trail := match.Trail{Chain: a.Chain, Standing: &a.Chain[i]}
	question := trail.Standing.Action.Waits
	if err := a.check(p, trail.Standing); err != nil {
		return err
	}
	if p.inMatch {
		trail.Before = new(*p.Match.Waiting.Before)
		trail.Before.Tally = p.Match.Tally
	}
	input := Activate{Line: trail.Standing.Option("line"), Turn: TurnClaim(trail.Standing.Option("turn"))}
	answer := event.Answer{Question: question.ID, Stage: question.Stage, Key: a.Key}
	err := Fix{Trail: trail, Input: input, answers: []event.Answer{answer}}.replace(p, event.Choice)
	if err == nil {
		p.event.Action.Coach = a.Chain[0].Roller()
	}
	return err
}

func (a Answer) check(p *Play, asked *event.Event) error {
	if asked.Match == 0 {
		p.StepAside()
	}
	question, waiting := asked.Action.Waits, p.Match.Waiting
	switch {
	case !offers(*question, a.Key) || asked.Match != p.event.Match || asked.Rules != p.Book.Digest(),
		p.inMatch && (waiting == nil || waiting.Event.N != asked.N),
		!p.inMatch && a.Chain[len(a.Chain)-1].N != asked.N:
		return Refuse("choice-stale")
	case !p.inMatch && a.Chain[0].Coach != p.event.Coach:
		return Refuse("choice-not-your-roll")
	case p.inMatch && p.Side != question.Side && !p.Match.SeatOpen() && !p.Official:
		return Refuse("choice-not-yours", "team", question.Side)
	}
	return nil
}

// checkWaiting refuses whatever would leave an action's choice behind, and with it a fall or a hit,
// or would make a roll that the choice may go on to make again.
func (p *Play) checkWaiting() error {
	clashes := func(c event.Change) bool { return leavesAction(c) || isRemedy(c) }
	if p.event.Action != nil || p.event.Supersedes != 0 || !slices.ContainsFunc(p.event.Changes, clashes) {
		return nil
	}
	return p.checkNoChoice()
}

func (p *Play) checkNoChoice() error {
	if waiting := p.Match.Waiting; waiting != nil && !waiting.Question().Lapses {
		return Refuse(ChoiceWaits, "team", waiting.Question().Side, "event", waiting.Event.N)
	}
	return nil
}

func leavesAction(change event.Change) bool {
	switch c := change.(type) {
	case event.Turn:
		return !c.Marker
	case event.KickedOff, event.DriveEnded, event.Half, event.RerollSpent:
		return true
	}
	return false
}

func isRemedy(change event.Change) bool {
	switch change.(type) {
	case event.SecondOpinion, event.Treated, event.Argued, event.Bribed:
		return true
	}
	return false
}
