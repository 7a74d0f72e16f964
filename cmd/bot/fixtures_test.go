package main

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"dugout/internal/discordtest"
)

// A season has 24 teams, numbered from 1 with the coach of each. The first 12 are the upper division.
type season struct {
	*ground
	days   atomic.Int64 // that the clock has moved on
	points map[int]int  // as the test works them out
}

func (s *season) coach(team int) discordtest.Member { return s.pitch.Member(fmt.Sprint("Coach", team)) }

func (s *season) confirm(line, want string) {
	says(s.t, s.boss.Press(s.boss.Type(line), "Confirm"), want)
}

// rows reads the spreadsheet that a command attaches, less its headings.
func (s *season) rows(line string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(string(s.boss.Type(line).Files[0].Data))).ReadAll()
	s.must(err)
	return rows[1:]
}

// open lists a round's fixtures that have no result, each as its home and away team.
func (s *season) open(round int) (pairs [][2]int) {
	for _, row := range s.rows(fmt.Sprint("/league fixtures csv:true round:", round)) {
		var pair [2]int
		if _, err := fmt.Sscanf(row[2]+row[3], "Team%dTeam%d", &pair[0], &pair[1]); err == nil && row[4] == "" {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// record gives a fixture to the team with the lower number, and returns its match.
func (s *season) record(pair [2]int) string {
	winner, loser := min(pair[0], pair[1]), max(pair[0], pair[1])
	line := fmt.Sprintf("/league record home:@Coach%d away:@Coach%d home_score:1 away_score:0", winner, loser)
	return says(s.t, s.boss.Type(line), `(?s)Match (\d+) is recorded.*their fixture`)[1]
}

// posts lists those in the league's channel that match a pattern.
func (s *season) posts(pattern string) []discordtest.Message {
	s.settled()
	fits := regexp.MustCompile(pattern).MatchString
	return slices.DeleteFunc(s.results.Posts(), func(m discordtest.Message) bool { return !fits(m.Text()) })
}

// settled waits until the outbox has nothing that is due.
func (s *season) settled() {
	db := s.meddle(s.db())
	eventually(s.t, "the outbox", func() bool {
		var due int
		s.must(db.QueryRow(`SELECT count(*) FROM outbox WHERE due <= ?`, s.now().UnixMilli()).Scan(&due))
		return due == 0
	})
}

// restart stops the bot for some days.
func (s *season) restart(days int64) {
	s.stop()
	s.days.Add(days)
	s.serve()
}

func TestASeasonOfTwoDivisionsRunsItself(t *testing.T) {
	t.Parallel()
	s, h := &season{points: map[int]int{}}, newHost(t)
	h.now = func() time.Time { return time.Now().Add(time.Duration(s.days.Load()) * 24 * time.Hour) }
	s.ground = h.serve().ground("League")
	for team := 1; team <= 24; team++ {
		says(t, s.boss.Type(fmt.Sprintf("/league enter team:Team%d coach:@Coach%[1]d division:%s", team, []string{"Upper", "Lower"}[(team-1)/12])), "are entered")
	}
	s.confirm("/league schedule format:round-robin", "11 rounds")

	for round := 1; round <= 11; round++ {
		pairs := s.open(round)
		switch round {
		case 1:
			s.playInAThread(pairs[0])
			pairs = pairs[1:]
		case 4: // the best team of the lower division drops out
			says(t, s.boss.Type("/league withdraw team:Team13 results:keep"), "become byes")
			pairs = s.open(round)
		case 6:
			pairs = pairs[1:]
		}
		for i, pair := range pairs {
			if i == len(pairs)/2 {
				s.restart(0)
			}
			winner, match := min(pair[0], pair[1]), s.record(pair)
			if pair == [2]int{11, 12} || pair == [2]int{12, 11} {
				says(t, s.boss.Type("/league amend reason:Back to front home_score:0 away_score:1 match:"+match), "amended")
				winner = 12
			}
			s.points[winner] += 3
		}
		if round == 6 {
			s.forfeit(s.open(round)[0])
		}
		s.settled()
	}
	s.checkTables()

	// The winners of each division are seeded first, so 1 meets 15 and 14 meets 2.
	s.confirm("/league playoffs teams:4", "4 teams")
	for round, want := range [][][2]int{{{1, 15}, {14, 2}}, {{1, 2}}} {
		s.restart(0)
		if got := s.open(12 + round); !slices.Equal(got, want) {
			t.Fatalf("round %d is %v, want %v", 12+round, got, want)
		}
		s.settled()
		for _, pair := range want {
			s.record(pair)
		}
	}
	s.checkTables()
	for pattern, want := range map[string]int{`^Round \d+ · (Upper|Lower)`: 22, `^Round 1[23]`: 2, `^Standings`: 1, `Champions: \*\*Team1\*\*`: 1, `Reminder`: 1} {
		if got := len(s.posts(pattern)); got != want {
			t.Errorf("%d posts match %q, want %d", got, pattern, want)
		}
	}
	if pings := slices.DeleteFunc(s.posts(""), func(m discordtest.Message) bool { return len(m.Pinged) == 0 }); len(pings) != 1 {
		t.Errorf("%d posts ping, want only the reminder", len(pings))
	}
	if post := s.posts(`^Standings`)[0].Text(); !strings.Contains(post, fmt.Sprintf("Team2 · %d pts", s.points[2])) {
		t.Errorf("the standings post is out of date:\n%s", post)
	}
	s.confirm("/league season promote:1", `(?s)Team14 are promoted to Upper.*Team11 are relegated to Lower`)
}

// playInAThread plays a fixture from its round's Start button. The better team wins.
func (s *season) playInAThread(pair [2]int) {
	post := s.posts(`^Round 1 · Upper`)[0]
	winner, loser := s.coach(min(pair[0], pair[1])), s.coach(max(pair[0], pair[1]))
	says(s.t, winner.In(s.results).Press(discordtest.Reply{Message: post}, "Start"), `match \d+ is in <#`)
	thread := s.results.Threads()[0]
	says(s.t, winner.In(thread).Type("/match touchdown"), fmt.Sprintf(`Team%d (1-0|0-1) Team%d`, pair[0], pair[1]))
	says(s.t, loser.In(thread).Press(winner.In(thread).Type("/match end"), "Confirm"), "Full time")
	s.points[min(pair[0], pair[1])] += 3
}

// forfeit lets round 6's last fixture run out of time. The worse team forfeits it.
func (s *season) forfeit(pair [2]int) {
	s.settled()
	s.restart(41) // into the last of the round's seven days
	reminder := s.posts("Reminder")
	if len(reminder) != 1 || len(reminder[0].Pinged) != 2 {
		s.t.Fatalf("want one reminder, for two coaches, got %v", reminder)
	}
	s.restart(1)
	loser := "Away"
	if pair[0] > pair[1] {
		loser = "Home"
	}
	says(s.t, s.boss.Press(s.boss.Type("/league pending"), loser+" forfeits"), "forfeited")
	s.points[min(pair[0], pair[1])] += 3
}

func (s *season) checkTables() {
	rows := s.rows("/league standings csv:true picture:false")
	for i, row := range rows {
		team, _ := strconv.Atoi(strings.TrimPrefix(row[1], "Team"))
		if want := strconv.Itoa(s.points[team]); row[11] != want || (team <= 12) != (i < 12) {
			s.t.Errorf("line %d is %v, want %s points", i+1, row, want)
		}
	}
	if len(rows) != 24 {
		s.t.Errorf("the tables have %d teams", len(rows))
	}
}

func TestARoundArrivesOnceThroughAnOutageAndStartsInPlaceWithNoThreads(t *testing.T) {
	s := &season{ground: newGround(t)}
	s.now = time.Now
	s.results.Deny(discordtest.CreateThreads, 0)
	for team := range 2 {
		says(t, s.boss.Type(fmt.Sprintf("/league enter team:Team%d coach:@Coach%[1]d", team)), "are entered")
	}
	s.Fail(discordtest.Post, discordtest.Fault{Status: http.StatusBadGateway}, discordtest.Fault{Status: http.StatusBadGateway, Accept: true})
	s.confirm("/league schedule format:swiss", "1 round")
	posts, err := s.results.AwaitPosts(2, 0)
	s.must(err)
	s.serve()
	round := s.posts("^Round 1")
	if len(round) != 1 || len(s.posts("")) != len(posts) {
		t.Fatalf("want the standings and one round, got %v", s.posts(""))
	}
	says(t, s.coach(0).In(s.results).Press(discordtest.Reply{Message: round[0]}, "Start"), `(?s)starts here, and not in a thread.*their fixture in round 1`)
}

// The console writes to its working directory, so this test is not parallel.
func TestTheExampleSeasonPlays(t *testing.T) {
	example, err := os.Open("../../examples/season.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer example.Close()
	t.Chdir(t.TempDir())
	out, err := (&host{t: t}).call(t.Context(), example, "console", "--db", "season.db")
	_, honours, _ := strings.Cut(out, "Roll of honour")
	// Only its pending list and three previews are private, so nothing was refused.
	if err != nil || !strings.Contains(honours, "Champions: Gougers") || strings.Count(out, "only you see this") != 4 {
		t.Errorf("the season did not run its course: %v\n%s", err, out)
	}
}
