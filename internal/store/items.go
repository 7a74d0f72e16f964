package store

import (
	"maps"
	"slices"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/match"
)

// Item reads one of a server's events as history tells it to a reader. Its N is 0
// if there is none. A secret roll is its roller's alone until it is shown or, if
// it is part of a match, until its seed is revealed.
func (tx *Tx) Item(server Server, id EventID, reader event.Coach) (audit.Item, error) {
	item, err := first(tx, scanItem, `
		SELECT `+eventColumns+`, hash, `+isRevealed+`, `+markedBy(audit.Undone)+`, `+markedBy(audit.Rerolled)+`, `+markedBy(audit.Fixed)+`, `+markedBy(audit.Secret)+`
		FROM events e WHERE id = ? AND server = ?`, id, server)
	if err != nil {
		return item, err
	}
	open := item.ShownBy != 0 || item.Revealed && item.Match != 0
	if item.Withheld = item.Secret && !open && item.Coach != reader; item.Withheld {
		item.Request, item.Interaction, item.Record, item.Text = nil, 0, event.Record{}, event.Text{}
	}
	if item.Names, err = tx.namesIn(server, item.Match); err != nil {
		return item, err
	}
	item.Coaches = map[event.Coach]string{}
	for _, number := range slices.AppendSeq([]event.Coach{item.Coach, item.Consent}, maps.Values(audit.CoachOptions(&item.Event))) {
		coach, err := tx.CoachByNumber(server, number)
		if err != nil {
			return item, err
		}
		item.Coaches[number] = coach.Name
	}
	return item, nil
}

func scanItem(row scanner) (item audit.Item, err error) {
	var hash []byte
	item.Event, err = scanEventAnd(row, &hash, &item.Revealed, &item.UndoneBy, &item.RerolledBy, &item.FixedBy, &item.ShownBy)
	copy(item.Hash[:], hash)
	return item, err
}

// namesIn gives a match's teams and players the last names that they were given, without folding it.
func (tx *Tx) namesIn(server Server, number int) (*match.State, error) {
	if number == 0 {
		return nil, nil
	}
	namings, err := all(tx, scanEvent, `
		SELECT `+eventColumns+` FROM marks n CROSS JOIN events e ON e.id = n.event
		WHERE n.server = ? AND n.mark = ? AND n.channel = '' AND n.match = ? AND n.coach = 0 AND `+markedBy(audit.Undone)+` = 0
		ORDER BY n.event`, server, audit.Naming, number)
	names := match.New()
	for _, e := range namings {
		for _, change := range e.Changes {
			switch change.(type) {
			case event.Named, event.Fielded, event.Hired:
				names.Apply(change, &e)
			}
		}
	}
	return names, err
}
