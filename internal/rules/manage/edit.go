package manage

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Edit gives a player a name or a number, or with no player gives the team a name.
type Edit struct {
	Player, Name string
	Number       int
}

// Make implements [Order].
func (ed Edit) Make(_ *rules.Play, t team.Team) (team.Entry, error) {
	switch {
	case ed.Name == "" && ed.Number == 0, ed.Player == "" && ed.Number != 0:
		return team.Entry{}, rules.Refuse("team-edit-what")
	case ed.Player == "":
		return team.Entry{Kind: team.Edited, Cause: event.NewFact("team-renamed"), Name: ed.Name}, nil
	}
	player, err := FindPlayer(t.Players, ed.Player)
	if err != nil {
		return team.Entry{}, err
	}
	return Changing(team.Edited, team.PlayerChange{ID: player.ID, Name: ed.Name, Number: ed.Number}), checkNumber(t, ed.Number, player.ID)
}

// Appoint names a Team Captain. Only a first draft may change its mind.
type Appoint struct{ Player string }

// Make implements [Order].
func (a Appoint) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	race := t.List(p.Book.Ruleset)
	player, err := FindPlayer(t.Those(team.Player.Hired), a.Player)
	position, _ := race.Position(player.Position)
	captains, pro := t.Those(func(p team.Player) bool { return p.Captain }), roster.Skills{{ID: team.CaptainsSkill}}
	e := Changing(team.Edited, team.PlayerChange{ID: player.ID, Captain: new(true), Gains: pro})
	switch {
	case err != nil:
	case !race.Has(tables.TeamCaptain):
		err = rules.Refuse("team-no-captains")
	case position.BigGuy || slices.Contains(position.Keywords, "Big Guy"):
		err = rules.Refuse("team-big-captain")
	case player.Captain || !t.LacksCaptain(p.Book.Ruleset) && (t.Phase != team.Drafting || t.Redrafted != 0):
		err = rules.Refuse("team-has-captain", "number", captains[0].Number)
	case player.Skills.Has(team.CaptainsSkill):
		e.Changes[0].Gains = nil
	}
	for _, was := range captains {
		e.Changes = append(e.Changes, team.PlayerChange{ID: was.ID, Captain: new(false), Loses: pro})
	}
	return e, err
}

// Rest retires a player for the rest of the season, after a lasting injury.
type Rest struct{ Player string }

// Make implements [Order].
func (r Rest) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	player, err := FindPlayer(t.Those(team.Player.Hired), r.Player)
	switch {
	case err != nil:
	case p.Book.Redraft.Base == 0:
		err = rules.Refuse("team-no-redraft", "rules", p.Book.Name)
	case player.Status != team.Active || !player.MissesNext || player.Injured == roster.Stats{}:
		err = rules.Refuse("team-not-maimed", "number", player.Number)
	}
	return Changing(team.Edited, team.PlayerChange{ID: player.ID, Status: new(team.Resting)}), err
}

// Retire takes a team out of play, until it is made [Ready].
type Retire struct{}

// Make implements [Order].
func (Retire) Make(*rules.Play, team.Team) (team.Entry, error) {
	return team.Entry{Kind: team.Disbanded, Phase: team.Retired}, nil
}
