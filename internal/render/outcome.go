package render

import (
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Outcome is the result as it stands, in words, and every change that was made to it.
func (a Account) Outcome() (verdict text.Message, changes []text.Message) {
	for _, c := range a.Changes {
		changes = append(changes, a.Words.resultChange(c, a.Coaches))
	}
	return a.verdict(), changes
}

// Rules is the ruleset that the words are under, or nil if it is lost.
func (w Words) Rules() *tables.Ruleset { return w.ruleset("") }
