package store

import (
	"errors"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/event"
)

func TestWhatAWriterRemembersIsNeverStale(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	expect := func(when, rules string, coach event.Coach, newest chat.InteractionID) {
		t.Helper()
		for range 2 { // once to learn, and once from memory
			l.write(func(tx *Tx) error {
				league, _ := tx.League(madeUpServer)
				ann, _ := tx.CoachByUser(madeUpServer, "ann")
				seen, _ := tx.Seen(newest)
				next, err := tx.Seen(newest + 1)
				if league.Rules != rules || ann.Number != coach || seen != (newest > 0) || next {
					t.Errorf("%s: rules %q, coach %d, and seen %t then %t", when, league.Rules, ann.Number, seen, next)
				}
				return err
			})
		}
	}
	join := func(tx *Tx) error {
		_, err := tx.Enrol(madeUpServer, chat.User{ID: "ann"})
		return errors.Join(err, tx.SaveLeague(madeUpServer, League{Rules: "abba"}))
	}
	expect("at first", "", 0, 0)

	_ = l.Write(t.Context(), func(tx *Tx) error {
		err := join(tx)
		_, _ = tx.CoachByUser(madeUpServer, "ann")
		return errors.Join(err, errors.New("refused"))
	})
	expect("after a write that was undone", "", 0, 0)

	l.write(join)
	expect("after a write", "abba", 1, 0)
	for id := range chat.InteractionID(2) {
		l.write(func(tx *Tx) error { return l.add(tx, "c1", new(event.Event)) })
		expect("after an event", "abba", 1, id+1)
	}

	if _, err := l.db.Exec(`DELETE FROM coaches; DELETE FROM leagues; UPDATE events SET interaction = 9 WHERE id = 2`); err != nil {
		t.Fatal(err)
	}
	expect("after another connection's write", "", 0, 9)
}
