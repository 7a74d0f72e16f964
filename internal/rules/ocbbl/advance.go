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

// Title is the category as a heading.
func (c Category) Title() string { return strings.ToUpper(string(c[:1])) + string(c[1:]) }

// The rows that the coach must follow up.
const (
	newSkill event.Outcome = "new-skill"
	choose   event.Outcome = "choose"
)

// A Student is a player who is due a random advance.
type Student struct {
	Name   event.Ref
	Race   string
	Access string   // the categories open to them, as initials or names; empty for all
	Has    []string // skills that they have, or may not take
}

// Advance rolls a random advance, and returns the categories that the coach may
// go on to roll on.
func (c College) Advance(s Student) ([]Category, error) {
	open, err := readAccess(s.Access)
	if err != nil {
		return nil, err
	}
	row, step := c.rollFor(named("Random advance", s.Name), tables.AdvanceTable)
	switch double := len(step.Dice) == 2 && step.Dice[0] == step.Dice[1]; {
	case double && row.ID == newSkill:
		step.Text = "A double, so the coach picks any category."
	case double:
		step.Text = "A double, so the coach may roll on any category instead."
	case row.ID != newSkill:
		return nil, nil
	default:
		if s.Access == "" {
			c.Hint("Pick only a category that the player may use. `access:GA` offers just those.")
		}
		return open, nil
	}
	open = Categories()
	if s.Race == "" {
		c.Hint("Physical is only for %s teams.", rules.List(c.mutants(), "and"))
	} else if !c.mayMutate(s.Race) {
		open = open[:len(open)-1]
	}
	return open, nil
}

// readAccess reads "GA", "G, A" or "general and agility".
func readAccess(access string) ([]Category, error) {
	usual := Categories()[:4]
	if access == "" {
		return usual, nil
	}
	initials := strings.NewReplacer("general", "g", "agility", "a", "strength", "s", "passing", "p", "-and-", "", "-", "").Replace(tables.Slug(access))
	if initials == "" || strings.Trim(initials, "gasp") != "" {
		return nil, rules.Refuse("`access` is any of G, A, S and P, for General, Agility, Strength and Passing: `access:GA`. Physical opens only on a double.")
	}
	return slices.DeleteFunc(usual, func(c Category) bool { return !strings.Contains(initials, string(c[:1])) }), nil
}

func (c College) mutants() []string { return c.Rules.Rules["physical-skills"].Teams }

func (c College) mayMutate(race string) bool {
	return len(c.mutants()) == 0 || lookup.Among(c.mutants(), race)
}

// Skill rolls on a category until it gives a skill that is new to the player. It
// returns that skill, or nothing if the coach is to choose one.
func (c College) Skill(s Student, category Category) (string, error) {
	t := c.Table("skills-" + string(category))
	switch {
	case t.Table == nil || t.Dice == "":
		return "", rules.Refuse("The `%s` rules have no table `%s` to roll on.", c.Rules.Name, t.Name)
	case category == Physical && s.Race != "" && !c.mayMutate(s.Race):
		return "", c.Forbid("physical-skills", "That player may not roll for a Physical skill.")
	}
	barred := func(row tables.Row) bool { return row.ID != choose && slices.ContainsFunc(s.Has, isSkill(row.Name)) }
	if !slices.ContainsFunc(t.Rows, func(row tables.Row) bool { return !barred(row) }) {
		return "", rules.Refuse("The player has every skill on that table, so pick another category.")
	}
	for range dice.MaxDice { // a league's own table may leave only a row that hardly ever comes up
		row, step := c.rollFor(named(t.Title, s.Name), t.Name)
		switch {
		case barred(row):
			step.Text = "Already held or not allowed, so roll again."
		case row.ID == choose:
			return "", nil
		default:
			return row.Name, nil
		}
	}
	return "", rules.Refuse("No new skill came up in %d rolls, so pick another category.", dice.MaxDice)
}

// isSkill matches a skill's name, or for a long one its initials, such as VLL.
func isSkill(name string) func(typed string) bool {
	names := []string{name}
	if words := strings.Fields(name); len(words) > 2 {
		for i, word := range words {
			words[i] = string([]rune(word)[0])
		}
		names = append(names, strings.Join(words, ""))
	}
	return func(typed string) bool { return lookup.Among(names, typed) }
}
