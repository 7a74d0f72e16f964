package engine

import (
	"time"

	"dugout/internal/event"
	"dugout/internal/store"
)

// RetireSeeds ends every live seal of a restored database, since its seed may
// have been revealed after the backup was made. Each log gains an event that says
// so, which its channel's next reply announces. No engine may be running on it.
func RetireSeeds(tx *store.Tx, now time.Time) error {
	logs, err := tx.SealedLogs()
	if err != nil {
		return err
	}
	for _, log := range logs {
		if err := retire(tx, log, now); err != nil {
			return err
		}
	}
	return nil
}

func retire(tx *store.Tx, log store.Log, now time.Time) error {
	c, err := loadChannel(tx, log.Channel)
	if err != nil {
		return err
	}
	e := c.hostEvent(log.Channel, "restore", now)
	e.Add(event.Step{ID: "restored"})
	if c.running != 0 {
		events, err := tx.MatchEvents(log.Server, c.running)
		if err != nil {
			return err
		}
		e.Match, e.M = c.running, len(events)+1
	}
	id, _, err := c.reveal(tx, log.Server, e, "", 0) // no reply has posted the next seal
	if err != nil {
		return err
	}
	// Replies that were on their way when the backup was made were not lost by it.
	if err := tx.Settle(id); err != nil {
		return err
	}
	return tx.MarkUnshown(log.Channel, e.N)
}
