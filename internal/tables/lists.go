package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/roster"
)

// Lists are a ruleset's races, skills, inducements and advances. They are shared, and never changed.
type Lists struct {
	Source      string                        `toml:"source"` // where the figures are from
	Doubt       string                        `toml:"doubt"`  // what could not be confirmed of the team lists
	Best        roster.Stats                  `toml:"best"`
	Worst       roster.Stats                  `toml:"worst"`
	Races       map[string]Race               `toml:"races"`
	Skills      map[roster.SkillID]Skill      `toml:"skills"`
	Inducements map[string]Entry              `toml:"inducements"`
	Advances    map[AdvanceKind]Advance       `toml:"advances"` // a kind that is missing is not allowed
	Random      map[Category][]roster.SkillID `toml:"random"`   // twelve each: the first D6 picks a half, the second a row

	skillNames nameIndex[roster.SkillID]
}

// A Race is one team list.
type Race struct {
	ID           string     `toml:"-" json:"-"`
	Name         string     `toml:"name,omitempty" json:"name,omitempty"`                   // what coaches are shown
	Reroll       Price      `toml:"reroll,omitempty" json:"reroll,omitempty"`               // a team re-roll's price
	NoApothecary bool       `toml:"no_apothecary,omitempty" json:"no_apothecary,omitempty"` // it may not hire one
	Tier         int        `toml:"tier,omitempty" json:"tier,omitempty"`                   // from 1, the strongest
	Leagues      []string   `toml:"leagues,omitempty" json:"leagues,omitempty"`             // those that it plays in
	Special      []string   `toml:"special,omitempty" json:"special,omitempty"`             // its special rules
	FavouredOf   []string   `toml:"favoured_of,omitempty" json:"favoured_of,omitempty"`     // the gods that it may choose
	MaxBigGuys   int        `toml:"max_big_guys,omitempty" json:"max_big_guys,omitempty"`   // the most of the positions marked big_guy; 0 for no shared limit
	Positions    []Position `toml:"positions" json:"positions,omitempty"`                   // one with an inherited name changes only in what it states
}

// The special rules that procedures ask for, by [Race.Has].
const (
	BrawlinBrutes        = "Brawlin' Brutes"
	BriberyAndCorruption = "Bribery and Corruption"
	LowCostLinemen       = "Low Cost Linemen"
	Swarming             = "Swarming"
	MastersOfUndeath     = "Masters of Undeath"
	VampireLord          = "Vampire Lord"
	TeamCaptain          = "Team Captain"
)

// Has reports whether a name is the race's own, or that of one of its special rules or
// leagues, or of a god that it may favour. "Apothecary" is had by those that may hire one.
func (r Race) Has(name string) bool {
	has := slices.Concat([]string{r.Name}, r.Special, r.Leagues)
	for _, god := range r.FavouredOf {
		has = append(has, "Favoured of "+god)
	}
	if !r.NoApothecary {
		has = append(has, "Apothecary")
	}
	asked := likeness(name)
	return slices.ContainsFunc(has, func(own string) bool { return likeness(own) == asked })
}

// Position returns the position with this id.
func (r Race) Position(id string) (Position, bool) {
	if i := slices.IndexFunc(r.Positions, func(p Position) bool { return p.ID == id }); i >= 0 {
		return r.Positions[i], true
	}
	return Position{}, false
}

// Linemen lists the positions that journeymen come from.
func (r Race) Linemen() []Position {
	return slices.DeleteFunc(slices.Clone(r.Positions), func(p Position) bool { return !p.IsLineman() })
}

// A Position is one kind of player on a team list.
type Position struct {
	ID   string `toml:"-" json:"-"`
	Name string `toml:"name" json:"name"`                     // what coaches are shown
	Most int    `toml:"most,omitempty" json:"most,omitempty"` // how many a team may have
	Cost Price  `toml:"cost,omitempty" json:"cost,omitempty"` // the hiring fee
	roster.Stats
	Skills     roster.Skills `toml:"-" json:"-"`
	SkillNames []string      `toml:"skills,omitempty" json:"skills,omitempty"`       // as written, such as "Loner (4+)"
	Primary    Categories    `toml:"primary,omitempty" json:"primary,omitempty"`     // skill categories, such as "GA"
	Secondary  Categories    `toml:"secondary,omitempty" json:"secondary,omitempty"` // in older editions, those that need a double
	Keywords   []string      `toml:"keywords,omitempty" json:"keywords,omitempty"`   // such as Human or Lineman
	BigGuy     bool          `toml:"big_guy,omitempty" json:"big_guy,omitempty"`     // it counts towards max_big_guys
}

// IsLineman reports whether a team may have a dozen or more.
func (p Position) IsLineman() bool { return p.Most >= 12 }

// Player returns a new player of the position, with no id, number or name.
func (p Position) Player() roster.Player {
	return roster.Player{Position: p.ID, Stats: p.Stats, Skills: p.Skills, Value: p.Cost.Gold()}
}

// A Category is a group of skills, by its letter.
type Category string

// Name is the category in English.
func (c Category) Name() string {
	return map[Category]string{"A": "Agility", "D": "Devious", "G": "General", "M": "Mutation", "P": "Passing", "S": "Strength"}[c]
}

// Categories are letters run together, such as "GS".
type Categories string

// AllCategories are those of every edition.
const AllCategories Categories = "ADGMPS"

// Has reports whether a category is among them.
func (cs Categories) Has(c Category) bool { return c != "" && strings.Contains(string(cs), string(c)) }

// List gives them one by one.
func (cs Categories) List() []Category {
	var list []Category
	for _, letter := range cs {
		list = append(list, Category(letter))
	}
	return list
}

// A Skill is a skill or trait. One that was only renamed between editions keeps its newest id.
type Skill struct {
	ID        roster.SkillID   `toml:"-" json:"-"`
	Name      string           `toml:"name" json:"name"`                                 // what coaches are shown
	Category  Category         `toml:"category,omitempty" json:"category,omitempty"`     // A, D, G, M, P or S; none for a trait
	Elite     bool             `toml:"elite,omitempty" json:"elite,omitempty"`           // it adds more to a player's value
	BoardOnly bool             `toml:"board_only,omitempty" json:"board_only,omitempty"` // it makes and changes no roll
	Bonus     bool             `toml:"bonus,omitempty" json:"bonus,omitempty"`           // its number is written (+1), not (4+)
	Number    int              `toml:"number,omitempty" json:"number,omitempty"`         // its number, where none is written
	NotWith   []roster.SkillID `toml:"not_with,omitempty" json:"not_with,omitempty"`     // skills that rule it out
	Needs     []roster.SkillID `toml:"needs,omitempty" json:"needs,omitempty"`           // skills of which a player must have one
	Text      string           `toml:"text,omitempty" json:"text,omitempty"`             // the rule, in words
	Doubt     string           `toml:"doubt,omitempty" json:"doubt,omitempty"`           // what could not be confirmed
}

// IsTrait reports whether it cannot be learnt.
func (s Skill) IsTrait() bool { return s.Category == "" }

// Learnt returns the skill as a player gains it.
func (s Skill) Learnt() roster.Skill { return roster.Skill{ID: s.ID, Number: s.Number} }

// MayLearn reports whether a player with some skills may add another, whatever its category.
func (l *Lists) MayLearn(has roster.Skills, id roster.SkillID) bool {
	s, known := l.Skills[id]
	clashes := slices.ContainsFunc(has, func(own roster.Skill) bool {
		return own.ID == id || slices.Contains(s.NotWith, own.ID) || slices.Contains(l.Skills[own.ID].NotWith, id)
	})
	return known && !s.IsTrait() && !clashes && (len(s.Needs) == 0 || slices.ContainsFunc(s.Needs, has.Has))
}

// SkillName splits a player's skill into its English name and what follows that, such as " (4+)".
// One that the lists lack is named after its id.
func (l *Lists) SkillName(s roster.Skill) (name, brackets string) {
	known := l.Skills[s.ID]
	switch {
	case s.Of != "":
		brackets = " (" + Unslug(s.Of) + ")"
	case s.Number > 0 && known.Bonus:
		brackets = fmt.Sprintf(" (+%d)", s.Number)
	case s.Number > 0:
		brackets = fmt.Sprintf(" (%d+)", s.Number)
	}
	return cmp.Or(known.Name, Unslug(string(s.ID))), brackets
}

// SkillNames writes out a player's skills, with each English name as term gives it.
func (l *Lists) SkillNames(skills roster.Skills, term func(string) string) []string {
	names := make([]string, len(skills))
	for i, s := range skills {
		name, brackets := l.SkillName(s)
		names[i] = term(name) + brackets
	}
	return names
}

// Stats lists the characteristics that the edition has.
func (l *Lists) Stats() []Stat {
	return slices.DeleteFunc(AllStats(), func(s Stat) bool { return s == PA && !l.HasTargets() })
}

// HasTargets reports whether AG, PA and AV are rolls to reach, as in 3+. Older editions have no PA.
func (l *Lists) HasTargets() bool { return l.Best.AG < l.Worst.AG }

// Printed is a characteristic as the edition prints it.
func (l *Lists) Printed(stats roster.Stats, s Stat) string {
	switch n := *s.In(&stats); {
	case n == 0:
		return "-"
	case l.HasTargets() && s != MA && s != ST:
		return strconv.Itoa(n) + "+"
	default:
		return strconv.Itoa(n)
	}
}

// Improved returns the characteristics with one a step better, or false if it is at its best.
func (l *Lists) Improved(stats roster.Stats, s Stat) (roster.Stats, bool) {
	if s == PA && stats.PA == 0 {
		stats.PA = l.Worst.PA
		return stats, stats.PA != 0
	}
	return step(stats, s, l.Worst, l.Best)
}

// Worsened returns the characteristics with one a step worse, or false if it is at its worst.
func (l *Lists) Worsened(stats roster.Stats, s Stat) (roster.Stats, bool) {
	return step(stats, s, l.Best, l.Worst)
}

func step(stats roster.Stats, s Stat, from, to roster.Stats) (roster.Stats, bool) {
	n, limit := s.In(&stats), *s.In(&to)
	direction := cmp.Compare(limit, *s.In(&from))
	if *n == 0 || direction == 0 || cmp.Compare(limit, *n) != direction {
		return stats, false
	}
	*n += direction
	return stats, true
}

// Offer says what an inducement costs a race and how many it may have (0 for any number),
// or false if it is not for them. A team with no list is the zero Race.
func (e Entry) Offer(r Race) (cost roster.Gold, most int, ok bool) {
	if e.Needs != "" && !r.Has(e.Needs) || len(e.Teams) > 0 && !slices.ContainsFunc(e.Teams, r.Has) {
		return 0, 0, false
	}
	if e.CheapFor != "" && r.Has(e.CheapFor) {
		return Price(e.CheapCost).Gold(), cmp.Or(e.CheapMost, e.Most), true
	}
	return Price(e.Cost).Gold(), e.Most, true
}
