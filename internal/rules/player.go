package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
)

// FindPlayer returns the player of a side whom a coach means: by shirt, by name, or by the
// start of just one name or of a word in it. It returns nil if the side has no roster
// or nothing was typed, and refuses if it fits nobody or several.
func (p *Play) FindPlayer(side event.Side, typed string) (*match.Player, error) {
	if typed = strings.TrimSpace(typed); typed == "" || !p.Match.Team(side).HasRoster() {
		return nil, nil
	}
	switch found := PlayersLike(p.Match.Team(side).Players, typed); len(found) {
	case 0:
		return nil, Refuse("no-such-player", "team", side, "typed", p.Keep(typed))
	case 1:
		return found[0], nil
	default:
		return nil, Refuse("several-players", "typed", p.Keep(typed), "players", refsOf(found))
	}
}

// PlayersLike lists the players whom a coach may mean, by the closest reading that fits anybody.
func PlayersLike(players []*match.Player, typed string) []*match.Player {
	keep := func(fits func(*match.Player) bool) (found []*match.Player) {
		for _, player := range players {
			if fits(player) {
				found = append(found, player)
			}
		}
		return found
	}
	typed = strings.TrimSpace(typed)
	if ref := event.ParseCode(typed); ref != 0 {
		return keep(func(q *match.Player) bool { return q.Ref == ref })
	}
	if shirt, err := strconv.Atoi(strings.TrimPrefix(typed, "#")); err == nil {
		return keep(func(q *match.Player) bool { return q.Number == shirt })
	}
	if strings.HasPrefix(typed, "#") { // a label, or a whole suggestion
		return keep(func(q *match.Player) bool { return typed == q.Label() || strings.HasPrefix(typed, q.Label()+" · ") })
	}
	key := match.KeyOf(typed)
	starts := func(name string) bool { return key != "" && strings.HasPrefix(string(match.KeyOf(name)), string(key)) }
	if found := keep(func(q *match.Player) bool { return q.Name != "" && match.KeyOf(q.Name) == key }); found != nil {
		return found
	}
	if found := keep(func(q *match.Player) bool { return starts(q.Name) }); found != nil {
		return found
	}
	return keep(func(q *match.Player) bool { return slices.ContainsFunc(strings.Fields(q.Name), starts) })
}

func refsOf(players []*match.Player) []event.Ref {
	refs := make([]event.Ref, len(players))
	for i, player := range players {
		refs[i] = player.Ref
	}
	return refs
}

// FindOnHand is like [Play.FindPlayer], but also refuses one who cannot be on the pitch.
func (p *Play) FindOnHand(side event.Side, typed string) (*match.Player, error) {
	player, err := p.FindPlayer(side, typed)
	if player == nil {
		return nil, err
	}
	if box := p.Match.Where(player); box != match.OnHand {
		return nil, Refuse("player-is-"+event.ID(box), "player", player.Ref)
	}
	return player, nil
}

// NamePlayer refers to the player whom an option names: a roster's, or with no roster
// whatever was typed. It logs the option as understood, so that no name is repeated.
func (p *Play) NamePlayer(side event.Side, option, typed string) (event.Ref, error) {
	player, err := p.FindPlayer(side, typed)
	if player == nil {
		return p.Keep(typed), err
	}
	p.Understood(option, player.Ref)
	return player.Ref, nil
}

// sideOfPlayer is the team of a player who was named with no team: the usual one, unless only the
// other has them. If the usual one has no roster, that takes the whole name.
func (p *Play) sideOfPlayer(usual event.Side, typed string) event.Side {
	others := PlayersLike(p.Match.Team(usual.Other()).Players, typed)
	if _, err := strconv.Atoi(strings.TrimPrefix(typed, "#")); err == nil || others == nil || PlayersLike(p.Match.Team(usual).Players, typed) != nil {
		return usual
	}
	if p.Match.Team(usual).HasRoster() || match.KeyOf(others[0].Name) == match.KeyOf(typed) || strings.HasPrefix(typed, "#") {
		return usual.Other()
	}
	return usual
}

// Recall refers to someone whom the match remembers: by who, if they are a roster's, or else by name.
func (p *Play) Recall(who event.Ref, name string) event.Ref {
	if who != 0 {
		return who
	}
	return p.Keep(name)
}

// Carry returns a reference of an earlier event, whose text is given, as one of this event.
func (p *Play) Carry(text event.Text, ref event.Ref) event.Ref {
	return cmp.Or(p.Keep(text.Item(ref)), min(ref, 0))
}
