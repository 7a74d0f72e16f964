package store

import (
	"maps"
	"slices"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/privacy"
)

// traces is a search of one server for a person's words, and words about them.
// It runs in reads, and lists the small writes that erase what it finds.
type traces struct {
	server  Server
	subject *privacy.Subject
	through EventID      // the newest that has been searched
	texts   int          // how many events are to lose their text
	matches map[int]bool // whose summaries may name the subject
	seasons map[int]bool // whose notices may
	edited  []string     // large tables that may have stale copies of what was erased
	edits   []func(*Tx) error
}

func (t *traces) edit(query string, args ...any) {
	t.edits = append(t.edits, func(tx *Tx) error { return tx.exec(query, args...) })
}

// search lists the edits that are still needed. They are in an order that is safe to
// break off: whatever tells of a team's name is erased after whatever repeats it.
func (t *traces) search(tx *Tx) error {
	t.edits = nil
	for _, step := range []func(*Tx) error{
		t.findSeats, t.findTeams, t.searchLog, t.searchChanges, t.searchRequests, t.searchTeamWords, t.searchResults, t.searchTeams, t.searchSeasons, t.searchPlans, t.findSummaries,
	} {
		if err := step(tx); err != nil {
			return err
		}
	}
	return nil
}

func (t *traces) findSeats(tx *Tx) error {
	return each(tx, func(row scanner) error {
		var match int
		var coaches event.BySide[event.Coach]
		var teams event.BySide[string]
		err := row.Scan(&match, &coaches.Home, &coaches.Away, &teams.Home, &teams.Away)
		t.subject.Seat(match, coaches, teams)
		t.matches[match] = true
		return err
	}, `SELECT number, home, away, '', '' FROM matches WHERE server = ?1 AND ?2 <> 0 AND ?2 IN (home, away) UNION ALL
		SELECT match, home_coach, away_coach, `+resultNames+`
		FROM results WHERE server = ?1 AND ?2 <> 0 AND ?2 IN (home_coach, away_coach)`,
		t.server, t.subject.Coach)
}

func (t *traces) searchLog(tx *Tx) error {
	var found []EventID
	touched, channels := map[int]bool{}, map[chat.ChannelID]bool{}
	err := each(tx, func(row scanner) error {
		e, err := scanEventAnd(row, &t.through)
		whole, kept := len(e.Text.Items) > 0 && t.subject.Concerns(&e), t.subject.OthersPlayers(&e)
		fewer := len(kept) < len(e.Text.Players)
		if whole {
			found, touched[e.Match] = append(found, t.through), true
		}
		if fewer {
			t.edit(`UPDATE events SET players = ?1 || printf('%*s', octet_length(players) - octet_length(?1), '') WHERE id = ?2`, kept.Encode(), t.through)
		}
		if whole || fewer {
			t.matches[audit.MatchOf(&e)], channels[chat.ChannelID(e.Channel)] = true, true
		}
		return err
	}, `SELECT `+eventColumns+`, id FROM events INDEXED BY events_by_server
		WHERE server = ? AND id > ? AND (rtrim(text) <> '' OR rtrim(players) <> '') ORDER BY id`, t.server, t.through)
	if err == nil {
		err = t.spareNames(tx, touched)
	}
	t.texts += len(found)
	for _, id := range slices.Backward(found) {
		// A row that keeps its size is overwritten where it lies. One that shrank
		// could make SQLite move its neighbours, and leave stale copies of their text.
		t.edit(`UPDATE events SET text = printf('%*s', octet_length(text), '') WHERE id = ?`, id)
	}
	for channel := range channels { // so that the engine reads its match again
		t.edits = append(t.edits, func(tx *Tx) error { tx.erasures[channel]++; return nil })
	}
	return err
}

// searchChanges erases the reasons that the subject gave, or that name them in a
// match of theirs. From any other reason it takes only the names.
func (t *traces) searchChanges(tx *Tx) error {
	return each(tx, func(row scanner) error {
		var match, revision int
		var c league.Change
		err := row.Scan(&match, &revision, &c.Coach, &c.Consent, &c.Reason)
		kept := t.subject.Redact(c.Reason)
		if t.subject.Is(c.Coach) || t.subject.Played(match) && kept != c.Reason {
			kept = ""
		}
		if kept != c.Reason {
			t.edit(`UPDATE result_changes SET reason = ? WHERE server = ? AND match = ? AND revision = ? AND reason = ?`, kept, t.server, match, revision, c.Reason)
		}
		if kept != c.Reason || t.subject.Is(c.Coach) || t.subject.Is(c.Consent) {
			t.matches[match] = true
		}
		return err
	}, `SELECT match, revision, coach, consent, reason FROM result_changes WHERE server = ?`, t.server)
}

// searchRequests withdraws those that the subject made, or that name them.
func (t *traces) searchRequests(tx *Tx) error {
	return each(tx, func(row scanner) error {
		var channel chat.ChannelID
		var p Proposal
		err := row.Scan(&channel, &p.Command, &p.Coach, &p.Reason)
		if t.subject.Is(p.Coach) || t.subject.Redact(p.Reason) != p.Reason {
			t.edit(`DELETE FROM proposals WHERE channel = ? AND command = ? AND reason = ?`, channel, p.Command, p.Reason)
		}
		return err
	}, `SELECT channel, command, coach, reason FROM proposals WHERE server = ?`, t.server)
}

// searchResults erases the names of the subject's teams. Another coach's team keeps
// its name in a confirmed result, whoever typed it and whatever it says of the subject.
func (t *traces) searchResults(tx *Tx) error {
	err := each(tx, func(row scanner) error {
		r, err := scanResult(row)
		for _, side := range event.Sides() {
			team := r.Teams.Of(side)
			theirs := t.subject.Is(team.Coach) || t.subject.IsNamedIn(team.Name, 0) ||
				!r.Confirmed && (t.subject.Is(team.NamedBy) || t.subject.IsNamedIn(team.Name, r.Match))
			if theirs && team.Name != "" {
				t.matches[r.Match] = true
				t.edit(`UPDATE results SET `+string(side)+`_spelling = 0 WHERE server = ? AND match = ?`, t.server, r.Match)
			}
		}
		return err
	}, `SELECT `+resultColumns+` FROM results WHERE server = ?`, t.server)
	return err
}

func (t *traces) searchSeasons(tx *Tx) error {
	seasons, err := tx.Seasons(t.server)
	for _, s := range seasons {
		if err != nil || s.Name == "" || !t.subject.Is(s.NamedBy) && !t.subject.IsNamedIn(s.Name, 0) {
			continue
		}
		t.seasons[s.Number] = true
		t.edit(`UPDATE seasons SET name = '' WHERE server = ? AND number = ?`, t.server, s.Number)
		err = each(tx, t.addMatch, `SELECT match FROM results WHERE server = ? AND season = ?`, t.server, s.Number)
	}
	return err
}

// findSummaries adds the matches whose posted files may hold an event of the subject's:
// for each event, the first match in its channel to end after it.
func (t *traces) findSummaries(tx *Tx) error {
	return each(tx, t.addMatch, `
		SELECT DISTINCT coalesce((
			SELECT number FROM matches WHERE channel = events.channel AND last_n >= events.n ORDER BY first_n LIMIT 1), 0)
		FROM events WHERE server = ?1 AND coach = ?2`, t.server, t.subject.Coach)
}

func (t *traces) addMatch(row scanner) error {
	match, err := column[int](row)
	t.matches[match] = true
	return err
}

// repost lists the edits that bring the matches' summaries up to date. One that was
// refused and never posted is left for the commissioners to send.
func (t *traces) repost() {
	for _, match := range slices.Sorted(maps.Keys(t.matches)) {
		t.edits = append(t.edits, func(tx *Tx) error {
			p, err := tx.Post(t.server, match)
			if err != nil || p.Match == 0 || p.Message == "" && p.Refusal != "" {
				return err
			}
			return tx.RequeuePost(p)
		})
	}
}
