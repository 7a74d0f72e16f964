package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
)

// isStrike reports whether a part is a block, a foul or a special action against an opponent.
func isStrike(verb line.Verb) bool {
	return replacesBlock(verb) || slices.Contains([]line.Verb{line.Blitz, line.Foul, line.Swing}, verb)
}

// rollsArmourAlone reports whether a part does nothing unless armour breaks.
func rollsArmourAlone(verb line.Verb) bool {
	return slices.Contains([]line.Verb{line.Foul, line.Stab, line.Chainsaw, line.Vomit}, verb)
}

func hasTarget(p line.Part) bool {
	return p.Other.Named() || p.Dice != 0 || p.Other.ST != 0 || p.Other.AV != 0
}

// checkStrike refuses a strike that cannot be played.
func (r *Run) checkStrike(p part) error {
	switch who := r.Actor; {
	case who.Listed && who.Has("ball-chain") && p.Verb != line.Swing:
		return Refuse("line-only-swings", "player", who.Ref, "shirt", who.Ref.Shirt())
	case rollsArmourAlone(p.Verb) && p.other.AV == 0:
		return r.lacks(p.Verb, "line-needs-armour")
	case p.Verb == line.Foul:
		return nil
	case p.Verb == line.Block || p.Verb == line.Blitz:
		return cmp.Or(r.checkDice(p), r.checkSecond(p))
	case p.Verb == line.Stab:
		return cmp.Or(r.checkSpecial(p), r.checkSecond(p))
	}
	if err := r.checkSpecial(p); err != nil || p.Verb != line.Swing || !hasTarget(p.Part) {
		return err
	}
	return r.checkDice(p)
}

// performStrike plays a strike, and notes whether it met its goal.
func (r *Run) performStrike(p part) {
	r.remindOfAssists(p)
	switch {
	case p.Verb == line.Swing && !hasTarget(p.Part):
		r.Each("throw-in", 6)
		r.Hint("remind-swing")
	case p.Verb == line.Block || p.Verb == line.Blitz || p.Verb == line.Swing || p.second != nil:
		r.blockAll(p)
	case p.Verb == line.Foul:
		r.remind(r.Actor, "quick-foul")
		r.foul(p)
	default:
		r.special(p)
	}
	r.judge(r.lastHalf(p))
}

// remindOfAssists points out the skills that change who assists: once a turn for blocks, and once for fouls.
func (r *Run) remindOfAssists(p part) {
	own, theirs, helps := r.Actor.Side, r.Actor.Side.Other(), roster.SkillID("guard")
	if p.Verb == line.Foul {
		helps = "put-the-boot-in"
	} else if p.Verb != line.Block && p.Verb != line.Blitz {
		return
	}
	if r.Staged || r.Match.Count(own, 0, string(helps)) > 0 {
		return
	}
	has := func(who Participant) bool { return who.Has(helps) && who.key != r.Actor.key && who.key != p.other.key }
	ours := r.onHand(own, has) != nil
	if !ours && (p.Verb == line.Foul || r.onHand(theirs, has) == nil) {
		return
	}
	skills := []event.Fact{skillFact(helps)}
	if ours && r.hasOnHand(theirs, "defensive") {
		skills = append(skills, skillFact("defensive"))
	}
	r.Change(event.Status{Side: own, Name: string(helps)})
	r.Hint("remind-assists", "skills", skills)
}

// eyeBlitzTarget rolls for Foul Appearance before a blitzer moves, as 2020 has it: once, however many lines the Blitz takes.
func (r *Run) eyeBlitzTarget() {
	const looked = "looked"
	for _, p := range r.parts {
		if r.looksEarly() && isStrike(p.Verb) && p.other.Has("foul-appearance") && r.Ending == "" && !r.is(r.Actor, looked) {
			r.give(r.Actor, looked, "")
			r.bearsToLook(p.other)
		}
	}
}

func (r *Run) looksEarly() bool { return r.edition() == bb2020 && r.declared == line.Blitz }

// bearsToLook rolls for a target's Foul Appearance, and reports whether the action goes ahead.
func (r *Run) bearsToLook(target Participant) bool {
	if !target.Has("foul-appearance") || r.try(test{id: "foul-appearance", who: r.Actor, need: 2}).Passed() {
		return true
	}
	if r.edition() >= bb2020 {
		r.end(Halted)
	} else {
		r.end(Stopped)
	}
	return false
}

// finish ends the activation, which cuts the line short only if it has more to it.
func (r *Run) finish() {
	if r.Finished = true; r.Stage < len(r.parts) && r.Ending == "" {
		r.Say("line-stopped")
		r.end(Halted)
	}
}

// lapsing lets play go on without an answer to a question after which the part has nothing
// more to do, provided that the line has nothing either.
func (r *Run) lapsing(question event.Question) event.Question {
	question.Lapses = r.Stage == len(r.parts) && r.Ending == "" && !r.doomed && !r.is(r.Actor, thirsty) && len(r.patients) == 0
	if question.Lapses && r.Finished && !r.is(r.Actor, finished) {
		r.give(r.Actor, finished, "")
	}
	return question
}
