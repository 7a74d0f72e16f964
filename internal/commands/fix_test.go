package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/store"
)

// anyOptions gives every option that it may vary, so that an earlier line undoes a later one.
func anyOptions(r *rand.Rand, command string) string {
	flag := func(name string) string { return fmt.Sprintf(" %s:%t", name, r.IntN(2) == 0) }
	victim := flag("stunty") + flag("thick_skull") + flag("regeneration") + flag("decay")
	side := pick(r, "home", "away")
	switch command {
	case "armour":
		return fmt.Sprintf("av:%d+ modifier:%d cause:block victim:%s", 2+r.IntN(9), r.IntN(3), side) + flag("mighty_blow") + victim
	case "injury":
		return fmt.Sprintf("modifier:%d victim:%s", r.IntN(8), side) + victim
	case "foul":
		return fmt.Sprintf("av:%d+ assists:%d side:home", 2+r.IntN(9), r.IntN(4)) + flag("dirty_player") + victim
	case "block":
		return "dice:" + pick(r, "1", "2", "3", "-2", "-3")
	}
	return "dice:" + pick(r, "2+", "5+", "2+ 3+", "2+ 2+ 4+ 3+", "6+ 2+")
}

func TestNoRunOfFixesRollsAnythingTwice(t *testing.T) {
	for seed, ruleset := range []string{"bb2025", "bb2020", "bb2016"} {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, uint64(seed))
			m.send("Ann", chat.Action{Command: "match start", Args: chat.Args{"opponent": "Bob", "rules": ruleset}})
			for _, command := range slices.Repeat([]string{"armour", "injury", "foul", "block", "roll"}, 2) {
				m.fixThereAndBack(command)
			}
			m.finish()
		})
	}
}

func (m *monkey) fixThereAndBack(path string) {
	commands := m.bot.Commands()
	line := anyOptions(m.random, path)
	args, err := chat.ReadArgs(commands[slices.IndexFunc(commands, func(c chat.Command) bool { return c.Path == path })], line)
	if err != nil {
		m.t.Fatal(err)
	}
	m.send("Ann", chat.Action{Command: path, Args: args})
	first, injuries := *m.state.Last, len(m.state.Injuries)
	for range 5 {
		m.fix(first.N, anyOptions(m.random, path))
		if m.state.Last.Why == event.Fix && m.random.IntN(4) == 0 {
			m.send("Ann", chat.Action{Command: "match undo"})
			m.confirm()
		}
	}
	m.fix(first.N, line)
	last := m.state.Last
	if diff := cmp.Diff(first.Steps, last.Steps, cmpopts.IgnoreFields(event.Step{}, "From"), cmpopts.IgnoreSliceElements(isHint)); diff != "" {
		m.t.Errorf("fixing back to /%s %s gave other steps:\n%s", path, line, diff)
	}
	if diff := cmp.Diff(first.Changes, last.Changes); diff != "" || len(m.state.Injuries) != injuries {
		m.t.Errorf("fixing back to /%s %s left %d injuries of %d, and:\n%s", path, line, len(m.state.Injuries), injuries, diff)
	}
	m.checkRolledOnce(first.N)
}

func isHint(s event.Step) bool { return s.Kind == event.Hint }

func (m *monkey) fix(n int, line string) {
	m.send("Ann", chat.Action{Command: "fix", Args: chat.Args{"event": strconv.Itoa(n), "input": line}})
	m.confirm()
}

func (m *monkey) confirm() {
	if rows := m.reply.Rows; len(rows) > 0 && rows[0][0].Action.Args.Has("confirm") {
		m.send("Bob", rows[0][0].Action)
	}
}

// checkRolledOnce checks that, from event n on, the nth die of each kind was drawn once and never changed.
func (m *monkey) checkRolledOnce(n int) {
	var events []event.Event
	m.read(func(tx *store.Tx) (err error) {
		events, err = tx.MatchEventsAfter(monkeyServer, 1, monkeyChannel, n-1)
		return err
	})
	if len(events) < 2 && events[0].Action == nil {
		m.t.Errorf("#%d was fixed only %d times", n, len(events)-1)
	}
	kept := map[event.ID][]dice.Die{}
	for _, e := range events {
		var missing []dice.Die
		used, rolls := map[event.ID]int{}, map[event.ID]int{}
		for _, step := range e.Steps {
			if step.Kind == event.Test {
				step.ID = "any-test"
			}
			if e.Action != nil && len(step.Dice) > 0 { // each of a line's rolls has its own dice
				rolls[step.ID]++
				step.ID += event.ID(fmt.Sprint("/", rolls[step.ID], "/d", step.Dice[0].Sides))
			}
			for _, die := range step.Dice {
				if i := used[step.ID]; i == len(kept[step.ID]) {
					kept[step.ID], missing = append(kept[step.ID], die), append(missing, die)
				} else if kept[step.ID][i] != die {
					m.t.Errorf("#%d has %v for %s, which had fallen %v", e.N, die, step.ID, kept[step.ID][i])
				}
				used[step.ID]++
			}
		}
		if !slices.Equal(missing, e.Dice) {
			m.t.Errorf("#%d drew %v, where %v were missing", e.N, e.Dice, missing)
		}
	}
}
