package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
	"dugout/internal/sheet"
)

// The statuses that follow the ball.
const (
	passInFlight = "pass-in-flight" // a thrower whose accurate pass has yet to be caught
	carrying     = "carrying"       // one who has taken it this turn
	sulking      = "sulking"        // one whose Animosity has ruled out some team-mates
)

// hasBall reports whether a player is known to hold it: they took it this turn, or the line goes on to part with it.
func (r *Run) hasBall(who Participant) bool {
	if who.Side == r.Actor.Side && who.key == r.Actor.key {
		for _, p := range r.parts[min(r.Stage, len(r.parts)):] {
			switch p.Verb {
			case line.Pickup, line.Secure, line.Catch:
				return false
			case line.Pass, line.HailMary, line.Handoff, line.Punt, line.Stall:
				return !p.onlyDeclares() || r.is(who, carrying)
			}
		}
	}
	return r.is(who, carrying)
}

// dropsAnyBall is for a player of the team in play who goes down, which is a turnover only with the ball.
func (r *Run) dropsAnyBall(who Participant, step *event.Step) {
	if who.key == 0 || !r.hasBall(who) {
		step.Note("turnover-if-carrier")
		return
	}
	r.bounce()
	r.end(Turnover)
}

func (r *Run) checkBall(p part) error {
	who := r.Actor
	switch p.Verb {
	case line.Pickup, line.Catch, line.Intercept:
		return r.needsAgility(who, p)
	case line.Secure:
		if who.Has("unsteady") || r.positionOf(who).BigGuy || r.isA(who, "big-guy") {
			return cmp.Or(r.since(bb2025, p.Verb), error(Refuse("line-cannot-secure", "player", who.Ref)))
		}
		return r.since(bb2025, p.Verb)
	case line.Punt:
		return cmp.Or(r.since(bb2025, p.Verb), needsSkill(who, "punt"), r.mayLetGo())
	case line.Handoff:
		if p.to == nil {
			return r.lacks(p.Verb, "line-needs-more")
		}
		return cmp.Or(r.mayLetGo(), r.checkReceivers(p))
	case line.Pass, line.HailMary, line.DumpOff, line.Bomb:
		return r.checkPass(p)
	}
	return nil
}

func (r *Run) mayLetGo() error {
	if r.Actor.Has("my-ball") {
		return Refuse("line-my-ball", "player", r.Actor.Ref)
	}
	return nil
}

// checkReceivers refuses a catch or an interception that has neither a player nor a target.
func (r *Run) checkReceivers(p part) error {
	for _, sub := range []*part{p.to, p.over} {
		if sub != nil && sub.Target == 0 && sub.other.AG == 0 && (p.Verb != line.Bomb || sub == p.over) {
			return r.lacks(p.Verb, "line-needs-receiver")
		}
	}
	if r.is(r.Actor, sulking) && r.resents(p) {
		return Refuse("line-sulking", "player", r.Actor.Ref)
	}
	return nil
}

func (r *Run) handleBall(p part) {
	switch p.Verb {
	case line.Pickup, line.Secure:
		r.pickUp(p)
	case line.Catch:
		r.catchLoose(p)
	case line.Intercept:
		p.other = r.Actor
		if !r.intercepts(p, Participant{}, accurate, "") {
			r.end(Halted)
		}
	case line.Handoff:
		r.handOff(p)
	case line.Punt:
		r.punt()
	case line.Bomb:
		r.throwBomb(p)
	case line.Pass, line.HailMary, line.DumpOff:
		r.pass(p)
	}
}

func (r *Run) handOff(p part) {
	if r.refuses(p) {
		return
	}
	if r.clear(r.Actor, carrying); r.catch(p.to.other, *p.to, handed) {
		r.remindOfMovingOn(p)
	} else {
		r.end(LooseBall)
	}
}

// hasNoHands says so if a player cannot take the ball at all.
func (r *Run) hasNoHands(who Participant) bool {
	if who.Has("no-ball") {
		r.Say("cannot-take-ball", "why", skillFact("no-ball")).For(who.Side, who.Ref)
	}
	return who.Has("no-ball")
}

func (r *Run) pickUp(p part) {
	if r.hasNoHands(r.Actor) || !r.try(r.pickUpTest(p)).Passed() {
		r.bounce()
		r.end(Turnover)
		return
	}
	r.give(r.Actor, carrying, "")
	r.remind(r.Actor, "fumblerooski")
}

func (r *Run) pickUpTest(p part) test {
	who, weather := r.Actor, r.weatherMod(r.climate().pickup)
	if p.Verb == line.Secure {
		return test{id: "secure", who: who, need: cmp.Or(p.Target, 2), mods: []event.Modifier{Mod(p.Mod, "modifier"), weather}}
	}
	t := r.agility("pickup", who, p, 1)
	t.skill = "sure-hands"
	t.add(marked(p), weather)
	switch e := r.edition(); {
	case e < bb2016 && who.Has("big-hand"):
		t.need, t.mods = 2, nil
	case e == bb2025:
		t.addFor("big-hand", p.Markers-weather.Value-min(p.Mod, 0))
	default:
		t.addFor("big-hand", p.Markers-weather.Value)
	}
	if r.edition() >= bb2016 {
		t.addFor("extra-arms", 1)
	}
	return t
}

// catchLoose is a catch on a line of its own: of a bounce, a kick, or a pass that named no catcher.
func (r *Run) catchLoose(p part) {
	who, how := r.Actor, inaccurate
	thrower, passed := r.takePassInFlight()
	if passed {
		how = accurate
	}
	switch caught := r.catch(who, p, how); {
	case !caught && passed:
		r.end(LooseBall)
	case !caught:
		r.end(Halted)
	case passed:
		r.earn(Participant{Side: who.Side, Ref: thrower, Listed: r.Match.Player(thrower) != nil}, event.Completion)
		r.earnCatch(who)
	case r.Match.Count(who.Side, 0, ballLoose) > 0:
		r.keepLooseBall()
	case r.Match.Count(who.Side.Other(), 0, ballLoose) > 0:
		r.doomed = true
	}
}

// takePassInFlight ends the flight of any accurate pass of the side's, and says who threw it.
func (r *Run) takePassInFlight() (thrower event.Ref, passed bool) {
	if thrower, passed = r.Match.Holder(r.Actor.Side, passInFlight); passed {
		r.Change(event.Status{Side: r.Actor.Side, Player: thrower, Name: passInFlight, Cleared: true})
	}
	return thrower, passed
}

// remindOfCatch says how to roll a catch that the line could not know of. A bounce is at -1 from 2020.
func (r *Run) remindOfCatch(loose bool) {
	example := "catch 3+"
	if r.Actor.Listed {
		example = "9 catch"
	}
	r.Hint("remind-catch", "example", example, "bounce", loose && r.edition() >= bb2020, "scatter", r.edition() == bb2020)
}

// catch reports whether a player takes a ball that comes in some way. If not, it bounces.
func (r *Run) catch(who Participant, p part, how flight) bool {
	caught := r.holds(who, p, how)
	if !caught {
		r.bounce()
	} else if who.key != 0 {
		r.give(who, carrying, "")
	}
	return caught
}

// holds is the test of a catch alone.
func (r *Run) holds(who Participant, p part, how flight) bool {
	if who.Distracted && r.edition() > thirdEdition {
		r.Say("cannot-take-ball", "why", event.NewFact("no-tackle-zone")).For(who.Side, who.Ref)
		return false
	}
	if r.hasNoHands(who) {
		return false
	}
	t := r.agility("catch", who, p, modIf(how == accurate || how == handed, 1, "bonus").Value)
	t.skill = r.catchSkill(who)
	t.add(marked(p), r.weatherMod(r.climate().catch), modIf(how == deflected, -1, "deflected"))
	t.addFor("nerves-of-steel", p.Markers)
	t.addFor("extra-arms", 1)
	if how == accurate && r.edition() >= bb2016 {
		t.addFor("diving-catch", 1)
	}
	if how == handed && r.edition() < bb2016 && p.Target == 0 {
		r.Hint("handoff-unsure")
	}
	r.remindOfPresence(who, p)
	return r.try(t).Passed()
}

// catchSkill is whichever re-rolls a player's catches.
func (r *Run) catchSkill(who Participant) roster.SkillID {
	if !who.Has("catch") && r.edition() < bb2025 {
		return "monstrous-mouth"
	}
	return "catch"
}

// remindOfPresence points out an opponent whose -1 reaches three squares, unless the line has a modifier.
func (r *Run) remindOfPresence(who Participant, p part) {
	id := roster.SkillID("disturbing-presence")
	if r.edition() < bb2016 {
		id = "foul-appearance"
	}
	if p.Mod == 0 && r.hasOnHand(who.Side.Other(), id) {
		r.Hint("remind-presence", "skill", skillFact(id))
	}
}

// earn records a deed, and says what it is worth to a roster's player.
func (r *Run) earn(who Participant, kind event.DeedKind) {
	deed := event.Deed{Side: who.Side, Kind: kind}
	if who.Listed || !who.Ref.IsPlayer() {
		deed.Player = who.Ref
	}
	before := r.sppOf(who)
	if r.Change(deed); who.Listed {
		r.Say("deed", "deed", event.Fact{ID: "deed-" + event.ID(kind)}, "spp", r.sppOf(who)-before).For(who.Side, who.Ref)
	}
}

// sppOf is what a roster's player has earned in the match so far.
func (r *Run) sppOf(who Participant) int {
	if !who.Listed {
		return 0
	}
	return sheet.Of(r.Match, r.Book.Ruleset, who.Side).Find(who.Ref).SPP
}

// earnCatch is for the catcher of a pass, which is a deed only under a prayer.
func (r *Run) earnCatch(who Participant) {
	if r.Match.Team(who.Side).HasPrayer("dazzling-catching") {
		r.earn(who, event.PrayedCatch)
	}
}

// refuses reports whether Animosity stops a pass or hand-off. Before 2020 the ball may then go to someone else.
func (r *Run) refuses(p part) bool {
	switch {
	case !r.resents(p) || r.try(test{id: "animosity", who: r.Actor, need: 2}).Passed():
		return false
	case r.edition() >= bb2020:
		r.end(Halted)
	default:
		r.give(r.Actor, sulking, "")
		r.Ending, r.Finished = Stopped, false
	}
	return true
}

// resents reports whether the player has Animosity towards whoever a part gives the ball to.
func (r *Run) resents(p part) bool {
	who := r.Actor
	return slices.ContainsFunc(who.Skills, func(skill roster.Skill) bool {
		switch {
		case skill.ID != "animosity" || p.Verb == line.Bomb:
			return false
		case p.to == nil || r.positionOf(p.to.other).ID == "" || r.positionOf(who).ID == "":
			return p.to != nil || skill.Of == "" || isEveryone(skill.Of)
		case r.edition() == bb2020 && slices.Contains([]event.Hireling{event.Mercenary, event.Star}, r.Match.Player(p.to.other.Ref).Hired):
			return false
		case skill.Of == "":
			return r.kinOf(who) != r.kinOf(p.to.other)
		}
		return isEveryone(skill.Of) || r.isA(p.to.other, skill.Of)
	})
}

func (r *Run) punt() {
	who := r.Actor
	again := func(roll func() *event.Step, what event.ID) {
		if roll(); who.Has("kick") && r.agrees(ask(who.Side, "ask-punt-again", "what", event.NewFact(what)), skillFact("kick")) {
			roll().Set("again", skillFact("kick"))
		}
	}
	again(func() *event.Step { return r.Each("throw-in", 6) }, "punt-direction")
	again(func() *event.Step { return r.Roll("distance", "d6") }, "punt-distance")
	r.clear(who, carrying)
	r.Say("punted")
}
