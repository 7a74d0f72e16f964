package dice_test

import (
	"errors"
	"strings"
	"testing"

	"dugout/internal/dice"
)

type reading struct{ typed, notation, label string }

func readings() []reading {
	return []reading{
		{"1D16+1", "d16+1", ""},
		{" 2d6  +  1 ", "2d6+1", ""},
		{"2W6", "2d6", ""},
		{"02d06", "2d6", ""},
		{"2 d6", "2d6", ""},
		{"2d6−1", "2d6-1", ""},
		{"3×2d6÷2", "3*2d6/2", ""},
		{"２Ｄ６\u3000＋\u00a01", "2d6+1", ""},
		{"d%", "d100", ""},
		{"1d66", "d66", ""},
		{"-( d6 + 1 ) * -2", "-(d6+1)*-2", ""},
		{"4d6k3", "4d6kh3", ""},
		{"4D6DL", "4d6dl1", ""},
		{"4d6r1r2ro3!kl2t4", "4d6r1r2ro3!kl2t4", ""},
		{"2D6 >= 9", "2d6>=9", ""},
		{"2d6 ≤ -1", "2d6<=-1", ""},
		{"2d6==7", "2d6=7", ""},
		{"d6 4+", "4+", ""},
		{"3+ -1", "4+", ""},
		{"2+ 3+ -1 -1, 4+ +1 1+ -2 run", "2+ 5+ 3+ 3+", "run"},
		{"d6+2 3+", "2+", ""},
		{"d6-3 4+", "6+", ""},
		{"(1+d6)-2 4+", "5+", ""},
		{"d6+2>=3", "d6+2>=3", ""},
		{"7-d6 4+", "7-d6>=4", ""},
		{"d6*2 8+", "d6*2>=8", ""},
		{"d8+1 4+", "d8+1>=4", ""},
		{"2d6+1 9+ armour", "2d6+1>=9", "armour"},
		{"db", "1db", ""},
		{"1db", "1db", ""},
		{"−2DB", "-2db", ""},
		{"2db pow", "2db", "pow"},
		{"3+ dodge", "3+", "dodge"},
		{"2+3+", "2+ 3+", ""},
		{"2+, 3+ ,2 +", "2+ 3+ 2+", ""},
		{"2+3+d6", "2+3+d6", ""},
		{"3 x 2d6", "3x2d6", ""},
		{"3 xd6", "3xd6", ""},
		{"2x-2db", "2x-2db", ""},
		{"2x3+ 4+", "2x3+ 4+", ""},
		{"d6;d6 ; d8; 3+;", "2xd6; d8; 3+", ""},
		{"2d6 # sudden sadness", "2d6", "sudden sadness"},
		{"1d6+1 dodge", "d6+1", "dodge"},
		{"d66 # event", "d66", "event"},
		{"1d1 # blow +1", "d1", "blow +1"},
		{"2d6#d8", "2d6", "d8"},
		{"2d6 + 1 Armour on #7", "2d6+1", "Armour on #7"},
		{"2d6 kick", "2d6", "kick"},
		{"2d6 weather", "2d6", "weather"},
		{"2d6 dbl skulls", "2d6", "dbl skulls"},
		{"2d6 x-ray", "2d6", "x-ray"},
		{"d6 Übermut ×２", "d6", "Übermut ×２"},
		{"1000d10000", "1000d10000", ""},
		{"1000xd6", "1000xd6", ""},
		{nested(16), nested(16), ""},
		{longest() + " # " + strings.Repeat("é", 200), longest(), strings.Repeat("é", 200)},
	}
}

func nested(depth int) string { return strings.Repeat("(", depth) + "d6" + strings.Repeat(")", depth) }

func longest() string { return "d6" + strings.Repeat("+d6", 66) }

func TestParseReadsWhatCoachesType(t *testing.T) {
	for _, want := range readings() {
		n, err := dice.Parse(want.typed)
		if got := (reading{want.typed, n.String(), n.Label}); err != nil || got != want {
			t.Errorf("read %q, %v; want %q", got, err, want)
		}
	}
}

type refusal struct {
	typed    string
	position int
	cause    string
}

func refusals() []refusal {
	return []refusal{
		{"", 1, "no dice"},
		{"armour", 1, "no dice"},
		{"# armour", 1, "no dice"},
		{"2+3", 1, "no dice"},
		{"1d1!", 4, "for ever"},
		{"d6!!", 4, "already explode"},
		{"d1r1", 3, "for ever"},
		{"d2r1r2", 5, "for ever"},
		{"d6r1r1", 5, "already re-rolled"},
		{"d6r", 4, "face from 1 to 6"},
		{"d6r7", 4, "face from 1 to 6"},
		{"6d6t0", 5, "face from 1 to 6"},
		{"2d0", 3, "at least one side"},
		{"0d6", 1, "at least one die"},
		{"2d", 3, "number of sides"},
		{"1d6/0", 4, "division by zero"},
		{"1d6/(2-2)", 4, "division by zero"},
		{"2d6+", 5, "must come next"},
		{"2d6 + dodge", 7, "must come next"},
		{"5000000d6", 1, "1,000 dice"},
		{"600d6+401d6", 7, "1,000 dice"},
		{"501x2d6", 1, "1,000 dice"},
		{"501xd66", 1, "1,000 dice"},
		{"998d6; 3db", 8, "1,000 dice"},
		{"99999999999999999999x2d6", 1, "1,000 dice"},
		{"0xd6", 1, "zero times"},
		{"1d99999999999999999999", 3, "10,000 sides"},
		{"d10001", 2, "10,000 sides"},
		{"1d6+9223372036854775807", 5, "too large"},
		{"d10000*d10000*d10000*d10000", 21, "too large"},
		{"2d6 d8", 5, "sign between"},
		{"2d6+1 d8", 7, "sign between"},
		{"2d6 x 3", 5, "repeat goes before"},
		{"2d6x3", 4, "repeat goes before"},
		{"4d6 kh3", 5, "must touch"},
		{"2d6kh3", 4, "more dice than there are"},
		{"2d6dl2", 4, "leave at least one"},
		{"2d6k0", 4, "at least one"},
		{"3d6 4+", 5, "total or for each die"},
		{"2d66", 1, "one at a time"},
		{"4db", 1, "1, 2 or 3 dice"},
		{"-1db", 1, "1, 2 or 3 dice"},
		{"d6+2db", 6, "on their own"},
		{"2db+1", 4, "'+' is not understood"},
		{"2+ 7+", 4, "2+ to 6+"},
		{"1+", 1, "2+ to 6+"},
		{"d6>d6", 4, "plain number"},
		{"d6>=3+1", 6, "not understood"},
		{"d6*1.5", 5, "'.' is not understood"},
		{"２d6 🎲", 5, "'🎲' is not understood"},
		{"2d6\u202e", 4, `'\u202e' is not understood`},
		{"(2d6", 1, "never closed"},
		{"2d6)", 4, "not understood"},
		{"d6;;d6", 4, "not understood"},
		{nested(17), 17, "16 deep"},
		{longest() + "0", 0, "notation can have at most 200"},
		{"d6 " + strings.Repeat("a", 201), 0, "label can have at most 200"},
		{strings.Repeat("(", 6000), 0, "at most 200"},
	}
}

func TestParseRefusesWithCauseAndPosition(t *testing.T) {
	for _, want := range refusals() {
		_, err := dice.Parse(want.typed)
		got, ok := errors.AsType[*dice.Error](err)
		if !ok || got.Position != want.position || !strings.Contains(got.Error(), want.cause) {
			t.Errorf("%.40q: got %v, want %q at %d", want.typed, err, want.cause, want.position)
			continue
		}
		for example := range strings.SplitSeq(got.Example, ", or ") {
			if _, err := dice.Parse(example); err != nil {
				t.Errorf("%.40q: the example %q does not work: %v", want.typed, example, err)
			}
		}
	}
}

func TestErrorIsASentence(t *testing.T) {
	_, err := dice.Parse("2d0")
	if want := "A die needs at least one side (at character 3). Try: 2d6"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestParseExprTakesOneExpressionOnly(t *testing.T) {
	for _, text := range []string{"", "2d6 armour", "2d6 # armour", "2d6; d8", "3xd6", "2db", "3+"} {
		if e, err := dice.ParseExpr(text); err == nil {
			t.Errorf("%q was read as %s", text, e)
		}
	}
	if got := expr(t, " 3 ").String(); got != "3" {
		t.Errorf("a constant was read as %s", got)
	}
}

func expr(t testing.TB, text string) *dice.Expr {
	t.Helper()
	e, err := dice.ParseExpr(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e
}
