package store

import (
	"time"

	"dugout/internal/chat"
)

// A Parcel is a match's summary on its way to a channel. Its Match is 0 if none
// was found.
type Parcel struct {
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

// parcels works out where each goes only when it is read, so that a new league
// channel takes whatever is waiting.
const parcels = `(
	SELECT outbox.*, CASE
		WHEN refusal <> '' THEN origin
		WHEN message <> '' THEN posted_in
		ELSE coalesce(nullif(leagues.channel, ''), origin) END AS destination
	FROM outbox LEFT JOIN leagues USING (server))`

const parcelColumns = `server, match, destination, message, bare, posting, due, failures, refusal, version`

func scanParcel(row scanner) (Parcel, error) {
	var p Parcel
	var due *int64
	err := row.Scan(&p.Server, &p.Match, &p.To, &p.Message, &p.Bare, &p.Posting, &due, &p.Failures, &p.Refusal, &p.Version)
	if due != nil {
		p.Due = time.UnixMilli(*due)
	}
	return p, err
}

// Parcel finds a match's summary.
func (tx *Tx) Parcel(server Server, match int) (Parcel, error) {
	return first(tx, scanParcel, `SELECT `+parcelColumns+` FROM `+parcels+` WHERE server = ? AND match = ?`, server, match)
}

// UnsentParcels lists a server's summaries that are refused or have failed so far.
func (tx *Tx) UnsentParcels(server Server) ([]Parcel, error) {
	return all(tx, scanParcel, `
		SELECT `+parcelColumns+` FROM `+parcels+` WHERE server = ? AND (refusal <> '' OR failures > 0) ORDER BY match`, server)
}

// NextParcels returns the first parcel in line for each of up to limit servers,
// soonest first.
func (tx *Tx) NextParcels(limit int) ([]Parcel, error) {
	return all(tx, scanParcel, `
		SELECT `+parcelColumns+` FROM (
			SELECT *, row_number() OVER (PARTITION BY server ORDER BY due, match) AS place
			FROM `+parcels+` WHERE due IS NOT NULL)
		WHERE place = 1 ORDER BY due, match LIMIT ?`, limit)
}

// QueueParcel asks for a match's summary to be posted.
func (tx *Tx) QueueParcel(server Server, match int, origin chat.ChannelID) error {
	return tx.exec(`INSERT INTO outbox (server, match, origin) VALUES (?, ?, ?)`, server, match, origin)
}

// RequeueParcel asks for a summary to be brought up to date: edited if it has
// been posted, and otherwise tried again. One whose edit was refused in a channel
// that the league has left is posted afresh.
func (tx *Tx) RequeueParcel(p Parcel) error {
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

// ParcelSent records the message that a summary now is. It stays due if it has
// changed since it was read, or if a repeated nonce may have kept older words.
func (tx *Tx) ParcelSent(p Parcel, message chat.MessageID) error {
	err := tx.exec(`UPDATE results SET published = 1 WHERE server = ? AND match = ? AND channel <> ? AND NOT ?`, p.Server, p.Match, p.To, p.Bare)
	if err != nil {
		return err
	}
	return tx.exec(`
		UPDATE outbox SET posted_in = ?4, message = ?5, failures = 0, stale = 0, due = iif(version = ?3 AND NOT stale, NULL, 0)
		WHERE server = ?1 AND match = ?2`, p.Server, p.Match, p.Version, p.To, message)
}

// ParcelLost records that a summary's message was deleted, so that it is posted again.
func (tx *Tx) ParcelLost(p Parcel) error {
	return tx.exec(`UPDATE outbox SET posted_in = '', message = '', posting = posting + 1 WHERE server = ? AND match = ?`, p.Server, p.Match)
}

// ParcelRefused parks a summary, and makes a notice of the reason due.
func (tx *Tx) ParcelRefused(p Parcel, reason string) error {
	return tx.exec(`UPDATE outbox SET refusal = ?, failures = 0, due = 0 WHERE server = ? AND match = ? AND version = ?`,
		reason, p.Server, p.Match, p.Version)
}

// ParcelExplained records that the notice of a refusal has been sent, or refused too.
func (tx *Tx) ParcelExplained(p Parcel) error {
	return tx.exec(`UPDATE outbox SET due = NULL WHERE server = ? AND match = ? AND version = ?`, p.Server, p.Match, p.Version)
}

// ParcelDelayed puts a parcel off until one time, and all that share its channel until another.
func (tx *Tx) ParcelDelayed(p Parcel, until, othersUntil time.Time) error {
	err := tx.exec(`
		UPDATE outbox SET due = ?3
		WHERE server = ?1 AND match IN (SELECT match FROM `+parcels+` WHERE server = ?1 AND destination = ?2 AND due < ?3)`,
		p.Server, p.To, othersUntil.UnixMilli())
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE outbox SET due = ?, failures = failures + 1 WHERE server = ? AND match = ? AND version = ?`,
		until.UnixMilli(), p.Server, p.Match, p.Version)
}
