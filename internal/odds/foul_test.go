package odds_test

import (
	"fmt"
	"strings"
	"testing"

	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/tables"
)

func TestSendingOff(t *testing.T) {
	type setting func(*odds.Situation)
	referee := func(r tables.Referee, eye event.Side, counter int) setting {
		return func(s *odds.Situation) {
			v := &amend(s).Variants
			v.Referee, v.HeadsReferee = r, ""
			s.Match.Eye, s.Match.Counter = eye, event.FoulCounter{Side: event.Home, Number: counter}
		}
	}
	scrutiny := func(s *odds.Situation) { s.Match.Teams.Away.Prayers = []event.Prayer{{Row: "under-scrutiny"}} }
	blind := func(s *odds.Situation) { setWeather(s, tables.Effect{Blind: true}) }
	cowed := func(s *odds.Situation) { s.Match.Teams.Home.Cowed = true }
	const chart = tables.RefereeChart
	for i, c := range []struct {
		rules, foul string
		settings    []setting
		want        string
	}{
		{"bb2025", "", nil, "2/9"},
		{"bb2025", "sg", nil, "5/36"}, // 3 doubles break, and 1 in 6 of 12 other throws
		{"bb2020", "sg", nil, "5/72"},
		{"bb2020", "sg", []setting{scrutiny}, "1"},
		{"bb2025", "", []setting{scrutiny}, "1/2"},
		{"bb2025", "", []setting{scrutiny, blind}, "0"},
		{"classic", "", []setting{referee(chart, "", 6), cowed}, "0"},
		{"classic", "", nil, "1/6"},
		{"classic", "", []setting{referee(tables.RefereeEye, "", 0)}, "1/6"},
		{"classic", "", []setting{referee(tables.RefereeEye, event.Home, 0)}, "5/6"},
		{"classic", "", []setting{referee(tables.RefereeEyeRoll, "", 0)}, "1/6"},
		{"classic", "", []setting{referee(tables.RefereeEyeRoll, event.Home, 0)}, "1/2"},
		{"classic", "", []setting{referee(chart, "", 0)}, "1/6"}, // only a double 6 goes over 12
		{"classic", "+9", []setting{referee(chart, "", -2)}, "1/6"},
		{"classic", "", []setting{referee(chart, "", 1)}, "11/36"},
		{"classic", "", []setting{referee(chart, "", 6)}, "31/36"},
		// With +3 in all, the four mixed throws of 10 or 11 move the counter to 2.
		{"classic", "+2", []setting{referee(chart, "", 0)}, "5/27"},
		{"classic", "dp", []setting{referee(chart, "", 0)}, "5/27"},
	} {
		s := situations(t)(c.rules)
		for _, set := range c.settings {
			set(&s)
		}
		sameChance(t, fmt.Sprint(i, c.rules), calculate(t, "foul av8 "+c.foul, s, 0).Steps[0].Foul.SentOff, c.want)
	}
}

// In 3rd edition a foul has +1, and Dirty Player adds 2 to both rolls.
func TestClassicDirtyPlayer(t *testing.T) {
	got := calculate(t, "foul av9 dp", situations(t)("classic"), 0).Steps[0].Foul
	sameChance(t, "broken on a natural 7", got.Broken, "7/12")
	sameChance(t, "then removed on a natural 6", got.Removed, "91/216")
	sameChance(t, "or a casualty on a natural 8", got.Casualty, "35/144")
}

func TestFoulNeedsAnInjuryTable(t *testing.T) {
	s := situations(t)("bb2025")
	injury := *s.Book.Tables[tables.InjuryTable]
	injury.Dice = "d12"
	amend(&s).Tables[tables.InjuryTable] = &injury
	_, err := odds.Calculate("foul av8", s, 0)
	if err == nil || !strings.Contains(err.Error(), "table called injury") {
		t.Errorf("got %v", err)
	}
}
