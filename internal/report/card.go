package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
)

// maxName is how much of a name goes into alt text, so that the rest has room.
const maxName = 60

// A card's layout, from top to bottom.
const (
	headingHeight = 88.0
	teamHeight    = 128.0
	timelineTop   = headingHeight + 2*teamHeight + 12
	chartHeight   = 226.0
	diceHeight    = 64 + 2*(chartHeight+12) + 64
)

// Card draws a match, finished or not: its score, its timeline, and the dice in
// its events by who rolled them. Undone and re-rolled dice count. Secret ones
// count once they are shown or the match is over.
//
// Where a name is in a script that the card cannot draw, it says so in the
// name's place. The alt text always has the name.
func Card(s *match.State, events []event.Event, coaches map[event.Coach]string) (Picture, error) {
	diceTop := timelineTop + timelineHeight(s)
	c := card{newCanvas(diceTop + diceHeight), s, coaches, tallies(s, events)}
	c.heading()
	c.team(event.Home, headingHeight)
	c.team(event.Away, headingHeight+teamHeight)
	c.timeline(s, timelineTop)
	c.dice(diceTop)
	return c.finish(c.describe())
}

type card struct {
	*canvas
	match   *match.State
	coaches map[event.Coach]string
	tallies event.BySide[odds.Tally]
}

func tallies(s *match.State, events []event.Event) (t event.BySide[odds.Tally]) {
	shown := map[int]bool{}
	for _, e := range events {
		shown[e.Shows] = true
	}
	for _, e := range events {
		if side := s.SideOf(e.Roller()); side != "" && (!e.Secret || shown[e.N] || s.Ended != nil) {
			t.Of(side).Add(e.Steps)
		}
	}
	return t
}

func (c card) heading() {
	title := fmt.Sprint("Match ", c.match.Number)
	if c.match.Stage != "" {
		title += " · " + string(c.match.Stage)
	}
	c.write(strings.ToUpper(title), point{margin, 64}, style{bold, small, mist, left})
	c.write(strings.ToUpper(c.status()), point{width - margin, 64}, style{bold, small, chalk, right})
}

func (c card) status() string {
	switch s := c.match; {
	case s.Ended == nil:
		return "In play"
	case s.Ended.How == event.Abandoned:
		return "Abandoned"
	case s.Ended.How == event.Conceded:
		return "Conceded"
	case c.match.ShootoutWinner() != "":
		return "After a shoot-out"
	case s.Half >= match.Overtime:
		return "After overtime"
	}
	return "Full time"
}

func seatName(side event.Side) string {
	if side == event.Away {
		return "Away"
	}
	return "Home"
}

func (c card) team(side event.Side, top float64) {
	score := c.write(strconv.Itoa(c.match.Team(side).Score), point{width - margin, top + 98}, style{bold, 112, inkOf(side), right})
	x := margin + 32
	room := width - margin - score - 32 - x
	c.panel(box{margin, top + 8, 10, teamHeight - 28}, 5, inkOf(side))
	if name := c.fonts.drawable(c.match.TeamName(side)); name != "" {
		c.fit(name, point{x, top + 56}, room, style{bold, 56, chalk, left})
	} else {
		w := c.write(seatName(side), point{x, top + 56}, style{bold, 56, chalk, left})
		c.write("(this card cannot draw its name)", point{x + w + 16, top + 56}, style{regular, small, mist, left})
	}
	coach := c.drawnCoach(side)
	if c.match.Conceder() == side {
		coach = "Conceded · " + coach
	} else if c.match.ShootoutWinner() == side {
		coach = "Won the shoot-out · " + coach
	}
	c.fit(coach, point{x, top + 100}, room, style{regular, 32, mist, left})
}

func (c card) coach(side event.Side) string {
	return cmp.Or(coachName(c.coaches, c.match.Team(side).Coach), "No coach")
}

func (c card) drawnCoach(side event.Side) string {
	return cmp.Or(c.fonts.drawable(c.coach(side)), seatName(side)+" coach")
}

func (c card) dice(top float64) {
	const gap = 12
	const column = (width - 2*margin - gap) / 2
	for i, side := range event.Sides() {
		x := margin + float64(i)*(column+gap)
		c.fit(c.drawnCoach(side), point{x, top + 44}, column-gap, style{bold, 32, inkOf(side), left})
		for j, h := range histograms(*c.tallies.Of(side)) {
			c.histogram(h, box{x, top + 64 + float64(j)*(chartHeight+gap), column, chartHeight}, inkOf(side))
		}
	}
	c.expectedKey(top + diceHeight - 34)
	c.write("Dugout", point{width - margin, top + diceHeight - 34}, style{bold, small, mist, right})
}

// describe is the card in words, the most important first.
func (c card) describe() []string {
	s := c.match
	name := func(side event.Side) string { return clip(s.TeamName(side), maxName) }
	words := []string{fmt.Sprintf("Match %d. %s: %s %d, %s %d.",
		s.Number, c.status(), name(event.Home), s.Teams.Home.Score, name(event.Away), s.Teams.Away.Score)}
	if side := s.Conceder(); side != "" {
		words = append(words, name(side)+" conceded.")
	} else if side := c.match.ShootoutWinner(); side != "" {
		words = append(words, name(side)+" won the shoot-out.")
	}
	for _, side := range event.Sides() {
		counts := map[incidentKind]int{}
		for _, in := range incidents(s) {
			if in.side == side {
				counts[in.kind]++
			}
		}
		words = append(words, fmt.Sprintf("%s (%s): casualties suffered %d, sent off %d.",
			name(side), clip(c.coach(side), maxName), counts[casualty], counts[sendingOff]))
		for _, h := range histograms(*c.tallies.Of(side)) {
			words = append(words, h.describe())
		}
	}
	return words
}
