package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/sheet"
	"dugout/internal/tables"
)

// Field gives a side a copy of its team, with any journeymen, and takes its details from it.
// With no players, it takes away the roster that the side had.
type Field struct {
	Side   event.Side
	Team   roster.TeamID
	Name   string
	Roster roster.Roster
	Value  roster.Gold // current team value, with journeymen
	Rating int

	Unasked int // as in [event.Fielded]
}

// JoinFirst refuses a play until a team that was fielded unasked has been brought up to date.
const JoinFirst event.ID = "join-first"

// Resolve implements [Input].
func (f Field) Resolve(p *Play) error {
	t := p.Match.Team(f.Side)
	accepting := t.Invited.By != 0 && t.ID == f.Team && f.Unasked == 0
	if t.HasRoster() && !accepting && (len(p.Match.Phases) > 0 || isCommitted(p.Match)) {
		return Refuse("team-is-committed", "team", f.Side)
	}
	if err := p.NameTeam(f.Side, f.Name); err != nil {
		return err
	}
	affected := len(t.Prayers)+len(p.Match.Team(f.Side.Other()).Prayers) > 0 ||
		slices.ContainsFunc(t.Players, func(player *match.Player) bool { return player.Effects != nil })
	switch {
	case accepting && (affected || isCommitted(p.Match)):
		p.Change(event.Accepted{Side: f.Side, Treasury: f.Roster.Treasury})
		p.Say("roster-kept").For(f.Side, 0)
	case len(f.Roster.Players) > 0:
		f.copyTeam(p)
	case t.HasRoster():
		p.Change(event.Fielded{Side: f.Side})
		p.Say("roster-withdrawn").For(f.Side, 0)
	}
	return nil
}

func (f Field) copyTeam(p *Play) {
	fielded := event.Fielded{Side: f.Side, Team: f.Team, Roster: f.logged(p), Unasked: f.Unasked}
	for _, player := range f.Roster.Players {
		p.event.Text.Name(event.PlayerRef(f.Side, player.Number), player.Name)
	}
	p.Change(fielded)
	step := p.Say("fielded", "count", len(squadOf(p, f.Side))).For(f.Side, 0)
	if p.Book.Draft.Journeymen && f.Team != 0 {
		if hired := p.takeJourneymen(f.Side, p.Book.Draft.MinPlayers-len(squadOf(p, f.Side))); hired != nil {
			step.Note("with-journeymen", "count", len(hired), "players", hired)
		}
	}
	if f.Team != 0 {
		f.describe(p, step)
		f.bringExtras(p)
	}
	p.leagueFielded(f.Side)
}

// isCommitted reports whether play or a purchase depends on who is playing.
func isCommitted(m *match.State) bool {
	home, away := &m.Teams.Home, &m.Teams.Away
	return m.Begun() || len(m.Injuries)+len(m.Dismissals)+len(m.Deeds)+len(home.Used)+len(away.Used) > 0 ||
		m.HasSpent() || home.Bought(riotousRookies)+away.Bought(riotousRookies) > 0
}

func (f Field) describe(p *Play, step *event.Step) {
	r := f.Roster
	following, worth := Given{event.FanFactor, r.FanFactor}, Given{event.Rating, f.Rating}
	if followingOf(p) == event.DedicatedFans {
		following = Given{event.DedicatedFans, r.DedicatedFans}
	}
	if p.Book.Draft.Value != tables.ValueRating {
		worth = Given{event.TeamValue, int(f.Value / 1000)}
	}
	step.Set(string(worth.Detail), worth.Value)
	for _, given := range []Given{
		worth, following, {event.Rerolls, r.Rerolls}, {event.Apothecaries, r.Apothecaries},
		{event.Assistants, r.Assistants}, {event.Cheerleaders, r.Cheerleaders},
	} {
		if given.Value > 0 || mayBeNone(given.Detail) {
			p.Change(event.Detailed{Side: f.Side, Detail: given.Detail, Value: given.Value})
		}
	}
	if len(p.Book.Lists().Inducements) > 0 {
		p.addTo(f.Side, event.Bribes, 0)
	}
}

// bringExtras gives a side its trainer, who is one more apothecary, and any inducements on its roster.
func (f Field) bringExtras(p *Play) {
	for range f.Roster.Extras["trainer"] {
		p.AddApothecary(f.Side)
	}
	for _, entry := range p.Book.Lists().InducementList() {
		item, count := event.Inducement(entry.ID()), f.Roster.Extras[entry.ID()]
		if count <= 0 || !p.Book.HasTournament() {
			continue
		}
		p.Change(event.Induced{Side: f.Side, Item: item, Count: count})
		p.Say("roster-inducement", "item", item.Fact(), "count", count).For(f.Side, 0)
		for range count {
			p.takeInducement(f.Side, item)
		}
	}
}

// addTo raises one of a team's details.
func (p *Play) addTo(side event.Side, d event.Detail, more int) {
	p.Change(event.Detailed{Side: side, Detail: d, Value: p.Match.Team(side).Details[d] + more})
}

// loggable leaves out of a player's line whatever is as somebody typed it, since the log cannot be erased.
func loggable(p *Play, player roster.Player) roster.Player {
	player.Name = ""
	return player.Erasing(p.Book.Unlisted(player))
}

// logged is a roster as the log may hold it.
func (f Field) logged(p *Play) roster.Roster {
	r := f.Roster
	r.Players = nil
	for _, player := range f.Roster.Players {
		r.Players = append(r.Players, loggable(p, player))
	}
	return r
}

// SkillsOf lists those of an entry that the rules in force know.
func (p *Play) SkillsOf(e tables.Entry) (skills roster.Skills) {
	for _, name := range e.Skills {
		if skill, known := p.Book.Lists().FindSkill(name); known {
			skills = append(skills, skill)
		}
	}
	return loggable(p, roster.Player{Skills: skills}).Skills
}

// raceOf is a side's team list, or the zero Race if it has none.
func (p *Play) raceOf(side event.Side) tables.Race {
	return sheet.RaceOf(p.Match, p.Book.Ruleset, side)
}

// actingWithRoster is like [Play.Acting], for what needs the side's players.
func (p *Play) actingWithRoster(named event.Side) (event.Side, error) {
	side, err := p.Acting(named)
	if err == nil && !p.Match.Team(side).HasRoster() {
		return side, Refuse("needs-a-roster", "team", side)
	}
	return side, err
}
