package rules

import (
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/odds"
)

// RollNotation rolls a coach's own dice. A lone roll may be re-rolled.
func (p *Play) RollNotation(n dice.Notation, label event.Ref) error {
	for _, part := range n.Parts {
		switch {
		case part.Block != 0:
			p.Block(part.Block, label)
		case part.Tests != nil:
			p.tests(part.Tests, label)
			if p.inMatch && len(part.Tests) > 1 {
				p.Hint("With no re-roll, its chance was %s.", odds.Percent(odds.Sequence(part.Tests)))
			}
		default:
			if err := p.expression(part.Expr, label); err != nil {
				return err
			}
		}
		label = 0 // it heads the whole command
	}
	if n.Modified != nil {
		p.Hint("%s on the die. A natural 1 always fails, and a natural 6 always passes.", strings.Join(n.Modified, ", "))
	}
	if len(n.Parts) > 1 {
		p.event.Retry, p.event.Falls = nil, nil
	}
	if len(p.steps) == 1 && p.steps[0].Roll != "" {
		p.event.Total = &p.steps[0].Total
	}
	return nil
}

func (p *Play) expression(expr *dice.Expr, label event.Ref) error {
	step, result, err := p.throw(label.Phrase(), expr)
	if err != nil {
		return err
	}
	step.Kind = event.Notation
	switch {
	case result.Tested && result.Passed:
		step.Outcome, step.Result = event.Success, "Success"
		return nil
	case result.Tested:
		step.Outcome, step.Result = event.Failure, "Failure"
	}
	if len(step.Dice) == 1 && step.Dice[0].Sides == 6 && step.Dice[0].Face < 6 {
		p.mayFall(p.Side, event.ByFall)
	}
	if len(step.Dice) > 0 {
		p.mayRetry(event.Retry{Kind: event.RetryRoll, Label: label, Roll: step.Roll, Count: len(step.Dice)})
	}
	return nil
}

// tests rolls D6 tests in turn, and stops at the first failure.
func (p *Play) tests(targets []int, label event.Ref) {
	heading := label.Phrase()
	for i, target := range targets {
		if !p.Test(heading, target, "Success", "Failure").Passed() {
			p.mayRetry(event.Retry{Kind: event.RetryTests, Label: label, Targets: targets[i:]})
			p.mayFall(p.Side, event.ByFall)
			return
		}
		heading = ""
	}
}

// Block rolls block dice: uphill if count is negative.
func (p *Play) Block(count int, label event.Ref) {
	uphill := count < 0
	step := p.blockDice(label.Phrase(), max(count, -count))
	faces := facesOf(step)
	p.readBlock(step, faces, uphill)
	p.mayRetry(event.Retry{Kind: event.RetryBlock, Label: label, Faces: faces, Uphill: uphill})
}

func (p *Play) blockDice(label event.Phrase, count int) *event.Step {
	step := p.Each(label, slices.Repeat([]int{6}, count)...)
	step.Kind, step.Result = event.BlockDice, event.Literal(faceNames(facesOf(step)))
	return step
}

// readBlock says who picks from the faces, and notes who may go down.
func (p *Play) readBlock(step *event.Step, faces []int, uphill bool) {
	const playerDown, bothDown, stumble = 1, 2, 5
	switch {
	case uphill:
		step.Text += "Uphill: the defender picks."
	case len(faces) > 1:
		step.Text += "The attacker picks."
	}
	if slices.Contains(faces, bothDown) || slices.Max(faces) >= stumble {
		p.mayFall(p.Side.Other(), event.ByBlock)
	}
	if slices.Contains(faces, bothDown) || slices.Contains(faces, playerDown) {
		p.mayFall(p.Side, event.ByBlock)
	}
}

func facesOf(step *event.Step) []int {
	faces := make([]int, len(step.Dice))
	for i, die := range step.Dice {
		faces[i] = die.Face
	}
	return faces
}

func faceNames(faces []int) string {
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = dice.BlockFace(face).String()
	}
	return strings.Join(names, ", ")
}

func (p *Play) mayRetry(retry event.Retry) {
	if p.inMatch {
		p.event.Retry = &retry
	}
}

func (p *Play) mayFall(side event.Side, cause event.Cause) {
	if p.inMatch && side != "" {
		p.event.Falls = append(p.event.Falls, event.Fall{Side: side, Cause: cause})
	}
}
