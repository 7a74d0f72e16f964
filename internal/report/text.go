package report

import (
	"image"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A style is how text is set.
type style struct {
	face   typeface
	size   float64
	colour ink
	anchor anchor
}

// An anchor is how much of a text lies to the left of where it is put.
type anchor float64

const (
	left   anchor = 0
	centre anchor = 0.5
	right  anchor = 1
)

// write draws one line of text on a baseline, and returns its width.
func (c *canvas) write(text string, at point, s style) float64 {
	w := c.measure(text, s)
	x := at.x - w*float64(s.anchor)
	for _, r := range text {
		if f := c.fonts.holding(r, s.face); f != nil {
			c.glyph(f, r, point{x, at.y}, s)
			x += c.advance(r, s)
		}
	}
	return w
}

func (c *canvas) glyph(f *sfnt.Font, r rune, at point, s style) {
	face, _ := opentype.NewFace(f, &opentype.FaceOptions{Size: s.size, DPI: 72}) // never fails
	dot := fixed.Point26_6{X: fixed.Int26_6(at.x * 64), Y: fixed.I(int(at.y))}
	if area, mask, from, _, ok := face.Glyph(dot, r); ok {
		c.paint(area, mask.(*image.Alpha), from, s.colour)
	}
}

func (c *canvas) advance(r rune, s style) float64 {
	f := c.fonts.holding(r, s.face)
	if f == nil {
		return 0
	}
	glyph, _ := f.GlyphIndex(&c.fonts.buf, r)
	advance, _ := f.GlyphAdvance(&c.fonts.buf, glyph, fixed.Int26_6(s.size*64), font.HintingNone)
	return float64(advance) / 64
}

func (c *canvas) measure(text string, s style) (w float64) {
	for _, r := range text {
		w += c.advance(r, s)
	}
	return w
}

// fit is like write, but keeps within room: by smaller type, down to two thirds
// or to small, and then by cutting the text short.
func (c *canvas) fit(text string, at point, room float64, s style) {
	if w := c.measure(text, s); w > room {
		s.size = max(math.Floor(s.size*room/w), s.size*2/3, small)
	}
	if c.measure(text, s) > room {
		text = c.shorten(text, room, s)
	}
	c.write(text, at, s)
}

// squeeze is like fit for a label, which is set as small as it takes and never cut.
func (c *canvas) squeeze(text string, at point, room float64, s style) float64 {
	return c.write(text, at, c.sized(text, room, s))
}

// sized makes a style smaller if a text would not fit in it.
func (c *canvas) sized(text string, room float64, s style) style {
	if w := c.measure(text, s); w > room {
		s.size = math.Floor(s.size * room / w)
	}
	return s
}

func (c *canvas) shorten(text string, room float64, s style) string {
	room -= c.advance('…', s)
	for i, r := range text {
		if room -= c.advance(r, s); room < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}
