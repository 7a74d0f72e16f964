package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// thirsty is the status of a vampire who has yet to bite.
const thirsty = "thirsty"

// Roars is the row of a Wild Animal table that wastes the action.
const Roars event.Outcome = "roars"

// activationRolls lists the traits that the player must roll for before acting.
func (r *Run) activationRolls() (traits []roster.SkillID) {
	who := r.Actor
	for _, id := range []roster.SkillID{"bone-head", "really-stupid", "unchannelled-fury", "wild-animal", "animal-savagery", "take-root", "bloodlust"} {
		switch {
		case !who.Has(id) && (id != "bone-head" || !r.climate().boneHead || who.Ref == 0):
		case r.edition() == thirdEdition && (id == "wild-animal" || id == "take-root"): // neither has an activation roll yet
		case id == "take-root" && (r.is(who, rooted) || r.edition() == bb2025 && r.parts[0].Verb == line.Stand):
		default:
			traits = append(traits, id)
		}
	}
	return traits
}

// rollToAct makes one activation roll.
func (r *Run) rollToAct(trait roster.SkillID) {
	who := r.Actor
	t := test{id: event.ID(trait), who: who, need: 2}
	fights := r.declared == line.Block || r.declared == line.Blitz || r.edition() == bb2020 && replacesBlock(r.declared)
	switch trait {
	case "really-stupid":
		t.need, t.after = 4, r.mindHelper()
	case "unchannelled-fury", "wild-animal", "animal-savagery":
		need, bonus := r.furyFigures()
		t.need = need
		t.add(modIf(fights, bonus, "fighting"))
	case "bloodlust":
		t.need = who.number(trait, 2)
		t.add(modIf(fights && r.edition() >= bb2020, 1, "fighting"))
	}
	if r.try(t).Passed() {
		return
	}
	switch trait {
	case "bone-head", "really-stupid":
		r.loseFocus()
	case "animal-savagery":
		r.lashOut()
	case "take-root":
		r.takeRoot()
	case "bloodlust":
		r.give(who, thirsty, "")
		r.mayStop = true
	default:
		r.end(Halted)
	}
}

// furyFigures is what a player who would rather fight needs to act, and their bonus
// for fighting. A league with a Wild Animal table has its own.
func (r *Run) furyFigures() (need, bonus int) {
	table := r.Book.Tables[tables.WildAnimalTable]
	if table == nil || table.Dice == "" {
		return 4, 2
	}
	for need = 1; need < 6 && table.Row(need).ID == Roars; {
		need++
	}
	return need, r.Book.Rules["wild-animal"].Modifier
}

// mindHelper gives Really Stupid its +2 for a team-mate. Unless the line has it as
// "move +1", the coach is asked, and only if the die makes it matter.
func (r *Run) mindHelper() func(*event.Step) bool {
	const bonus = 2
	helped := slices.ContainsFunc(r.parts, func(p part) bool { return p.Verb == line.Move && p.Assists > 0 })
	known := helped
	return func(step *event.Step) bool {
		if !known && turnsOn(step, bonus) {
			question := askBoard(r.Actor.Side, "ask-helper", "third", r.edition() == thirdEdition, "alert", r.edition() == bb2025)
			known, helped = true, r.choose(question, option("yes", "option-helped"), option("no", "option-alone")) == "yes"
		}
		adjust(step, modIf(helped, bonus, "team-mate"))
		return false
	}
}

// loseFocus costs the player the activation, and their tackle zone until the next.
func (r *Run) loseFocus() {
	r.give(r.Actor, distracted, event.ForDrive)
	r.end(Halted)
}

func (r *Run) takeRoot() {
	r.give(r.Actor, rooted, event.ForDrive)
	if r.declared == line.Blitz && r.edition() < bb2020 {
		r.end(Halted)
	}
}

// pickMate asks which team-mate it is. With no roster it asks only whether there is one.
func (r *Run) pickMate(question event.Question, fits func(Participant) bool, others ...event.Option) (string, Participant) {
	if !r.Actor.Listed {
		others = append(others, option("mate", "option-team-mate"))
	}
	mates := r.onHand(r.Actor.Side, func(mate Participant) bool { return mate.key != r.Actor.key && fits(mate) })
	key, mate := r.pickPlayer(question, mates, others...)
	mate.Side = r.Actor.Side
	return key, mate
}

// lashOut is a failed Animal Savagery.
func (r *Run) lashOut() {
	question := askBoard(r.Actor.Side, "ask-lash-out", "player", r.Actor.Ref)
	key, mate := r.pickMate(question, func(Participant) bool { return true }, option("none", "option-nobody"))
	if key == "none" {
		r.Say("nobody-to-hit")
		r.loseFocus()
		return
	}
	step := r.Say("lashes-out").For(mate.Side, mate.Ref)
	if r.savage(mate, r.Actor) {
		r.dropsAnyBall(mate, step)
	}
	r.mayStop = true
}

// feed ends the activation of a vampire who has failed Bloodlust.
func (r *Run) feed() {
	who := r.Actor
	options := []event.Option{option("none", "option-nobody")}
	if !r.Finished {
		options = append(options, option("later", "option-later"))
	}
	key := "none"
	var thrall Participant
	if r.Ending != Turnover && r.Ending != Fumble || r.edition() < bb2020 {
		isThrall := func(mate Participant) bool { return r.isA(mate, "thrall") || r.positionOf(mate).ID == "" }
		key, thrall = r.pickMate(askBoard(who.Side, "ask-bite", "player", who.Ref), isThrall, options...)
	}
	if key == "later" {
		return
	}
	r.clear(who, thirsty)
	if r.Finished = true; key != "none" {
		r.Say("bites").For(thrall.Side, thrall.Ref)
		r.bite(thrall, who)
		return
	}
	r.Say("no-bite", "leaves", r.edition() < bb2020).For(who.Side, who.Ref)
	r.give(who, distracted, event.ForDrive)
	r.end(Turnover)
}
