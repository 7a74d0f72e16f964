package roster

import "slices"

// A SkillID is a skill's or trait's English name as a slug, such as mighty-blow.
type SkillID string

// A Skill is a skill or trait, with whatever is written in brackets after it.
type Skill struct {
	ID     SkillID `json:"id"`
	Number int     `json:"number,omitempty"` // as in Loner (4+) or Mighty Blow (+1)
	Of     string  `json:"of,omitempty"`     // as in Hatred (Troll), as a slug
}

// Skills is what one player has. It is replaced, never altered, so it may be shared.
type Skills []Skill

// Find returns the first skill with an id.
func (s Skills) Find(id SkillID) (Skill, bool) {
	if i := slices.IndexFunc(s, func(skill Skill) bool { return skill.ID == id }); i >= 0 {
		return s[i], true
	}
	return Skill{}, false
}

// Has reports whether any skill has an id.
func (s Skills) Has(id SkillID) bool {
	_, ok := s.Find(id)
	return ok
}

// With returns the skills and one more.
func (s Skills) With(skill Skill) Skills { return append(slices.Clip(s), skill) }

// Without returns the skills less those with an id.
func (s Skills) Without(id SkillID) Skills {
	return slices.DeleteFunc(slices.Clone(s), func(skill Skill) bool { return skill.ID == id })
}
