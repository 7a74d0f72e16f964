package app

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/store"
	"dugout/internal/team"
	"dugout/internal/text"
	"dugout/internal/upload/seasonfile"
)

// maxSeasonFiles is the most that await Confirm at once, in all servers.
const maxSeasonFiles = 16

// A heldSeason is a file that has been previewed.
type heldSeason struct {
	league.File
	preview chat.InteractionID
	digest  event.Digest
}

// A SeasonImport is a season as a file would leave it, or has.
type SeasonImport struct {
	SeasonView
	league.File
	league.Imported
	Coachless int // new teams whose coaches Dugout does not know

	was     league.Record
	next    store.Numbers // that the new teams, coaches and matches were given from
	teams   []league.Entrant
	coaches []chat.User
}

// Changes reports whether the file adds anything.
func (i SeasonImport) Changes() bool {
	return len(i.Entered)+len(i.Imported.Results)+i.Rounds+i.Adjusted > 0
}

// digest stands for what the preview shows.
func (i SeasonImport) digest() event.Digest {
	terms := fmt.Append(nil, i.Season.Number, i.Rounds, i.Adjusted, len(i.Imported.Results), i.Coachless)
	for _, e := range i.Entered {
		terms = fmt.Append(terms, e.Name, i.Coaches[e.Coach].ID)
	}
	return event.DigestOf(terms)
}

// PreviewSeasonImport reads one of the request's files, and holds it in memory under the call's interaction.
func (c *Call) PreviewSeasonImport(file string) (i SeasonImport, err error) {
	if err := c.inLeague(func(*engine.Action) error { return nil }); err != nil {
		return i, err
	}
	fetched, err := c.fetch(Upload{File: file})
	if err != nil {
		return i, err
	}
	read, err := seasonfile.Read(fetched.File, c.app.engine.Now().UnixMilli())
	if err != nil {
		return i, err
	}
	if i, err = c.draftImport(read); err == nil {
		c.app.seasonFiles.Add(c.importer(), heldSeason{read, c.ID, i.digest()})
	}
	return i, err
}

// draftImport works out beside the writer all that a file would add.
func (c *Call) draftImport(file league.File) (i SeasonImport, err error) {
	in := league.Import{File: file}
	err = c.inLeague(func(a *engine.Action) (err error) {
		in.By, err = a.Enrol(a.User)
		in.Schedule = league.Schedule{Start: a.Event.At, Channel: a.Channel, Prizes: prizesOf(a.Play.Book.Ruleset)}
		in.Result = league.Result{
			At: a.Event.At, Channel: a.Channel, Host: event.Home, Terms: league.TermsOf(a.Play.Book.Ruleset), Confirmed: true, Recorded: true, Excused: true,
		}
		return err
	})
	if err != nil {
		return i, err
	}
	i.File = file
	err = c.readSeason("", func(tx *store.Tx, season league.Season) (err error) {
		server := store.ServerOf(c.Request)
		if i.SeasonView, err = viewSeason(tx, server, season); err != nil {
			return err
		}
		if i.next, err = tx.NextNumbers(server); err == nil {
			in.Entrants, err = i.findTeams(tx, server, c.User.ID)
		}
		return err
	})
	if err != nil {
		return i, err
	}
	defer c.Working()()
	in.Result.Season, in.Result.Match = i.Season.Number, i.next.Match
	i.was, i.Plan = i.Record, i.Clone()
	i.Imported, err = i.Import(in)
	i.Tables = i.Record.Tables()
	return i, err
}

// findTeams finds each of the file's teams, or numbers it as new. A side that was never named keeps its line of the table.
func (i *SeasonImport) findTeams(tx *store.Tx, server store.Server, caller chat.UserID) (entrants []league.Entrant, err error) {
	people, err := tx.People(server)
	if err != nil {
		return nil, err
	}
	unnamed := map[chat.UserID]event.Coach{}
	for _, r := range i.Identified() {
		for _, t := range []league.Team{r.Teams.Home, r.Teams.Away} {
			if t.Name == "" {
				unnamed[i.Coaches[t.Coach].ID] = t.Coach
			}
		}
	}
	for _, listed := range i.Teams {
		t, err := tx.TeamNamed(server, listed.Name, 0)
		e := entrant(t)
		switch coach := unnamed[listed.Coach.ID]; {
		case err != nil:
			return nil, err
		case t.Phase == team.Retired:
			return nil, text.Errorf("“%s” has retired.", t.Name)
		case t.ID != 0:
			known, err := tx.CoachByNumber(server, t.Coach)
			if i.Coaches[t.Coach] = (chat.User{ID: known.User, Name: known.Name}); err != nil {
				return nil, err
			}
		case coach != 0 && listed.Coach.ID != "" && strings.Contains(listed.Name, listed.Coach.Name):
			e.Coach = coach
		default:
			e = league.Entrant{Team: i.next.Team + roster.TeamID(len(i.teams)), Name: listed.Name, Coach: i.findCoach(listed.Coach, &people, caller)}
			i.teams = append(i.teams, e)
		}
		entrants = append(entrants, e)
	}
	return entrants, nil
}

var discordID = regexp.MustCompile(`^\d{17,20}$`)

// findCoach goes by the file's id, or else by a name that just one known person has. Failing
// both, the team has a stand-in for a coach until it is transferred, and the name is not kept.
func (i *SeasonImport) findCoach(said chat.User, people *[]store.Coach, caller chat.UserID) event.Coach {
	if discordID.MatchString(string(said.ID)) != discordID.MatchString(string(caller)) || len(said.ID) > 20 {
		said.ID = "" // it is no id of this transport's
	}
	fits := slices.DeleteFunc(slices.Clone(*people), func(p store.Coach) bool {
		return said.ID != p.User && (said.ID != "" || said.Name == "" || match.KeyOf(said.Name) != match.KeyOf(p.Name))
	})
	if len(fits) != 1 {
		fits = []store.Coach{{Number: i.next.Coach + event.Coach(len(i.coaches)), User: said.ID, Name: cmp.Or(said.Name, league.Vacant)}}
		if said.ID == "" {
			fits[0].Name, i.Coachless = league.Vacant, i.Coachless+1
		} else {
			*people = append(*people, fits[0])
		}
		i.coaches = append(i.coaches, chat.User{ID: fits[0].User, Name: fits[0].Name})
	}
	i.Coaches[fits[0].Number] = chat.User{ID: fits[0].User, Name: fits[0].Name}
	return fits[0].Number
}

// ConfirmSeasonImport adds what an interaction previewed, if that would still be the same.
func (c *Call) ConfirmSeasonImport(preview chat.InteractionID) (i SeasonImport, err error) {
	held, ok := c.app.seasonFiles.Get(c.importer())
	if !ok || held.preview != preview || c.ID.Time().Sub(preview.Time()) > uploadWait {
		return i, c.errLapsed()
	}
	if i, err = c.draftImport(held.File); err != nil {
		return i, err
	}
	err = c.inLeague(func(a *engine.Action) error {
		if next, err := a.Tx.NextNumbers(a.Server); err != nil || next != i.next || i.digest() != held.digest {
			return cmp.Or(err, errPlanMoved)
		}
		if err := checkUnmoved(a.Tx, a.Server, i.was); err != nil {
			return err
		}
		own := slices.DeleteFunc(slices.Clone(i.Imported.Results), func(r league.Result) bool { return r.SideOf(a.Caller.Number) == "" })
		a.Play.Say("season-imported", "teams", len(i.Entered), "results", len(i.Imported.Results), "rounds", i.Rounds,
			"adjusted", i.Adjusted, "first", i.next.Match, "own", len(own))
		return cmp.Or(i.save(a), c.savePlan(a, i.Season.Number, i.was.Plan, i.Plan))
	})
	if errors.Is(err, errPlanMoved) {
		return i, c.errLapsed()
	} else if err == nil {
		c.app.seasonFiles.Remove(c.importer())
	}
	return i, err
}

// save makes the coaches, teams and results. They get the numbers that they were drafted with, by being made in order.
func (i SeasonImport) save(a *engine.Action) (err error) {
	for _, user := range i.coaches {
		if err == nil {
			_, err = a.Tx.Enrol(a.Server, user)
		}
	}
	for _, e := range i.teams {
		err = cmp.Or(err, addEntries(a, &team.Team{}, team.Entry{Kind: team.Created, Name: e.Name, Coach: e.Coach}))
	}
	for _, e := range i.Entered {
		if err == nil && e.Team < i.next.Team {
			t, failed := a.Tx.Team(a.Server, e.Team)
			err = cmp.Or(failed, admit(a, t, false))
		}
	}
	for _, r := range i.Imported.Results {
		err = cmp.Or(err, a.Tx.SaveResult(a.Server, r))
	}
	return err
}
