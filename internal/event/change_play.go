package event

// KickedOff begins a drive.
type KickedOff struct {
	Side   Side `json:"side"` // the kickers
	Result Fact `json:"result"`
}

// Turn puts a team's marker on a turn, which is then in play.
type Turn struct {
	Side   Side `json:"side"`
	Turn   int  `json:"turn"`
	Marker bool `json:"marker,omitempty"` // only the marker is corrected, and no turn begins
}

// Clock moves both turn markers.
type Clock struct {
	Markers BySide[int] `json:"markers"`
}

// Touchdown scores one.
type Touchdown struct {
	Side   Side `json:"side"`
	Scorer Ref  `json:"scorer,omitempty"`
}

// Score corrects a team's score.
type Score struct {
	Side  Side `json:"side"`
	Score int  `json:"score"`
}

// DriveEnded ends whatever lasts for a drive.
type DriveEnded struct{}

// Half begins the second half, or with 3 overtime, and ends whatever lasts for
// a half.
type Half struct {
	Number int `json:"number"`
}

// RerollGained is one more team re-roll.
type RerollGained struct {
	Side  Side `json:"side"`
	Lasts Span `json:"lasts"`
}

// RerollSpent uses the team re-roll that would expire soonest.
type RerollSpent struct {
	Side Side `json:"side"`
}

// RerollsLeft corrects how many re-rolls a team has left.
type RerollsLeft struct {
	Side Side `json:"side"`
	Left int  `json:"left"`
}

// BribeGained is one more bribe.
type BribeGained struct {
	Side Side `json:"side"`
}

// Prayer is a Prayer to Nuffle that was answered.
type Prayer struct {
	Side  Side    `json:"side"`
	Row   Outcome `json:"row"`
	Name  Fact    `json:"name"`
	Lasts Span    `json:"lasts"`
}

func (KickedOff) tag() string    { return "kicked-off" }
func (Turn) tag() string         { return "turn" }
func (Clock) tag() string        { return "clock" }
func (Touchdown) tag() string    { return "touchdown" }
func (Score) tag() string        { return "score" }
func (DriveEnded) tag() string   { return "drive-ended" }
func (Half) tag() string         { return "half" }
func (RerollGained) tag() string { return "reroll-gained" }
func (RerollSpent) tag() string  { return "reroll-spent" }
func (RerollsLeft) tag() string  { return "rerolls-left" }
func (BribeGained) tag() string  { return "bribe-gained" }
func (Prayer) tag() string       { return "prayer" }

// PrayedPhase is a team's prayers rolled by hand, and not as a step before the match.
const PrayedPhase Phase = "prayed"
