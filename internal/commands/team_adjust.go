package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/lookup"
	"dugout/internal/rules/manage"
	"dugout/internal/team"
	"dugout/internal/text"
)

func adjustedFigures() []chat.Option {
	const mostStat = 15
	return []chat.Option{
		integer("treasury", "Gold: 50 or 50000", 0, maxGold), integer("rerolls", "Team re-rolls", 0, 20),
		integer("dedicated_fans", "Dedicated fans", 0, 99), integer("fan_factor", "Fan factor", 0, 99), integer("apothecaries", "Apothecaries", 0, 9),
		integer("assistants", "Assistant coaches", 0, 99), integer("cheerleaders", "Cheerleaders", 0, 99),
		integer("spp", "The player's SPP", 0, 9999), integer("value", "The player's value: 50 or 50000", 0, maxGold),
		integer("niggles", "Niggling injuries", 0, 20), integer("advances", "Advancements taken", 0, 20),
		integer("ma", "MA", 1, mostStat), integer("st", "ST", 1, mostStat), integer("ag", "AG", 1, mostStat),
		integer("pa", "PA", 0, mostStat), integer("av", "AV", 1, mostStat),
	}
}

func teamAdjustCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "team adjust", Summary: "Set any figure of a team or a player", Access: chat.Commissioners,
			Options: slices.Concat([]chat.Option{required(typed("reason", "Why, for the team's history", maxLabel)), whichTeam(), squadPlayer()}, adjustedFigures(), []chat.Option{
				{Name: "skills", Summary: "To add or take away: Block, -Dodge", Max: maxLabel},
				boolean("misses_next", "The player misses the next match"), oneOf("status", "The player's place", "active", "resting", "gone"),
				{Name: "figure", Summary: "Any other, such as suspended", Max: maxWord}, integer("to", "That figure's value", 0, maxGold),
			}),
			Example: "/team adjust reason:Wrong scorer team:Reavers player:7 spp:6",
		},
		run: adjustTeam,
	}}
}

func adjustTeam(c *call) (chat.Reply, error) {
	adjust := manage.Adjust{
		Reason: c.Args["reason"], Figures: map[string]int{}, Count: c.Args["figure"], CountTo: c.Args.Int("to"),
		Player: c.Args["player"], Skills: lookup.Items(c.Args["skills"]), Gone: c.Args["status"] == "gone",
		Status: map[string]*team.Status{"active": new(team.Active), "resting": new(team.Resting)}[c.Args["status"]],
	}
	if c.Args.Has("figure") != c.Args.Has("to") {
		return chat.Reply{}, text.Errorf("`figure` and `to` go together, as in `figure:suspended to:0`.")
	}
	for _, o := range adjustedFigures() {
		if n := c.Args.Int(o.Name); o.Max == maxGold && n > 0 && n < 1000 {
			adjust.Figures[o.Name] = n * 1000
		} else if c.Args.Has(o.Name) {
			adjust.Figures[o.Name] = n
		}
	}
	if c.Args.Has("misses_next") {
		adjust.MissesNext = new(c.Args.Bool("misses_next"))
	}
	return c.changed(c.AdjustTeam(c.Args["team"], adjust))
}
