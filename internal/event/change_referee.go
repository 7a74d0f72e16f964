package event

// Foul is a foul committed.
type Foul struct {
	Side Side `json:"side"`
}

// FoulCounter puts the foul chart's counter on a team's side of the track.
type FoulCounter struct {
	Side   Side `json:"side,omitempty"` // neither at 0
	Number int  `json:"number"`
}

// Eye puts a team under the referee's eye.
type Eye struct {
	Side Side `json:"side"`
}

// RefereeCowed keeps a team's players from being sent off this half.
type RefereeCowed struct {
	Side Side `json:"side"`
}

// Dismissal sends a player off.
type Dismissal struct {
	Side   Side  `json:"side"`
	Player Ref   `json:"player,omitempty"`
	Cause  Cause `json:"cause"`
	Final  bool  `json:"final,omitempty"` // neither argument nor bribe can help
}

// Argued is a coach's argument over a dismissal.
type Argued struct {
	Side    Side `json:"side"`
	For     int  `json:"for,omitempty"` // the event of the dismissal; 0 for the side's newest
	Saved   bool `json:"saved,omitempty"`
	Ejected bool `json:"ejected,omitempty"` // the coach, too
}

// Bribed spends a bribe on a dismissal.
type Bribed struct {
	Side  Side `json:"side"`
	For   int  `json:"for,omitempty"` // the event of the dismissal; 0 for the side's newest
	Saved bool `json:"saved,omitempty"`
}

func (Foul) tag() string         { return "foul" }
func (FoulCounter) tag() string  { return "foul-counter" }
func (Eye) tag() string          { return "eye" }
func (RefereeCowed) tag() string { return "referee-cowed" }
func (Dismissal) tag() string    { return "sent-off" }
func (Argued) tag() string       { return "argued" }
func (Bribed) tag() string       { return "bribed" }
