package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/text"
)

// A histogram is how often each face of one kind of die came up.
type histogram struct {
	title  string
	faces  []odds.FaceCount
	labels []string // as they fit under the bars
	scale  float64  // the count that the tallest bar of any such chart reaches
	ranges bool     // shade where most fair runs fall
}

// histograms has a tally's D6s and block dice, on scales that would hold a rival's too.
func histograms(w render.Words, t, rival odds.Tally) []histogram {
	blockLabels := []string{w.Say("Down"), w.Say("Both"), w.Say("Push"), w.Say("Stum."), w.Say("POW")}
	return []histogram{
		{title: w.Say("D6"), faces: t.D6Faces(), labels: strings.Fields("1 2 3 4 5 6"), scale: highest(t.D6Faces(), rival.D6Faces())},
		{title: w.Say("Block dice"), faces: w.BlockFaces(t), labels: blockLabels, scale: highest(t.BlockFaces(), rival.BlockFaces())},
	}
}

func highest(own, rival []odds.FaceCount) float64 {
	top := 1.0
	for _, f := range append(own, rival...) {
		top = max(top, float64(f.Count), f.Expected)
	}
	return top
}

func (h histogram) total() (n int) {
	for _, f := range h.faces {
		n += f.Count
	}
	return n
}

// describe is the histogram in words.
func (h histogram) describe(w text.Wording) string {
	if h.total() == 0 {
		return w.Sprintf("%s: none rolled.", h.title)
	}
	counts := make([]string, len(h.faces))
	for i, f := range h.faces {
		if counts[i] = fmt.Sprint(f.Name, " ×", f.Count); h.ranges {
			counts[i] += " " + w.Sprintf("(usually %d to %d)", f.Low, f.High)
		}
	}
	return w.Sprintf("%s, %d rolled: %s.", h.title, h.total(), strings.Join(counts, ", "))
}

// top is the highest count that anything drawn for a face reaches.
func (h histogram) top(f odds.FaceCount) float64 {
	if h.ranges {
		return float64(max(f.Count, f.High))
	}
	return max(float64(f.Count), f.Expected)
}

// histogram draws a bar for each face, crossed by a line at the count expected.
func (c *canvas) histogram(w text.Wording, h histogram, b box, colour ink) {
	c.panel(b, 16, slate)
	title := c.squeeze(h.title, point{b.x + 18, b.y + 40}, b.w/2, style{bold, small, chalk, left})
	if h.total() == 0 {
		c.squeeze(w.Say("None rolled"), point{b.x + b.w/2, b.y + b.h/2 + 24}, b.w-36, style{regular, small, mist, centre})
		return
	}
	c.squeeze(w.Sprintf("%d rolled", h.total()), point{b.x + b.w - 18, b.y + 40}, b.w-title-54, style{regular, small, mist, right})
	tallest := h.scale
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
		c.squeeze(h.labels[i], point{x, level(0) + 34}, pitch-4, style{regular, small, mist, centre})
	}
}

// expectedKey says what the lines across the bars mean.
func (c *canvas) expectedKey(w text.Wording, baseline float64) {
	c.panel(box{margin, baseline - 12, 44, 4}, 2, chalk)
	c.squeeze(w.Say("Average for fair dice"), point{margin + 58, baseline}, width/2-margin-74, style{regular, small, mist, left})
}
