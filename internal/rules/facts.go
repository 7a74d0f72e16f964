package rules

import "dugout/internal/event"

// Facts gathers those that apply, such as every reason for a refusal.
type Facts []event.Fact

// AddIf adds a fact if it applies, with particulars as for [event.NewWith].
func (f *Facts) AddIf(applies bool, id event.ID, particulars ...any) {
	if applies {
		*f = append(*f, event.NewFact(id, particulars...))
	}
}
