package store

import (
	"slices"
	"strings"
	"testing"

	"dugout/internal/event"
)

func TestEveryEventIsFoundWhetherOrNotItIsFiled(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	const coach, match = 1, 7
	var want []int
	for _, size := range []int{1, 511, 512, 513, 1024, 1100} {
		l.write(func(tx *Tx) error {
			for n := len(want) + 1; n <= size; n++ {
				if err := l.add(tx, "c1", &event.Event{Body: event.Body{Coach: coach, Match: match}}); err != nil {
					return err
				}
				want = append(want, n)
			}
			return nil
		})
		l.read(func(tx *Tx) error {
			events, err := tx.MatchEvents(madeUpServer, match)
			if !slices.EqualFunc(events, want, func(e event.Event, n int) bool { return e.N == n }) {
				t.Errorf("of %d events, the match has %d, or has them out of order", size, len(events))
			}
			if sample, _ := tx.Rolls(Filter{Server: madeUpServer, Coach: coach}, func(event.Coach, []event.Step) {}); sample.Events != size {
				t.Errorf("of %d events, luck read %d", size, sample.Events)
			}
			if waiting, _ := first(tx, column[int], `SELECT count(*) FROM events WHERE NOT filed`); waiting != size%512 {
				t.Errorf("of %d events, %d are unfiled", size, waiting)
			}
			return err
		})
	}
}

func TestUnfiledEventsAreReadWithoutReadingTheLog(t *testing.T) {
	t.Parallel()
	newMadeUpLog(t).read(func(tx *Tx) error {
		plan := queryPlan(t, tx, filedOrNot("events_by_coach", `server = ?1 AND coach = ?2`), madeUpServer, 1)
		if strings.Contains(plan, "SCAN") || !strings.Contains(plan, "PRIMARY KEY (rowid>?)") {
			t.Errorf("want a seek to the newest ids, got:\n%s", plan)
		}
		return nil
	})
}
