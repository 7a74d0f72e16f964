package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/sheet"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// turnsPro is the row on which a player leaves college.
const turnsPro event.Outcome = "turns-pro"

// afterMatch suspends a roster's stars who were sent off for a weapon, and rolls for its best players to turn pro.
func afterMatch(p *rules.Play, side event.Side, _ team.Team) {
	if !p.Book.HasCollege() {
		return
	}
	c := college{rules.League{Play: p, Rules: p.Book.Ruleset}, p.Book.College}
	lines, race := sheet.Of(p.Match, c.Rules, side), sheet.RaceOf(p.Match, c.Rules, side)
	for _, player := range p.Match.Team(side).Players {
		line := lines.Find(player.Ref)
		if line.Dead || player.Hired != "" {
			continue
		}
		_, listed := race.Position(player.Position)
		if !listed && p.Match.LostToWeapon(player.Ref) && !p.Match.Team(side).Carries(event.SuspensionPhase, player.Ref) {
			c.suspend(side, player.Ref)
		}
		if player.SPP+line.SPP >= c.figures.ProSPP && !p.Match.Team(side).Carries(event.HeisOrcPhase, player.Ref) {
			c.heisOrc(player)
		}
	}
}

func (c college) suspend(side event.Side, star event.Ref) {
	step := c.Roll("ocbbl-suspension", c.figures.Suspension).For(side, star)
	if star.IsPlayer() {
		c.Carries(event.Carried{Side: side, Phase: event.SuspensionPhase, Player: star, Counts: team.Counts{team.Suspended: step.Total}})
	}
}

// heisOrc also rolls for what the fans make of one who leaves.
func (c college) heisOrc(player *match.Player) {
	side := player.Ref.Side()
	row, step := c.rollOn("ocbbl-heis-orc", tables.HeisOrcTable)
	if step.For(side, player.Ref); row.ID != turnsPro {
		c.Carries(event.Carried{Side: side, Phase: event.HeisOrcPhase, Player: player.Ref}) // they have had their roll
		return
	}
	row, step = c.rollOn("ocbbl-leaver", tables.DepartureTable)
	step.For(side, player.Ref).Set("number", player.Number)
	fans := map[event.Outcome]int{fansLeave: -1, fansFlock: 1}[row.ID]
	c.Carries(event.Carried{Side: side, Phase: event.HeisOrcPhase, Player: player.Ref, Leaves: true, Fans: fans})
}

// heisOrcDue reminds a team that has no roster to roll for itself.
func heisOrcDue(p *rules.Play) error {
	if p.Match.Teams.Home.HasRoster() && p.Match.Teams.Away.HasRoster() || !p.InMatch() {
		return nil
	}
	return rules.Refuse("ocbbl-heis-orc-due", "spp", p.Book.College.ProSPP)
}
