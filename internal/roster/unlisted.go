package roster

import "slices"

// An Unlisted is a word of a player's line that the rules do not have, and so is as somebody typed it.
type Unlisted string

// UnlistedPosition is a position that no team list has.
func UnlistedPosition(id string) Unlisted { return Unlisted("position " + id) }

// UnlistedSkill is a skill that the rules lack.
func UnlistedSkill(id SkillID) Unlisted { return Unlisted("skill " + id) }

// UnlistedTarget is what follows a skill in brackets.
func UnlistedTarget(of string) Unlisted { return Unlisted("target " + of) }

// Erasing returns the player without some words.
func (p Player) Erasing(words []Unlisted) Player {
	if slices.Contains(words, UnlistedPosition(p.Position)) {
		p.Position = ""
	}
	p.Skills = p.Skills.Erasing(words)
	return p
}

// Erasing returns the skills without some words.
func (s Skills) Erasing(words []Unlisted) (kept Skills) {
	for _, skill := range s {
		if slices.Contains(words, UnlistedTarget(skill.Of)) {
			skill.Of = ""
		}
		if !slices.Contains(words, UnlistedSkill(skill.ID)) {
			kept = append(kept, skill)
		}
	}
	return kept
}
