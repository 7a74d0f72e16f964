package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/privacy"
)

// Holdings is what a server's records hold of one person.
type Holdings struct {
	Coach
	Events, Typed int // that they made, and how many of those have typed text
	Matches       int // played or recorded
	Running       []Match
}

// Holdings counts what is held of a person. Its Number is 0 if they are not known.
func (tx *Tx) Holdings(server Server, user chat.UserID) (h Holdings, err error) {
	if h.Coach, err = tx.CoachByUser(server, user); err != nil || h.Number == 0 {
		return h, err
	}
	err = each(tx, func(row scanner) error { return row.Scan(&h.Events, &h.Typed, &h.Matches) }, `
		SELECT count(*), count(*) FILTER (WHERE rtrim(text) <> ''), (
			SELECT count(*) FROM (
				SELECT number FROM matches WHERE server = ?1 AND ?2 IN (home, away) UNION
				SELECT match FROM results WHERE server = ?1 AND ?2 IN (home_coach, away_coach)))
		FROM events INDEXED BY events_by_coach WHERE server = ?1 AND coach = ?2`, server, h.Number)
	if err == nil {
		h.Running, err = tx.RunningMatchesOf(server, h.Number)
	}
	return h, err
}

// RunningMatchesOf lists the matches that a coach is playing now.
func (tx *Tx) RunningMatchesOf(server Server, coach event.Coach) ([]Match, error) {
	return all(tx, scanMatch, `
		SELECT `+matchColumns+` FROM matches WHERE server = ?1 AND last_n IS NULL AND ?2 <> 0 AND ?2 IN (home, away)`, server, coach)
}

// Traces is where a person's words, and words about them, are in a server's log.
// Finding them reads all of it, so that is begun in a read and finished by [Tx.Forget].
type Traces struct {
	server  Server
	subject *privacy.Subject
	events  []EventID
	matches map[int]bool // that those events are part of
	through EventID      // the newest that has been looked at
}

// Trace looks through a server's log for a person. See [privacy.Subject] for thorough.
func (tx *Tx) Trace(server Server, user chat.UserID, thorough bool) (*Traces, error) {
	coach, err := tx.CoachByUser(server, user)
	if err != nil {
		return nil, err
	}
	t := &Traces{server: server, subject: privacy.NewSubject(chat.User{ID: user, Name: coach.Name}, coach.Number), matches: map[int]bool{}}
	t.subject.Thorough = thorough
	return t, tx.catchUp(t)
}

func (tx *Tx) catchUp(t *Traces) error {
	err := each(tx, func(row scanner) error {
		var match int
		var coaches event.BySide[event.Coach]
		var teams event.BySide[string]
		err := row.Scan(&match, &coaches.Home, &coaches.Away, &teams.Home, &teams.Away)
		t.subject.Seat(match, coaches, teams)
		return err
	}, `SELECT number, home, away, '', '' FROM matches WHERE server = ?1 AND ?2 IN (home, away) UNION ALL
		SELECT match, home_coach, away_coach, home_name, away_name FROM results WHERE server = ?1 AND ?2 IN (home_coach, away_coach)`,
		t.server, t.subject.Coach)
	if err != nil {
		return err
	}
	newest, err := first(tx, column[EventID], `SELECT coalesce(max(id), 0) FROM events`)
	if err != nil {
		return err
	}
	err = each(tx, t.consider, `
		SELECT id, body, text FROM events INDEXED BY events_by_server
		WHERE server = ? AND id > ? AND rtrim(text) <> '' ORDER BY id`, t.server, t.through)
	t.through = newest
	return err
}

func (t *Traces) consider(row scanner) error {
	var id EventID
	var body, text string
	if err := row.Scan(&id, &body, &text); err != nil {
		return err
	}
	e, err := event.Decode(body, text)
	if err == nil && t.subject.Concerns(&e) {
		t.events, t.matches[e.Match] = append(t.events, id), true
	}
	return err
}

// Erasure is what [Tx.Forget] erased.
type Erasure struct {
	Known bool // the person had a number, which now stands for nobody
	Texts int  // events that lost their typed text
}

// Forget erases a person's id, name and traces, and leaves every chain sound.
// Copies linger in the write-ahead log until [Store.Scrub].
func (tx *Tx) Forget(t *Traces) (Erasure, error) {
	if err := tx.catchUp(t); err != nil {
		return Erasure{}, err
	}
	erased := Erasure{Known: t.subject.Coach != 0, Texts: len(t.events)}
	if erased == (Erasure{}) {
		return erased, nil
	}
	tx.epoch++ // so that the engine reads its running matches again
	if err := tx.spareNames(t); err != nil {
		return erased, err
	}
	for _, id := range t.events {
		// A row that kept its size is overwritten where it lies. One that shrank
		// could make SQLite move its neighbours, and leave stale copies of their text.
		if err := tx.exec(`UPDATE events SET text = printf('%*s', octet_length(text), '') WHERE id = ?`, id); err != nil {
			return erased, err
		}
	}
	if err := tx.forgetMentions(t); err != nil {
		return erased, err
	}
	if erased.Known {
		if err := tx.forgetInLeague(t.server, t.subject.Coach); err != nil {
			return erased, err
		}
	}
	if err := tx.exec(`
		UPDATE coaches SET user = NULL, name = NULL, newest = (SELECT max(number) FROM coaches WHERE server = ?1)
		WHERE server = ?1 AND number = ?2`, t.server, t.subject.Coach); err != nil {
		return erased, err
	}
	return erased, tx.rewrite("coaches", "results", "result_changes", "seasons", "spared_names", "proposals")
}

// PastOf lists the forgotten coaches whom a coach, or with 0 a stranger, may once have been.
func (tx *Tx) PastOf(server Server, coach event.Coach) (league.Past, error) {
	return all(tx, column[event.Coach], `
		SELECT number FROM coaches WHERE server = ?1 AND user IS NULL AND (?2 = 0 OR ?2 > newest)`, string(server), int(coach))
}

// forgetMentions erases what others typed about a person in the league's tables.
func (tx *Tx) forgetMentions(t *Traces) error {
	// A team's name is its own coach's, so it is read as being about no match.
	const unlessConfirmed = "iif(confirmed, 0, match)"
	for _, typed := range []struct{ table, column, match string }{
		{"results", "home_name", unlessConfirmed}, {"results", "away_name", unlessConfirmed}, {"spared_names", "name", "0"},
		{"result_changes", "reason", "match"}, {"proposals", "reason", "match"}, {"seasons", "name", "0"},
	} {
		type mention struct {
			words string
			match int
		}
		var found []mention
		err := each(tx, func(row scanner) error {
			var m mention
			err := row.Scan(&m.words, &m.match)
			if t.subject.IsNamedIn(m.words, m.match) {
				found = append(found, m)
			}
			return err
		}, `SELECT `+typed.column+`, `+typed.match+` FROM `+typed.table+` WHERE server = ?`, t.server)
		for _, m := range found {
			if err == nil {
				err = tx.exec(`UPDATE `+typed.table+` SET `+typed.column+` = '' WHERE server = ? AND `+typed.column+` = ? AND `+typed.match+` = ?`, t.server, m.words, m.match)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rewrite moves small tables to fresh pages. secure_delete wipes a deleted row,
// but not the copies that SQLite left of it when it last reshuffled a page.
func (tx *Tx) rewrite(tables ...string) error {
	for _, table := range tables {
		for _, step := range []string{
			`CREATE TABLE spare AS SELECT * FROM ` + table, `DELETE FROM ` + table,
			`INSERT INTO ` + table + ` SELECT * FROM spare`, `DROP TABLE spare`,
		} {
			if err := tx.exec(step); err != nil {
				return err
			}
		}
	}
	return nil
}
