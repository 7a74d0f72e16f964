package report

import (
	"cmp"

	"dugout/internal/odds"
)

// LuckChart draws a tally against what fair dice would do. The title says whose
// dice they are.
func LuckChart(title string, t odds.Tally) (Picture, error) {
	const heading, height, gap, footing = 108.0, 340.0, 16.0, 64.0
	c := newCanvas(heading + 2*(height+gap) + footing)
	c.fit(cmp.Or(c.fonts.drawable(title), "Dice rolled"), point{margin, 76}, width-2*margin, style{bold, 46, chalk, left})
	alt := []string{"Chart of dice rolled: " + clip(title, maxName) + "."}
	y := heading
	for _, h := range histograms(t) {
		h.ranges = true
		c.histogram(h, box{margin, y, width - 2*margin, height}, blue)
		alt = append(alt, h.describe())
		y += height + gap
	}
	c.expectedKey(y + 30)
	c.panel(box{width / 2, y + 6, 44, 28}, 6, edge)
	c.write("19 fair runs in 20, or more", point{width/2 + 58, y + 30}, style{regular, small, mist, left})
	return c.finish(alt)
}
