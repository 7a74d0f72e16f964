package rules

import (
	"fmt"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Flight is a way that the ball moves by itself.
type Flight string

// The flights.
const (
	Bounce  Flight = "bounce"
	Scatter Flight = "scatter"
	Kick    Flight = "kick"
	ThrowIn Flight = "throw-in"
	Corner  Flight = "corner"
)

// arrow is the printed D8 template, which reads like a page: 1 to 3 along the
// top, 4 and 5 beside the ball, 6 to 8 along the bottom.
func arrow(d8 int) string { return string([]rune("↖↑↗←→↙↓↘")[d8-1]) }

// Fly moves the ball. kickSkill matters only to a kick.
func (p *Play) Fly(flight Flight, kickSkill bool) {
	switch flight {
	case Bounce:
		p.scatter("Bounce", 1)
	case Scatter:
		p.scatter("Scatter", max(3, p.Conditions().Scatter))
	case Kick:
		p.deviate(kick{skill: kickSkill})
	case ThrowIn, Corner:
		p.throwIn(flight == Corner && p.Book.Variants.Corner == tables.CornerD3)
	}
}

func (p *Play) scatter(label event.Phrase, squares int) {
	step := p.Each(label, slices.Repeat([]int{8}, squares)...)
	var arrows []string
	var right, up int
	for _, die := range step.Dice {
		arrows = append(arrows, arrow(die.Face))
		right += []int{-1, 0, 1, -1, 1, -1, 0, 1}[die.Face-1]
		up += []int{1, 1, 1, 0, 0, -1, -1, -1}[die.Face-1]
	}
	step.Result = event.Literal(strings.Join(arrows, " "))
	if squares > 1 {
		step.Text = event.Phrasef("It ends %s.", offset(right, up))
	}
}

func offset(right, up int) string {
	var parts []string
	add := func(n int, ahead, behind string) {
		if n < 0 {
			n, ahead = -n, behind
		}
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, ahead))
		}
	}
	add(up, "up", "down")
	add(right, "right", "left")
	if len(parts) == 0 {
		return "where it began"
	}
	return List(parts, "and")
}

func (p *Play) deviate(k kick) {
	switch p.Conditions().Kick {
	case tables.KickTouchback:
		p.Announce("Touchback").Text = event.Phrasef("No kick stays in play in %s.", p.Match.Weather.Name)
		return
	case tables.KickWind:
		p.windyKick()
		return
	}
	direction := p.Each("Kick", 8)
	direction.Result = event.Literal(arrow(direction.Dice[0].Face))
	distance := p.Roll("Distance", p.kickDistance(k))
	distance.Result = event.Literal(Count(distance.Total, "square"))
	if k.skill {
		distance.Label = "Distance, with Kick"
	}
	if k.scatter > 0 {
		p.scatter("Gust", k.scatter)
	}
}

func (p *Play) kickDistance(k kick) string {
	switch {
	case k.distance != "" && k.skill:
		return "(" + k.distance + ")/2"
	case k.distance != "":
		return k.distance
	case !k.skill:
		return "d6"
	case p.Book.Variants.KickSkill == tables.KickSkillD3:
		return "d3"
	}
	return "d6/2"
}

func (p *Play) windyKick() {
	wind := p.Each("Wind", 8)
	wind.Result = []event.Phrase{
		"Towards the kickers' end zone", "Towards the receivers' end zone", "To the kickers' left", "To the kickers' right",
	}[(wind.Dice[0].Face-1)/2]
	p.fan("Kick, facing downwind")
	distance := p.Roll("Distance", "d8")
	distance.Result = event.Literal(Count(distance.Total, "square"))
}

// fan rolls on the throw-in template.
func (p *Play) fan(label event.Phrase) {
	step := p.Each(label, 6)
	step.Result = []event.Phrase{"↖ diagonally left", "↑ straight", "↗ diagonally right"}[(step.Dice[0].Face-1)/2]
}

func (p *Play) throwIn(fromCorner bool) {
	if fromCorner {
		step := p.Each("Corner, facing in", 3)
		step.Result = []event.Phrase{"↖ along the left edge", "↑ along the diagonal", "↗ along the right edge"}[step.Dice[0].Face-1]
	} else {
		p.fan("Throw-in, facing in")
	}
	edgeFirst := p.Book.Variants.ThrowIn == tables.ThrowInEdgeFirst
	distance := p.Roll("Distance", "2d6", modIf(edgeFirst, -1, "the-edge-square-counts"))
	distance.Result, distance.Text = event.Literal(Count(distance.Total, "square")), "From the last square that the ball was in."
	p.Doubt("throw-in")
}
