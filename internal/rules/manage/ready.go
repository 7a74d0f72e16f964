package manage

import (
	"cmp"

	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Ready ends a draft, or the spending after a match, or a team's retirement. Whoever is
// still waiting to be hired leaves.
type Ready struct{}

// Make implements [Order].
func (Ready) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	e := team.Entry{Kind: team.Readied, Phase: team.Ready, Leaves: t.Those(func(p team.Player) bool { return !p.Hired() })}
	if t.Phase == team.Retired {
		return team.Entry{Kind: team.Readied, Phase: cmp.Or(t.Paused, team.Ready)}, nil
	}
	if err := CheckAdvances(p.Book.Ruleset, t); err != nil {
		return e, err
	}
	switch {
	case t.Phase == team.Spending:
		e.Stake = &team.Stake{Treasury: t.Treasury}
		e.Gold = -p.Mistakes(e.Stake)
	case t.Phase == team.Drafting:
		if broken := t.CheckDraft(p.Book.Ruleset); len(broken) > 0 {
			return e, rules.Refuse("team-would-break", "broken", broken)
		}
		if t.Redrafted != 0 && p.Book.Redraft.HealLate {
			e.Changes = recoveries(p, t, t.Those(team.Player.Hired))
		}
	case len(e.Leaves) == 0:
		return e, rules.Refuse("team-is-ready")
	}
	return e, nil
}

// CheckAdvances refuses a team that has an advancement to take before it plays again.
func CheckAdvances(r *tables.Ruleset, t team.Team) error {
	var numbers []int
	for _, p := range t.Those(team.Player.Hired) {
		if !t.Locked && (p.Offer.Open() || t.Phase == team.Spending && p.MustAdvance(r)) {
			numbers = append(numbers, p.Number)
		}
	}
	if numbers != nil {
		return rules.Refuse("team-must-advance", "team", t.Name, "numbers", numbers, "count", len(numbers))
	}
	return nil
}
