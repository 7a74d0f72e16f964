// Package team is a team as the fold of its own history: its entries, what it is
// worth, and whether its roster keeps to the rules. It has no wording and does no I/O.
package team

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A Team is what its entries add up to. It needs only a name: until it has Rules, it has no roster.
type Team struct {
	ID      roster.TeamID `json:"-"`
	Name    string        `json:"-"` // typed; empty once erased
	Coach   event.Coach   `json:"coach"`
	Entries int           `json:"entries"`
	// Claimed is false for a team that is only a name in results. That name is held
	// for its coach only while one of those results counts.
	Claimed bool `json:"claimed,omitempty"`

	Rules  string `json:"rules,omitempty"` // a ruleset's name
	Race   string `json:"race,omitempty"`  // the id of its team list; empty if it brings its own figures
	Phase  Phase  `json:"phase,omitempty"`
	Locked bool   `json:"locked,omitempty"` // for a tournament: only a commissioner changes it
	Played int    `json:"played,omitempty"` // league matches, with this roster

	Paused    Phase    `json:"paused,omitempty"`    // the phase that it retired in
	Redrafted int64    `json:"redrafted,omitempty"` // when it last was, in Unix milliseconds
	Fired     []string `json:"fired,omitempty"`     // the positions of those fired since its last match

	Treasury roster.Gold `json:"treasury,omitempty"`
	Staff    Staff       `json:"staff,omitzero"`
	Counts   Counts      `json:"counts,omitempty"`

	// Players are in shirt order. They include journeymen who may yet be hired and,
	// in a re-draft, former players.
	Players    []Player        `json:"players,omitempty"`
	LastPlayer roster.PlayerID `json:"last_player,omitempty"` // the highest id so far
}

// Phase is where a team is in its round of drafting, playing and spending.
type Phase string

// The phases. A team with no roster has none, unless it is retired.
const (
	Drafting Phase = "drafting"
	Ready    Phase = "ready"
	Spending Phase = "spending" // after a match, until its expensive mistakes are rolled
	Retired  Phase = "retired"
)

// Staff is all that a team has besides players and gold.
type Staff struct {
	Rerolls       int `json:"rerolls,omitempty"`
	DedicatedFans int `json:"dedicated_fans,omitempty"`
	FanFactor     int `json:"fan_factor,omitempty"`
	Apothecaries  int `json:"apothecaries,omitempty"`
	Assistants    int `json:"assistants,omitempty"`
	Cheerleaders  int `json:"cheerleaders,omitempty"`
}

// Plus adds n times some other staff.
func (s Staff) Plus(t Staff, n int) Staff {
	return Staff{
		s.Rerolls + n*t.Rerolls, s.DedicatedFans + n*t.DedicatedFans, s.FanFactor + n*t.FanFactor,
		s.Apothecaries + n*t.Apothecaries, s.Assistants + n*t.Assistants, s.Cheerleaders + n*t.Cheerleaders,
	}
}

// A Player is a line of the roster, with what the team remembers of them.
type Player struct {
	roster.Player
	Status   Status       `json:"status,omitempty"`
	Fee      roster.Gold  `json:"fee,omitempty"`    // the part of Value that is the position's price
	Earned   int          `json:"earned,omitempty"` // all the SPP ever gained
	Advances int          `json:"advances,omitempty"`
	Improved roster.Stats `json:"improved,omitzero"` // how often each characteristic has been
	Injured  roster.Stats `json:"injured,omitzero"`  // likewise, by lasting injuries
	Offer    Offer        `json:"offer,omitzero"`
	Counts   Counts       `json:"counts,omitempty"`
}

// CaptainsSkill is what a Team Captain has for nothing.
const CaptainsSkill roster.SkillID = "pro"

// Status is a player's place in the team.
type Status string

// The statuses.
const (
	Active     Status = ""
	Resting    Status = "resting"    // temporarily retired
	Journeyman Status = "journeyman" // played in the last match, and is gone unless hired
	Former     Status = "former"     // in a re-draft, and is gone unless hired again
)

// Hired reports whether the player has a place on the team list.
func (p Player) Hired() bool { return p.Status == Active || p.Status == Resting }

// Available reports whether the player can take part in the next match.
func (p Player) Available() bool {
	return p.Status == Active && !p.MissesNext && p.Counts[Suspended] <= 0
}

// An Offer is an advancement that has been paid for and rolled, and awaits the coach's choice.
type Offer struct {
	Skills     []roster.SkillID   `json:"skills,omitempty"`     // rolled at random
	Random     tables.AdvanceKind `json:"random,omitempty"`     // which kind those are
	Categories []tables.Category  `json:"categories,omitempty"` // one of which is yet to be rolled on
	Stats      []tables.Stat      `json:"stats,omitempty"`
	Primary    bool               `json:"primary,omitempty"`
	Secondary  bool               `json:"secondary,omitempty"`
}

// Open reports whether there is a choice to make.
func (o Offer) Open() bool {
	return len(o.Skills)+len(o.Categories)+len(o.Stats) > 0 || o.Primary || o.Secondary
}

// HasRoster reports whether the team is more than a name.
func (t Team) HasRoster() bool { return t.Rules != "" }

// Player finds a player by id.
func (t Team) Player(id roster.PlayerID) (Player, bool) {
	if i := t.index(id); i >= 0 {
		return t.Players[i], true
	}
	return Player{}, false
}

func (t Team) index(id roster.PlayerID) int {
	return slices.IndexFunc(t.Players, func(p Player) bool { return p.ID == id })
}

// Those lists the players who pass a test, such as [Player.Hired].
func (t Team) Those(test func(Player) bool) []Player {
	return slices.DeleteFunc(slices.Clone(t.Players), func(p Player) bool { return !test(p) })
}

// MaxNumber is the highest that a shirt may have.
const MaxNumber = 99

// FreeNumber is the lowest shirt number that nobody wears.
func (t Team) FreeNumber() int {
	number := 1
	for _, p := range t.Players {
		if p.Number == number {
			number++
		}
	}
	return number
}

// Roster is the team list. A player who has temporarily retired misses the next match.
func (t Team) Roster() roster.Roster {
	s := t.Staff
	r := roster.Roster{
		Race: t.Race, Treasury: t.Treasury, Rerolls: s.Rerolls, DedicatedFans: s.DedicatedFans, FanFactor: s.FanFactor,
		Apothecaries: s.Apothecaries, Assistants: s.Assistants, Cheerleaders: s.Cheerleaders, Extras: t.Counts,
	}
	for _, p := range t.Those(Player.Hired) {
		p.MissesNext = !p.Available()
		r.Players = append(r.Players, p.Player)
	}
	return r
}
