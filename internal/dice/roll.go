package dice

import (
	"cmp"
	"fmt"
	"slices"
)

// A Result is an expression as it fell.
type Result struct {
	Total          int
	Tested, Passed bool
	Test           string  // such as ">=9"
	Working        []Piece // the expression from left to right, without its test
}

// A Piece is either text, such as " + 1", or one group of dice in the order
// drawn. A d66 is one group: its tens, then its units.
type Piece struct {
	Text  string
	Faces []Face
}

// A Face is one die of a group.
type Face struct {
	Value   int
	Dropped bool // not kept, re-rolled, or below the pool's target
}

// Roll draws the expression's dice from left to right. It returns an [*Error]
// if explosions and re-rolls need more than [MaxDice] in all, or if it divides
// by a zero that it rolled.
func (e *Expr) Roll(src Source) (Result, error) {
	r := roller{source: src}
	total, err := e.Root.roll(&r)
	if err != nil {
		return Result{}, err
	}
	result := Result{Total: total, Working: r.working}
	if e.Test != nil {
		result.Tested, result.Passed, result.Test = true, e.Test.Passes(total), e.Test.String()
	}
	return result, nil
}

// A roller holds one roll's budget and its working so far.
type roller struct {
	source  Source
	drawn   int
	working []Piece
}

// draw adds one die to a group.
func (r *roller) draw(faces []Face, sides int) ([]Face, error) {
	if r.drawn++; r.drawn > MaxDice {
		return nil, &Error{Problem: "Explosions and re-rolls took that roll past the limit of 1,000 dice", Example: "10d6!"}
	}
	return append(faces, Face{Value: r.source.Roll(sides)}), nil
}

// group draws a die of each size.
func (r *roller) group(sizes ...int) (faces []Face, err error) {
	for _, sides := range sizes {
		if faces, err = r.draw(faces, sides); err != nil {
			return nil, err
		}
	}
	return faces, nil
}

// write adds text to the working, joining it to any text before it.
func (r *roller) write(text string) {
	if last := len(r.working) - 1; last >= 0 && r.working[last].Faces == nil {
		r.working[last].Text += text
		return
	}
	r.working = append(r.working, Piece{Text: text})
}

func (n Number) roll(r *roller) (int, error) {
	r.write(n.String())
	return int(n), nil
}

func (d Digits) roll(r *roller) (int, error) {
	faces, err := r.group(6, d.Units)
	if err != nil {
		return 0, err
	}
	r.working = append(r.working, Piece{Faces: faces})
	return 10*faces[0].Value + faces[1].Value, nil
}

func (g Group) roll(r *roller) (int, error) {
	r.write("(")
	defer r.write(")")
	return g.Inner.roll(r)
}

func (n Negation) roll(r *roller) (int, error) {
	r.write("-")
	value, err := n.Operand.roll(r)
	return -value, err
}

func (b Binary) roll(r *roller) (int, error) {
	left, err := b.Left.roll(r)
	if err != nil {
		return 0, err
	}
	r.write(" " + b.Operator.sign() + " ")
	right, err := b.Right.roll(r)
	if err != nil {
		return 0, err
	}
	value, ok := b.Operator.Apply(left, right)
	if !ok {
		return 0, &Error{Problem: "That roll came to a division by zero", Example: "2d6/d3"}
	}
	return value, nil
}

// sign is the operator as a result shows it.
func (o Operator) sign() string {
	switch o {
	case Times:
		return "×"
	case Divide:
		return "÷"
	default:
		return string(o)
	}
}

func (p Pool) roll(r *roller) (int, error) {
	faces, err := r.group(slices.Repeat([]int{p.Sides}, p.Count)...)
	if err != nil {
		return 0, err
	}
	for _, s := range p.Suffixes {
		if s.Count > 0 {
			s.drop(faces)
		} else if faces, err = s.extend(r, faces, p.Sides); err != nil {
			return 0, err
		}
	}
	total := 0
	for i, face := range faces {
		if faces[i].Dropped = face.Dropped || face.Value < p.Target; !faces[i].Dropped {
			total += p.Score(face.Value)
		}
	}
	r.working = append(r.working, Piece{Faces: faces})
	return total, nil
}

// extend explodes or re-rolls. New dice join the end of the group, where they
// are looked at in their turn unless the re-roll is once only.
func (s Suffix) extend(r *roller, faces []Face, sides int) (_ []Face, err error) {
	first := len(faces)
	for i := 0; i < len(faces) && (i < first || s.Kind != RerollOnce); i++ {
		explodes := s.Kind == Explode && faces[i].Value == sides
		rerolled := slices.Contains(s.Faces, faces[i].Value)
		if faces[i].Dropped || !explodes && !rerolled {
			continue
		}
		faces[i].Dropped = rerolled
		if faces, err = r.draw(faces, sides); err != nil {
			return nil, err
		}
	}
	return faces, nil
}

// drop marks the dice that are not kept. Of equal dice, the earlier stays.
func (s Suffix) drop(faces []Face) {
	var live []*Face
	for i := range faces {
		if !faces[i].Dropped {
			live = append(live, &faces[i])
		}
	}
	kept, highest := s.Keeps(len(live))
	slices.SortStableFunc(live, func(a, b *Face) int {
		if highest {
			a, b = b, a
		}
		return cmp.Compare(a.Value, b.Value)
	})
	for _, face := range live[kept:] {
		face.Dropped = true
	}
}

// Replay rolls the expression on dice that have already fallen. It fails unless
// it uses exactly these, and each has the right sides and a possible face.
func (e *Expr) Replay(dice []Die) (Result, error) {
	src := replay{dice: dice}
	result, err := e.Roll(&src)
	if src.used < len(dice) && err == nil {
		err = fmt.Errorf("it uses %d of the %d dice", src.used, len(dice))
	}
	if err = cmp.Or(src.err, err); err != nil {
		return Result{}, fmt.Errorf("replaying %s: %w", e, err)
	}
	return result, nil
}

// A replay is a Source that keeps its first complaint.
type replay struct {
	dice []Die
	used int
	err  error
}

func (r *replay) Roll(sides int) int {
	if r.err != nil {
		return 1
	}
	if r.used == len(r.dice) {
		r.err = fmt.Errorf("it needs more than %d dice", r.used)
		return 1
	}
	die := r.dice[r.used]
	r.used++
	if die.Sides != sides || die.Face < 1 || die.Face > sides {
		r.err = fmt.Errorf("die %d is a d%d showing %d, where a d%d is due", r.used, die.Sides, die.Face, sides)
		return 1
	}
	return die.Face
}
