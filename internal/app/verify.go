package app

import (
	"bytes"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/phrase"
	"dugout/internal/store"
	"dugout/internal/text"
)

// Verify is like [audit.Verify], but also knows where the log should start and stop.
func (l Log) Verify(head *audit.Hash) (audit.Report, error) {
	missing := phrase.New("it is missing from the database")
	if len(l.Parts) == 0 {
		return audit.Report{}, &audit.Fault{Event: l.First, Reason: missing}
	}
	found, err := audit.Verify(audit.Join(l.Parts), head)
	if head == nil {
		found.Vouched, found.Compared = found.Last, true
	}
	switch {
	case err != nil:
		return found, err
	case found.First != l.First:
		return found, &audit.Fault{Event: l.First, Reason: missing}
	case found.Last != l.Last:
		return found, &audit.Fault{Event: found.Last + 1, Reason: missing}
	}
	return found, nil
}

// VerifyFile checks an export, and holds it against this server's own log of the same
// channel, if it has one. A file that fails gives an [*audit.Fault].
func (c *Call) VerifyFile(file chat.Upload, head *audit.Hash) (audit.Report, error) {
	if file.Size > audit.PackSize {
		return audit.Report{}, text.Errorf("That file is over %d MiB. Compress it with gzip, or use `dugout verify`.", audit.PackSize>>20)
	}
	if err := c.BeginLongRead(); err != nil {
		return audit.Report{}, err
	}
	var export *audit.Export
	data, err := file.Fetch(c.Context, audit.PackSize)
	if err == nil {
		export, err = audit.Read(bytes.NewReader(data))
	}
	if err != nil {
		return audit.Report{}, text.Errorf("Nothing was checked, because %s.", err)
	}
	found, err := audit.Verify(export, head)
	if err == nil {
		err = c.read(func(tx *store.Tx) error { return compareLogs(tx, store.ServerOf(c.Request), &found) })
	}
	return found, err
}

func compareLogs(tx *store.Tx, server store.Server, found *audit.Report) error {
	channel := chat.ChannelID(found.Channel)
	if own, err := tx.HasLog(server, channel); err != nil || !own {
		return err
	}
	head, err := tx.HeadAt(channel, found.Last)
	switch {
	case err != nil:
		return err
	case head.Hash != found.Head && found.Vouched == found.Last:
		return &audit.Fault{Reason: phrase.New("the file has the fingerprint that you gave, but the bot's own log of that channel does not, so either that fingerprint or the bot's log has been changed")}
	case head.Hash != found.Head:
		return &audit.Fault{Reason: phrase.New("it differs from the bot's own log of that channel, so it has been rewritten, or the host has restored an older backup")}
	case found.Vouched != found.Last:
		found.Vouched, found.Compared = found.Last, true
	}
	return nil
}
