package malta

import (
	"strings"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Roster lists every breach in what a coach says of their team, and all that it
// could not check. A zero is something not given.
type Roster struct {
	Team  *team.Team      // if given, its roster stands for the race, players, skills and special rules
	Under *tables.Ruleset // that team's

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
	Skills       map[string]bool // by slug: whether any player has one that bars an inducement
}

// A review is a roster part way through its check.
type review struct {
	rules.League
	Roster
	breaches, unchecked rules.Facts
	gold                int
}

func newReview(p *rules.Play, said Roster) (*review, error) {
	if said.Team != nil {
		return &review{League: rules.League{Play: p, Rules: said.Under}, Roster: said}, nil
	}
	l, err := p.Borrow("feature-a-tournaments-rosters", (*tables.Ruleset).HasTournament)
	return &review{League: l, Roster: said}, err
}

// Resolve implements [rules.Input].
func (said Roster) Resolve(p *rules.Play) error {
	r, err := newReview(p, said)
	if err != nil {
		return err
	}
	var buys []buy
	if r.Team != nil {
		buys = r.readTeam(*r.Team)
	}
	if buys, err = readBuys(r.Rules, buys, said.Buys); err != nil {
		return err
	}
	verdict := p.Say("malta-roster")
	r.checkSkills(r.checkStars())
	for _, b := range buys {
		r.checkBuy(b)
	}
	if r.gold > 0 {
		p.Say("malta-gold", "gold", r.gold)
	}
	r.unchecked.AddIf(r.Team == nil, "malta-the-rest", "tier", r.Tier)
	r.unchecked.AddIf(r.Team != nil, "malta-tier-unknown", "tier", r.Tier)
	verdict.Set("count", len(r.breaches))
	for _, breach := range r.breaches {
		p.Say("malta-breach", "what", breach)
	}
	r.listUnchecked()
	return nil
}

// Star prices a roster's star in gold and skills, or refuses them.
type Star Roster

// Resolve implements [rules.Input].
func (s Star) Resolve(p *rules.Play) error {
	r, err := newReview(p, Roster(s))
	if err != nil {
		return err
	}
	skills := r.checkStars()
	if r.breaches != nil {
		return r.Forbid("star-players", "malta-star-refused", "breaches", r.breaches)
	}
	p.Say("malta-star", "gold", s.StarCost, "count", skills)
	r.listUnchecked()
	return nil
}

// StarTerms are those of [rules.HireStar] for a star of some name, who was paid for with the roster.
func StarTerms(name string) func(*rules.Play, event.Side, roster.Gold) (event.Hireling, error) {
	return func(p *rules.Play, side event.Side, price roster.Gold) (event.Hireling, error) {
		star := Star{Stars: []string{name}, StarCost: int(price)}
		for _, player := range p.Match.Team(side).Players {
			if player.Hired == event.Star {
				star.Stars = append(star.Stars, player.Name)
			}
			if player.Hired == "" {
				star.Players++
			}
		}
		return event.Star, star.Resolve(p)
	}
}

func (r *review) listUnchecked() {
	for _, what := range r.unchecked {
		r.Say("malta-unchecked", "what", what)
	}
}

func (r *review) checkSkills(forStars int) {
	const rosterSize = 16
	costs := r.Rules.Tournament
	step := r.Tally("malta-skills", rules.Mod(r.Primaries*costs.Primary, "primaries"), rules.Mod(r.Stacks*costs.Stack, "stacks"),
		rules.Mod(r.Secondaries*costs.Secondary, "secondaries"), rules.Mod(forStars, "star"))
	switch spent, allowance := step.Total, r.allowance(); {
	case allowance == 0:
		r.unchecked.AddIf(true, "malta-allowance-unknown", "tier", r.Tier)
	case spent > allowance:
		r.breaches.AddIf(true, "malta-overspent", "spent", spent, "allowance", allowance)
	default:
		step.Set("allowance", allowance, "left", allowance-spent)
	}
	skilled := r.Primaries + r.Stacks + r.Secondaries
	r.breaches.AddIf(r.Players > 0 && skilled > r.Players || skilled > rosterSize, "malta-too-many-skilled", "players", skilled)
	r.unchecked.AddIf(r.Stacks > 0, "malta-stacks-cap", "tier", r.Tier)
	r.unchecked.AddIf(r.Secondaries > 0, "malta-secondaries-cap", "tier", r.Tier)
}

// allowance is the tier's if the rules have it, or else the coach's figure.
func (r *review) allowance() int {
	for _, e := range r.Rules.Entries(tables.KindAllowance) {
		if e.Tier == r.Tier {
			r.breaches.AddIf(r.Allowance != 0 && r.Allowance != e.Most, "malta-wrong-allowance", "tier", r.Tier, "allowance", e.Most, "given", r.Allowance)
			return e.Most
		}
	}
	r.unchecked.AddIf(r.Allowance > 0, "malta-allowance-given", "tier", r.Tier, "allowance", r.Allowance)
	return r.Allowance
}

// checkStars returns what they cost in skills.
func (r *review) checkStars() int {
	if len(r.Stars) == 0 && r.StarCost == 0 {
		return 0
	}
	limits := r.Rules.Tournament
	for _, name := range r.Stars {
		if banned, ok := lookup.Entry(r.Rules.Entries(tables.KindBannedStar), name); ok {
			r.breaches.AddIf(true, "malta-banned", "star", r.Rule(banned.ID()))
		} else if sameStar(name, r.OpponentStar) {
			r.Say("malta-same-star", "star", r.Keep(name))
		}
	}
	r.breaches.AddIf(len(r.Stars) > limits.Stars, "malta-too-many-stars", "count", limits.Stars, "given", len(r.Stars))
	r.breaches.AddIf(r.Tier != 0 && r.Tier != limits.StarTier, "malta-star-tier", "tier", limits.StarTier)
	r.breaches.AddIf(r.Players != 0 && r.Players < limits.StarPlayers, "malta-star-players", "needed", limits.StarPlayers, "given", r.Players)
	r.unchecked.AddIf(len(r.Stars) == 0, "malta-give-star")
	r.unchecked.AddIf(r.Tier == 0, "malta-give-tier", "tier", limits.StarTier)
	r.unchecked.AddIf(r.Players == 0, "malta-give-players", "needed", limits.StarPlayers)
	r.unchecked.AddIf(r.StarCost == 0, "malta-give-star-cost")
	r.gold += r.StarCost
	return r.StarCost / (limits.StarStep * 1000)
}

// sameStar takes a first name for the whole.
func sameStar(a, b string) bool {
	firstA, _, _ := strings.Cut(a, " ")
	firstB, _, _ := strings.Cut(b, " ")
	return lookup.Among([]string{b, firstB}, a) || lookup.Among([]string{firstA}, b)
}
