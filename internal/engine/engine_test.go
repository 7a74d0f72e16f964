package engine_test

import (
	"errors"
	"path/filepath"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// A bench is an engine on a real database, with one coach in one channel.
type bench struct {
	*engine.Engine
	t     *testing.T
	store *store.Store
}

func newBench(t *testing.T) *bench {
	t.Helper()
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, store: s}
	b.restart()
	t.Cleanup(func() {
		b.Flush()
		_ = s.Close()
	})
	return b
}

// restart gives the old engine no chance to tidy up, as a crash would not.
func (b *bench) restart() {
	library, err := tables.Builtin()
	if err != nil {
		b.t.Fatal(err)
	}
	if b.Engine, err = engine.New(b.t.Context(), engine.Config{Store: b.store, Library: library}); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) try(id chat.InteractionID, act func(*engine.Action) error) (*engine.Result, error) {
	request := chat.Request{ID: id, Server: "league", Channel: "pitch", User: chat.User{ID: "ann", Name: "Ann"}}
	return b.Do(b.t.Context(), engine.Order{Request: request}, act)
}

func rollD6(a *engine.Action) error {
	a.Play.Roll("", "d6")
	return nil
}

func (b *bench) roll(id chat.InteractionID) *engine.Result {
	b.t.Helper()
	result, err := b.try(id, rollD6)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func TestARepeatedInteractionMakesNoEvent(t *testing.T) {
	b := newBench(t)
	const largest = 1<<64 - 1
	b.roll(largest)
	b.restart()
	if _, err := b.try(largest, rollD6); !errors.Is(err, engine.ErrRepeated) {
		t.Errorf("got %v, want %v", err, engine.ErrRepeated)
	}
	if n := b.roll(2).Event.N; n != 2 {
		t.Errorf("the next event is #%d, want #2", n)
	}
}

func TestAFailedActionLeavesNothing(t *testing.T) {
	b := newBench(t)
	for _, fail := range []func() error{func() error { return errors.New("refused") }, func() error { panic("bug") }} {
		_, err := b.try(1, func(a *engine.Action) error {
			a.WhenLogged(func(*engine.Result) error { return fail() })
			return rollD6(a)
		})
		if err == nil {
			t.Error("the action did not fail")
		}
	}
	if e := b.roll(1).Event; e.N != 1 || e.Coach != 1 {
		t.Errorf("the next event is #%d by coach %d, want #1 by coach 1", e.N, e.Coach)
	}
}

func TestDiceAreUnsealedUntilTheirCommitmentIsPosted(t *testing.T) {
	b := newBench(t)
	first, second := b.roll(10).Event, b.roll(20).Event
	revealed, err := b.try(40, func(a *engine.Action) error { a.Reveal(); return nil })
	if err != nil {
		t.Fatal(err)
	}
	inFlight, later := b.roll(30).Event, b.roll(50).Event
	if !first.Unsealed || second.Unsealed || !inFlight.Unsealed || later.Unsealed {
		t.Errorf("unsealed: %t %t %t %t, want true false true false", first.Unsealed, second.Unsealed, inFlight.Unsealed, later.Unsealed)
	}
	if face := revealed.Reveal.Seed.Stream(20).Roll(6); face != second.Dice[0].Face || later.Seal != revealed.Event.NextSeal {
		t.Errorf("the revealed seed gives %d, and the log has %v", face, second.Dice)
	}
}

func TestALostReplyIsOwedToTheChannelUntilOneIsPublished(t *testing.T) {
	b := newBench(t)
	b.Settle(t.Context(), b.roll(1), engine.Lost)
	for i, delivery := range []engine.Delivery{engine.Private, engine.Published} {
		next := b.roll(chat.InteractionID(2 + i))
		if len(next.Unshown) != 1 || next.Unshown[0].N != 1 {
			t.Fatalf("reply %d owes %v, want event 1", i, next.Unshown)
		}
		b.Settle(t.Context(), next, delivery)
	}
	if owed := b.roll(4).Unshown; len(owed) != 0 {
		t.Errorf("still owed: %v", owed)
	}
}

func TestACrashBetweenCommitAndReplyIsMadeGood(t *testing.T) {
	b := newBench(t)
	b.Settle(t.Context(), b.roll(1), engine.Published)
	b.Flush()
	b.roll(2)
	b.restart()
	if owed := b.roll(3).Unshown; len(owed) != 1 || owed[0].N != 2 {
		t.Errorf("owed %v, want event 2 alone", owed)
	}
}
