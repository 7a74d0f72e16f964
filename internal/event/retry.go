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
