// Package manage holds what a coach does to a team between matches: drafting, hiring,
// advancing and getting ready. Like the rest of the rules, it has no wording and does no I/O.
package manage

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/team"
)

// An Order is one thing done to a team.
type Order interface {
	// Make returns the entry that carries it out, or a [*rules.Refusal]. The play is under the team's rules.
	Make(p *rules.Play, t team.Team) (team.Entry, error)
}

// Carry makes an order's entry, and refuses a purchase that the team has no room or gold for.
func Carry(p *rules.Play, t team.Team, order Order) (team.Entry, error) {
	e, err := order.Make(p, t)
	if err != nil || e.Kind != team.Hired && e.Kind != team.Bought {
		return e, err
	}
	err = cmp.Or(withinLimits(p, t, e), checkRefill(p, t, e))
	if err == nil && e.Gold < 0 && t.Treasury+e.Gold < 0 {
		err = rules.Refuse("team-cannot-afford", "cost", -e.Gold, "treasury", t.Treasury)
	}
	return e, err
}

// FindPlayer finds one of some players by number, by name, or by the start of one name.
func FindPlayer(players []team.Player, typed string) (team.Player, error) {
	asked := strings.ToLower(strings.TrimPrefix(typed, "#"))
	for _, fits := range []func(team.Player) bool{
		func(p team.Player) bool { return strconv.Itoa(p.Number) == asked },
		func(p team.Player) bool { return strings.ToLower(p.Name) == asked },
		func(p team.Player) bool { return strings.Contains(" "+strings.ToLower(p.Name), " "+asked) },
	} {
		switch found := slices.DeleteFunc(slices.Clone(players), func(p team.Player) bool { return asked == "" || !fits(p) }); len(found) {
		case 0:
		case 1:
			return found[0], nil
		default:
			return team.Player{}, rules.Refuse("team-which-player", "typed", typed)
		}
	}
	return team.Player{}, rules.Refuse("team-no-player", "typed", typed)
}

// withinLimits refuses an entry that would break a limit, or break it further.
func withinLimits(p *rules.Play, t team.Team, e team.Entry) error {
	already := t.Check(p.Book.Ruleset)
	for _, broken := range t.After(e).Check(p.Book.Ruleset) {
		if !slices.ContainsFunc(already, broken.Equal) {
			return rules.Refuse("team-would-break", "broken", []event.Fact{broken})
		}
	}
	return nil
}

func checkNumber(t team.Team, number int, wearer roster.PlayerID) error {
	if number > team.MaxNumber || slices.ContainsFunc(t.Players, func(p team.Player) bool { return p.Number == number && p.ID != wearer }) {
		return rules.Refuse("team-number-taken", "number", number, "free", t.FreeNumber())
	}
	return nil
}

// Changing is an entry about one player.
func Changing(kind team.Kind, c team.PlayerChange) team.Entry {
	return team.Entry{Kind: kind, Changes: []team.PlayerChange{c}}
}

func terms(names []string) []event.Fact {
	facts := make([]event.Fact, len(names))
	for i, name := range names {
		facts[i] = team.Term(name)
	}
	return facts
}
