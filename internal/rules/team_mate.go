package rules

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
)

func (r *Run) checkThrow(p part) error {
	if p.Verb == line.Land {
		return r.needsAgility(r.Actor, p)
	}
	if p.Verb != line.Throw && p.Verb != line.Kick {
		return nil
	}
	who, mate, skill, furthest := r.Actor, p.other, roster.SkillID("throw-team-mate"), 1
	if p.Verb == line.Kick {
		if skill = "kick-team-mate"; r.edition() < bb2020 {
			return cmp.Or(r.since(bb2016, p.Verb), r.unsourced(p.Verb))
		}
	}
	if r.edition() < bb2016 {
		furthest = len(line.Ranges()) - 1 - r.unwieldiness(mate)
	}
	switch {
	case who.Listed && !mate.Listed:
		return r.lacks(p.Verb, "line-needs-more")
	case bands(p) > furthest:
		return Refuse("line-too-far", "range", event.Fact{ID: "range-" + event.ID(line.Ranges()[furthest])})
	case r.edition() == bb2020 && (mate.ST > 3 || p.Verb == line.Throw && who.Listed && who.ST < 5):
		return Refuse("line-too-heavy")
	case p.to != nil && p.to.Target == 0 && mate.AG == 0:
		return r.lacks(p.Verb, "line-needs-receiver")
	}
	return cmp.Or(needsSkill(who, skill), needsSkill(mate, "right-stuff"), r.checkThrower(p))
}

// unwieldiness is how many ranges longer a team-mate is to throw than a ball.
func (r *Run) unwieldiness(mate Participant) int {
	switch {
	case r.edition() >= bb2020:
		return 0
	case r.edition() == thirdEdition && mate.Listed && !mate.Has("stunty"):
		return 2
	}
	return 1
}

// throwMate is Throw Team-mate or Kick Team-mate, through to the landing.
func (r *Run) throwMate(p part) {
	who, mate, how := r.Actor, p.other, fumbled
	if hungry := p.Verb == line.Throw && who.Has("always-hungry") && !r.try(test{id: "always-hungry", who: who, need: 2}).Passed(); !hungry {
		how, _ = r.release(r.mateTest(p), p)
	} else if !r.squirmsFree(mate) {
		return
	}
	if how == fumbled && p.Verb == line.Kick {
		step := r.Say("kick-fumbled").For(mate.Side, mate.Ref)
		r.kickBadly(mate, who)
		r.dropsAnyBall(mate, step)
		r.end(Halted)
		return
	}
	swoops := r.flyMate(mate, how)
	landing, ok := r.landingOf(p)
	if !ok {
		return
	}
	t := r.landingTest(mate, landing)
	t.add(Mod(r.landingModifier(how, landing), "throw"))
	if swoops && r.edition() == bb2025 {
		t.skill = "swoop"
	}
	if !r.lands(t) || r.edition() < bb2020 || r.edition() == bb2020 && p.Verb == line.Kick {
		return
	}
	if how == accurate {
		r.earn(who, event.SuperbThrow)
	}
	if r.edition() == bb2025 {
		r.earn(mate, event.Landing)
	}
}

// mateTest is the throw of a team-mate. In 2016 it is a pass, with every passing skill, and before that with Pass alone.
func (r *Run) mateTest(p part) (t test) {
	switch e := r.edition(); {
	case e == bb2016:
		t = r.passTest(p)
	case e < bb2016:
		t = r.throwTest(p)
		t.skill = "pass"
	default:
		t = r.throwTest(p)
		t.addFor("strong-arm", 1)
	}
	t.id = "throw"
	t.add(Mod(-r.unwieldiness(p.other), "team-mate"))
	return t
}

// squirmsFree is Always Hungry's second roll. It reports whether the throw goes on, as a fumble.
func (r *Run) squirmsFree(mate Participant) bool {
	step := r.try(test{id: "eat", who: r.Actor, need: 2}).Set("mate", mate.Ref)
	switch {
	case !step.Passed():
		r.Change(event.Injury{Side: mate.Side, Player: mate.Ref, Cause: event.ByOther, Wound: event.Wound{Harm: event.Dead, Name: event.NewFact(event.Eaten)}})
	case r.edition() < bb2016:
		r.bounce()
		r.knockDown(mate, Participant{}, event.ByFall)
	default:
		return true
	}
	r.dropsAnyBall(mate, step)
	r.end(Halted)
	return false
}

// flyMate rolls for where a thrown player comes down, and reports whether they swoop there.
func (r *Run) flyMate(mate Participant, how flight) bool {
	e := r.edition()
	switch {
	case how == fumbled && e < bb2020, how == accurate && (e < bb2016 || r.Actor.Has("bullseye")):
		r.Say("no-scatter", "fumbled", how == fumbled)
	case how == fumbled || how == wild:
		r.fly(how)
	case e >= bb2020 && mate.Has("swoop") && r.agrees(ask(mate.Side, "ask-swoop", "player", mate.Ref), skillFact("swoop")):
		r.Each("throw-in", 6)
		r.Roll("distance", map[edition]string{bb2020: "d3", bb2025: "d6"}[e])
		return true
	default:
		r.fly(inaccurate)
	}
	return false
}

// landingOf finds out what is in the square, which nobody knew when the line was typed,
// unless it gave a landing. It reports false if no landing is to be rolled.
func (r *Run) landingOf(p part) (landing part, ok bool) {
	mate := p.other
	if p.to != nil {
		return *p.to, true
	}
	if mate.AG == 0 {
		r.Hint("remind-landing")
		return landing, false
	}
	var key string
	key, landing.Markers = r.askMarkers(askBoard(mate.Side, "ask-landing", "player", mate.Ref),
		option("player", "option-on-a-player"), option("crowd", "option-in-the-crowd"))
	switch key {
	case "crowd":
		step := r.Say("lands-in-crowd").For(mate.Side, mate.Ref)
		if r.wound(mate, Participant{}, event.ByCrowd); r.edition() == bb2025 || mate.key != 0 && r.hasBall(mate) {
			r.end(Turnover)
		} else {
			step.Note("turnover-if-carrier")
		}
	case "player":
		step := r.Say("lands-on-player", "shirt", max(mate.key.Shirt(), 0)).For(mate.Side, mate.Ref)
		if r.bounce(); r.knockDown(mate, Participant{}, event.ByFall) {
			r.dropsAnyBall(mate, step)
		}
	default:
		return landing, true
	}
	r.end(Halted)
	return landing, false
}

func (r *Run) landingModifier(how flight, landing part) int {
	switch e := r.edition(); {
	case e == livingRulebook && how == accurate && landing.Target == 0:
		return 1
	case e == livingRulebook || e == bb2016 || how == accurate:
		return 0
	case how == wild:
		return -2
	case e == thirdEdition:
		r.Hint("landing-unsure")
	}
	return -1
}

func (r *Run) landingTest(who Participant, p part) test {
	t := r.agility("land", who, p, 0)
	if t.add(marked(p)); r.edition() == bb2016 {
		t.addFor("swoop", 1)
	}
	return t
}

// lands reports whether a thrown player stays on their feet. A fall is a turnover only with the ball.
func (r *Run) lands(t test) bool {
	var step *event.Step
	if t.who.Distracted && r.edition() >= bb2020 {
		step = r.Say("lands-dazed").For(t.who.Side, t.who.Ref)
	} else if step = r.try(t); step.Passed() {
		return true
	}
	if r.knockDown(t.who, Participant{}, event.ByFall) {
		r.dropsAnyBall(t.who, step)
	}
	r.end(Halted)
	return false
}
