package report

import (
	"cmp"

	"dugout/internal/odds"
	"dugout/internal/render"
)

// LuckChart draws a tally against what fair dice would do. The title says whose
// dice they are.
func LuckChart(w render.Words, title string, t odds.Tally) (Picture, error) {
	const heading, height, gap, footing = 108.0, 340.0, 16.0, 64.0
	c := newCanvas(heading + 2*(height+gap) + footing)
	c.fit(cmp.Or(c.fonts.drawable(title), w.Say("Dice rolled")), point{margin, 76}, width-2*margin, style{bold, 46, chalk, left})
	alt := []string{w.Sprintf("Chart of dice rolled: %s.", clip(title, maxName))}
	y := heading
	for _, h := range histograms(w, t, t) {
		h.ranges = true
		c.histogram(w.Wording, h, box{margin, y, width - 2*margin, height}, blue)
		alt = append(alt, h.describe(w.Wording))
		y += height + gap
	}
	c.expectedKey(w.Wording, y+30)
	c.panel(box{width / 2, y + 6, 44, 28}, 6, edge)
	c.squeeze(w.Say("19 fair runs in 20, or more"), point{width/2 + 58, y + 30}, width/2-58-margin, style{regular, small, mist, left})
	return c.finish(alt)
}
