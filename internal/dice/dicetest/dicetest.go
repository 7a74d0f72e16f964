// Package dicetest supplies dice for tests: faces chosen in advance, or a
// repeatable stream.
package dicetest

import (
	"encoding/binary"
	"fmt"

	"dugout/internal/dice"
)

// A Script is a [dice.Source] whose dice fall as they were told to.
type Script struct {
	faces []int
	used  int
}

// Faces returns a script that yields these faces in order.
func Faces(faces ...int) *Script { return &Script{faces: faces} }

// Roll implements [dice.Source]. It panics if the script has run out, or if the
// die has no such face.
func (s *Script) Roll(sides int) int {
	if s.Left() == 0 {
		panic(fmt.Sprintf("dicetest: a d%d was rolled after the last of the faces %v", sides, s.faces))
	}
	face := s.faces[s.used]
	s.used++
	if face < 1 || face > sides {
		panic(fmt.Sprintf("dicetest: die %d of %v is a d%d, which cannot show %d", s.used, s.faces, sides, face))
	}
	return face
}

// Left is how many faces have not been rolled.
func (s *Script) Left() int { return len(s.faces) - s.used }

// Seeded returns fair dice that fall the same way for the same n. They come
// from the sealed stream that real rolls use.
func Seeded(n uint64) dice.Source {
	var seed dice.Seed
	binary.BigEndian.PutUint64(seed[:], n)
	return seed.Stream(0)
}
