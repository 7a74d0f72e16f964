package event

import "dugout/internal/roster"

// Fielded gives a side a copy of a team's roster, in place of any before it. The players'
// names are in [Text.Players].
type Fielded struct {
	Side   Side          `json:"side"`
	Team   roster.TeamID `json:"team,omitempty"`
	Roster roster.Roster `json:"roster"`
	// Unasked is how many entries the team's history had, if its coach was not there to field it.
	Unasked int `json:"unasked,omitempty"`
}

// Accepted keeps the copy of a team that was fielded unasked, with the gold that it has now.
type Accepted struct {
	Side     Side        `json:"side"`
	Treasury roster.Gold `json:"treasury"`
}

// Hired adds a player to a side for this match, in place of any who wears that shirt.
type Hired struct {
	Side   Side          `json:"side"`
	As     Hireling      `json:"as"`
	Player roster.Player `json:"player"` // with no id
	Name   Ref           `json:"name,omitempty"`
}

// A Hireling is a kind of player who is with a team for one match.
type Hireling string

// The hirelings.
const (
	Journeyman Hireling = "journeyman"
	Mercenary  Hireling = "mercenary"
	Star       Hireling = "star"
	Bunny      Hireling = "bunny"
	Hare       Hireling = "hare"
)

// Affected changes a roster's player for a while, as a prayer or the heat does.
type Affected struct {
	Player Ref           `json:"player"`
	Lasts  Span          `json:"lasts"`
	By     Fact          `json:"by"`
	Out    bool          `json:"out,omitempty"`  // the player may not take the pitch
	Stats  roster.Stats  `json:"stats,omitzero"` // added to the player's
	Skills roster.Skills `json:"skills,omitempty"`
	Loses  roster.Skills `json:"loses,omitempty"`
}

// Deed is something that earns star player points, other than a touchdown, a casualty or an MVP.
type Deed struct {
	Side   Side     `json:"side"`
	Player Ref      `json:"player,omitempty"`
	Kind   DeedKind `json:"kind"`
}

// A DeedKind is what a player did.
type DeedKind string

// The deeds.
const (
	Completion   DeedKind = "completion"
	Interception DeedKind = "interception"
	Deflection   DeedKind = "deflection"
	SuperbThrow  DeedKind = "superb-throw" // of a team-mate, who lands standing
	Landing      DeedKind = "landing"
)

func (Fielded) tag() string  { return "fielded" }
func (Accepted) tag() string { return "accepted" }
func (Hired) tag() string    { return "hired" }
func (Affected) tag() string { return "affected" }
func (Deed) tag() string     { return "deed" }
