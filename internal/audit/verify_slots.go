package audit

import (
	"reflect"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/phrase"
)

// rosterSlots is how many players a shuffle orders, or a roll for each covers.
const rosterSlots = 16

// checkShuffle checks a shuffle's dice, and the order that it gives. A step of
// format 1 has no id, and gives its order only in words.
func checkShuffle(s event.Step) error {
	var left, order []int
	for slot := 1; slot <= rosterSlots; slot++ {
		left = append(left, slot)
	}
	for _, d := range s.Dice {
		if d.Sides != len(left) || d.Face < 1 || d.Face > d.Sides {
			break
		}
		order = append(order, left[d.Face-1])
		left = slices.Delete(left, d.Face-1, d.Face)
	}
	if len(s.Dice) != rosterSlots-1 || len(left) != 1 {
		return phrase.New("a shuffle is 15 dice, from a d16 down to a d2")
	}
	if order = append(order, left...); s.ID != "" && !isList(s.With["order"], order) {
		return phrase.New("its dice put the players in the order %v, which is not the one that it gives", order)
	}
	return nil
}

// checkDraw checks that the players picked at random are those whom the dice took, one by one.
func checkDraw(s event.Step) error {
	among, drawn := s.With["among"].([]any)
	if !drawn {
		return nil
	}
	picked, _ := s.With["players"].([]any)
	next, _ := s.With["next"].([]any)
	left, order := slices.Clone(among), []any{}
	for _, d := range s.Dice {
		if d.Sides != len(left) || d.Face < 1 || d.Face > d.Sides {
			return phrase.New("a random player takes a die with a side for each player left")
		}
		order = append(order, left[d.Face-1])
		left = slices.Delete(left, d.Face-1, d.Face)
	}
	given := slices.Concat(picked, next)
	if len(given) > len(order) && len(left) == 1 {
		order = append(order, left...)
	}
	if !slices.EqualFunc(given, order, reflect.DeepEqual) {
		return phrase.New("its dice pick other players than those that it gives")
	}
	return nil
}

// checkSlots checks that any slots hit are those that rolled highest, or lowest.
// Where the line falls between them is a rule, and is not in the log.
func checkSlots(s event.Step) error {
	hit := s.With["slots"]
	if hit == nil || isList(hit, nil) {
		return checkDraw(s)
	}
	for _, line := range s.Dice[:min(len(s.Dice), rosterSlots)] {
		high := slotsWhere(s.Dice, func(face int) bool { return face >= line.Face })
		low := slotsWhere(s.Dice, func(face int) bool { return face <= line.Face })
		if isList(hit, high) || isList(hit, low) {
			return nil
		}
	}
	return phrase.New("the players that it hits are neither all of those who rolled highest nor all who rolled lowest")
}

func slotsWhere(fallen []dice.Die, hit func(face int) bool) (slots []int) {
	for i, d := range fallen {
		if hit(d.Face) {
			slots = append(slots, i+1)
		}
	}
	return slots
}

// isList reports whether a particular is exactly these numbers.
func isList(particular any, numbers []int) bool {
	list, ok := particular.([]any)
	return ok && slices.EqualFunc(list, numbers, func(item any, n int) bool { return item == any(n) })
}
