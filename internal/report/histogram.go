package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dugout/internal/odds"
)

// A histogram is how often each face of one kind of die came up.
type histogram struct {
	title  string
	faces  []odds.FaceCount
	labels []string // as they fit under the bars
	ranges bool     // shade where most fair runs fall
}

func histograms(t odds.Tally) []histogram {
	return []histogram{
		{title: "D6", faces: t.D6Faces(), labels: []string{"1", "2", "3", "4", "5", "6"}},
		{title: "Block dice", faces: t.BlockFaces(), labels: []string{"Down", "Both", "Push", "Stum.", "POW"}},
	}
}

func (h histogram) total() (n int) {
	for _, f := range h.faces {
		n += f.Count
	}
	return n
}

// describe is the histogram in words.
func (h histogram) describe() string {
	if h.total() == 0 {
		return h.title + ": none rolled."
	}
	counts := make([]string, len(h.faces))
	for i, f := range h.faces {
		if counts[i] = fmt.Sprint(f.Name, " ×", f.Count); h.ranges {
			counts[i] += fmt.Sprintf(" (usually %d to %d)", f.Low, f.High)
		}
	}
	return fmt.Sprintf("%s, %d rolled: %s.", h.title, h.total(), strings.Join(counts, ", "))
}

// top is the highest count that anything drawn for a face reaches.
func (h histogram) top(f odds.FaceCount) float64 {
	if h.ranges {
		return float64(max(f.Count, f.High))
	}
	return max(float64(f.Count), f.Expected)
}

// histogram draws a bar for each face, crossed by a line at the count expected.
func (c *canvas) histogram(h histogram, b box, colour ink) {
	c.panel(b, 16, slate)
	c.write(h.title, point{b.x + 18, b.y + 40}, style{bold, small, chalk, left})
	if h.total() == 0 {
		c.write("None rolled", point{b.x + b.w/2, b.y + b.h/2 + 24}, style{regular, small, mist, centre})
		return
	}
	c.write(fmt.Sprint(h.total(), " rolled"), point{b.x + b.w - 18, b.y + 40}, style{regular, small, mist, right})
	tallest := 1.0
	for _, f := range h.faces {
		tallest = max(tallest, h.top(f))
	}
	level := func(count float64) float64 { return b.y + b.h - 48 - math.Round(count/tallest*(b.h-142)) }
	pitch := (b.w - 16) / float64(len(h.faces))
	for i, f := range h.faces {
		x := b.x + 8 + pitch*(float64(i)+0.5)
		span := func(share, from, to float64) box { return box{x - pitch*share/2, to, pitch * share, from - to} }
		if h.ranges {
			c.panel(span(0.86, level(float64(f.Low)), level(float64(f.High))), 6, edge)
		}
		c.panel(span(0.6, level(0), level(float64(f.Count))), 4, colour)
		par := level(f.Expected)
		c.panel(span(0.86, par+4, par-4), 0, slate)
		c.panel(span(0.86, par+2, par-2), 2, chalk)
		c.write(strconv.Itoa(f.Count), point{x, level(h.top(f)) - 12}, style{bold, small, chalk, centre})
		c.write(h.labels[i], point{x, level(0) + 34}, style{regular, small, mist, centre})
	}
}

// expectedKey says what the lines across the bars mean.
func (c *canvas) expectedKey(baseline float64) {
	c.panel(box{margin, baseline - 12, 44, 4}, 2, chalk)
	c.write("Average for fair dice", point{margin + 58, baseline}, style{regular, small, mist, left})
}
