package main

import (
	"testing"
	"time"

	"dugout/internal/store"
)

// The figures for a large database mean nothing unless it holds what they say.
func TestSeedingMakesEveryEventAndLeavesNothingToSend(t *testing.T) {
	const seasons, length = 2, 26
	r, err := (&bench{ctx: t.Context(), dir: t.TempDir()}).newRig()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	if err := r.seed(seasons, length); err != nil {
		t.Fatal(err)
	}
	db, err := store.Open(t.Context(), r.db)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err = db.Read(t.Context(), func(tx *store.Tx) error {
		const want = seasons*pitches*length + seasons - 1 // a new season is an event too
		if ids, _ := tx.History(store.Filter{Server: store.Server(r.league.ID)}, store.Cursor{}, 2*want); len(ids) != want {
			t.Errorf("%d events were made, want %d", len(ids), want)
		}
		unsent, err := tx.NextPosts(1, time.Now())
		if len(unsent) > 0 {
			t.Errorf("a summary is still to be sent: %+v", unsent)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
