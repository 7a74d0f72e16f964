package rules

import (
	"cmp"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/line"
)

// check settles which action the line declares, and refuses whatever it may not do.
func (r *Run) check() error {
	if err := r.declare(); err != nil {
		return err
	}
	for i, p := range r.parts {
		if i > 0 && r.endsActivation(r.parts[i-1]) && !isReaction(p.Verb) && p.Verb != line.Stall {
			return Refuse("line-after-the-end", "verb", r.parts[i-1].Verb, "next", p.Verb)
		}
		if err := r.checkPart(p); err != nil {
			return err
		}
	}
	return r.checkRushes()
}

// actionOf is the action that a part needs, or Move if any will do.
func actionOf(verb line.Verb) line.Verb {
	switch verb {
	case line.HailMary:
		return line.Pass
	case line.Blitz, line.Block, line.Foul, line.Pass, line.Handoff, line.Secure, line.Throw, line.Kick, line.Punt, line.Bomb,
		line.Gaze, line.Stab, line.Chainsaw, line.Vomit, line.Breathe, line.Chomp, line.Swing:
		return verb
	}
	return line.Move
}

// replacesBlock reports whether a part may be the block of a Blitz.
func replacesBlock(verb line.Verb) bool {
	return slices.Contains([]line.Verb{line.Block, line.Stab, line.Chainsaw, line.Vomit, line.Breathe, line.Chomp}, verb)
}

// endsActivation reports whether the player may do no more after a part, however it goes.
func (r *Run) endsActivation(p part) bool {
	who := r.Actor
	if p.onlyDeclares() {
		return false
	}
	switch p.Verb {
	case line.Block:
		return r.declared != line.Blitz && who.key != 0
	case line.Blitz, line.Swing:
		return false
	case line.Foul:
		return !who.Has("quick-foul")
	case line.Pass, line.Handoff:
		return !r.movesOnAfter(p)
	case line.Gaze:
		return r.edition() > thirdEdition
	}
	return actionOf(p.Verb) != line.Move || p.Verb == line.Stall
}

// declare finds the action of the activation that the line begins or goes on with.
func (r *Run) declare() error {
	if r.reacts() {
		return nil
	}
	who, was := r.Actor, line.Verb("")
	if vampire, ok := r.Match.Holder(who.Side, thirsty); ok && vampire != who.key {
		return Refuse("line-must-bite", "player", vampire, "shirt", vampire.Shirt())
	}
	if last, _ := r.Match.Holder(who.Side, activated); who.key != 0 && r.is(who, activated) {
		if r.resumed = true; last != who.key || r.is(who, finished) {
			return r.orNewTurn(Refuse("line-has-acted", "player", who.Ref))
		}
		was = r.declaredBefore()
	}
	if err := r.findAction(was); err != nil {
		return err
	}
	switch once := r.onceATurn(r.declared); {
	case was == line.Move && r.declared != was && once != "" && len(r.activationRolls()) > 0:
		return Refuse("line-declared-already", "player", who.Ref, "action", actionFact(was), "verb", r.declared)
	case r.declared != was && once != "" && who.key != 0 && r.Match.Count(who.Side, 0, string(once)) > 0:
		return r.orNewTurn(Refuse("line-once-a-turn", "action", actionFact(once)))
	}
	return nil
}

const declaredPrefix = "declared-"

func (r *Run) declaredBefore() line.Verb {
	action := line.Move
	for _, status := range r.Match.Statuses {
		if name, ok := strings.CutPrefix(status.Name, declaredPrefix); ok && status.Player == r.Actor.key {
			action = line.Verb(name)
		}
	}
	return action
}

// findAction also makes each block of a Blitz a part with the verb Blitz.
func (r *Run) findAction(was line.Verb) error {
	r.declared = cmp.Or(was, line.Move)
	if r.declared == line.Move && slices.ContainsFunc(r.parts, func(p part) bool { return p.Verb == line.Blitz }) {
		r.declared = line.Blitz
	}
	moved, blocks := was != "", r.count(r.Actor, blocked)
	for i, p := range r.parts {
		switch action := actionOf(p.Verb); {
		case r.declared == line.Blitz && (replacesBlock(action) || action == line.Blitz && !p.onlyDeclares()):
			if blocks++; blocks > 1 && r.Actor.key != 0 {
				return Refuse("line-one-block")
			}
			if action == line.Block {
				r.parts[i].Verb = line.Blitz
			}
		case action == line.Move || action == r.declared || action == line.Gaze && r.edition() == thirdEdition:
			moved = moved || p.Verb != line.Stand
		case r.declared != line.Move && r.Actor.key != 0:
			return Refuse("line-declared-already", "player", r.Actor.Ref, "action", actionFact(r.declared), "verb", p.Verb)
		case replacesBlock(action) && moved && r.Actor.key != 0:
			return Refuse("line-needs-blitz", "verb", p.Verb)
		default:
			r.declared = action
		}
	}
	return nil
}

// blocked is the status of a player who has made the block of their Blitz.
const blocked = "blocked"

// onlyDeclares reports whether a part names an action and nothing else, as in "7 blitz".
func (p part) onlyDeclares() bool {
	bare := !p.Other.Named() && p.Other.AV == 0 && p.Other.ST == 0 && p.Dice == 0 && p.Target == 0 && p.Range == "" && p.To == nil
	return bare && slices.Contains([]line.Verb{line.Blitz, line.Foul, line.Pass, line.Handoff, line.Throw}, p.Verb)
}

// onceATurn is the action that another uses up for the team's turn, if any.
func (r *Run) onceATurn(action line.Verb) line.Verb {
	switch {
	case action == line.Throw && r.edition() < bb2025:
		return line.Pass
	case slices.Contains([]line.Verb{line.Blitz, line.Foul, line.Pass, line.Handoff, line.Secure, line.Throw, line.Kick, line.Punt}, action),
		action == line.Bomb && r.edition() >= bb2020:
		return action
	}
	return ""
}

func actionFact(action line.Verb) event.Fact { return event.Fact{ID: "action-" + event.ID(action)} }

// activate is the first stage: the player declares the action, and makes any roll for it.
func (r *Run) activate() {
	who := r.Actor
	if r.declared == "" {
		return
	}
	if who.Ref != 0 {
		r.Say("activation", "action", actionFact(r.declared), "resumed", r.resumed).For(who.Side, who.Ref)
	}
	if r.declared != line.Move && !r.is(who, declaredPrefix+string(r.declared)) && who.key != 0 {
		r.give(who, declaredPrefix+string(r.declared), "")
		if once := r.onceATurn(r.declared); once != "" {
			r.Change(event.Status{Side: who.Side, Name: string(once)})
		}
	}
	if r.resumed {
		return
	}
	r.give(who, activated, "")
	r.takePassInFlight() // which has come down by now
	r.clear(who, distracted)
	r.clear(who, gazed)
	if r.parts[0].Verb == line.Stand { // going down has uprooted them
		r.clear(who, rooted)
	}
	if r.edition() == thirdEdition {
		r.remind(who, "wild-animal")
	}
	for _, trait := range r.activationRolls() {
		if r.Ending == "" {
			r.rollToAct(trait)
		}
	}
}

// checkPart refuses a part that cannot be played.
func (r *Run) checkPart(p part) error {
	switch player := r.Match.Player(r.Actor.Ref); {
	case player != nil && player.Hired == event.Bunny && (p.Verb == line.Rush || isStrike(p.Verb)):
		return Refuse("line-bunny")
	case p.onlyDeclares() && r.Actor.key != 0:
		return nil
	case p.onlyDeclares():
		return r.lacks(p.Verb, "line-needs-more")
	case isStrike(p.Verb):
		return r.checkStrike(p)
	}
	return cmp.Or(r.checkMove(p), r.checkBall(p), r.checkThrow(p))
}

// perform plays one part of the line.
func (r *Run) perform(p part) {
	if p.onlyDeclares() {
		return
	}
	r.Finished = r.Finished || r.endsActivation(p)
	if r.declared == line.Blitz && (p.Verb == line.Blitz || replacesBlock(p.Verb)) {
		r.give(r.Actor, blocked, "")
	}
	if isStrike(p.Verb) {
		r.performStrike(p)
	} else {
		r.performOther(p)
	}
}
