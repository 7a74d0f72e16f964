package commands_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/tables"
)

var mutants = flag.Int("mutants", 5, "how many mutated rulesets to play under") //nolint:gochecknoglobals // as flags must be

// TestAnyRulesetThatLoadsCanBePlayed changes built-in rulesets at random, keeps
// each change that the loader accepts, and plays a match under the result. The
// monkey fails it on a panic, an impossible match or a log that does not verify.
func TestAnyRulesetThatLoadsCanBePlayed(t *testing.T) {
	t.Parallel()
	vocabulary := learnHouseVocabulary(t)
	for seed := range uint64(*mutants) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, seed)
			mu := mutator{vocabulary, m.random, pick(m.random, m.library.Rulesets()...), map[string]string{}}
			r := mu.mutate(m.library)
			if len(mu.lines) < 10 {
				t.Fatalf("the loader took only these changes:\n%s", mu.source())
			}
			m.library = m.library.With(r)
			m.restart()
			playEverything(m, r)
			if t.Failed() {
				t.Logf("under:\n%s\nafter:\n%s", mu.source(), strings.Join(m.moves[max(len(m.moves)-6, 0):], "\n"))
			}
		})
	}
}

// playEverything makes sure of the commands that read tables, among random moves.
func playEverything(m *monkey, r *tables.Ruleset) {
	m.send("Ann", chat.Action{Command: "match start", Args: chat.Args{"opponent": "Bob", "rules": r.Name}})
	for i, who := range []string{"Ann", "Bob"} {
		rating := strconv.Itoa(100 + 150*i)
		m.send(who, chat.Action{Command: "match team", Args: chat.Args{"rating": rating, "team_value": rating + "0", "fan_factor": "5", "dedicated_fans": "3"}})
	}
	sure := []chat.Action{{Command: "pregame"}}
	for range 5 {
		sure = append(sure, chat.Action{Command: "kickoff"}, chat.Action{Command: "prayer"},
			chat.Action{Command: "foul", Args: chat.Args{"av": "3"}}, chat.Action{Command: "injury"}, chat.Action{Command: "apothecary"},
			chat.Action{Command: "casualty"}, chat.Action{Command: "ko"}, chat.Action{Command: "match touchdown"})
	}
	for _, name := range slices.Sorted(maps.Keys(r.Tables)) {
		sure = append(sure, chat.Action{Command: "table roll", Args: chat.Args{"name": name}})
	}
	for _, action := range append(sure, chat.Action{Command: "postgame"}) {
		if m.send(pick(m.random, "Ann", "Bob"), action); m.t.Failed() {
			return
		}
		m.move()
		m.move()
	}
	for m.head().N < 100 && !m.t.Failed() { // as finish requires
		m.send("Ann", chat.Action{Command: "roll", Args: chat.Args{"dice": "d6"}})
	}
	m.finish()
}

type mutator struct {
	houseVocabulary
	random *rand.Rand
	parent *tables.Ruleset
	lines  map[string]string // values by key
}

func (mu mutator) source() string {
	source := fmt.Sprintf("name = 'mutant'\nextends = %q\n", mu.parent.Name)
	for _, key := range slices.Sorted(maps.Keys(mu.lines)) {
		source += key + " = " + mu.lines[key] + "\n"
	}
	return source
}

func (mu mutator) mutate(library *tables.Library) (mutant *tables.Ruleset) {
	for range 100 {
		key, value := pick(mu.random, mu.setting, mu.setting, mu.table, mu.table, mu.drop)()
		old, had := mu.lines[key]
		mu.lines[key] = value
		switch r, err := library.Parse([]byte(mu.source())); {
		case err == nil:
			mutant = r
		case had:
			mu.lines[key] = old
		default:
			delete(mu.lines, key)
		}
	}
	return mutant
}

func (mu mutator) setting() (key, value string) {
	term := pick(mu.random, mu.settings...)
	value = mu.value(term)
	switch {
	case !strings.Contains(term.name, "."):
		var steps []string
		for _, i := range mu.random.Perm(len(term.words))[:mu.random.IntN(5)] {
			steps = append(steps, strconv.Quote(term.words[i]))
		}
		value = "[" + strings.Join(steps, ", ") + "]"
	case term.dice, term.words != nil && term.words[0] != "true":
		value = strconv.Quote(value)
	}
	return term.name, value
}

func (mu mutator) value(term houseTerm) string {
	switch {
	case term.words != nil:
		return pick(mu.random, term.words...)
	case term.dice:
		return pick(mu.random, term.least, term.most, "d3", "d6", "2d6", "d2-1", "d16", "16d1")
	}
	return pick(mu.random, term.least, term.most, strconv.Itoa(mu.random.IntN(7)))
}

func (mu mutator) tableName() string {
	if mu.random.IntN(3) == 0 {
		return pick(mu.random, slices.Sorted(maps.Keys(mu.parent.Tables))...)
	}
	return pick(mu.random, tables.KickoffTable, tables.KickoffTable, tables.WeatherTable, tables.InjuryTable, tables.CasualtyTable, tables.PrayersTable, "extra")
}

func (mu mutator) drop() (key, value string) { return "drop", `["tables.` + mu.tableName() + `"]` }

// table has few rows, so that each of them comes up.
func (mu mutator) table() (key, value string) {
	name := mu.tableName()
	shape := pick(mu.random, []string{"d2", "1", "2"}, []string{"2d6", "<=6", "7-8", "9+"}, []string{"d66", "11-66"}, []string{"d3-2", "-1", "0+"})
	head := "dice = '" + shape[0] + "'"
	if old := mu.parent.Tables[name]; old != nil && old.Dice == "" {
		head = "by = 'size'"
	}
	var rows []string
	for i, roll := range shape[1:] {
		then := pick(mu.random, "", "", "", "", mu.tableName())
		rows = append(rows, fmt.Sprintf("{roll = %q, name = 'Row %d', text = '{d3} of them', effect = %q, then = %q}", roll, i, mu.effect(), then))
	}
	return "tables." + strconv.Quote(name), fmt.Sprintf("{%s, rows = [%s]}", head, strings.Join(rows, ", "))
}

// effect is any that parses, whether or not it suits the table.
func (mu mutator) effect() string {
	kind := pick(mu.random, append([]string{"contest", "contest", "harm", "conditions"}, mu.kinds...)...)
	for range 100 {
		effect := kind
		for _, term := range mu.params[kind] {
			switch {
			case mu.random.IntN(3) == 0:
			case term.words == nil && term.most == "":
				effect += " " + term.name
			default:
				effect += " " + term.name + "=" + mu.value(term)
			}
		}
		if _, err := tables.ParseEffect(effect); err == nil {
			return effect
		}
	}
	return ""
}
