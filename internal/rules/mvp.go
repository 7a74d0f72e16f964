package rules

import (
	"fmt"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/sheet"
)

// makeMVPs picks the Most Valuable Player of each team that is ready for it.
func makeMVPs(p *Play) error {
	picked := false
	for _, side := range event.Sides() {
		if !hasMVP(p.Match, side) && !p.wantsNominees(side) {
			pickMVPs(p, side)
			picked = true
		}
	}
	wanting := Refuse("nominees-due", "count", p.Book.Numbers.MVPNominees, "example", exampleNominees(p))
	switch waits := p.wantsNominees(event.Home) || p.wantsNominees(event.Away); {
	case waits && !p.Match.Made(event.MVPPhase, ""):
		return wanting
	case !p.Match.Made(event.MVPPhase, ""):
		return Refuse("mvps-settled", "match", p.Match.Number)
	case !picked:
		return &Made{[]event.Phase{event.MVPPhase}}
	case waits:
		p.Hint("because", "why", wanting.Fact)
	}
	return nil
}

func hasMVP(m *match.State, side event.Side) bool {
	together := m.Phases[event.PhaseMade{Phase: event.MVPPhase}] != 0 // as format 1 picked them
	return together || m.Made(event.MVPPhase, side) || m.Team(side).Closed || sheet.ReportsMVP(m.Team(side))
}

// owesMVP reports whether a team's MVP has yet to be rolled.
func (p *Play) owesMVP(side event.Side) bool {
	return slices.Contains(p.Book.Postgame, event.MVPPhase) && !p.skips(event.MVPPhase) && !hasMVP(p.Match, side)
}

// wantsNominees reports whether a team's MVP roll waits for its coach to name players.
func (p *Play) wantsNominees(side event.Side) bool { return p.owesMVP(side) && !canPickMVPs(p, side) }

func canPickMVPs(p *Play, side event.Side) bool {
	t, count := p.Match.Team(side), p.Book.Numbers.MVPNominees
	return count == 0 || t.Nominees != nil || mvpAwards(p, side) == 0 || t.HasRoster() && len(Candidates(p.Match, side)) <= count
}

func exampleNominees(p *Play) (shirts []int) {
	for shirt := range p.Book.Numbers.MVPNominees {
		shirts = append(shirts, shirt+1)
	}
	return shirts
}

// Candidates lists the players of a roster who may be given an award: all who took
// part, except stars, mercenaries and the dead.
func Candidates(m *match.State, side event.Side) []*match.Player {
	return slices.DeleteFunc(slices.Clone(m.Team(side).Players), func(player *match.Player) bool {
		died := slices.ContainsFunc(m.Injuries, func(i match.Injury) bool { return i.Who == player.Ref && i.Wound.Harm == event.Dead && !i.Saved })
		died = died || slices.ContainsFunc(m.Team(side).Report, func(line match.Reported) bool {
			return line.Who == player.Ref && slices.Contains(line.Hurt, sheet.Dead)
		})
		guest := player.Hired != "" && player.Hired != event.Journeyman && player.Hired != event.Freebooter
		return died || guest || m.Where(player) == match.Missing
	})
}

// listed splits names at commas, and bare numbers at spaces too.
func listed(typed string) (names []string) {
	separators := ",;"
	if strings.Trim(typed, "0123456789#, ") == "" {
		separators += " "
	}
	for name := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// candidate refers to a player whom a coach names for an award.
func candidate(p *Play, side event.Side, name string) (event.Ref, error) {
	player, err := p.FindPlayer(side, name)
	switch {
	case player == nil:
		return p.Keep(name), err
	case !slices.Contains(Candidates(p.Match, side), player):
		return 0, Refuse("not-a-candidate", "player", player.Ref)
	}
	return player.Ref, nil
}

// nominate names a team's players for MVP, in the order that the die counts them.
func nominate(p *Play, side event.Side, typed string) error {
	count := p.Book.Numbers.MVPNominees
	switch {
	case hasMVP(p.Match, side):
		return Refuse("nominees-fixed", "team", side)
	case !p.wantsNominees(side):
		return Refuse("nominees-unwanted", "team", side)
	}
	var players []event.Ref
	names := listed(typed)
	for i, name := range names {
		player, err := candidate(p, side, name)
		if err != nil {
			return err
		}
		if slices.Contains(players, player) || slices.ContainsFunc(names[:i], func(other string) bool { return SamePlayer(other, name) }) {
			return Refuse("nominee-twice", "name", name, "count", count)
		}
		players = append(players, player)
	}
	if len(players) != count {
		return Refuse("nominees-miscounted", "count", count, "given", len(players), "example", exampleNominees(p))
	}
	if p.drawn(event.MVPPhase.Queue(side)) {
		if err := p.Agree("late-nominees", "team", side); err != nil {
			return err
		}
	}
	p.Change(event.Nominated{Side: side, Players: players})
	pickMVPs(p, side)
	return nil
}

// pickMVPs picks a team's MVP, with any that a handicap or a concession adds. One
// player may be picked twice.
func pickMVPs(p *Play, side event.Side) {
	p.RunPhase(event.MVPPhase, side, func() {
		awards, credited := mvpAwards(p, side), event.Credited{Side: side, Kind: event.MVP}
		if awards == 0 {
			p.Say("no-mvp").For(side, 0)
			return
		}
		nominees := listNominees(p, side)
		p.FromQueue(event.MVPPhase.Queue(side), func() {
			for award := range awards {
				step, player := pickMVP(p, nominees)
				step.For(side, 0).Set("bonus", award > 0)
				if player != 0 {
					credited.Players = append(credited.Players, player)
				}
			}
		})
		p.Change(credited)
	})
}

// listNominees shows a team's nominees again, with 0 for a name that has been erased.
// A roster with none has all of its candidates.
func listNominees(p *Play, side event.Side) (nominees []event.Ref) {
	var shown []any
	for _, c := range p.Match.Team(side).Nominees {
		player := p.Recall(c.Who, c.Name)
		nominees, shown = append(nominees, player), append(shown, orErased(player))
	}
	if nominees == nil {
		return refsOf(Candidates(p.Match, side))
	}
	p.Say("nominees", "players", shown).For(side, 0)
	return nominees
}

func orErased(player event.Ref) any {
	if player == 0 {
		return event.NewFact("erased")
	}
	return player
}

func mvpAwards(p *Play, side event.Side) int { return sheet.MVPsDue(p.Match, p.Book.Ruleset, side) }

// pickMVP gives no player if there is nobody to pick from.
func pickMVP(p *Play, nominees []event.Ref) (*event.Step, event.Ref) {
	if len(nominees) == 0 {
		return p.pick("mvp", 1), 0
	}
	step, i := p.rollAmong("mvp", len(nominees))
	return step.Set("nominee", orErased(nominees[i])), nominees[i]
}

// rollAmong picks one of some things, counting from 0. One alone takes no die.
func (p *Play) rollAmong(id event.ID, count int) (*event.Step, int) {
	if count == 1 {
		return p.Say(id), 0
	}
	step := p.Roll(id, fmt.Sprintf("d%d", count))
	return step, step.Total - 1
}

// wantsScorers is how many awarded touchdowns a roster has yet to give to players.
func (p *Play) wantsScorers(side event.Side) int {
	t := p.Match.Team(side)
	if len(Candidates(p.Match, side)) == 0 {
		return 0
	}
	return max(sheet.GiftsDue(p.Match, p.Book.Ruleset, side)-len(t.Gifted), 0)
}

// nameScorers gives the touchdowns awarded for a concession to players of the winner's choice.
func nameScorers(p *Play, side event.Side, typed string) error {
	count := p.wantsScorers(side)
	names := listed(typed)
	switch {
	case count == 0 || p.Match.Team(side).Closed:
		return Refuse("scorers-unwanted", "team", side)
	case len(names) == 1:
		names = slices.Repeat(names, count)
	case len(names) != count:
		return Refuse("scorers-due", "team", side, "count", count)
	}
	credited := event.Credited{Side: side, Kind: event.Gifted, Players: gifted(p.Match, side)}
	for _, name := range names {
		player, err := candidate(p, side, name)
		if err != nil {
			return err
		}
		credited.Players = append(credited.Players, player)
		p.Say("awarded-touchdown", "scorer", player).For(side, 0)
	}
	p.Change(credited)
	return nil
}

func gifted(m *match.State, side event.Side) (players []event.Ref) {
	for _, c := range m.Team(side).Gifted {
		players = append(players, c.Who)
	}
	return players
}
