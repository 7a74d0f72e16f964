package event

// Wound is one result of the injury and casualty tables.
type Wound struct {
	Harm Harm `json:"harm"`
	Name Fact `json:"name"` // the last row hit, [TwoWounds], or [UnrolledWound]
}

// The names of wounds that are not one row.
const (
	TwoWounds     ID = "two-wounds"         // with the rows first and second
	Eaten         ID = "eaten"              // by a team-mate who is Always Hungry
	UnrolledWound ID = "unrolled-wound"     // a casualty that regenerated before any table was read
	UnrolledKO    ID = "unrolled-knock-out" // by Saboteur, or where Stunned counts as one
	CappedWound   ID = "badly-hurt"         // a casualty that can be no worse
	Poisoned      ID = "poisoned"           // by a Weeping Dagger
)

// Injury is a player knocked out or worse.
type Injury struct {
	Side        Side  `json:"side"` // the victim's
	Player      Ref   `json:"player,omitempty"`
	By          Ref   `json:"by,omitempty"` // who caused it, if that is known
	Cause       Cause `json:"cause"`
	Wound       Wound `json:"wound"`
	Modifier    int   `json:"modifier,omitempty"`    // on the casualty roll, and so on an apothecary's
	Prayed      bool  `json:"prayed,omitempty"`      // a prayer or a skill makes it earn SPP, though it was no block
	Regenerates bool  `json:"regenerates,omitempty"` // its Regeneration roll waits for the apothecary
}

// SecondOpinion is an apothecary's second casualty roll. The coach must then choose.
type SecondOpinion struct {
	Side  Side  `json:"side"`
	For   int   `json:"for,omitempty"` // the event of the injury; 0 for the side's newest
	Wound Wound `json:"wound"`
}

// Treated is help given for an injury.
type Treated struct {
	Side  Side  `json:"side"`
	For   int   `json:"for,omitempty"` // the event of the injury; 0 for the side's newest
	Aid   Aid   `json:"aid"`
	Wound Wound `json:"wound"`           // what the player is left with
	Saved bool  `json:"saved,omitempty"` // the player may play on
}

// Recovery is a team's roll for its knocked-out players between drives.
type Recovery struct {
	Side Side  `json:"side"`
	Back []int `json:"back,omitempty"` // positions among the match's injuries, from 0
}

func (Recovery) tag() string      { return "recovery" }
func (Injury) tag() string        { return "injury" }
func (SecondOpinion) tag() string { return "second-opinion" }
func (Treated) tag() string       { return "treated" }

// An Aid is something that may undo an injury.
type Aid string

// The aids.
const (
	Apothecary   Aid = "apothecary"
	Regeneration Aid = "regeneration"
)
