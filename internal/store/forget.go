package store

import (
	"context"
	"fmt"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/privacy"
)

// Holdings counts what is held of a person. Its Number is 0 if they are not known.
func (tx *Tx) Holdings(server Server, user chat.UserID) (h privacy.Holdings, err error) {
	coach, err := tx.CoachByUser(server, user)
	if err != nil || coach.Number == 0 {
		return h, err
	}
	h.User, h.Number = chat.User{ID: coach.User, Name: coach.Name}, coach.Number
	err = each(tx, func(row scanner) error { return row.Scan(&h.Events, &h.Typed, &h.Matches, &h.Teams, &h.Players) }, `
		SELECT count(*), count(*) FILTER (WHERE rtrim(text) <> ''), (
			SELECT count(*) FROM (
				SELECT number FROM matches WHERE server = ?1 AND ?2 IN (home, away) UNION
				SELECT match FROM results WHERE server = ?1 AND ?2 IN (home_coach, away_coach))),
			(SELECT count(*) FROM teams WHERE server = ?1 AND coach = ?2 AND key <> 0),
			(SELECT count(*) FROM (SELECT DISTINCT team, player FROM team_words WHERE server = ?1 AND player > 0 AND rtrim(text) <> '' AND
				(coach = ?2 OR team IN (SELECT id FROM teams WHERE server = ?1 AND coach = ?2))))
		FROM events INDEXED BY events_by_coach WHERE server = ?1 AND coach = ?2`, server, h.Number)
	return h, err
}

// RunningMatchesOf lists the matches that a coach is playing now.
func (tx *Tx) RunningMatchesOf(server Server, coach event.Coach) ([]Match, error) {
	return all(tx, scanMatch, `
		SELECT `+matchColumns+` FROM matches WHERE server = ?1 AND last_n IS NULL AND ?2 <> 0 AND ?2 IN (home, away)`, server, coach)
}

// editsPerWrite keeps each of Forget's writes about as short as a roll.
const editsPerWrite = 50

// Forget erases a person's id, name and words from a server, leaves every chain sound,
// and queues the summaries that named them. See [privacy.Subject] for thorough.
// If it fails it can be run again. Copies linger in the write-ahead log until [Store.Scrub].
func (s *Store) Forget(ctx context.Context, server Server, user chat.UserID, thorough bool) (privacy.Erasure, error) {
	t := &traces{server: server, matches: map[int]bool{}, seasons: map[int]bool{}}
	err := s.Read(ctx, func(tx *Tx) error {
		coach, err := tx.CoachByUser(server, user)
		if err != nil {
			return err
		}
		t.subject = privacy.NewSubject(chat.User{ID: user, Name: coach.Name}, coach.Number)
		t.subject.Thorough = thorough
		return t.search(tx)
	})
	if err != nil || t.subject.Coach == 0 && t.texts == 0 {
		return privacy.Erasure{}, err
	}
	ctx = context.WithoutCancel(ctx) // once the id is gone, nobody could ask for the rest
	t.edit(`
		UPDATE coaches SET user = NULL, name = NULL, newest = (SELECT max(number) FROM coaches WHERE server = ?1)
		WHERE server = ?1 AND number = ?2`, server, t.subject.Coach)
	err = s.apply(ctx, t)
	// A second search finds whatever was written during the first.
	again := func(tx *Tx) error { defer t.repost(); return t.search(tx) }
	for _, search := range []func(*Tx) error{again, t.searchNames, t.findNotices} {
		if err == nil {
			err = s.Read(ctx, search)
		}
		if err == nil {
			err = s.apply(ctx, t)
		}
	}
	for _, table := range append(t.edited, "coaches", "result_changes", "seasons", "divisions", "adjustments", "spared_names", "proposals") {
		if err == nil {
			err = s.Write(ctx, func(tx *Tx) error { return tx.rewrite(table) })
		}
	}
	return privacy.Erasure{Known: t.subject.Coach != 0, Texts: t.texts}, err
}

// apply makes a search's edits in short writes.
func (s *Store) apply(ctx context.Context, t *traces) error {
	for edits := range slices.Chunk(t.edits, editsPerWrite) {
		err := s.Write(ctx, func(tx *Tx) (err error) {
			for _, edit := range edits {
				if err == nil {
					err = edit(tx)
				}
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// PastOf lists the forgotten coaches whom a coach, or with 0 a stranger, may once have been.
func (tx *Tx) PastOf(server Server, coach event.Coach) (league.Past, error) {
	return all(tx, column[event.Coach], `
		SELECT number FROM coaches WHERE server = ?1 AND user IS NULL AND name IS NULL AND (?2 = 0 OR ?2 > newest)`, string(server), int(coach))
}

// rewrite moves a table to fresh pages. secure_delete wipes a deleted row, but not
// the copies that SQLite left of it when it last reshuffled a page.
func (tx *Tx) rewrite(table string) error {
	return tx.exec(fmt.Sprintf(`
		CREATE TABLE spare AS SELECT * FROM %[1]s;
		DELETE FROM %[1]s;
		INSERT INTO %[1]s SELECT * FROM spare;
		DROP TABLE spare`, table))
}
