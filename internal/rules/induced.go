package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// throwARock is the prayer that, where it lasts for the match, is used once.
const throwARock event.Inducement = "throw-a-rock"

// serveHalf has the chefs cook and the mascots come out, unless they have for this half.
func (p *Play) serveHalf() {
	const tasty = 4
	for _, side := range event.Sides() {
		if !p.takeHalf(side, masterChef) {
			continue
		}
		step, stolen := p.Each("master-chef", 6, 6, 6).For(side, 0), 0
		for _, die := range step.Dice {
			if die.Face < tasty {
				continue
			}
			stolen++
			p.Change(event.RerollGained{Side: side, Lasts: event.ForHalf})
			if left, known := p.Match.Team(side.Other()).RerollsLeft(); known {
				p.Change(event.RerollsLeft{Side: side.Other(), Left: max(left-1, 0)})
			}
		}
		step.Set("count", stolen, "other", side.Other())
	}
	for _, side := range event.Sides() {
		if p.takeHalf(side, teamMascot) {
			p.Change(event.RerollGained{Side: side, Lasts: event.ForHalf})
		}
	}
}

func (p *Play) takeHalf(side event.Side, item event.Inducement) bool {
	team := p.Match.Team(side)
	if team.Bought(item) == 0 || team.Uses(item) >= min(p.Match.Half, 2) || p.Match.Half == match.Overtime {
		return false
	}
	for range p.Match.Half - team.Uses(item) {
		p.Change(event.Used{Side: side, Item: item})
	}
	return true
}

// spendReroll spends a team re-roll and reports whether it works. A mascot's, which is the last
// of those for the half, needs a roll; if that fails, the team spends another if it can.
func (p *Play) spendReroll(side event.Side) bool {
	const cheered = 4
	team := p.Match.Team(side)
	mascot := team.Uses(teamMascot) > 0 && team.Rerolls.Drive == 0 && team.Rerolls.Half == 1
	if mascot {
		p.Change(event.RerollSpent{Side: side})
		if p.Test("mascot", cheered).For(side, 0).Passed() {
			return true
		}
		if left, known := p.Match.Team(side).RerollsLeft(); known && left == 0 {
			return false
		}
	}
	if !captainSaves(p, side) {
		p.Change(event.RerollSpent{Side: side})
	}
	return true
}

// captainSaves rolls for a Team Captain on the pitch to make a re-roll free.
func captainSaves(p *Play, side event.Side) bool {
	const inspires = 6
	for _, player := range p.Match.Team(side).Players {
		if player.Captain && p.Match.Where(player) == match.OnHand {
			return p.Test("team-captain", inspires).For(side, player.Ref).Passed()
		}
	}
	return false
}

// favourOf is the +1 that a biased referee or Bugman gives. Earlier editions' effects are unconfirmed.
func (p *Play) favourOf(side event.Side, item event.Inducement) event.Modifier {
	if p.Match.Team(side).Bought(item) == 0 || p.edition() != bb2025 {
		return event.Modifier{}
	}
	return event.Modifier{Value: 1, ID: "inducement", Reason: item.Fact()}
}

// isSpottedByBias gives the victim's own referee a look at a foul that nobody saw.
func isSpottedByBias(p *Play, hit event.Hit) bool {
	const spots = 5
	return p.favourOf(hit.Victim, biasedReferee).Value > 0 && p.Test("biased-referee", spots).For(hit.Victim, 0).Passed()
}

// Usable lists what a side can use now, of the inducements and prayers that work once.
func (n Next) Usable(side event.Side) (items []event.Inducement) {
	team := n.p.Match.Team(side)
	for _, induced := range team.Induced {
		item := induced.Item
		once := slices.Contains([]event.Inducement{weatherMage, wizard, bugman}, item) || n.p.tends(side, item) != ""
		if once && team.Uses(item) < team.Bought(item) && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	rock := func(prayer event.Prayer) bool {
		return prayer.Row == event.Outcome(throwARock) && prayer.Lasts == event.ForMatch
	}
	if slices.ContainsFunc(team.Prayers, rock) && team.Uses(throwARock) == 0 {
		items = append(items, throwARock)
	}
	return items
}

// Tending is like [Next.Usable], for only those that can help the player who has just been hurt.
func (n Next) Tending(side event.Side) []event.Inducement {
	if injury := n.p.Match.Injured(side, 0); injury == nil || injury.Touched != n.p.Match.Last.N {
		return nil
	}
	return slices.DeleteFunc(n.Usable(side), func(item event.Inducement) bool { return n.p.tends(side, item) == "" })
}

// tends is the aid that an inducement can give a side's newest [Play.Patient], if any.
func (p *Play) tends(side event.Side, item event.Inducement) event.Aid {
	injury, err := p.Patient(side, 0)
	switch {
	case err != nil || item != mortuaryAssistant && item != plagueDoctor || injury.Second != nil:
		return ""
	case slices.Index(injury.Tried, event.Regeneration) == len(injury.Tried)-1 && injury.Tried != nil:
		return event.Regeneration
	case item == plagueDoctor && !slices.Contains(injury.Tried, event.Apothecary) && (!injury.Casualty || p.edition() != bb2020):
		return event.Apothecary
	}
	return ""
}

// Use uses one of those that [Next.Usable] lists.
type Use struct {
	Side  event.Side
	Item  string // as typed
	Spell Spell
}

// Resolve implements [Input].
func (u Use) Resolve(p *Play) error {
	side, err := p.Acting(u.Side)
	if err != nil {
		return err
	}
	item := event.Inducement(tables.Slug(u.Item))
	if entry, found := p.Book.Lists().FindInducement(u.Item); found && item != throwARock {
		item = event.Inducement(entry.ID())
	}
	if !slices.Contains(Next{p}.Usable(side), item) {
		return Refuse("nothing-to-use", "team", side, "typed", p.Keep(u.Item))
	}
	targets, err := u.Spell.aim(p, side, item)
	if err != nil {
		return err
	}
	aid := p.tends(side, item)
	p.Understood("item", item)
	p.Change(event.Used{Side: side, Item: item})
	p.Say("inducement-used", "item", UsableName(item), "explained", aid == "" && targets == nil).For(side, 0)
	switch {
	case aid == event.Regeneration:
		rollRegeneration(p, side, 0)
		p.event.Retry = nil
	case aid == event.Apothecary:
		p.AddApothecary(side)
		return Apothecary{Side: side}.Resolve(p)
	case u.Spell.Name == Zap:
		targets[0].zap(p)
	case u.Spell.Name == Fireball:
		for _, t := range targets {
			t.fireball(p)
		}
	case item == weatherMage:
		changeWeather(p)
		p.Hint("mage-may-shift")
	case item == bugman && p.favourOf(side, bugman).Value > 0:
		p.Roll("how-many", "d3")
	case item == throwARock:
		throwRock(p, side.Other())
	}
	return nil
}

// UsableName names one of those that [Next.Usable] lists.
func UsableName(item event.Inducement) event.Fact {
	if item == throwARock {
		return event.Fact{Table: tables.PrayersTable, Row: event.Outcome(item)}
	}
	return item.Fact()
}

func throwRock(p *Play, at event.Side) {
	const hits = 4
	if p.Match.Team(at).HasRoster() {
		p.draw(lineUpOf(p, at, true), 1, event.FateHit.Fact())
	} else {
		p.pick("contest-victims", 1).For(at, 0).Set("fate", event.FateHit.Fact())
	}
	p.Test("rock-thrown", hits).For(at, 0)
}
