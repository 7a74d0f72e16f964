package league_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

func TestSpellingsOfOneTeam(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Orcland Raiders", " orcland  RAIDERS", true},
		{"Orcland Raiders", "OrclandRaiders", true},
		{"Große Orks", "GROSSE ORKS", true},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", true},
		{"Élan", "E\u0301lan", true},
		{"Ｏｒｃｓ\u3000Ｉ", "orcs i", true},
		{"Orcs", "\u2068Or\u200bcs\u2069", true},
		{"Élan", "Elan", false},
		{"Orcs 1", "Orcs 2", false},
	} {
		if same := match.KeyOf(c.a) == match.KeyOf(c.b); same != c.same {
			t.Errorf("%q and %q are one team: %t, want %t", c.a, c.b, same, c.same)
		}
	}
}

func tableOf(results []league.Result) []league.Standing {
	return league.Record{Results: results}.Tables()[0].Rows
}

func randomSeason(random *rand.Rand) []league.Result {
	team := func(i int) league.Team {
		name := "Team " + string(rune('a'+i))
		if random.IntN(2) == 0 {
			name = strings.ToUpper(name)
		}
		return league.Team{Coach: event.Coach(i + 1), ID: roster.TeamID(i + 1), Name: name, Touchdowns: random.IntN(3), Casualties: random.IntN(3)}
	}
	results := make([]league.Result, random.IntN(30))
	for i := range results {
		pair := random.Perm(6)
		results[i] = league.Result{
			Match: i + 1, Teams: event.BySide[league.Team]{Home: team(pair[0]), Away: team(pair[1])},
			Stage:     []event.Stage{event.League, event.League, event.Final, event.Friendly}[random.IntN(4)],
			Conceder:  []event.Side{"", "", "", event.Home, event.Away}[random.IntN(5)],
			Terms:     league.Terms{Points: tables.Points{Win: 3, Draw: 1}, ConcededScore: tables.ConcededAllPlusOne},
			Confirmed: random.IntN(8) > 0, Void: random.IntN(8) == 0,
		}
	}
	return results
}

func TestAnyTableBalancesAndIgnoresOrderAndSeats(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 5))
		results := randomSeason(random)
		table := tableOf(results)

		var unplayed, wins, touchdowns, casualties int
		for _, r := range results {
			if r.Confirmed && !r.Void && r.Stage == event.League {
				unplayed += 2
			}
		}
		for i, s := range table {
			unplayed, wins = unplayed-s.Played(), wins+s.Won-s.Lost
			touchdowns, casualties = touchdowns+s.Touchdowns.For-s.Touchdowns.Against, casualties+s.Casualties.For-s.Casualties.Against
			if s.Points != 3*s.Won+s.Drawn || s.Place > i+1 || i > 0 && s.Points > table[i-1].Points {
				t.Fatalf("seed %d: line %d is wrong in %+v", seed, i+1, table)
			}
		}
		if unplayed != 0 || wins != 0 || touchdowns != 0 || casualties != 0 {
			t.Fatalf("seed %d: the table does not balance: %+v", seed, table)
		}

		slices.Reverse(results)
		for i, r := range results {
			results[i].Teams.Home, results[i].Teams.Away, results[i].Conceder = r.Teams.Away, r.Teams.Home, r.Conceder.Other()
		}
		byCoach := cmpopts.SortSlices(func(a, b league.Standing) bool { return a.Coach < b.Coach })
		if diff := cmp.Diff(table, tableOf(results), byCoach, cmpopts.IgnoreFields(league.Standing{}, "Name"), cmpopts.IgnoreUnexported(league.Standing{})); diff != "" {
			t.Fatalf("seed %d: order or seats changed the table:\n%s", seed, diff)
		}
	}
}

func TestErasingNamesMovesNoPoints(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 6))
		results := randomSeason(random)
		for i := range results { // so that coaches have several teams, and teams several coaches
			results[i].Teams.Home.Coach = event.Coach(1 + random.IntN(3))
		}
		table := tableOf(results)
		for i := range results {
			results[i].Teams.Of(event.Sides()[random.IntN(2)]).Name = ""
		}
		if diff := cmp.Diff(table, tableOf(results), cmpopts.IgnoreFields(league.Standing{}, "Name"), cmpopts.IgnoreUnexported(league.Standing{})); diff != "" {
			t.Fatalf("seed %d: the table changed:\n%s", seed, diff)
		}
	}
}
