package odds_test

import (
	"strings"
	"testing"

	"dugout/internal/odds"
	"dugout/internal/tables"
)

func TestSendingOff(t *testing.T) {
	under := situations(t)
	plain, sneaky := odds.Foul{AV: 8}, odds.Foul{AV: 8, SneakyGit: true}
	const chart = tables.RefereeChart
	for _, c := range []struct {
		says, rules string
		foul        odds.Foul
		s           odds.Situation
		want        string
	}{
		{"armour or injury", "bb2025", plain, odds.Situation{}, "2/9"},
		{"armour or injury", "bb2025", sneaky, odds.Situation{}, "5/36"}, // 3 doubles break, and 1 in 6 of 12 other throws
		{"armour or injury", "bb2020", sneaky, odds.Situation{}, "5/72"},
		{"every foul", "bb2020", sneaky, odds.Situation{Scrutiny: tables.ScrutinyAll}, "1"},
		{"broken armour", "bb2025", plain, odds.Situation{Scrutiny: tables.ScrutinyBroken}, "1/2"},
		{"nobody", "bb2025", plain, odds.Situation{Scrutiny: tables.ScrutinyAll, Weather: tables.Effect{Blind: true}}, "0"},
		{"nobody", "classic", plain, odds.Situation{Referee: chart, Counter: 6, Cowed: true}, "0"},
		{"a double on armour", "classic", plain, odds.Situation{}, "1/6"},
		{"a double on armour", "classic", plain, odds.Situation{Referee: tables.RefereeEye}, "1/6"},
		{"anything but", "classic", plain, odds.Situation{Referee: tables.RefereeEye, Watched: true}, "5/6"},
		{"on a 6", "classic", plain, odds.Situation{Referee: tables.RefereeEyeRoll}, "1/6"},
		{"on a 4+", "classic", plain, odds.Situation{Referee: tables.RefereeEyeRoll, Watched: true}, "1/2"},
		{"now at 0", "classic", plain, odds.Situation{Referee: chart}, "1/6"}, // only a double 6 goes over 12
		{"2 on their side", "classic", odds.Foul{AV: 8, Assists: 9}, odds.Situation{Referee: chart, Counter: -2}, "1/6"},
		{"1 on your side", "classic", plain, odds.Situation{Referee: chart, Counter: 1}, "11/36"},
		{"6 on your side", "classic", plain, odds.Situation{Referee: chart, Counter: 6}, "31/36"},
		// With +3 in all, the four mixed throws of 10 or 11 move the counter to 2.
		{"now at 0", "classic", odds.Foul{AV: 8, Assists: 2}, odds.Situation{Referee: chart}, "5/27"},
		{"now at 0", "classic", odds.Foul{AV: 8, DirtyPlayer: true}, odds.Situation{Referee: chart}, "5/27"},
	} {
		c.s.Rules = under(c.rules).Rules
		got, err := c.foul.Chances(c.s)
		if err != nil || !strings.Contains(c.s.Officiating(), c.says) {
			t.Fatalf("%v; %q should say %q", err, c.s.Officiating(), c.says)
		}
		sameChance(t, c.rules+": "+c.s.Officiating(), got.SentOff, c.want)
	}
}

// In 3rd edition a foul has +1, and Dirty Player adds 2 to both rolls.
func TestClassicDirtyPlayer(t *testing.T) {
	got, err := odds.Foul{AV: 9, DirtyPlayer: true}.Chances(situations(t)("classic"))
	if err != nil {
		t.Fatal(err)
	}
	sameChance(t, "broken on a natural 7", got.Broken, "7/12")
	sameChance(t, "then removed on a natural 6", got.Removed, "91/216")
	sameChance(t, "or a casualty on a natural 8", got.Casualty, "35/144")
}

func TestFoulNeedsAnInjuryTable(t *testing.T) {
	_, err := odds.Foul{AV: 8}.Chances(odds.Situation{Rules: &tables.Ruleset{}})
	if err == nil || !strings.Contains(err.Error(), "table called injury") {
		t.Errorf("got %v", err)
	}
}
