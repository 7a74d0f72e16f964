package rules

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// A RerollKind is where a re-roll comes from.
type RerollKind string

// The kinds of re-roll.
const (
	TeamReroll  RerollKind = "team"
	SkillReroll RerollKind = "skill"
	ProReroll   RerollKind = "pro"
	// HatredReroll takes one Player Down, as SkillReroll on a block takes one Both Down.
	HatredReroll RerollKind = "hatred"
	// VeteranReroll is a veteran kicker's, for a kick-off that dice settle.
	VeteranReroll RerollKind = "veteran"
)

// Reroll rolls the caller's newest roll again, if nothing depends on it. If a
// Loner or Pro roll fails first, the roll stands. A re-roll that is undone and made
// again has the same dice, so the roll can be fixed in between.
type Reroll struct {
	Side  event.Side // if not the caller's
	Kind  RerollKind
	Loner int // the player's Loner number, or 0
	Die   int // which block die, from 1, or 0 for all
	For   int // the event that a button was for, or 0
	// OurTurn says that the turn markers have fallen behind the play.
	OurTurn bool
}

// Resolve implements [Input].
func (r Reroll) Resolve(p *Play) (err error) {
	if p.Side, err = p.Acting(r.Side); err != nil {
		return err
	}
	if err := p.checkNoChoice(); err != nil {
		return err
	}
	last, err := openRoll(p, r.For)
	if err != nil {
		return err
	}
	retry := adoptRetry(p, *last.Retry, last.Text)
	if err := cmp.Or(checkReroll(p, &r, retry), r.checkOwnTurn(p, retry)); err != nil {
		return err
	}
	before, queue, earned := p.Match, rerollQueue(last), false
	p.FromQueue(queue+"/earn", func() { earned = r.earn(p, retry, last) })
	if !earned {
		p.event.Falls = last.Falls
		p.Say("roll-stands")
		return nil
	}
	if retry.Kind == event.RetryRegeneration { // the injury that came with it stands
		p.FromQueue(queue, func() { rollRegeneration(p, retry.Side, retry.For) })
		p.event.Retry = nil
		return nil
	}
	p.event.Supersedes, p.event.Why = last.N, event.Reroll
	p.Match, p.owned = before.Rewound(last.N), true
	for _, spent := range p.event.Changes {
		p.Match.Apply(spent, p.event)
	}
	p.FromQueue(queue, func() { err = rollAgain(p, retry, r.Die, last) })
	return err
}

// rerollQueue keeps the dice of a roll's re-roll, through any fix of the roll.
func rerollQueue(roll *event.Event) event.Queue {
	return event.Queue("reroll/" + strconv.Itoa(roll.Place()))
}

// adoptRetry copies a retry's typed names from the event that it came with into this one.
func adoptRetry(p *Play, retry event.Retry, text event.Text) event.Retry {
	retry.Label = p.Keep(text.Item(retry.Label))
	if retry.Hit != nil {
		hit := *retry.Hit
		hit.Player, hit.By = p.Carry(text, hit.Player), p.Carry(text, hit.By)
		retry.Hit = &hit
	}
	if retry.Pro != nil {
		inner := adoptRetry(p, *retry.Pro, text)
		retry.Pro = &inner
	}
	return retry
}

// earn makes any roll that comes before the re-roll, and reports whether it goes ahead.
func (r Reroll) earn(p *Play, retry event.Retry, last *event.Event) bool {
	if r.OurTurn && p.Match.Active == p.Side.Other() {
		p.Say("turn-claimed", "active", p.Match.Active).For(p.Side, 0)
	}
	switch r.Kind {
	case SkillReroll, HatredReroll:
		p.Say("skill-reroll", "event", last.N).For(p.Side, 0)
		return true
	case VeteranReroll:
		p.Say("veteran-reroll", "event", last.N).For(p.Side, 0)
		return true
	case ProReroll:
		if passesPro(p) {
			return true
		}
		if p.Book.Variants.ProTakesReroll() && !slices.ContainsFunc(last.Changes, lapses) {
			p.MayRetry(event.Retry{Kind: event.RetryPro, Pro: &retry, Die: r.Die})
		}
		return false
	}
	if !p.callIsHeard(p.Side) {
		return false
	}
	if !p.spendReroll(p.Side) {
		return false
	}
	if left, known := p.Match.Team(p.Side).RerollsLeft(); known {
		p.Say("team-reroll-counted", "event", last.N, "left", left).For(p.Side, 0)
	} else {
		p.Say("team-reroll", "event", last.N).For(p.Side, 0)
	}
	return p.passesLoner(p.Side, r.Loner)
}

// callIsHeard makes any roll that the weather puts before a team re-roll.
func (p *Play) callIsHeard(side event.Side) bool {
	need := p.Conditions().Reroll
	return need == 0 || p.Test("reroll-call", need).For(side, 0).Set("weather", p.Match.Weather.Name).Passed()
}

// passesLoner rolls for a player whose Loner number is not 0.
func (p *Play) passesLoner(side event.Side, need int) bool {
	return need == 0 || p.Test("loner", need).For(side, 0).Passed()
}

// lapses reports whether a re-roll would have to take a change back.
func lapses(c event.Change) bool {
	_, spent := c.(event.RerollSpent)
	return !spent
}

func passesPro(p *Play) bool {
	return p.Test("pro", p.Book.Numbers.Pro).For(p.Side, 0).Passed()
}

// rollAgain makes the second roll. Only a later test of a sequence is left open to another re-roll.
func rollAgain(p *Play, retry event.Retry, die int, last *event.Event) (err error) {
	switch retry.Kind {
	case event.RetryPro:
		if passesPro(p) {
			return rollAgain(p, *retry.Pro, retry.Die, last)
		}
		p.event.Falls = last.Falls
		p.Say("roll-stands")
	case event.RetryTests:
		rollTests(p, retry.Targets, retry.Label)
		if next := p.event.Retry; next != nil && len(next.Targets) < len(retry.Targets) {
			return nil
		}
	case event.RetryBlock:
		blockAgain(p, retry, die)
	case event.RetryArmour:
		rollArmour(p, *retry.Hit)
	case event.RetryFoul:
		rollFoul(p, *retry.Hit)
	case event.RetryRoll:
		var expr *dice.Expr
		if expr, err = dice.ParseExpr(retry.Roll); err == nil {
			err = rollExpr(p, expr, retry.Label)
		}
	default:
		err = p.leagueReroll(retry)
	}
	p.event.Retry = nil
	return err
}

func blockAgain(p *Play, retry event.Retry, die int) {
	if die == 0 || len(retry.Faces) == 1 {
		step, faces := blockDice(p, len(retry.Faces), retry.Label)
		readBlock(p, step, faces, retry.Uphill)
		return
	}
	step, fresh := blockDice(p, 1, 0)
	faces := slices.Clone(retry.Faces)
	faces[die-1] = fresh[0]
	step.Set("die", die).Note("block-dice-now", "faces", faceFacts(faces))
	readBlock(p, step, faces, retry.Uphill)
}
