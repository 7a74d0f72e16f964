package rules_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/dice/dicetest"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/malta"
)

// TestWhatIsOfferedIsNotRefused plays at random under every ruleset, and after each
// move tries all that is offered. An input may ask for a choice or for consent.
func TestWhatIsOfferedIsNotRefused(t *testing.T) {
	for seed, r := range book(t, "bb2020").Library.Rulesets() {
		t.Run(r.Name, func(t *testing.T) {
			inForce, random, tried := book(t, r.Name), rand.New(rand.NewPCG(uint64(seed), 1)), 0
			for range 8 {
				g := newGame(inForce, dicetest.Seeded(random.Uint64()))
				g.state.Teams.Away.Coach = 2
				for range 120 {
					if g.state.Ended != nil && len(g.offers()) == 0 {
						break
					}
					var moves []game
					for _, o := range g.offers() {
						moves, tried = append(moves, g.mustTake(t, o)), tried+1
					}
					if len(moves) > 0 && (random.IntN(2) == 0 || g.state.Ended != nil) {
						*g = moves[random.IntN(len(moves))]
					} else {
						all := unprompted(t)
						*g, _ = g.after(event.Sides()[random.IntN(2)], all[random.IntN(len(all))])
					}
				}
			}
			if tried < 500 {
				t.Errorf("only %d offers were tried", tried)
			}
		})
	}
}

// An offer is an input, and the coaches of whom one must be able to take it.
type offer struct {
	input rules.Input
	to    []event.Side
}

func (g *game) offers() (offers []offer) {
	m, next := g.state, rules.NextIn(g.state, g.book, leagues.Hooks())
	either := []event.Side{event.Home, event.Away}
	anyone := next.Due()
	if m.Ended == nil {
		for _, input := range slices.Concat(next.Retries(), next.Knockdown()) {
			side := m.SideOf(m.Last.Coach)
			if reroll, ok := input.(rules.Reroll); ok && reroll.Side != "" {
				side = reroll.Side
			}
			offers = append(offers, offer{g.filledIn(input), []event.Side{side}})
		}
		if m.Drive.Live || m.Active != "" {
			for _, input := range next.League(rules.InDrive) {
				// A hare that has been counted stays on offer, for its next turn.
				if hare, ok := input.(malta.HareTurn); !ok || !m.SameTurn(m.Team(hare.Side).Hare.Counted) {
					anyone = append(anyone, input)
				}
			}
			if turn := next.Turn(); turn != nil {
				anyone = append(anyone, turn)
			} else {
				anyone = append(anyone, next.EndOfHalf())
			}
		}
	}
	for _, input := range anyone {
		offers = append(offers, offer{g.filledIn(input), either})
	}
	return offers
}

// filledIn gives the armour or the nominees that an offer leaves to its coach.
func (g *game) filledIn(input rules.Input) rules.Input {
	if in, ok := input.(rules.Armour); ok {
		in.AV = 8
		return in
	}
	if in, ok := input.(rules.Postgame); ok && in.Only == event.MVPPhase {
		in.Nominees = strings.Join(strings.Fields("1 2 3 4 5 6 7 8")[:g.book.Numbers.MVPNominees], ", ")
		return in
	}
	return input
}

func (g *game) mustTake(t *testing.T, o offer) game {
	t.Helper()
	var refusals []error
	for _, side := range o.to {
		after, err := g.after(side, o.input)
		refusal, refused := errors.AsType[*rules.Refusal](err)
		if _, asks := errors.AsType[*rules.Unagreed](err); err == nil || asks || refused && len(refusal.Offers) > 0 {
			return after
		}
		refusals = append(refusals, err)
	}
	t.Fatalf("%T%+v was offered after %s, but: %v", o.input, o.input, g.state.Last.Steps[0].ID, refusals)
	return *g
}

// after returns the game after a coach's input, or as it was if that fails.
func (g *game) after(side event.Side, input rules.Input) (game, error) {
	n := g.state.Last.N + 1
	e := &event.Event{Body: event.Body{N: n, At: int64(n) * 3_600_000, Coach: g.state.Team(side).Coach}}
	p := rules.NewPlay(g.book, g.dice, e)
	p.Leagues = leagues.Hooks()
	p.Enter(g.state, side)
	if err := input.Resolve(p); err != nil {
		return *g, err
	}
	err := p.Finish()
	return game{g.book, g.dice, g.state.After(e)}, err
}

// unprompted is what coaches do without being offered it.
func unprompted(t *testing.T) []rules.Input {
	test, err := dice.Parse("4+")
	if err != nil {
		t.Fatal(err)
	}
	return []rules.Input{
		rules.Roll{Dice: test}, rules.Block{Dice: 2}, rules.Block{Dice: 1},
		rules.Armour{AV: 3}, rules.Foul{AV: 3}, rules.Foul{AV: 8}, rules.Casualty{},
		rules.Casualty{Traits: event.Traits{Skills: roster.Skills{{ID: "regeneration"}}}}, rules.Touchdown{}, rules.BeginTurn{Number: 8},
		rules.EndHalf{}, rules.Postgame{},
		rules.Describe{Details: []rules.Given{{Detail: event.Rerolls, Value: 1}, {Detail: event.Bribes, Value: 1}}},
	}
}
