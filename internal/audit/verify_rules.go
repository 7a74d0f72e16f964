package audit

import (
	"cmp"
	"fmt"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/phrase"
	"dugout/internal/tables"
)

// rulesets reads each of an export's rulesets when an event first names it.
type rulesets struct {
	stored   map[event.Digest]string
	restored map[event.Digest]*tables.Ruleset
}

func newRulesets(x *Export) rulesets {
	return rulesets{stored: x.Rules, restored: map[event.Digest]*tables.Ruleset{}}
}

func (rs rulesets) restore(digest event.Digest) error {
	if digest == "" || rs.restored[digest] != nil {
		return nil
	}
	stored, given := rs.stored[digest]
	if !given {
		return phrase.New("the file lacks its ruleset, %s", quote(digest.Short()))
	}
	if event.DigestOf([]byte(stored)) != digest {
		return phrase.New("its ruleset, %s, does not match its digest, so it has been changed", quote(digest.Short()))
	}
	ruleset, err := tables.Restore(stored)
	if err != nil {
		return err
	}
	rs.restored[digest] = ruleset
	return checkKeys([]byte(stored))
}

// checkSpare checks the rulesets that no event named.
func (rs rulesets) checkSpare() error {
	for digest, stored := range rs.stored {
		if rs.restored[digest] == nil && event.DigestOf([]byte(stored)) != digest {
			return phrase.New("a ruleset does not match its digest, so it has been changed")
		}
	}
	return nil
}

// checkSteps checks an event's working, from its dice to its outcomes.
func (rs rulesets) checkSteps(e *event.Event) error {
	if err := rs.restore(e.Rules); err != nil {
		return err
	}
	var whole event.Record
	for i, s := range e.Steps {
		if err := rs.restore(s.Rules); err != nil {
			return err
		}
		if e.V != 1 && s.Phrases != (event.Phrases{}) {
			return phrase.New("step %d holds wording, which only format 1 may", i+1)
		}
		if err := cmp.Or(checkStep(s), checkRow(s, rs.restored[cmp.Or(s.Rules, e.Rules)])); err != nil {
			return phrase.New("step %d: %v", i+1, err)
		}
		whole.Add(s)
	}
	switch {
	case !slices.Equal(whole.Dice, e.Dice):
		return phrase.New("its steps show other dice than it rolled")
	case !slices.Equal(whole.Outcomes, e.Outcomes):
		return phrase.New("its outcomes are not those of its steps")
	}
	return nil
}

// checkRow checks a step against its table, if it has one.
func checkRow(s event.Step, ruleset *tables.Ruleset) error {
	if s.Table == "" {
		return nil
	}
	if ruleset == nil || ruleset.Tables[s.Table] == nil {
		return phrase.New("its ruleset has no table %s", quote(s.Table))
	}
	table := ruleset.Tables[s.Table]
	switch row := table.Row(s.Total); {
	case s.Roll == "" && len(s.Dice) > 0, !rollsFor(s, table):
		return phrase.New("table %s is not rolled with those dice", quote(s.Table))
	case s.Outcome != row.ID:
		return phrase.New("%d on table %s is %s, not %s", s.Total, quote(s.Table), quote(row.ID), quote(s.Outcome))
	}
	return nil
}

// rollsFor reports whether a step may reach a table as it did: by looking it up,
// on the table's own dice, or for a prayer on one smaller die.
func rollsFor(s event.Step, table *tables.Table) bool {
	if s.Roll == "" || table.Dice == "" || s.Roll == table.Dice {
		return true
	}
	own, err := dice.ParseExpr(table.Dice)
	if err != nil {
		return false
	}
	rolled, err := dice.ParseExpr(s.Roll)
	if err != nil {
		return false
	}
	return rolled.String() == own.String() ||
		s.Table == tables.PrayersTable && oneDie(rolled) > 0 && oneDie(rolled) < oneDie(own)
}

// oneDie returns the sides of an expression that is a single plain die, or 0.
func oneDie(e *dice.Expr) int {
	if pool, ok := e.Root.(dice.Pool); ok && e.String() == fmt.Sprint("d", pool.Sides) {
		return pool.Sides
	}
	return 0
}
