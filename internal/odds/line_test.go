package odds_test

import (
	"math"
	"testing"

	"dugout/internal/odds"
	"dugout/internal/rules"
)

func suppose(t testing.TB, s odds.Situation, typed string) *rules.Run {
	t.Helper()
	run, err := rules.Suppose(s.Match, s.Book, s.Side, typed)
	if err != nil {
		t.Fatalf("%s: %v", typed, err)
	}
	return run
}

func ofLine(t testing.TB, s odds.Situation, typed string, rerolls int) []odds.Ends {
	t.Helper()
	l, err := odds.OfLine(suppose(t, s, typed), rerolls, 0)
	if err != nil {
		t.Fatalf("%s: %v", typed, err)
	}
	return l.Ends
}

// The figures are from the tests of BloodBowlDave/BloodBowlActionCalculator, whose own notation
// is beside each. They are by the number of team re-rolls, from 0.
func TestLinesMatchThePublishedCalculator(t *testing.T) {
	s := situations(t)("bb2020")
	for _, c := range []struct {
		theirs, line string
		chances      []float64
	}{
		{"2,3,4,5,6", "dodge 2+, dodge 3+, dodge 4+, dodge 5+, dodge 6+", []float64{0.01543, 0.05401, 0.09045, 0.10652, 0.10979, 0.11003}},
		{"L3:2,2,2,2", "with loner 3+, dodge 2+, dodge 2+, dodge 2+, dodge 2+", []float64{0.48225, 0.69659, 0.73231, 0.73496, 0.73503}},
		{"D:D2,D2", "with dodge, dodge 2+, dodge 2+", []float64{0.92593, 0.94522}},
		{"SF,SH:U2,R2,R2,R2", "with sure feet sure hands, pickup 2+, rush, rush, rush", []float64{0.84394, 0.89083, 0.89343}},
		{"C:C3", "catch 3+ with catch", []float64{0.88889}},
		{"BT1:D5,D4", "with st3 break tackle, dodge 5+, dodge 4+", []float64{0.30556, 0.57407}},
		{"BT2:D5,D4", "with st5 break tackle, dodge 5+, dodge 4+", []float64{0.44444, 0.72222}},
		{`D:D3"`, "dodge 3+ with dodge against diving tackle", []float64{0.55556}},
		{`D3",D2"`, "dodge 3+ from 4 against diving tackle, dodge 2+ from 4 against diving tackle", []float64{0.16667, 0.39815}},
		{"PA:P2;C2", "pass 2+ quick with pass to 2+", []float64{0.81019, 0.94522}},
		{"1D5", "block 1db safe with block", []float64{0.83333, 0.97222}},
		{"2D5", "block 2db safe with block", []float64{0.97222, 0.99923}},
		{"3D1", "block 3db against dodge", []float64{0.42130, 0.66510}},
		{"-3D1", "block -3db against dodge", []float64{0.00463, 0.00924}},
		{"P:3D1", "block 3db with pro against dodge", []float64{0.48560}},
		{"B:1D1", "block 1db with brawler against dodge", []float64{0.19444, 0.30556}},
		{"B:3D1", "block 3db with brawler against dodge", []float64{0.46836, 0.66510}},
		{"B:-2D2", "block -2db with brawler", []float64{0.14815, 0.23457}},
		{"B,P:3D2", "block 3db with brawler pro", []float64{0.81396, 0.91221}},
		{"1D3!2{1D3}", "block 1db with block frenzy", []float64{0.66667, 0.86111}},
		{"2D2!2{1D2}", "block 2db with frenzy and 1db", []float64{0.66667, 0.85185}},
		{"2D2!2{-2D2}", "block 2db with frenzy and -2db", []float64{0.59259, 0.81893}},
		{"-2D2!2{1D2}", "block -2db with frenzy and 1db", []float64{0.22222, 0.41975}},
		{"L2,2D2|1D2", "block st4 +1 with st3 dauntless", []float64{0.51852, 0.76132, 0.79561}},
		{"2D3,B8,J8", "block 2db av8+ ko with block", []float64{0.13021}},
		{"MB1:2D3,B8", "block 2db av8+ break with block mighty blow", []float64{0.43750}},
		{"MB2:2D3,B8,J8", "block 2db av8+ ko with block mighty blow (2)", []float64{0.32118}},
		{"CL,MB1:2D3,B9,J8", "block 2db av9+ ko with block claws mighty blow", []float64{0.18229}},
	} {
		for rerolls, ends := range ofLine(t, s, c.line, len(c.chances)-1) {
			if got, want := ends[odds.Success], c.chances[rerolls]; math.Abs(got-want) > 1e-5 {
				t.Errorf("%s with %d re-rolls is %.5f, but %s is %.5f", c.line, rerolls, got, c.theirs, want)
			}
		}
	}
}

// The first six are worked from published tables: skabbleague.blogspot.com for Mighty Blow, and
// ziggyny.blogspot.com for fouls. The rest are worked from the rules.
func TestEachEndHasItsChance(t *testing.T) {
	under := situations(t)
	for _, c := range []struct {
		rules, line string
		end         odds.End
		chance      float64
	}{
		{"bb2020", "block 1db av9+ with block mighty blow", odds.TheirCasualty, 65.0 / 648 / 2},
		{"bb2020", "block 1db av8+ with block", odds.TheyLeave, (5.0/48 + 5.0/72) / 2},
		{"bb2020", "foul av9+ +2", odds.Spotted, 1.0 / 4},
		{"bb2020", "foul av9+ +2", odds.TheirCasualty, 7.0 / 72},
		{"bb2020", "foul av10+", odds.Turnover, 5.0 / 27},
		{"bb2020", "foul av8+", odds.Success, 25.0 / 108 * 6 / 5},
		{"bb2025", "block 2db", odds.Turnover, 1.0 / 9},
		{"bb2025", "block 1db with tackle against dodge", odds.Success, 1.0 / 3},
		{"bb2025", "block 1db with block against wrestle", odds.TheirArmourBreaks, 0},
		{"bb2025", "dodge 3+ with dodge against tackle", odds.Turnover, 1.0 / 3},
		{"bb2025", "dodge 3+ with av9+", odds.OurCasualty, 5.0 / 108 / 3},
		{"bb2025", "dodge 2+ with st3 against st5 tentacles", odds.Halted, 1.0 / 2},
		{"bb2025", "pass 3+ long", odds.Fumble, 1.0 / 2},
		{"bb2020", "pass 3+ long", odds.Fumble, 1.0 / 6},
		{"bb2025", "pass 2+ quick over 6+", odds.Interception, 5.0 / 36},
		{"classic", "pass 3+ short over 6+", odds.Interception, 1.0 / 6},
		{"bb2020", "stab av9+ and block 1db", odds.Success, 10.0 / 36 * 2 / 6},
		{"bb2020", "block 1db and stab av9+", odds.Success, 2.0 / 6 * 10 / 36},
		{"mixed", "foul av12", odds.Spotted, 1.0 / 6},
	} {
		if got := ofLine(t, under(c.rules), c.line, 0)[0][c.end]; math.Abs(got-c.chance) > 1e-9 {
			t.Errorf("%s in %s has end %d at %.5f, want %.5f", c.line, c.rules, c.end, got, c.chance)
		}
	}
}

// heavyLines are of eight steps or fewer, and among the most work that such a line can be.
func heavyLines() []string {
	const run = "dodge 3+, dodge 4+, dodge 3+, pickup 3+, rush, rush, "
	return []string{
		"block 2db av9+ with block",
		"with dodge, " + run + "dodge 3+, pass 3+ short to 3+",
		"with dodge sure feet pro loner, " + run + "dodge 3+, pass 3+ short to 3+ over 4+",
		"with dodge sure feet block frenzy mighty blow, " + run + "blitz 2db av9+ cas, dodge 3+",
		"with st4 av9+ dodge sure feet break tackle pro loner frenzy juggernaut bone head, " + run + "blitz 3db av9+ ko against wrestle thick skull, dodge 3+",
		"with dodge dirty player sure feet pro, " + run + "dodge 3+, foul av9+ +2 cas",
	}
}

func TestAGlanceCountsEightSteps(t *testing.T) {
	s := situations(t)("bb2025")
	for _, typed := range heavyLines() {
		chances := odds.Glance(suppose(t, s, typed))
		if len(chances) == 0 {
			t.Errorf("%s has no chance", typed)
			continue
		}
		most := len(chances) - 1
		if want := ofLine(t, s, typed, most)[most].Chance(odds.Success); odds.Percent(chances[most]) != odds.Percent(want) {
			t.Errorf("%s is %v at a glance, and %v in full", typed, chances[most], want)
		}
	}
}

func BenchmarkGlance(b *testing.B) {
	s := situations(b)("bb2025")
	for _, typed := range heavyLines() {
		run := suppose(b, s, typed)
		b.Run("", func(b *testing.B) {
			for b.Loop() {
				odds.Glance(run)
			}
		})
	}
}
