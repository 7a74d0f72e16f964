package rules

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
)

// A flight is how a ball, a bomb or a team-mate leaves a player's hands.
type flight string

const (
	accurate   flight = "accurate"
	inaccurate flight = "inaccurate"
	wild       flight = "wild"
	fumbled    flight = "fumbled"
	handed     flight = "handed"
	deflected  flight = "deflected"
)

// rangeOf is how far a part throws, which some verbs settle.
func rangeOf(p part) line.Range {
	switch {
	case p.hailsMary():
		return line.LongBomb
	case p.Verb == line.DumpOff:
		return line.Quick
	}
	return p.Range
}

// hailsMary reports whether a part is a Hail Mary Pass, of the ball or of a bomb.
func (p part) hailsMary() bool { return p.Verb == line.HailMary || p.Range == line.Anywhere }

// bands counts the ranges beyond quick.
func bands(p part) int { return slices.Index(line.Ranges(), rangeOf(p)) }

func (r *Run) checkPass(p part) error {
	if p.Verb == line.Bomb && r.edition() < bb2016 {
		return r.unsourced(p.Verb)
	}
	who := r.Actor
	skill := map[line.Verb]roster.SkillID{line.DumpOff: "dump-off", line.Bomb: "bombardier"}[p.Verb]
	if skill != "" && !r.is(who, holdsBomb) && needsSkill(who, skill) != nil {
		return needsSkill(who, skill)
	}
	if err := needsSkill(who, "hail-mary-pass"); err != nil && p.hailsMary() {
		return err
	}
	if p.Verb == line.Bomb {
		return cmp.Or(r.checkThrower(p), r.checkReceivers(p))
	}
	return cmp.Or(r.mayLetGo(), r.checkThrower(p), r.checkReceivers(p))
}

// checkThrower refuses a throw of anything that lacks a range or a target, or that the weather bars.
func (r *Run) checkThrower(p part) error {
	who, weather := r.Actor, r.climate()
	figure := who.PA
	if r.edition() < bb2020 {
		figure = who.AG
	}
	switch plainDie := p.hailsMary() && r.edition() < bb2020; {
	case rangeOf(p) == "":
		return r.lacks(p.Verb, "line-needs-range")
	case p.Target == 0 && figure == 0 && (!who.Listed || r.edition() < bb2020) && !plainDie:
		return r.lacks(p.Verb, "line-needs-target")
	case weather.noPasses || p.hailsMary() && weather.shortPasses && r.edition() < bb2025:
		return Refuse("line-weather-bars", "weather", r.Match.Weather.Name, "verb", p.Verb)
	case weather.shortPasses && bands(p) > 1 && !p.hailsMary():
		return Refuse("line-weather-shortens", "weather", r.Match.Weather.Name)
	}
	return nil
}

// throwTest has what every throw shares: the range, the markers and the weather.
func (r *Run) throwTest(p part) test {
	who, weather := r.Actor, r.climate()
	t, distance := test{id: "pass", who: who, need: cmp.Or(p.Target, who.PA)}, -bands(p)
	if r.edition() < bb2020 {
		t.need, distance = cmp.Or(p.Target, 7-min(who.AG, 6)), distance+1
	}
	if bands(p) > 1 {
		weather.pass += weather.longPass
	}
	t.add(event.Modifier{Value: distance, ID: "range", Reason: event.Fact{ID: "range-" + event.ID(rangeOf(p))}})
	t.add(marked(p), Mod(p.Mod, "modifier"), r.weatherMod(weather.pass))
	r.remindOfPresence(who, p)
	return t
}

func (r *Run) passTest(p part) test {
	who, e := r.Actor, r.edition()
	if p.hailsMary() && e < bb2020 {
		return test{id: "pass", who: who, need: 2, skill: "pass"}
	}
	t := r.throwTest(p)
	t.skill = "pass"
	t.addFor("nerves-of-steel", p.Markers)
	if e < bb2020 || bands(p) <= 1 {
		t.addFor("accurate", 1)
	} else {
		t.addFor("cannoneer", 1)
	}
	if e < bb2020 && bands(p) > 0 {
		t.addFor("strong-arm", 1)
	}
	if e == bb2016 || e == livingRulebook || e == thirdEdition && !r.isA(who, "skink") {
		t.addFor("stunty", -1)
	}
	return t
}

// release rolls a throw, and gives how it went with the die that stood. A player with no PA always fumbles.
func (r *Run) release(t test, p part) (how flight, face int) {
	if t.need == 0 {
		r.Say("no-passing-ability").For(t.who.Side, t.who.Ref)
		return fumbled, 0
	}
	t.after = func(step *event.Step) bool {
		switch face = step.Dice[0].Face; {
		case step.Passed() && !p.hailsMary():
			how = accurate
		case step.Passed() || face > 1 && step.Total > 1:
			how = inaccurate
		case face > 1 && r.edition() == bb2020:
			how = wild
		default:
			how = fumbled
		}
		step.Set("flight", how, "graded", t.id == "throw" && r.edition() >= bb2020)
		alwaysScatters := p.hailsMary() || t.id == "throw" && r.edition() == bb2016
		return how == inaccurate && alwaysScatters // so no re-roll could be better
	}
	r.try(t)
	return how, face
}

// fly rolls for where a throw that is not accurate comes down.
func (r *Run) fly(how flight) {
	switch how {
	case inaccurate:
		scatter(r.Play, max(3, r.Conditions().Scatter))
	case wild:
		r.Each("deviate", 8)
		r.Roll("distance", "d6")
	case fumbled:
		r.bounce()
	}
}

func (r *Run) pass(p part) {
	if who := r.Actor; p.Verb == line.DumpOff && who.Ref != 0 {
		r.Say("activation", "action", actionFact(p.Verb)).For(who.Side, who.Ref)
	}
	r.throwBall(p)
	if p.Verb == line.DumpOff && r.Ending != "" { // never a turnover
		r.Ending = Halted
	}
}

func (r *Run) throwBall(p part) {
	who, early := r.Actor, r.edition() < bb2020
	r.remindOfInterference(p)
	if r.refuses(p) || early && r.cutOut(p, accurate) {
		return
	}
	how, face := r.release(r.passTest(p), p)
	if how == fumbled && r.keepsBall(face) {
		return
	}
	r.clear(who, carrying)
	if r.fly(how); how == fumbled {
		r.end(Fumble)
		return
	}
	if !early && r.cutOut(p, how) {
		return
	}
	r.remindOfMovingOn(p)
	switch {
	case how != accurate:
		if p.to != nil {
			r.remind(p.to.other, "diving-catch")
		}
		r.end(LooseBall)
	case p.to == nil:
		r.Change(event.Status{Side: who.Side, Player: who.key, Name: passInFlight})
		r.remindOfCatch(false)
	case r.catch(p.to.other, *p.to, accurate):
		r.earn(who, event.Completion)
		r.earnCatch(p.to.other)
	default:
		r.end(LooseBall)
	}
}

// keepsBall reports whether a skill saves a fumble, which then only ends the activation.
func (r *Run) keepsBall(face int) bool {
	who, id, saves := r.Actor, roster.SkillID("safe-pass"), r.edition() == bb2020 || face <= 1
	if r.edition() < bb2020 {
		id, saves = "safe-throw", r.edition() == bb2016 && face > 1
	}
	if saves = saves && who.Has(id); saves {
		r.Say("keeps-ball", "skill", skillFact(id)).For(who.Side, who.Ref)
		r.end(Halted)
	}
	return saves
}

// movesOnAfter reports whether Give and Go keeps the activation open.
func (r *Run) movesOnAfter(p part) bool {
	return r.Actor.Has("give-and-go") && (p.Range == line.Quick || p.Verb == line.Handoff && r.edition() == bb2025)
}

func (r *Run) remindOfMovingOn(p part) {
	if r.movesOnAfter(p) && r.Stage == len(r.parts) {
		r.remind(r.Actor, "give-and-go")
	}
}

// remindOfInterference points out the opponents who may move when a pass is declared.
func (r *Run) remindOfInterference(p part) {
	for _, id := range []roster.SkillID{"on-the-ball", "pass-block"} {
		if p.Verb == line.Pass && r.hasOnHand(r.Actor.Side.Other(), id) {
			r.Hint("remind-before-pass", "skill", skillFact(id))
		}
	}
}

// cutOut reports whether an opponent stops a pass. Unless the line says who tries,
// or that the way is clear, a coach with a roster is asked.
func (r *Run) cutOut(p part, how flight) bool {
	who := r.Actor
	may := func(opponent Participant) bool {
		tooHigh := r.edition() == bb2025 && who.Has("cloud-burster") && !opponent.Has("very-long-legs")
		return !tooHigh && !opponent.Has("no-ball") && (!opponent.Distracted || r.edition() == thirdEdition)
	}
	switch {
	case p.Clear || p.Verb == line.HailMary:
		return false
	case p.over != nil && !may(p.over.other):
		r.Say("cannot-intercept").For(p.over.other.Side, p.over.other.Ref)
		return false
	case p.over != nil:
		return r.intercepts(*p.over, who, how, rangeOf(p))
	}
	side := who.Side.Other()
	key, opponent := r.pickPlayer(askBoard(side, "ask-intercept"), r.onHand(side, may), option("none", "option-no-interception"))
	if key == "none" {
		return false
	}
	attempt := part{other: opponent}
	_, attempt.Markers = r.askMarkers(askBoard(side, "ask-markers", "player", opponent.Ref))
	return r.intercepts(attempt, who, how, rangeOf(p))
}

// askMarkers asks how many opponents mark a square, among other options.
func (r *Run) askMarkers(question event.Question, others ...event.Option) (key string, markers int) {
	const most = 4
	var options []event.Option
	for count := range most + 1 {
		options = append(options, option(strconv.Itoa(count), "option-markers", "count", count))
	}
	key = r.choose(question, append(options, others...)...)
	markers, _ = strconv.Atoi(key) // another option has none
	return key, markers
}

func (r *Run) interceptTest(p part, thrower Participant, how flight) test {
	who, e := p.other, r.edition()
	t := r.agility("intercept", who, p, -2)
	if e == bb2020 {
		p.Markers = min(p.Markers, 1)
		if thrower.Has("stunty") {
			t.add(bySkill(1, "stunty"))
		}
	}
	t.add(marked(p), r.weatherMod(r.climate().catch))
	if e < bb2020 {
		t.skill = r.catchSkill(who)
		t.addFor("very-long-legs", 1)
	} else {
		t.add(Mod(map[flight]int{accurate: -3, inaccurate: -2, wild: -1}[how], "interception"))
		t.addFor("very-long-legs", 2)
	}
	if e >= bb2016 {
		t.addFor("extra-arms", 1)
	}
	if e == bb2025 {
		t.addFor("stunty", -1)
	} else {
		t.addFor("nerves-of-steel", p.Markers)
	}
	r.remindOfPresence(who, p)
	return t
}

// intercepts makes one opponent's attempt, and reports whether the pass goes no further.
func (r *Run) intercepts(p part, thrower Participant, how flight, distance line.Range) bool {
	who, t := p.other, r.interceptTest(p, thrower, how)
	step := r.try(t)
	lofted := r.edition() == bb2020 && thrower.Has("cloud-burster") && (distance == line.Long || distance == line.LongBomb)
	if step.Passed() && lofted && !who.Has("very-long-legs") {
		step, _ = r.rollTest(t)
		step.Set("again", skillFact("cloud-burster"))
	}
	if !step.Passed() || thrower.Has("safe-throw") && r.throwsSafely(thrower) {
		return false
	}
	if r.edition() == bb2020 && !r.holds(who, p, deflected) {
		r.earn(who, event.Deflection)
		r.fly(inaccurate)
		r.end(LooseBall)
		return true
	}
	r.earn(who, event.Interception)
	r.Toll.Intercepted = true
	if who.Side != r.Actor.Side {
		r.end(Turnover)
	} else if r.turnOf() == who.Side.Other() {
		r.doomed = true
	}
	return true
}

// throwsSafely reports whether Safe Throw cancels an interception.
func (r *Run) throwsSafely(thrower Participant) bool {
	t := test{id: "safe-throw", who: thrower, need: 2}
	if r.edition() == bb2016 {
		t.need = 7 - min(cmp.Or(thrower.AG, 7-r.parts[r.Stage-1].Target), 6)
	}
	return r.try(t).Passed()
}
