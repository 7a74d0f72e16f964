package event

import "dugout/internal/roster"

// Induced is an inducement bought for this match. What it does is in other changes.
type Induced struct {
	Side  Side        `json:"side"`
	Item  Inducement  `json:"item"`
	Count int         `json:"count"`
	Gold  roster.Gold `json:"gold"` // for all of them
}

// Used is one use of an inducement or a prayer that has only so many.
type Used struct {
	Side Side       `json:"side"`
	Item Inducement `json:"item"`
}

// An Inducement is the id of one in a ruleset's lists.
type Inducement string

// InducementName is the fact that reads as the name of the inducement in its particular "id".
const InducementName ID = "inducement"

// Fact is the inducement's name.
func (i Inducement) Fact() Fact { return Fact{ID: InducementName, With: With{"id": string(i)}} }

// InducementsPhase is telling the coaches what they may spend.
const InducementsPhase Phase = "inducements"

func (Induced) tag() string { return "induced" }
func (Used) tag() string    { return "used" }
