package manage

import (
	"cmp"
	"maps"
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Advance improves a player, or settles the choice that an earlier roll left. A roll is
// paid for as it is made, and stays with the player until that choice.
type Advance struct {
	Player   string
	Kind     tables.AdvanceKind // not needed with a pick, or where SPP are not spent
	Pick     string             // a skill or a characteristic
	Category tables.Category
	Stage    string // if given, the [team.Player.Stage] that it is meant for
}

// An Unchosen is the error for an advance that lacks a choice. Nothing has been spent or rolled.
type Unchosen struct {
	Team       team.Team
	Rules      *tables.Ruleset
	Player     team.Player
	Kind       tables.AdvanceKind // empty if that is the choice, or the player has an offer
	Categories []tables.Category  // if one of them is
	Offer      team.Offer         // otherwise
}

func (*Unchosen) Error() string { return "an advance lacks a choice" }

// A learner is a player, with what they may learn.
type learner struct {
	team.Player
	rules              *tables.Ruleset
	primary, secondary tables.Categories
}

// newLearner opens every category to a player who has no position.
func newLearner(r *tables.Ruleset, t team.Team, p team.Player) learner {
	if position, ok := t.Position(r, p); ok {
		return learner{p, r, position.Primary, position.Secondary}
	}
	return learner{p, r, tables.AllCategories, tables.AllCategories}
}

// Make implements [Order].
func (a Advance) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	player, err := FindPlayer(t.Players, a.Player)
	if err != nil {
		return team.Entry{}, err
	}
	l, unchosen := newLearner(p.Book.Ruleset, t, player), &Unchosen{Team: t, Rules: p.Book.Ruleset, Player: player, Offer: player.Offer}
	c := team.PlayerChange{ID: player.ID}
	switch {
	case a.Stage != "" && a.Stage != player.Stage():
		err = rules.Refuse("team-advance-taken")
	case player.Offer.Open() && a.Pick == "":
		unchosen.Categories, err = player.Offer.Categories, unchosen
	case player.Offer.Open():
		c.Offer, err = &team.Offer{}, l.take(&c, player.Offer, a)
	case !player.MayAdvance(l.rules):
		err = rules.Refuse("team-cannot-advance", "number", player.Number, "spp", player.SPP)
	case t.Phase == team.Drafting: // or firing would refund the value that it adds
		err = rules.Refuse("team-advance-later")
	case !l.rules.Advancement.Spend:
		c.Advances, err = 1, l.improve(p, &c)
	case a.Kind == "" && a.Pick == "":
		err = unchosen
	default:
		c.Advances, err = 1, l.spend(p, &c, a, unchosen)
	}
	return Advancing(c), err
}

// Advancing is the entry for an advancement, which is only a roll while it leaves a choice open.
func Advancing(c team.PlayerChange) team.Entry {
	if c.Offer != nil && c.Offer.Open() {
		return Changing(team.Rolled, c)
	}
	return Changing(team.Advanced, c)
}

func (l learner) spend(p *rules.Play, c *team.PlayerChange, a Advance, unchosen *Unchosen) error {
	a.Kind = cmp.Or(a.Kind, l.kindOf(a.Pick))
	cost, sold := l.Cost(l.rules, a.Kind)
	c.Spent, unchosen.Kind = cost, a.Kind
	unchosen.Offer = team.Offer{Primary: a.Kind == tables.ChosenPrimary, Secondary: a.Kind == tables.ChosenSecondary}
	switch chosen := unchosen.Offer.Open(); {
	case !sold:
		return rules.Refuse("team-no-such-advance", "rules", l.rules.Name, "kind", a.Kind, "kinds", slices.Sorted(maps.Keys(l.rules.Lists().Advances)))
	case cost > l.SPP:
		return rules.Refuse("team-too-few-spp", "number", l.Number, "spp", l.SPP, "cost", cost)
	case chosen && a.Pick == "":
		return unchosen
	case chosen:
		return l.take(c, unchosen.Offer, a)
	case a.Kind == tables.Characteristic:
		return l.improve(p, c)
	case a.Pick != "":
		return rules.Refuse("team-random-pick")
	}
	open := l.rollable(a.Kind)
	switch {
	case a.Category == "" && len(open) == 1:
		a.Category = open[0]
	case a.Category == "" && len(open) > 1:
		unchosen.Categories = open
		return unchosen
	case !slices.Contains(open, a.Category):
		return ClosedCategory(l.Player, open)
	}
	l.rollSkills(p, c, a.Kind, a.Category)
	return nil
}

// kindOf is the cheaper way to choose a skill.
func (l learner) kindOf(pick string) tables.AdvanceKind {
	if skill, _ := l.rules.Lists().FindSkill(pick); l.primary.Has(l.rules.Lists().Skills[skill.ID].Category) {
		return tables.ChosenPrimary
	}
	return tables.ChosenSecondary
}

// ClosedCategory refuses a category that is not among those open to a player.
func ClosedCategory(p team.Player, open []tables.Category) error {
	var names []string
	for _, category := range open {
		names = append(names, category.Name())
	}
	return rules.Refuse("team-closed-category", "number", p.Number, "open", terms(names))
}

// rollable lists the categories of a random kind that still have a skill for the player.
func (l learner) rollable(kind tables.AdvanceKind) []tables.Category {
	categories, lists := l.primary, l.rules.Lists()
	if kind == tables.RandomSecondary {
		categories = l.secondary
	}
	return slices.DeleteFunc(categories.List(), func(c tables.Category) bool {
		return !slices.ContainsFunc(lists.Random[c], func(id roster.SkillID) bool { return lists.MayLearn(l.Skills, id) })
	})
}

func (l learner) rollSkills(p *rules.Play, c *team.PlayerChange, kind tables.AdvanceKind, category tables.Category) {
	lists, offer := l.rules.Lists(), team.Offer{Random: kind}
	for len(offer.Skills) < max(l.rules.Advancement.RandomSkills, 1) {
		step := p.Each("random-skill", 6, 6)
		id := lists.Random[category][(step.Dice[0].Face-1)/3*6+step.Dice[1].Face-1]
		if step.Set("skill", event.NewFact(event.SkillName, "id", id)); lists.MayLearn(l.Skills, id) {
			offer.Skills = append(offer.Skills, id)
		} else {
			step.Note("random-skill-again")
		}
	}
	if offer.Skills = slices.Compact(offer.Skills); len(offer.Skills) > 1 {
		c.Offer = &offer
	} else {
		l.learn(c, offer.Skills[0], kind)
	}
}

// improve rolls on the improvement table. An increase that cannot be refused is taken at once.
func (l learner) improve(p *rules.Play, c *team.PlayerChange) error {
	table, ok := p.Book.Find(tables.ImprovementTable)
	if !ok {
		return rules.Refuse("team-cannot-advance", "number", l.Number, "spp", l.SPP)
	}
	row, step := p.RollAs("table", table)
	how, offer := l.rules.Advancement, team.Offer{}
	for _, s := range row.Offers() {
		_, room := l.rules.Lists().Improved(l.Stats, s)
		if room && (how.MaxIncreases == 0 || *s.In(&l.Improved) < how.MaxIncreases) {
			offer.Stats = append(offer.Stats, s)
		}
	}
	offer.Secondary = how.Spend || len(step.Dice) == 2 && step.Dice[0] == step.Dice[1]
	offer.Primary = offer.Secondary || how.MayRefuse || len(offer.Stats) == 0
	if !offer.Primary && len(offer.Stats) == 1 {
		l.increase(c, offer.Stats[0])
	} else if len(offer.Stats) > 0 || len(l.choices(offer)) > 0 {
		c.Offer = &offer
	}
	return nil
}

// Skills lists those that an offer lets a player choose.
func Skills(r *tables.Ruleset, t team.Team, p team.Player, offer team.Offer) []tables.Skill {
	return newLearner(r, t, p).choices(offer)
}

// Take is the change that a pick from an offer makes to a player.
func (a Advance) Take(r *tables.Ruleset, t team.Team, p team.Player, offer team.Offer) (team.PlayerChange, error) {
	c := team.PlayerChange{ID: p.ID}
	err := newLearner(r, t, p).take(&c, offer, a)
	return c, err
}

func (l learner) choices(offer team.Offer) []tables.Skill {
	return slices.DeleteFunc(l.rules.Lists().SkillList(), func(s tables.Skill) bool {
		open := slices.Contains(offer.Skills, s.ID) || offer.Primary && l.primary.Has(s.Category) || offer.Secondary && l.secondary.Has(s.Category)
		return !open || !l.rules.Lists().MayLearn(l.Skills, s.ID)
	})
}

func (l learner) take(c *team.PlayerChange, offer team.Offer, a Advance) error {
	if s := tables.Stat(tables.Slug(a.Pick)); slices.Contains(offer.Stats, s) {
		l.increase(c, s)
		return nil
	}
	picked, _ := l.rules.Lists().FindSkill(a.Pick)
	skill := l.rules.Lists().Skills[picked.ID]
	switch {
	case !slices.ContainsFunc(l.choices(offer), func(s tables.Skill) bool { return s.ID == picked.ID }):
		return rules.Refuse("team-not-on-offer", "number", l.Number, "typed", a.Pick)
	case offer.Random != "":
		l.learn(c, skill.ID, offer.Random)
	case offer.Primary && l.primary.Has(skill.Category) && (a.Kind != tables.ChosenSecondary || !l.secondary.Has(skill.Category)):
		l.learn(c, skill.ID, tables.ChosenPrimary)
	default:
		l.learn(c, skill.ID, tables.ChosenSecondary)
	}
	return nil
}

func (l learner) learn(c *team.PlayerChange, id roster.SkillID, kind tables.AdvanceKind) {
	skill, value := l.rules.Lists().Skills[id], l.rules.Lists().Advances[kind].Value
	if skill.Elite {
		value += l.rules.Advancement.Elite
	}
	c.Gains, c.Value, c.Stats = roster.Skills{skill.Learnt()}, value.Gold(), roster.Stats{}
	if _, early := l.rules.Lists().Skills["spikes"]; early { // in those rules a physical skill may be a characteristic
		c.Stats = map[roster.SkillID]roster.Stats{"spikes": {AV: 1}, "very-long-legs": {MA: 1}}[id]
	}
}

func (l learner) increase(c *team.PlayerChange, s tables.Stat) {
	better, _ := l.rules.Lists().Improved(l.Stats, s)
	c.Stats, c.Value, *s.In(&c.Improved) = better.Plus(l.Stats, -1), l.rules.Advancement.Increase(s).Gold(), 1
}
