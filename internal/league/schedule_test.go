package league_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A season is a record that is played at random. Team n is coach n's.
type season struct {
	league.Record
	t      *testing.T
	random *rand.Rand
}

func newSeason(t *testing.T, teams int) *season {
	s := &season{t: t, random: rand.New(rand.NewPCG(uint64(teams), 17))}
	for n := 1; n <= teams; n++ {
		_, err := s.Enter(league.Entrant{Team: roster.TeamID(n), Name: fmt.Sprint("Team ", n), Coach: event.Coach(n)}, "", 1, false)
		s.must(err)
	}
	return s
}

func (s *season) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%d teams: %v", len(s.Entries), err)
	}
}

func (s *season) check(ok bool, format string, args ...any) {
	s.t.Helper()
	if !ok {
		s.t.Fatalf("%d teams: %s", len(s.Entries), fmt.Sprintf(format, args...))
	}
}

func (s *season) draw(schedule league.Schedule) {
	s.t.Helper()
	_, err := s.Draw(schedule)
	s.must(err)
}

func result(match int, home, away roster.TeamID, score league.Tally) league.Result {
	r := league.Result{Match: match, Stage: event.League, Confirmed: true, Recorded: true, Terms: league.Terms{Points: tables.Points{Win: 3, Draw: 1}}}
	r.Teams.Home = league.Team{ID: home, Coach: event.Coach(home), Touchdowns: score.For}
	r.Teams.Away = league.Team{ID: away, Coach: event.Coach(away), Touchdowns: score.Against}
	return r
}

// playOut plays whatever is open, in any order, until nothing is.
func (s *season) playOut() {
	for open := s.Open(s.Fixtures); len(open) > 0; open = s.Open(s.Fixtures) {
		for _, i := range s.random.Perm(len(open)) {
			f := s.Fixture(open[i].FixtureID)
			r := result(len(s.Results)+1, f.Teams.Home, f.Teams.Away, league.Tally{For: s.random.IntN(3), Against: s.random.IntN(3)})
			if r.Stage = s.Round(f.RoundID).Stage(*f); r.NeedsShootout() {
				r.Shootout = event.Away
			}
			f.Fill(r)
			s.Results = append(s.Results, r)
		}
		s.Advance(0)
	}
}

// counts checks that each round has every team once, and counts each pair's meetings, with 0 for a bye.
func (s *season) counts() (met map[[2]roster.TeamID]int, homeLessAway map[roster.TeamID]int) {
	met, homeLessAway = map[[2]roster.TeamID]int{}, map[roster.TeamID]int{}
	for _, r := range s.Rounds {
		seen := map[roster.TeamID]int{}
		for _, f := range s.In(r.RoundID) {
			home, away := f.Teams.Home, f.Teams.Away
			seen[home]++
			seen[away]++
			if met[[2]roster.TeamID{min(home, away), max(home, away)}]++; !f.IsBye() {
				homeLessAway[home]++
				homeLessAway[away]--
			}
		}
		s.check(seen[0] == len(s.Entries)%2, "round %d has %d byes", r.Round, seen[0])
		for _, e := range s.Entries {
			s.check(seen[e.Team] == 1, "round %d has team %d %d times", r.Round, e.Team, seen[e.Team])
		}
	}
	return met, homeLessAway
}

func TestInARoundRobinAllMeetAllWithEvenHomeGames(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		for format, times := range map[league.Format]int{league.RoundRobin: 1, league.DoubleRoundRobin: 2} {
			s := newSeason(t, teams)
			s.draw(league.Schedule{Format: format, Days: 3})
			met, balance := s.counts()
			seats := teams + teams%2
			s.check(len(s.Rounds) == times*(seats-1) && len(met) == seats*(seats-1)/2, "%s has %d rounds and %d pairs", format, len(s.Rounds), len(met))
			for pair, n := range met {
				s.check(n == times, "in a %s %v meet %d times", format, pair, n)
			}
			for team, n := range balance {
				s.check(max(n, -n) == times*(teams-1)%2, "in a %s team %d is at home %+d times more than away", format, team, n)
			}
			for _, r := range s.Rounds {
				s.check(r.Deadline == int64(3*r.Round)*league.Day, "round %d is due at %d", r.Round, r.Deadline)
			}
		}
	}
}

func TestASwissRepeatsNoMatchAndNoBye(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		s := newSeason(t, teams)
		rounds := min(teams/2, 8) // up to half the teams, a fresh pairing always exists
		s.draw(league.Schedule{Format: league.Swiss, Rounds: rounds})
		s.Advance(0)
		s.check(len(s.Fixtures) == (teams+1)/2, "%d fixtures are paired before any is played", len(s.Fixtures))
		s.playOut()
		met, _ := s.counts()
		for pair, n := range met {
			s.check(n == 1, "%v meet %d times", pair, n)
		}
		for _, row := range s.Tables()[0].Rows {
			s.check(row.Played() == rounds && row.Points == 3*row.Won+row.Drawn, "a bye is not a win in %+v", row)
		}
	}
}

func TestPlayoffsLeaveOneTeamUnbeatenWithHigherSeedsAtHome(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		s := newSeason(t, teams)
		s.draw(league.Schedule{Format: league.Swiss, Rounds: 1})
		s.playOut()
		table, qualify := s.Tables()[0].Rows, []int{teams, 2 + s.random.IntN(teams-1)}[teams%2]
		s.draw(league.Schedule{Format: league.Playoffs, Teams: qualify})
		s.Advance(0)
		s.playOut()
		place := func(team roster.TeamID) int {
			return slices.IndexFunc(table, func(row league.Standing) bool { return row.Team == team })
		}
		out := map[roster.TeamID]bool{}
		for _, r := range s.Season.Playoffs(s.Results) {
			home, away := r.Teams.Home.ID, r.Teams.Away.ID
			s.check(!out[home] && !out[away] && place(home) < place(away) && place(away) < qualify, "%d should not be at home to %d", home, away)
			out[r.Teams.Of(r.Winner().Other()).ID] = true
		}
		champion := s.Podiums()[0].Places[0]
		s.check(len(out) == qualify-1 && champion != 0 && !out[champion], "%d of %d are out, and %d is champion", len(out), qualify, champion)
		s.check(len(s.Rounds) == 1+bits.Len(uint(qualify-1)), "%d teams take %d rounds", qualify, len(s.Rounds)-1)
		for i, row := range s.Tables()[0].Rows {
			s.check(row.Team == table[i].Team && row.Points == table[i].Points, "the play-offs moved line %d of the table", i+1)
		}
	}
}

func TestAnyScheduleFinishesWhoeverWithdraws(t *testing.T) {
	for teams := 3; teams <= 64; teams++ {
		s := newSeason(t, teams)
		format := []league.Format{league.RoundRobin, league.Swiss, league.Knockout}[s.random.IntN(3)]
		s.draw(league.Schedule{Format: format})
		gone, replacement := s.Entries[s.random.IntN(teams)].Entrant, []league.Entrant{{}, {Team: 99, Coach: 99}}[s.random.IntN(2)]
		_, err := s.Withdraw(gone, league.KeepResults, replacement)
		s.must(err)
		s.Advance(0)
		s.playOut()
		played := map[roster.TeamID]bool{0: true}
		for _, r := range s.Results {
			played[r.Teams.Home.ID], played[r.Teams.Away.ID] = true, true
		}
		s.check(!played[gone.Team] && played[replacement.Team], "in a %s, %d played on or %d never did", format, gone.Team, replacement.Team)
		s.check(!slices.ContainsFunc(s.Rounds, func(r league.Round) bool { return !r.Drawn }), "a %s has stalled", format)
	}
}

func TestTieBreaksInALeaguesOwnOrder(t *testing.T) {
	// Teams 1, 2 and 3 beat each other in a ring. Then 1 and 2 beat 4, and 3 and 4 beat 5.
	s := newSeason(t, 5)
	for _, r := range [][4]int{{1, 2, 1, 0}, {2, 3, 3, 2}, {3, 1, 2, 0}, {1, 4, 5, 0}, {2, 4, 1, 0}, {3, 5, 1, 0}, {4, 5, 1, 0}} {
		s.Results = append(s.Results, result(len(s.Results)+1, roster.TeamID(r[0]), roster.TeamID(r[1]), league.Tally{For: r[2], Against: r[3]}))
	}
	for typed, want := range map[string]string{
		"td-difference":                  "1:1 2:3 3:2", // +4, +2, +1
		"head-to-head":                   "1:1 1:2 1:3",
		"head-to-head, touchdowns":       "1:1 2:3 3:2", // 6, 5, 4
		"opponents-points":               "1:1 1:2 3:3", // 15, 15, 12
		"opponents-points, head-to-head": "1:1 2:2 3:3",
	} {
		var err error
		s.Season.TieBreaks, err = league.ParseTieBreaks(typed)
		s.must(err)
		top := s.Tables()[0].Rows
		if got := fmt.Sprintf("%d:%d %d:%d %d:%d", top[0].Place, top[0].Team, top[1].Place, top[1].Team, top[2].Place, top[2].Team); got != want {
			t.Errorf("%s gives place:team %s, want %s", typed, got, want)
		}
	}
}
