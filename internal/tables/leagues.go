package tables

import (
	"maps"
	"slices"
)

// The sections below hold the figures of procedures that only some leagues
// have. A ruleset whose section is empty lacks those procedures. Gold is in
// thousands.

// Freebooters are players and staff hired for one match.
type Freebooters struct {
	Percent      int `toml:"percent,omitempty" json:"percent"`           // a hire's share of the full price
	Players      int `toml:"players,omitempty" json:"players"`           // the most players on a team, hires included
	Stars        int `toml:"stars,omitempty" json:"stars"`               // the most star players
	Wizards      int `toml:"wizards,omitempty" json:"wizards"`           // the most wizards
	Apothecaries int `toml:"apothecaries,omitempty" json:"apothecaries"` // the most apothecaries
}

// College is a league whose players arrive, age and graduate.
type College struct {
	HomeBonus       string `toml:"home_bonus,omitempty" json:"home_bonus"`                       // the home team's extra fan factor
	HomeTraining    int    `toml:"home_training,omitempty" json:"home_training"`                 // the bonus that may be swapped for a re-roll
	Suspension      string `toml:"suspension,omitempty" json:"suspension"`                       // matches of a suspension
	RaisedLoss      int    `toml:"raised_loss,omitempty" json:"raised_loss"`                     // MA, AG and AV that a raised player loses
	RaisedDiscount  int    `toml:"raised_discount,omitempty" json:"raised_discount"`             // taken off a raised player's price
	ProSPP          int    `toml:"pro_spp,omitempty" json:"pro_spp"`                             // star player points from which a player may turn professional
	FundPercent     int    `toml:"fund_percent,omitempty" json:"fund_percent"`                   // the most of its winnings that a team may put in the Athletic Fund, per cent
	WalkOns         int    `toml:"walk_ons,omitempty" json:"walk_ons"`                           // the most walk-ons
	WalkOnPercent   int    `toml:"walk_on_percent,omitempty" json:"walk_on_percent"`             // a walk-on's share of a lineman's characteristics, rounded up
	Allies          int    `toml:"allies,omitempty" json:"allies,omitempty"`                     // the most players from other team lists
	AllyPercent     int    `toml:"ally_percent,omitempty" json:"ally_percent,omitempty"`         // an ally's price, per cent of the list's
	PermanentReroll int    `toml:"permanent_reroll,omitempty" json:"permanent_reroll,omitempty"` // times the price of a re-roll that lasts one season; 0 if all are permanent
	StaffPercent    int    `toml:"staff_percent,omitempty" json:"staff_percent"`                 // the most cheerleaders, and assistants, as a share of fan factor
	UpkeepPercent   int    `toml:"upkeep_percent,omitempty" json:"upkeep_percent"`               // upkeep between seasons, per cent of the hiring price
	WinnerPrize     int    `toml:"winner_prize,omitempty" json:"winner_prize"`                   // the prize for winning the final
	WinnerFans      string `toml:"winner_fans,omitempty" json:"winner_fans"`                     // the winner's new fan factor
	LoserPrize      int    `toml:"loser_prize,omitempty" json:"loser_prize"`                     // the prize for losing the final
	LoserFans       string `toml:"loser_fans,omitempty" json:"loser_fans"`                       // the loser's new fan factor
}

// Kicking is a kick-off that dice settle, with nothing played out.
type Kicking struct {
	KickReturn  int `toml:"kick_return,omitempty" json:"kick_return"`   // Kick Return's modifier
	OgreAgility int `toml:"ogre_agility,omitempty" json:"ogre_agility"` // the agility of an Ogre who kicks
	OgreBonus   int `toml:"ogre_bonus,omitempty" json:"ogre_bonus"`     // the bonus to that roll
	OgreRow     int `toml:"ogre_row,omitempty" json:"ogre_row"`         // the row that an Ogre's kick reaches
	ShankRow    int `toml:"shank_row,omitempty" json:"shank_row"`       // the row after an Ogre fails
	MonsterRow  int `toml:"monster_row,omitempty" json:"monster_row"`   // the row when a large monster has to kick
}

// Tournament is how a roster is built from an allowance of skills.
type Tournament struct {
	Primary     int `toml:"primary,omitempty" json:"primary"`           // what a primary skill costs of the allowance
	Stack       int `toml:"stack,omitempty" json:"stack"`               // what a stack of skills costs
	Secondary   int `toml:"secondary,omitempty" json:"secondary"`       // what a secondary skill costs
	Stars       int `toml:"stars,omitempty" json:"stars"`               // the most star players
	StarTier    int `toml:"star_tier,omitempty" json:"star_tier"`       // the tier that may hire them
	StarPlayers int `toml:"star_players,omitempty" json:"star_players"` // players to be hired before any star
	StarStep    int `toml:"star_step,omitempty" json:"star_step"`       // a star costs a skill for each full step of this much gold
}

// Easter is a bunny for each team, which may turn into a Mad Hare.
type Easter struct {
	Egg       int    `toml:"egg,omitempty" json:"egg"`               // the egg hunt's target
	Swarm     string `toml:"swarm,omitempty" json:"swarm"`           // Swarming players who come on
	HareTurns int    `toml:"hare_turns,omitempty" json:"hare_turns"` // turns in a row with no Block or Blitz that give a Mad Hare Animal Savagery
}

// The tables that the leagues' procedures ask for by name.
const (
	WildAnimalTable   = "wild-animal"
	SkillRollsTable   = "skill-rolls" // by star player points
	YearTable         = "year"
	AdvanceTable      = "advance"
	TopEarnerTable    = "top-earner"
	TakeRootTable     = "take-root"
	StillRootedTable  = "take-root-half-time"
	TrainerTable      = "trainer"
	HeisOrcTable      = "heis-orc"
	DepartureTable    = "departure"
	FreshmanTable     = "freshman"
	KickDistanceTable = "kick-distance"
	OnsideTable       = "onside"
)

// HasFreebooters reports whether the ruleset has that section.
func (r *Ruleset) HasFreebooters() bool { return r.Freebooters != Freebooters{} }

// HasCollege reports whether the ruleset has that section.
func (r *Ruleset) HasCollege() bool { return r.College != College{} }

// HasKicking reports whether the ruleset has that section.
func (r *Ruleset) HasKicking() bool { return r.Kicking != Kicking{} }

// HasTournament reports whether the ruleset has that section.
func (r *Ruleset) HasTournament() bool { return r.Tournament != Tournament{} }

// HasEaster reports whether the ruleset has that section.
func (r *Ruleset) HasEaster() bool { return r.Easter != Easter{} }

// An EntryKind marks an [Entry] whose figures a procedure reads.
type EntryKind string

// The kinds of entry, with the figures that each uses.
const (
	KindWeapon     EntryKind = "weapon"      // reads cost, penalty and teams
	KindCarriers   EntryKind = "carriers"    // teams, needs (the position that may buy weapons) and most (on the pitch)
	KindKickers    EntryKind = "kickers"     // teams and modifier
	KindStaff      EntryKind = "staff"       // cost and most
	KindSpecialist EntryKind = "specialist"  // cost, most and teams, for more staff that /team buy sells
	KindInducement EntryKind = "inducement"  // cost, most, teams, tier, needs, barred_by and the cheap keys
	KindBannedStar EntryKind = "banned-star" // no figures
	KindAllowance  EntryKind = "allowance"   // tier and most (skills)
)

// Entries lists those of one kind, in the order of their keys.
func (r *Ruleset) Entries(kind EntryKind) []Entry {
	var entries []Entry
	for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
		if e := r.Rules[key]; e.Kind == kind {
			e.id = key
			entries = append(entries, e)
		}
	}
	return entries
}

// A leagueSection is one of the sections above, if the ruleset has it.
type leagueSection struct {
	name    string
	figures interface{ findings() []finding }
	present bool
}

func (r *Ruleset) leagueSections() []leagueSection {
	return slices.DeleteFunc([]leagueSection{
		{"freebooters", r.Freebooters, r.HasFreebooters()},
		{"college", r.College, r.HasCollege()},
		{"kicking", r.Kicking, r.HasKicking()},
		{"tournament", r.Tournament, r.HasTournament()},
		{"easter", r.Easter, r.HasEaster()},
		{"draft", r.Draft, r.Draft != Draft{}},
		{"redraft", r.Redraft, r.Redraft != Redraft{}},
		{"prizes", r.Prizes, r.Prizes != Prizes{} || r.Redraft != Redraft{}},
		{"spp", r.SPP, r.SPP != SPP{}},
		{"advancement", r.Advancement, r.Advancement != Advancement{}},
	}, func(s leagueSection) bool { return !s.present })
}
