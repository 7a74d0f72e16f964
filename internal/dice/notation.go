package dice

import (
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/phrase"
)

// The limits of notation.
const (
	MaxLength = 200   // characters of notation, and of a label
	MaxDice   = 1000  // dice in one command
	MaxSides  = 10000 // sides on one die
	MaxDepth  = 16    // levels of brackets
)

// An Error is a refusal of what a coach typed. Its message is plain text, and
// safe to show.
type Error struct {
	Position int // in runes, from 1; 0 if no one place is at fault
	Problem  phrase.Phrase
	Args     []any  // of Problem
	Example  string // something like it that works
}

// Words gives the cause, the position and the example.
func (e *Error) Words() *phrase.Message {
	problem := phrase.New(e.Problem, e.Args...)
	if e.Position > 0 {
		problem = phrase.New("%v (at character %d)", problem, e.Position)
	}
	if e.Example == "" {
		return phrase.New("%v.", problem)
	}
	return phrase.New("%v. Try: %s", problem, e.Example)
}

func (e *Error) Error() string { return e.Words().Error() }

// Notation is all that a coach asked to roll at once.
type Notation struct {
	Parts []Part // a repeat, such as 3x2d6, is written out
	Label string
	Dice  int // how many it names, before any explode or are re-rolled
	// Modified says what became of each D6 test that had a modifier.
	// Parts has only the face needed.
	Modified []ModifiedTest
}

// A ModifiedTest is a D6 test as it was typed, and the face that it needs.
type ModifiedTest struct{ Target, Modifier, Face int }

// String is the canonical notation, without the label. It parses back to the
// same parts.
func (n Notation) String() string {
	var runs []string
	for rest := n.Parts; len(rest) > 0; {
		text, times := rest[0].String(), 1
		for times < len(rest) && rest[times].String() == text {
			times++
		}
		if times > 1 {
			text = strconv.Itoa(times) + "x" + text
		}
		runs, rest = append(runs, text), rest[times:]
	}
	return strings.Join(runs, "; ")
}

// A Part is one separate roll. Exactly one of its fields is set.
type Part struct {
	Expr  *Expr
	Block int   // block dice: 1 to 3, or -2 or -3 uphill
	Tests []int // D6 targets from 2 to 6, rolled until one fails
}

// String is the part's canonical notation.
func (p Part) String() string {
	switch {
	case p.Expr != nil:
		return p.Expr.String()
	case p.Block != 0:
		return strconv.Itoa(p.Block) + "db"
	}
	targets := make([]string, len(p.Tests))
	for i, target := range p.Tests {
		targets[i] = strconv.Itoa(target) + "+"
	}
	return strings.Join(targets, " ")
}

// FaceNeeded is the least face that passes a modified D6 test. A natural 1 always
// fails, and a natural 6 always passes.
func FaceNeeded(target, modifier int) int { return min(max(target-modifier, 2), 6) }

// A BlockFace is a D6 read as a block die.
type BlockFace int

// The faces.
const (
	PlayerDown BlockFace = 1
	BothDown   BlockFace = 2
	PushBack   BlockFace = 3 // and 4
	Stumble    BlockFace = 5
	Pow        BlockFace = 6
)

// String is the face's name.
func (f BlockFace) String() string {
	switch f {
	case PlayerDown:
		return "Player Down"
	case BothDown:
		return "Both Down"
	case PushBack, PushBack + 1:
		return "Push Back"
	case Stumble:
		return "Stumble"
	case Pow:
		return "POW"
	}
	return fmt.Sprintf("BlockFace(%d)", int(f))
}
