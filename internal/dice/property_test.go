package dice_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"dugout/internal/dice"
	"dugout/internal/dice/dicetest"
)

func TestWellFormedNotationKeepsItsPromises(t *testing.T) {
	const (
		pool    = `[3-5][dDw][468](r1|ro2)?!?(kh2|k|kl|dh|dl2)?(t3)?`
		operand = `(` + pool + `|d66|d%|[1-9]|-\(d3 \+ [1-9]\))`
		part    = `([23] ?x ?)?(` + pool + `( ?[-+*/] ?` + operand + `){0,2}( ?[<>]=? ?[1-9])?|-?[23]db|([2-6]\+ ?){1,3})`
	)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(part+`(; ?`+part+`)?( armour| # d6)?`).Draw(t, "text")
		n, err := dice.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		checkPromises(t, n, rapid.Uint64().Draw(t, "seed"))
	})
}

func FuzzParse(f *testing.F) {
	for _, r := range readings() {
		f.Add(r.typed)
	}
	for _, r := range refusals() {
		f.Add(r.typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := dice.Parse(text)
		if err == nil {
			checkPromises(t, n, 1)
			return
		}
		refusal, ok := errors.AsType[*dice.Error](err)
		if !ok || refusal.Position > utf8.RuneCountInString(text)+1 || refusal.Example == "" {
			t.Fatalf("poor refusal: %v", err)
		}
	})
}

type fataler interface {
	Fatalf(format string, args ...any)
}

// checkPromises holds of anything that parses: its canonical form parses to the
// same parts, and a roll of it is in range, replays, and is among its totals.
func checkPromises(t fataler, n dice.Notation, seed uint64) {
	again, err := dice.Parse(n.String())
	if err != nil || again.Label != "" || !reflect.DeepEqual(again.Parts, n.Parts) {
		t.Fatalf("%s parsed back as %s, %v", n, again, err)
	}
	e := n.Parts[0].Expr
	if e == nil {
		return
	}
	src := dice.Recorder{Source: dicetest.Seeded(seed)}
	result, err := e.Roll(&src)
	if len(src.Dice) > dice.MaxDice || max(int64(result.Total), -int64(result.Total)) >= 1<<53 {
		t.Fatalf("%s drew %d dice for %d", e, len(src.Dice), result.Total)
	}
	if err != nil {
		return
	}
	if replayed, err := e.Replay(src.Dice); err != nil || !reflect.DeepEqual(replayed, result) {
		t.Fatalf("%s rolled %s but replayed as %s, %v", e, show(result), show(replayed), err)
	}
	if totals, err := e.Totals(); err == nil && !slices.Contains(totals, result.Total) {
		t.Fatalf("%s rolled %d, which is not among its totals", e, result.Total)
	}
}
