package odds_test

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// situations returns a way to play under any built-in ruleset.
func situations(t testing.TB) func(ruleset string) odds.Situation {
	t.Helper()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return func(name string) odds.Situation {
		rules, ok := library.Ruleset(name)
		if !ok {
			t.Fatalf("no ruleset %s", name)
		}
		return odds.Situation{Book: tables.Book{Ruleset: rules, Library: library}, Match: match.New(), Side: event.Home}
	}
}

// amend gives a situation its own copy of the rules.
func amend(s *odds.Situation) *tables.Ruleset {
	s.Book.Ruleset = new(*s.Book.Ruleset)
	s.Book.Tables = maps.Clone(s.Book.Tables)
	return s.Book.Ruleset
}

func setWeather(s *odds.Situation, effect tables.Effect) {
	amend(s).Tables[tables.WeatherTable] = &tables.Table{Rows: []tables.Row{{ID: "odd", Effect: effect}}}
	s.Match.Weather.Row = "odd"
}

func calculate(t testing.TB, text string, s odds.Situation, rerolls int) odds.Plays {
	t.Helper()
	plays, err := odds.Calculate(text, s, rerolls)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return plays
}

func sameChance(t *testing.T, what string, got *big.Rat, want string) {
	t.Helper()
	if exact, _ := new(big.Rat).SetString(want); got.Cmp(exact) != 0 {
		t.Errorf("%s: got %s, want %s", what, got.RatString(), exact.RatString())
	}
}

func TestPlaysFollowTheEdition(t *testing.T) {
	under := situations(t)
	for _, c := range []struct {
		why, rules, plays string
		rerolls           int
		want              string
	}{
		{"one team re-roll a turn", "bb2016", "2+ 2+", 2, "25/27"},
		{"old armour breaks on one more", "bb2016", "av7", 0, "5/12"},
		{"a plus sign is always what breaks it", "bb2016", "av8+", 0, "5/12"},
		{"new armour breaks on its value", "bb2025", "av8", 0, "5/12"},
		{"armour takes no re-roll", "bb2025", "av8 pro", 1, "5/12"},
		{"old Claws count Mighty Blow", "bb2016", "av10 claws mb", 0, "7/12"},
		{"new Claws do not", "bb2025", "av11 claws mb", 0, "5/12"},
		{"Stunty is knocked out on 7", "bb2025", "av2 ko stunty", 0, "7/12"},
		{"a modifier may touch the value", "bb2025", "av9+1", 0, "5/12"},
		{"a test may too", "bb2025", "av8+2+", 0, "25/72"},
		{"Mighty Blow +2", "bb2025", "av9 mb+2", 0, "7/12"},
		{"each player has their own Dodge", "bb2025", "2+ with dodge; 2+ dodge with dodge", 0, "1225/1296"},
		{"Catch works again and again", "bb2025", "2+ with catch 2+ catch", 0, "1225/1296"},
		{"Dodge and Sure Feet are separate", "bb2025", "2+ with dodge 2+ gfi sure feet", 0, "1225/1296"},
		{"no die is re-rolled twice", "bb2025", "4+ with dodge pro", 3, "3/4"},
		{"Loner binds only its player", "bb2025", "6+ loner 4+; 6+", 2, "187/2592"}, // 17/72 × 11/36
		{"Pro works once", "bb2025", "4+ 4+ pro", 0, "5/12"},                        // 1/4 + 2 × 1/4 × 1/3
		{"a Loner prefers Pro", "bb2020", "4+ pro loner 4+", 1, "2/3"},
		{"and may re-roll its die in BB2025", "bb2025", "4+ pro loner 4+", 1, "25/36"}, // 1/2 + 1/4 × (2/3 + 1/9)
		{"Pro cannot mend two uphill dice", "bb2025", "-2db/3 pro", 0, "5/12"},         // 1/4 + 1/2 × 1/3
		{"old Pro re-rolls both", "bb2016", "-2db/3 pro", 0, "11/32"},                  // 1/4 + 3/4 × 1/8
		{"old Pro's die takes a team re-roll", "bb2016", "4+ pro loner", 1, "21/32"},   // 1/2 + 1/4 × (1/2 + 1/8)
		{"a last foul may be sent off", "bb2025", "foul av8", 0, "5/12"},
		{"unless it must stay", "bb2025", "foul av8 stays", 0, "5/18"},
		{"a league that re-rolls fouls", "ocbbl", "foul av7", 1, "119/144"},     // 1 - (5/12)²
		{"and lets Pro do so", "ocbbl", "av7 pro", 0, "155/288"},                // 5/12 + 7/12 × 1/2 × 5/12
		{"old Stunty is +1", "classic", "av7 ko stunty", 0, "35/144"},           // 5/12 × 7/12
		{"old Thick Skull is a 4+", "classic", "av1 ko thick skull", 0, "7/24"}, // 1/6 + 1/4 × 1/2
		{"new Thick Skull saves an 8", "bb2025", "av2 ko thick skull", 0, "5/18"},
		{"a niggle is +1", "bb2016", "av1 cas niggle", 0, "5/18"},
		{"a test takes modifiers", "bb2025", "3+ -1 dodge -1 -2db/3", 0, "1/12"},
		{"a natural 1 fails", "bb2025", "3+ +2", 0, "5/6"},
		{"two bribes", "bb2020", "foul av8 bribe bribe", 0, "535/1296"}, // 5/12 - 5/36 × 1/36
	} {
		sameChance(t, c.why, calculate(t, c.plays, under(c.rules), c.rerolls).Chances[c.rerolls], c.want)
	}
}

func TestPlaysFollowTheSituation(t *testing.T) {
	s := situations(t)("bb2025")
	s.Loner = 4
	setWeather(&s, tables.Effect{Armour: 1, Injury: 1, Broken: 1, Reroll: 2})
	sameChance(t, "Loner and the weather both test a re-roll", calculate(t, "4+", s, 1).Chances[1], "29/48")
	sameChance(t, "weather helps a knock-down", calculate(t, "av9 cas", s, 0).Chances[0], "25/144")
	sameChance(t, "but not a foul's armour roll", calculate(t, "foul av9 cas", s, 0).Chances[0], "25/216")

	s = situations(t)("bb2025")
	amend(&s).Variants.ArmourReroll = true
	sameChance(t, "armour and injury re-rolled together", calculate(t, "av2 cas", s, 1).Chances[1], "11/36")
}

func TestSkillsThatTheRulesLackGetTheirRefusal(t *testing.T) {
	for _, text := range []string{"av8 claws", "av8 niggle", "foul av8 sg", "foul av8 bribe"} {
		s := situations(t)("classic")
		v := &amend(&s).Variants
		v.Claws, v.Niggles, v.SneakyGit, v.Bribe = "", "", "", ""
		_, err := odds.Calculate(text, s, 0)
		if refusal, ok := errors.AsType[*rules.Refusal](err); !ok || refusal.ID != "rules-lack" {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestOneFoulAlwaysFitsButNotTwenty(t *testing.T) {
	for _, edition := range situations(t)("bb2025").Book.Library.Rulesets() {
		s := situations(t)(edition.Name)
		s.Match.Counter = event.FoulCounter{Side: event.Home, Number: 3}
		calculate(t, "2db pow av9 ko; foul av1 stunty thick skull pro loner", s, 1)
	}
	var text strings.Builder
	for assists := range 10 {
		fmt.Fprintf(&text, "foul 1+%d foul 2+%d ", assists, assists)
	}
	_, err := odds.Calculate(text.String(), situations(t)("wh40kfc"), 0)
	if err == nil || !strings.Contains(err.Error(), "too many different") {
		t.Errorf("got %v", err)
	}
}

func TestPlaysAreRefusedWithPositionAndExample(t *testing.T) {
	s := situations(t)("bb2016")
	for _, c := range []struct {
		text     string
		position int
		cause    string
	}{
		{"", 1, "must come first"},
		{"pro", 4, "must come first"},
		{"3+ 7+", 4, "2+ to 6+"},
		{"３＋ dodgy", 4, "not a roll"},
		{"3+ dodge gfi", 10, "not a roll"},
		{"3+ gfi with dodge", 13, "not a skill"},
		{"3+ mb", 4, "not a roll"},
		{"av9 dp", 5, "not a roll"},
		{"2db", 4, "good faces"},
		{"2db/7", 4, "1 to 6"},
		{"4db/3", 1, "1, 2 or 3"},
		{"av99999999999999999999", 1, "1 to 15"},
		{"av9 +99", 5, "-12 to +12"},
		{"foul av9 dp +2", 13, "bonus or a modifier"},
		{"av9 mb9", 7, "+1 to +6"},
		{"2+ loner 3+", 10, "always 4+"},
		{"2+ loner 9", 10, "2+ to 6+"},
		{"foul av9 bribe bribe bribe bribe", 28, "at most 3"},
		{strings.Repeat("2+", 101), 0, "200 characters"},
	} {
		_, err := odds.Calculate(c.text, s, 0)
		got, ok := errors.AsType[*dice.Error](err)
		if !ok || got.Position != c.position || !strings.Contains(got.Error(), c.cause) {
			t.Errorf("%.30q: got %v, want %q at %d", c.text, err, c.cause, c.position)
			continue
		}
		for example := range strings.SplitSeq(got.Example, ", or ") {
			example, _, _ = strings.Cut(example, " for ")
			calculate(t, example, s, 0)
		}
	}
	for _, rerolls := range []int{-1, odds.MaxRerolls + 1} {
		if _, err := odds.Calculate("2+", s, rerolls); err == nil {
			t.Errorf("%d re-rolls were accepted", rerolls)
		}
	}
}

func TestStepsMultiplyAndRerollsNeverHurt(t *testing.T) {
	under := situations(t)
	rapid.Check(t, func(t *rapid.T) {
		s := under(rapid.SampledFrom([]string{"bb2016", "bb2025"}).Draw(t, "rules"))
		text := rapid.StringMatching(`(([2-6]\+|-?[23]db/[1-6]|av[7-9] ko|foul av8 bribe)[,;] ){0,5}3\+`).Draw(t, "plays")
		plain, err := odds.Calculate(text, s, 3)
		skilled, skilledErr := odds.Calculate(text+" with dodge pro", s, 3)
		if err != nil || skilledErr != nil {
			t.Fatal(err, skilledErr)
		}
		product := big.NewRat(1, 1)
		for _, step := range plain.Steps {
			product.Mul(product, step.Chance)
		}
		if product.Cmp(plain.Chances[0]) != 0 {
			t.Fatalf("the steps multiply to %s, not %s", product, plain.Chances[0])
		}
		for n, chance := range plain.Chances {
			if chance.Cmp(plain.Chances[max(n-1, 0)]) < 0 || chance.Cmp(skilled.Chances[n]) > 0 {
				t.Fatalf("without skills %v, with them %v", plain.Chances, skilled.Chances)
			}
		}
	})
}

func FuzzCalculate(f *testing.F) {
	f.Add("3+ dodge pro; -2db push loner (3+) av9+1 ko mb+2 claws, foul av8 -1 dp sg bribe")
	s := situations(f)("bb2025")
	f.Fuzz(func(t *testing.T, text string) {
		plays, err := odds.Calculate(text, s, 2)
		if err != nil && !errors.As(err, new(*dice.Error)) && !errors.As(err, new(*rules.Refusal)) {
			t.Fatal(err)
		}
		for _, chance := range plays.Chances {
			if chance.Sign() < 0 || chance.Cmp(big.NewRat(1, 1)) > 0 {
				t.Fatalf("a chance of %s", chance)
			}
		}
	})
}

func TestIsPlays(t *testing.T) {
	for text, want := range map[string]bool{"3+ 2db/3": true, "av9 claw2+": true, "2db pow": true, "2D6>=9": false, "d%": false, "3xw6": false} {
		if odds.IsPlays(text) != want {
			t.Errorf("IsPlays(%q) should be %t", text, want)
		}
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for fraction, want := range map[string]string{"0": "0%", "1/46656": "<0.1%", "25/54": "46.3%", "1/2": "50%", "46655/46656": ">99.9%", "1": "100%"} {
		if chance, _ := new(big.Rat).SetString(fraction); odds.Percent(chance) != want {
			t.Errorf("%s is %s, want %s", fraction, odds.Percent(chance), want)
		}
	}
}

func BenchmarkCalculate(b *testing.B) {
	under := situations(b)
	for name, text := range map[string]string{
		"typical": "3+ dodge 2+ 2db/3",
		"foul":    "2db pow av9 ko mb; foul av8 +2 dp",
		"tests":   strings.Repeat("2+", 100),
		"skills":  "pro 2+dodge 2+sf" + strings.Repeat("2+", 86) + "2+dodge 2+sf",
		"armour":  strings.Repeat("av9", 66),
		"fouls":   strings.Repeat("foul av9", 25),
		"varied":  "av1ko av2ko av3ko av4ko av5ko av6ko av7ko av8ko av9ko foul av1 foul av2 foul av3 foul av4",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				calculate(b, text, under("bb2025"), odds.MaxRerolls)
			}
		})
	}
	b.Run("chart", func(b *testing.B) {
		s := under("mixed")
		s.Match.Counter = event.FoulCounter{Side: event.Home, Number: 3}
		for b.Loop() {
			calculate(b, "foul av1 +9 thick skull", s, odds.MaxRerolls)
		}
	})
}
