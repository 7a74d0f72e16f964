package tables

import "dugout/internal/event"

// ConcededScore is the score that a concession awards. If empty, the score stays as played.
type ConcededScore string

// The variants of ConcededScore.
const (
	ConcededTwoNil     ConcededScore = "two-nil"      // 2-0, or the winner's own touchdowns to nil if that is more
	ConcededAllPlusOne ConcededScore = "all-plus-one" // both teams' touchdowns and one more, to nil
)

// Award returns the final score of a match, given the touchdowns as played and
// the side that conceded, if one did.
func (c ConcededScore) Award(played event.BySide[int], conceder event.Side) event.BySide[int] {
	if c == "" || conceder == "" {
		return played
	}
	touchdowns := max(*played.Of(conceder.Other()), 2)
	if c == ConcededAllPlusOne {
		touchdowns = played.Home + played.Away + 1
	}
	var awarded event.BySide[int]
	*awarded.Of(conceder.Other()) = touchdowns
	return awarded
}
