package league

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/text"
)

// The most that a season holds.
const (
	maxDivisions = 25
	maxEntries   = 1024
)

// A Division is some teams with a table of their own.
type Division struct {
	Number  int         // from 1
	Name    string      // empty if never given, or erased
	NamedBy event.Coach // who typed Name
}

// An Entrant is a team, with the name and the coach that it has now.
type Entrant struct {
	Team  roster.TeamID
	Name  string // empty once erased
	Coach event.Coach
}

// An Entry is a team's place in a season.
type Entry struct {
	Entrant
	Order      int // among the season's entries
	Division   int
	Asked      bool // and not yet approved
	Withdrawn  Withdrawal
	ReplacedBy roster.TeamID
	Seed       int // in its knock-out, from 1
	Paid       int // the place whose prize it has had, or 0
}

// Active reports whether the team is in the season.
func (e Entry) Active() bool { return e.Team != 0 && !e.Asked && e.Withdrawn == "" }

// A Withdrawal says what becomes of a team's matches when it leaves.
type Withdrawal string

// The withdrawals. Unless they are forfeited, its remaining fixtures become byes.
const (
	KeepResults    Withdrawal = "keep"
	VoidResults    Withdrawal = "void" // the table is as if it had never played
	ForfeitTheRest Withdrawal = "forfeit"
)

// Entry points to a team's entry, or is nil.
func (p Plan) Entry(team roster.TeamID) *Entry {
	if i := slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Team == team }); i >= 0 {
		return &p.Entries[i]
	}
	return nil
}

// Teams are a season's entries, by team.
type Teams map[roster.TeamID]Entry

// Teams indexes the entries.
func (p Plan) Teams() Teams {
	teams := make(Teams, len(p.Entries))
	for _, e := range p.Entries {
		teams[e.Team] = e
	}
	return teams
}

// Coaches lists those of the plan's teams.
func (p Plan) Coaches() (coaches []event.Coach) {
	for _, e := range p.Entries {
		coaches = append(coaches, e.Coach)
	}
	for _, a := range p.Adjustments {
		coaches = append(coaches, a.Coach)
	}
	return coaches
}

// Division finds a division by number. It is the zero Division if there is none.
func (p Plan) Division(number int) Division {
	if i := slices.IndexFunc(p.Divisions, func(d Division) bool { return d.Number == number }); i >= 0 {
		return p.Divisions[i]
	}
	return Division{}
}

// Contested lists the divisions in which a team has been approved.
func (p Plan) Contested() []Division {
	return slices.DeleteFunc(slices.Clone(p.Divisions), func(d Division) bool {
		return !slices.ContainsFunc(p.Entries, func(e Entry) bool { return e.Division == d.Number && !e.Asked })
	})
}

// DivisionRef is how a button or a suggestion names a division.
func DivisionRef(number int) string { return "#" + strconv.Itoa(number) }

// Label is a division's name, or failing that its [DivisionRef].
func (d Division) Label() string { return cmp.Or(d.Name, DivisionRef(d.Number)) }

func (d Division) isCalled(name string) bool {
	return name == DivisionRef(d.Number) || d.Name != "" && match.KeyOf(name) == match.KeyOf(d.Name)
}

func labels(divisions []Division) (names text.AnyOf) {
	for _, d := range divisions {
		names = append(names, d.Label())
	}
	return names
}

// FindDivision returns the number of the division with a name, or 0 if none is given.
func (p Plan) FindDivision(name string) (int, error) {
	divisions := p.Contested()
	switch i := slices.IndexFunc(divisions, func(d Division) bool { return d.isCalled(name) }); {
	case name == "":
		return 0, nil
	case i >= 0:
		return divisions[i].Number, nil
	case len(divisions) == 0:
		return 0, text.Errorf("No team has entered this season. `/league enter` enters one.")
	}
	return 0, text.Errorf("There is no division “%s”. Choose %s.", name, labels(divisions))
}

// divisionToEnter finds a division, or makes it. With no name, it is the only one.
func (p *Plan) divisionToEnter(name string, by event.Coach) (int, error) {
	contested := p.Contested()
	i := slices.IndexFunc(p.Divisions, func(d Division) bool { return d.isCalled(name) || name == "" && d.Name == "" })
	switch {
	case name == "" && len(contested) == 1:
		return contested[0].Number, nil
	case name == "" && len(contested) > 1:
		return 0, text.Errorf("Say which `division`: %s.", labels(contested))
	case i >= 0:
		return p.Divisions[i].Number, nil
	case len(p.Divisions) == maxDivisions:
		return 0, text.Errorf("A season has at most %d divisions. Choose %s.", maxDivisions, labels(p.Divisions))
	}
	d := Division{Number: 1, Name: name, NamedBy: by}
	if n := len(p.Divisions); n > 0 {
		d.Number += p.Divisions[n-1].Number
	}
	p.Divisions = append(p.Divisions, d)
	return d.Number, nil
}

// Enter puts a team in a division, or with asked only records that it wants to be.
// A team that has no fixtures can be moved, and one that has withdrawn can be put back.
func (p *Plan) Enter(team Entrant, division string, by event.Coach, asked bool) (Entry, error) {
	var was Entry
	if e := p.Entry(team.Team); e != nil {
		was, division = *e, cmp.Or(division, DivisionRef(e.Division))
	}
	number, err := p.divisionToEnter(division, by)
	switch {
	case err != nil:
		return was, err
	case was.Withdrawn != "" && (asked || was.ReplacedBy != 0 || was.Division != number):
		return was, text.Errorf("“%s” has withdrawn. A commissioner can put it back in its division, unless it was replaced.", team.Name)
	case was.Withdrawn != "":
		p.Entry(team.Team).Withdrawn = ""
		return *p.Entry(team.Team), nil
	case was.Active() && (asked || was.Division == number):
		return was, text.Errorf("“%s” is in this season already. `/league standings` shows where.", team.Name)
	case was.Asked && asked && was.Division == number:
		return was, text.Errorf("“%s” has asked already, and is waiting for a commissioner.", team.Name)
	case p.hasFixtures(team.Team):
		return was, text.Errorf("“%s” has fixtures, so it cannot change division until next season.", team.Name)
	case was.Team == 0 && len(p.Entries) >= maxEntries:
		return was, text.Errorf("A season has at most %d teams.", maxEntries)
	}
	if !asked {
		number = p.establish(number)
	}
	e := Entry{Entrant: team, Division: number, Asked: asked}
	p.add(e)
	return e, nil
}

// establish puts a division last as it gets its first approved team, so that no coach sets
// their order by asking first. It returns the number that the division then has.
func (p *Plan) establish(number int) int {
	d, last := p.Division(number), p.Divisions[len(p.Divisions)-1]
	if d == last || slices.Contains(p.Contested(), d) {
		return number
	}
	d.Number = last.Number + 1
	p.Divisions = append(p.Divisions, d)
	for i, e := range p.Entries {
		if e.Division == number {
			p.Entries[i].Division = d.Number
		}
	}
	return d.Number
}

// add puts an entry last, in place of any that its team has.
func (p *Plan) add(e Entry) {
	if n := len(p.Entries); n > 0 {
		e.Order = p.Entries[n-1].Order + 1
	}
	p.Entries = append(slices.DeleteFunc(p.Entries, func(old Entry) bool { return old.Team == e.Team }), e)
	p.dropEmptyDivisions()
}

// Remove takes out the entry of a team that has no fixtures.
func (p *Plan) Remove(team roster.TeamID) {
	p.Entries = slices.DeleteFunc(p.Entries, func(e Entry) bool { return e.Team == team })
	p.dropEmptyDivisions()
}

func (p *Plan) dropEmptyDivisions() {
	p.Divisions = slices.DeleteFunc(p.Divisions, func(d Division) bool {
		return !slices.ContainsFunc(p.Entries, func(e Entry) bool { return e.Division == d.Number })
	})
}

func (p Plan) hasFixtures(team roster.TeamID) bool {
	return slices.ContainsFunc(p.Fixtures, func(f Fixture) bool { return f.SideOf(team) != "" })
}

// Withdraw takes a team out of the season, and gives its place to a replacement if there
// is one. It returns the fixtures that are to be forfeited. [Record.Advance] sees to the rest.
func (p *Plan) Withdraw(team Entrant, results Withdrawal, replacement Entrant) ([]Fixture, error) {
	e, other := p.Entry(team.Team), p.Entry(replacement.Team)
	remaining := p.ToPlay(team.Team)
	switch playing := running(remaining); {
	case e == nil || !e.Active():
		return nil, ErrNotEntered(team.Name)
	case playing != 0:
		return nil, ErrRunning(playing)
	case other != nil && !other.Asked:
		return nil, text.Errorf("“%s” has a place of its own in this season, so it cannot be a replacement.", replacement.Name)
	case replacement.Team != 0 && results == ForfeitTheRest:
		return nil, text.Errorf("A replacement plays the remaining fixtures, so nothing is forfeited. Choose `results:keep` or `results:void`.")
	}
	e.Withdrawn, e.ReplacedBy = results, replacement.Team
	if replacement.Team != 0 {
		p.add(Entry{Entrant: replacement, Division: e.Division, Seed: e.Seed})
	}
	if len(p.Rounds) == 0 && results != VoidResults {
		p.Remove(team.Team)
	}
	if results != ForfeitTheRest {
		return nil, nil
	}
	return remaining, nil
}

// ErrNotEntered refuses a team that is not in the season.
func ErrNotEntered(name string) error {
	return text.Errorf("“%s” is not in this season. `/league standings` lists the teams that are.", name)
}

// ErrRunning refuses something that must wait for a fixture's match.
func ErrRunning(match int) error {
	return text.Errorf("Match %d is still running. It must be ended first, or a commissioner can drop it with `/league void`.", match)
}

// running is a match that is being played for one of some fixtures, or 0.
func running(fixtures []Fixture) int {
	if i := slices.IndexFunc(fixtures, func(f Fixture) bool { return f.Playing != 0 }); i >= 0 {
		return fixtures[i].Playing
	}
	return 0
}

// successor is the team that now has a team's place, or 0 if none has.
func (t Teams) successor(team roster.TeamID) roster.TeamID {
	for t[team].Withdrawn != "" {
		team = t[team].ReplacedBy
	}
	return team
}
