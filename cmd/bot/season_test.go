package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dugout/internal/discordtest"
)

// TestASixteenCoachSeason plays testdata/season/fixtures.csv, a thread to a match
// and a round at a time. standings.awk, beside it, worked out the table expected.
func TestASixteenCoachSeason(t *testing.T) {
	g := newGround(t)
	says(t, g.boss.Type("/league setup rules:malta"), "conceding -3")
	fixtures := readFixtures(t)
	for i, round := range slices.Collect(slices.Chunk(fixtures, 8)) {
		for _, f := range round {
			f.begin(g)
		}
		if i == 1 {
			g.serve()
		}
		for _, f := range round {
			f.finish(g)
		}
	}

	want, err := os.ReadFile("testdata/season/standings.csv")
	g.must(err)
	reply := g.ann.Type("/league standings csv:true")
	_, got, _ := strings.Cut(string(reply.Files[0].Data), "\n")
	if diff := cmp.Diff(strings.Fields(string(want)), strings.Fields(got)); diff != "" {
		t.Errorf("the table is wrong:\n%s", diff)
	}
	g.settled()
	posts := g.results.Posts()
	for _, f := range fixtures {
		title := "Match " + f.number + `\b`
		posts = slices.DeleteFunc(posts, once(title))
	}
	if len(posts) > 0 || len(g.results.Posts()) != len(fixtures) {
		t.Errorf("%d matches have %d summaries, and these are spare: %v", len(fixtures), len(g.results.Posts()), posts)
	}
}

// once matches the first message that fits a pattern, and no other.
func once(pattern string) func(discordtest.Message) bool {
	fits, found := regexp.MustCompile(pattern).MatchString, false
	return func(m discordtest.Message) bool {
		first := !found && fits(m.Text())
		found = found || first
		return first
	}
}

// A fixture is a line of fixtures.csv: the final result, and how it came about.
type fixture struct {
	coaches, teams     [2]string
	scores, casualties [2]int
	how                string

	number  string
	players [2]discordtest.Member
}

func readFixtures(t *testing.T) (fixtures []*fixture) {
	file, err := os.Open("testdata/season/fixtures.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		f := &fixture{how: row[8]}
		for i := range 2 {
			f.coaches[i], f.teams[i] = row[i], row[2+i]
			f.scores[i], _ = strconv.Atoi(row[4+i])
			f.casualties[i], _ = strconv.Atoi(row[6+i])
		}
		fixtures = append(fixtures, f)
	}
	return fixtures
}

func (f *fixture) begin(g *ground) {
	thread := g.pitch.Thread(f.coaches[0] + " v " + f.coaches[1])
	f.players = [2]discordtest.Member{thread.Member(f.coaches[0]), thread.Member(f.coaches[1])}
	names := fmt.Sprintf("home_name:%s away_name:%s", f.teams[0], f.teams[1])
	switch f.how {
	case "recorded":
		asked := f.players[1].Type(fmt.Sprintf("/league record home:@%s away:@%s home_score:%d away_score:%d home_casualties:%d away_casualties:%d %s",
			f.coaches[0], f.coaches[1], f.scores[0], f.scores[1], f.casualties[0], f.casualties[1], names))
		f.number = says(g.t, f.players[0].Press(asked, "Confirm"), `Match (\d+) is recorded`)[1]
		return
	case "friendly":
		names += " stage:friendly"
	}
	f.number = says(g.t, f.players[0].Type("/match start opponent:@"+f.coaches[1]+" "+names), `Match (\d+)`)[1]
	says(g.t, f.players[0].Type("/weather"), "Weather")
}

func (f *fixture) finish(g *ground) {
	if f.how == "recorded" {
		return
	}
	for i, player := range f.players {
		for range f.casualties[i] {
			says(g.t, player.Type("/casualty"), "casualty")
		}
		if f.how != "amended" { // in which case nobody reported the touchdowns
			says(g.t, player.Type(fmt.Sprint("/match set score:", f.scores[i])), "Score")
		}
	}
	last, ok := map[string]string{"home concedes": "/match concede", "abandoned": "/match abandon"}[f.how]
	if !ok {
		last = "/match end"
	}
	says(g.t, f.players[1].Press(f.players[0].Type(last), "Confirm"), "Fingerprint of the log")
	switch f.how {
	case "amended":
		says(g.t, g.boss.Type(fmt.Sprintf("/league amend match:%s reason:Unreported home_score:%d away_score:%d", f.number, f.scores[0], f.scores[1])), "amended")
	case "void":
		says(g.t, g.boss.Type("/league void reason:Ringers match:"+f.number), "is void")
	}
}
