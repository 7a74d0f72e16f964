package manage

import (
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Redraft opens a new season's draft on the last one's record. The team keeps only its
// fans and any trophy, and its players wait to be hired again.
type Redraft struct {
	Played, Won, Drawn int
	Earned             map[roster.PlayerID]int // SPP, in those matches
}

// Make implements [Order].
func (d Redraft) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	r := p.Book.Redraft
	if r.Base == 0 {
		return team.Entry{}, rules.Refuse("team-no-redraft", "rules", p.Book.Name)
	}
	if err := CheckAdvances(p.Book.Ruleset, t); err != nil {
		return team.Entry{}, err
	}
	budget := t.Treasury + (r.Base + r.Played*tables.Price(d.Played) + r.Win*tables.Price(d.Won) + r.Draw*tables.Price(d.Drawn)).Gold()
	if r.Cap > 0 {
		budget = min(budget, r.Cap.Gold())
	}
	p.Say("redraft-budget", "budget", budget, "played", d.Played, "won", d.Won, "drawn", d.Drawn, "treasury", t.Treasury)
	kept := team.Staff{Rerolls: t.Counts[team.Trophies], DedicatedFans: t.Staff.DedicatedFans, FanFactor: t.Staff.FanFactor}
	e := team.Entry{Kind: team.Redrafted, Phase: team.Drafting, Gold: budget - t.Treasury, Staff: kept.Plus(t.Staff, -1)}
	for _, extra := range team.Extras(p.Book.Ruleset) {
		e.Counts = e.Counts.Plus(team.Counts{extra.ID(): t.Counts[extra.ID()]}, -1)
	}
	for _, player := range t.Players {
		c := team.PlayerChange{ID: player.ID, Status: new(team.Former), Counts: team.Counts{team.Seasons: 1}}
		if player.MissesNext {
			c.MissesNext = new(false)
		}
		if player.Status == team.Resting {
			c.Counts[rested] = 1
		}
		e.Changes = append(e.Changes, c)
	}
	if !r.HealLate {
		e.Changes = append(e.Changes, recoveries(p, t, t.After(e).Players)...)
	}
	return e, nil
}

// rested marks a player who has sat out a season, until their roll to heal.
const rested = "rested"

// recoveries rolls for each niggling injury, each lost point of one who has rested, and each Hatred gained.
func recoveries(p *rules.Play, t team.Team, players []team.Player) (changes []team.PlayerChange) {
	for _, player := range players {
		c, healed := team.PlayerChange{ID: player.ID}, false
		heals := func(what event.Fact, apothecaries int) bool {
			step := p.Roll("redraft-heal", "d6", rules.Mod(min(apothecaries, 1), "team-apothecary")).Set("number", player.Number, "what", what)
			rules.Judge(step, healTarget)
			healed = healed || step.Passed()
			return step.Passed()
		}
		for range player.Niggles {
			if heals(event.NewFact("team-niggle"), t.Staff.Apothecaries) {
				c.Niggles--
			}
		}
		for _, s := range tables.AllStats() {
			for range *s.In(&player.Injured) * player.Counts[rested] {
				if heals(team.Term(strings.ToUpper(string(s))), t.Staff.Apothecaries) {
					restore(p.Book.Ruleset, &c, player, s)
				}
			}
		}
		position, listed := t.List(p.Book.Ruleset).Position(player.Position)
		for _, skill := range player.Skills {
			if listed && skill.ID == "hatred" && !slices.Contains(position.Skills, skill) && heals(event.NewFact(event.SkillName, "id", skill.ID), 0) {
				c.Loses = c.Loses.With(skill)
			}
		}
		if player.Counts[rested] > 0 {
			c.Counts = team.Counts{rested: -1}
		}
		if healed || c.Counts != nil {
			changes = append(changes, c)
		}
	}
	return changes
}

// healTarget is what a D6 needs to heal an injury between seasons.
const healTarget = 4

// restore gives back one point that a lasting injury took.
func restore(r *tables.Ruleset, c *team.PlayerChange, player team.Player, s tables.Stat) {
	better, _ := r.Lists().Improved(player.After(*c).Stats, s)
	c.Stats = better.Plus(player.Stats, -1)
	*s.In(&c.Injured)--
	if r.Redraft.HealLate {
		c.Niggles++
	}
}

// Reopen goes back to the draft of a team that has yet to play.
type Reopen struct{}

// Make implements [Order].
func (Reopen) Make(*rules.Play, team.Team) (team.Entry, error) {
	return team.Entry{Kind: team.Reopened, Phase: team.Drafting}, nil
}
