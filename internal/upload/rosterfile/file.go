// Package rosterfile reads a team from a coach's file, and writes one out. [Read] gives
// the team as it was written, and [Team.Under] makes a roster of that under some rules.
package rosterfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/phrase"
	"dugout/internal/roster"
	"dugout/internal/team"
	"dugout/internal/upload/grid"
)

// Format names Dugout's own form of a team.
const Format = "dugout-team/1"

// The limits on what a file says.
const (
	maxPlayers = 32
	maxLeftOut = 100
	maxSkills  = 30
	maxName    = 60
	maxFigure  = 99 // of a shirt number, or a count of staff
	maxStat    = 15
	maxSPP     = 9999
	maxGold    = 100_000_000
)

// A Team is what a file says, in its own words. Its JSON form is [Format].
type Team struct {
	Format           string      `json:"format"`
	Name             string      `json:"name"`
	Race             string      `json:"race"`
	Rules            string      `json:"rules"`
	Treasury         roster.Gold `json:"treasury"`
	Rerolls          int         `json:"rerolls"`
	DedicatedFans    int         `json:"dedicated_fans"`
	FanFactor        int         `json:"fan_factor"`
	Apothecaries     int         `json:"apothecaries"`
	Assistants       int         `json:"assistants"`
	Cheerleaders     int         `json:"cheerleaders"`
	TeamValue        roster.Gold `json:"team_value"`
	CurrentTeamValue roster.Gold `json:"current_team_value"`
	Players          []Player    `json:"players"`

	RerollCost roster.Gold `json:"reroll_cost,omitempty"` // if not the list's
	Counts     team.Counts `json:"counts,omitempty"`      // what its league's own rules keep
	LeftOut    []string    `json:"-"`                     // what the file has that was not read
	Hidden     bool        `json:"-"`                     // it hides some cells, which were not read
}

// A Player is a line of a file. A figure that is missing is that of their position.
type Player struct {
	Number   int    `json:"number"`
	Name     string `json:"name"`
	Position string `json:"position"`
	roster.Stats
	Skills     []string     `json:"skills"` // and increases, such as +AG
	SPP        int          `json:"spp"`
	Niggles    int          `json:"niggles"`
	MissesNext bool         `json:"misses_next"`
	Value      *roster.Gold `json:"value"`
	Counts     team.Counts  `json:"counts,omitempty"`

	Injuries []string    `json:"-"` // such as "Smashed Hip (-MA)"
	Gained   roster.Gold `json:"-"` // the value of their advances, if the file gives that
	Spent    int         `json:"-"` // SPP
}

// ErrNoRoster is the error for a file with no players in any form that is known.
var ErrNoRoster = phrase.New("no players were found in it")

// Read makes what it can of a file. Its errors are fit to show.
func Read(file grid.File) (t Team, err error) {
	switch start := strings.TrimSpace(strings.TrimPrefix(strings.Trim(file.Text, "` \n"), "json")); {
	case strings.HasPrefix(start, "{"):
		t, err = readJSON([]byte(start))
	case strings.HasPrefix(start, "<") && !strings.Contains(strings.ToLower(start), "<tr>") && !strings.Contains(start, "<table"):
		t, err = readXML(start)
	default:
		t, err = readSheets(file)
	}
	if err != nil {
		return t, err
	}
	t.tidy()
	return t, t.check()
}

func readJSON(data []byte) (t Team, err error) {
	var head struct {
		Format string
		Roster struct{ Name string }
	}
	if _ = json.Unmarshal(data, &head); head.Roster.Name != "" { // a fault is reported below
		t, err = readFumbblJSON(data)
	} else if head.Format != "" && head.Format != Format {
		return t, phrase.New("its format is “%.40s”, and this version reads %s", head.Format, Format)
	} else {
		err = json.Unmarshal(data, &t)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return t, phrase.New("%s has the wrong kind of value: text goes in quotes, and a whole number does not", wrong.Field)
	} else if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return t, phrase.New("line %d: it is not valid JSON, or is cut short", 1+bytes.Count(data[:bad.Offset], []byte("\n")))
	}
	return t, err
}

func (t *Team) tidy() {
	t.Name, t.Race, t.Rules = chat.Clean(t.Name), chat.Clean(t.Race), chat.Clean(t.Rules)
	t.LeftOut = slices.Clone(t.LeftOut[:min(len(t.LeftOut), maxLeftOut)])
	for i, what := range t.LeftOut {
		t.LeftOut[i] = fmt.Sprintf("%.*s", maxName, chat.Clean(what))
	}
	for i := range t.Players {
		p := &t.Players[i]
		p.Name, p.Position = chat.Clean(p.Name), chat.Clean(p.Position)
		for j, skill := range p.Skills {
			p.Skills[j] = chat.Clean(skill)
		}
		for j, injury := range p.Injuries {
			p.Injuries[j] = fmt.Sprintf("%.*s", maxName, chat.Clean(injury))
		}
	}
}

func (t *Team) check() error {
	switch {
	case len(t.Players) == 0:
		return ErrNoRoster
	case len(t.Players) > maxPlayers:
		return phrase.New("it has %d players, and one team has at most %d", len(t.Players), maxPlayers)
	case isLong(t.Name, t.Race, t.Rules):
		return phrase.New("the team's name, race or rules are over %d characters", maxName)
	case !t.Counts.InRange() || !within(maxGold, max(int(t.Treasury), 0), int(t.RerollCost)) || !within(maxFigure, t.Rerolls, t.DedicatedFans, t.FanFactor, t.Apothecaries, t.Assistants, t.Cheerleaders):
		return phrase.New("its treasury, or a count of its re-rolls, fans or staff, is out of range")
	}
	worn := map[int]bool{}
	for _, p := range t.Players {
		switch {
		case p.Number < 1 || p.Number > maxFigure:
			return phrase.New("each player needs a number from 1 to %d", maxFigure)
		case worn[p.Number]:
			return phrase.New("two players have the number %d, or it holds more than one team", p.Number)
		case isLong(p.Name, p.Position) || isLong(p.Skills...):
			return phrase.New("player %d has a name, position or skill of over %d characters", p.Number, maxName)
		case !p.inRange():
			return phrase.New("player %d has a figure that is out of range", p.Number)
		}
		worn[p.Number] = true
	}
	return nil
}

func (p Player) inRange() bool {
	return p.Counts.InRange() && within(maxStat, p.MA, p.ST, p.AG, p.PA, p.AV, p.Niggles) && within(maxSPP, p.SPP, p.Spent) &&
		within(maxSkills, len(p.Skills), len(p.Injuries)) && within(maxGold, int(p.Gained)) && (p.Value == nil || within(maxGold, int(*p.Value)))
}

func within(most int, figures ...int) bool {
	return !slices.ContainsFunc(figures, func(n int) bool { return n < 0 || n > most })
}

func isLong(texts ...string) bool {
	return slices.ContainsFunc(texts, func(s string) bool { return utf8.RuneCountInString(s) > maxName })
}
