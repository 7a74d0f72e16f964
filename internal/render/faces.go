package render

import (
	"strconv"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/faces"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// addFaces gives a template what dice that are read one by one show: face is the
// first, and faces names block dice and the directions of D8s. The log holds only the dice.
func (w Words) addFaces(values text.Values, s event.Step) {
	if s.Kind != event.BlockDice && s.Kind != event.Each || len(s.Dice) == 0 {
		return
	}
	var names text.List
	for _, die := range s.Dice {
		if s.Kind == event.BlockDice {
			names = append(names, w.markup(rules.BlockFace(die.Face)))
		} else if die.Sides == 8 && 1 <= die.Face && die.Face <= 8 {
			names = append(names, w.direction(die.Face))
		}
	}
	values["face"], values["faces"] = text.Number(s.Dice[0].Face), names
}

// direction follows the printed D8 template, which reads like a page: 1 to 3 along the
// top, 4 and 5 beside the ball, 6 to 8 along the bottom.
func (w Words) direction(face int) string {
	return w.Say([]text.Phrase{"↖ Up-left", "↑ Up", "↗ Up-right", "← Left", "→ Right", "↙ Down-left", "↓ Down", "↘ Down-right"}[face-1])
}

func d6Pictures(thrown []dice.Face, written string) text.Message {
	names := make([]string, len(thrown))
	for i, face := range thrown {
		names[i] = faces.D6 + strconv.Itoa(face.Value)
	}
	return text.Message{{Style: text.Pictures, ID: strings.Join(names, " "), Text: written}}
}

// blockPictures have no text, since the faces' names follow them.
func blockPictures(thrown []dice.Die) text.Message {
	names := make([]string, len(thrown))
	for i, die := range thrown {
		names[i] = faces.Block(die.Face)
	}
	return text.Message{{Style: text.Pictures, ID: strings.Join(names, " ")}}
}
