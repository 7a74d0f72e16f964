package leagues

import (
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/malta"
	"dugout/internal/rules/manage"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/rules/wh40kfc"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Carry is like [manage.Carry], with whatever the team's league does in its own way.
func Carry(p *rules.Play, t team.Team, order manage.Order) (team.Entry, error) {
	r := p.Book.Ruleset
	switch o := order.(type) {
	case manage.Buy:
		o.Item = manage.FindItem(r, string(o.Item))
		if order = o; r.Rules[string(o.Item)].Kind == tables.KindWeapon {
			order = wh40kfc.Arm(o)
		}
	case manage.Advance:
		if r.HasTournament() {
			order = malta.Allot(o)
		}
	}
	if r.HasCollege() {
		order = ocbbl.Order{Order: order}
	}
	return manage.Carry(p, t, order)
}

// Quote is what an order that rolls no dice would cost a team, or false if it would be refused.
func Quote(r *tables.Ruleset, t team.Team, order manage.Order) (roster.Gold, bool) {
	e, err := Carry(rules.NewPlay(tables.Book{Ruleset: r}, nil, &event.Event{}), t, order)
	return -e.Gold, err == nil
}
