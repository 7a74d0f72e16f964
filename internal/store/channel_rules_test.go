package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/store"
)

func TestAReleasedChannelKeepsTheRulesOfItsLastMatch(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../cmd/bot/testdata/released/1")); err != nil {
		t.Fatal(err)
	}
	s, err := store.Open(t.Context(), filepath.Join(dir, "dugout.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	// The match in #pitch was played under the default, which nobody chose.
	for channel, want := range map[chat.ChannelID]string{"second-pitch": "mudbowl", "pitch": ""} {
		var got string
		err := s.Read(t.Context(), func(tx *store.Tx) (err error) {
			got, err = tx.ChannelRules(channel)
			return err
		})
		if err != nil || got != want {
			t.Errorf("#%s has the rules %q (%v), want %q", channel, got, err, want)
		}
	}
}
