package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
)

// checkLeaving refuses a contest with an opponent left behind that lacks a figure.
func (r *Run) checkLeaving(p part) error {
	who := r.Actor
	if holder, ok := anyWith(p.from, "tentacles"); ok && (who.ST == 0 || holder.ST == 0 && r.edition() > thirdEdition) {
		return Refuse("line-needs-figures", "skill", skillFact("tentacles"), "example", "dodge 3+ with st3 against st5 tentacles")
	}
	if shadow, ok := anyWith(p.from, "shadowing"); ok && r.edition() < bb2025 && (who.MA == 0 || shadow.MA == 0) {
		return Refuse("line-needs-figures", "skill", skillFact("shadowing"), "example", "dodge 3+ with ma6 against ma7 shadowing")
	}
	if who.Has("break-tackle") && who.ST == 0 && p.Verb == line.Dodge {
		return Refuse("line-needs-figures", "skill", skillFact("break-tackle"), "example", "dodge 4+ with st5 break tackle")
	}
	return nil
}

func (r *Run) dodge(p part) {
	who := r.Actor
	if !r.slipsTentacles(p) {
		return
	}
	t := r.agility("dodge", who, p, 1)
	t.add(marked(p), r.tails(p))
	if r.isNimble() {
		t.add(bySkill(p.Markers, "stunty"))
	}
	t.addFor("two-heads", 1)
	t.addFor("titchy", 1)
	tackler, tackled := anyWith(p.from, "tackle")
	if !tackled && (!r.cutsIn || r.edition() != bb2020) {
		t.skill, t.once = "dodge", true
	}
	breaks, dives := r.breakTackle(t, p), r.divingTackle(p, nil)
	t.after = func(step *event.Step) bool {
		breaks(step)
		stands := dives(step)
		breaks(step)
		if tackled && !step.Passed() && r.unused(who, "dodge") {
			step.Note("tackle-bars-dodge", "tackler", tackler.Ref)
		}
		return stands
	}
	step := r.try(t)
	r.remindOfMarkers(p)
	if !step.Passed() && r.edition() < bb2016 && who.Has("stand-firm") {
		step.Note("stands-firm", "back", r.edition() == livingRulebook)
		r.end(Halted)
		return
	}
	r.leave(p, step)
}

// isNimble reports whether Stunty lets the player ignore markers.
func (r *Run) isNimble() bool {
	who := r.Actor
	switch r.edition() {
	case bb2025:
		return who.Has("stunty")
	case bb2020:
		return who.Has("stunty") && !slices.ContainsFunc([]roster.SkillID{"bombardier", "chainsaw", "swoop"}, who.Has)
	}
	return who.Has("stunty") && !who.Has("secret-weapon")
}

// remindOfMarkers points out the opponents whose skills a line would have had to name.
func (r *Run) remindOfMarkers(p part) {
	if p.Markers > 0 && !r.isNimble() && r.hasOnHand(r.Actor.Side.Other(), "titchy") {
		r.Hint("remind-titchy")
	}
	if p.From != nil || !r.Actor.Listed {
		return
	}
	var skills []event.Fact
	for _, id := range []roster.SkillID{"tackle", "diving-tackle", "prehensile-tail", "tentacles", "shadowing", "arm-bar"} {
		if r.hasOnHand(r.Actor.Side.Other(), id) && (id != "tackle" || r.is(r.Actor, "dodge")) {
			skills = append(skills, skillFact(id))
		}
	}
	if skills != nil {
		r.Hint("remind-from", "skills", skills)
	}
}

// leave is what follows a dodge, jump or leap.
func (r *Run) leave(p part, step *event.Step) {
	if step.Passed() {
		r.shadow(p)
		return
	}
	armBar, _ := anyWith(p.from, "arm-bar")
	r.fall(armBar)
}

// tails is Prehensile Tail, which adds up only in older editions.
func (r *Run) tails(p part) event.Modifier {
	count := len(slices.DeleteFunc(slices.Clone(p.from), func(who Participant) bool { return !who.Has("prehensile-tail") }))
	if r.edition() >= bb2020 {
		count = min(count, 1)
	}
	return bySkill(-count, "prehensile-tail")
}

// breakTackle returns what adds the skill's bonus to a dodge, once that would make it pass.
func (r *Run) breakTackle(t test, p part) func(*event.Step) {
	who, bonus, used := t.who, t.need-(7-min(t.who.ST, 6)), false
	switch {
	case r.edition() == bb2025:
		bonus = min(max(who.ST-2, 1), 3)
	case r.edition() == bb2020:
		bonus = min(max(who.ST-3, 1), 2)
	case p.Target != 0: // which has the dodge's own +1 in it
		bonus++
	}
	return func(step *event.Step) {
		if !who.Has("break-tackle") || step.Passed() || !turnsOn(step, bonus) || hasModifier(step, "break-tackle") {
			return
		}
		if used = used || r.edition() == thirdEdition || r.use(who, "break-tackle"); used {
			adjust(step, bySkill(bonus, "break-tackle"))
		}
	}
}

func hasModifier(step *event.Step, id roster.SkillID) bool {
	return slices.ContainsFunc(step.Modifiers, func(m event.Modifier) bool { return m.ID == event.ID(id) })
}

// divingTackle returns what lets an opponent dive once that would make a roll fail. It
// reports whether the roll then stands: before 2025 a re-roll may follow, at the same -2.
// Each of eases is a skill that takes 1 off that.
func (r *Run) divingTackle(p part, eases []roster.SkillID) func(*event.Step) bool {
	const penalty = -2
	diver, may := anyWith(p.from, "diving-tackle")
	dived := false
	may = may && (diver.key == 0 || !r.is(diver, grounded))
	if may && r.edition() == thirdEdition {
		r.Hint("diving-tackle-unsure")
		may = false
	}
	return func(step *event.Step) bool {
		if may && !dived && step.Passed() && turnsOn(step, penalty+len(eases)) {
			if dived = r.agrees(ask(diver.Side, "ask-diving-tackle", "player", diver.Ref), skillFact("diving-tackle")); dived {
				step.Note("dives", "diver", diver.Ref)
				r.give(diver, grounded, "")
			}
		}
		if dived {
			adjust(step, bySkill(penalty, "diving-tackle"))
			for _, id := range eases {
				adjust(step, bySkill(1, id))
			}
		}
		return dived && r.edition() == bb2025
	}
}

// slipsTentacles reports whether the player gets away from any that an opponent has.
func (r *Run) slipsTentacles(p part) bool {
	who := r.Actor
	holder, has := anyWith(p.from, "tentacles")
	if !has {
		return true
	}
	var held bool
	switch r.edition() {
	case thirdEdition:
		held = r.Test("tentacles", who.ST).For(who.Side, who.Ref).Passed()
	case livingRulebook:
		held = r.outrolls("tentacles", holder, Mod(holder.ST-who.ST, "strength"), 1)
	case bb2016:
		held = !r.escapes("tentacles-escape", Mod(who.ST-holder.ST, "strength"), 6)
	default:
		held = r.try(test{id: "tentacles", who: holder, need: 6, mods: []event.Modifier{Mod(holder.ST-who.ST, "strength")}, noTeam: true}).Passed()
	}
	if held && r.edition() == bb2020 {
		r.give(who, tangled, "")
		r.end(Stopped)
	} else if held {
		r.end(Halted)
	}
	return !held
}

// shadow lets an opponent follow the player.
func (r *Run) shadow(p part) {
	who := r.Actor
	shadow, has := anyWith(p.from, "shadowing")
	var follows bool
	switch e := r.edition(); {
	case !has || e == bb2025 && (p.Verb != line.Dodge || shadow.MA > 0 && r.count(shadow, "shadowing") >= shadow.MA):
	case e == bb2025:
		r.give(shadow, "shadowing", "")
		follows = r.try(test{id: "shadowing", who: shadow, need: 4, noTeam: true}).Passed()
	case e == bb2020:
		follows = r.try(test{id: "shadowing", who: shadow, need: 6, mods: []event.Modifier{Mod(shadow.MA-who.MA, "movement")}, noTeam: true}).Passed()
	case e == bb2016:
		follows = !r.escapes("shadowing-escape", Mod(who.MA-shadow.MA, "movement"), 8)
	default:
		follows = r.outrolls("shadowing", shadow, Mod(shadow.MA-who.MA, "movement"), 0)
	}
	r.mayStop = r.mayStop || follows
}

// outrolls has an opponent and the player each roll a D6 and add a figure, and reports whether
// the opponent leads by a margin. It is one roll of 2D6, with the second die turned over.
func (r *Run) outrolls(id event.ID, opponent Participant, lead event.Modifier, margin int) bool {
	step := r.Roll(id, "2d6", lead).For(opponent.Side, opponent.Ref)
	Judge(step, 7+margin)
	return step.Passed()
}

// escapes is the player's own 2D6 to get away, which may be re-rolled.
func (r *Run) escapes(id event.ID, mod event.Modifier, need int) bool {
	roll := func() *event.Step {
		step := r.Roll(id, "2d6", mod).For(r.Actor.Side, r.Actor.Ref)
		Judge(step, need)
		return step
	}
	step := roll()
	if !step.Passed() {
		if source := r.offerReroll(r.Actor, r.rerolls(r.Actor)); !source.IsZero() {
			step = roll().Set("again", source)
		}
	}
	return step.Passed()
}

// jump is over a prone player, or with Leap or Pogo over any square.
func (r *Run) jump(p part) {
	who, e := r.Actor, r.edition()
	if !r.slipsTentacles(p) {
		return
	}
	if e < bb2020 {
		r.give(who, "leap", "")
	}
	t := r.agility(event.ID(p.Verb), who, p, 0)
	if e >= bb2020 && !who.Has("pogo") {
		tails := r.tails(p)
		penalty := p.Markers - tails.Value
		t.add(marked(p), tails)
		var spare []roster.SkillID
		ease := func(id roster.SkillID, applies bool) { // never past -1
			if applies && penalty > 1 {
				t.add(bySkill(1, id))
				penalty--
			} else if applies && len(spare) <= penalty {
				spare = append(spare, id)
			}
		}
		ease("leap", who.Has("leap") || !who.Listed && p.Verb == line.Leap)
		ease("very-long-legs", e == bb2020 && who.Has("very-long-legs"))
		t.after = r.divingTackle(p, spare)
	}
	if e == bb2016 || e == bb2025 {
		t.addFor("very-long-legs", 1)
	}
	step := r.try(t)
	if e >= bb2020 && step.Dice[0].Face == 1 {
		step.Note("falls-at-start")
	}
	r.leave(p, step)
}
