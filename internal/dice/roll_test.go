package dice_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/dice/dicetest"
)

// show writes a result with its dice in brackets, and ~ before a dropped one.
func show(r dice.Result) string {
	var text strings.Builder
	for _, piece := range r.Working {
		var faces []string
		for _, face := range piece.Faces {
			faces = append(faces, map[bool]string{true: "~"}[face.Dropped]+fmt.Sprint(face.Value))
		}
		if text.WriteString(piece.Text); faces != nil {
			fmt.Fprint(&text, faces)
		}
	}
	if fmt.Fprintf(&text, " = %d", r.Total); r.Tested {
		fmt.Fprintf(&text, " %s %t", r.Test, r.Passed)
	}
	return text.String()
}

func TestRoll(t *testing.T) {
	for _, c := range []struct {
		notation string
		faces    []int
		want     string
	}{
		{"3d6", []int{5, 1, 3}, "[5 1 3] = 9"},
		{"1d1+2*3", []int{1}, "[1] + 2 × 3 = 7"},
		{"(d6+1)*d3", []int{4, 3}, "([4] + 1) × [3] = 15"},
		{"10-d6-d6", []int{1, 2}, "10 - [1] - [2] = 7"},
		{"d6/2", []int{5}, "[5] ÷ 2 = 2"},
		{"-d6/2", []int{5}, "-[5] ÷ 2 = -3"},
		{"d68", []int{3, 8}, "[3 8] = 38"},
		{"d%", []int{100}, "[100] = 100"},
		{"4d6kh3", []int{2, 6, 2, 5}, "[2 6 ~2 5] = 13"},
		{"3d6kl", []int{4, 2, 5}, "[~4 2 ~5] = 2"},
		{"3d6dhdl", []int{4, 2, 5}, "[4 ~2 ~5] = 4"},
		{"2d6!", []int{6, 2, 6, 1}, "[6 2 6 1] = 15"},
		{"d6r1", []int{1, 1, 4}, "[~1 ~1 4] = 4"},
		{"d6r1r2", []int{2, 1, 3}, "[~2 ~1 3] = 3"},
		{"d6ro1", []int{1, 1}, "[~1 1] = 1"},
		{"d6r1!", []int{1, 6, 1}, "[~1 6 1] = 7"},
		{"d6!r1", []int{1, 6}, "[~1 6] = 6"},
		{"2d6kl!", []int{6, 5}, "[~6 5] = 5"},
		{"4d6t4", []int{4, 3, 6, 1}, "[4 ~3 6 ~1] = 2"},
		{"1d6+1>=4", []int{3}, "[3] + 1 = 4 >=4 true"},
		{"1d6+1>=4", []int{2}, "[2] + 1 = 3 >=4 false"},
		{"2d6>8", []int{4, 4}, "[4 4] = 8 >8 false"},
		{"2d6<8", []int{4, 4}, "[4 4] = 8 <8 false"},
		{"2d6<=8", []int{4, 4}, "[4 4] = 8 <=8 true"},
		{"2d6=8", []int{4, 4}, "[4 4] = 8 =8 true"},
	} {
		script := dicetest.Faces(c.faces...)
		result, err := expr(t, c.notation).Roll(script)
		if got := show(result); err != nil || got != c.want || script.Left() > 0 {
			t.Errorf("%s: got %s, %v with %d dice left; want %s", c.notation, got, err, script.Left(), c.want)
		}
	}
}

func TestRollRefusesWhatOnlyTheDiceCanShow(t *testing.T) {
	for notation, c := range map[string]struct {
		faces []int
		cause string
	}{
		"d6!":       {slices.Repeat([]int{6}, dice.MaxDice), "1,000 dice"},
		"d6r1":      {slices.Repeat([]int{1}, dice.MaxDice), "1,000 dice"},
		"d6/(d3-1)": {[]int{4, 1}, "division by zero"},
	} {
		_, err := expr(t, notation).Roll(dicetest.Faces(c.faces...))
		if got, ok := errors.AsType[*dice.Error](err); !ok || !strings.Contains(got.Error(), c.cause) {
			t.Errorf("%s: got %v, want %s", notation, err, c.cause)
		}
	}
}

func TestReplayNeedsExactlyItsDice(t *testing.T) {
	e := expr(t, "d68+d3r1")
	if r, err := e.Replay([]dice.Die{{6, 2}, {8, 7}, {3, 1}, {3, 3}}); err != nil || r.Total != 30 {
		t.Errorf("got %d, %v; want 30", r.Total, err)
	}
	for fault, fallen := range map[string][]dice.Die{
		"none":          nil,
		"too few":       {{6, 2}, {8, 7}, {3, 1}},
		"too many":      {{6, 2}, {8, 7}, {3, 2}, {3, 3}},
		"wrong sides":   {{6, 2}, {6, 5}, {3, 2}},
		"face too high": {{6, 7}, {8, 7}, {3, 2}},
		"face too low":  {{6, 0}, {8, 7}, {3, 2}},
	} {
		if _, err := e.Replay(fallen); err == nil {
			t.Errorf("%s: accepted", fault)
		}
	}
}

func from(low, high int) (totals []int) {
	for n := low; n <= high; n++ {
		totals = append(totals, n)
	}
	return totals
}

func TestTotals(t *testing.T) {
	for notation, want := range map[string][]int{
		"1D16+1":  from(2, 17),
		"D6+D3":   from(2, 9),
		"2d6 + 1": from(3, 13),
		"2W6":     from(2, 12),
		"2d6−1":   from(1, 11),
		"d%":      from(1, 100),
		"1d2":     {1, 2},
		"1d3-5":   {-4, -3, -2},
		"-d3*2":   {-6, -4, -2},
		"4d6kh3":  from(3, 18),
		"2d3r2":   {2, 4, 6},
		"d3r1ro2": {1, 2, 3},
		"3d6t4":   from(0, 3),
		"d66":     slices.Concat(from(11, 16), from(21, 26), from(31, 36), from(41, 46), from(51, 56), from(61, 66)),
	} {
		if got, err := expr(t, notation).Totals(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", notation, got, err, want)
		}
	}
	for _, notation := range []string{"d6!", "2d6>=9", "1000d10000", "d10000*d10000", "d6/(d3-1)"} {
		if _, err := expr(t, notation).Totals(); err == nil {
			t.Errorf("%s: totals were listed", notation)
		}
	}
}

func TestBlockFaces(t *testing.T) {
	want := "[Player Down Both Down Push Back Push Back Stumble POW]"
	if got := fmt.Sprint([]dice.BlockFace{1, 2, 3, 4, 5, 6}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkParseAndRoll(b *testing.B) {
	src := dicetest.Seeded(1)
	for b.Loop() {
		n, err := dice.Parse("2d6 + 1 >= 9 armour")
		if err != nil {
			b.Fatal(err)
		}
		if _, err := n.Parts[0].Expr.Roll(src); err != nil {
			b.Fatal(err)
		}
	}
}
