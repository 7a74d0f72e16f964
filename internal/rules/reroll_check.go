package rules

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// openRoll finds the roll that the caller may re-roll: that of event n, or with 0
// their newest. A kick or Regeneration is its team's, whoever asked for the dice.
func openRoll(p *Play, n int) (*event.Event, error) {
	m := p.Match
	roll := m.OpenRoll(cmp.Or(n, m.Last.N))
	if i := slices.IndexFunc(m.Open, func(e *event.Event) bool { return e.Coach == p.event.Coach }); n == 0 && i >= 0 {
		roll = m.Open[i]
	}
	switch {
	case roll == nil && n != 0:
		return nil, Refuse("reroll-stale", "event", n)
	case roll == nil:
		return nil, Refuse("reroll-no-roll", "event", m.Last.N)
	case roll.Retry != nil && roll.Retry.Kick != nil:
		return roll, actFor(p, roll.Retry.Kick.Side, Refuse("reroll-not-your-kick", "team", roll.Retry.Kick.Side))
	case roll.Retry != nil && roll.Retry.Kind == event.RetryRegeneration:
		return roll, actFor(p, roll.Retry.Side, Refuse("reroll-not-your-regeneration", "team", roll.Retry.Side))
	case roll.Coach != p.event.Coach && n != 0:
		return nil, Refuse("reroll-not-yours", "event", n)
	case roll.Coach != p.event.Coach:
		return nil, Refuse("reroll-newest-not-yours", "event", roll.N)
	case roll.Retry != nil:
		return roll, nil
	case roll.Command == p.event.Command:
		return nil, Refuse("reroll-twice", "event", roll.N)
	}
	return nil, Refuse("reroll-impossible", "event", roll.N)
}

// actFor makes the play a side's, unless that side is the other coach's.
func actFor(p *Play, side event.Side, otherwise error) error {
	if p.Side != side && !p.Match.SeatOpen() {
		return otherwise
	}
	p.Side = side
	return nil
}

// checkReroll also settles which die a skill takes, where that leaves no choice.
func checkReroll(p *Play, r *Reroll, retry event.Retry) error {
	oneDie := r.Kind == ProReroll && p.Book.Variants.Pro == tables.ProOneDie
	switch fixed := p.Book.Numbers.Loner; {
	case r.Loner != 0 && r.Kind != TeamReroll:
		return Refuse("reroll-loner-team-only")
	case r.Loner != 0 && fixed != 0 && r.Loner != fixed:
		return Refuse("reroll-loner-fixed", "rules", p.Book.Name, "need", fixed)
	case retry.Kick == nil && r.Kind == VeteranReroll:
		return Refuse("reroll-veteran-kick-only")
	case retry.Kick != nil && r.Kind == ProReroll:
		return Refuse("reroll-kick-no-pro")
	case retry.Kick != nil && retry.Kick.Onside && r.Kind == SkillReroll:
		return Refuse("reroll-onside-no-skill")
	case retry.Kind == event.RetryPro && r.Kind != TeamReroll:
		return Refuse("reroll-pro-team-only")
	case retry.Kind == event.RetryRegeneration && r.Kind != TeamReroll:
		return Refuse("reroll-regeneration-team-only")
	case retry.Kind != event.RetryBlock && r.Kind == HatredReroll:
		return Refuse("reroll-hatred-block-only")
	case retry.Kind == event.RetryBlock && (r.Kind == SkillReroll || r.Kind == HatredReroll):
		return pickBlockDie(r, retry.Faces)
	case retry.Hit != nil && r.Kind == SkillReroll:
		return Refuse("reroll-armour-no-skill")
	case r.Die != 0 && !oneDie && r.Kind != SkillReroll:
		return Refuse("reroll-all-dice")
	case r.Die > max(len(retry.Faces), 1):
		return Refuse("reroll-no-such-die", "die", r.Die)
	case oneDie && retry.Hit != nil:
		return Refuse("reroll-armour-no-pro")
	case oneDie && retry.Count > 1:
		return Refuse("reroll-pro-one-die", "roll", retry.Roll)
	case oneDie && r.Die == 0 && len(slices.Compact(slices.Clone(retry.Faces))) > 1:
		refusal := Refuse("reroll-which-die")
		for i, face := range retry.Faces {
			refusal = refusal.Offering(event.NewFact("reroll-die-offer", "die", i+1, "face", BlockFace(face)), "die", strconv.Itoa(i+1))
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
	face := int(dice.BothDown)
	if r.Kind == HatredReroll {
		face = int(dice.PlayerDown)
	}
	if r.Die == 0 {
		r.Die = slices.Index(faces, face) + 1
	}
	if r.Die == 0 || r.Die > len(faces) || faces[r.Die-1] != face {
		return Refuse("reroll-wrong-face", "hatred", r.Kind == HatredReroll, "face", BlockFace(face), "faces", faceFacts(faces))
	}
	return nil
}

// checkOwnTurn refuses what only the active team may use. No team is active
// between a kick-off and the first turn, or where turns are not tracked.
func (r Reroll) checkOwnTurn(p *Play, retry event.Retry) error {
	pro := r.Kind == ProReroll && p.Book.Variants.Pro == tables.ProOneDie
	if r.OurTurn || p.Match.Active != p.Side.Other() || retry.Kick != nil || !pro && r.Kind != TeamReroll {
		return nil
	}
	return Refuse("reroll-not-your-turn", "pro", pro, "active", p.Match.Active).
		Offering(event.NewFact("reroll-our-turn-offer"), "our_turn", "true")
}

// CheckTeamReroll refuses if a team is known to be unable to spend one now.
func (p *Play) CheckTeamReroll(side event.Side) error {
	if left, known := p.Match.Team(side).RerollsLeft(); known && left == 0 {
		return Refuse("reroll-none-left", "team", side)
	}
	if p.Match.Active != "" && p.atRerollLimit(side) {
		return Refuse("reroll-turn-limit", "rules", p.Book.Name, "count", p.Book.Numbers.RerollsPerTurn)
	}
	return nil
}

// atRerollLimit reports whether a team has spent all that one turn allows.
func (p *Play) atRerollLimit(side event.Side) bool {
	limit := p.Book.Numbers.RerollsPerTurn
	return limit > 0 && p.Match.Team(side).Rerolls.ThisTurn >= limit
}
