package report

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"unicode/utf16"

	"golang.org/x/image/vector"
)

// A Picture is a PNG with the words that stand in for it.
type Picture struct {
	PNG []byte
	Alt string // at most maxAlt characters
}

// maxAlt is Discord's limit on an attachment's description.
const maxAlt = 1024

// A picture is shown about a third of this size on a phone, which is why no
// type is smaller than small.
const (
	width  = 1000.0
	margin = 44.0
	small  = 28.0
)

// An ink is an opaque colour, as 0xRRGGBB.
type ink uint32

// Pictures bring their own background, so they read the same in any theme. Blue
// and amber stay apart under every common kind of colour blindness.
const (
	night ink = 0x151b26
	slate ink = 0x222b3b
	edge  ink = 0x46536b
	turf  ink = 0x1b3a2d
	line  ink = 0x5d8270
	chalk ink = 0xf4f6fa
	mist  ink = 0xa9b4c7
	blue  ink = 0x62b0ff
	amber ink = 0xffb547
	blood ink = 0xf0453f
)

type (
	point struct{ x, y float64 }
	box   struct{ x, y, w, h float64 }
)

// A canvas is a picture being drawn. It keeps its first error until finish.
type canvas struct {
	img    *image.Paletted // a quarter of the memory of full colour
	mixes  map[mix]uint8
	fonts  fonts
	raster vector.Rasterizer // kept for its buffer
}

func newCanvas(height float64) *canvas {
	c := &canvas{img: image.NewPaletted(image.Rect(0, 0, width, int(height)), color.Palette{color.RGBA{}}), mixes: map[mix]uint8{}}
	c.panel(box{0, 0, width, height}, 28, edge)
	c.panel(box{2, 2, width - 4, height - 4}, 26, night)
	return c
}

// fill paints a polygon with smooth edges.
func (c *canvas) fill(outline []point, colour ink) {
	var bounds image.Rectangle
	for _, p := range outline {
		bounds = bounds.Union(image.Rect(int(p.x), int(p.y), int(p.x)+1, int(p.y)+1))
	}
	bounds = bounds.Intersect(c.img.Bounds())
	r := &c.raster
	r.Reset(bounds.Dx(), bounds.Dy())
	to := r.MoveTo
	for _, p := range outline {
		to(float32(p.x)-float32(bounds.Min.X), float32(p.y)-float32(bounds.Min.Y))
		to = r.LineTo
	}
	r.ClosePath()
	mask := image.NewAlpha(r.Bounds())
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.paint(bounds, mask, image.Point{}, colour)
}

// shades is how many steps an edge takes from one colour to the next. It is few enough
// for every ink to blend with every background in one palette.
const shades = 8

// A mix is some shades of an ink over a colour of the palette.
type mix struct {
	under  uint8
	colour ink
	shade  int
}

// paint lays a colour over an area, as far as a mask lets it through.
func (c *canvas) paint(area image.Rectangle, mask *image.Alpha, from image.Point, colour ink) {
	solid, seen := c.index(mix{colour: colour, shade: shades}), area.Intersect(c.img.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			pixel, shade := &c.img.Pix[c.img.PixOffset(x, y)], shades
			if mask != nil {
				shade = (int(mask.AlphaAt(from.X+x-area.Min.X, from.Y+y-area.Min.Y).A)*shades + 127) / 255
			}
			if shade == shades {
				*pixel = solid
			} else if shade > 0 {
				*pixel = c.index(mix{*pixel, colour, shade})
			}
		}
	}
}

// index finds or adds a mix's colour. Once the palette is full, the nearest will do.
func (c *canvas) index(m mix) uint8 {
	if i, known := c.mixes[m]; known {
		return i
	}
	under := c.img.Palette[m.under].(color.RGBA)
	blend := func(top, bottom uint8) uint8 {
		return uint8((int(top)*m.shade + int(bottom)*(shades-m.shade)) / shades)
	}
	mixed := color.RGBA{blend(uint8(m.colour>>16), under.R), blend(uint8(m.colour>>8), under.G), blend(uint8(m.colour), under.B), blend(0xff, under.A)}
	const keptForInks = 16
	if n := len(c.img.Palette); n < 256-keptForInks || n < 256 && m.shade == shades {
		c.img.Palette = append(c.img.Palette, mixed)
	}
	c.mixes[m] = uint8(c.img.Palette.Index(mixed))
	return c.mixes[m]
}

// panel paints a box with rounded corners.
func (c *canvas) panel(b box, radius float64, colour ink) {
	const steps = 10
	r := min(radius, b.w/2, b.h/2)
	left, right, top, bottom := b.x+r, b.x+b.w-r, b.y+r, b.y+b.h-r
	var outline []point
	for quarter, centre := range []point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		for i := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(i)/steps) * math.Pi / 2)
			outline = append(outline, point{centre.x + r*cos, centre.y + r*sin})
		}
	}
	// Smoothing takes five bytes a pixel, so a middle on whole pixels goes without.
	if middle := image.Rect(int(b.x), int(top), int(b.x+b.w), int(bottom)); whole(b.x, b.w, top, bottom) {
		c.paint(middle, nil, image.Point{}, colour)
		c.fill(outline[:len(outline)/2], colour)
		outline = outline[len(outline)/2:]
	}
	c.fill(outline, colour)
}

func whole(lengths ...float64) bool {
	return !slices.ContainsFunc(lengths, func(l float64) bool { return l != math.Trunc(l) })
}

func (c *canvas) finish(alt []string) (Picture, error) {
	var buf bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := cmp.Or(c.fonts.err, encoder.Encode(&buf, c.img)); err != nil {
		return Picture{}, fmt.Errorf("draw a picture: %w", err)
	}
	return Picture{PNG: buf.Bytes(), Alt: clip(strings.Join(alt, " "), maxAlt)}, nil
}

// clip shortens s to a length in UTF-16, the strictest way that Discord counts.
func clip(s string, length int) string {
	end := 0
	for i, r := range s {
		if length > 0 {
			end = i
		}
		if length -= utf16.RuneLen(r); length < 0 {
			return s[:end] + "…"
		}
	}
	return s
}
