package render

import (
	"slices"

	"dugout/internal/aftermath"
	"dugout/internal/chat"
	"dugout/internal/team"
	"dugout/internal/text"
)

// Correction says how an entry has put the team right, what it had spent already, and any debt that is left.
func (w TeamWords) Correction(before team.Team, e team.Entry, spent aftermath.Spent) chat.Field {
	lines := w.Entry(before, e)
	add := func(applies bool, line text.Message) {
		if applies {
			lines = append(lines, line)
		}
	}
	advanced := w.team.Those(func(p team.Player) bool { return slices.Contains(spent.Advanced, p.ID) })
	inDebt := w.team.Those(func(p team.Player) bool {
		return p.SPP < 0 || !w.ruleset.Advancement.Spend && p.Advances > team.RollsEarned(w.ruleset, p.Player) && slices.Contains(spent.Advanced, p.ID)
	})
	add(spent.Gold > 0, w.Format("Already spent: %s gold.", w.Gold(spent.Gold)))
	add(spent.Lost > 0, w.Format("Already lost to expensive mistakes: %s gold.", w.Gold(spent.Lost)))
	add(len(advanced) > 0, w.Format("Already advanced: %s.", w.named(advanced)))
	add(spent.Played, w.Format("It has played again since."))
	add(w.team.Treasury < 0, w.Format("**The treasury is now %s.**", w.Gold(w.team.Treasury)))
	add(len(inDebt) > 0, w.Format("**Now short of the SPP for an advancement:** %s.", w.named(inDebt)))
	add(spent.Gold > 0 || len(advanced) > 0, w.Format("What was bought stands. A commissioner can change it with `/team adjust`."))
	return chat.Field{Name: w.Title(), Lines: lines}
}
