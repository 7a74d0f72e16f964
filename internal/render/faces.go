package render

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// d8Arrows is the printed D8 template, which reads like a page: 1 to 3 along the
// top, 4 and 5 beside the ball, 6 to 8 along the bottom.
const d8Arrows = "↖↑↗←→↙↓↘"

// addFaces gives a template what dice that are read one by one show: face is the
// first, and faces names block dice and the arrows of D8s. The log holds only the dice.
func (w Words) addFaces(values text.Values, s event.Step) {
	if s.Kind != event.BlockDice && s.Kind != event.Each || len(s.Dice) == 0 {
		return
	}
	var faces text.List
	for _, die := range s.Dice {
		if s.Kind == event.BlockDice {
			faces = append(faces, w.markup(rules.BlockFace(die.Face)))
		} else if die.Sides == 8 && 1 <= die.Face && die.Face <= 8 {
			faces = append(faces, string([]rune(d8Arrows)[die.Face-1]))
		}
	}
	values["face"], values["faces"] = text.Number(s.Dice[0].Face), faces
}
