package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// A TeamSheet is what a roster's picture shows.
type TeamSheet struct {
	Name   string
	Detail []string // under the name: race, coach, worth
	Roster roster.Roster
	Lists  *tables.Lists
}

// A roster's layout.
const (
	rosterTop   = 226.0
	figureWidth = 64.0
	nameLeft    = margin + 60
	nameHeight  = 56.0
	noteHeight  = 36.0
	noteLines   = 5 // the most, which bounds the picture's size
)

// A word is a piece of the notes under a player's name, which wrap between words.
type word struct {
	text   string
	colour ink
	at     point // from the first line's baseline
}

type rosterCard struct {
	*canvas
	TeamSheet
	w text.Wording
}

// RosterCard draws a team list. What a player has gained is amber, and what they have lost is red.
func RosterCard(w text.Wording, s TeamSheet) (Picture, error) {
	c := rosterCard{new(canvas), s, w} // to measure with, until the height is known
	notes, tops := make([][]word, len(s.Roster.Players)), []float64{rosterTop}
	for i, p := range s.Roster.Players {
		var height float64
		notes[i], height = c.wrap(c.notes(p))
		tops = append(tops, tops[i]+nameHeight+height)
	}
	staff, height := c.wrap(c.staff())
	bottom := tops[len(tops)-1]
	c.canvas = newCanvas(bottom + height + margin)
	c.heading()
	alt := []string{clip(s.Name, maxName) + "."}
	for i, p := range s.Roster.Players {
		if i%2 == 0 {
			c.panel(box{margin / 2, tops[i], width - margin, tops[i+1] - tops[i]}, 10, slate)
		}
		c.player(p, tops[i]+40)
		c.words(notes[i], tops[i]+40+noteHeight)
		alt = append(alt, fmt.Sprintf("%d %s.", p.Number, cmp.Or(p.Name, c.positionName(p))))
	}
	c.words(staff, bottom+noteHeight+8)
	return c.finish(alt)
}

func (c rosterCard) heading() {
	c.fit(cmp.Or(c.fonts.drawable(c.Name), c.w.Sprintf("Roster")), point{margin, 92}, width-2*margin, style{bold, 56, chalk, left})
	var details []string
	for _, detail := range c.Detail {
		if detail = c.fonts.drawable(detail); detail != "" {
			details = append(details, detail)
		}
	}
	c.fit(strings.Join(details, " · "), point{margin, 144}, width-2*margin, style{regular, 32, mist, left})
	stats := c.Lists.Stats()
	for i, s := range stats {
		c.write(c.w.Term(strings.ToUpper(string(s))), point{c.column(i), rosterTop - 16}, style{bold, small, mist, centre})
	}
	c.write(c.w.Term("SPP"), point{c.column(len(stats)), rosterTop - 16}, style{bold, small, mist, centre})
}

// column is the middle of a characteristic's column. SPP and then value follow the last.
func (c rosterCard) column(i int) float64 {
	return width - margin - figureWidth*(float64(len(c.Lists.Stats())-i)+1.8)
}

func (c rosterCard) position(p roster.Player) (tables.Position, bool) {
	return c.Lists.Races[c.Roster.Race].Position(p.Position)
}

func (c rosterCard) positionName(p roster.Player) string {
	position, _ := c.position(p)
	return c.w.Term(cmp.Or(position.Name, tables.Unslug(p.Position)))
}

func (c rosterCard) player(p roster.Player, y float64) {
	c.write(strconv.Itoa(p.Number), point{nameLeft - 18, y}, style{bold, 34, blue, right})
	name := cmp.Or(c.fonts.drawable(p.Name), c.fonts.drawable(c.positionName(p)))
	c.fit(name, point{nameLeft, y}, c.column(0)-figureWidth/2-nameLeft, style{bold, 34, chalk, left})
	position, listed := c.position(p)
	for i, s := range c.Lists.Stats() {
		figure := style{regular, 32, chalk, centre}
		if listed && *s.In(&p.Stats) != *s.In(&position.Stats) {
			figure = style{bold, 32, blood, centre}
			if c.isBetter(p.Stats, position.Stats, s) {
				figure.colour = amber
			}
		}
		c.write(c.Lists.Printed(p.Stats, s), point{c.column(i), y}, figure)
	}
	c.squeeze(strconv.Itoa(p.SPP), point{c.column(len(c.Lists.Stats())), y}, figureWidth-8, style{bold, 32, blue, centre})
	c.squeeze(fmt.Sprintf("%dk", p.Value/1000), point{width - margin, y}, figureWidth+8, style{regular, small, mist, right})
}

func (c rosterCard) isBetter(now, was roster.Stats, s tables.Stat) bool {
	return *s.In(&was) == 0 || *s.In(&now) > *s.In(&was) == (*s.In(&c.Lists.Best) > *s.In(&c.Lists.Worst))
}

func (c rosterCard) notes(p roster.Player) (words []word) {
	if c.fonts.drawable(p.Name) != "" && p.Position != "" {
		words = append(words, word{text: c.positionName(p), colour: chalk})
	}
	if p.MissesNext {
		words = append(words, word{text: c.w.Say("misses the next match"), colour: blood})
	}
	if p.Niggles > 0 {
		words = append(words, word{text: c.w.Say("Niggles") + " " + strconv.Itoa(p.Niggles), colour: blood})
	}
	position, listed := c.position(p)
	for i, name := range c.Lists.SkillNames(p.Skills, c.w.Term) {
		skill := word{text: name, colour: mist}
		if listed && !position.Skills.Has(p.Skills[i].ID) {
			skill.colour = amber
		}
		words = append(words, skill)
	}
	return words
}

func (c rosterCard) staff() (words []word) {
	add := func(label text.Phrase, n int) {
		if n > 0 {
			words = append(words, word{text: c.w.Say(label) + " " + c.w.Number(n), colour: chalk})
		}
	}
	r := c.Roster
	add("Treasury", int(r.Treasury))
	add("Re-rolls", r.Rerolls)
	add("Apothecary", r.Apothecaries)
	add("Assistant coaches", r.Assistants)
	add("Cheerleaders", r.Cheerleaders)
	add("Dedicated fans", r.DedicatedFans)
	add("Fan factor", r.FanFactor)
	return words
}

// wrap sets words in lines, with a dot between, and returns their height.
func (c rosterCard) wrap(words []word) (set []word, height float64) {
	at := point{nameLeft, 0}
	for i, w := range words {
		if w.text = cmp.Or(c.fonts.drawable(w.text), "?"); i < len(words)-1 {
			w.text += " · "
		}
		length := c.measure(w.text, style{regular, small, w.colour, left})
		if at.x+length > width-margin && at.x > nameLeft {
			at = point{nameLeft, at.y + noteHeight}
		}
		if at.y >= noteLines*noteHeight {
			set[len(set)-1].text += "…"
			break
		}
		w.at, at.x = at, at.x+length
		set, height = append(set, w), at.y+noteHeight
	}
	return set, height
}

func (c rosterCard) words(words []word, y float64) {
	for _, w := range words {
		c.fit(w.text, point{w.at.x, y + w.at.y}, width-margin-w.at.x+1, style{regular, small, w.colour, left})
	}
}
