// Package faces has pictures of the D6 and the block die, drawn for Dugout in faces.svg.
package faces

import (
	"embed"
	"io/fs"
)

//go:embed *.png
var pictures embed.FS

// Strip has every face side by side, as an SVG: the D6's from 1, then the block die's.
//
//go:embed faces.svg
var Strip []byte

// D6 and a number name that face's picture.
const D6 = "d6_"

// Block names the picture of a block die's face, from 1 to 6.
func Block(face int) string {
	return [...]string{"block_down", "block_both", "block_push", "block_push", "block_stumble", "block_pow"}[min(max(face, 1), 6)-1]
}

// Pictures has a 128×128 NAME.png for each face. A host's application keeps what it was
// first sent, so a face that is redrawn needs a new name.
func Pictures() fs.FS { return pictures }
