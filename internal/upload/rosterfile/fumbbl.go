package rosterfile

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"dugout/internal/phrase"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A fumbblTeam is what FUMBBL's XML and JSON have alike.
type fumbblTeam struct {
	Name             string      `xml:"name"`
	Race             string      `xml:"race"`
	Treasury         roster.Gold `xml:"treasury"`
	TeamValue        roster.Gold `xml:"teamValue"`
	Rerolls          int         `xml:"reRolls"`
	DedicatedFans    int         `xml:"dedicatedFans"`
	FanFactor        int         `xml:"fanFactor"`
	Apothecaries     int         `xml:"apothecaries"`
	AssistantCoaches int         `xml:"assistantCoaches"`
	Cheerleaders     int         `xml:"cheerleaders"`
}

func (f fumbblTeam) team() Team {
	return Team{
		Name: f.Name, Race: f.Race, Treasury: f.Treasury, TeamValue: f.TeamValue, Rerolls: f.Rerolls, DedicatedFans: f.DedicatedFans,
		FanFactor: f.FanFactor, Apothecaries: f.Apothecaries, Assistants: f.AssistantCoaches, Cheerleaders: f.Cheerleaders,
	}
}

type xmlPlayer struct {
	Number     int    `xml:"nr,attr"`
	Status     string `xml:"status,attr"`
	Name       string `xml:"name"`
	Position   string `xml:"position"`
	PositionID string `xml:"positionId"`
	Record     struct {
		SPP int `xml:"currentSpps,attr"`
	} `xml:"playerStatistics"`
	Skills []struct {
		Name  string `xml:",chardata"`
		Value string `xml:"value,attr"`
	} `xml:"skillList>skill"`
	Injuries []struct {
		Name       string `xml:",chardata"`
		Recovering bool   `xml:"recovering,attr"`
	} `xml:"injuryList>injury"`
}

func readXML(text string) (Team, error) {
	var x struct {
		fumbblTeam
		Players []xmlPlayer `xml:"player"`
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	if err := decoder.Decode(&x); err != nil {
		line, _ := decoder.InputPos()
		return Team{}, phrase.New("line %d: it is not FUMBBL's XML, or is cut short", line)
	}
	t := x.team()
	for _, p := range x.Players {
		if slices.Contains([]string{"journeyman", "dead", "retired"}, strings.ToLower(p.Status)) {
			t.LeftOut = append(t.LeftOut, fmt.Sprintf("#%d %s (%s)", p.Number, p.Name, p.Status))
		} else {
			t.Players = append(t.Players, p.player())
		}
	}
	return t, nil
}

func (x xmlPlayer) player() Player {
	id := x.PositionID[strings.LastIndex(x.PositionID, ".")+1:] // as in goblin.troll
	p := Player{Number: x.Number, Name: x.Name, Position: cmp.Or(x.Position, tables.Unslug(id)), SPP: x.Record.SPP}
	for _, s := range x.Skills {
		if s.Value != "" {
			s.Name += " (" + s.Value + ")"
		}
		p.Skills = append(p.Skills, s.Name)
	}
	for _, injury := range x.Injuries { // those that have healed stay listed
		p.MissesNext = p.MissesNext || injury.Recovering
		if !strings.Contains(injury.Name, "(MNG)") {
			p.Injuries = append(p.Injuries, injury.Name)
		}
	}
	return p
}

func readFumbblJSON(data []byte) (Team, error) {
	var f struct {
		fumbblTeam
		Apothecary string
		Roster     struct{ Name string }
		Players    []struct {
			Number                   int
			Name, Position, Injuries string
			Skills                   []string
			SkillCosts               []roster.Gold
			Record                   struct {
				SPP   int
				Spent int `json:"spent_spp"`
			}
		}
	}
	err := json.Unmarshal(data, &f)
	t := f.team()
	if t.Race = f.Roster.Name; strings.EqualFold(f.Apothecary, "yes") {
		t.Apothecaries = 1
	}
	for _, line := range f.Players {
		p := Player{
			Number: line.Number, Name: line.Name, Position: line.Position, Skills: line.Skills,
			SPP: line.Record.SPP - line.Record.Spent, Spent: line.Record.Spent, Injuries: items(line.Injuries),
		}
		for _, cost := range line.SkillCosts {
			p.Gained += cost
		}
		t.Players = append(t.Players, p)
	}
	return t, err
}
