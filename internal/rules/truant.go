package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// turnedUp is the status of a team that has rolled for who is there at the first drive.
const turnedUp = "turned-up"

// rollFirstTruants is [Play.rollTruants] for the first drive, which Take Root may cost a
// player too in the 3rd edition, unless the league has its own roll. It rolls only once.
func (p *Play) rollFirstTruants() {
	if p.Match.Drive.Later || p.Match.Count(event.Home, 0, turnedUp) > 0 {
		return
	}
	rolled := p.rollTruants("off-for-a-bite")
	if p.edition() == thirdEdition && p.Book.Tables[tables.TakeRootTable] == nil {
		rolled += p.rollTruants("take-root")
	}
	if rolled > 0 {
		p.Change(event.Status{Side: event.Home, Name: turnedUp, Lasts: event.ForMatch})
	}
}

// rollTruants rolls for whether each player with a trait comes to the next drive, and counts them.
func (p *Play) rollTruants(trait roster.SkillID) (count int) {
	for _, side := range event.Sides() {
		for _, player := range p.onHandWith(side, trait) {
			if count++; !p.Test("truant", 4).For(side, player.Ref).Set("trait", skillFact(trait)).Passed() {
				p.Change(event.Affected{Player: player.Ref, Lasts: event.ForDrive, By: skillFact(trait), Out: true})
			}
		}
	}
	return count
}

// onHandWith lists those of a side who may be on the pitch, and have a skill.
func (p *Play) onHandWith(side event.Side, id roster.SkillID) []*match.Player {
	return slices.DeleteFunc(p.Match.PlayersIn(side, match.OnHand), func(player *match.Player) bool { return !player.Skills.Has(id) })
}

// rollSwarms rolls for how many more players a team may set up, by their trait or its special
// rule. A league with an Easter bunny has its own roll.
func (p *Play) rollSwarms() {
	for _, side := range event.Sides() {
		swarms := p.hasOnHand(side, "swarming") || p.raceOf(side).Has(tables.Swarming)
		if swarms && !p.Book.HasEaster() && len(p.Match.PlayersIn(side, match.OnHand)) > pitchSize {
			p.Roll("swarming", "d3").For(side, 0).Set("capped", p.edition() < bb2025)
		}
	}
}

// remindOfKickoffMoves points out the receivers who may move before the kick-off is rolled.
func (p *Play) remindOfKickoffMoves(receiver event.Side) {
	for _, id := range []roster.SkillID{"on-the-ball", "kick-off-return"} {
		if p.hasOnHand(receiver, id) {
			p.Hint("remind-at-kickoff", "skill", skillFact(id))
		}
	}
}
