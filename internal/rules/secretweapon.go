package rules

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A Carrier is a player with a secret weapon.
type Carrier struct {
	Side    event.Side
	Player  event.Ref
	Weapon  tables.Entry // if it was named
	Name    event.Fact   // of the weapon, if it was named
	Penalty int          // in place of the weapon's own
}

// Carriers lists those of a roster with a secret weapon who may have played in the drive.
func (p *Play) Carriers(side event.Side) (carriers []event.Ref) {
	for _, player := range p.Match.Team(side).Players {
		box := p.Match.Where(player)
		if player.Skills.Has("secret-weapon") && (box == match.OnHand || box == match.KnockedOut) {
			carriers = append(carriers, player.Ref)
		}
	}
	return carriers
}

// NameCarrier is like [Play.NamePlayer]. With nobody typed, it is a roster's only carrier who
// has yet to face the referee.
func (p *Play) NameCarrier(side event.Side, typed string) (event.Ref, error) {
	due := slices.DeleteFunc(p.Carriers(side), func(carrier event.Ref) bool {
		return slices.ContainsFunc(p.Match.Tries, func(t match.Try) bool {
			return t.Roll == "weapon" && t.Drive == p.Match.DriveNumber() && t.Side == side && t.Player == p.Match.Label(carrier)
		})
	})
	switch {
	case typed != "" || len(due) == 0:
		return p.NamePlayer(side, "player", typed)
	case len(due) == 1:
		return due[0], nil
	}
	refusal := Refuse("which-carrier")
	for _, carrier := range due {
		refusal = refusal.Offering(event.NewFact("carrier-offer", "player", carrier), "player", carrier.Code())
	}
	return 0, refusal
}

// SecretWeapon has the referee deal with a carrier after a drive, and reports
// whether they were sent off.
func (p *Play) SecretWeapon(c Carrier) (bool, error) {
	if err := p.requireOrDefault("feature-secret-weapons", func(r *tables.Ruleset) bool { return r.Variants.SecretWeapon != "" }); err != nil {
		return false, err
	}
	return League{p, p.Book.Ruleset}.FaceReferee(c)
}

// FaceReferee is like [Play.SecretWeapon], under the league's rules.
func (l League) FaceReferee(c Carrier) (sentOff bool, err error) {
	rolled := l.Rules.Variants.SecretWeapon == tables.SecretWeaponPenalty
	penalty := cmp.Or(c.Penalty, c.Weapon.Penalty)
	if player := l.Match.Player(c.Player); player != nil {
		own, _ := player.Skills.Find("secret-weapon")
		penalty = cmp.Or(penalty, own.Number)
	}
	switch team := l.Match.Team(c.Side); {
	case team.Cowed || team.LastDrive.Cowed:
		l.Say("secret-weapon", "weapon", c.Name).For(c.Side, c.Player).Note("referee-is-cowed")
		return false, nil
	case rolled && penalty == 0:
		refusal := Refuse("give-the-penalty")
		for _, usual := range []int{7, 8, 10} {
			refusal = refusal.Offering(event.NewFact("penalty-number", "number", usual), "penalty", strconv.Itoa(usual))
		}
		return false, refusal
	case !rolled && c.Penalty != 0:
		return false, Refuse("no-penalty-roll", "rules", l.Rules.Name)
	}
	roll := event.Tried{Roll: "weapon", Side: c.Side, Player: c.Player}
	if err := l.OnceADrive(roll, "face-referee-again", "team", c.Side); err != nil {
		return false, err
	}
	if rolled {
		step := l.Roll("secret-weapon", "2d6").For(c.Side, c.Player)
		caught := step.Total >= penalty
		if step.Set("weapon", c.Name, "penalty", penalty, "caught", caught); !caught {
			return false, nil
		}
	}
	sendOff(l.Play, event.Dismissal{Side: c.Side, Player: c.Player, Cause: event.ByWeapon}, "for-the-weapon")
	if need := l.Rules.Numbers.Confiscation; need > 0 {
		l.confiscate(c, l.Test("confiscation", need).For(c.Side, c.Player))
	}
	return true, nil
}

// confiscate takes a weapon off the roster, with its price, if the roll says so.
func (l League) confiscate(c Carrier, roll *event.Step) {
	player := l.Match.Player(c.Player)
	if player == nil {
		if roll.Passed() {
			roll.Note("strike-off-weapon", "cost", c.Weapon.Cost)
		}
		return
	}
	carried := event.Carried{Side: c.Side, Phase: event.WeaponPhase, Player: c.Player}
	if weapon, ok := player.Listed.Skills.Find("secret-weapon"); ok && roll.Passed() {
		carried.Loses, carried.Value = roster.Skills{weapon}, -tables.Price(l.Rules.Rules[weapon.Of].Cost).Gold()
		roll.Note("weapon-leaves-roster")
	}
	l.Carries(carried)
}
