package ocbbl

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/sheet"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// healed is the row on which a treatment works.
const healed event.Outcome = "healed"

// Trainer has the trainer, or the apprentice, treat an old injury. Each may do so
// once before a match.
type Trainer struct {
	Side       event.Side
	Player     string
	Injury     tables.Stat // for a roster's player who has several kinds
	Apprentice bool
}

// Resolve implements [rules.Input].
func (t Trainer) Resolve(p *rules.Play) error {
	c, side, err := openFor(p, t.Side)
	phase, staff := event.TrainerPhase, "trainer"
	if t.Apprentice {
		phase, staff = event.RehabPhase, "apprentice"
	}
	switch {
	case err != nil:
		return err
	case c.unhired(side, staff):
		return rules.Refuse("ocbbl-not-hired", "team", side, "staff", c.Rule(staff))
	case p.Match.Made(phase, side):
		return c.Forbid("trainer", "ocbbl-treated-already", "team", side, "event", p.Match.Phases[event.PhaseMade{Phase: phase, Side: side}])
	case p.Match.Begun():
		return c.Forbid("trainer", "ocbbl-treatment-too-late")
	}
	patient, err := p.NamePlayer(side, "player", t.Player)
	if err == nil && p.Match.Team(side).HasRoster() {
		t.Injury, err = t.check(c, side, p.Match.Player(patient))
	}
	if err != nil {
		return err
	}
	p.RunPhase(phase, side, func() {
		row, step := c.rollOn("ocbbl-trainer", tables.TrainerTable)
		step.For(side, patient).Set("apprentice", t.Apprentice)
		if rows := p.Follow(c.Table(tables.TrainerTable), row); patient.IsPlayer() {
			t.carry(c, phase, p.Match.Player(patient), rows)
		}
	})
	return nil
}

// check finds the injury to treat. A characteristic is injured if it is below the position's.
func (t Trainer) check(c college, side event.Side, patient *match.Player) (tables.Stat, error) {
	if patient == nil {
		return "", rules.Refuse("ocbbl-which-patient")
	}
	var injuries []tables.Stat
	if patient.Niggles > 0 {
		injuries = append(injuries, tables.Niggle)
	}
	position, listed := sheet.RaceOf(c.Match, c.Book.Ruleset, side).Position(patient.Position)
	usual := position.Player().Stats
	for _, s := range tables.AllStats() {
		if *s.In(&patient.Listed.Stats) < *s.In(&usual) && !patient.Skills.Has(team.WalkOn) || !listed && s == t.Injury {
			injuries = append(injuries, s)
		}
	}
	switch {
	case c.Match.Team(side).Carries(event.TrainerPhase, patient.Ref) || c.Match.Team(side).Carries(event.RehabPhase, patient.Ref):
		return "", rules.Refuse("ocbbl-patient-treated", "player", patient.Ref)
	case t.Injury == "" && len(injuries) == 1:
		return injuries[0], nil
	case !slices.Contains(injuries, t.Injury):
		return "", rules.Refuse("ocbbl-which-injury", "player", patient.Ref, "injuries", injuries)
	}
	return t.Injury, nil
}

// carry has the patient miss this match, or the next if they were missing this one already.
func (t Trainer) carry(c college, phase event.Phase, patient *match.Player, rows []tables.Row) {
	carried := event.Carried{Side: patient.Ref.Side(), Phase: phase, Player: patient.Ref, Misses: c.Match.Where(patient) == match.Missing}
	what, by := rows[len(rows)-1].Effect.Worsens, 1
	if rows[0].ID == healed {
		what, by = t.Injury, -1
	}
	switch {
	case what == tables.Niggle:
		carried.Niggles = by
	case slices.Contains(tables.AllStats(), what) && *what.In(&patient.Listed.Stats) > by:
		*what.In(&carried.Stats) = -by
	}
	c.Carries(carried)
	c.Change(event.Affected{Player: patient.Ref, Lasts: event.ForMatch, By: event.NewFact("ocbbl-in-treatment"), Out: true})
}

// unhired reports whether a side's roster shows that it has not hired one of the college's own staff.
func (c college) unhired(side event.Side, staff string) bool {
	t := c.Match.Team(side)
	return t.HasRoster() && t.Roster.Extras[staff] == 0
}
