package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/text"
)

// maxName is how much of a name goes into alt text, so that the rest has room.
const maxName = 60

// A card's layout, from top to bottom.
const (
	headingHeight = 88.0
	teamHeight    = 128.0
	honourHeight  = 42.0 // a line of scorers or MVPs
	chartHeight   = 226.0
	diceHeight    = 64 + 2*(chartHeight+12) + 64
)

// Card draws a match, finished or not: its score, scorers and MVPs, its timeline, and
// each team's dice. Undone and re-rolled dice count. Secret ones count once they are
// shown or the match is over.
//
// Where a name is in a script that the card cannot draw, it says so in the
// name's place. The alt text always has the name.
func Card(a render.Account) (Picture, error) {
	s := a.AsItStands()
	c := card{account: a, words: a.Words.In(s), match: s, tallies: tallies(s, a.Events)}
	home, away := c.honours(event.Home), c.honours(event.Away)
	awayTop := headingHeight + teamHeight + honourHeight*float64(len(home))
	timelineTop := awayTop + teamHeight + honourHeight*float64(len(away)) + 12
	diceTop := timelineTop + timelineHeight(s)
	c.canvas = newCanvas(diceTop + diceHeight)
	c.heading()
	c.team(event.Home, home, headingHeight)
	c.team(event.Away, away, awayTop)
	c.timeline(timelineTop)
	c.dice(diceTop)
	return c.finish(c.describe())
}

type card struct {
	*canvas
	words   render.Words
	match   *match.State
	account render.Account
	tallies event.BySide[odds.Tally]
}

// tallies gives each side the dice that were rolled for it.
func tallies(s *match.State, events []event.Event) (t event.BySide[odds.Tally]) {
	shown := map[int]bool{}
	for _, e := range events {
		shown[e.Shows] = true
	}
	for _, e := range events {
		for i, step := range e.Steps {
			side, counts := step.Favours()
			if side = cmp.Or(side, s.SideOf(e.Roller())); counts && side != "" && (!e.Secret || shown[e.N] || s.Ended != nil) {
				t.Of(side).Add(e.Steps[i : i+1])
			}
		}
	}
	return t
}

func (c card) heading() {
	status := c.write(strings.ToUpper(c.status()), point{width - margin, 64}, style{bold, small, chalk, right})
	c.fit(strings.ToUpper(c.words.MatchTitle(c.match.Number, c.match.Stage)), point{margin, 64}, width-3*margin-status, style{bold, small, mist, left})
}

func (c card) status() string {
	switch s, w := c.match, c.words; {
	case s.Ended == nil:
		return w.Say("In play")
	case s.Ended.How == event.Abandoned:
		return w.Say("Abandoned")
	case s.Ended.How == event.Conceded:
		return w.Say("Conceded")
	case s.ShootoutWinner() != "":
		return w.Say("After a shoot-out")
	case s.Half >= match.Overtime:
		return w.Say("After overtime")
	default:
		return w.Say("Full time")
	}
}

func (c card) seatName(side event.Side) string { return c.words.In(nil).Team(side) }

// An honour is the players who scored, or who were MVP.
type honour struct {
	format  text.Phrase
	players []string
}

func (c card) honours(side event.Side) (all []honour) {
	lines := c.account.Sheet(side)
	add := func(format text.Phrase, deed event.DeedKind) {
		h := honour{format: format}
		for _, line := range lines {
			if n := line.Deeds[deed]; n > 0 && line.Name != "" {
				h.players = append(h.players, render.Times(line.Name, n))
			}
		}
		if h.players != nil {
			all = append(all, h)
		}
	}
	add("Scored: %s", event.Scored)
	add("MVP: %s", event.MVP)
	return all
}

func (c card) team(side event.Side, honours []honour, top float64) {
	score := c.write(strconv.Itoa(c.match.Team(side).Score), point{width - margin, top + 98}, style{bold, 112, inkOf(side), right})
	x := margin + 32
	room := width - margin - score - 32 - x
	c.panel(box{margin, top + 8, 10, teamHeight - 28 + honourHeight*float64(len(honours))}, 5, inkOf(side))
	if name := c.fonts.drawable(c.words.Team(side)); name != "" {
		c.fit(name, point{x, top + 56}, room, style{bold, 56, chalk, left})
	} else {
		w := c.write(c.seatName(side), point{x, top + 56}, style{bold, 56, chalk, left})
		c.fit(c.words.Say("(this card cannot draw its name)"), point{x + w + 16, top + 56}, room-w-16, style{regular, small, mist, left})
	}
	coach := c.drawnCoach(side)
	if c.match.Conceder() == side {
		coach = c.words.Say("Conceded") + " · " + coach
	} else if c.match.ShootoutWinner() == side {
		coach = c.words.Say("Won the shoot-out") + " · " + coach
	}
	c.fit(coach, point{x, top + 100}, room, style{regular, 32, mist, left})
	for i, h := range honours {
		for j, name := range h.players {
			h.players[j] = cmp.Or(c.fonts.drawable(name), "?")
		}
		at := point{x, top + 100 + honourHeight*float64(i+1)}
		c.fit(c.words.Sprintf(h.format, strings.Join(h.players, ", ")), at, width-margin-x, style{regular, 32, chalk, left})
	}
}

func (c card) coach(side event.Side) string {
	coach := c.match.Team(side).Coach
	return cmp.Or(coachName(c.words.Wording, c.account.Coaches[coach].Name, coach), c.words.Say("No coach"))
}

func (c card) drawnCoach(side event.Side) string {
	return cmp.Or(c.fonts.drawable(c.coach(side)), c.seatName(side))
}

func (c card) histograms(side event.Side) []histogram {
	return histograms(c.words, *c.tallies.Of(side), *c.tallies.Of(side.Other()))
}

func (c card) dice(top float64) {
	const gap = 12
	const column = (width - 2*margin - gap) / 2
	for i, side := range event.Sides() {
		x := margin + float64(i)*(column+gap)
		c.fit(c.drawnCoach(side), point{x, top + 44}, column-gap, style{bold, 32, inkOf(side), left})
		for j, h := range c.histograms(side) {
			c.histogram(c.words.Wording, h, box{x, top + 64 + float64(j)*(chartHeight+gap), column, chartHeight}, inkOf(side))
		}
	}
	c.expectedKey(c.words.Wording, top+diceHeight-34)
	c.write("Dugout", point{width - margin, top + diceHeight - 34}, style{bold, small, mist, right})
}

// describe is the card in words, the most important first.
func (c card) describe() []string {
	s, w := c.match, c.words
	name := func(side event.Side) string { return clip(w.Team(side), maxName) }
	words := []string{fmt.Sprintf("%s. %s: %s %d, %s %d.",
		w.Sprintf("Match %d", s.Number), c.status(), name(event.Home), s.Teams.Home.Score, name(event.Away), s.Teams.Away.Score)}
	if side := s.Conceder(); side != "" {
		words = append(words, w.Sprintf("%s conceded.", name(side)))
	} else if side := s.ShootoutWinner(); side != "" {
		words = append(words, w.Sprintf("%s won the shoot-out.", name(side)))
	}
	for _, side := range event.Sides() {
		words = append(words, w.Sprintf("%s (%s): casualties suffered %d, sent off %d.",
			name(side), clip(c.coach(side), maxName), countOf(s, casualty, side), countOf(s, sendingOff, side)))
		for _, h := range c.honours(side) {
			words = append(words, w.Sprintf(h.format, clip(strings.Join(h.players, ", "), maxName))+".")
		}
		for _, h := range c.histograms(side) {
			words = append(words, h.describe(w.Wording))
		}
	}
	return words
}
