package rules

import (
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// A RerollKind is where a re-roll comes from.
type RerollKind string

// The kinds of re-roll.
const (
	TeamReroll  RerollKind = "team"
	SkillReroll RerollKind = "skill"
	ProReroll   RerollKind = "pro"
	// VeteranReroll is a veteran kicker's, for a kick-off that dice settle.
	VeteranReroll RerollKind = "veteran"
)

// A Reroll is a coach's request to roll their newest roll again.
type Reroll struct {
	Kind  RerollKind
	Loner int // the player's Loner number, or 0
	Die   int // which block die, from 1, or 0 for all
	// League makes again a roll that belongs to one league.
	League func(*Play, event.Retry) error
}

// Reroll rolls the match's newest roll again, which must be the caller's. If a
// Loner or Pro roll fails first, the roll stands.
func (p *Play) Reroll(r Reroll) error {
	last := p.Match.Last
	if err := p.checkRetry(last); err != nil {
		return err
	}
	retry := p.adopt(*last.Retry, last.Text)
	if err := p.checkReroll(&r, retry); err != nil {
		return err
	}
	before := p.Match
	if !p.earn(r, retry, last) {
		p.event.Falls = last.Falls
		p.Say("The roll stands.")
		return nil
	}
	p.event.Supersedes, p.event.Why = last.N, event.Reroll
	p.Match, p.owned = before.Rewound(last.N), true
	for _, spent := range p.event.Changes {
		p.Match.Apply(spent, p.event)
	}
	return p.retry(retry, r, last)
}

func (p *Play) checkRetry(last *event.Event) error {
	switch {
	case len(last.Dice) == 0:
		return Refuse("The newest thing in this match, #%d, is not a roll, so there is nothing to re-roll.", last.N)
	case last.Retry != nil && last.Retry.Kick != nil:
		if kicker := last.Retry.Kick.Side; p.Side != kicker && !p.Match.SeatOpen() {
			return Refuse("Only the kickers, %s, may re-roll the kick-off.", kicker)
		}
		p.Side = last.Retry.Kick.Side // whoever asked for the roll
		return nil
	case last.Coach != p.event.Coach:
		return Refuse("The newest roll, #%d, is not yours, and only the newest can be re-rolled.", last.N)
	case last.Retry != nil:
		return nil
	case last.Command == p.event.Command:
		return Refuse("#%d has had its re-roll, and no die is re-rolled twice.", last.N)
	}
	return Refuse("There is no re-roll of #%d. Re-rolls are for failed tests, blocks and single rolls.", last.N)
}

// adopt copies a retry's typed names from the event that it came with into this one.
func (p *Play) adopt(retry event.Retry, text event.Text) event.Retry {
	retry.Label = p.Keep(text.Item(retry.Label))
	if retry.Hit != nil {
		hit := *retry.Hit
		hit.Player, hit.Fouler = p.Keep(text.Item(hit.Player)), p.Keep(text.Item(hit.Fouler))
		retry.Hit = &hit
	}
	if retry.Pro != nil {
		inner := p.adopt(*retry.Pro, text)
		retry.Pro = &inner
	}
	return retry
}

// checkReroll also settles which die Pro takes, where that leaves no choice.
func (p *Play) checkReroll(r *Reroll, retry event.Retry) error {
	oneDie := r.Kind == ProReroll && p.Book.Variants.Pro == tables.ProOneDie
	switch fixed := p.Book.Numbers.Loner; {
	case r.Loner != 0 && r.Kind != TeamReroll:
		return Refuse("Loner matters only to a team re-roll: leave out `loner`.")
	case r.Loner != 0 && fixed != 0 && r.Loner != fixed:
		return Refuse("In the `%s` rules Loner is always %d+: use `loner:%d`.", p.Book.Name, fixed, fixed)
	case retry.Kick == nil && r.Kind == VeteranReroll:
		return Refuse("A veteran's re-roll is only for a kick-off that dice settle: see `/rule topic:kick-off re-rolls`.")
	case retry.Kick != nil && r.Kind == ProReroll:
		return Refuse("A kick takes a team re-roll, a veteran kicker's or Big Boot, and not Pro: `/reroll kind:team`.")
	case retry.Kick != nil && retry.Kick.Onside && r.Kind == SkillReroll:
		return Refuse("No skill helps an on-side kick. Use `/reroll kind:team` or `kind:veteran`.")
	case retry.Kind == event.RetryPro && r.Kind != TeamReroll:
		return Refuse("Only a team re-roll can be used on a failed Pro roll: `/reroll kind:team`.")
	case retry.Hit != nil && r.Kind == SkillReroll:
		return Refuse("No skill re-rolls armour and injury. Use `/reroll kind:team` or `kind:pro`.")
	case r.Die != 0 && !oneDie && r.Kind != SkillReroll:
		return Refuse("That kind of re-roll takes all the dice: leave out `die`.")
	case r.Die > max(len(retry.Faces), 1):
		return Refuse("`die` picks one of a block's dice, and that roll has no die %d.", r.Die)
	case oneDie && retry.Count > 1:
		return Refuse("Pro re-rolls one die of a test or a block, and that roll was `%s`.", retry.Roll)
	case oneDie && r.Die == 0 && len(slices.Compact(slices.Clone(retry.Faces))) > 1:
		refusal := Refuse("Pro re-rolls one die. Say which: `/reroll kind:pro die:1`.")
		for i, face := range retry.Faces {
			refusal = refusal.Offering(fmt.Sprintf("Die %d: %s", i+1, dice.BlockFace(face)), "die", strconv.Itoa(i+1))
		}
		return refusal
	case oneDie:
		r.Die = max(r.Die, 1)
	case r.Kind == TeamReroll:
		return p.CheckTeamReroll(p.Side)
	}
	return nil
}

// CheckTeamReroll refuses if a team is known to be unable to spend one now.
func (p *Play) CheckTeamReroll(side event.Side) error {
	team, limit := p.Match.Team(side), p.Book.Numbers.RerollsPerTurn
	if left, known := team.RerollsLeft(); known && left == 0 {
		return Refuse("%s have no re-rolls left. If that is wrong, correct it with `/match set rerolls:1`.", side)
	}
	if limit > 0 && p.Match.Active != "" && team.Rerolls.ThisTurn >= limit {
		return Refuse("The `%s` rules allow %s a turn. If this is a new turn, start it with `/match turn`.", p.Book.Name, Count(limit, "team re-roll"))
	}
	return nil
}

// earn makes any roll that comes before the re-roll, and reports whether it goes ahead.
func (p *Play) earn(r Reroll, retry event.Retry, last *event.Event) bool {
	switch r.Kind {
	case SkillReroll:
		p.Say("Skill re-roll of #%d.", last.N)
		return true
	case VeteranReroll:
		p.Say("Veteran's re-roll of #%d.", last.N)
		return true
	case ProReroll:
		if p.pro() {
			return true
		}
		if p.Book.Variants.Pro == tables.ProWholeRoll && len(last.Changes) == 0 {
			p.mayRetry(event.Retry{Kind: event.RetryPro, Pro: &retry})
		}
		return false
	}
	if need := p.Conditions().Reroll; need > 0 {
		if !p.Test(event.Literal(p.Match.Weather.Name), need, "The call is heard", "No team re-roll, and none is spent").Passed() {
			return false
		}
	}
	p.Change(event.RerollSpent{Side: p.Side})
	if left, known := p.Match.Team(p.Side).RerollsLeft(); known {
		p.Say("Team re-roll of #%d: %s have %d left.", last.N, p.Side, left)
	} else {
		p.Say("Team re-roll of #%d, for %s.", last.N, p.Side)
	}
	return r.Loner == 0 || p.Test("Loner", r.Loner, "Success", "The re-roll is lost").Passed()
}

func (p *Play) pro() bool {
	return p.Test("Pro", p.Book.Numbers.Pro, "Success", "Failure").Passed()
}

// retry rolls again. Only a later test of a sequence is left open to another re-roll.
func (p *Play) retry(retry event.Retry, r Reroll, last *event.Event) (err error) {
	switch retry.Kind {
	case event.RetryPro:
		if p.pro() {
			return p.retry(*retry.Pro, Reroll{League: r.League}, last)
		}
		p.event.Falls = last.Falls
		p.Say("The roll stands.")
	case event.RetryTests:
		p.tests(retry.Targets, retry.Label)
		if next := p.event.Retry; next != nil && len(next.Targets) < len(retry.Targets) {
			return nil
		}
	case event.RetryBlock:
		p.retryBlock(retry, r.Die)
	case event.RetryArmour:
		err = p.Armour(*retry.Hit)
	case event.RetryFoul:
		err = p.Foul(*retry.Hit)
	case event.RetryRoll:
		var expr *dice.Expr
		if expr, err = dice.ParseExpr(retry.Roll); err == nil {
			err = p.expression(expr, retry.Label)
		}
	default:
		err = r.League(p, retry)
	}
	p.event.Retry = nil
	return err
}

func (p *Play) retryBlock(retry event.Retry, die int) {
	if die == 0 || len(retry.Faces) == 1 {
		step := p.blockDice(retry.Label.Phrase(), len(retry.Faces))
		p.readBlock(step, facesOf(step), retry.Uphill)
		return
	}
	step := p.blockDice(event.Phrasef("Die %d", die), 1)
	faces := slices.Clone(retry.Faces)
	faces[die-1] = step.Dice[0].Face
	step.Text = event.Phrasef("The dice are now %s. ", faceNames(faces))
	p.readBlock(step, faces, retry.Uphill)
}
