package event

// Hosted says which team has home advantage, whichever seat it is in.
type Hosted struct {
	Side     Side `json:"side"`
	Bonus    int  `json:"bonus,omitempty"`    // fan factor for this match
	Choosing bool `json:"choosing,omitempty"` // the bonus waits for the coach, who may swap it
}

// Rooted is a Treeman who misses the first half, and rolls again at half-time.
type Rooted struct {
	Side    Side `json:"side"`
	Treeman int  `json:"treeman"` // from 1, in the order rolled
}

// Race is what a team is, where that modifies its kick-offs.
type Race struct {
	Side Side   `json:"side"`
	Name string `json:"name"` // its slug, or in format 1 its name; empty for one that the ruleset does not list
}

// EggHunt is one search by a team's Easter Bunny.
type EggHunt struct {
	Side  Side `json:"side"`
	Found bool `json:"found,omitempty"`
}

// BunnyHurt is the breaking of an Easter Bunny's armour.
type BunnyHurt struct {
	Side Side      `json:"side"`
	By   BunnyHarm `json:"by"`
}

// A BunnyHarm is what broke a bunny's armour.
type BunnyHarm string

// The harms. Only the last does not anger the bunny.
const (
	HarmedByDodge      BunnyHarm = "dodge"
	HarmedByBlock      BunnyHarm = "block"
	HarmedByWildAnimal BunnyHarm = "wild-animal" // on its own team
	HarmedOtherwise    BunnyHarm = "other"
)

// Madness says which teams gain a Mad Hare. If either does, both bunnies leave.
type Madness struct {
	Hares BySide[bool] `json:"hares"`
}

// HareTurn is the end of a turn for a team's Mad Hare.
type HareTurn struct {
	Side   Side `json:"side"`
	Idle   int  `json:"idle,omitempty"` // turns running with no block or blitz
	Savage bool `json:"savage,omitempty"`
}

func (Hosted) tag() string    { return "hosted" }
func (Rooted) tag() string    { return "rooted" }
func (Race) tag() string      { return "race" }
func (EggHunt) tag() string   { return "egg-hunt" }
func (BunnyHurt) tag() string { return "bunny-hurt" }
func (Madness) tag() string   { return "madness" }
func (HareTurn) tag() string  { return "hare-turn" }

// The phases that only some leagues have.
const (
	HomePhase       Phase = "home"
	TakeRootPhase   Phase = "take-root"
	TrainerPhase    Phase = "trainer"
	RehabPhase      Phase = "apprentice-trainer" // the apprentice doing a trainer's work
	ApprenticePhase Phase = "apprentice"
	RaisePhase      Phase = "raise"
	HeisOrcPhase    Phase = "heis-orc"
	PrizesPhase     Phase = "prizes"
	MadnessPhase    Phase = "madness"
)

// The rolls that only some leagues have, and that can be re-rolled.
const (
	RetryKick       RetryKind = "kick"
	RetryWildAnimal RetryKind = "wild-animal"
	RetryEggHunt    RetryKind = "egg-hunt"
)

// Apprentice is the aid of a Necromancer's apprentice.
const Apprentice Aid = "apprentice"

// A Kick is everything that bears on a kick-off which dice settle.
type Kick struct {
	Side       Side  `json:"side"`
	Race       *Race `json:"race,omitempty"` // nil if it is not known
	Onside     bool  `json:"onside,omitempty"`
	Ogre       bool  `json:"ogre,omitempty"`
	Agility    int   `json:"agility,omitempty"` // the Ogre's, if not the usual
	KickReturn bool  `json:"kick_return,omitempty"`
}
