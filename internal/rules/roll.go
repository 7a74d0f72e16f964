package rules

import (
	"math"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// maxMatchDice is the most that one roll adds to a match, so that no coach can
// make a match too big to export.
const maxMatchDice = 100

// Roll is a coach's own dice. A lone roll may be re-rolled.
type Roll struct {
	Dice   dice.Notation
	Label  string
	Secret bool
}

// Resolve implements [Input].
func (r Roll) Resolve(p *Play) error {
	p.Spectate()
	if p.inMatch && r.Dice.Dice > maxMatchDice {
		p.StepAside()
		p.Hint("too-big-for-match", "limit", maxMatchDice)
	}
	if p.event.Secret = r.Secret; r.Secret {
		p.Leave()
	}
	label := p.Keep(r.Label)
	p.Understood("dice", r.Dice.String())
	p.Understood("label", label)
	for _, part := range r.Dice.Parts {
		if err := rollPart(p, part, label); err != nil {
			return err
		}
		label = 0 // it heads the whole command
	}
	if r.Dice.Modified != nil {
		var tests []event.Fact
		for _, t := range r.Dice.Modified {
			tests = append(tests, event.NewFact("modified-test", "target", t.Target, "modifier", t.Modifier, "face", t.Face))
		}
		p.Hint("modified-tests", "tests", tests)
	}
	if len(r.Dice.Parts) > 1 {
		p.event.Retry, p.event.Falls = nil, nil
	}
	if len(p.steps) == 1 && p.steps[0].Roll != "" {
		p.event.Total = &p.steps[0].Total
	}
	return nil
}

// Spectate keeps the dice of a commissioner who is not playing out of the match,
// where they would stand between a coach and a re-roll.
func (p *Play) Spectate() {
	if p.Side == "" {
		p.StepAside()
	}
}

// own marks a step as the caller's, under their label.
func (p *Play) own(step *event.Step, label event.Ref) *event.Step {
	if p.inMatch {
		step.Side = p.Side
	}
	step.With.Set("label", label)
	return step
}

func rollPart(p *Play, part dice.Part, label event.Ref) error {
	switch {
	case part.Expr != nil:
		return rollExpr(p, part.Expr, label)
	case part.Block != 0:
		rollBlock(p, part.Block, label)
		return nil
	}
	rollTests(p, part.Tests, label)
	if p.inMatch && len(part.Tests) > 1 {
		chance := 1.0
		for _, target := range part.Tests {
			chance *= float64(7-target) / 6
		}
		tenths := int(math.Round(chance * 1000))
		p.Hint("sequence-chance", "percent", tenths/10, "tenths", tenths%10)
	}
	return nil
}

func rollExpr(p *Play, expr *dice.Expr, label event.Ref) error {
	step, result, err := p.throw("roll", expr)
	if err != nil {
		return err
	}
	p.own(step, label).Kind = event.Notation
	switch {
	case result.Tested && result.Passed:
		step.Outcome = event.Success
		return nil
	case result.Tested:
		step.Outcome = event.Failure
	}
	if len(step.Dice) == 1 && step.Dice[0].Sides == 6 && step.Dice[0].Face < 6 {
		p.mayFall(p.Side, event.ByFall)
	}
	if len(step.Dice) > 0 {
		p.MayRetry(event.Retry{Kind: event.RetryRoll, Label: label, Roll: step.Roll, Count: len(step.Dice)})
	}
	return nil
}

// rollTests rolls D6 tests in turn, and stops at the first failure.
func rollTests(p *Play, targets []int, label event.Ref) {
	heading := label
	for i, target := range targets {
		if !p.own(p.Test("test", target), heading).Passed() {
			p.MayRetry(event.Retry{Kind: event.RetryTests, Label: label, Targets: targets[i:]})
			p.mayFall(p.Side, event.ByFall)
			return
		}
		heading = 0
	}
}

// Block is a roll of block dice.
type Block struct {
	Dice  int // negative if uphill
	Label string
}

// Resolve implements [Input].
func (b Block) Resolve(p *Play) error {
	if b.Dice == 0 || b.Dice == -1 {
		return Refuse("block-dice-count", "dice", b.Dice)
	}
	p.Spectate()
	rollBlock(p, b.Dice, p.Keep(b.Label))
	return nil
}

func rollBlock(p *Play, count int, label event.Ref) {
	uphill := count < 0
	step, faces := blockDice(p, max(count, -count), label)
	readBlock(p, step, faces, uphill)
	p.MayRetry(event.Retry{Kind: event.RetryBlock, Label: label, Faces: faces, Uphill: uphill})
}

func blockDice(p *Play, count int, label event.Ref) (step *event.Step, faces []int) {
	step = p.own(p.Each("block", slices.Repeat([]int{6}, count)...), label)
	step.Kind = event.BlockDice
	for _, die := range step.Dice {
		faces = append(faces, die.Face)
	}
	return step, faces
}

// readBlock says who picks from the faces, and notes who may go down.
func readBlock(p *Play, step *event.Step, faces []int, uphill bool) {
	const playerDown, bothDown, stumble = 1, 2, 5
	switch {
	case uphill:
		step.Note("defender-picks")
	case len(faces) > 1:
		step.Note("attacker-picks")
	}
	if slices.Contains(faces, bothDown) || slices.Max(faces) >= stumble {
		p.mayFall(p.Side.Other(), event.ByBlock)
	}
	if slices.Contains(faces, bothDown) || slices.Contains(faces, playerDown) {
		p.mayFall(p.Side, event.ByBlock)
	}
}

// BlockFace names what a block die shows.
func BlockFace(face int) event.Fact {
	ids := []event.ID{"face-player-down", "face-both-down", "face-push-back", "face-push-back", "face-stumble", "face-pow"}
	return event.Fact{ID: ids[min(max(face, 1), len(ids))-1]}
}

func faceFacts(faces []int) []event.Fact {
	facts := make([]event.Fact, len(faces))
	for i, face := range faces {
		facts[i] = BlockFace(face)
	}
	return facts
}

// MayRetry leaves a roll open to one re-roll.
func (p *Play) MayRetry(retry event.Retry) {
	if p.inMatch {
		p.event.Retry = &retry
	}
}

func (p *Play) mayFall(side event.Side, cause event.Cause) {
	if p.inMatch && side != "" {
		p.event.Falls = append(p.event.Falls, event.Fall{Side: side, Cause: cause})
	}
}
