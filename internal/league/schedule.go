package league

import (
	"cmp"
	"slices"
	"time"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league/pairing"
	"dugout/internal/roster"
	"dugout/internal/text"
)

// Day is a day in the milliseconds that deadlines are kept in.
const Day = int64(24 * time.Hour / time.Millisecond)

const (
	defaultDays = 7
	maxFixtures = 10_000
)

// ParseTime reads a date or a time in UTC as Unix milliseconds. Nothing is 0.
func ParseTime(typed string) (int64, bool) {
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", time.DateTime, "2006-01-02T15:04", time.RFC3339} {
		if t, err := time.Parse(layout, typed); err == nil && t.Year() >= 2000 && t.Year() < 2200 {
			return t.UnixMilli(), true
		}
	}
	return 0, typed == ""
}

// A Schedule asks for rounds to be drawn. Its JSON form is kept while it awaits Confirm.
type Schedule struct {
	Format   Format
	Division int   // 0 for all
	Rounds   int   // 0 for as many as the format needs
	Teams    int   // that reach the play-offs
	Days     int   // for each round; 0 for as before, or a week
	Start    int64 // Unix milliseconds
	Prizes   Prizes
	Channel  chat.ChannelID
}

// A Draw is what a schedule has added to a plan, and what that has disturbed.
type Draw struct {
	Rounds              []Round   // by division
	Replaced, Cancelled int       // fixtures from before
	Filled              int       // by results from before
	Clashes             int       // fixtures between one coach's teams
	Waiting             int       // teams that have only asked to enter
	Level               []Entrant // that no tie-break parts, though only some of them qualify
}

// Longest is the most rounds that any division has.
func (d Draw) Longest() (rounds int) {
	for _, r := range d.Rounds {
		rounds = max(rounds, r.Left+1)
	}
	return rounds
}

// Draw adds a schedule to the plan. It replaces one that has no
// results, and a round robin may replace another at any time. Results so far fill any
// fixtures that they fit.
func (r *Record) Draw(s Schedule) (d Draw, err error) {
	before, open := len(r.Fixtures), len(r.Open(r.Fixtures))
	if d, err = r.draw(s); err != nil {
		return d, err
	}
	var drawn []Fixture
	for _, round := range d.Rounds {
		drawn = append(drawn, r.In(round.RoundID)...)
	}
	teams := r.Teams()
	d.Replaced = before + len(drawn) - len(r.Fixtures)
	d.Filled = count(drawn, Fixture.hasResult)
	d.Clashes = count(r.Open(drawn), func(f Fixture) bool { return teams[f.Teams.Home].Coach == teams[f.Teams.Away].Coach })
	if s.Format == Playoffs {
		d.Cancelled = open + len(r.Open(drawn)) - len(r.Open(r.Fixtures))
	} else {
		d.Waiting = count(r.Entries, func(e Entry) bool { return e.Asked })
	}
	return d, nil
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

func (r *Record) draw(s Schedule) (d Draw, err error) {
	tables := slices.DeleteFunc(r.Tables(), func(t Table) bool {
		return t.Division.Number == 0 || s.Division != 0 && t.Division.Number != s.Division
	})
	if len(tables) == 0 {
		return d, text.Errorf("No team is in this season yet. `/league enter` enters one, and `/league pending` has any that are waiting.")
	}
	if s.Format == Playoffs {
		return r.drawPlayoffs(s, tables)
	}
	for _, t := range tables {
		s.Division = t.Division.Number
		rounds, err := r.drawDivision(s, t.contenders())
		if err != nil && len(r.Contested()) > 1 {
			return d, text.Errorf("In %s: %s", t.Division.Label(), err)
		} else if err != nil {
			return d, err
		}
		d.Rounds = append(d.Rounds, rounds...)
	}
	return d, nil
}

func (r *Record) drawDivision(s Schedule, teams []roster.TeamID) ([]Round, error) {
	length, err := s.countRounds(len(teams))
	if err = cmp.Or(err, r.clear(s)); err != nil {
		return nil, err
	}
	if len(r.Fixtures)+length*len(teams)/2 > maxFixtures && !s.Format.Eliminates() {
		return nil, text.Errorf("That would make more than %d fixtures. Give fewer `rounds`, or use more divisions.", maxFixtures)
	}
	rounds := r.addRounds(s, 1, length)
	switch s.Format {
	case Knockout:
		r.seed(rounds[0], teams)
	case Swiss:
		r.pairSwiss(rounds[0], teams)
	default:
		slices.Sort(teams) // so that drawing again keeps the same order
		for i, round := range rounds {
			r.place(round, teams, pairing.RoundRobin(len(teams), i))
		}
		r.fillFromResults()
	}
	return rounds, nil
}

func (s Schedule) countRounds(teams int) (int, error) {
	usual, most := pairing.BracketRounds(teams), pairing.RoundRobinRounds(teams)
	switch s.Format {
	case RoundRobin:
		usual = most
	case DoubleRoundRobin:
		usual, most = 2*most, 2*most
	}
	switch {
	case teams < 2:
		return 0, text.Errorf("A schedule needs two teams or more. `/league enter` enters one, and `/league pending` has any that are waiting.")
	case s.Format == Knockout && s.Rounds != 0 && s.Rounds != usual:
		return 0, text.Errorf("With %d teams, `rounds` of a knock-out can only be %d. Leave it out.", teams, usual)
	case s.Rounds > most:
		return 0, text.Errorf("With %d teams, `rounds` can be at most %d in that format, or some would meet too often.", teams, most)
	}
	return cmp.Or(s.Rounds, usual), nil
}

// clear takes away the schedule that a division has, if that loses nothing.
func (p *Plan) clear(s Schedule) error {
	old := slices.DeleteFunc(slices.Clone(p.Fixtures), func(f Fixture) bool { return f.Division != s.Division })
	played := slices.ContainsFunc(old, Fixture.hasResult)
	switch playing := running(old); {
	case p.Frozen(s.Division):
		return text.Errorf("The play-offs have been drawn. `/league season` starts the next season.")
	case playing != 0:
		return ErrRunning(playing)
	case played && (!s.Format.isRoundRobin() || !p.Round(old[0].RoundID).Format.isRoundRobin()):
		return text.Errorf("Fixtures have been played, so that schedule cannot replace them. `/league playoffs` draws a bracket, and `/league season` starts the next season.")
	}
	p.Rounds = slices.DeleteFunc(p.Rounds, func(r Round) bool { return r.Division == s.Division })
	p.Fixtures = slices.DeleteFunc(p.Fixtures, func(f Fixture) bool { return f.Division == s.Division })
	return nil
}

func (p *Plan) addRounds(s Schedule, first, length int) []Round {
	rounds, days := make([]Round, length), cmp.Or(s.Days, defaultDays)
	for i := range rounds {
		opens := s.Start + int64(i*days)*Day
		rounds[i] = Round{
			RoundID: RoundID{s.Division, first + i}, Format: s.Format, Left: length - 1 - i, Drawn: i == 0 || s.Format.isRoundRobin(),
			Opens: opens, Deadline: opens + int64(days)*Day, Days: days, Channel: s.Channel,
		}
	}
	if s.Format.Eliminates() {
		rounds[length-1].Prizes = s.Prizes
	}
	p.Rounds = append(p.Rounds, rounds...)
	slices.SortFunc(p.Rounds, func(a, b Round) int { return a.compare(b.RoundID) })
	return rounds
}

// place makes a round's fixtures of pairs of positions in a list of teams.
func (p *Plan) place(r Round, teams []roster.TeamID, pairs []pairing.Pair) {
	for slot, pair := range pairs {
		f := Fixture{FixtureID: FixtureID{r.RoundID, slot}}
		if f.Teams.Home = teams[pair.Home]; pair.Away != pairing.Bye {
			f.Teams.Away = teams[pair.Away]
		}
		p.put(f)
	}
}

// seed pairs the first round of a knock-out between teams that are listed best first.
func (p *Plan) seed(r Round, teams []roster.TeamID) {
	for i, team := range teams {
		p.Entry(team).Seed = i + 1
	}
	p.place(r, teams, pairing.Bracket(len(teams)))
}

// pairSwiss also keeps apart two teams of one coach, who could not play their match.
func (r *Record) pairSwiss(round Round, ranked []roster.TeamID) {
	rank, entries := map[roster.TeamID]int{0: pairing.Bye}, r.Teams()
	var played, apart []pairing.Pair
	for i, team := range ranked {
		rank[team] = i
	}
	met := func(homeTeam, awayTeam roster.TeamID) {
		home, homeIn := rank[homeTeam]
		if away, awayIn := rank[awayTeam]; homeIn && awayIn && home != pairing.Bye {
			played = append(played, pairing.Pair{Home: home, Away: away})
		}
	}
	for _, f := range r.Fixtures {
		met(f.Teams.Home, f.Teams.Away)
	}
	for _, result := range r.unscheduled() {
		met(result.Teams.Home.ID, result.Teams.Away.ID)
	}
	byCoach := map[event.Coach][]int{}
	for i, team := range ranked {
		coach := entries[team].Coach
		for _, other := range byCoach[coach] {
			apart = append(apart, pairing.Pair{Home: i, Away: other})
		}
		byCoach[coach] = append(byCoach[coach], i)
	}
	r.place(round, ranked, pairing.Swiss(len(ranked), played, apart))
}

// unscheduled lists the table's results between named teams that fill no fixture.
func (r Record) unscheduled() []Result {
	filled := map[int]bool{}
	for _, f := range r.Fixtures {
		filled[f.Match] = true
	}
	return slices.DeleteFunc(r.Season.Tabled(r.Results), func(result Result) bool {
		return filled[result.Match] || result.Teams.Home.ID == 0 || result.Teams.Away.ID == 0
	})
}

// fillFromResults gives each of those the first fixture of a round robin that it fits.
func (r *Record) fillFromResults() {
	for _, result := range r.unscheduled() {
		if f, _ := r.Next(result); f != nil && r.Round(f.RoundID).Format.isRoundRobin() {
			f.Fill(result)
		}
	}
}

// drawPlayoffs seeds every division's best team first, then the second of each, and so on.
func (r *Record) drawPlayoffs(s Schedule, tables []Table) (d Draw, err error) {
	var teams []roster.TeamID
	pots, last := r.Season.pots(tables), Round{}
	for _, pot := range pots {
		teams = append(teams, pot.contenders()...)
	}
	before := slices.DeleteFunc(slices.Clone(r.Fixtures), func(f Fixture) bool { return s.Division != 0 && f.Division != s.Division })
	for _, round := range r.Rounds {
		if s.Division == 0 || round.Division == s.Division {
			last = round
		}
	}
	switch playing := running(before); {
	case r.Frozen(s.Division) || slices.ContainsFunc(before, func(f Fixture) bool { return r.Round(f.RoundID).Format == Knockout }):
		return d, text.Errorf("There is a bracket already, which `/league fixtures` shows.")
	case !slices.ContainsFunc(tables, Table.hasResults):
		return d, text.Errorf("No result counts yet, so there is nothing to seed from. For a cup, use `/league schedule format:knockout`.")
	case s.Teams > len(teams):
		return d, text.Errorf("`teams` can be at most %d, which is all that there are.", len(teams))
	case playing != 0:
		return d, ErrRunning(playing)
	}
	s.Days = cmp.Or(s.Days, last.Days)
	d.Rounds = r.addRounds(s, last.Round+1, pairing.BracketRounds(s.Teams))
	r.seed(d.Rounds[0], teams[:s.Teams])
	for _, t := range slices.Concat(tables, pots) {
		for _, e := range t.splitBy(teams[:s.Teams]) {
			if !slices.Contains(d.Level, e) {
				d.Level = append(d.Level, e)
			}
		}
	}
	return d, nil
}

// pots ranks the leaders of some tables against each other, then their runners-up, and so on.
func (s Season) pots(tables []Table) (pots []Table) {
	for _, t := range tables {
		for i, row := range t.remaining() {
			if i == len(pots) {
				pots = append(pots, Table{})
			}
			pots[i].Rows = append(pots[i].Rows, row)
		}
	}
	for _, pot := range pots {
		s.rank(pot.Rows)
	}
	return pots
}
