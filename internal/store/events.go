package store

import (
	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
)

// A Server is whose data something is: a Discord server, or one direct message.
// Nothing is ever read across two of them.
type Server string

// ServerOf returns the Server that a request was made in.
func ServerOf(req chat.Request) Server {
	if req.Server == "" {
		return Server("dm:" + req.Channel)
	}
	return Server(req.Server)
}

// An EventID orders events across all channels.
type EventID int64

// A Head is the end of a channel's log. That of an empty log is zero.
type Head struct {
	N    int
	Hash audit.Hash
}

// HeadAt returns the head as it was at event n, or as it is if n is past the end.
func (tx *Tx) HeadAt(channel chat.ChannelID, n int) (Head, error) {
	return first(tx, func(row scanner) (Head, error) {
		var head Head
		var hash []byte
		err := row.Scan(&head.N, &hash)
		copy(head.Hash[:], hash)
		return head, err
	}, `SELECT n, hash FROM events WHERE channel = ? AND n <= ? ORDER BY n DESC LIMIT 1`, channel, n)
}

// Append adds an event to the log that ends at prev, and returns the new head.
// button is what was pressed, if anything.
func (tx *Tx) Append(server Server, prev Head, e *event.Event, button string) (EventID, Head, error) {
	text := e.Text.Encode()
	if text != "" {
		e.TextSHA256 = event.DigestOf([]byte(text))
	}
	body, err := e.Encode()
	if err != nil {
		return 0, Head{}, err
	}
	head := Head{e.N, audit.Link(prev.Hash, body)}
	tx.noteSeen(int64(e.Interaction))
	result, err := tx.changeLog(`
		INSERT INTO events (server, channel, n, interaction, match, coach, command, button, body, hash, text, players)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		string(server), e.Channel, e.N, orNull(int64(e.Interaction)), orNull(e.Match), orNull(int(e.Coach)),
		e.Command, orNull(button), string(body), head.Hash[:], orNull(text), orNull(e.Text.Players.Encode()))
	if err != nil {
		return 0, Head{}, err
	}
	id, err := result.LastInsertId()
	if err == nil {
		err = tx.mark(server, EventID(id), e)
	}
	return EventID(id), head, err
}

// Seen reports whether an interaction has already made an event.
func (tx *Tx) Seen(id chat.InteractionID) (bool, error) {
	if may, err := tx.mayHaveSeen(int64(id)); !may {
		return false, err
	}
	return first(tx, column[bool], `SELECT 1 FROM events WHERE interaction = ?`, int64(id))
}

// eventColumns reads text that has been erased, and so is all spaces, as none.
const eventColumns = `body, coalesce(rtrim(text), ''), coalesce(rtrim(players), '')`

func scanEvent(row scanner) (event.Event, error) { return scanEventAnd(row) }

// scanEventAnd also reads the columns that follow eventColumns.
func scanEventAnd(row scanner, more ...any) (event.Event, error) {
	var entry audit.Entry
	if err := row.Scan(append([]any{&entry.Body, &entry.Text, &entry.Players}, more...)...); err != nil {
		return event.Event{}, err
	}
	return entry.Decode()
}

// Event returns one event of a channel. Its N is 0 if there is none.
func (tx *Tx) Event(channel chat.ChannelID, n int) (event.Event, error) {
	return first(tx, scanEvent, `SELECT `+eventColumns+` FROM events WHERE channel = ? AND n = ?`, channel, n)
}

// LastPress returns the newest event made by a button. Its N is 0 if there is none.
func (tx *Tx) LastPress(channel chat.ChannelID, button string) (event.Event, error) {
	return first(tx, scanEvent, `
		SELECT `+eventColumns+` FROM events INDEXED BY events_by_button
		WHERE channel = ? AND button = ? ORDER BY id DESC LIMIT 1`, channel, button)
}

// MatchEvents returns a match's events, oldest first.
func (tx *Tx) MatchEvents(server Server, match int) ([]event.Event, error) {
	return all(tx, scanEvent, `
		SELECT `+eventColumns+` FROM events INDEXED BY events_by_match
		WHERE server = ? AND match = ? ORDER BY id`, server, match)
}

// SaveRuleset keeps a ruleset's stored form under its digest.
func (tx *Tx) SaveRuleset(digest event.Digest, stored string) error {
	return tx.exec(`INSERT OR IGNORE INTO rulesets VALUES (?, ?)`, digest, stored)
}

// Ruleset returns what [Tx.SaveRuleset] kept, or "".
func (tx *Tx) Ruleset(digest event.Digest) (string, error) {
	return first(tx, column[string], `SELECT body FROM rulesets WHERE digest = ?`, digest)
}
