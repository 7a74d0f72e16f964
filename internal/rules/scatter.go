package rules

import (
	"slices"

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

// MoveBall rolls for where the ball goes.
type MoveBall struct {
	Flight    Flight
	KickSkill bool // matters only to a kick
}

// Resolve implements [Input].
func (m MoveBall) Resolve(p *Play) error {
	p.Spectate()
	switch m.Flight {
	case Bounce:
		p.bounce()
	case Scatter:
		scatter(p, max(3, p.Conditions().Scatter))
	case Kick:
		kick{skill: m.KickSkill}.deviate(p)
	case ThrowIn, Corner:
		throwIn(p, m.Flight == Corner && p.Book.Variants.Corner == tables.CornerD3)
	}
	return nil
}

func (p *Play) bounce() { p.Each("bounce", 8) }

// scatter follows the printed D8 template, which reads like a page: 1 to 3 along
// the top, 4 and 5 beside the ball, 6 to 8 along the bottom.
func scatter(p *Play, squares int) *event.Step {
	step := p.Each("scatter", slices.Repeat([]int{8}, squares)...)
	var right, up int
	for _, die := range step.Dice {
		right += []int{-1, 0, 1, -1, 1, -1, 0, 1}[die.Face-1]
		up += []int{1, 1, 1, 0, 0, -1, -1, -1}[die.Face-1]
	}
	switch {
	case squares == 1:
		return step
	case right == 0 && up == 0:
		return step.Note("ball-returns")
	}
	return step.Note("ball-ends", "up", max(up, 0), "down", max(-up, 0), "right", max(right, 0), "left", max(-right, 0))
}

func (k kick) deviate(p *Play) {
	switch p.Conditions().Kick {
	case tables.KickTouchback:
		p.Say("weather-touchback", "weather", p.Match.Weather.Name)
		return
	case tables.KickWind:
		p.Each("wind", 8)
		p.Each("throw-in", 6).Set("downwind", true)
		p.Roll("distance", "d8")
		return
	}
	p.Each("kick", 8)
	if distance := p.Roll("distance", k.distanceDice(p.Book.Variants.KickSkill == tables.KickSkillD3)); k.skill {
		distance.Set("kick_skill", true)
	}
	if k.scatter > 0 {
		scatter(p, k.scatter).Set("gust", true)
	}
}

func (k kick) distanceDice(skillIsD3 bool) string {
	switch {
	case k.distance != "" && k.skill:
		return "(" + k.distance + ")/2"
	case k.distance != "":
		return k.distance
	case !k.skill:
		return "d6"
	case skillIsD3:
		return "d3"
	}
	return "d6/2"
}

func throwIn(p *Play, fromCorner bool) {
	if fromCorner {
		p.Each("corner", 3)
	} else {
		p.Each("throw-in", 6)
	}
	edgeFirst := p.Book.Variants.ThrowIn == tables.ThrowInEdgeFirst
	p.Roll("distance", "2d6", modIf(edgeFirst, -1, "the-edge-square-counts")).Note("from-last-square")
	p.Doubt("throw-in")
}
