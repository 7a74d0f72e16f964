package team

import (
	"slices"

	"dugout/internal/roster"
	"dugout/internal/tables"
)

// Import returns the entry that replaces a team's roster with one from elsewhere, ready to play.
func Import(r *tables.Ruleset, t Team, from roster.Roster) Entry {
	staff := Staff{from.Rerolls, from.DedicatedFans, from.FanFactor, from.Apothecaries, from.Assistants, from.Cheerleaders}
	e := Entry{
		Kind: Imported, Rules: r.Name, Race: from.Race, Phase: Ready,
		Gold: from.Treasury - t.Treasury, Staff: staff.Plus(t.Staff, -1), Counts: Counts{}.Plus(t.Counts, -1), Leaves: t.Players,
	}
	for i, line := range from.Players {
		line.ID = t.LastPlayer + roster.PlayerID(i+1)
		e.Joins = append(e.Joins, imported(r, r.Lists().Races[from.Race], line))
		e.Unlisted = append(e.Unlisted, r.Unlisted(line)...)
	}
	slices.Sort(e.Unlisted)
	e.Unlisted = slices.Compact(e.Unlisted)
	return e
}

// imported reads a player's past from how they differ from a new one of their position.
func imported(r *tables.Ruleset, race tables.Race, line roster.Player) Player {
	p := Player{Player: line, Earned: line.SPP}
	position, known := race.Position(line.Position)
	if !known {
		p.Advances = RollsEarned(r, line)
		return p
	}
	p.Fee = position.Cost.Gold()
	for _, skill := range p.Skills {
		switch {
		case position.Skills.Has(skill.ID) || r.Lists().Skills[skill.ID].IsTrait():
		case skill.ID == CaptainsSkill && (p.Captain || race.Has(tables.TeamCaptain) && p.Value == p.Fee):
			p.Captain = true
		default:
			p.Advances++
		}
	}
	for _, s := range tables.AllStats() {
		*s.In(&p.Improved) = stepsTo(position.Stats, line.Stats, s, r.Lists().Improved)
		*s.In(&p.Injured) = stepsTo(position.Stats, line.Stats, s, r.Lists().Worsened)
		p.Advances += *s.In(&p.Improved)
	}
	return p
}

// stepsTo counts the steps that take one characteristic from a figure to another, or 0 if none do.
func stepsTo(from, to roster.Stats, s tables.Stat, step func(roster.Stats, tables.Stat) (roster.Stats, bool)) int {
	for steps, ok := 0, true; ok; steps++ {
		if *s.In(&from) == *s.In(&to) {
			return steps
		}
		from, ok = step(from, s)
	}
	return 0
}
