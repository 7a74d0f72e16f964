package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
)

const (
	rushed  = "rushed"  // is given to a player for each rush
	roused  = "roused"  // they have rolled for Pick-me-up
	tangled = "tangled" // Tentacles have ended their movement
)

// performOther plays a part that is no strike.
func (r *Run) performOther(p part) {
	if moves(p.Verb) && r.is(r.Actor, rooted) {
		r.end(Stopped)
		return
	}
	switch p.Verb {
	case line.Stand:
		r.stand(p)
	case line.Dodge:
		r.dodge(p)
	case line.Rush:
		r.rush(p)
	case line.Jump, line.Leap:
		r.jump(p)
	case line.Stall:
		r.stall()
	case line.Trapdoor:
		r.trapdoor()
	case line.Rouse:
		r.give(r.Actor, roused, "")
		r.failsUnless(r.try(test{id: "pick-me-up", who: r.Actor, need: 5, noTeam: true}))
	case line.Gaze:
		r.gaze(p)
	case line.Throw, line.Kick:
		r.throwMate(p)
	case line.Land:
		r.lands(r.landingTest(r.Actor, p))
	case line.Blast, line.Hit:
		r.comeDownOn(p)
	default:
		r.handleBall(p)
	}
}

// failsUnless halts the line if a test has failed.
func (r *Run) failsUnless(step *event.Step) bool {
	if !step.Passed() {
		r.end(Halted)
	}
	return step.Passed()
}

// moves reports whether a part takes the player to another square.
func moves(verb line.Verb) bool {
	return slices.Contains([]line.Verb{line.Dodge, line.Rush, line.Jump, line.Leap, line.Pickup, line.Secure}, verb)
}

// agility is a test of a player's AG, or against the part's target, which stands for it.
// Older editions give each kind of test a bonus, which a target has in it already.
func (r *Run) agility(id event.ID, who Participant, p part, bonus int) test {
	t := test{id: id, who: who, need: cmp.Or(p.Target, who.AG)}
	if p.Target == 0 && r.edition() < bb2020 {
		t.need = 7 - min(who.AG, 6)
		t.add(modIf(bonus > 0, bonus, "bonus"), modIf(bonus < 0, bonus, "interception"))
	}
	t.add(Mod(p.Mod, "modifier"))
	return t
}

// marked is the modifier for the opponents who mark.
func marked(p part) event.Modifier { return Mod(-p.Markers, "marked") }

// needsAgility refuses a test that has neither a player nor a target.
func (r *Run) needsAgility(who Participant, p part) error {
	if p.Target == 0 && who.AG == 0 {
		return r.lacks(p.Verb, "line-needs-target")
	}
	return nil
}

// since refuses what the rules in force are too old to have.
func (r *Run) since(first edition, verb line.Verb) error {
	if r.edition() < first {
		return Refuse("line-not-in-rules", "rules", r.Book.Name, "verb", verb)
	}
	return nil
}

func (r *Run) checkMove(p part) error {
	who := r.Actor
	if moves(p.Verb) && r.is(who, rooted) && r.parts[0].Verb != line.Stand {
		return Refuse("line-rooted", "player", who.Ref)
	}
	if moves(p.Verb) && r.is(who, tangled) {
		return r.orNewTurn(Refuse("line-tangled", "player", who.Ref))
	}
	if standsStill := replacesBlock(r.declared) || r.declared == line.Bomb; moves(p.Verb) && standsStill && who.key != 0 && !r.is(who, thirsty) {
		return Refuse("line-declared-already", "player", who.Ref, "action", actionFact(r.declared), "verb", p.Verb)
	}
	switch p.Verb {
	case line.Dodge:
		return cmp.Or(r.needsAgility(who, p), r.checkLeaving(p))
	case line.Jump:
		return cmp.Or(r.since(bb2020, p.Verb), r.needsAgility(who, p), r.checkLeaving(p))
	case line.Leap:
		if !who.Has("pogo") && who.Listed && !who.Has("leap") {
			return needsSkill(who, "leap")
		}
		leaps := len(slices.DeleteFunc(slices.Clone(r.parts), func(p part) bool { return p.Verb != line.Leap }))
		if r.edition() < bb2020 && !who.Has("pogo") && leaps+r.count(who, "leap") > 1 {
			return Refuse("line-leaps-once")
		}
		return cmp.Or(r.needsAgility(who, p), r.checkLeaving(p))
	case line.Stand:
		if r.declared == line.Block {
			return cmp.Or(needsSkill(who, "jump-up"), r.needsAgility(who, p))
		}
	case line.Stall:
		if !r.inMatch {
			return Refuse("line-stall-needs-match")
		}
		return r.since(bb2020, p.Verb)
	case line.Rouse:
		if r.is(who, roused) {
			return Refuse("line-roused", "player", who.Ref)
		}
	case line.Gaze:
		return r.checkGaze(p)
	}
	return nil
}

// checkRushes refuses more than an activation allows.
func (r *Run) checkRushes() error {
	count := 0
	for _, p := range r.parts {
		if p.Verb == line.Rush {
			count++
		}
	}
	switch {
	case count > 0 && r.climate().noRushes:
		return Refuse("line-weather-bars", "weather", r.Match.Weather.Name, "verb", line.Rush)
	case count > r.rushesLeft():
		return Refuse("line-rushes", "count", r.rushesLeft())
	}
	return nil
}

// rushesLeft supposes that a player on no roster has Sprint.
func (r *Run) rushesLeft() int {
	most := 2 + r.climate().rushes
	if r.Actor.Has("sprint") || !r.Actor.Listed {
		most++
	}
	return max(most-r.count(r.Actor, rushed), 0)
}

func (r *Run) rush(p part) {
	who, weather := r.Actor, r.climate()
	t := test{id: "rush", who: who, need: cmp.Or(p.Target, 2), skill: "sure-feet", once: true}
	if r.is(who, rushed) {
		weather.rush += weather.laterRush
	}
	t.add(Mod(p.Mod, "modifier"), r.weatherMod(weather.rush))
	t.addFor("drunkard", -1)
	for _, side := range event.Sides() {
		t.add(modIf(r.Match.Team(side).HasPrayer("moles-under-the-pitch") && (side != who.Side || r.edition() < bb2025), -1, "moles"))
	}
	r.give(who, rushed, "")
	if !r.try(t).Passed() {
		r.fall(Participant{}, modIf(r.Match.Weather.Row == "praise-the-sun-gods", 1, "modifier"))
	}
}

// fall takes the player down after a failed move, which is a turnover. Any modifiers are on armour.
func (r *Run) fall(armBar Participant, mods ...event.Modifier) {
	if !r.knockDown(r.Actor, armBar, event.ByFall, mods...) {
		return
	}
	if r.end(Turnover); r.edition() == bb2025 && r.Actor.Has("safe-pair-of-hands") {
		r.remind(r.Actor, "safe-pair-of-hands")
	} else if r.hasBall(r.Actor) {
		r.bounce()
	}
}

func (r *Run) stand(p part) {
	const freely = 3 // the MA that needs no roll
	who := r.Actor
	switch {
	case r.declared == line.Block && r.edition() >= bb2020:
		t := r.agility("jump-up", who, p, 0)
		t.add(bySkill(1, "jump-up"))
		r.failsUnless(r.try(t))
	case r.declared == line.Block && r.edition() == bb2016:
		r.failsUnless(r.try(r.agility("jump-up", who, p, 2)))
	case p.Target == 0 && (who.Has("jump-up") || who.MA+r.climate().movement >= freely):
		r.Say("stands-up").For(who.Side, who.Ref)
	default:
		t := test{id: "stand", who: who, need: cmp.Or(p.Target, 4), noPro: r.edition() == bb2020}
		t.add(Mod(p.Mod, "modifier"))
		if who.Has("timmm-ber") || !who.Listed {
			t.add(bySkill(p.Assists, "timmm-ber"))
		}
		if r.edition() < bb2016 && p.Target == 0 {
			r.Hint("stand-unsure")
		}
		if p.Assists == 0 {
			r.remind(who, "timmm-ber")
		}
		r.failsUnless(r.try(t))
	}
}

// stall is for a carrier who could have scored with no dice, and did not.
func (r *Run) stall() {
	who, need := r.Actor, 5
	switch {
	case r.edition() == bb2025:
		need = max(r.Match.Team(who.Side).Turn, 1)
		stalled := event.BySide[bool]{Home: r.Match.Teams.Home.Stalled, Away: r.Match.Teams.Away.Stalled}
		*stalled.Of(who.Side) = true
		r.Change(event.Stalled{Teams: stalled})
	case !r.Match.Team(who.Side.Other()).HasPrayer("throw-a-rock"):
		r.Say("stall-unpunished")
		return
	}
	if r.Test("stall", need).For(who.Side, who.Ref).Passed() && r.knockDown(who, Participant{}, event.ByRock) {
		r.bounce()
		r.end(Turnover)
	}
}

func (r *Run) trapdoor() {
	who := r.Actor
	if step := r.try(test{id: "trapdoor", who: who, need: 2, noTeam: true}); !r.failsUnless(step) {
		r.wound(who, Participant{}, event.ByOther)
		r.dropsAnyBall(who, step)
	}
}

func (r *Run) checkGaze(p part) error {
	who := r.Actor
	switch {
	case r.edition() == thirdEdition && who.key != 0 && r.is(who, "hypnotic-gaze"):
		return r.orNewTurn(Refuse("line-once-a-turn", "action", actionFact(line.Gaze)))
	case r.edition() == thirdEdition && p.Target == 0 && p.other.AG == 0:
		return r.lacks(p.Verb, "line-needs-target")
	case r.edition() == thirdEdition || r.edition() == bb2025:
		return needsSkill(who, "hypnotic-gaze")
	}
	return cmp.Or(needsSkill(who, "hypnotic-gaze"), r.needsAgility(who, p))
}

// gazed is the status of a player who has no tackle zone because of Hypnotic Gaze. It ends
// with their team's next turn, in which they may well have moved with no roll, and so with no line.
const gazed = "gazed"

func (r *Run) gaze(p part) {
	t, lasts := r.agility("gaze", r.Actor, p, 0), event.ForNextTurn
	switch r.edition() {
	case thirdEdition:
		t, lasts = test{id: "gaze", who: r.Actor, need: cmp.Or(p.Target, p.other.AG+1)}, ""
		r.use(r.Actor, "hypnotic-gaze")
	case bb2025:
		t.need = cmp.Or(p.Target, 3)
	default:
		t.add(marked(p))
	}
	if r.edition() >= bb2020 && !r.bearsToLook(p.other) {
		return
	}
	if step := r.try(t).Set("target", p.other.Ref); step.Passed() {
		r.give(p.other, gazed, lasts)
	} else if r.edition() > thirdEdition {
		r.end(Halted)
	}
}
