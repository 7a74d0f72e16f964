package ocbbl

import (
	"slices"

	"dugout/internal/roster"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// advance makes a player's random advances before any others. Each is one roll for what
// improves, and for a skill a second, on the category that the coach then picks.
func (c college) advance(t team.Team, a manage.Advance) (team.Entry, error) {
	p, err := manage.FindPlayer(t.Players, a.Player)
	var change team.PlayerChange
	switch {
	case err != nil || a.Stage != "" && a.Stage != p.Stage():
		return a.Make(c.Play, t)
	case p.Offer.Categories != nil && a.Pick == "" && a.Category != "":
		change, err = c.rollSkill(t, p, a.Category)
	case !p.Offer.Open() && p.Counts[team.RandomAdvances] > 0 && p.MayAdvance(c.Rules):
		change, err = c.rollAdvance(t, p)
		change.Advances, change.Counts = 1, team.Counts{team.RandomAdvances: -1}
	default:
		return a.Make(c.Play, t)
	}
	return manage.Advancing(change), err
}

// byLetter gives the league's category for each of a team list's that has one.
func byLetter() map[tables.Category]Category {
	return map[tables.Category]Category{"G": General, "A": Agility, "S": Strength, "P": Passing, "M": Physical}
}

func (c college) rollAdvance(t team.Team, p team.Player) (team.PlayerChange, error) {
	row, step := c.rollOn("ocbbl-advance", tables.AdvanceTable)
	double := len(step.Dice) == 2 && step.Dice[0] == step.Dice[1]
	step.Set("double", double)
	offer := team.Offer{Stats: slices.DeleteFunc(row.Offers(), func(s tables.Stat) bool {
		_, room := c.Rules.Lists().Improved(p.Stats, s)
		return !room
	})}
	if len(offer.Stats) == 1 && !double {
		return manage.Advance{Pick: string(offer.Stats[0])}.Take(c.Rules, t, p, offer)
	}
	position, listed := t.Position(c.Rules, p)
	for _, letter := range tables.AllCategories.List() {
		category, rolled := byLetter()[letter]
		usual := category != Physical && (!listed || position.Primary.Has(letter))
		if rolled && (usual || double && c.allows(t.List(c.Rules).Name, category)) && c.learnable(p, letter) != nil {
			offer.Categories = append(offer.Categories, letter)
		}
	}
	return team.PlayerChange{ID: p.ID, Offer: &offer}, nil
}

func (c college) learnable(p team.Player, letter tables.Category) (ids []roster.SkillID) {
	for _, skill := range c.Rules.Lists().SkillList() {
		if skill.Category == letter && c.Rules.Lists().MayLearn(p.Skills, skill.ID) {
			ids = append(ids, skill.ID)
		}
	}
	return ids
}

func (c college) rollSkill(t team.Team, p team.Player, letter tables.Category) (change team.PlayerChange, err error) {
	if !slices.Contains(p.Offer.Categories, letter) {
		return change, manage.ClosedCategory(p, p.Offer.Categories)
	}
	lists, roll := c.Rules.Lists(), Skill{Category: byLetter()[letter]}
	if table := c.Table(roll.Category.Table()); table.Table != nil {
		for _, row := range table.Rows {
			if skill, _ := lists.FindSkill(row.Name); !lists.MayLearn(p.Skills, skill.ID) {
				roll.Has = append(roll.Has, row.Name)
			}
		}
	}
	row, err := roll.roll(c)
	if err != nil || row.ID == choose {
		return team.PlayerChange{ID: p.ID, Offer: &team.Offer{Skills: c.learnable(p, letter)}}, err
	}
	skill, _ := lists.FindSkill(row.Name)
	change, err = manage.Advance{Pick: row.Name}.Take(c.Rules, t, p, team.Offer{Skills: []roster.SkillID{skill.ID}, Random: tables.ChosenPrimary})
	change.Offer = &team.Offer{}
	return change, err
}
