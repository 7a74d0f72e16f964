package event

// Reserves says who is left off the pitch for a drive, in place of any earlier word on it.
type Reserves struct {
	Side    Side  `json:"side"`
	Players []Ref `json:"players,omitempty"`
}

// Picked notes a random player who was taken to be on the pitch, though that was not known.
type Picked struct {
	Player Ref   `json:"player"`
	Fate   Fate  `json:"fate"`
	Next   []Ref `json:"next,omitempty"`  // who would take their place, in order
	Queue  Queue `json:"queue,omitempty"` // of the dice that then decided their fate
}

// Spared takes back what befell a [Picked] player, who was in reserve.
type Spared struct {
	Player Ref `json:"player"`
}

// A Fate is what befalls a random player.
type Fate string

// The fates.
const (
	FateStunned Fate = "stunned"
	FateHit     Fate = "hit"     // an injury roll
	FateSnack   Fate = "snack"   // Dodgy Snack
	FateStopped Fate = "stopped" // by an Officious Ref
	FateHeat    Fate = "heat"
)

// Fact is the fate's name.
func (f Fate) Fact() Fact { return NewFact("victims-" + ID(f)) }

func (Reserves) tag() string { return "reserves" }
func (Picked) tag() string   { return "picked" }
func (Spared) tag() string   { return "spared" }
