package wh40kfc

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/sheet"
	"dugout/internal/tables"
)

// WeaponOf is the id of the weapon that a roster's player has bought, if any.
func WeaponOf(player *match.Player) string {
	if player == nil {
		return ""
	}
	weapon, _ := player.Listed.Skills.Find(secretWeapon)
	return weapon.Of
}

// arm gives each carrier of a roster whatever their weapon changes.
func arm(p *rules.Play, side event.Side) {
	l, armed := rules.League{Play: p, Rules: p.Book.Ruleset}, 0
	for _, player := range p.Match.Team(side).Players {
		id := WeaponOf(player)
		weapon := l.Rules.Rules[id]
		if weapon.Kind != tables.KindWeapon || player.MissesNext {
			continue
		}
		armed++
		f, own := weapon.Figures, player.Stats
		figures := roster.Stats{MA: cmp.Or(f.MA, own.MA), ST: cmp.Or(f.ST, own.ST), AG: cmp.Or(f.AG, own.AG), PA: cmp.Or(f.PA, own.PA), AV: cmp.Or(f.AV, own.AV)}
		p.Change(event.Affected{
			Player: player.Ref, Lasts: event.ForMatch, By: l.Rule(id), Stats: figures.Plus(own, -1), Skills: p.SkillsOf(weapon),
			Loses: slices.DeleteFunc(slices.Clone(player.Skills), func(s roster.Skill) bool {
				dropped := weapon.Drops == tables.DropsAll || weapon.Drops == tables.DropsTraits && l.Rules.Lists().Skills[s.ID].IsTrait()
				return !dropped || s.ID == secretWeapon
			}),
		})
	}
	race := sheet.RaceOf(p.Match, l.Rules, side)
	if most := carriersOf(l.Rules, race.Name).Most; most > 0 && armed > most {
		p.Hint("wh40kfc-too-many-armed", "team", side, "most", most)
	}
}

// Stow leaves a roster's weapon in the dugout, so that its carrier plays the next drive as themselves.
type Stow struct {
	Side   event.Side
	Player string
}

// Resolve implements [rules.Input].
func (s Stow) Resolve(p *rules.Play) error {
	side, err := p.Acting(s.Side)
	if err != nil {
		return err
	}
	carrier, err := p.NameCarrier(side, s.Player)
	player := p.Match.Player(carrier)
	switch {
	case err != nil:
		return err
	case WeaponOf(player) == "" || !player.Skills.Has(secretWeapon):
		return rules.Refuse("wh40kfc-nothing-to-stow")
	case p.Match.Drive.Live:
		if err := p.Agree("wh40kfc-stow-late", "player", carrier); err != nil {
			return err
		}
	}
	p.Change(event.Affected{
		Player: carrier, Lasts: event.ForDrive, By: event.NewFact("wh40kfc-unarmed"),
		Stats: player.Listed.Plus(player.Stats, -1), Loses: player.Skills, Skills: player.Listed.Skills.Without(secretWeapon),
	})
	p.Say("wh40kfc-stowed").For(side, carrier)
	return nil
}
