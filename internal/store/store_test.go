package store

import (
	"errors"
	"strings"
	"testing"

	"dugout/internal/event"
)

func TestTheWriterAsksForAFullSync(t *testing.T) {
	t.Parallel()
	newMadeUpLog(t).write(func(tx *Tx) error {
		for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1} {
			if got, err := first(tx, column[int], "PRAGMA "+pragma); got != want {
				t.Errorf("%s is %d (%v), want %d", pragma, got, err, want)
			}
		}
		return nil
	})
}

func TestAWriteCostsItsOwnBytesEvenIfItFails(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	const size = 50_000
	for _, outcome := range []error{nil, errors.New("refused")} {
		var cost Cost
		err := l.Write(WithCost(t.Context(), &cost), func(tx *Tx) error {
			request := event.With{"pad": strings.Repeat("x", size)}
			if err := l.add(tx, "c1", &event.Event{Body: event.Body{Request: request}}); err != nil {
				return err
			}
			return outcome
		})
		if !errors.Is(err, outcome) || cost.Bytes < size || cost.Bytes > size+1000 || cost.Reading != 0 {
			t.Errorf("a write of %d bytes cost %+v (%v)", size, cost, err)
		}
	}
}
