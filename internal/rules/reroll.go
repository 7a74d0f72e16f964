package rules

import (
	"cmp"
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
	// HatredReroll takes one Player Down, as SkillReroll on a block takes one Both Down.
	HatredReroll RerollKind = "hatred"
	// VeteranReroll is a veteran kicker's, for a kick-off that dice settle.
	VeteranReroll RerollKind = "veteran"
)

// A Reroll is a coach's request to roll their newest roll again.
type Reroll struct {
	Kind  RerollKind
	Loner int // the player's Loner number, or 0
	Die   int // which block die, from 1, or 0 for all
	For   int // the event that a button was for, or 0
	// OurTurn says that the turn markers have fallen behind the play.
	OurTurn bool
}

// Reroll rolls the caller's newest roll again, if nothing depends on it. If a
// Loner or Pro roll fails first, the roll stands.
func (p *Play) Reroll(r Reroll) error {
	last, err := p.openRoll(r.For)
	if err != nil {
		return err
	}
	retry := p.adopt(*last.Retry, last.Text)
	if err := cmp.Or(p.checkReroll(&r, retry), p.checkOwnTurn(r, retry)); err != nil {
		return err
	}
	before := p.Match
	if !p.earn(r, retry, last) {
		p.event.Falls = last.Falls
		p.Say("The roll stands.")
		return nil
	}
	if retry.Kind == event.RetryRegeneration { // the injury that came with it stands
		p.regenerated(retry.Side, retry.For, p.regenerates())
		p.event.Retry = nil
		return nil
	}
	p.event.Supersedes, p.event.Why = last.N, event.Reroll
	p.Match, p.owned = before.Rewound(last.N), true
	for _, spent := range p.event.Changes {
		p.Match.Apply(spent, p.event)
	}
	return p.retry(retry, r, last)
}

// openRoll finds the roll that the caller may re-roll: that of event n, or with 0
// their newest. A kick or Regeneration is its team's, whoever asked for the dice.
func (p *Play) openRoll(n int) (*event.Event, error) {
	m := p.Match
	roll := m.OpenRoll(cmp.Or(n, m.Last.N))
	if i := slices.IndexFunc(m.Open, func(e *event.Event) bool { return e.Coach == p.event.Coach }); n == 0 && i >= 0 {
		roll = m.Open[i]
	}
	switch {
	case roll == nil && n != 0:
		return nil, Refuse("That button was for #%d, and play has moved on.", n)
	case roll == nil:
		return nil, Refuse("The newest thing in this match, #%d, is not a roll, so there is nothing to re-roll.", m.Last.N)
	case roll.Retry != nil && roll.Retry.Kick != nil:
		return roll, p.actFor(roll.Retry.Kick.Side, Refuse("Only the kickers, %s, may re-roll the kick-off.", roll.Retry.Kick.Side))
	case roll.Retry != nil && roll.Retry.Kind == event.RetryRegeneration:
		return roll, p.actFor(roll.Retry.Side, Refuse("Only %s may re-roll their own player's Regeneration.", roll.Retry.Side))
	case roll.Coach != p.event.Coach && n != 0:
		return nil, Refuse("#%d is not yours to re-roll.", n)
	case roll.Coach != p.event.Coach:
		return nil, Refuse("The newest roll, #%d, is not yours, and play has moved on from any of your own.", roll.N)
	case roll.Retry != nil:
		return roll, nil
	case roll.Command == p.event.Command:
		return nil, Refuse("#%d has had its re-roll, and no die is re-rolled twice.", roll.N)
	}
	return nil, Refuse("There is no re-roll of #%d. Re-rolls are for failed tests, blocks and single rolls.", roll.N)
}

// actFor makes the play a side's, unless that side is the other coach's.
func (p *Play) actFor(side event.Side, otherwise error) error {
	if p.Side != side && !p.Match.SeatOpen() {
		return otherwise
	}
	p.Side = side
	return nil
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

// checkReroll also settles which die a skill takes, where that leaves no choice.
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
	case retry.Kind == event.RetryRegeneration && r.Kind != TeamReroll:
		return Refuse("Only a team re-roll can be used on Regeneration: `/reroll kind:team`.")
	case retry.Kind != event.RetryBlock && r.Kind == HatredReroll:
		return Refuse("Hatred re-rolls only a block die.")
	case retry.Kind == event.RetryBlock && (r.Kind == SkillReroll || r.Kind == HatredReroll):
		return pickBlockDie(r, retry.Faces)
	case retry.Hit != nil && r.Kind == SkillReroll:
		return Refuse("No skill re-rolls armour and injury. Use `/reroll kind:team` or `kind:pro`.")
	case r.Die != 0 && !oneDie && r.Kind != SkillReroll:
		return Refuse("That kind of re-roll takes all the dice: leave out `die`.")
	case r.Die > max(len(retry.Faces), 1):
		return Refuse("`die` picks one of a block's dice, and that roll has no die %d.", r.Die)
	case oneDie && retry.Hit != nil:
		return Refuse("Pro re-rolls one die of a test or a block, and never armour.")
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

// pickBlockDie finds the one die that Brawler or Hatred may take.
func pickBlockDie(r *Reroll, faces []int) error {
	skill, face := "Brawler", dice.BothDown
	if r.Kind == HatredReroll {
		skill, face = "Hatred", dice.PlayerDown
	}
	if r.Die == 0 {
		r.Die = slices.Index(faces, int(face)) + 1
	}
	if r.Die == 0 || r.Die > len(faces) || faces[r.Die-1] != int(face) {
		return Refuse("%s re-rolls one die that shows %s, and no other face. The dice are %s.", skill, face.String(), faceNames(faces))
	}
	return nil
}

// checkOwnTurn refuses what only the active team may use. No team is active
// between a kick-off and the first turn, or where turns are not tracked.
func (p *Play) checkOwnTurn(r Reroll, retry event.Retry) error {
	what, other := "A team re-roll", p.Side.Other()
	switch {
	case p.Match.Active != other || retry.Kick != nil:
		return nil
	case r.Kind == ProReroll && p.Book.Variants.Pro == tables.ProOneDie:
		what = "Pro"
	case r.Kind != TeamReroll:
		return nil
	}
	if !r.OurTurn {
		return Refuse("%s is for your own turn, and this is the turn of %s. If the marker is behind, add `our_turn:true`.", what, other).
			Offering("It is our turn", "our_turn", "true")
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
	if r.OurTurn && p.Match.Active == p.Side.Other() {
		p.Say("%s say that it is their turn, though the marker has it as that of %s. `/match turn` moves it on.", p.Side, p.Match.Active)
	}
	switch r.Kind {
	case SkillReroll, HatredReroll:
		p.Say("Skill re-roll of #%d.", last.N)
		return true
	case VeteranReroll:
		p.Say("Veteran's re-roll of #%d.", last.N)
		return true
	case ProReroll:
		if p.pro() {
			return true
		}
		if p.Book.Variants.ProTakesReroll() && !slices.ContainsFunc(last.Changes, lapses) {
			p.mayRetry(event.Retry{Kind: event.RetryPro, Pro: &retry, Die: r.Die})
		}
		return false
	}
	if need := p.Conditions().Reroll; need > 0 {
		if !p.Test(event.Phrasef("%s", p.Match.Weather.Name), need, "The call is heard", "No team re-roll, and none is spent").Passed() {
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

// lapses reports whether a re-roll would have to take a change back.
func lapses(c event.Change) bool {
	_, spent := c.(event.RerollSpent)
	return !spent
}

func (p *Play) pro() bool {
	return p.Test("Pro", p.Book.Numbers.Pro, "Success", "Failure").Passed()
}

// retry rolls again. Only a later test of a sequence is left open to another re-roll.
func (p *Play) retry(retry event.Retry, r Reroll, last *event.Event) (err error) {
	switch retry.Kind {
	case event.RetryPro:
		if p.pro() {
			return p.retry(*retry.Pro, Reroll{Die: retry.Die}, last)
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
		err = p.leagueReroll(retry)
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
