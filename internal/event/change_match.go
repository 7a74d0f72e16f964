package event

// Started opens a match.
type Started struct {
	Home  Coach `json:"home"`
	Away  Coach `json:"away,omitempty"` // 0 leaves the seat open
	Stage Stage `json:"stage"`
}

// RulesChosen fixes the match's ruleset.
type RulesChosen struct {
	Name   string `json:"name"`
	Digest Digest `json:"digest"`
	// Friendly marks rules that are not the league's, so that the match cannot count.
	Friendly bool `json:"friendly,omitempty"`
}

// Staged gives the match the stage of its fixture, or makes it a friendly for want of one.
type Staged struct {
	Stage Stage `json:"stage"`
}

// Joined fills the away seat.
type Joined struct {
	Coach Coach `json:"coach"`
}

// Named names a team.
type Named struct {
	Side Side `json:"side"`
	Name Ref  `json:"name"`
}

// Detailed gives one number about a team.
type Detailed struct {
	Side   Side   `json:"side"`
	Detail Detail `json:"detail"`
	Value  int    `json:"value"`
}

// QuickRolls turns the row of common rolls on or off.
type QuickRolls struct {
	On bool `json:"on"`
}

// Concession gives the match up. It stays open for the post-match rolls.
type Concession struct {
	Side  Side `json:"side"`
	Short bool `json:"short,omitempty"` // of players, so that it costs only the match
}

// Ended closes a match.
type Ended struct {
	How       Ending `json:"how"`
	Conceder  Side   `json:"conceder,omitempty"`
	Confirmed bool   `json:"confirmed,omitempty"` // by both coaches, or by a commissioner who did not play
	// Shootout is the roll-offs that each team won, if a knock-out match was level.
	Shootout BySide[int] `json:"shootout,omitzero"`
}

// Unopposed marks what would have taken both coaches, had the away seat been filled.
type Unopposed struct{}

// Tried notes a roll that one coach may make only once in a drive, or in a match.
type Tried struct {
	Roll   string `json:"roll"`
	Side   Side   `json:"side,omitempty"`
	Player Ref    `json:"player,omitempty"`
}

func (Started) tag() string     { return "started" }
func (RulesChosen) tag() string { return "rules" }
func (Joined) tag() string      { return "joined" }
func (Named) tag() string       { return "named" }
func (Detailed) tag() string    { return "detail" }
func (Staged) tag() string      { return "staged" }
func (QuickRolls) tag() string  { return "quick-rolls" }
func (Concession) tag() string  { return "concession" }
func (Unopposed) tag() string   { return "unopposed" }
func (Tried) tag() string       { return "tried" }
func (Ended) tag() string       { return "ended" }

// An Ending is how a match closed.
type Ending string

// The endings.
const (
	FullTime  Ending = "full-time"
	Conceded  Ending = "conceded"
	Abandoned Ending = "abandoned"
)
