package event

import (
	"encoding/json"
	"maps"
	"slices"

	"dugout/internal/roster"
)

// A Hit is everything that bears on one player's armour, injury and casualty rolls.
type Hit struct {
	Victim   Side  `json:"victim"`
	Player   Ref   `json:"player,omitempty"`
	By       Ref   `json:"fouler,omitempty"` // whoever struck, whatever the cause
	Cause    Cause `json:"cause"`
	AV       int   `json:"av,omitempty"`       // as the edition writes it, unless Plus
	Plus     bool  `json:"plus,omitempty"`     // AV was written with a plus, so it is the total that breaks it
	Modifier int   `json:"modifier,omitempty"` // on the first roll made
	Floored  bool  `json:"floored,omitempty"`  // the victim is knocked down, though by no block or fall
	Friendly bool  `json:"friendly,omitempty"` // a team-mate struck
	Traits
	ChartDie int `json:"chart_die,omitempty"` // the referee's, which a re-roll of the foul leaves standing
}

// Traits are what the two players bring to a [Hit]. Skills that do not fit its cause are ignored.
type Traits struct {
	Skills  roster.Skills `json:"skills,omitempty"`  // the victim's
	Against roster.Skills `json:"against,omitempty"` // those of whoever struck
	Niggles int           `json:"niggles,omitempty"`
}

// WithFlags adds the skills that have an option of their own, such as mighty_blow.
func (t Traits) WithFlags(set func(option string) bool) Traits {
	add := func(skills roster.Skills, options map[string]roster.SkillID) roster.Skills {
		for _, option := range slices.Sorted(maps.Keys(options)) {
			if set(option) {
				skills = skills.With(roster.Skill{ID: options[option]})
			}
		}
		return skills
	}
	t.Skills = add(t.Skills, map[string]roster.SkillID{
		"stunty": "stunty", "thick_skull": "thick-skull", "regeneration": "regeneration", "decay": "decay",
	})
	t.Against = add(t.Against, map[string]roster.SkillID{
		"mighty_blow": "mighty-blow", "claws": "claws", "dirty_player": "dirty-player", "sneaky_git": "sneaky-git",
	})
	return t
}

// UnmarshalJSON implements [json.Unmarshaler]. Format 1 has a flag for each skill.
func (h *Hit) UnmarshalJSON(data []byte) error {
	type plainHit Hit
	var flags map[string]any
	if err := json.Unmarshal(data, &flags); err != nil {
		return err
	}
	err := json.Unmarshal(data, (*plainHit)(h))
	h.Traits = h.WithFlags(func(option string) bool { return flags[option] == true })
	return err
}
