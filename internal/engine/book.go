package engine

import "dugout/internal/tables"

// book finds the rules in force: the match's, else the server's, else the default.
func (a *Action) book() (book tables.Book, err error) {
	if a.House, err = a.findHouse(); err != nil {
		return book, err
	}
	if a.Match == nil {
		return a.House.Book(a.League.Rules), nil
	}
	if book = a.House.Book(a.Match.RulesName); book.Digest() != a.Match.Rules { // they have changed since it began
		book.Ruleset, err = a.engine.memory.ruleset(a.Tx, a.Match.Rules)
	}
	return book, err
}
