package engine

import "dugout/internal/tables"

// book finds the rules in force: the match's, else the server's, else the default.
func (a *Action) book() (tables.Book, error) {
	book := tables.Book{Library: a.engine.config.Library}
	if a.Match != nil {
		var err error
		book.Ruleset, err = a.engine.memory.ruleset(a.Tx, a.Match.Rules)
		return book, err
	}
	var ok bool
	if book.Ruleset, ok = book.Library.Ruleset(a.League.Rules); !ok {
		book.Ruleset, _ = book.Library.Ruleset(tables.Default)
	}
	return book, nil
}
