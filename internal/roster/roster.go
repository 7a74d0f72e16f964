// Package roster is a team list as it stands: its players, their figures and their
// skills. It holds plain values that teams, matches and uploads share, and no rules.
package roster

// Gold is an amount in gold pieces.
type Gold int

// A TeamID tells a server's teams apart for good, whatever they are called. It counts from 1.
type TeamID int64

// A PlayerID tells a team's players apart for good, whatever shirts they wear. It counts from 1.
type PlayerID int

// Stats are characteristics as the edition prints them, less the plus. PA is 0 for none.
type Stats struct {
	MA int `json:"ma" toml:"ma"`
	ST int `json:"st" toml:"st"`
	AG int `json:"ag" toml:"ag"`
	PA int `json:"pa" toml:"pa"`
	AV int `json:"av" toml:"av"`
}

// Plus adds n times another set of characteristics.
func (s Stats) Plus(t Stats, n int) Stats {
	return Stats{s.MA + n*t.MA, s.ST + n*t.ST, s.AG + n*t.AG, s.PA + n*t.PA, s.AV + n*t.AV}
}

// A Player is one line of a roster.
type Player struct {
	ID       PlayerID `json:"id,omitempty"`
	Number   int      `json:"number"`
	Name     string   `json:"-"`                  // typed, so it is stored apart, where it can be erased
	Position string   `json:"position,omitempty"` // its id in the team's list; empty if it has none
	Stats
	Skills     Skills `json:"skills,omitempty"`
	SPP        int    `json:"spp,omitempty"` // unspent
	Niggles    int    `json:"niggles,omitempty"`
	MissesNext bool   `json:"misses_next,omitempty"`
	Captain    bool   `json:"captain,omitempty"`
	Value      Gold   `json:"value,omitempty"`
}

// A Roster is a team's players and staff.
type Roster struct {
	Race          string   `json:"race,omitempty"` // the id of its team list; empty if it has none
	Treasury      Gold     `json:"treasury,omitempty"`
	Rerolls       int      `json:"rerolls,omitempty"`
	DedicatedFans int      `json:"dedicated_fans,omitempty"`
	FanFactor     int      `json:"fan_factor,omitempty"`
	Apothecaries  int      `json:"apothecaries,omitempty"`
	Assistants    int      `json:"assistants,omitempty"`
	Cheerleaders  int      `json:"cheerleaders,omitempty"`
	Players       []Player `json:"players,omitempty"`

	Extras map[string]int `json:"extras,omitempty"` // whatever else it owns, by the id of its rule
}
