package commands_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/discord"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// TestRandomPlay has two coaches and a spectator type and press at random under
// every ruleset. The session fails it on any panic or any reply that Discord
// would refuse.
func TestRandomPlay(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range library.Rulesets() {
		t.Run(r.Name, func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, uint64(i))
			m.send("Ann", chat.Action{Command: "match start", Args: chat.Args{"opponent": "Bob", "rules": r.Name}})
			for range 400 {
				if m.move(); t.Failed() {
					t.Fatalf("after:\n%s", strings.Join(m.moves[max(len(m.moves)-8, 0):], "\n"))
				}
			}
			if m.finish(); m.head().N < 100 {
				t.Errorf("only %d events: the moves were nearly all refused", m.head().N)
			}
		})
	}
}

// A monkey plays one match at random, with a fixed seed behind its dice.
type monkey struct {
	*session
	random  *rand.Rand
	moves   []string
	buttons []chat.Action        // the latest seen, stale ones among them
	state   *match.State         // as the engine remembers it
	before  map[int]*match.State // each event
}

const monkeyServer, monkeyChannel = "league", "pitch"

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{session: newSession(t, nil), random: rand.New(rand.NewPCG(seed, 1)), before: map[int]*match.State{}}
	err := m.store.Write(context.Background(), func(tx *store.Tx) error {
		return tx.SaveSeal(monkeyServer, monkeyChannel, store.Seal{First: 1, Seed: dice.Seed{byte(seed)}})
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (m *monkey) move() {
	who := pick(m.random, "Ann", "Ann", "Ann", "Bob", "Bob", "Bob", "Sam")
	switch n := m.random.IntN(20); {
	case n == 0:
		m.send("Ann", chat.Action{Command: "match undo"})
		m.send("Bob", chat.Action{Command: "match undo"})
	case n < 12 && len(m.buttons) > 0:
		m.send(who, m.buttons[max(len(m.buttons)-1-int(m.random.ExpFloat64()*8), 0)])
	default:
		m.send(who, m.typed())
	}
}

// endsPlay reports whether a command would leave nothing more to try, or bring in a random seed.
func endsPlay(path string) bool {
	return slices.Contains([]string{"match end", "match abandon", "audit reveal", "privacy forget"}, path)
}

func (m *monkey) typed() chat.Action {
	c := pick(m.random, m.bot.Commands()...)
	if c.Family() == "team" || c.Family() == "league" { // there are many, and few touch a match
		c = pick(m.random, m.bot.Commands()...)
	}
	action := chat.Action{Command: c.Path, Args: chat.Args{}}
	for _, o := range c.Options {
		if o.Required || m.random.IntN(len(c.Options)+2) == 0 {
			action.Args[o.Name] = m.value(o)
		}
	}
	return action
}

func (m *monkey) value(o chat.Option) string {
	switch {
	case o.Choices != nil:
		return pick(m.random, o.Choices...).Value
	case o.Kind == chat.Integer:
		return strconv.Itoa(pick(m.random, o.Min, o.Max, min(max(o.Min, 0)+m.random.IntN(4), o.Max), min(max(o.Min, 8), o.Max)))
	case o.Name == "av":
		return pick(m.random, "1", "3+", "8", "15+")
	case o.Kind == chat.Boolean:
		return "true"
	case o.Kind == chat.UserRef:
		return "Bob"
	case o.Kind == chat.Typed:
		return pick(m.random, "Grak x2, 7", "@everyone <@&1> [a](https://example.com)", strings.Repeat("*", o.Max), "Ærø {home}")
	}
	return pick(m.random, "d6", "2+ 4+ 6+", "-2db", "3x2d6>=7", "1000d10000", "weather", "kickoff", "winter", "bb2020/injury", "Sweltering Heat")
}

func (m *monkey) order(who string, action chat.Action) chat.Request {
	m.now = m.now.Add(time.Duration(1+m.random.IntN(40_000)) * time.Millisecond)
	return chat.Request{
		ID: chat.InteractionAt(m.now), Server: monkeyServer, Channel: monkeyChannel, Action: action,
		User: chat.User{ID: chat.UserID(who), Name: who}, Users: map[chat.UserID]chat.User{"Bob": {ID: "Bob", Name: "Bob"}},
	}
}

func (m *monkey) send(who string, action chat.Action) {
	if endsPlay(action.Command) {
		return
	}
	m.serve(who, action)
	before := m.state
	result, err := m.engine.Do(context.Background(), engine.Order{Request: m.order(who, chat.Action{})}, func(*engine.Action) error { return nil })
	if err != nil {
		m.t.Fatal(err)
	}
	m.state = result.Match
	if m.state != before && before != nil && (who == "Sam" || m.reply.Private) {
		m.t.Errorf("a spectator's or a private move changed the match")
	}
	if m.state != before {
		m.checkPossible(result.Book.Ruleset)
		m.checkAgainstLog(before)
	}
}

func (m *monkey) serve(who string, action chat.Action) {
	m.moves = append(m.moves, fmt.Sprintf("%s: %+v", who, action))
	req := m.order(who, action)
	m.reply = chat.Reply{}
	m.bot.Serve(context.Background(), req, func(reply chat.Reply) error {
		m.tap(req, reply)
		for _, button := range slices.Concat(reply.Rows...) {
			m.buttons = append(m.buttons, chat.ParseAction(button.Action.ID()))
		}
		if discord.Encode(chat.Reply{Message: chat.Message{Rows: reply.Rows, Menus: reply.Menus}}).Overflowed {
			m.t.Errorf("a button had no room: %+v", reply.Rows)
		}
		if len(reply.Lines) > 0 && strings.Contains(reply.Lines[0].String(), "does not know that button") {
			m.t.Errorf("a button names no command")
		}
		return nil
	})
}

func (m *monkey) checkPossible(r *tables.Ruleset) {
	s := m.state
	if s.Half < 1 || s.Half > match.Overtime || s.Counter.Number > rules.ChartEnd || (s.Counter.Number == 0) != (s.Counter.Side == "") {
		m.t.Errorf("half %d with the counter at %+v", s.Half, s.Counter)
	}
	for _, side := range event.Sides() {
		team := s.Team(side)
		left, _ := team.RerollsLeft()
		endless := s.Half == match.Overtime && r.Variants.Overtime == tables.OvertimeMidfield
		if team.Score < 0 || left < 0 || team.Turn < 0 || team.Turn > r.Numbers.Turns && !endless || team.Winnings != nil && *team.Winnings < 0 {
			m.t.Errorf("impossible team: %+v", team)
		}
	}
}

// checkAgainstLog folds the stored events, as a restart would.
func (m *monkey) checkAgainstLog(before *match.State) {
	var events []event.Event
	m.read(func(tx *store.Tx) (err error) {
		events, err = tx.MatchEvents(monkeyServer, 1)
		return err
	})
	if diff := cmp.Diff(match.Fold(events), m.state, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(match.State{})); diff != "" {
		m.t.Errorf("a restart would change the match:\n%s", diff)
	}
	last := events[len(events)-1]
	m.before[last.N] = before
	if last.Why != event.Undo {
		return
	}
	if diff := cmp.Diff(m.before[last.Supersedes], m.state, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(match.State{}, "Tally"), cmpopts.IgnoreUnexported(match.State{})); diff != "" {
		m.t.Errorf("undo did not restore the match:\n%s", diff)
	}
}

// finish ends the match and verifies all that it logged, which it returns.
func (m *monkey) finish() (log *audit.Export) {
	if m.state.Winner() == "" { // a knock-out match cannot end level
		m.serve("Ann", chat.Action{Command: "match touchdown"})
	}
	for _, command := range []string{"match end", "match abandon"} { // a level final cannot be ended
		m.serve("Ann", chat.Action{Command: command})
		m.serve("Bob", chat.Action{Command: command})
	}
	head := m.head()
	m.read(func(tx *store.Tx) error {
		exports, err := tx.Export(store.Span{Server: monkeyServer, Channel: monkeyChannel, From: 1, To: math.MaxInt})
		if err != nil || len(exports) != 1 {
			return fmt.Errorf("%d exports: %w", len(exports), err)
		}
		log = exports[0]
		_, err = audit.Verify(log, &head.Hash)
		return err
	})
	return log
}
