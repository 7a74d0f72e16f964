package ocbbl

import (
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/sheet"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Raise raises a dead opponent for an Undead team, once a match.
type Raise struct {
	Side      event.Side
	Stats     string // the player's in life, if given
	Cost      int    // in gold, if given
	Skills    int    // negative and physical ones, not counting Regeneration
	Players   int    // on the team
	Undead    bool   // the victim
	Absent    bool   // the Necromancer
	Elsewhere bool   // the death was not rolled here
}

// Resolve implements [rules.Input].
func (r Raise) Resolve(p *rules.Play) error {
	c, side, err := openFor(p, r.Side)
	if err != nil {
		return err
	}
	risen := r.fromRosters(c, side)
	loss, discount := c.figures.RaisedLoss, c.figures.RaisedDiscount*1000
	var raised event.Fact
	if r.Stats != "" {
		s, err := parseStats(r.Stats)
		if err != nil {
			return err
		}
		s = stats{max(s.ma-loss, 1), s.st, max(s.ag-loss, 1), max(s.av-loss, 1)}
		raised, risen.Stats = s.fact(), roster.Stats{MA: s.ma, ST: s.st, AG: s.ag, AV: s.av}
	} else if p.Match.Team(side).HasRoster() {
		return rules.Refuse("ocbbl-raise-whom")
	}
	if err := r.check(c, side); err != nil {
		return err
	}
	p.RunPhase(event.RaisePhase, side, func() {
		p.Say("ocbbl-raised", "loss", loss, "stats", raised).For(side, 0)
		p.Say("ocbbl-raised-spp", "count", r.Skills+1, "spp", team.ScaleFor(c.Rules, nil).Least(r.Skills+1))
		if r.Cost > 0 {
			p.Say("ocbbl-raised-value", "gold", max(r.Cost-discount, 0))
		} else {
			p.Say("ocbbl-raised-discount", "gold", discount)
		}
		if p.Match.Team(side).HasRoster() {
			risen.SPP, risen.Value = team.ScaleFor(c.Rules, nil).Least(r.Skills+1), roster.Gold(max(r.Cost-discount, 0))
			p.Say("ocbbl-risen", "risen", p.Hire(side, event.Raised, risen))
		}
	})
	return nil
}

// fromRosters fills in all that the match knows of the team and of the dead player, and
// returns that player with the skills that they keep.
func (r *Raise) fromRosters(c college, side event.Side) roster.Player {
	m, risen := c.Match, roster.Player{Skills: roster.Skills{{ID: "regeneration"}}}
	if m.Team(side).HasRoster() {
		lines := sheet.Of(m, c.Book.Ruleset, side)
		r.Players = len(slices.DeleteFunc(slices.Clone(m.Team(side).Players), func(p *match.Player) bool { return p.Hired != "" || lines.Find(p.Ref).Dead }))
	}
	victim := m.Injured(side.Other(), 0)
	if victim == nil || m.Player(victim.Who) == nil || r.Elsewhere {
		return risen
	}
	dead := m.Player(victim.Who).Listed
	for _, skill := range dead.Skills {
		if category := c.Book.Lists().Skills[skill.ID].Category; skill.ID != "regeneration" && (category == physical || slices.Contains(negative(), skill.ID)) {
			risen.Skills = append(risen.Skills, skill)
		}
	}
	r.Stats, r.Cost, r.Skills = fmt.Sprint(dead.MA, dead.ST, dead.AG, dead.AV), int(dead.Value), len(risen.Skills)-1
	r.Undead = r.Undead || raises(m, c.Book.Ruleset, side.Other())
	return risen
}

// physical is the category of the Physical skills.
const physical tables.Category = "M"

func negative() []roster.SkillID {
	return []roster.SkillID{"always-hungry", "bone-head", "off-for-a-bite", "really-stupid", "take-root", "wild-animal"}
}

// raises reports whether a side's team list is an Undead one.
func raises(m *match.State, r *tables.Ruleset, side event.Side) bool {
	return lookup.Among(r.Rules["apprentice"].Teams, sheet.RaceOf(m, r, side).Name)
}

func (r Raise) check(c college, side event.Side) error {
	const rule = "raise-the-dead"
	m := c.Match
	switch victim := m.Injured(side.Other(), 0); {
	case m.Made(event.RaisePhase, side):
		return c.Forbid(rule, "ocbbl-raised-already", "team", side, "event", m.Phases[event.PhaseMade{Phase: event.RaisePhase, Side: side}])
	case sheet.RaceOf(m, c.Book.Ruleset, side).ID != "" && !raises(m, c.Book.Ruleset, side):
		return c.Forbid(rule, "ocbbl-not-undead", "team", side)
	case r.Undead:
		return c.Forbid(rule, "ocbbl-undead-victim")
	case r.Players >= RosterSize:
		return c.Forbid(rule, "ocbbl-roster-full")
	case r.Absent || m.Team(side).Ejected:
		return c.Forbid(rule, "ocbbl-no-necromancer")
	case r.Elsewhere || !c.InMatch():
	case victim == nil:
		c.Hint("ocbbl-death-assumed")
	case victim.Wound.Harm != event.Dead || victim.Saved || !m.Fresh(victim.Moment):
		return c.Forbid(rule, "ocbbl-no-fresh-death", "team", side.Other(), "event", victim.Event).
			Offering(event.NewFact("ocbbl-rolled-elsewhere"), "elsewhere", "true")
	}
	return nil
}

// Apprentice uses the Necromancer's apprentice, once a match, on a team's newest
// injury: to roll Regeneration again, or else as an apothecary.
type Apprentice struct {
	Side event.Side
	As   event.Aid
}

// Resolve implements [rules.Input].
func (a Apprentice) Resolve(p *rules.Play) error {
	c, side, err := openFor(p, a.Side)
	if err != nil {
		return err
	}
	treated := event.Treated{Side: side, Aid: event.Apprentice}
	if p.InMatch() {
		if treated.Wound, err = a.wound(c, side); err != nil {
			return err
		}
	}
	need := rules.ApothecarySave
	if a.As == event.Regeneration {
		need = c.Rules.Numbers.Regeneration
	}
	p.RunPhase(event.ApprenticePhase, side, func() {
		treated.Saved = p.Test("ocbbl-apprentice-"+event.ID(a.As), need).For(side, 0).Passed()
		c.Doubt(string(a.As))
		p.Change(treated)
	})
	return nil
}

// wound is the one that the apprentice may treat.
func (a Apprentice) wound(c college, side event.Side) (none event.Wound, _ error) {
	if c.unhired(side, "apprentice") {
		return none, rules.Refuse("ocbbl-not-hired", "team", side, "staff", c.Rule("apprentice"))
	}
	if c.Match.Made(event.ApprenticePhase, side) {
		return none, c.Forbid("apprentice", "ocbbl-apprentice-used", "team", side)
	}
	injury, err := c.Patient(side, 0)
	if err != nil {
		return none, err
	}
	switch regenerates := slices.Contains(injury.Tried, event.Regeneration); {
	case a.As == event.Regeneration && !regenerates:
		return none, c.Forbid("apprentice", "ocbbl-regenerate-first")
	case a.As == event.Apothecary && regenerates:
		return none, c.Forbid("apprentice", "ocbbl-has-regeneration")
	case injury.Second != nil:
		return none, rules.Refuse("keep-a-result-first")
	}
	return injury.Wound, nil
}
