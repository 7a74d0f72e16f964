package tables

// Variants says which form of each procedure a ruleset uses. An empty variant
// means that the ruleset has no such rule.
type Variants struct {
	Fans               Fans          `toml:"fans" json:"fans"`
	Armour             Armour        `toml:"armour" json:"armour"`
	ArmourReroll       bool          `toml:"armour_reroll" json:"armour_reroll"` // armour and injury may be re-rolled, together
	Claws              Claws         `toml:"claws" json:"claws"`
	MightyBlow         Bonus         `toml:"mighty_blow" json:"mighty_blow,omitempty"`
	DirtyPlayer        Bonus         `toml:"dirty_player" json:"dirty_player"`
	Niggles            Niggles       `toml:"niggles" json:"niggles"`
	ThickSkull         ThickSkull    `toml:"thick_skull" json:"thick_skull"`
	Decay              Decay         `toml:"decay" json:"decay"`
	CasualtyModified   bool          `toml:"casualty_modified" json:"casualty_modified"` // a coach may give the casualty roll a modifier
	Regeneration       Regeneration  `toml:"regeneration" json:"regeneration"`
	RegenerationReroll bool          `toml:"regeneration_reroll" json:"regeneration_reroll,omitempty"` // Regeneration's die may take a team re-roll
	MildFriendly       bool          `toml:"mild_friendly" json:"mild_friendly,omitempty"`             // every casualty in a friendly is Badly Hurt
	Apothecary         Apothecary    `toml:"apothecary" json:"apothecary"`
	Referee            Referee       `toml:"referee" json:"referee"`
	HeadsReferee       Referee       `toml:"heads_referee" json:"heads_referee"` // if set, the IGMEOY coin picks this referee on heads
	SneakyGit          SneakyGit     `toml:"sneaky_git" json:"sneaky_git"`
	Argue              Argue         `toml:"argue" json:"argue"`
	Bribe              Bribe         `toml:"bribe" json:"bribe"`
	SecretWeapon       SecretWeapon  `toml:"secret_weapon" json:"secret_weapon"`
	Pro                Pro           `toml:"pro" json:"pro"`
	ProReroll          bool          `toml:"pro_reroll" json:"pro_reroll,omitempty"` // Pro's die may take a team re-roll, as it always may with whole-roll
	KickSkill          KickSkill     `toml:"kick_skill" json:"kick_skill"`
	ThrowIn            ThrowIn       `toml:"throw_in" json:"throw_in"`
	Corner             Corner        `toml:"corner" json:"corner"`
	Winnings           Winnings      `toml:"winnings" json:"winnings"`
	FanChange          FanChange     `toml:"fan_change" json:"fan_change"`
	Concession         Concession    `toml:"concession" json:"concession"`
	ConcededScore      ConcededScore `toml:"conceded_score" json:"conceded_score,omitempty"`
	FriendlyRolls      FriendlyRolls `toml:"friendly_rolls" json:"friendly_rolls,omitempty"`
	RoundsKept         bool          `toml:"rounds_kept" json:"rounds_kept,omitempty"`                 // a halved treasury rounds down what is kept, not what is lost
	RaisesRegenerators bool          `toml:"raises_regenerators" json:"raises_regenerators,omitempty"` // Masters of Undeath may raise a player who has Regeneration
	ConcederLosesSPP   bool          `toml:"conceder_loses_spp" json:"conceder_loses_spp,omitempty"`   // a team that concedes earns no SPP in that match
	ShortConcession    bool          `toml:"short_concession" json:"short_concession,omitempty"`       // a team with under three players may concede without penalty
	Overtime           Overtime      `toml:"overtime" json:"overtime"`
	LivingRulebook     bool          `toml:"living_rulebook" json:"living_rulebook,omitempty"` // the 3rd edition's skills work as they did by 2004
	HomeSwaps          bool          `toml:"home_swaps" json:"home_swaps"`                     // two teams take turns to be at home
}

// Fans is how the crowd is rolled before a match.
type Fans string

// The variants of Fans.
const (
	FansGate      Fans = "gate"      // a D6 for each point of fan factor
	FansCrowd     Fans = "crowd"     // likewise, and the larger crowd gives a modifier
	FansFame      Fans = "fame"      // 2D6 + fan factor, and the larger crowd gives FAME
	FansDedicated Fans = "dedicated" // D3 + dedicated fans is the match's fan factor
)

// Armour is how an armour value is written.
type Armour string

// The variants of Armour.
const (
	ArmourOver    Armour = "over"     // AV 8 breaks on 9
	ArmourAtLeast Armour = "at-least" // AV 9+ breaks on 9
)

// Claws is what the skill does to an armour roll.
type Claws string

// The variants of Claws.
const (
	ClawsBonus      Claws = "bonus"      // +2
	ClawsModified   Claws = "modified"   // an 8 breaks any armour
	ClawsUnmodified Claws = "unmodified" // a natural 8 does
)

// Bonus is where a skill's bonus goes.
type Bonus string

// The variants of Bonus.
const (
	BonusEither Bonus = "either" // armour or injury
	BonusBoth   Bonus = "both"
)

// Niggles is what a niggling injury does.
type Niggles string

// The variants of Niggles.
const (
	NigglesPregame  Niggles = "pregame"  // a D6 before the match, which a 1 misses
	NigglesInjury   Niggles = "injury"   // +1 to injury rolls
	NigglesCasualty Niggles = "casualty" // +1 to casualty rolls
)

// ThickSkull is which knock-outs the skill turns into Stunned.
type ThickSkull string

// The variants of ThickSkull.
const (
	ThickSkullRoll   ThickSkull = "roll"   // any, on a D6 of 4+
	ThickSkullEight  ThickSkull = "eight"  // a total of 8
	ThickSkullLowest ThickSkull = "lowest" // the lowest total that knocks out
)

// Decay is what the trait does to a casualty roll.
type Decay string

// The variants of Decay.
const (
	DecayModifier Decay = "modifier" // +1
	DecayTwice    Decay = "twice"    // two rolls, and both apply
)

// Regeneration is whether it is rolled before or after the casualty roll.
type Regeneration string

// The variants of Regeneration.
const (
	RegenerationBefore Regeneration = "before"
	RegenerationAfter  Regeneration = "after"
)

// Apothecary is how an apothecary treats a player.
type Apothecary string

// The variants of Apothecary.
const (
	ApothecarySave       Apothecary = "save"        // a D6 of 2+ cancels the injury
	ApothecarySecondRoll Apothecary = "second-roll" // the coach picks one of two casualty rolls
)

// Referee is how a foul is spotted.
type Referee string

// The variants of Referee.
const (
	RefereeSimple  Referee = "simple"   // a double on the armour roll
	RefereeDoubles Referee = "doubles"  // a double on the armour or the injury roll
	RefereeEye     Referee = "eye"      // simple, but the watched team goes on anything but a double
	RefereeEyeRoll Referee = "eye-roll" // a D6 of 6, or of 4+ for the watched team
	RefereeChart   Referee = "chart"    // simple, and then the foul chart
)

// SneakyGit is which doubles on the armour roll the skill hides.
type SneakyGit string

// The variants of SneakyGit.
const (
	SneakyGitUnbroken SneakyGit = "unbroken" // those that leave armour whole
	SneakyGitAlways   SneakyGit = "always"
)

// Argue is where a player goes when the coach wins the argument.
type Argue string

// The variants of Argue.
const (
	ArgueStays    Argue = "stays"
	ArgueReserves Argue = "reserves"
)

// Bribe is when a bribe may be offered.
type Bribe string

// The variants of Bribe.
const (
	BribeBeforeArguing Bribe = "before-arguing"
	BribeAfterArguing  Bribe = "after-arguing"
	BribeUnlessEjected Bribe = "unless-ejected" // after arguing, but not if that got the coach ejected
)

// SecretWeapon is how a weapon's carrier is sent off after a drive.
type SecretWeapon string

// The variants of SecretWeapon.
const (
	SecretWeaponPenalty   SecretWeapon = "penalty-roll" // 2D6 reaching the weapon's number
	SecretWeaponAutomatic SecretWeapon = "automatic"
)

// Pro is what the skill re-rolls.
type Pro string

// The variants of Pro.
const (
	ProWholeRoll Pro = "whole-roll" // the whole roll, and the Pro die itself may take a team re-roll
	ProOneDie    Pro = "one-die"
)

// ProTakesReroll reports whether a failed Pro die may take a team re-roll.
func (v Variants) ProTakesReroll() bool { return v.Pro == ProWholeRoll || v.ProReroll }

// KickSkill is how far a kick deviates with the skill.
type KickSkill string

// The variants of KickSkill.
const (
	KickSkillD3   KickSkill = "d3"
	KickSkillHalf KickSkill = "half" // a D6 halved, rounded down
)

// ThrowIn is how a throw-in's 2D6 counts the square at the edge.
type ThrowIn string

// The variants of ThrowIn.
const (
	ThrowInEdgeFirst ThrowIn = "edge-first" // as the first
	ThrowInEdgeZero  ThrowIn = "edge-zero"  // not at all
)

// Corner is how the ball comes back from a corner.
type Corner string

// The variants of Corner.
const (
	CornerD3      Corner = "d3"
	CornerThrowIn Corner = "throw-in" // as from anywhere else
)

// Winnings is how a match's gold is worked out. It is never below 0.
type Winnings string

// The variants of Winnings.
const (
	WinningsByTable    Winnings = "table"      // D6 + the winnings table, +1 for a win
	WinningsFame       Winnings = "fame"       // D6 + FAME, +1 for a win or draw; a winner may re-roll
	WinningsAttendance Winnings = "attendance" // half the attendance + touchdowns
)

// FanChange is how a team's following changes after a match.
type FanChange string

// The variants of FanChange.
const (
	FanChangeModified  FanChange = "modified"  // a modified D6: down on 1, up on 6
	FanChangeAgainst   FanChange = "against"   // 3D6 for a win, else 2D6, against the fan factor
	FanChangeDedicated FanChange = "dedicated" // a D6 against the dedicated fans
)

// Concession is what conceding does to the rolls after a match.
type Concession string

// The variants of Concession.
const (
	ConcessionPasses     Concession = "passes"     // the winnings go to the opponent; -1 fan factor
	ConcessionAttendance Concession = "attendance" // the opponent counts the whole attendance; -D3 dedicated fans
	ConcessionForfeit    Concession = "forfeit"    // nothing for the forfeiter; the opponent's fan factor cannot fall
)

// FriendlyRolls is which post-match rolls a friendly has. Empty means all.
type FriendlyRolls string

// The variants of FriendlyRolls.
const (
	FriendlyNoMVP   FriendlyRolls = "no-mvp"
	FriendlyNoRolls FriendlyRolls = "none" // no winnings, change of fans or MVP
)

// Overtime is how extra time begins.
type Overtime string

// The variants of Overtime.
const (
	OvertimeToss     Overtime = "toss"
	OvertimeMidfield Overtime = "midfield" // the ball at midfield, and the first score wins
)
