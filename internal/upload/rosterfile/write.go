package rosterfile

import (
	"cmp"
	"encoding/json"
	"strings"

	"dugout/internal/report"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// Of writes a roster out in full, in English. The caller adds its name and values.
func Of(r roster.Roster, rules *tables.Ruleset) Team {
	lists := rules.Lists()
	race := lists.Races[r.Race]
	t := Team{
		Format: Format, Race: race.Name, Rules: rules.Name, Treasury: r.Treasury, Rerolls: r.Rerolls, DedicatedFans: r.DedicatedFans,
		FanFactor: r.FanFactor, Apothecaries: r.Apothecaries, Assistants: r.Assistants, Cheerleaders: r.Cheerleaders, Players: []Player{},
	}
	for _, p := range r.Players {
		position, _ := race.Position(p.Position)
		t.Players = append(t.Players, Player{
			Number: p.Number, Name: p.Name, Position: cmp.Or(position.Name, tables.Unslug(p.Position)), Stats: p.Stats,
			Skills: lists.SkillNames(p.Skills, func(english string) string { return english }),
			SPP:    p.SPP, Niggles: p.Niggles, MissesNext: p.MissesNext, Value: &p.Value,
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
		"team", "race", "rules", "treasury", "rerolls", "dedicated_fans", "fan_factor", "apothecaries", "assistants", "cheerleaders", "format")
	n, words := report.Number, report.Text
	for _, p := range t.Players {
		misses := "no"
		if p.MissesNext {
			misses = "yes"
		}
		sheet.Add(n(p.Number), words(p.Name), words(p.Position), n(p.MA), n(p.ST), n(p.AG), n(p.PA), n(p.AV),
			words(strings.Join(p.Skills, ", ")), n(p.SPP), n(p.Niggles), words(misses), n(int(*p.Value)),
			words(t.Name), words(t.Race), words(t.Rules), n(int(t.Treasury)), n(t.Rerolls), n(t.DedicatedFans), n(t.FanFactor),
			n(t.Apothecaries), n(t.Assistants), n(t.Cheerleaders), words(t.Format))
	}
	return sheet.Bytes()
}
