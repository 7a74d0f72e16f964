package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/text"
)

// The layout of a table and of a bracket.
const (
	titleHeight = 116.0
	rowHeight   = 56.0
	tieHeight   = 96.0
	tieGap      = 24.0
)

type seasonCard struct {
	*canvas
	season render.Season
}

func newSeasonCard(s render.Season, height float64) seasonCard {
	c := seasonCard{newCanvas(titleHeight + height + margin/2), s}
	title := cmp.Or(c.fonts.drawable(s.SeasonTitle(s.Season)), s.SeasonTitle(league.Season{Number: s.Season.Number}))
	c.fit(title, point{margin, 88}, width-2*margin, style{bold, 52, chalk, left})
	return c
}

// name falls back on the team's number, where its script cannot be drawn.
func (c seasonCard) name(e league.Entrant) string {
	return cmp.Or(c.fonts.drawable(c.season.NameOf(e)), c.season.Sprintf("Team #%d", e.Team))
}

// TableCard draws some lines of a season's tables.
func TableCard(s render.Season, rows []render.TableRow) (Picture, error) {
	opens := func(i int) bool { return i == 0 || rows[i].Division != rows[i-1].Division }
	lines := len(rows)
	for i := range rows {
		if opens(i) {
			lines++
		}
	}
	c, y := newSeasonCard(s, float64(lines)*rowHeight), titleHeight
	alt := []string{s.Sprintf("Standings · %s", s.SeasonTitle(s.Season)) + "."}
	for i, row := range rows {
		if opens(i) {
			c.tableHeading(row.Division, y+42)
			y += rowHeight
		}
		c.panel(box{margin / 2, y + 2, width - margin, rowHeight - 4}, 10, slate)
		c.tableRow(row.Standing, y+39)
		y, alt = y+rowHeight, append(alt, fmt.Sprintf("%d. %s: %d.", row.Place, s.NameOf(row.Entrant), row.Points))
	}
	return c.finish(alt)
}

// tableColumns is the right edge of each column of figures. The points are last.
func tableColumns() []float64 { return []float64{560, 612, 664, 716, 796, 876, width - margin} }

func (c seasonCard) tableHeading(d league.Division, y float64) {
	c.fit(c.fonts.drawable(c.season.Heading(d)), point{margin, y}, 460, style{bold, 34, blue, left})
	for i, heading := range []text.Phrase{"P", "W", "D", "L", "TD", "Cas", "Pts"} {
		c.write(c.season.Say(heading), point{tableColumns()[i], y}, style{regular, small, mist, right})
	}
}

func (c seasonCard) tableRow(row league.Standing, y float64) {
	colour, columns := chalk, tableColumns()
	if row.Withdrawn {
		colour = line
	}
	c.write(strconv.Itoa(row.Place), point{margin + 40, y}, style{regular, small, mist, right})
	c.fit(c.name(row.Entrant), point{margin + 58, y}, 410, style{bold, 32, colour, left})
	for i, figure := range []int{row.Played(), row.Won, row.Drawn, row.Lost} {
		c.write(strconv.Itoa(figure), point{columns[i], y}, style{regular, 30, colour, right})
	}
	for i, t := range []league.Tally{row.Touchdowns, row.Casualties} {
		difference := "0"
		if t.For != t.Against {
			difference = fmt.Sprintf("%+d", t.For-t.Against)
		}
		c.write(difference, point{columns[4+i], y}, style{regular, 30, colour, right})
	}
	c.write(strconv.Itoa(row.Points), point{columns[6], y}, style{bold, 34, amber, right})
}

// BracketCard draws up to three rounds of the knock-out that ends in a final, from the one that
// is being played. The picture is empty while over 32 teams are left.
func BracketCard(s render.Season, final league.Round) (Picture, error) {
	rounds := slices.DeleteFunc(slices.Clone(s.Rounds), func(r league.Round) bool { return r.Division != final.Division || !r.Format.Eliminates() })
	for len(rounds) > 3 && len(s.Open(s.Plan.In(rounds[0].RoundID))) == 0 {
		rounds = rounds[1:]
	}
	if rounds = rounds[:min(len(rounds), 3)]; rounds[0].Left > 4 {
		return Picture{}, nil
	}
	top, span := titleHeight+rowHeight+8, float64(int(1)<<rounds[0].Left)*(tieHeight+tieGap)
	height, third := span, s.Fixture(league.FixtureID{RoundID: final.RoundID, Slot: 1})
	thirdTop := span/2 + tieHeight/2 + 64
	if third != nil {
		height = max(span, thirdTop+tieHeight+tieGap)
	}
	c, alt := newSeasonCard(s, rowHeight+height), []string{s.SeasonTitle(s.Season) + "."}
	step := (width - margin + tieGap) / float64(len(rounds))
	for i, r := range rounds {
		x, room := margin/2+float64(i)*step, span/float64(int(1)<<r.Left)
		c.fit(s.StageOf(r), point{x + 12, titleHeight + 42}, step-tieGap, style{bold, small, blue, left})
		for slot := range 1 << r.Left {
			middle := top + room*(float64(slot)+0.5)
			if i > 0 {
				c.panel(box{x - tieGap/2 - 1, middle - room/4, 3, room / 2}, 0, edge)
				c.panel(box{x - tieGap/2, middle - 1, tieGap / 2, 3}, 0, edge)
			}
			if i < len(rounds)-1 {
				c.panel(box{x + step - tieGap, middle - 1, tieGap/2 + 2, 3}, 0, edge)
			}
			alt = append(alt, c.tie(s.Bracketed(league.FixtureID{RoundID: r.RoundID, Slot: slot}), box{x, middle - tieHeight/2, step - tieGap, tieHeight})...)
		}
		if r == final && third != nil {
			c.fit(s.Sprintf("Third place"), point{x + 12, top + thirdTop - 14}, step-tieGap, style{regular, small, mist, left})
			alt = append(alt, c.tie(*third, box{x, top + thirdTop, step - tieGap, tieHeight})...)
		}
	}
	return c.finish(alt)
}

// tie draws a fixture with its winner in amber, and returns it in words.
func (c seasonCard) tie(f league.Fixture, b box) (alt []string) {
	c.panel(b, 10, slate)
	for i, side := range event.Sides() {
		e, y, look := c.season.Entry(*f.Teams.Of(side)), b.y+38+42*float64(i), style{bold, small, chalk, left}
		if e == nil {
			continue
		}
		score := ""
		if f.Match != 0 {
			score, look.face, look.colour = strconv.Itoa([]int{f.Score.For, f.Score.Against}[i]), regular, mist
		}
		if f.Winner == e.Team {
			look.face, look.colour = bold, amber
		}
		taken := c.write(score, point{b.x + b.w - 12, y}, style{bold, small, look.colour, right})
		c.fit(c.name(e.Entrant), point{b.x + 12, y}, b.w-taken-32, look)
		alt = append(alt, fmt.Sprint(c.season.NameOf(e.Entrant), " ", score, []string{" –", "."}[i]))
	}
	return alt
}
