package team

import (
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// TermID is the id of a [Term].
const TermID event.ID = "term"

// Term is a fact that reads as the name of a position, a race or the like.
func Term(english string) event.Fact { return event.NewFact(TermID, "name", english) }

// A limit is the most that a team may have of something.
type limit struct {
	has, most int
	what      event.Fact
}

func (l limit) check(broken []event.Fact) []event.Fact {
	if l.has <= l.most {
		return broken
	}
	return append(broken, event.NewFact("team-over-limit", "what", l.what, "has", l.has, "most", l.most))
}

// Check lists the limits that the roster breaks.
func (t Team) Check(r *tables.Ruleset) (broken []event.Fact) {
	d, race := r.Draft, t.List(r)
	limits := append(t.positionLimits(r),
		limit{len(t.Those(Player.Hired)), d.MaxPlayers, event.NewFact("team-players")},
		limit{t.Staff.Rerolls, d.MaxRerolls, event.NewFact("team-rerolls")},
		limit{t.Staff.Assistants, d.MaxAssistants, event.NewFact("team-assistants")},
		limit{t.Staff.Cheerleaders, d.MaxCheerleaders, event.NewFact("team-cheerleaders")},
		limit{t.Staff.Apothecaries, d.MaxApothecaries, event.NewFact("team-apothecaries")},
	)
	for _, extra := range Extras(r) {
		_, most, _ := extra.Offer(race)
		limits = append(limits, limit{t.Counts[extra.ID()], most, Term(extra.Name)})
		if bar, _ := r.Lists().FindSkill(extra.BarredBy); t.Counts[extra.ID()] > 0 && t.count(having(bar.ID)) > 0 {
			broken = append(broken, event.NewFact("team-barred", "what", Term(extra.Name), "skill", Term(extra.BarredBy)))
		}
	}
	for _, l := range limits {
		if l.most > 0 {
			broken = l.check(broken)
		}
	}
	if race.NoApothecary && t.Staff.Apothecaries > 0 {
		broken = append(broken, event.NewFact("team-no-apothecary", "race", Term(race.Name)))
	}
	return append(broken, t.checkCollege(r)...)
}

// count is how many of the team list pass a test.
func (t Team) count(test func(Player) bool) int {
	return len(t.Those(func(p Player) bool { return p.Hired() && test(p) }))
}

func having(skill roster.SkillID) func(Player) bool {
	return func(p Player) bool { return p.Skills.Has(skill) }
}

func (t Team) positionLimits(r *tables.Ruleset) (limits []limit) {
	race, bigGuys := t.List(r), 0
	for _, position := range race.Positions {
		has := t.Filled(r, position.ID)
		if limits = append(limits, limit{has, position.Most, Term(position.Name)}); position.BigGuy {
			bigGuys += has
		}
	}
	return append(limits, limit{bigGuys, race.MaxBigGuys, event.NewFact("team-big-guys")})
}

// Filled counts the players who take up places of a position.
func (t Team) Filled(r *tables.Ruleset, position string) int {
	return t.count(func(p Player) bool {
		return p.Position == position && !p.Skills.Has(WalkOn) && (p.Status == Active || r.Redraft.RestHolds)
	})
}

// CheckDraft is like [Team.Check], with the rules that only a newly drafted team must keep.
func (t Team) CheckDraft(r *tables.Ruleset) []event.Fact {
	broken, players := t.Check(r), len(t.Those(Player.Hired))
	if players < r.Draft.MinPlayers {
		broken = append(broken, event.NewFact("team-too-few", "has", players, "least", r.Draft.MinPlayers))
	}
	if slight := t.count(having("insignificant")); 2*slight > players {
		broken = append(broken, event.NewFact("team-insignificant", "has", slight, "others", players-slight))
	}
	return broken
}

// LacksCaptain reports whether the team may have a Team Captain, and has none.
func (t Team) LacksCaptain(r *tables.Ruleset) bool {
	return t.List(r).Has(tables.TeamCaptain) && t.count(func(p Player) bool { return p.Captain }) == 0
}
