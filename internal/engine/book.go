package engine

import (
	"cmp"

	"dugout/internal/tables"
)

// book finds the rules in force: the match's, else the league's, else those last
// chosen in the channel, else the default.
func (a *Action) book() (book tables.Book, err error) {
	if a.House, err = a.findHouse(); err != nil {
		return book, err
	}
	if a.Match == nil {
		return a.House.Book(cmp.Or(a.League.Rules, a.channel.rules)), nil
	}
	if book = a.House.Book(a.Match.RulesName); book.Digest() != a.Match.Rules { // they have changed since it began
		book.Ruleset, err = a.engine.memory.ruleset(a.Tx, a.Match.Rules)
	}
	return book, err
}

// KeepRules leaves the play's rules in force in the channel. The action must make an event.
func (a *Action) KeepRules() error {
	a.channel.rules = a.Play.Book.Name
	return a.Tx.SaveChannelRules(a.Server, a.Channel, a.channel.rules)
}

// RulesChosen reports whether the league or anyone in the channel has chosen rules.
func (a *Action) RulesChosen() bool { return a.League.Rules != "" || a.channel.rules != "" }
