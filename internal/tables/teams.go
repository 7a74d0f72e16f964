package tables

import (
	"fmt"
	"strings"

	"dugout/internal/roster"
)

// A Price is gold in thousands, as a ruleset's files have it.
type Price int

// Gold is the price in pieces.
func (p Price) Gold() roster.Gold { return roster.Gold(p) * 1000 }

// Draft is what a team may buy, and for how much. A limit of 0 is no limit.
type Draft struct {
	Budget          Price     `toml:"budget" json:"budget"`                     // a new team's gold
	MinPlayers      int       `toml:"min_players" json:"min_players"`           // the fewest players
	MaxPlayers      int       `toml:"max_players" json:"max_players"`           // the most players
	MaxRerolls      int       `toml:"max_rerolls" json:"max_rerolls"`           // the most re-rolls
	LateReroll      int       `toml:"late_reroll" json:"late_reroll"`           // times the list's price of a re-roll, after drafting
	Assistant       Price     `toml:"assistant" json:"assistant"`               // an assistant coach's price
	MaxAssistants   int       `toml:"max_assistants" json:"max_assistants"`     // the most assistant coaches
	Cheerleader     Price     `toml:"cheerleader" json:"cheerleader"`           // a cheerleader's price
	MaxCheerleaders int       `toml:"max_cheerleaders" json:"max_cheerleaders"` // the most cheerleaders
	Apothecary      Price     `toml:"apothecary" json:"apothecary"`             // an apothecary's price
	MaxApothecaries int       `toml:"max_apothecaries" json:"max_apothecaries"` // the most apothecaries
	Fan             Price     `toml:"fan" json:"fan"`                           // the price of a dedicated fan or a point of fan factor, at drafting only
	FreeFans        int       `toml:"free_fans" json:"free_fans"`               // fans that a new team starts with
	MaxFans         int       `toml:"max_fans" json:"max_fans"`                 // the most fans at drafting, with the free ones
	Value           Valuation `toml:"value" json:"value"`
	HireFirst       bool      `toml:"hire_first" json:"hire_first,omitempty"`           // hiring comes before firing, which must leave min_players available
	Journeymen      bool      `toml:"journeymen" json:"journeymen,omitempty"`           // a short team takes journeymen, up to min_players
	TopUp           Price     `toml:"top_up" json:"top_up,omitempty"`                   // what the underdog may add to petty cash
	MercenarySkill  Price     `toml:"mercenary_skill" json:"mercenary_skill,omitempty"` // the price of a mercenary's skill, on top of the inducement's own
	OwnRaces        bool      `toml:"own_races" json:"own_races,omitempty"`             // leaves out the edition's team lists
	OwnInducements  bool      `toml:"own_inducements" json:"own_inducements,omitempty"` // leaves out the edition's inducements
}

// A Valuation is how a team's worth is counted.
type Valuation string

// The valuations.
const (
	ValueRating      Valuation = "rating"       // team rating: everything owned, the treasury and SPP
	ValueWithFans    Valuation = "with-fans"    // team value, with fan factor
	ValueFreeLinemen Valuation = "free-linemen" // team value, which leaves out the fees of Low Cost Linemen
	ValueFull        Valuation = "full"         // team value; only current team value leaves those fees out
)

// Redraft is the budget for a new season. It is zero where teams are not re-drafted.
type Redraft struct {
	Base   Price `toml:"base" json:"base"`     // the re-draft budget, before the treasury
	Played Price `toml:"played" json:"played"` // more for each fixture
	Win    Price `toml:"win" json:"win"`       // more for each win
	Draw   Price `toml:"draw" json:"draw"`     // more for each draw
	Cap    Price `toml:"cap" json:"cap"`       // the most that the budget can be; 0 for no cap
	Agent  Price `toml:"agent" json:"agent"`   // fee for each season that a re-hired player has played

	Friendlies bool `toml:"friendlies" json:"friendlies,omitempty"` // friendlies count as played
	HealLate   bool `toml:"heal_late" json:"heal_late,omitempty"`   // injuries heal after re-hiring, and a point regained leaves a niggling injury
	RestHolds  bool `toml:"rest_holds" json:"rest_holds,omitempty"` // a resting player counts towards their position's limit
}

// SPP are the star player points that each deed earns.
type SPP struct {
	Completion     int `toml:"completion" json:"completion"`           // for a completion
	Throw          int `toml:"throw" json:"throw"`                     // for a superb throw of a team-mate who lands
	Landing        int `toml:"landing" json:"landing"`                 // for landing
	Deflection     int `toml:"deflection" json:"deflection"`           // for a deflection
	Interception   int `toml:"interception" json:"interception"`       // for an interception
	Casualty       int `toml:"casualty" json:"casualty"`               // for a casualty
	Touchdown      int `toml:"touchdown" json:"touchdown"`             // for a touchdown
	MVP            int `toml:"mvp" json:"mvp"`                         // for the MVP
	BruteCasualty  int `toml:"brute_casualty" json:"brute_casualty"`   // for a casualty by Brawlin' Brutes
	BruteTouchdown int `toml:"brute_touchdown" json:"brute_touchdown"` // for their touchdown
}

// sppRule is the key of the entry that states them.
const sppRule = "spp"

func (s SPP) describe() string {
	described := fmt.Sprintf("Completion %d, interception %d, casualty %d, touchdown %d, MVP %d.", s.Completion, s.Interception, s.Casualty, s.Touchdown, s.MVP)
	if s.Deflection+s.Throw+s.Landing > 0 {
		described += fmt.Sprintf(" Deflection %d, superb throw of a team-mate %d, landing %d.", s.Deflection, s.Throw, s.Landing)
	}
	if s.BruteCasualty+s.BruteTouchdown > 0 {
		described += fmt.Sprintf(" Brawlin' Brutes teams earn %d for a casualty and %d for a touchdown.", s.BruteCasualty, s.BruteTouchdown)
	}
	return described
}

// Advancement is how players improve, and what that adds to their value.
type Advancement struct {
	Spend        bool  `toml:"spend" json:"spend"`                 // SPP buy advances; otherwise they earn rolls on the table skill-rolls
	RandomSkills int   `toml:"random_skills" json:"random_skills"` // random skills rolled, of which one is kept
	MayRefuse    bool  `toml:"may_refuse" json:"may_refuse"`       // a skill may replace an increase without a double
	MaxIncreases int   `toml:"max_increases" json:"max_increases"` // the most increases of one characteristic; 0 for no limit
	Elite        Price `toml:"elite" json:"elite"`                 // more value for an elite skill
	MA           Price `toml:"ma" json:"ma"`                       // value of an increase
	ST           Price `toml:"st" json:"st"`                       // value of an increase
	AG           Price `toml:"ag" json:"ag"`                       // value of an increase
	PA           Price `toml:"pa" json:"pa"`                       // value of an increase
	AV           Price `toml:"av" json:"av"`                       // value of an increase
}

// Increase is what improving a characteristic adds to a player's value.
func (a Advancement) Increase(s Stat) Price {
	return map[Stat]Price{MA: a.MA, ST: a.ST, AG: a.AG, PA: a.PA, AV: a.AV}[s]
}

// An AdvanceKind is a way for a player to improve.
type AdvanceKind string

// The kinds of advance.
const (
	RandomPrimary   AdvanceKind = "random-primary"
	ChosenPrimary   AdvanceKind = "primary"
	RandomSecondary AdvanceKind = "random-secondary"
	ChosenSecondary AdvanceKind = "secondary"
	Characteristic  AdvanceKind = "characteristic"
)

// An Advance is the price of one kind of advance, and what a skill so gained adds to a player's value.
type Advance struct {
	SPP   []int `toml:"spp,omitempty" json:"spp,omitempty"`     // its price as a player's first, second and so on; none where SPP are not spent
	Value Price `toml:"value,omitempty" json:"value,omitempty"` // what it adds to a player's value
}

// ImprovementTable is rolled to see which characteristics a player may improve.
const ImprovementTable = "improvement"

// Offers lists the characteristics that a row of ImprovementTable offers. Its id names them, as in "ma-av".
func (r Row) Offers() []Stat {
	var offers []Stat
	for word := range strings.SplitSeq(string(r.ID), "-") {
		if s := Stat(word); s.In(new(roster.Stats)) != nil {
			offers = append(offers, s)
		}
	}
	return offers
}

// A Stat is one characteristic.
type Stat string

// The characteristics.
const (
	MA Stat = "ma"
	ST Stat = "st"
	AG Stat = "ag"
	PA Stat = "pa"
	AV Stat = "av"
)

// AllStats lists the characteristics in the order that a roster has them.
func AllStats() []Stat { return []Stat{MA, ST, AG, PA, AV} }

// In points to the characteristic among a player's, or is nil if there is no such thing.
func (s Stat) In(stats *roster.Stats) *int {
	switch s {
	case MA:
		return &stats.MA
	case ST:
		return &stats.ST
	case AG:
		return &stats.AG
	case PA:
		return &stats.PA
	case AV:
		return &stats.AV
	}
	return nil
}
