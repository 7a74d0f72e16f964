package event

// A Retry is the part of a roll that has not been re-rolled, with all that is
// needed to roll it again.
type Retry struct {
	Kind    RetryKind `json:"kind"`
	Label   Ref       `json:"label,omitempty"`
	Roll    string    `json:"roll,omitempty"`    // RetryRoll: the notation
	Count   int       `json:"count,omitempty"`   // RetryRoll: how many dice it took
	Targets []int     `json:"targets,omitempty"` // RetryTests: the failed test, and those after it
	Faces   []int     `json:"faces,omitempty"`   // RetryBlock: the dice as they fell
	Uphill  bool      `json:"uphill,omitempty"`  // RetryBlock
	Hit     *Hit      `json:"hit,omitempty"`     // RetryArmour, RetryFoul
	Pro     *Retry    `json:"pro,omitempty"`     // RetryPro: what the Pro roll was for
	Kick    *Kick     `json:"kick,omitempty"`    // RetryKick
	Side    Side      `json:"side,omitempty"`    // RetryWildAnimal, RetryEggHunt, RetryRegeneration
	For     int       `json:"for,omitempty"`     // RetryRegeneration: as in [Treated]
	Die     int       `json:"die,omitempty"`     // RetryPro: which block die, from 1, or 0 for all
	Fights  bool      `json:"fights,omitempty"`  // RetryWildAnimal: the action is a Block or Blitz
}

// RetryKind is the sort of roll that a Retry repeats.
type RetryKind string

// The rolls that can be re-rolled.
const (
	RetryRoll         RetryKind = "roll"
	RetryTests        RetryKind = "tests"
	RetryBlock        RetryKind = "block"
	RetryArmour       RetryKind = "armour"
	RetryPro          RetryKind = "pro"
	RetryRegeneration RetryKind = "regeneration"
	RetryFoul         RetryKind = "foul"
)

// A Fall is a player whom a roll may have put on the ground, if the coaches say so.
type Fall struct {
	Side  Side  `json:"side"`
	Cause Cause `json:"cause"`
}

// A Hit is everything that bears on one player's armour, injury and casualty rolls.
type Hit struct {
	Victim   Side  `json:"victim"`
	Player   Ref   `json:"player,omitempty"`
	Cause    Cause `json:"cause"`
	AV       int   `json:"av,omitempty"`       // as the edition writes it, unless Plus
	Plus     bool  `json:"plus,omitempty"`     // AV was written with a plus, so it is the total that breaks it
	Modifier int   `json:"modifier,omitempty"` // on the first roll made
	Traits
	Fouler   Ref `json:"fouler,omitempty"`
	ChartDie int `json:"chart_die,omitempty"` // the referee's, which a re-roll of the foul leaves standing
}

// Traits are the skills and old injuries, of both players, that bear on a [Hit].
type Traits struct {
	MightyBlow   bool `json:"mighty_blow,omitempty"`
	Claws        bool `json:"claws,omitempty"`
	Stunty       bool `json:"stunty,omitempty"`
	ThickSkull   bool `json:"thick_skull,omitempty"`
	Regeneration bool `json:"regeneration,omitempty"`
	Decay        bool `json:"decay,omitempty"`
	DirtyPlayer  bool `json:"dirty_player,omitempty"`
	SneakyGit    bool `json:"sneaky_git,omitempty"`
	Niggles      int  `json:"niggles,omitempty"`
}
