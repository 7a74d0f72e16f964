package odds

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// MaxRerolls is the most team re-rolls that plays are worked out for.
const MaxRerolls = 16

// A Situation is who would make some plays, and where.
type Situation struct {
	Book  tables.Book
	Match *match.State // outside a match, a new one
	Side  event.Side
	Loner int // every player's Loner target, unless the plays give one; 0 for none
}

// Play is for asking the rules how things stand. It cannot roll.
func (s Situation) Play() *rules.Play {
	p := rules.NewPlay(s.Book, nil, &event.Event{})
	p.Enter(s.Match, s.Side)
	return p
}

// Plays are a sequence of rolls that must all succeed, and their odds.
type Plays struct {
	Players []Player
	Steps   []Step
	Chances []*big.Rat // by the number of team re-rolls, from 0
	// Doubtful names the skills whose words may have meant only the action, as
	// in "4+ pass". Chances are without them, and Skilled with them.
	Doubtful []string
	Skilled  []*big.Rat
	// IfHeads is the first foul's chances should a coin, not yet flipped, fall
	// heads. All else takes it to fall tails.
	IfHeads *FoulChances
}

// A Step is one of the plays, as it was understood.
type Step struct {
	Play   Play
	Chance *big.Rat     // by itself, with no re-roll of any kind
	Foul   *FoulChances // nil unless it is a foul
}

var summedDice = regexp.MustCompile(`(^|[^a-z])x?[dw][\d%]`)

// IsPlays reports whether text is meant for [Calculate], rather than being
// dice notation for [Distribute]. Plays name no dice but block dice.
func IsPlays(text string) bool { return !summedDice.MatchString(dice.Fold(text)) }

// Calculate reads plays such as "3+ with dodge 2db/3 av9 ko mb", and gives their
// chance with each number of team re-rolls up to the one given. It assumes that
// the coach always takes the re-roll that serves the whole sequence best.
func Calculate(text string, s Situation, rerolls int) (Plays, error) {
	if err := s.check(rerolls); err != nil {
		return Plays{}, err
	}
	players, err := parsePlays(text, s)
	if err != nil {
		return Plays{}, err
	}
	plays := Plays{Players: players}
	attempts, err := plays.assess(s)
	if err != nil {
		return Plays{}, err
	}
	plain := slices.Clone(attempts)
	for i, a := range attempts {
		if a.skill.Doubtful && !slices.Contains(plays.Doubtful, a.skill.Name) {
			plays.Doubtful = append(plays.Doubtful, a.skill.Name)
		}
		if a.skill.Doubtful {
			plain[i].skill = Skill{}
		}
	}
	limit := s.Book.Numbers.RerollsPerTurn
	if plays.Chances = solve(plain, rerolls, limit); plays.Doubtful != nil {
		plays.Skilled = solve(attempts, rerolls, limit)
	}
	return plays, nil
}

func (s Situation) check(rerolls int) error {
	switch fixed := s.Book.Numbers.Loner; {
	case rerolls < 0 || rerolls > MaxRerolls:
		return &dice.Error{Problem: "Odds are worked out for 0 to %d team re-rolls", Args: []any{MaxRerolls}, Example: "rerolls:2"}
	case s.Loner != 0 && (s.Loner < 2 || s.Loner > 6):
		return &dice.Error{Problem: "Loner runs from 2+ to 6+", Example: "loner:4"}
	case s.Loner != 0 && fixed != 0 && s.Loner != fixed:
		return &dice.Error{Problem: "Loner is always %d+ in these rules", Args: []any{fixed}, Example: fmt.Sprintf("loner:%d", fixed)}
	}
	return nil
}

// assess fills in the steps, and gives what the solver needs of each.
func (p *Plays) assess(s Situation) (attempts []attempt, err error) {
	w, heads := newWalker(s)
	known := map[string]assessment{}
	for i, who := range p.Players {
		for j, play := range who.plays {
			handsOver := j == len(who.plays)-1
			if k, ok := play.(Strike); ok { // only the last play can afford a turnover
				k.Stays = k.Foul && (k.Stays || k.Bribes > 0 || !handsOver || i < len(p.Players)-1)
				play = k
			}
			key := fmt.Sprintf("%#v", play)
			a, ok := known[key]
			if !ok {
				a = play.assess(w)
				known[key] = a
			}
			if a.step.Foul != nil && heads != nil && p.IfHeads == nil {
				p.IfHeads = play.assess(*heads).step.Foul
			}
			a.rerolls, a.handsOver, a.step.Chance = w.rerolls(a.open, who), handsOver, a.pass.rat()
			attempts, p.Steps = append(attempts, a.attempt), append(p.Steps, a.step)
		}
	}
	return attempts, w.err
}
