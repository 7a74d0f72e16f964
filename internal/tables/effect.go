package tables

import "dugout/internal/event"

// An Effect names a procedure written in Go, with its parameters. It is written
// on one line, so that it fits a spreadsheet's cell:
//
//	contest dice=d6 add=fan-factor,cheerleaders tie=again prize=reroll lasts=half
//
// Each kind takes only the parameters listed beside it.
type Effect struct {
	Kind EffectKind

	Dice    string     // notation
	Players string     // notation for how many players; one if empty
	Add     []Addend   // what each team adds to its dice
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

	Harm     event.Harm
	Worsens  Stat     // for good; or Niggle
	Pick     Pick     // whose random players a prayer falls on
	Argue    int      // target for arguing the call
	Scrutiny Scrutiny // which of the opponent's fouls are always spotted
	Cards    int      // Special Play cards
	MVPs     int      // bonus MVPs
	Rolls    int      // skill rolls
	Loss     Loss     // what happens to the treasury
}

// EffectKind names an effect.
type EffectKind string

// The effects, with their parameters.
const (
	EffectConditions    EffectKind = "conditions"     // calm blind passing armour injury broken ko reroll scatter heat kick
	EffectChangeWeather EffectKind = "change-weather" // scatter
	EffectContest       EffectKind = "contest"        // dice add tie prize lasts players
	EffectClock         EffectKind = "clock"          // clock
	EffectInvasion      EffectKind = "invasion"       // add: a D6 a player, plus the opponent's addends, stuns on 6+
	EffectBribes        EffectKind = "bribes"         // one for each team
	EffectCowReferee    EffectKind = "cow-referee"    // nobody is sent off for the rest of the half
	EffectBadKick       EffectKind = "bad-kick"       // dice: the squares that the kick deviates
	EffectHarm          EffectKind = "harm"           // harm worsens
	EffectPrayer        EffectKind = "prayer"         // lasts pick players argue scrutiny
	EffectAward         EffectKind = "award"          // cards mvps
	EffectTreasury      EffectKind = "treasury"       // loss dice (in thousands)
	EffectSPP           EffectKind = "spp"            // dice of star player points, or just enough for more skill rolls
	EffectManual        EffectKind = "manual"         // in a file, declines what the row would inherit; never played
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
	PrizeInjure    Prize = "injure"    // injury rolls on random opponents; a tie rolls Players for each team
	PrizeStun      Prize = "stun"      // random opponents are Stunned; a tie rolls Players once for both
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
