package odds

import (
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// maxRuns bounds the procedures run for one question, so that BenchmarkCalculate stays
// near 50 ms. Any one foul fits, under both referees of a coin.
const maxRuns = 3000

// A walker runs the rules' procedures on every die.
type walker struct {
	Situation
	*progress
}

// progress is shared by all the walks of one question. After an error they visit nothing.
type progress struct {
	runs  int
	err   error
	known map[rerollKey]rerolls
}

// newWalker supposes that the team has any re-roll or bribe that is asked about. If
// the referee waits on a coin, it gives a walker for each way that the coin can fall.
func newWalker(s Situation) (tails walker, heads *walker) {
	s.Match = s.Match.Clone()
	team := s.Match.Team(s.Side)
	delete(team.Details, event.Rerolls)
	delete(team.Details, event.Bribes)
	team.Rerolls.ThisTurn = 0
	w := walker{s, &progress{known: map[rerollKey]rerolls{}}}
	if s.Book.Variants.HeadsReferee == "" || s.Match.Made(event.CoinPhase, "") {
		return w, nil
	}
	flipped := func(face int) walker {
		o, _ := w.run(rules.Coin{}, []dice.Die{{Sides: 2, Face: face}}) // these rules have the coin
		return w.after(o)
	}
	return flipped(2), new(flipped(1))
}

// after returns a walker of the match that an outcome leaves.
func (w walker) after(o rules.Outcome) walker {
	w.Match = o.After()
	return w
}

// A script is some dice, and after them others that mean nothing. Those vary, so
// that a die which is rolled until it changes does not go on for ever.
type script struct {
	dice   []dice.Die
	rolled int
}

func (s *script) Roll(sides int) int {
	if s.rolled++; s.rolled <= len(s.dice) {
		return s.dice[s.rolled-1].Face
	}
	return s.rolled%sides + 1
}

func (w walker) run(input rules.Input, first []dice.Die) (rules.Outcome, error) {
	if w.runs++; w.runs > maxRuns {
		w.err = &dice.Error{Problem: "That is too many different rolls to count exactly: ask about fewer armour rolls and fouls", Example: "2db pow av9 ko"}
	}
	return rules.Resolve(w.Match, w.Book, w.Side, input, &script{dice: first})
}

// walk visits each way that a procedure can go, with its chance. It branches on the
// steps named, and gives any other step whatever dice come. A refusal ends the question.
func (w walker) walk(input rules.Input, steps []event.ID, visit func(rules.Outcome, share)) {
	var from func(first []dice.Die, chance share)
	from = func(first []dice.Die, chance share) {
		if w.err != nil {
			return
		}
		o, err := w.run(input, first)
		if err != nil {
			w.err = err
			return
		}
		before := 0
		for _, step := range o.Steps {
			if before >= len(first) && len(step.Dice) > 0 && slices.Contains(steps, step.ID) {
				for faces, likely := range w.throws(step) {
					next := slices.Clone(o.Dice[:before+len(step.Dice)])
					for i := range step.Dice {
						next[before+i].Face = faces[i]
					}
					from(next, chance.and(likely))
				}
				return
			}
			before += len(step.Dice)
		}
		visit(o, chance)
	}
	from(nil, certain)
}

// throws gives the chance of each throw of a step's dice. One throw stands for all that
// the rules read alike: block dice in any order, 2D6 by its total unless a double, and
// Thick Skull by whether it passes.
func (w walker) throws(step event.Step) map[[3]int]share {
	if step.Kind != event.BlockDice && step.Roll != "d6" && step.Roll != "2d6" {
		w.err = &dice.Error{Problem: "The odds of that need a 2D6 table called injury, which these rules lack", Example: "2db/3 3+"}
		return nil
	}
	ways := 1
	for range step.Dice {
		ways *= 6
	}
	throws := map[[3]int]share{}
	for way := range ways {
		faces := [3]int{way%6 + 1, way/6%6 + 1, way/36 + 1}
		slices.Sort(faces[:len(step.Dice)])
		if total := faces[0] + faces[1]; step.Roll == "2d6" && faces[0] != faces[1] {
			faces[0], faces[1] = max(total-6, 1), min(total-1, 6)
		}
		if step.ID == "thick-skull" && faces[0] < step.Need {
			faces[0] = 1
		} else if step.ID == "thick-skull" {
			faces[0] = 6
		}
		throws[faces] += certain / share(ways)
	}
	return throws
}

// rerolls are the chances that each re-roll goes ahead: 0 for one that is not allowed.
type rerolls struct {
	team, pro share
	proAgain  share // after Pro has failed, by a team re-roll of its die
	proOneDie bool
}

type rerollKey struct {
	kind  event.RetryKind
	pro   bool
	loner int
}

// rerolls tries each of a player's re-rolls on a roll, if there is one.
func (w walker) rerolls(roll rules.Outcome, who Player) rerolls {
	if roll.Event == nil || roll.Retry == nil {
		return rerolls{}
	}
	key := rerollKey{roll.Retry.Kind, who.Pro, who.Loner}
	r, ok := w.known[key]
	if ok {
		return r
	}
	w = w.after(roll)
	team := rules.Reroll{Kind: rules.TeamReroll, Loner: who.Loner, OurTurn: true}
	r.team, _ = w.goesAhead(team)
	if who.Pro {
		pro := rules.Reroll{Kind: rules.ProReroll, OurTurn: true}
		if r.proOneDie = w.Book.Variants.Pro == tables.ProOneDie; r.proOneDie {
			pro.Die = 1
		}
		var failed rules.Outcome
		if r.pro, failed = w.goesAhead(pro); failed.Event != nil {
			r.proAgain, _ = w.after(failed).goesAhead(team)
		}
	}
	w.known[key] = r
	return r
}

// goesAhead gives the chance that a re-roll's dice are thrown, and a way in which they are not.
func (w walker) goesAhead(reroll rules.Reroll) (ahead share, stood rules.Outcome) {
	if _, refused := w.run(reroll, nil); refused != nil {
		return 0, stood
	}
	w.walk(reroll, []event.ID{"reroll-call", "loner", "pro"}, func(o rules.Outcome, chance share) {
		if stepOf(o, "roll-stands") == nil {
			ahead += chance
		} else {
			stood = o
		}
	})
	return ahead, stood
}

// stepOf finds an outcome's first step with an id, or nil.
func stepOf(o rules.Outcome, id event.ID) *event.Step {
	for i := range o.Steps {
		if o.Steps[i].ID == id {
			return &o.Steps[i]
		}
	}
	return nil
}
