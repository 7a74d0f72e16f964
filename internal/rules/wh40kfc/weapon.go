package wh40kfc

import (
	"cmp"
	"strings"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// An Armoury is a play under the rules that list the secret weapons.
type Armoury struct{ rules.League }

// Open finds the armoury.
func Open(p *rules.Play) (Armoury, error) {
	l, err := p.Borrow("feature-a-list-of-secret-weapons", func(r *tables.Ruleset) bool { return len(r.Entries(tables.KindWeapon)) > 0 })
	return Armoury{l}, err
}

// Weapons names them all.
func (a Armoury) Weapons() []string {
	var names []string
	for _, weapon := range a.Rules.Entries(tables.KindWeapon) {
		names = append(names, weapon.Name)
	}
	return names
}

// Weapon finds the one that a coach named.
func (a Armoury) Weapon(name string) (tables.Entry, error) {
	if weapon, ok := lookup.Entry(a.Rules.Entries(tables.KindWeapon), name); ok {
		return weapon, nil
	}
	refusal := rules.Refuse("There is no secret weapon called “%s”. Choose %s.", name, rules.List(a.Weapons(), "or"))
	for _, name := range a.Weapons()[:min(len(a.Weapons()), 10)] {
		refusal = refusal.Offering(name, "weapon", name)
	}
	return tables.Entry{}, refusal
}

// A Purchase is a weapon that a coach would like for one player.
type Purchase struct {
	Weapon   tables.Entry
	Race     string
	Position string // empty for the one that may carry weapons
	Cost     int    // the player's, in gold, if it was given
	OnPitch  int    // weapons that the team fields already
}

// Buy prices a weapon, or refuses a player who may not have it.
func (a Armoury) Buy(p Purchase) error {
	weapon, race := p.Weapon, p.Race
	if len(weapon.Teams) > 0 && !lookup.Among(weapon.Teams, race) {
		return rules.Refuse("The %s is only for %s teams. %s", weapon.Name, rules.List(weapon.Teams, "and"), a.openTo(race))
	}
	carriers := a.carriers(race)
	if p.Position != "" && carriers.Needs != "" && !strings.EqualFold(p.Position, carriers.Needs) {
		return rules.Refuse("That player may not have a secret weapon. %s: %s", carriers.Name, carriers.Text)
	}
	if carriers.Most > 0 && p.OnPitch >= carriers.Most {
		return rules.Refuse("That team may have %s on the pitch at a time, so this one could be bought but not fielded. For its price, leave out `on_pitch`.",
			rules.Count(carriers.Most, "secret weapon"))
	}
	a.price(p)
	a.Say("%s Penalty roll %d+.", weapon.Text, weapon.Penalty)
	if p.Position == "" && carriers.Needs != "" {
		a.Hint("The buyer must be a %s.", carriers.Needs)
	}
	if carriers.Most > 0 {
		a.Hint("The team may own any number, and field %d at a time.", carriers.Most)
	}
	return nil
}

func (a Armoury) price(p Purchase) {
	step := a.Add(event.Step{Label: event.Literal(p.Weapon.Name), Result: "Allowed, at an unknown price"})
	if p.Weapon.Doubt != "" {
		a.Hint("%s", p.Weapon.Doubt)
	}
	if p.Weapon.Cost == 0 {
		return
	}
	step.Result, step.Text = event.Phrasef("%s gold", rules.Thousands(p.Weapon.Cost)), "Add it to the player's cost."
	if p.Cost > 0 {
		step.Text = event.Phrasef("The player now costs %s.", rules.Grouped(p.Cost+p.Weapon.Cost*1000))
	}
}

func (a Armoury) openTo(race string) string {
	var names []string
	for _, weapon := range a.Rules.Entries(tables.KindWeapon) {
		if len(weapon.Teams) == 0 || lookup.Among(weapon.Teams, race) {
			names = append(names, weapon.Name)
		}
	}
	if names == nil {
		return "No weapon is listed for “" + race + "”."
	}
	return "That team may buy: " + rules.List(names, "or") + "."
}

// carriers is the general rule on who carries weapons, with a race's own over it.
func (a Armoury) carriers(race string) tables.Entry {
	var general, own tables.Entry
	for _, e := range a.Rules.Entries(tables.KindCarriers) {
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
