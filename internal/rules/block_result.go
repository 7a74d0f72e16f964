package rules

import (
	"strconv"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
)

// grounded is the status of a player who has gone down in their own block, or in a Diving Tackle.
const grounded = "grounded"

// takeFace applies the face that a block has come to.
func (r *Run) takeFace(b bout, face dice.BlockFace) {
	r.then(b.key(face), func(r *Run) {
		b := b
		b.last = b.last && b.joint == nil
		switch face {
		case dice.PlayerDown:
			r.floor(b, false, true)
		case dice.BothDown:
			r.bothDown(b)
		default:
			r.push(b, face)
		}
		if b.joint != nil && face != dice.PlayerDown {
			b.other, b.joint, b.Crowd, b.last, b.round = *b.joint, nil, b.second.Crowd, true, 0
			r.judge(b.part)
			r.takeFace(b, face)
		}
	})
}

// fells reports whether a face pushes a target and knocks them down.
func (r *Run) fells(target Participant, face dice.BlockFace) bool {
	return face == dice.Pow || face == dice.Stumble && (!target.Has("dodge") || r.Actor.Has("tackle"))
}

func (r *Run) isJuggernaut(b bout) bool { return b.Verb == line.Blitz && r.Actor.Has("juggernaut") }

// chooses asks whether a player uses a skill.
func (r *Run) chooses(who Participant, id roster.SkillID) bool {
	return r.agrees(ask(who.Side, "ask-"+event.ID(id), "player", who.Ref), skillFact(id))
}

func (r *Run) bothDown(b bout) {
	who, target, juggernaut := r.Actor, b.other, r.isJuggernaut(b)
	switch {
	case juggernaut && (!who.Has("block") && !who.Has("wrestle") || r.chooses(who, "juggernaut")):
		r.Say("juggernaut")
		r.push(b, dice.PushBack)
	case who.Has("wrestle") && r.chooses(who, "wrestle"), !juggernaut && target.Has("wrestle") && r.chooses(target, "wrestle"):
		r.goProne("wrestled")
		r.placeProne(target)
	case who.Has("block") && target.Has("block"):
		r.Say("both-stand")
	default:
		r.floor(b, !target.Has("block"), !who.Has("block"))
	}
}

// goProne places the player prone in their own block, which ends the activation.
func (r *Run) goProne(said event.ID) {
	if step := r.Say(said).For(r.Actor.Side, r.Actor.Ref); !r.is(r.Actor, grounded) {
		r.placeProne(r.Actor)
		r.stayDown(step)
	}
}

// stayDown is for a player who is down with no turnover, unless they had the ball.
func (r *Run) stayDown(step *event.Step) {
	r.give(r.Actor, grounded, "")
	r.dropsAnyBall(r.Actor, step)
	r.finish()
}

func (r *Run) push(b bout, face dice.BlockFace) {
	who, target, juggernaut := r.Actor, b.other, r.isJuggernaut(b)
	firm, stuck := target.Has("stand-firm") && !juggernaut, r.is(target, rooted)
	if face == dice.Stumble && target.Has("dodge") {
		r.Say("stumbles", "tackled", who.Has("tackle"))
	}
	if b.Crowd && !firm && !stuck {
		r.Say("surfed").For(target.Side, target.Ref)
		r.wound(target, who, event.ByCrowd)
		return
	}
	if r.fells(target, face) {
		if r.floor(b, true, false) {
			r.remindOfPush(b)
			return
		}
	} else {
		r.Say("pushed", "rooted", stuck).For(target.Side, target.Ref)
	}
	if r.remindOfPush(b); !firm && !stuck {
		r.reach(target, Pushed)
		r.remindOfStripping(target)
		r.remind(who, "eye-gouge")
	} else if firm && (r.edition() == bb2016 || r.edition() == bb2020) { // which does not yet cancel Strip Ball
		r.remindOfStripping(target)
	}
	fended := target.Has("fend") && !juggernaut
	if firm && !fended || stuck || !fended && !r.is(who, rooted) { // the two are still side by side
		r.then(b.key("frenzy"), func(r *Run) { r.frenzy(b) })
	}
}

// remindOfPush points out the skills that say where the players end up.
func (r *Run) remindOfPush(b bout) {
	who, target := r.Actor, b.other
	grabs := who.Has("grab") && (b.Verb == line.Block || r.edition() < bb2025)
	if !r.isJuggernaut(b) {
		r.remind(target, "stand-firm")
	}
	if !r.isJuggernaut(b) && b.Verb != line.Swing {
		r.remind(target, "fend")
	}
	if !grabs {
		r.remind(target, "sidestep")
	} else if b.Verb == line.Block {
		r.remind(who, "grab")
	}
	r.remind(target, "taunt")
	r.remind(who, "hit-and-run")
}

func (r *Run) remindOfStripping(target Participant) {
	if !target.Has("sure-hands") && !target.Has("monstrous-mouth") {
		r.remind(r.Actor, "strip-ball")
	}
}

// floor knocks down either player of a block, or both. It reports whether the target went down.
func (r *Run) floor(b bout, theirs, ours bool) bool {
	who, target := r.Actor, b.other
	ours = ours && !r.is(who, grounded)
	if theirs {
		r.Say("target-down").For(target.Side, target.Ref)
		theirs = r.topples(target)
	}
	if ours {
		r.Say("attacker-down").For(who.Side, who.Ref)
		ours = r.topples(who)
	}
	if r.edition() == bb2020 { // only an attacker who is still standing has skills to hurt with
		if target.Skills = r.passive(target); ours {
			who.Skills = r.passive(who)
		}
	}
	if ours {
		r.give(who, grounded, "")
		r.end(Turnover)
	}
	if theirs {
		r.remind(b.other, "safe-pair-of-hands")
		r.fell(b, who)
	}
	if ours {
		r.hurt(assault{victim: who, by: target, cause: event.ByBlock, assaultKind: assaultKind{floors: true}})
		if r.remind(r.Actor, "safe-pair-of-hands"); r.hasBall(who) && !r.Actor.Has("safe-pair-of-hands") {
			r.bounce()
		}
	}
	return theirs
}

// passive is those of a player's skills that work from the ground.
func (r *Run) passive(who Participant) (skills roster.Skills) {
	for _, skill := range who.Skills {
		if r.isPassive(skill.ID) {
			skills = append(skills, skill)
		}
	}
	return skills
}

// fell hurts a target who has been knocked down.
func (r *Run) fell(b bout, by Participant) {
	target := b.other
	if target.Side == r.Actor.Side { // a Ball and Chain's skills do a team-mate no harm
		r.doomed, by.Skills = true, nil
	}
	if target.Has("saboteur") && target.Side != r.Actor.Side && r.chooses(target, "saboteur") && r.sabotage(target) {
		return
	}
	standing := !r.is(r.Actor, grounded)
	drives := standing && b.last && by.Has("pile-driver") && target.AV != 0
	a := assault{victim: target, by: by, cause: event.ByBlock}
	a.floors, a.endsBlock, a.pilesOn = true, b.last && !drives, standing && by.Has("piling-on") && r.edition() > thirdEdition
	if standing && by.Has("piling-on") && r.edition() == thirdEdition && by.ST != 0 && target.AV != 0 && r.pilesOn() {
		a.mods = append(a.mods, bySkill(by.ST, "piling-on"))
	}
	if r.hurt(a); drives {
		r.then("pile driver", func(r *Run) { r.pileDriver(target) })
	}
}

// pilesOn offers Piling On, which in 2016 takes a team re-roll, and reports whether it goes ahead.
func (r *Run) pilesOn() bool {
	who, rerolls := r.Actor, r.teamRerolls(r.Actor)
	costs := r.edition() == bb2016
	if r.is(who, grounded) || r.is(who, rooted) || costs && rerolls == nil {
		return false
	}
	question := ask(who.Side, "ask-piling-on", "costs", costs, "before", r.edition() == thirdEdition)
	if !r.agrees(question, skillFact("piling-on")) || costs && !r.earnReroll(who, rerolls[0].Key) {
		return false
	}
	r.goProne("goes-prone")
	return true
}

// sabotage reports whether a Saboteur's weapon goes off, which takes both players down.
func (r *Run) sabotage(target Participant) bool {
	if !r.Test("saboteur", 4).For(target.Side, target.Ref).Passed() {
		return false
	}
	knockOut(r.Play, assault{victim: target, cause: event.ByOther}.hit(), "by-own-weapon")
	r.admit(target, KnockedOut)
	if !r.is(r.Actor, grounded) {
		step := r.Say("attacker-down").For(r.Actor.Side, r.Actor.Ref)
		if r.knockDown(r.Actor, target, event.ByWeapon) {
			r.stayDown(step)
		}
	}
	return true
}

// pileDriver offers a foul on a target who is still on the pitch. In 2020 it is the turn's one foul.
func (r *Run) pileDriver(target Participant) {
	side, spends := r.Actor.Side, r.edition() == bb2020
	if r.Toll.target >= KnockedOut || spends && r.Match.Count(side, 0, string(line.Foul)) > 0 {
		return
	}
	options := []event.Option{option("no", "option-no")}
	for _, assists := range []int{0, 1, 2, 3, 4, -1, -2} {
		options = append(options, option(strconv.Itoa(assists), "option-foul", "assists", assists))
	}
	assists, err := strconv.Atoi(r.choose(r.lapsing(askBoard(side, "ask-pile-driver")), options...))
	if err != nil {
		return
	}
	if spends {
		r.Change(event.Status{Side: side, Name: string(line.Foul)})
	}
	r.foul(part{other: target, Part: line.Part{Assists: max(assists, 0), Markers: max(-assists, 0)}})
	r.then("prone", func(r *Run) {
		if r.Ending == "" {
			r.goProne("goes-prone")
		}
	})
}
