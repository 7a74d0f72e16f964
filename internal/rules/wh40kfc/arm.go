package wh40kfc

import (
	"slices"

	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
)

const secretWeapon roster.SkillID = "secret-weapon"

// Arm buys a weapon for a player of a roster, and adds its price to their value.
type Arm manage.Buy

// Make implements [manage.Order].
func (a Arm) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	l, id := rules.League{Play: p, Rules: p.Book.Ruleset}, string(a.Item)
	weapon, race := l.Rules.Rules[id], t.List(l.Rules)
	cost, _, offered := weapon.Offer(race)
	carriers := carriersOf(l.Rules, race.Name)
	player, err := manage.FindPlayer(t.Those(team.Player.Hired), a.Player)
	switch {
	case !offered:
		err = rules.Refuse("team-not-for-race", "what", l.Rule(id))
	case cost == 0:
		err = rules.Refuse("wh40kfc-unpriced", "weapon", l.Rule(id))
	case a.Player == "" || a.Count != 1:
		err = rules.Refuse("wh40kfc-give-carrier")
	case err != nil:
	case player.Skills.Has(secretWeapon):
		err = rules.Refuse("wh40kfc-armed-already", "number", player.Number)
	case carriers.Needs != "" && !slices.ContainsFunc(race.PositionsLike(carriers.Needs), func(p tables.Position) bool { return p.ID == player.Position }):
		err = rules.Refuse("wh40kfc-wrong-position", "rule", l.Rule(carriers.ID()))
	}
	e := manage.Changing(team.Bought, team.PlayerChange{ID: player.ID, Value: cost, Gains: roster.Skills{{ID: secretWeapon, Of: id, Number: weapon.Penalty}}})
	e.Gold = -cost
	return e, err
}
