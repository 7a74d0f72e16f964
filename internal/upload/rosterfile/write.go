package rosterfile

import (
	"cmp"
	"encoding/json"
	"strings"

	"dugout/internal/report"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Template is a sheet to start from.
const Template = "\uFEFFNumber,Name,Position,Skills,SPP\r\n1,Example,Blitzer,\"Guard, Mighty Blow\",4\r\n2,,Lineman,,\r\n\r\n" +
	"Team,Example Reavers\r\nRace,Human\r\nRe-rolls,3\r\nTreasury,20k\r\n"

// Of writes a team out in full, in English.
func Of(from team.Team, rules *tables.Ruleset) Team {
	lists, race, r, values := rules.Lists(), from.List(rules), from.Roster(), from.Values(rules)
	t := Team{
		Format: Format, Name: from.Name, Race: race.Name, Rules: rules.Name, Treasury: r.Treasury, Rerolls: r.Rerolls,
		RerollCost: tables.Price(from.Counts[team.RerollPrice]).Gold(), DedicatedFans: r.DedicatedFans, FanFactor: r.FanFactor,
		Apothecaries: r.Apothecaries, Assistants: r.Assistants, Cheerleaders: r.Cheerleaders,
		TeamValue: values.TV, CurrentTeamValue: values.CTV, Players: []Player{}, Counts: from.Counts.Only(team.OwnedCounts(rules)),
	}
	for _, p := range from.Those(team.Player.Hired) {
		position, _ := from.Position(rules, p)
		t.Players = append(t.Players, Player{
			Number: p.Number, Name: p.Name, Position: cmp.Or(position.Name, tables.Unslug(p.Position)), Stats: p.Stats,
			Skills: lists.SkillNames(p.Skills, func(english string) string { return english }),
			SPP:    p.SPP, Niggles: p.Niggles, MissesNext: !p.Available(), Value: &p.Value, Counts: p.Counts.Only(team.PlayerCounts(rules)),
		})
	}
	return t
}

// JSON is the team in [Format].
func (t Team) JSON() []byte {
	data, _ := json.MarshalIndent(t, "", "  ") // nothing in a team can fail to encode
	return append(data, '\n')
}

// CSV has a row for each player of a team from [Of], with the team's own figures in every row.
func (t Team) CSV() []byte {
	sheet := report.NewSheet("number", "name", "position", "ma", "st", "ag", "pa", "av", "skills", "spp", "niggles", "misses_next", "value",
		"team", "race", "rules", "treasury", "rerolls", "reroll_cost", "dedicated_fans", "fan_factor", "apothecaries", "assistants", "cheerleaders", "format")
	n, words := report.Number, report.Text
	for _, p := range t.Players {
		misses := "no"
		if p.MissesNext {
			misses = "yes"
		}
		sheet.Add(n(p.Number), words(p.Name), words(p.Position), n(p.MA), n(p.ST), n(p.AG), n(p.PA), n(p.AV),
			words(strings.Join(p.Skills, ", ")), n(p.SPP), n(p.Niggles), words(misses), n(int(*p.Value)),
			words(t.Name), words(t.Race), words(t.Rules), n(int(t.Treasury)), n(t.Rerolls), n(int(t.RerollCost)), n(t.DedicatedFans), n(t.FanFactor),
			n(t.Apothecaries), n(t.Assistants), n(t.Cheerleaders), words(t.Format))
	}
	return sheet.Bytes()
}
