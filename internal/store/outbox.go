package store

import (
	"time"

	"dugout/internal/chat"
	"dugout/internal/league"
)

// A Post is a match's summary, or a season's notice, on its way to a channel. It has
// neither if none was found.
type Post struct {
	Server   Server
	Match    int
	Notice   league.Notice
	To       chat.ChannelID // where its next try goes
	Message  chat.MessageID // empty until it is posted
	Bare     bool           // to be sent with no files and nothing that a person typed
	Posting  int            // how many earlier messages are lost
	Due      time.Time      // zero if there is nothing to send
	Failures int            // in a row
	Refusal  string         // why it cannot go; for a summary, word of that is then due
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

const postColumns = `server, match, notice, destination, message, bare, posting, due, failures, refusal, version`

func scanPost(row scanner) (Post, error) {
	var p Post
	var due *int64
	var notice string
	err := row.Scan(&p.Server, &p.Match, &notice, &p.To, &p.Message, &p.Bare, &p.Posting, &due, &p.Failures, &p.Refusal, &p.Version)
	if p.Notice = league.ParseNotice(notice); due != nil {
		p.Due = time.UnixMilli(*due)
	}
	return p, err
}

// Post finds a match's summary.
func (tx *Tx) Post(server Server, match int) (Post, error) {
	return first(tx, scanPost, `SELECT `+postColumns+` FROM `+posts+` WHERE server = ? AND match = ? AND notice = ''`, server, match)
}

// UnsentPosts lists a server's posts that are refused or have failed so far.
func (tx *Tx) UnsentPosts(server Server) ([]Post, error) {
	return all(tx, scanPost, `
		SELECT `+postColumns+` FROM `+posts+` WHERE server = ? AND (refusal <> '' OR failures > 0) ORDER BY match`, server)
}

// NextPosts returns the first post in line for each of up to limit servers,
// soonest first, of those that are due by a time.
func (tx *Tx) NextPosts(limit int, by time.Time) ([]Post, error) {
	return all(tx, scanPost, `
		SELECT `+postColumns+` FROM (
			SELECT *, row_number() OVER (PARTITION BY server ORDER BY due, notice <> '', match) AS place
			FROM `+posts+` WHERE due <= ?)
		WHERE place = 1 ORDER BY due, match LIMIT ?`, by.UnixMilli(), limit)
}

// QueuePost asks for a match's summary to be posted.
func (tx *Tx) QueuePost(server Server, match int, origin chat.ChannelID) error {
	return tx.exec(`INSERT INTO outbox (server, match, origin) VALUES (?, ?, ?)`, server, match, origin)
}

// QueueNotice asks for a notice to be posted at its time, or brought up to date if it has
// been. A reminder is for a new deadline, so it is always a new message.
func (tx *Tx) QueueNotice(server Server, n league.DueNotice, origin chat.ChannelID) error {
	p := Post{Server: server, Notice: n.Notice}
	err := tx.exec(`INSERT OR IGNORE INTO outbox (server, match, notice, origin, due) VALUES (?, 0, ?, ?, NULL)`, server, n.String(), origin)
	if err == nil && n.Kind == league.ReminderNotice {
		err = tx.MarkPostLost(p)
	}
	if err == nil {
		err = tx.RequeuePost(p)
	}
	if err != nil {
		return err
	}
	return tx.editPost(p, `due = ?4`, `message = ''`, n.At)
}

// PostedNotices lists those of a server's notices that have a message.
func (tx *Tx) PostedNotices(server Server) ([]Post, error) {
	return all(tx, scanPost, `SELECT `+postColumns+` FROM `+posts+` WHERE server = ? AND match = 0 AND message <> ''`, server)
}

// editPost changes a post if it meets a condition. The arguments are numbered from 4.
func (tx *Tx) editPost(p Post, set, condition string, args ...any) error {
	return tx.exec(`UPDATE outbox SET `+set+` WHERE server = ?1 AND match = ?2 AND notice = ?3 AND `+condition,
		append([]any{p.Server, p.Match, p.Notice.String()}, args...)...)
}

const forgetMessage = `posted_in = '', message = '', posting = posting + 1`

// RequeuePost asks for a post to be brought up to date: edited if it has
// been posted, and otherwise tried again. One whose edit was refused in a channel
// that the league has left is posted afresh.
func (tx *Tx) RequeuePost(p Post) error {
	err := tx.editPost(p, forgetMessage+`, due = NULL`, `refusal <> '' AND message <> ''
		AND posted_in <> coalesce((SELECT nullif(channel, '') FROM leagues WHERE server = ?1), origin)`)
	if err != nil {
		return err
	}
	return tx.editPost(p, `version = version + 1, due = 0, failures = 0, refusal = '', bare = ?4,
		stale = stale OR (message = '' AND refusal = '' AND due IS NOT NULL AND (notice = '' OR due = 0 OR failures > 0))`, `1`, p.Bare)
}

// MarkPostSent records the message that a post now is. It stays due if it has
// changed since it was read, or if a repeated nonce may have kept older words.
func (tx *Tx) MarkPostSent(p Post, message chat.MessageID) error {
	err := tx.exec(`UPDATE results SET published = 1 WHERE server = ? AND match = ? AND channel <> ? AND NOT ?`, p.Server, p.Match, p.To, p.Bare)
	if err != nil {
		return err
	}
	return tx.editPost(p, `posted_in = ?5, message = ?6, failures = 0, stale = 0, due = iif(version = ?4 AND NOT stale, NULL, 0)`,
		`posting = ?7`, p.Version, p.To, message, p.Posting)
}

// MarkPostLost records that a post's message was deleted, so that it is posted again.
func (tx *Tx) MarkPostLost(p Post) error { return tx.editPost(p, forgetMessage, `1`) }

// MarkPostRefused parks a post. For a summary, it makes word of the reason due.
func (tx *Tx) MarkPostRefused(p Post, reason string) error {
	return tx.editPost(p, `refusal = ?4, failures = 0, due = iif(notice = '', 0, NULL)`, `version = ?5`, reason, p.Version)
}

// MarkPostSettled records that there is nothing more to send: word of a refusal has
// been sent or refused too, or a notice is no longer news.
func (tx *Tx) MarkPostSettled(p Post) error {
	return tx.editPost(p, `due = NULL, failures = iif(notice = '', failures, 0)`, `version = ?4`, p.Version)
}

// DelayPost puts a post off until one time, and all that share its channel until another.
func (tx *Tx) DelayPost(p Post, until, othersUntil time.Time) error {
	err := tx.exec(`
		UPDATE outbox SET due = ?3
		WHERE server = ?1 AND (match, notice) IN (SELECT match, notice FROM `+posts+` WHERE server = ?1 AND destination = ?2 AND due < ?3)`,
		p.Server, p.To, othersUntil.UnixMilli())
	if err != nil {
		return err
	}
	return tx.editPost(p, `due = ?4, failures = failures + 1`, `version = ?5`, until.UnixMilli(), p.Version)
}
