package rules

import (
	"slices"
	"strings"

	"dugout/internal/tables"
)

// positionOf is a player's on their team's list. It is zero if they have none.
func (r *Run) positionOf(who Participant) (position tables.Position) {
	if player := r.Match.Player(who.Ref); player != nil && player.Position != "" {
		position, _ = r.raceOf(who.Side).Position(player.Position)
	}
	return position
}

// isA reports whether a player's position or keywords have the words of a kind, as a skill's
// brackets give it: orc-linemen, or either of dwarfs-and-halflings.
func (r *Run) isA(who Participant, kinds string) bool {
	position := r.positionOf(who)
	own := tables.Words(position.Name + " " + strings.Join(position.Keywords, " "))
	return slices.ContainsFunc(strings.Split(kinds, "-and-"), func(kind string) bool {
		return !slices.ContainsFunc(tables.Words(kind), func(word string) bool { return !slices.Contains(own, word) })
	})
}

func isEveryone(kinds string) bool { return kinds == "all" || strings.HasPrefix(kinds, "all-") }

// kinOf is a player's race, in an edition that has no keywords. Only mixed teams need it.
func (r *Run) kinOf(who Participant) string {
	for _, kin := range []string{"goblin", "skaven", "elf", "orc", "dwarf", "halfling", "ogre", "troll", "minotaur"} {
		if r.isA(who, kin) || kin == "skaven" && r.isA(who, "gutter-runner") {
			return kin
		}
	}
	return "human"
}
