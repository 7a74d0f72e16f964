// Package dice reads dice notation, rolls it, and supplies the sealed stream
// that every die in Dugout is drawn from. It does no I/O and reads no clock.
package dice

import (
	"encoding/json"
	"fmt"
)

// A Source rolls dice. Roll returns a face from 1 to sides.
type Source interface {
	Roll(sides int) int
}

// A Die is one die as it fell. Its JSON form is [sides, face].
type Die struct {
	Sides, Face int
}

// MarshalJSON implements [json.Marshaler].
func (d Die) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", d.Sides, d.Face), nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (d *Die) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil {
		return err
	}
	if len(pair) != 2 {
		return fmt.Errorf("a die is [sides, face], not %d numbers", len(pair))
	}
	d.Sides, d.Face = pair[0], pair[1]
	return nil
}

// A Recorder is a Source that remembers what it drew, in order.
type Recorder struct {
	Source Source
	Dice   []Die
}

// Roll implements [Source].
func (r *Recorder) Roll(sides int) int {
	face := r.Source.Roll(sides)
	r.Dice = append(r.Dice, Die{sides, face})
	return face
}
