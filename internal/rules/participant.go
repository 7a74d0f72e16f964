package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/match"
	"dugout/internal/roster"
)

// A Participant is a player in a line: a roster's, or whatever the line says of them.
// A figure that is not known is 0.
type Participant struct {
	Side event.Side
	Ref  event.Ref // 0 if the line does not say who
	roster.Stats
	Plus       bool          // AV was written with a plus
	Skills     roster.Skills // those that they can use now
	Niggles    int
	Listed     bool // they are on a roster
	Distracted bool // they have no tackle zone

	key event.Ref // what their statuses are kept under: their shirt, with a roster or without
}

// Has reports whether they can use a skill.
func (who Participant) Has(id roster.SkillID) bool { return who.Skills.Has(id) }

// number is what is in brackets after one of their skills, or else the usual.
func (who Participant) number(id roster.SkillID, usual int) int {
	skill, _ := who.Skills.Find(id)
	return cmp.Or(skill.Number, usual)
}

// with adds what a line says. Its figures stand over a roster's.
func (who Participant) with(given line.Player) Participant {
	who.Stats = roster.Stats{
		MA: cmp.Or(given.MA, who.MA), ST: cmp.Or(given.ST, who.ST), AG: cmp.Or(given.AG, who.AG),
		PA: cmp.Or(given.PA, who.PA), AV: cmp.Or(given.AV, who.AV),
	}
	if who.Plus = who.Plus || given.Plus; len(given.Skills) > 0 {
		who.Skills = slices.Concat(given.Skills, who.Skills)
	}
	return who
}

func (r *Run) listed(player *match.Player) Participant {
	who := Participant{
		Side: player.Ref.Side(), Ref: player.Ref, key: player.Ref, Stats: player.Stats, Skills: player.Skills, Niggles: player.Niggles, Listed: true,
	}
	if who.Distracted = r.is(who, distracted) || r.is(who, gazed); who.Distracted && r.edition() >= bb2020 {
		who.Skills = slices.DeleteFunc(slices.Clone(who.Skills), func(s roster.Skill) bool { return !r.isPassive(s.ID) })
	}
	return who
}

// isPassive reports whether a skill works for a player with no tackle zone.
func (r *Run) isPassive(id roster.SkillID) bool {
	switch id {
	case "claws":
		return r.edition() == bb2025
	case "arm-bar", "jump-up", "safe-pair-of-hands":
		return r.edition() == bb2020
	case "always-hungry", "animal-savagery", "ball-chain", "bloodlust", "bone-head", "chainsaw", "decay", "disturbing-presence",
		"foul-appearance", "iron-hard-skin", "leader", "loner", "no-ball", "really-stupid", "regeneration", "right-stuff",
		"secret-weapon", "stunty", "take-root", "thick-skull", "timmm-ber", "unchannelled-fury":
		return true
	}
	return false
}

// skillFact reads as a skill's name.
func skillFact(id roster.SkillID) event.Fact { return event.NewFact(event.SkillName, "id", id) }

// bySkill is a modifier that a skill gives.
func bySkill(value int, id roster.SkillID) event.Modifier {
	return event.Modifier{Value: value, ID: event.ID(id), Reason: skillFact(id)}
}

// The statuses that more than one rule reads. A skill that has been used is a status under its own id.
const (
	activated  = "activated"
	finished   = "finished"
	distracted = "distracted"
	rooted     = "rooted"
)

// count is how often a player has been given a status. Of one with no shirt, only this line is known.
func (r *Run) count(who Participant, name string) int {
	if who.key == 0 {
		return strings.Count(r.Statuses, statusKey(who, name))
	}
	return r.Match.Count(who.Side, who.key, name)
}

func (r *Run) is(who Participant, name string) bool { return r.count(who, name) > 0 }

// give gives a player a status: for a span, or with none for the turn.
func (r *Run) give(who Participant, name string, lasts event.Span) {
	if r.Statuses += statusKey(who, name); who.key != 0 {
		r.Change(event.Status{Side: who.Side, Player: who.key, Name: name, Lasts: lasts})
	}
}

// clear takes a status from a player who has it.
func (r *Run) clear(who Participant, name string) {
	if who.key != 0 && r.is(who, name) {
		r.Statuses += "-" + statusKey(who, name)
		r.Change(event.Status{Side: who.Side, Player: who.key, Name: name, Cleared: true})
	}
}

func statusKey(who Participant, name string) string {
	return string(who.Side) + strconv.Itoa(int(who.key)) + name + ";"
}

// unused reports whether a player has a once-a-turn skill, and may still use it.
func (r *Run) unused(who Participant, id roster.SkillID) bool {
	return who.Has(id) && !r.is(who, string(id))
}

// use spends a once-a-turn skill, and reports whether the player could.
func (r *Run) use(who Participant, id roster.SkillID) bool {
	if !r.unused(who, id) {
		return false
	}
	r.give(who, string(id), "")
	return true
}

// anyWith finds the first of some players who has a skill.
func anyWith(players []Participant, id roster.SkillID) (Participant, bool) {
	if i := slices.IndexFunc(players, func(who Participant) bool { return who.Has(id) }); i >= 0 {
		return players[i], true
	}
	return Participant{}, false
}

// onHand lists a side's players who may be on the pitch, and for whom fits is true.
func (r *Run) onHand(side event.Side, fits func(Participant) bool) (found []Participant) {
	for _, player := range r.Match.PlayersIn(side, match.OnHand) {
		if who := r.listed(player); fits(who) {
			found = append(found, who)
		}
	}
	return found
}

// pickPlayer asks which of some players it is, after other options. It returns the key taken, and the player if it is one.
func (r *Run) pickPlayer(question event.Question, players []Participant, others ...event.Option) (string, Participant) {
	options := slices.Clone(others)
	for _, who := range players {
		options = append(options, option(strconv.Itoa(who.Ref.Shirt()), "option-player", "player", who.Ref))
	}
	key := r.choose(question, options...)
	if i := slices.IndexFunc(options, func(o event.Option) bool { return o.Key == key }) - len(others); i >= 0 {
		return key, players[i]
	}
	return key, Participant{}
}

// remind gives small print for each of these skills that a player has, which act only on the board.
func (r *Run) remind(who Participant, ids ...roster.SkillID) {
	for _, id := range ids {
		if who.Has(id) {
			r.Hint("remind", "player", who.Ref, "skill", skillFact(id), "what", event.Fact{ID: "remind-" + event.ID(id)})
		}
	}
}
