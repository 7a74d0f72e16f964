package tables

import "dugout/internal/event"

// An Effect names a procedure written in Go, with its parameters. It is written
// on one line, so that it fits a spreadsheet's cell:
//
//	contest dice=d6 add=fan-factor,cheerleaders tie=again prize=reroll lasts=half
//
// Each kind takes only some of the parameters. The comments of its fields and values
// make docs/ruleset-reference.md.
type Effect struct {
	Kind EffectKind

	Dice    string     // a team's roll in a contest, the squares of a bad kick, thousands of gold, or star player points
	Players string     // dice for how many players; one unless given
	Add     []Addend   // what each team adds to its dice, with commas between
	Tie     Tie        // what a level contest means
	Prize   Prize      // what winning a contest brings
	Lasts   event.Span // how long a prize or prayer lasts
	Clock   Clock      // how the turn markers move
	Scatter int        // squares: of a kick in calm weather, or of any scatter in this weather

	Calm    bool // perfect conditions
	Blind   bool // nobody is sent off for a foul
	Passing bool // the weather is rolled again when the drive ends
	Armour  int  // added to armour rolls for a fall or knock-down
	Injury  int  // added to injury rolls
	Broken  int  // added to injury rolls that follow broken armour
	KO      int  // added to recovery from a knock-out
	Reroll  int  // target that a team re-roll must first pass
	Heat    Heat // who collapses when a drive ends
	Kick    Kick // what becomes of a kick-off

	Harm     event.Harm // a casualty goes on to the casualty table
	Worsens  Stat       // what a serious injury leaves a roster's player with
	Pick     Pick       // whose random players a prayer falls on
	Argue    int        // target for arguing the call
	Scrutiny Scrutiny   // which of the opponent's fouls are always spotted
	Cards    int        // Special Play cards
	MVPs     int        // bonus MVPs
	Rolls    int        // just enough points for this many more skill rolls
	Loss     Loss       // what happens to the treasury
}

// EffectKind names an effect.
type EffectKind string

// The effects, each with the tables that it is for.
const (
	EffectConditions    EffectKind = "conditions"     // weather: holds while that weather lasts
	EffectChangeWeather EffectKind = "change-weather" // kick-off: rolls the weather again
	EffectContest       EffectKind = "contest"        // kick-off: the teams roll off; needs a tie, a prize, and dice or something to add
	EffectClock         EffectKind = "clock"          // kick-off: moves both turn markers
	EffectInvasion      EffectKind = "invasion"       // kick-off: stuns each player whose D6, plus what the other team adds, makes 6
	EffectBribes        EffectKind = "bribes"         // kick-off: gives each team a bribe
	EffectCowReferee    EffectKind = "cow-referee"    // kick-off: nobody is sent off for the rest of the half
	EffectBadKick       EffectKind = "bad-kick"       // kick-off: the kick deviates by other dice
	EffectHarm          EffectKind = "harm"           // injury, casualty: says what became of the player
	EffectPrayer        EffectKind = "prayer"         // prayers: keeps the prayer in force, and picks its players
	EffectAward         EffectKind = "award"          // handicap, cards: gives Special Play cards and bonus MVPs
	EffectTreasury      EffectKind = "treasury"       // expensive mistakes: works out the gold that is lost
	EffectSPP           EffectKind = "spp"            // college tables: gives star player points
	EffectManual        EffectKind = "manual"         // any: does nothing, and declines the effect and the next table that the row would inherit
)

// An Addend is something about a team that it adds to a roll.
type Addend string

// The addends.
const (
	AddCrowd        Addend = "crowd"      // the Crowd Effect Modifier, or FAME
	AddFanFactor    Addend = "fan-factor" // the match's, where fans are rolled for it
	AddCheerleaders Addend = "cheerleaders"
	AddAssistants   Addend = "assistants"
	AddTouchdowns   Addend = "touchdowns"
	AddEjection     Addend = "ejection" // -1 once the coach has been ejected
)

// Tie is who wins a level contest.
type Tie string

// The ways to settle a tie.
const (
	TieBoth    Tie = "both"
	TieNeither Tie = "neither"
	TieAgain   Tie = "again"
)

// A Prize is what a contest's winner gains, or does to the loser.
type Prize string

// The prizes.
const (
	PrizeReroll    Prize = "reroll"
	PrizePrayer    Prize = "prayer"
	PrizeAssist    Prize = "assist"    // one more on the first block of its next turn
	PrizeReferee   Prize = "referee"   // its players are not sent off this half
	PrizeInjure    Prize = "injure"    // injury rolls on random opponents; a tie rolls players for each team
	PrizeStun      Prize = "stun"      // random opponents are Stunned; a tie rolls players once for both
	PrizeSnack     Prize = "snack"     // a random opponent rolls a D6: 1 sits out the drive, else -1 MA and AV
	PrizeOfficious Prize = "officious" // a random opponent rolls a D6: 1 is sent off, else Stunned
)

// Clock is a way of moving both turn markers.
type Clock string

// The clocks.
const (
	ClockForward    Clock = "forward"     // on by a D6
	ClockInjuryTime Clock = "injury-time" // D6: 1-3 on one, 4-6 back one, but never to before turn 1
	ClockRiot       Clock = "riot"        // by the receivers' marker: back from 7, on from 0, else a D6
	ClockTimeOut    Clock = "time-out"    // by the kickers' marker: back from the last three turns, else on
)

// Heat is how Sweltering Heat picks its victims.
type Heat string

// The kinds of heat.
const (
	HeatTouchdown Heat = "touchdown" // after a touchdown, a D6 a player; a 1 collapses
	HeatDrive     Heat = "drive"     // likewise after any drive
	HeatD3        Heat = "d3"        // after any drive, one D3 of random players from each team
)

// Kick is what weather does to a kick-off.
type Kick string

// The kicks.
const (
	KickWind      Kick = "wind"
	KickTouchback Kick = "touchback"
)

// Pick is the team that a prayer picks from.
type Pick string

// The picks.
const (
	PickOwn      Pick = "own"
	PickOpponent Pick = "opponent"
)

// Scrutiny is which fouls a referee cannot miss.
type Scrutiny string

// The degrees of scrutiny.
const (
	ScrutinyAll    Scrutiny = "all"
	ScrutinyBroken Scrutiny = "broken" // those that break armour
)

// Loss is what an expensive mistake costs.
type Loss string

// The losses.
const (
	LossRolled Loss = "rolled"  // the dice are lost
	LossHalf   Loss = "half"    // half, rounded down to 5k
	LossAllBut Loss = "all-but" // only the dice are kept
)

// Niggle is a niggling injury, in the place of a characteristic that an injury worsens.
const Niggle Stat = "niggle"
