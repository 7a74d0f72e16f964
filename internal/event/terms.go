package event

// A Span is how long something gained in a match lasts.
type Span string

// The spans.
const (
	ForDrive Span = "drive"
	ForHalf  Span = "half"
	ForMatch Span = "match"
)

// Harm is how badly a player is hurt.
type Harm string

// The degrees of harm, from least to worst.
const (
	Stunned          Harm = "stunned"
	KnockedOut       Harm = "knocked-out"
	Casualty         Harm = "casualty" // how bad is for another table to say
	BadlyHurt        Harm = "badly-hurt"
	SeriouslyInjured Harm = "seriously-injured" // anything that outlasts the match, short of death
	Dead             Harm = "dead"
)

// IsCasualty reports whether the harm ends the player's match.
func (h Harm) IsCasualty() bool { return h != "" && h != Stunned && h != KnockedOut }

// A Cause is what hurt a player.
type Cause string

// The causes.
const (
	ByBlock  Cause = "block"
	ByFoul   Cause = "foul"
	ByFall   Cause = "fall" // a failed dodge, rush or landing
	ByCrowd  Cause = "crowd"
	ByRock   Cause = "rock" // or anything else that fans do at a kick-off
	ByWeapon Cause = "weapon"
	ByOther  Cause = "other"
)

// IsOpponent reports whether it was the other team's doing.
func (c Cause) IsOpponent() bool { return c != ByFall && c != ByRock && c != ByOther }

// A Stage is what a match counts for.
type Stage string

// The stages.
const (
	League    Stage = "league"
	Friendly  Stage = "friendly"
	Playoff   Stage = "playoff"
	SemiFinal Stage = "semi-final"
	Final     Stage = "final"
)

// IsPlayoff reports whether the match is in any round of the play-offs.
func (s Stage) IsPlayoff() bool { return s == Playoff || s == SemiFinal || s == Final }

// A Detail is a number that a coach gives about their team.
type Detail string

// The details, named as the options that set them.
const (
	Rating        Detail = "rating"
	TeamValue     Detail = "team_value" // in thousands
	FanFactor     Detail = "fan_factor"
	DedicatedFans Detail = "dedicated_fans"
	Cheerleaders  Detail = "cheerleaders"
	Assistants    Detail = "assistants"
	Rerolls       Detail = "rerolls"
	Bribes        Detail = "bribes"
	Kegs          Detail = "kegs"
	Apothecaries  Detail = "apothecaries"
)

// A Phase is a step before or after a match, which is made only once.
type Phase string

// The phases, named as /pregame and /postgame take them.
const (
	WeatherPhase  Phase = "weather"
	GatePhase     Phase = "gate" // the gate, or the fans
	HandicapPhase Phase = "handicap"
	CardsPhase    Phase = "cards"
	NigglesPhase  Phase = "niggles"
	PrayersPhase  Phase = "prayers"
	CoinPhase     Phase = "igmeoy"
	TossPhase     Phase = "toss"
	WinningsPhase Phase = "winnings"
	FansPhase     Phase = "fans"
	MVPPhase      Phase = "mvp"
	MistakesPhase Phase = "mistakes"

	// WinningsRerollPhase is the winner's second try, where the rules give one.
	WinningsRerollPhase Phase = "winnings-reroll"
)
