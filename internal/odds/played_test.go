package odds_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// A trial is some plays, as they are typed and as they are played.
type trial struct {
	odds.Situation
	text  string
	input rules.Input
	won   func(o rules.Outcome, faces []int) bool
	pro   bool
	known map[string]*big.Rat
}

// faces are dice that note the first which they were not given.
type faces struct {
	given   []int
	missing int // its sides
}

func (f *faces) Roll(sides int) (face int) {
	if len(f.given) > 0 {
		face, f.given = f.given[0], f.given[1:]
		return face
	}
	if f.missing == 0 {
		f.missing = sides
	}
	return 1
}

// A position is what a coach knows when they choose a re-roll.
type position struct {
	faces   []int // of a block
	die     int   // that Pro was asked to take
	usedPro bool
	spent   int // team re-rolls
}

// mean plays an input on every face of every die, and gives the share that is won.
func (tr trial) mean(m *match.State, input rules.Input, at position, given []int) *big.Rat {
	source := &faces{given: given}
	o, err := rules.Resolve(m, tr.Book, tr.Side, input, source)
	sum := new(big.Rat)
	switch {
	case err != nil:
		return sum
	case source.missing == 0:
		return tr.best(o, at)
	}
	if id := stepWithDie(o, len(given)); id == "casualty" || id == "lasting-injury" { // how bad it is; all faces take minutes
		return tr.mean(m, input, at, append(slices.Clip(given), 1))
	}
	for face := 1; face <= source.missing; face++ {
		sum.Add(sum, tr.mean(m, input, at, append(slices.Clip(given), face)))
	}
	return sum.Quo(sum, big.NewRat(int64(source.missing), 1))
}

// best is the worth of an outcome to a coach who tries every re-roll.
func (tr trial) best(o rules.Outcome, at position) *big.Rat {
	if i := slices.IndexFunc(o.Steps, func(s event.Step) bool { return s.ID == "block" }); i >= 0 {
		var thrown []int
		for _, die := range o.Steps[i].Dice {
			thrown = append(thrown, die.Face)
		}
		if len(thrown) < len(at.faces) {
			thrown = slices.Replace(slices.Clone(at.faces), at.die-1, at.die, thrown...)
		}
		at.faces = thrown
	}
	if !has(o, "roll-stands", "") && tr.won(o, at.faces) {
		return big.NewRat(1, 1)
	}
	best := new(big.Rat)
	if o.Retry == nil {
		return best
	}
	if event.Has[event.RerollSpent](o.Changes) {
		at.spent++
	}
	retry := *o.Retry
	hit, pro := retry.Hit, retry.Pro
	retry.Hit, retry.Pro = nil, nil
	if pro != nil && pro.Hit != nil {
		hit, pro = pro.Hit, nil
	}
	key := fmt.Sprint(retry, hit, pro, at)
	if known := tr.known[key]; known != nil {
		return known
	}
	m := o.After()
	best = tr.mean(m, rules.Reroll{Kind: rules.TeamReroll, Loner: tr.Loner}, at, nil)
	for die := 0; tr.pro && !at.usedPro && die <= len(at.faces); die++ {
		if worth := tr.mean(m, rules.Reroll{Kind: rules.ProReroll, Die: die}, position{at.faces, max(die, 1), true, at.spent}, nil); worth.Cmp(best) > 0 {
			best = worth
		}
	}
	tr.known[key] = best
	return best
}

func stepWithDie(o rules.Outcome, die int) event.ID {
	for _, step := range o.Steps {
		if die -= len(step.Dice); die < 0 {
			return step.ID
		}
	}
	return ""
}

func has(o rules.Outcome, id event.ID, outcome event.Outcome) bool {
	return slices.ContainsFunc(o.Steps, func(s event.Step) bool { return s.ID == id && s.Outcome == outcome })
}

// begun is the home team's first turn, after some changes.
func begun(rerolls int, changes ...event.Change) *match.State {
	changes = append(changes, event.RerollsLeft{Side: event.Home, Left: rerolls})
	return match.New().After(&event.Event{Body: event.Body{N: 1, Record: event.Record{Changes: changes}}})
}

func drawTests(r *rand.Rand) trial {
	targets := []int{2 + r.IntN(5), 2 + r.IntN(5)}
	return trial{
		text:  fmt.Sprintf("%d+ %d+", targets[0], targets[1]),
		input: rules.Roll{Dice: dice.Notation{Parts: []dice.Part{{Tests: targets}}}},
		won:   func(o rules.Outcome, _ []int) bool { return !has(o, "test", event.Failure) },
	}
}

func drawBlock(r *rand.Rand) trial {
	count, good := []int{1, 2, -2}[r.IntN(3)], 1+r.IntN(5)
	return trial{
		text: fmt.Sprintf("%ddb/%d", count, good), input: rules.Block{Dice: count},
		won: func(_ rules.Outcome, faces []int) bool {
			return slices.Min(faces) > 6-good || count > 0 && slices.Max(faces) > 6-good
		},
	}
}

func drawHit(r *rand.Rand, v tables.Variants, foul bool) (tr trial) {
	hit, goal := rules.Hit{AV: 9 + r.IntN(2), Modifier: r.IntN(2) - 1}, []string{"break", "ko", "cas"}[r.IntN(3)]
	tr.text = fmt.Sprintf("av%d %+d %s", hit.AV, hit.Modifier, goal)
	maybe := func(allowed bool, word string) bool {
		if allowed = allowed && r.IntN(2) == 0; allowed {
			tr.text += " " + word
		}
		return allowed
	}
	flags := map[string]bool{
		"stunty": maybe(true, "stunty"), "thick_skull": maybe(v.ThickSkull != "", "thick skull"),
		"mighty_blow": maybe(!foul, "mb"), "claws": maybe(!foul && v.Claws != "", "claws"),
		"dirty_player": maybe(foul, "dp"), "sneaky_git": maybe(foul && v.SneakyGit != "", "sg"),
	}
	hit.Traits = hit.WithFlags(func(option string) bool { return flags[option] })
	if tr.input = rules.Armour(hit); foul {
		tr.text, tr.input = "foul "+tr.text+" stays", rules.Foul(hit)
	}
	tr.won = func(o rules.Outcome, _ []int) bool {
		hurt := slices.ContainsFunc(o.Changes, func(c event.Change) bool {
			injury, ok := c.(event.Injury)
			return ok && (goal == "ko" || injury.Wound.Harm.IsCasualty())
		})
		return (hurt || goal == "break" && has(o, "armour", event.Success)) && !event.Has[event.Dismissal](o.Changes)
	}
	return tr
}

func TestOddsAreTheShareOfAllDiceThatSucceed(t *testing.T) {
	under, r := situations(t), rand.New(rand.NewPCG(1, 1))
	for _, edition := range under("bb2025").Book.Library.Rulesets() {
		trials := []trial{drawHit(r, edition.Variants, false), drawHit(r, edition.Variants, true)}
		for range 3 {
			trials = append(trials, drawTests(r), drawBlock(r))
		}
		for i, tr := range trials {
			tr.Situation = under(edition.Name)
			if i >= 2 { // a hit that may be re-rolled has dice enough without
				tr.pro, tr.Loner = r.IntN(2) == 0, 4*r.IntN(2)
			}
			if tr.pro {
				tr.text += " pro"
			}
			var referee []event.Change
			if edition.Variants.HeadsReferee != "" {
				referee = append(referee, event.PhaseMade{Phase: event.CoinPhase}, event.CoinFell{Heads: true})
			}
			referee = append(referee, event.Eye{Side: event.Home}, event.FoulCounter{Side: event.Home, Number: 2})
			for rerolls := range 2 {
				if rerolls == 0 && i < 2 && !edition.Variants.ArmourReroll {
					continue // the next shows that a re-roll is no help
				}
				tr.Match, tr.known = begun(rerolls, referee...), map[string]*big.Rat{}
				played := tr.mean(tr.Match, tr.input, position{}, nil)
				what := fmt.Sprintf("%s: %s, Loner %d, %d re-rolls", edition.Name, tr.text, tr.Loner, rerolls)
				sameChance(t, what, calculate(t, tr.text, tr.Situation, rerolls).Chances[rerolls], played.String())
			}
		}
	}
}
