package commands_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

func TestNoRunOfFixesRollsALinesDiceTwice(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range slices.Repeat(library.Rulesets()[1:5], *randomMatches) {
		t.Run(r.Name+"-"+strconv.Itoa(i), func(t *testing.T) {
			t.Parallel()
			g := newGame(t, r, uint64(i), true)
			for turn := range 4 {
				g.fixLineThereAndBack(event.Sides()[turn%2])
			}
			g.checkAgainstLog(nil)
			g.finish()
		})
	}
}

func (g *game) fixLineThereAndBack(side event.Side) {
	firstOption := func(options []event.Option) event.Option { return options[0] }
	anyOption := func(options []event.Option) event.Option { return pick(g.random, options...) }
	n, line := g.head().N+1, ""
	for tries := 0; line == "" || g.reply.Private; tries++ {
		if line = g.anyLine(side); tries > 50 {
			g.fail("no line can be played")
		}
		g.do(coachOf(side), chat.Action{Command: "play", Args: chat.Args{"line": line, "turn": string(rules.NewTurn)}})
	}
	g.settleChoices(firstOption)
	first := *g.state.Last
	fix := func(line string) {
		g.do(coachOf(side), chat.Action{Command: "fix", Args: chat.Args{"event": strconv.Itoa(n), "input": line}})
		if rows := g.reply.Rows; len(rows) > 0 && rows[0][0].Action.Args.Has("confirm") {
			g.do(coachOf(side.Other()), rows[0][0].Action)
		}
	}
	for range 5 {
		fix(g.anyLine(side))
		g.settleChoices(firstOption)
	}
	fix(line)
	g.settleChoices(firstOption)
	if diff := cmp.Diff(first.Steps, g.state.Last.Steps, cmpopts.IgnoreFields(event.Step{}, "From"), cmpopts.IgnoreSliceElements(isHint)); diff != "" {
		g.fail("fixing back to %q gave other steps:\n%s", line, diff)
	}
	for range 3 {
		fix(g.anyLine(side))
		g.settleChoices(anyOption)
	}
	g.checkRolledOnce(n)
}
