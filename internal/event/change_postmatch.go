package event

import (
	"dugout/internal/dice"
	"dugout/internal/roster"
)

// The deeds that have no [Deed] of their own, as a sheet counts them.
const (
	Scored    DeedKind = "touchdown"
	Inflicted DeedKind = "casualty"
	MVP       DeedKind = "mvp"
	Gifted    DeedKind = "awarded" // a touchdown awarded for a concession
)

// PrayedCatch is the catch of a pass, while a prayer makes that earn a star player point.
const PrayedCatch DeedKind = "catch"

// The hirelings who may stay with the team.
const (
	Freebooter Hireling = "freebooter" // if the coach pays
	Raised     Hireling = "raised"     // for nothing
)

// The phases that only a team with a roster has.
const (
	GettingEvenPhase Phase = "getting-even"
	DesertionPhase   Phase = "desertion" // of a conceder's best players
	SuspensionPhase  Phase = "suspension"
	ServedPhase      Phase = "served" // a match of a suspension
	FundPhase        Phase = "fund"
	WeaponPhase      Phase = "confiscation"
	FreebooterPhase  Phase = "freebooter"
)

// Credited names a team's MVPs, or those who take its awarded touchdowns, in place of any before.
type Credited struct {
	Side    Side     `json:"side"`
	Kind    DeedKind `json:"kind"`
	Players []Ref    `json:"players,omitempty"`
}

// Carried is what a roll does to a team or to one of its players, once the result counts.
// It takes the place of any with the same side, phase and player. Its figures are added.
type Carried struct {
	Side   Side           `json:"side"`
	Phase  Phase          `json:"phase"`
	Player Ref            `json:"player,omitempty"` // a roster's
	Gold   roster.Gold    `json:"gold,omitempty"`   // to the treasury
	Fans   int            `json:"fans,omitempty"`   // dedicated fans or fan factor
	Counts map[string]int `json:"counts,omitempty"` // the player's, or with none named the team's

	Value   roster.Gold   `json:"value,omitempty"`
	Niggles int           `json:"niggles,omitempty"`
	Stats   roster.Stats  `json:"stats,omitzero"`
	Injured roster.Stats  `json:"injured,omitzero"` // how many lasting injuries each characteristic gains
	Gains   roster.Skills `json:"gains,omitempty"`
	Loses   roster.Skills `json:"loses,omitempty"`
	Misses  bool          `json:"misses,omitempty"` // the next match
	Leaves  bool          `json:"leaves,omitempty"`
}

// Grudge is a player who has rolled a Hatred, whose keyword the coach has yet to choose.
type Grudge struct {
	Player   Ref      `json:"player"`
	Keywords []string `json:"keywords,omitempty"` // as slugs; none if the culprit's are not known
}

// Reported is a team's sheet as a coach typed it. Its deeds take the place of those logged.
type Reported struct {
	Side  Side           `json:"side"`
	Lines []ReportedLine `json:"lines,omitempty"`
	// Casualties is how many the team caused, in a match that has no log of them.
	Casualties int `json:"casualties,omitempty"`
}

// A ReportedLine is what one player did and suffered.
type ReportedLine struct {
	Player Ref              `json:"player"`
	Deeds  map[DeedKind]int `json:"deeds,omitempty"`
	Hurt   []string         `json:"hurt,omitempty"` // fit, mng, dead, niggle or a characteristic
}

// Settled carries changes to a match that is over, from an event that is no part of it.
type Settled struct {
	Match   int     `json:"match"`
	Changes Changes `json:"changes,omitempty"`
}

// Closed ends a team's post-match rolls, since it has begun another match.
type Closed struct {
	Side Side `json:"side"`
}

// Spare is dice for a queue, drawn outside the match. Only an amended result reads them.
type Spare struct {
	Queue Queue      `json:"queue"`
	Dice  []dice.Die `json:"dice"`
}

func (Credited) tag() string { return "credited" }
func (Carried) tag() string  { return "carried" }
func (Grudge) tag() string   { return "grudge" }
func (Reported) tag() string { return "reported" }
func (Settled) tag() string  { return "settled" }
func (Closed) tag() string   { return "closed" }
func (Spare) tag() string    { return "spare" }
