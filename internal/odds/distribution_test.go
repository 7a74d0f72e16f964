package odds_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dugout/internal/dice"
	"dugout/internal/odds"
	"dugout/internal/tables"
)

func expr(t testing.TB, text string) *dice.Expr {
	t.Helper()
	e, err := dice.ParseExpr(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e
}

func distribute(t *testing.T, text string) odds.Distribution {
	t.Helper()
	d, err := odds.Distribute(expr(t, text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return d
}

func TestDistribution(t *testing.T) {
	for _, c := range []struct {
		text       string
		low, high  int
		mean, pass string
	}{
		{"2d6+1>=9", 3, 13, "8", "5/12"},
		{"4d6kh3=18", 3, 18, "15869/1296", "7/432"},
		{"2d20kl<2", 1, 20, "287/40", "39/400"},
		{"d66>=61", 11, 66, "77/2", "1/6"},
		{"6d6t4=0", 0, 6, "3", "1/64"},
		{"d6r1r2>4", 3, 6, "9/2", "1/2"},
		{"d6ro1=1", 1, 6, "47/12", "1/36"},
		{"d6r6!>4", 1, 5, "3", "1/5"},
		{"50d6>0", 50, 300, "175", "1"},
		{"d10000<=1", 1, 10000, "10001/2", "1/10000"},
	} {
		d := distribute(t, c.text)
		if d.Low != c.low || d.High != c.high || d.Tail != nil {
			t.Errorf("%s: from %d to %d with tail %v", c.text, d.Low, d.High, d.Tail)
		}
		sameChance(t, c.text+" mean", d.Mean, c.mean)
		sameChance(t, c.text, d.Pass, c.pass)
	}
}

func TestExplosionsAreFollowedToAStatedTail(t *testing.T) {
	d := distribute(t, "d6!>=8")
	sameChance(t, "a 6 and then a 2+", d.Pass, "5/36")
	sameChance(t, "eight sixes running", d.Tail, "1/1679616")
	if d.High != 48 || d.Mean.FloatString(4) != "4.2000" {
		t.Errorf("up to %d, mean %s; want 48 and 4.2", d.High, d.Mean)
	}
	sameChance(t, "a re-roll first", distribute(t, "d6r1!>=7").Pass, "1/5")
	sameChance(t, "counted", distribute(t, "d6!t4>=2").Pass, "1/12")
	sameChance(t, "tails add up", distribute(t, "2d6!+d6!").Tail, "3/1679616")
}

// An odometer is a Source that goes through every way for a roll to fall.
type odometer struct {
	dice []dice.Die
	used int
}

func (o *odometer) Roll(sides int) int {
	if o.used++; o.used > len(o.dice) {
		o.dice = append(o.dice, dice.Die{Sides: sides, Face: 1})
	}
	return o.dice[o.used-1].Face
}

func (o *odometer) turn() bool {
	for o.used = 0; len(o.dice) > 0; o.dice = o.dice[:len(o.dice)-1] {
		if last := &o.dice[len(o.dice)-1]; last.Face < last.Sides {
			last.Face++
			return true
		}
	}
	return false
}

func TestDistributionMatchesEveryWayToRoll(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		text := rapid.StringMatching(`-?(3d3(ro[1-3])?|4d[34])(kh2|kl2|dh|dl|dhdl|kh2kl)?(t[1-3])?([-+*/](2|d2))?`).Draw(r, "dice")
		e, want := expr(t, text), map[int]*big.Rat{}
		for o, more := new(odometer), true; more; more = o.turn() {
			result, _ := e.Roll(o)
			ways := int64(1)
			for _, die := range o.dice {
				ways *= int64(die.Sides)
			}
			if want[result.Total] == nil {
				want[result.Total] = new(big.Rat)
			}
			want[result.Total].Add(want[result.Total], big.NewRat(1, ways))
		}
		buckets := distribute(t, text).Buckets(100)
		for _, b := range buckets {
			if len(buckets) != len(want) || b.Chance.Cmp(want[b.Low]) != 0 {
				r.Fatalf("got %v, want %v", buckets, want)
			}
		}
	})
}

func TestBuckets(t *testing.T) {
	for text, want := range map[string]string{
		"d3":   "[{1 1 1/3} {2 2 1/3} {3 3 1/3}]",
		"2d6":  "[{2 4 1/6} {5 7 5/12} {8 10 1/3} {11 12 1/12}]",
		"d100": "[{1 25 1/4} {26 50 1/4} {51 75 1/4} {76 100 1/4}]",
		"d6!":  "[{1 6 5/6} {7 12 5/36} {13 18 5/216} {19 48 1/216}]",
	} {
		if got := fmt.Sprint(distribute(t, text).Buckets(4)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestDistributeRefusesByName(t *testing.T) {
	for text, cause := range map[string]string{
		"1000d10000":    "too many ways",
		"1000d6kh3":     "too many ways",
		"d10000*d10000": "too many ways",
		"d6/(d3-1)":     "divide by zero",
		"4d6!kh3":       "no other mix",
		"4d6kh3r1":      "no other mix",
	} {
		_, err := odds.Distribute(expr(t, text))
		refusal, ok := errors.AsType[*dice.Error](err)
		if !ok || !strings.Contains(refusal.Error(), cause) {
			t.Fatalf("%s: got %v, want %s", text, err, cause)
		}
		distribute(t, refusal.Example)
	}
}

func TestRows(t *testing.T) {
	got, err := odds.Rows(situations(t)("bb2020").Book.Tables[tables.WeatherTable])
	if want := "[1/36 1/18 5/6 1/18 1/36]"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("weather: got %v, %v; want %s", got, err, want)
	}
	if _, err := odds.Rows(&tables.Table{By: "the gate"}); err == nil {
		t.Error("a table with no dice has chances")
	}
}

// Some of these are the largest of their kind to be answered, and the rest use
// up the whole budget before they are refused.
func BenchmarkDistribute(b *testing.B) {
	for _, text := range []string{
		"2d6", "100d6", "1000d6", "1000d2", "1000d6t4", "2d400", "d10000", "d10000+d20", "d140*d140", "d10000*d10000",
		"10d6!", "100d2!", "d10000!", "20d20kh10", "100d6kh3", "1000d2kh1", "2d10000kh1", "d10000ro1r2ro3",
		"d100" + strings.Repeat("r1ro2", 39), "d1000" + strings.Repeat("ro1r2", 3), "d10000" + strings.Repeat("+1", 97),
	} {
		e := expr(b, text)
		b.Run(text[:min(len(text), 20)], func(b *testing.B) {
			answered := 0.0
			for b.Loop() {
				if d, err := odds.Distribute(e); err == nil {
					answered = float64(min(len(d.Buckets(12)), 1))
				}
			}
			b.ReportMetric(answered, "answered")
		})
	}
}

func BenchmarkRows(b *testing.B) {
	table := tables.Table{Dice: "d10000"}
	for i := range 1000 {
		table.Rows = append(table.Rows, tables.Row{Roll: tables.Ranges{{Min: 10*i + 1, Max: 10*i + 10}}})
	}
	for b.Loop() {
		if _, err := odds.Rows(&table); err != nil {
			b.Fatal(err)
		}
	}
}
