package rules

import (
	"dugout/internal/event"
	"dugout/internal/line"
)

// holdsBomb is the status of a player who has caught one, and must throw it on.
const holdsBomb = "holds-bomb"

// throwBomb rolls as for a pass. Who is next to the blast is for a further line to say.
func (r *Run) throwBomb(p part) {
	who := r.Actor
	r.clear(who, holdsBomb)
	how, _ := r.release(r.passTest(p), p)
	if how == fumbled {
		r.explode(&who)
		r.end(Fumble)
		return
	}
	r.fly(how)
	switch {
	case p.over != nil && !p.hailsMary() && r.try(r.interceptTest(*p.over, who, how)).Passed():
		r.holdBomb(p.over.other)
	case how != accurate || p.to == nil:
		r.explode(nil)
	case r.triesForBomb(*p.to) && r.holds(p.to.other, *p.to, accurate):
		r.holdBomb(p.to.other)
	default:
		r.explode(&p.to.other)
	}
}

// triesForBomb asks a roster's player, who may rather let it drop. A target in the line says that they try.
func (r *Run) triesForBomb(p part) bool {
	who := p.other
	return p.Target != 0 || who.AG != 0 && !who.Distracted && !who.Has("no-ball") &&
		r.agrees(askBoard(who.Side, "ask-catch-bomb", "player", who.Ref), event.NewFact("option-catch"))
}

func (r *Run) holdBomb(who Participant) {
	if r.edition() == bb2020 && r.Test("bomb-fuse", 4).For(who.Side, who.Ref).Passed() {
		r.explode(&who)
		return
	}
	r.Say("bomb-caught").For(who.Side, who.Ref)
	r.give(who, holdsBomb, "")
}

// explode hits whoever is known to be in the bomb's square.
func (r *Run) explode(victim *Participant) {
	r.Say("bomb-explodes", "empty", victim == nil)
	if victim != nil {
		r.flatten(*victim, event.ByWeapon)
	}
}

// comeDownOn is for a player whom a bomb may catch, or whom a bomb, a thrown player or a Ball and Chain runs into.
func (r *Run) comeDownOn(p part) {
	who, cause := p.other, event.ByWeapon
	switch {
	case p.Verb == line.Blast && !r.Test("blast", 4).For(who.Side, who.Ref).Passed():
		return
	case p.Verb == line.Hit && r.isSwinging(): // they are down already, so it is no turnover
		r.hurt(assault{victim: who, cause: event.ByOther})
		return
	case p.Verb == line.Hit:
		r.Say("landed-on").For(who.Side, who.Ref)
		if !r.Actor.Has("bombardier") {
			cause = event.ByOther
		}
	}
	r.flatten(who, cause)
}

// isSwinging reports whether the activation in play is a Ball and Chain's.
func (r *Run) isSwinging() bool {
	last, _ := r.Match.Holder(r.Actor.Side, activated)
	return r.declared == line.Swing || r.Match.Count(r.Actor.Side, last, declaredPrefix+string(line.Swing)) > 0
}

// flatten knocks a player down. If it is their own team's turn, that is a turnover
// once everyone has been hit; but a bomb of 2020 only places them prone.
func (r *Run) flatten(who Participant, cause event.Cause) {
	if r.knockDown(who, r.Actor, cause) && who.Side == r.turnOf() && (r.edition() != bb2020 || cause != event.ByWeapon) {
		r.doomed = true
	}
}
