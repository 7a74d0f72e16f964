package malta

import (
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
)

// addBunny gives a roster its Easter Bunny.
func addBunny(p *rules.Play, side event.Side) {
	if p.Book.HasEaster() && p.Match.Half == 1 {
		enlist(rules.League{Play: p, Rules: p.Book.Ruleset}, side, event.Bunny, "easter-bunny")
	}
}

// enlist adds to a side's roster the player whom a rule describes.
func enlist(l rules.League, side event.Side, as event.Hireling, rule string) {
	if e := l.Rules.Rules[rule]; l.Match.Team(side).HasRoster() && e.Figures != (roster.Stats{}) {
		l.Say("malta-joins").For(side, l.Hire(side, as, roster.Player{Name: e.Name, Stats: e.Figures, Skills: l.SkillsOf(e)}))
	}
}

// turnBunnies takes the rosters' bunnies off, and brings on their Mad Hares.
func turnBunnies(l rules.League, hares event.BySide[bool]) {
	if !hares.Home && !hares.Away {
		return
	}
	for _, side := range event.Sides() {
		for _, bunny := range l.Match.Team(side).Hirelings(event.Bunny) {
			l.Change(event.Affected{Player: bunny.Ref, Lasts: event.ForMatch, By: l.Rule("easter-madness"), Out: true})
		}
		if *hares.Of(side) {
			enlist(l, side, event.Hare, "mad-hare")
		}
	}
}

// noticeBunny records what broke the armour of a roster's bunny. As it never rushes, a fall is a dodge.
func noticeBunny(p *rules.Play, hit event.Hit) {
	if victim := p.Match.Player(hit.Player); victim == nil || victim.Hired != event.Bunny || p.Match.Half > 1 {
		return
	}
	switch {
	case hit.By.Side() == hit.Victim:
		anger(p, hit.Victim, event.HarmedByWildAnimal)
	case hit.Cause == event.ByBlock:
		anger(p, hit.Victim, event.HarmedByBlock)
	case hit.Cause == event.ByFall:
		anger(p, hit.Victim, event.HarmedByDodge)
	}
}
