package store

import (
	"math"
	"testing"

	"dugout/internal/event"
)

func TestRevealedTakesWholeSealsFromTheNewestAndNeverTheLiveOne(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	l.write(func(tx *Tx) error {
		for range 9 {
			if err := l.add(tx, "c1", &event.Event{}); err != nil {
				return err
			}
		}
		for _, seal := range []Seal{{First: 1, Last: 2}, {First: 3, Last: 4}, {First: 5, Last: 6}, {First: 7}} {
			if err := tx.SaveSeal(madeUpServer, "c1", seal); err != nil {
				return err
			}
		}
		return nil
	})
	l.read(func(tx *Tx) error {
		one, err := tx.exportSize(Span{Channel: "c1"}, Seal{First: 1, Last: 2})
		for _, c := range []struct {
			server         Server
			from, to, size int
			want           Stretch
		}{
			{madeUpServer, 1, math.MaxInt, 3 * one, Stretch{1, 6, 3 * one, false}},
			{madeUpServer, 1, math.MaxInt, 3*one - 1, Stretch{3, 6, 2 * one, true}},
			{madeUpServer, 1, 2, 3*one - 1, Stretch{1, 2, one, false}},
			{madeUpServer, 1, math.MaxInt, 0, Stretch{5, 6, one, true}},
			{madeUpServer, 4, 5, 3 * one, Stretch{3, 6, 2 * one, false}},
			{madeUpServer, 7, math.MaxInt, 3 * one, Stretch{}},
			{"another", 1, math.MaxInt, 3 * one, Stretch{}},
		} {
			if got, err := tx.Revealed(Span{Server: c.server, Channel: "c1", From: c.from, To: c.to}, c.size); err != nil || got != c.want {
				t.Errorf("%+v: got %+v (%v)", c, got, err)
			}
		}
		return err
	})
}
