package ocbbl

import (
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// A Category is a kind of skill, with a table of its own.
type Category string

// The categories.
const (
	General  Category = "general"
	Agility  Category = "agility"
	Strength Category = "strength"
	Passing  Category = "passing"
	Physical Category = "physical"
)

// Categories lists them all. Physical, the last, is open only on a double.
func Categories() []Category { return []Category{General, Agility, Strength, Passing, Physical} }

// Table names the category's table.
func (c Category) Table() string { return "skills-" + string(c) }

// The rows that the coach must follow up.
const (
	newSkill event.Outcome = "new-skill"
	choose   event.Outcome = "choose"
)

// mutants is the rule that lists the races that may have Physical skills.
const mutants = "physical-skills"

// Advance rolls a random advance.
type Advance struct {
	Player, Race string
	Access       string // the categories open to them, as initials or names; empty for all
}

// Resolve implements [rules.Input].
func (a Advance) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	categories, err := readAccess(a.Access)
	if err != nil {
		return err
	}
	row, step := c.rollOn("ocbbl-advance", tables.AdvanceTable)
	step.For("", p.Keep(a.Player))
	switch {
	case len(step.Dice) == 2 && step.Dice[0] == step.Dice[1]:
		step.Set("double", true)
		categories = slices.DeleteFunc(Categories(), func(category Category) bool { return !c.allows(a.Race, category) })
		if a.Race == "" {
			p.Hint("ocbbl-mutants-only", "rule", c.Rule(mutants))
		}
	case row.ID != newSkill:
		return nil
	case a.Access == "":
		p.Hint("ocbbl-give-access")
	}
	step.Set("categories", categories)
	return nil
}

// readAccess reads "GA", "G, A" or "general and agility".
func readAccess(access string) ([]Category, error) {
	usual := Categories()[:4]
	if access == "" {
		return usual, nil
	}
	initials := strings.NewReplacer("general", "g", "agility", "a", "strength", "s", "passing", "p", "-and-", "", "-", "").Replace(tables.Slug(access))
	if initials == "" || strings.Trim(initials, "gasp") != "" {
		return nil, rules.Refuse("ocbbl-bad-access")
	}
	return slices.DeleteFunc(usual, func(c Category) bool { return !strings.Contains(initials, string(c[:1])) }), nil
}

// allows reports whether a race, if one is given, may roll on a category.
func (c college) allows(race string, category Category) bool {
	races := c.Rules.Rules[mutants].Teams
	return category != Physical || race == "" || len(races) == 0 || lookup.Among(races, race)
}

// Skill rolls on a category until it gives a skill that is new to the player.
type Skill struct {
	Player, Race string
	Category     Category
	Has          []string // skills that they have or may not take, by name or row id

	After    int           // the event that it follows from, if any
	Rejected event.Outcome // the skill that came up there, if the player cannot take it
}

// Resolve implements [rules.Input].
func (s Skill) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err == nil {
		_, err = s.roll(c)
	}
	return err
}

func (s Skill) roll(c college) (row tables.Row, err error) {
	p, t := c.Play, c.Table(s.Category.Table())
	switch {
	case t.Table == nil || t.Dice == "":
		return row, rules.Refuse("ocbbl-no-skill-table", "rules", c.Rules.Name, "table", t.Name)
	case !c.allows(s.Race, s.Category):
		return row, c.Forbid(mutants, "ocbbl-not-a-mutant")
	case !slices.ContainsFunc(t.Rows, s.mayTake):
		return row, rules.Refuse("ocbbl-every-skill")
	case s.Rejected != "":
		p.Say("ocbbl-skill-rejected", "skill", p.Row(t, s.Rejected), "event", s.After)
	case s.After != 0:
		p.Say("ocbbl-for-advance", "event", s.After)
	}
	for range dice.MaxDice { // a league's own table may leave only a row that hardly ever comes up
		row, step := p.RollAs("ocbbl-skill", t)
		if step.For("", p.Keep(s.Player)); !s.mayTake(row) {
			step.Set("barred", true)
			continue
		}
		if row.ID != choose {
			step.Set("categories", []Category{s.Category})
		}
		return row, nil
	}
	return row, rules.Refuse("ocbbl-no-new-skill", "rolls", dice.MaxDice)
}

// mayTake knows a skill by its name, its row's id, or for a long one its initials, such as VLL.
func (s Skill) mayTake(row tables.Row) bool {
	names := []string{row.Name, string(row.ID)}
	if words := strings.Fields(row.Name); len(words) > 2 {
		for i, word := range words {
			words[i] = string([]rune(word)[0])
		}
		names = append(names, strings.Join(words, ""))
	}
	return row.ID == choose || !slices.ContainsFunc(s.Has, func(typed string) bool { return lookup.Among(names, typed) })
}

// OpenCategories lists those that the event of an [Advance] or a [Skill] leaves open to roll on.
func OpenCategories(e *event.Event) []Category {
	var categories []Category
	for _, step := range e.Steps {
		listed, _ := step.With["categories"].([]any)
		for _, category := range Categories() {
			if slices.Contains(listed, any(string(category))) {
				categories = append(categories, category)
			}
		}
	}
	return categories
}
