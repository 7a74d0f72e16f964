package tables

import (
	"slices"

	"dugout/internal/roster"
)

// Unlisted returns the words of a player's line that these rules do not have.
func (r *Ruleset) Unlisted(p roster.Player) (words []roster.Unlisted) {
	if p.Position != "" && !r.anyPosition(func(listed Position) bool { return listed.ID == p.Position }) {
		words = append(words, roster.UnlistedPosition(p.Position))
	}
	for _, skill := range p.Skills {
		if _, listed := r.Lists().Skills[skill.ID]; !listed {
			words = append(words, roster.UnlistedSkill(skill.ID))
		} else if skill.Of != "" && !r.hasTarget(skill.Of) {
			words = append(words, roster.UnlistedTarget(skill.Of))
		}
	}
	return words
}

// hasTarget reports whether what follows a skill in brackets is a word of the rules.
func (r *Ruleset) hasTarget(of string) bool {
	_, isRule := r.Rules[of]
	return isRule || r.anyPosition(func(p Position) bool {
		return slices.ContainsFunc(p.Skills, func(s roster.Skill) bool { return s.Of == of }) ||
			slices.ContainsFunc(p.Keywords, func(keyword string) bool { return Slug(keyword) == of })
	})
}

func (r *Ruleset) anyPosition(fits func(Position) bool) bool {
	for _, race := range r.Lists().Races {
		if slices.ContainsFunc(race.Positions, fits) {
			return true
		}
	}
	return false
}
