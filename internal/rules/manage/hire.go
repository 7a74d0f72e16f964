package manage

import (
	"slices"

	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Draft gives a team a list and its budget.
type Draft struct{ Race string }

// Make implements [Order].
func (d Draft) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	r := p.Book.Ruleset
	race, err := FindRace(r, d.Race)
	return team.Entry{
		Kind: team.Created, Rules: r.Name, Race: race.ID, Phase: team.Drafting, Leaves: t.Players,
		Gold: r.Draft.Budget.Gold() - t.Treasury, Staff: fans(r, r.Draft.FreeFans).Plus(t.Staff, -1), Counts: team.Counts{}.Plus(t.Counts, -1),
	}, err
}

// FindRace finds a team list, or refuses with those that there are.
func FindRace(r *tables.Ruleset, typed string) (tables.Race, error) {
	race, ok := r.Lists().FindRace(typed)
	if ok {
		return race, nil
	}
	var races []string
	for _, race := range r.Lists().RaceList() {
		races = append(races, race.Name)
	}
	return race, rules.Refuse("team-no-race", "typed", typed, "rules", r.Name, "races", terms(races))
}

// Hire takes on new players of a position, or a journeyman or former player.
type Hire struct {
	Position string // or that player's number or name
	Count    int
	Number   int // of the first; 0 for the lowest that is free
	Name     string
	Ally     string // the race whose list has the position, if not the team's
}

// Make implements [Order].
func (h Hire) Make(p *rules.Play, t team.Team) (e team.Entry, err error) {
	race := t.List(p.Book.Ruleset)
	position, known := race.FindPosition(h.Position)
	waiting, missing := FindPlayer(t.Those(func(p team.Player) bool { return !p.Hired() }), h.Position)
	switch {
	case h.Ally != "":
		err = rules.Refuse("team-no-allies", "rules", p.Book.Name)
	case h.Count > 1 && !known && missing == nil:
		err = rules.Refuse("team-one-name")
	case known:
		e, err = h.Rookies(t, position.Player())
	case missing == nil:
		e, err = h.keep(p.Book.Ruleset, t, waiting)
	case len(race.Positions) == 0:
		err = rules.Refuse("team-no-list")
	default:
		err = NoPosition(race, h.Position)
	}
	return e, err
}

// NoPosition refuses a name that is none of a race's positions.
func NoPosition(race tables.Race, typed string) error {
	var names []string
	for _, position := range race.Positions {
		names = append(names, position.Name)
	}
	return rules.Refuse("team-no-position", "typed", typed, "positions", terms(names))
}

// Rookies hires copies of a player, each at that player's value.
func (h Hire) Rookies(t team.Team, like roster.Player) (team.Entry, error) {
	e := team.Entry{Kind: team.Hired}
	if h.Count > 1 && h.Name != "" {
		return e, rules.Refuse("team-one-name")
	}
	for i := range max(h.Count, 1) {
		now := t.After(e)
		player := team.Player{Player: like, Fee: like.Value}
		player.ID, player.Name, player.Number = now.LastPlayer+1, h.Name, now.FreeNumber()
		if h.Number != 0 {
			player.Number = h.Number + i
		}
		if err := checkNumber(now, player.Number, 0); err != nil {
			return e, err
		}
		e.Joins, e.Gold = append(e.Joins, player), e.Gold-player.Fee
	}
	return e, nil
}

func (h Hire) keep(r *tables.Ruleset, t team.Team, player team.Player) (team.Entry, error) {
	c := team.PlayerChange{ID: player.ID, Status: new(team.Active), Name: h.Name, Number: h.Number}
	if loner, ok := player.Skills.Find("loner"); ok && player.Status == team.Journeyman {
		c.Loses = roster.Skills{loner}
	}
	e := Changing(team.Hired, c)
	e.Gold = -Price(r, player)
	return e, checkNumber(t, h.Number, player.ID)
}

// Price is what a player costs to hire, with any agent's fee in a re-draft.
func Price(r *tables.Ruleset, p team.Player) roster.Gold {
	return p.Value + r.Redraft.Agent.Gold()*roster.Gold(p.Counts[team.Seasons])
}

// checkRefill keeps to the rules' order where hiring comes before firing.
func checkRefill(p *rules.Play, t team.Team, e team.Entry) error {
	if !p.Book.Draft.HireFirst {
		return nil
	}
	t.Players = slices.Clone(t.Players)
	for _, position := range t.Fired {
		t.Players = append(t.Players, team.Player{Player: roster.Player{Position: position}})
	}
	if withinLimits(p, t, e) != nil {
		return rules.Refuse("team-refill")
	}
	return nil
}

// Fire lets a player go. Only a draft gives the gold back.
type Fire struct{ Player string }

// Make implements [Order].
func (f Fire) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	player, err := FindPlayer(t.Players, f.Player)
	e, d := team.Entry{Kind: team.Fired, Leaves: []team.Player{player}}, p.Book.Draft
	switch {
	case err != nil || !player.Hired():
	case t.Phase == team.Drafting:
		if player.Counts[team.Seasons] > 0 {
			e = Changing(team.Fired, team.PlayerChange{ID: player.ID, Status: new(team.Former)})
		}
		e.Gold = Price(p.Book.Ruleset, player)
	case player.Captain && player.Injured == roster.Stats{}:
		err = rules.Refuse("team-keep-captain")
	case d.HireFirst && player.Available() && len(t.Those(team.Player.Available)) <= d.MinPlayers:
		err = rules.Refuse("team-keep-enough", "least", d.MinPlayers)
	}
	return e, err
}
