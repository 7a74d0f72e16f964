package store

import (
	"time"

	"dugout/internal/chat"
)

// A Post is a match's summary on its way to a channel. Its Match is 0 if none
// was found.
type Post struct {
	Server   Server
	Match    int
	To       chat.ChannelID // where its next try goes
	Message  chat.MessageID // empty until it is posted
	Bare     bool           // to be sent with no files and nothing that a person typed
	Posting  int            // how many earlier messages are lost
	Due      time.Time      // zero if there is nothing to send
	Failures int            // in a row
	Refusal  string         // why it cannot go; a notice of that is then due
	Version  int            // how often it has been queued again
}

// posts works out where each goes only when it is read, so that a new league
// channel takes whatever is waiting.
const posts = `(
	SELECT outbox.*, CASE
		WHEN refusal <> '' THEN origin
		WHEN message <> '' THEN posted_in
		ELSE coalesce(nullif(leagues.channel, ''), origin) END AS destination
	FROM outbox LEFT JOIN leagues USING (server))`

const postColumns = `server, match, destination, message, bare, posting, due, failures, refusal, version`

func scanPost(row scanner) (Post, error) {
	var p Post
	var due *int64
	err := row.Scan(&p.Server, &p.Match, &p.To, &p.Message, &p.Bare, &p.Posting, &due, &p.Failures, &p.Refusal, &p.Version)
	if due != nil {
		p.Due = time.UnixMilli(*due)
	}
	return p, err
}

// Post finds a match's summary.
func (tx *Tx) Post(server Server, match int) (Post, error) {
	return first(tx, scanPost, `SELECT `+postColumns+` FROM `+posts+` WHERE server = ? AND match = ?`, server, match)
}

// UnsentPosts lists a server's summaries that are refused or have failed so far.
func (tx *Tx) UnsentPosts(server Server) ([]Post, error) {
	return all(tx, scanPost, `
		SELECT `+postColumns+` FROM `+posts+` WHERE server = ? AND (refusal <> '' OR failures > 0) ORDER BY match`, server)
}

// NextPosts returns the first post in line for each of up to limit servers,
// soonest first.
func (tx *Tx) NextPosts(limit int) ([]Post, error) {
	return all(tx, scanPost, `
		SELECT `+postColumns+` FROM (
			SELECT *, row_number() OVER (PARTITION BY server ORDER BY due, match) AS place
			FROM `+posts+` WHERE due IS NOT NULL)
		WHERE place = 1 ORDER BY due, match LIMIT ?`, limit)
}

// QueuePost asks for a match's summary to be posted.
func (tx *Tx) QueuePost(server Server, match int, origin chat.ChannelID) error {
	return tx.exec(`INSERT INTO outbox (server, match, origin) VALUES (?, ?, ?)`, server, match, origin)
}

// RequeuePost asks for a summary to be brought up to date: edited if it has
// been posted, and otherwise tried again. One whose edit was refused in a channel
// that the league has left is posted afresh.
func (tx *Tx) RequeuePost(p Post) error {
	err := tx.exec(`
		UPDATE outbox SET message = '', posted_in = '', posting = posting + 1, due = NULL
		WHERE server = ?1 AND match = ?2 AND refusal <> '' AND message <> ''
		AND posted_in <> coalesce((SELECT nullif(channel, '') FROM leagues WHERE server = ?1), origin)`, p.Server, p.Match)
	if err != nil {
		return err
	}
	return tx.exec(`
		UPDATE outbox SET version = version + 1, due = 0, failures = 0, refusal = '', bare = ?,
			stale = stale OR (message = '' AND refusal = '' AND due IS NOT NULL)
		WHERE server = ? AND match = ?`, p.Bare, p.Server, p.Match)
}

// MarkPostSent records the message that a summary now is. It stays due if it has
// changed since it was read, or if a repeated nonce may have kept older words.
func (tx *Tx) MarkPostSent(p Post, message chat.MessageID) error {
	err := tx.exec(`UPDATE results SET published = 1 WHERE server = ? AND match = ? AND channel <> ? AND NOT ?`, p.Server, p.Match, p.To, p.Bare)
	if err != nil {
		return err
	}
	return tx.exec(`
		UPDATE outbox SET posted_in = ?4, message = ?5, failures = 0, stale = 0, due = iif(version = ?3 AND NOT stale, NULL, 0)
		WHERE server = ?1 AND match = ?2`, p.Server, p.Match, p.Version, p.To, message)
}

// MarkPostLost records that a summary's message was deleted, so that it is posted again.
func (tx *Tx) MarkPostLost(p Post) error {
	return tx.exec(`UPDATE outbox SET posted_in = '', message = '', posting = posting + 1 WHERE server = ? AND match = ?`, p.Server, p.Match)
}

// MarkPostRefused parks a summary, and makes a notice of the reason due.
func (tx *Tx) MarkPostRefused(p Post, reason string) error {
	return tx.exec(`UPDATE outbox SET refusal = ?, failures = 0, due = 0 WHERE server = ? AND match = ? AND version = ?`,
		reason, p.Server, p.Match, p.Version)
}

// MarkRefusalNotified records that the notice of a refusal has been sent, or refused too.
func (tx *Tx) MarkRefusalNotified(p Post) error {
	return tx.exec(`UPDATE outbox SET due = NULL WHERE server = ? AND match = ? AND version = ?`, p.Server, p.Match, p.Version)
}

// DelayPost puts a post off until one time, and all that share its channel until another.
func (tx *Tx) DelayPost(p Post, until, othersUntil time.Time) error {
	err := tx.exec(`
		UPDATE outbox SET due = ?3
		WHERE server = ?1 AND match IN (SELECT match FROM `+posts+` WHERE server = ?1 AND destination = ?2 AND due < ?3)`,
		p.Server, p.To, othersUntil.UnixMilli())
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE outbox SET due = ?, failures = failures + 1 WHERE server = ? AND match = ? AND version = ?`,
		until.UnixMilli(), p.Server, p.Match, p.Version)
}
