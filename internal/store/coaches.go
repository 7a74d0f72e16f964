package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// A Coach ties a number in the log to a person. User and Name are empty once
// they have asked to be forgotten.
type Coach struct {
	Number event.Coach
	User   chat.UserID
	Name   string
}

const coachColumns = `number, coalesce(user, ''), coalesce(name, '')`

func scanCoach(row scanner) (Coach, error) {
	var c Coach
	err := row.Scan(&c.Number, &c.User, &c.Name)
	return c, err
}

// CoachByUser finds a person in a server. The Number is 0 if they are not known.
func (tx *Tx) CoachByUser(server Server, user chat.UserID) (Coach, error) {
	return recall(tx.memo().coaches, member{server, user}, func() (Coach, error) {
		return first(tx, scanCoach, `SELECT `+coachColumns+` FROM coaches WHERE server = ? AND user = ?`, string(server), string(user))
	})
}

// CoachByNumber finds who a number in a server's log is.
func (tx *Tx) CoachByNumber(server Server, number event.Coach) (Coach, error) {
	return first(tx, scanCoach, `SELECT `+coachColumns+` FROM coaches WHERE server = ? AND number = ?`, server, number)
}

// Enrol gives a person a number if they have none, and keeps their name up to date.
// A user with no id gets a new number each time, which stands for nobody.
func (tx *Tx) Enrol(server Server, user chat.User) (Coach, error) {
	err := tx.exec(`
		INSERT INTO coaches (server, number, user, name)
		VALUES (?1, (SELECT coalesce(max(number), 0) + 1 FROM coaches WHERE server = ?1), nullif(?2, ''), ?3)
		ON CONFLICT (server, user) DO UPDATE SET name = excluded.name`, server, user.ID, user.Name)
	if err != nil {
		return Coach{}, err
	}
	return tx.CoachByUser(server, user.ID)
}
