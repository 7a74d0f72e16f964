package odds

import (
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// matters reports whether a step has dice that can change how a line ends. Where the ball
// goes does not, nor how bad a casualty is.
func matters(step *event.Step) bool {
	after := []event.ID{"distance", "casualty", "lasting-injury", "table", "regeneration", "weeping-dagger"}
	return len(step.Dice) > 0 && step.Kind != event.Each && step.Kind != event.Notation && !slices.Contains(after, step.ID)
}

// A throw is one way that a step's dice can fall, which stands for all that the rules read alike.
type throw struct {
	faces  []int
	class  int
	chance float64
}

// A throwKind is how the rules read a step's dice.
type throwKind struct {
	roll    string
	count   int
	block   bool // in any order, and both pushes alike
	passes  int  // if not 0, only whether one die shows as much
	doubles bool // besides the total
}

func kindOf(r *rules.Run, step *event.Step) throwKind {
	k := throwKind{roll: step.Roll, count: len(step.Dice), block: step.Kind == event.BlockDice, doubles: r.Fouls()}
	if step.Roll == "d6" && step.Need != 0 && !r.ReadsFace(step) {
		k.passes = step.Need - (step.Total - step.Dice[0].Face)
		if k.passes = max(k.passes, 1); step.Kind == event.Test {
			k.passes = min(max(k.passes, 2), 6)
		}
	}
	return k
}

// class is the same for faces that are read alike.
func (k throwKind) class(faces []int) (class int) {
	switch {
	case k.passes != 0 && faces[0] >= k.passes:
		return 1
	case k.passes != 0:
		return 0
	case k.roll == "2d6" && k.doubles && faces[0] == faces[1]:
		return -faces[0]
	case k.roll == "2d6":
		return faces[0] + faces[1]
	}
	for _, face := range faces {
		switch {
		case !k.block:
			class = class*1000 + face
		case face == int(dice.PushBack)+1:
			class += 1 << (2 * dice.PushBack)
		default:
			class += 1 << (2 * face)
		}
	}
	return class
}

// throws lists one for each class, or none if there are too many ways to try.
func (k throwKind) throws(step *event.Step) (throws []throw) {
	const most = 6 * 6 * 6 * 6
	ways := 1
	for _, die := range step.Dice {
		if ways *= die.Sides; ways > most {
			return nil
		}
	}
	for way := range ways {
		var faces []int
		for _, die := range step.Dice {
			faces, way = append(faces, way%die.Sides+1), way/die.Sides
		}
		class := k.class(faces)
		i := slices.IndexFunc(throws, func(t throw) bool { return t.class == class })
		if i < 0 {
			i, throws = len(throws), append(throws, throw{faces: faces, class: class})
		}
		throws[i].chance += 1 / float64(ways)
	}
	return throws
}
