package malta

import (
	"strings"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// A Roster is what a coach says of their team. A zero is something not given.
type Roster struct {
	Tier      int
	Allowance int
	Race      string
	Players   int // not counting a star or the bunny

	Primaries, Stacks, Secondaries int // players with each

	Stars        []string
	StarCost     int // in gold
	OpponentStar string

	Buys         string          // staff and inducements, as in "3 re-rolls, keg x2"
	SpecialRules []string        // with "Apothecary" if the team may hire one
	Skills       map[string]bool // whether any player has one that bars an inducement
}

// A Desk is a play under the rules that have a tournament's rosters.
type Desk struct{ rules.League }

// OpenDesk finds the desk.
func OpenDesk(p *rules.Play) (Desk, error) {
	l, err := p.Borrow("feature-a-tournaments-rosters", (*tables.Ruleset).HasTournament)
	return Desk{l}, err
}

// A review is a roster part way through its check.
type review struct {
	Desk
	Roster
	breaches, unchecked []event.Phrase
	gold                int
}

func (r *review) breach(applies bool, format string, args ...any) {
	if applies {
		r.breaches = append(r.breaches, event.Phrasef(format, args...))
	}
}

func (r *review) skip(applies bool, format string, args ...any) {
	if applies {
		r.unchecked = append(r.unchecked, event.Phrasef(format, args...))
	}
}

// Check lists every breach in a roster, and all that it could not check.
func (d Desk) Check(roster Roster) error {
	r := &review{Desk: d, Roster: roster}
	buys, err := d.readBuys(roster.Buys)
	if err != nil {
		return err
	}
	verdict := d.Announce("No breach found")
	r.checkSkills(r.checkStars())
	for _, b := range buys {
		r.checkBuy(b)
	}
	if r.gold > 0 {
		d.Say("Gold for what has a listed price: %s.", rules.Grouped(r.gold))
	}
	r.skip(true, "the team's gold, its players, and whether its race is in tier %d.", r.Tier)
	if n := len(r.breaches); n == 1 {
		verdict.Result = "1 breach"
	} else if n > 1 {
		verdict.Result = event.Phrasef("%d breaches", n)
	}
	for _, breach := range r.breaches {
		d.Add(event.Step{Label: "Breach", Text: breach})
	}
	r.listUnchecked()
	return nil
}

func (r *review) listUnchecked() {
	for _, what := range r.unchecked {
		r.Add(event.Step{Label: "Not checked", Text: what})
	}
}

func (r *review) checkSkills(forStars int) {
	const rosterSize = 16
	costs := r.Rules.Tournament
	step := r.Tally("Skills", rules.Mod(r.Primaries*costs.Primary, "primaries"), rules.Mod(r.Stacks*costs.Stack, "stacks"),
		rules.Mod(r.Secondaries*costs.Secondary, "secondaries"), rules.Mod(forStars, "star"))
	spent, allowance := step.Total, r.allowance()
	switch step.Result = event.Phrasef("%d spent", spent); {
	case allowance == 0:
		r.skip(true, "the skill allowance, which is not known for tier %d. Give it with `allowance`.", r.Tier)
	case spent > allowance:
		r.breach(true, "%d skills are spent, and the allowance is %d.", spent, allowance)
	default:
		step.Result = event.Phrasef("%d of %d spent, %d left", spent, allowance, allowance-spent)
	}
	skilled := r.Primaries + r.Stacks + r.Secondaries
	r.breach(r.Players > 0 && skilled > r.Players || skilled > rosterSize,
		"%d players are given skills, which is more than the team has. Each takes one primary, one stack or one secondary.", skilled)
	r.skip(r.Stacks > 0, "tier %d's cap on stacks, which is not known.", r.Tier)
	r.skip(r.Secondaries > 0, "tier %d's cap on secondaries, which is not known.", r.Tier)
}

// allowance is the tier's if the rules have it, or else the coach's figure.
func (r *review) allowance() int {
	for _, e := range r.Rules.Entries(tables.KindAllowance) {
		if e.Tier == r.Tier {
			r.breach(r.Allowance != 0 && r.Allowance != e.Most, "tier %d's allowance is %d, not %d.", r.Tier, e.Most, r.Allowance)
			return e.Most
		}
	}
	r.skip(r.Allowance > 0, "that tier %d's allowance is %d.", r.Tier, r.Allowance)
	return r.Allowance
}

// checkStars returns what they cost in skills.
func (r *review) checkStars() int {
	if len(r.Stars) == 0 && r.StarCost == 0 {
		return 0
	}
	limits := r.Rules.Tournament
	for _, name := range r.Stars {
		banned, ok := lookup.Entry(r.Rules.Entries(tables.KindBannedStar), name)
		r.breach(ok, "%s is banned.", banned.Name)
		if !ok && sameStar(name, r.OpponentStar) {
			r.Say("Both teams have %s, so neither may field that star in this match.", r.Keep(name))
		}
	}
	r.breach(len(r.Stars) > limits.Stars, "a team may have %s, not %d.", rules.Count(limits.Stars, "star"), len(r.Stars))
	r.breach(r.Tier != 0 && r.Tier != limits.StarTier, "only a tier %d team may have a star.", limits.StarTier)
	r.breach(r.Players != 0 && r.Players < limits.StarPlayers, "a star needs %d other players hired first, and there are %d.", limits.StarPlayers, r.Players)
	r.skip(len(r.Stars) == 0, "whether the star is banned. Give `star`.")
	r.skip(r.Tier == 0, "that the team is in tier %d.", limits.StarTier)
	r.skip(r.Players == 0, "that %d other players were hired before the star. Give `players`.", limits.StarPlayers)
	r.skip(r.StarCost == 0, "the skills that the star costs. Give `star_cost`.")
	r.gold += r.StarCost
	return r.StarCost / (limits.StarStep * 1000)
}

// Star prices a roster's star in gold and skills, or refuses them.
func (d Desk) Star(roster Roster) error {
	r := &review{Desk: d, Roster: roster}
	skills := r.checkStars()
	if len(r.breaches) > 0 {
		reasons := r.breaches[0]
		for _, breach := range r.breaches[1:] {
			reasons += " Also, " + breach
		}
		return d.Forbid("star-players", "That star may not be induced: %s", reasons)
	}
	step := d.Add(event.Step{Label: "Star player", Result: "Not banned"})
	if r.StarCost > 0 {
		step.Result = event.Phrasef("%s gold and %s", rules.Grouped(r.StarCost), rules.Count(skills, "skill"))
	}
	r.listUnchecked()
	return nil
}

// sameStar takes a first name for the whole.
func sameStar(a, b string) bool {
	firstA, _, _ := strings.Cut(a, " ")
	firstB, _, _ := strings.Cut(b, " ")
	return lookup.Among([]string{b, firstB}, a) || lookup.Among([]string{firstA}, b)
}
