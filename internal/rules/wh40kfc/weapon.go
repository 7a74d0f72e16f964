package wh40kfc

import (
	"cmp"
	"strings"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// maxOffers is the most weapons that a refusal gives a button.
const maxOffers = 10

func armoury(p *rules.Play) (rules.League, error) {
	return p.Borrow("feature-a-list-of-secret-weapons", func(r *tables.Ruleset) bool { return len(r.Entries(tables.KindWeapon)) > 0 })
}

// Weapons lists those that a coach may name.
func Weapons(book tables.Book) []tables.Entry {
	l, err := armoury(rules.NewPlay(book, nil, &event.Event{}))
	if err != nil {
		return nil
	}
	return l.Rules.Entries(tables.KindWeapon)
}

// Find returns the weapon that a coach named, and the rules that list it.
func Find(p *rules.Play, name string) (rules.League, tables.Entry, error) {
	l, err := armoury(p)
	if err != nil {
		return l, tables.Entry{}, err
	}
	weapons := l.Rules.Entries(tables.KindWeapon)
	weapon, ok := lookup.Entry(weapons, name)
	if ok {
		p.Understood("weapon", weapon.ID())
		return l, weapon, nil
	}
	refusal := rules.Refuse("wh40kfc-no-such-weapon", "name", name, "weapons", weaponsFor(l, func(tables.Entry) bool { return true }))
	for _, e := range weapons[:min(len(weapons), maxOffers)] {
		refusal = refusal.Offering(l.Rule(e.ID()), "weapon", e.Name)
	}
	return l, weapon, refusal
}

func weaponsFor(l rules.League, keep func(tables.Entry) bool) (weapons []event.Fact) {
	for _, e := range l.Rules.Entries(tables.KindWeapon) {
		if keep(e) {
			weapons = append(weapons, l.Rule(e.ID()))
		}
	}
	return weapons
}

// Penalty makes a weapon's penalty and confiscation rolls, under the league's own rules.
type Penalty struct {
	Side           event.Side
	Player, Weapon string // a roster's, unless given
}

// Resolve implements [rules.Input].
func (w Penalty) Resolve(p *rules.Play) error {
	side, err := p.Acting(w.Side)
	if err != nil {
		return err
	}
	carrier, err := p.NameCarrier(side, w.Player)
	if err != nil {
		return err
	}
	l, weapon, err := Find(p, cmp.Or(w.Weapon, WeaponOf(p.Match.Player(carrier))))
	if err == nil {
		_, err = l.FaceReferee(rules.Carrier{Side: side, Player: carrier, Weapon: weapon, Name: l.Rule(weapon.ID())})
	}
	return err
}

// Buy prices a weapon, or refuses a player who may not have it.
type Buy struct {
	Weapon, Race string
	Position     string // empty for the one that may carry weapons
	Cost         int    // the player's, in gold, if it was given
	OnPitch      int    // weapons that the team fields already
}

// Resolve implements [rules.Input].
func (b Buy) Resolve(p *rules.Play) error {
	l, weapon, err := Find(p, b.Weapon)
	if err != nil {
		return err
	}
	allowed := func(e tables.Entry) bool { return len(e.Teams) == 0 || lookup.Among(e.Teams, b.Race) }
	name, carriers := l.Rule(weapon.ID()), carriersOf(l.Rules, b.Race)
	switch {
	case !allowed(weapon):
		return rules.Refuse("wh40kfc-wrong-race", "weapon", name, "race", b.Race, "weapons", weaponsFor(l, allowed))
	case b.Position != "" && carriers.Needs != "" && !strings.EqualFold(b.Position, carriers.Needs):
		return rules.Refuse("wh40kfc-wrong-position", "rule", l.Rule(carriers.ID()))
	case carriers.Most > 0 && b.OnPitch >= carriers.Most:
		return rules.Refuse("wh40kfc-pitch-full", "count", carriers.Most)
	}
	if step := p.Say("wh40kfc-price", "weapon", name, "gold", weapon.Cost*1000); b.Cost > 0 && weapon.Cost > 0 {
		step.Set("cost", b.Cost+weapon.Cost*1000)
	}
	l.Doubt(weapon.ID())
	p.Say("wh40kfc-weapon", "weapon", name, "penalty", weapon.Penalty)
	if b.Position == "" && carriers.Needs != "" {
		p.Hint("wh40kfc-buyer", "rule", l.Rule(carriers.ID()))
	}
	if carriers.Most > 0 {
		p.Hint("wh40kfc-fields", "most", carriers.Most)
	}
	return nil
}

// carriersOf is the general rule on who carries weapons, with a race's own over it.
func carriersOf(r *tables.Ruleset, race string) tables.Entry {
	var general, own tables.Entry
	for _, e := range r.Entries(tables.KindCarriers) {
		if len(e.Teams) == 0 {
			general = e
		} else if lookup.Among(e.Teams, race) {
			own = e
		}
	}
	most := cmp.Or(own.Most, general.Most)
	if own.Needs != "" {
		general = own
	}
	general.Most = most
	return general
}
