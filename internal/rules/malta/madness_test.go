package malta_test

import (
	"strings"
	"testing"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/rules/malta"
	"dugout/internal/tables"
)

// TestEveryPairOfBunnies plays each first half that the home bunny can have
// against each that the away one can.
func TestEveryPairOfBunnies(t *testing.T) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	r, _ := library.Ruleset("malta")
	// Halves, in order, that leave a bunny calm, angry with its own team, and angry with the other.
	halves := [3][]string{
		{"egg", "egg egg", "egg other"},
		{"", "other", "wild-animal", "egg wild-animal", "wild-animal egg", "wild-animal block", "other wild-animal dodge"},
		{"dodge", "block", "egg dodge", "block egg", "block wild-animal", "other dodge wild-animal"},
	}
	hares := [3][3]string{ // by the home bunny, then the away
		{"", "home", "away"},
		{"away", "home away", "away"},
		{"home", "home", "home away"},
	}
	for i, homeHalves := range halves {
		for j, awayHalves := range halves {
			for _, home := range homeHalves {
				for _, away := range awayHalves {
					m := halfTime(t, tables.Book{Ruleset: r, Library: library}, event.BySide[string]{Home: home, Away: away})
					if got := haresOf(m); got != hares[i][j] || m.BunniesLeft() != (got != "") {
						t.Errorf("%q against %q gives hares to %q, want %q", home, away, got, hares[i][j])
					}
				}
			}
		}
	}
}

func halfTime(t *testing.T, book tables.Book, halves event.BySide[string]) *match.State {
	t.Helper()
	p := rules.NewPlay(book, nil, &event.Event{})
	p.Enter(match.New(), event.Home)
	for _, side := range event.Sides() {
		for befell := range strings.FieldsSeq(*halves.Of(side)) {
			if befell == "egg" {
				p.Change(event.EggHunt{Side: side, Found: true}, event.EggHunt{Side: side})
			} else {
				p.Change(event.BunnyHurt{Side: side, By: event.BunnyHarm(befell)})
			}
		}
	}
	p.Change(event.Half{Number: 2})
	if err := (malta.Madness{}).Resolve(p); err != nil {
		t.Fatal(err)
	}
	return p.Match
}

func haresOf(m *match.State) string {
	var sides []string
	for _, side := range event.Sides() {
		if m.Team(side).Hare != nil {
			sides = append(sides, string(side))
		}
	}
	return strings.Join(sides, " ")
}
