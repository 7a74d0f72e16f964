// Package tables holds rulesets as data. It loads them, applies inheritance,
// proves them sound and finds their tables.
package tables

import (
	"dugout/internal/event"
	"dugout/internal/roster"
)

// Default is the ruleset in force where nobody has chosen one.
const Default = "mixed"

// A Ruleset is one edition or league, with everything that it inherits filled
// in. It is never changed once loaded.
//
// Matches keep their ruleset in its JSON form, so the zero value of any field
// added later must mean what happened before it existed. The comments of its
// fields, at any depth, make docs/ruleset-reference.md.
type Ruleset struct {
	Name     string            `toml:"name" json:"name"`                           // lower-case words with hyphens, up to 32 characters
	Title    string            `toml:"title" json:"title"`                         // what coaches are shown
	Summary  string            `toml:"summary" json:"summary"`                     // a sentence about it
	Version  int               `toml:"version" json:"version"`                     // a number of its author's own
	Extends  string            `toml:"extends,omitempty" json:"extends,omitempty"` // a built-in ruleset, or one of the server's; without it, the file must state everything
	Drop     []string          `toml:"drop,omitempty" json:"drop,omitempty"`       // what it does not inherit, as in "tables.cards" or "rules.gate"
	Pregame  []event.Phase     `toml:"pregame" json:"pregame"`                     // the steps before a match, in order
	Postgame []event.Phase     `toml:"postgame" json:"postgame"`                   // the steps after it, in order
	Numbers  Numbers           `toml:"numbers" json:"numbers"`
	Variants Variants          `toml:"variants" json:"variants"`
	Points   Points            `toml:"points" json:"points"`
	Tables   map[string]*Table `toml:"tables" json:"tables"`
	Rules    map[string]Entry  `toml:"rules" json:"rules"`

	Freebooters Freebooters `toml:"freebooters" json:"freebooters,omitzero"`
	College     College     `toml:"college" json:"college,omitzero"`
	Kicking     Kicking     `toml:"kicking" json:"kicking,omitzero"`
	Tournament  Tournament  `toml:"tournament" json:"tournament,omitzero"`
	Easter      Easter      `toml:"easter" json:"easter,omitzero"`

	// Team rules. The races, skills and advances here are only the ruleset's own: [Ruleset.Lists] has them all.
	Edition     string                   `toml:"edition,omitempty" json:"edition,omitempty"` // the lists of races, skills and inducements: bb2025, bb2020, bb2016 or classic
	Draft       Draft                    `toml:"draft" json:"draft,omitzero"`
	Redraft     Redraft                  `toml:"redraft" json:"redraft,omitzero"`
	Prizes      Prizes                   `toml:"prizes" json:"prizes,omitzero"`
	SPP         SPP                      `toml:"spp" json:"spp,omitzero"`
	Advancement Advancement              `toml:"advancement" json:"advancement,omitzero"`
	Races       map[string]Race          `toml:"races" json:"races,omitempty"`
	Skills      map[roster.SkillID]Skill `toml:"skills" json:"skills,omitempty"`
	Advances    map[AdvanceKind]Advance  `toml:"advances" json:"advances,omitempty"`

	stored func() storedForm
	lists  func() *Lists
}

// An Entry is a short statement of a rule, for looking up.
type Entry struct {
	id string

	Name   string   `toml:"name" json:"name"`                         // what it is looked up by
	Also   []string `toml:"also,omitempty" json:"also,omitempty"`     // other names that it is asked for by
	Text   string   `toml:"text" json:"text"`                         // the rule, in words
	Ruling string   `toml:"ruling,omitempty" json:"ruling,omitempty"` // what Dugout does where the rules are silent or at odds
	Doubt  string   `toml:"doubt,omitempty" json:"doubt,omitempty"`   // what could not be confirmed

	// The figures of something that can be bought or fielded. Each is shown beside the text.
	Kind      EntryKind `toml:"kind,omitempty" json:"kind,omitempty"`             // the list that it joins, for a procedure to read
	Cost      int       `toml:"cost,omitempty" json:"cost,omitempty"`             // in thousands; 0 if it is not known
	Most      int       `toml:"most,omitempty" json:"most,omitempty"`             // how many may be had; 0 for no limit
	Penalty   int       `toml:"penalty,omitempty" json:"penalty,omitempty"`       // a weapon's penalty roll
	Modifier  int       `toml:"modifier,omitempty" json:"modifier,omitempty"`     // a kicker's modifier
	Teams     []string  `toml:"teams,omitempty" json:"teams,omitempty"`           // the races that it is for; none for all
	Tier      int       `toml:"tier,omitempty" json:"tier,omitempty"`             // the tier that it is for
	Needs     string    `toml:"needs,omitempty" json:"needs,omitempty"`           // a special rule or position that a team must have
	CheapFor  string    `toml:"cheap_for,omitempty" json:"cheap_for,omitempty"`   // a special rule that lowers the cost
	CheapCost int       `toml:"cheap_cost,omitempty" json:"cheap_cost,omitempty"` // that lower cost
	CheapMost int       `toml:"cheap_most,omitempty" json:"cheap_most,omitempty"` // the limit for teams that get it cheap
	BarredBy  string    `toml:"barred_by,omitempty" json:"barred_by,omitempty"`   // a skill that nobody on the team may have

	// What a player who is this, or carries it, has in a match.
	Figures roster.Stats `toml:"figures,omitempty" json:"figures,omitzero"` // those that are not 0 replace a carrier's in a match, as in { ma = 4, av = 10 }
	Skills  []string     `toml:"skills,omitempty" json:"skills,omitempty"`  // those that a carrier gains in a match
	Drops   Drop         `toml:"drops,omitempty" json:"drops,omitempty"`
}

// A Drop is what a weapon's carrier goes without.
type Drop string

// The drops.
const (
	DropsTraits Drop = "traits" // their own traits
	DropsAll    Drop = "all"    // skills and traits
)

// ID is the key of an entry that came from [Ruleset.Entries].
func (e Entry) ID() string { return e.id }

// Points are what a result is worth in the standings.
type Points struct {
	Win     int `toml:"win" json:"win"`         // league points for a win
	Draw    int `toml:"draw" json:"draw"`       // for a draw
	Loss    int `toml:"loss" json:"loss"`       // for a loss
	Concede int `toml:"concede" json:"concede"` // for conceding, in place of a loss
}

// Numbers are a ruleset's figures. A target is the least that passes on a D6.
type Numbers struct {
	Turns            int `toml:"turns" json:"turns"`                           // turns for each team in a half
	SemiFinalGate    int `toml:"semi_final_gate" json:"semi_final_gate"`       // added to each die of a semi-final's gate
	FinalGate        int `toml:"final_gate" json:"final_gate"`                 // added to each die of a final's gate
	PrayerDie        int `toml:"prayer_die" json:"prayer_die"`                 // a die no larger than the prayers table's one die, to use only its first rows; 0 for the table's own dice
	PrayerGap        int `toml:"prayer_gap" json:"prayer_gap"`                 // the gap in team value that earns each pre-match prayer; 0 for none
	RerollsPerTurn   int `toml:"rerolls_per_turn" json:"rerolls_per_turn"`     // team re-rolls in one turn; 0 for any number
	Pro              int `toml:"pro" json:"pro"`                               // Pro's target
	Loner            int `toml:"loner" json:"loner"`                           // Loner's target; 0 where each player has their own
	MightyBlow       int `toml:"mighty_blow" json:"mighty_blow"`               // Mighty Blow's bonus
	DirtyPlayer      int `toml:"dirty_player" json:"dirty_player"`             // Dirty Player's bonus
	FoulBonus        int `toml:"foul_bonus" json:"foul_bonus"`                 // added to every foul's armour roll
	Regeneration     int `toml:"regeneration" json:"regeneration"`             // Regeneration's target
	KORecovery       int `toml:"ko_recovery" json:"ko_recovery"`               // the target to recover from a knock-out
	Confiscation     int `toml:"confiscation" json:"confiscation"`             // the target to confiscate a sent-off weapon; 0 for never
	NoStallingBonus  int `toml:"no_stalling_bonus" json:"no_stalling_bonus"`   // winnings for not stalling, in tens of thousands
	FanFactorDrag    int `toml:"fan_factor_drag" json:"fan_factor_drag"`       // each this much fan factor is -1 to the roll after a match; 0 for none
	MaxDedicatedFans int `toml:"max_dedicated_fans" json:"max_dedicated_fans"` // the cap on dedicated fans; 0 for none
	MVPNominees      int `toml:"mvp_nominees" json:"mvp_nominees"`             // players nominated for MVP; 0 for the whole team
	ConcededMVPs     int `toml:"conceded_mvps" json:"conceded_mvps"`           // extra MVPs for a team whose opponent concedes
	GettingEven      int `toml:"getting_even" json:"getting_even,omitempty"`   // the target for a Hatred after a serious injury; 0 for never
	Desertion        int `toml:"desertion" json:"desertion,omitempty"`         // a conceder's players with this many advancements leave on 1-3; 0 for never
	RematchFine      int `toml:"rematch_fine" json:"rematch_fine"`             // each team's fine for meeting a coach twice running; 0 allows it
	RutMatches       int `toml:"rut_matches" json:"rut_matches"`               // a coach is flagged if this many matches running had few opponents; 0 for never
	RutOpponents     int `toml:"rut_opponents" json:"rut_opponents"`           // the most opponents that count as few
}

// The tables that procedures ask for by name.
const (
	WeatherTable      = "weather"
	KickoffTable      = "kickoff"
	InjuryTable       = "injury"
	StuntyInjuryTable = "injury-stunty"
	CasualtyTable     = "casualty"
	PrayersTable      = "prayers"
	HandicapTable     = "handicap"           // by the gap in team rating
	CardsTable        = "cards"              // Special Play cards
	WinningsTable     = "winnings"           // by the gate in thousands, with a column for each band of team rating
	MistakesTable     = "expensive-mistakes" // by the treasury in thousands
)
