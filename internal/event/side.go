package event

// A Side is one of a match's two teams. The empty Side is neither.
type Side string

// The sides.
const (
	Home Side = "home"
	Away Side = "away"
)

// Sides lists both, in the order that they roll.
func Sides() [2]Side { return [2]Side{Home, Away} }

// Other is the opposing side.
func (s Side) Other() Side {
	switch s {
	case Home:
		return Away
	case Away:
		return Home
	}
	return ""
}

// BySide holds one value for each team.
type BySide[T any] struct {
	Home T `json:"home"`
	Away T `json:"away"`
}

// Of points to the value for a side.
func (b *BySide[T]) Of(s Side) *T {
	if s == Away {
		return &b.Away
	}
	return &b.Home
}
