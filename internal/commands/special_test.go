package commands_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"dugout/internal/chat"
)

// TestRandomSpecials is random play that keeps to the leagues' procedures, with
// words that they understand, each under its own rules and under others.
func TestRandomSpecials(t *testing.T) {
	words := map[string][]string{
		"race": {"dwarf", "Goblins", "chaos", "@everyone"}, "weapon": {"chainsaw", "blunderbuss"}, "stats": {"6 3 3 8", "1111"},
		"access": {"G", "GASP"}, "players": {"3", "12"}, "buys": {"2 kegs, chef, bribe x9", "{1} `x`"}, "star": {"Morg", "true"},
	}
	for i, rules := range []string{"ocbbl", "advanced", "malta"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, uint64(100+i))
			m.send("Ann", chat.Action{Command: "match start", Args: chat.Args{"opponent": "Bob", "rules": rules, "stage": "final"}})
			for n := 0; n < 260 && !t.Failed(); n++ {
				action := m.typed()
				for !strings.HasPrefix(action.Command, "special") {
					action = m.typed()
				}
				for name := range action.Args {
					if values, ok := words[name]; ok {
						action.Args[name] = values[n%len(values)]
					}
				}
				switch {
				case n == 160:
					m.send("Ann", chat.Action{Command: "match half"})
				case n%3 == 0:
					m.move()
				default:
					m.send(pick(m.random, "Ann", "Bob"), action)
				}
			}
			if m.finish(); t.Failed() {
				t.Logf("after:\n%s", strings.Join(m.moves[max(len(m.moves)-8, 0):], "\n"))
			}
		})
	}
}

func TestEverySpecialsExampleWorks(t *testing.T) {
	s := newSession(t, nil)
	for _, c := range s.bot.Commands() {
		if c.Family() == "special" && c.Access == chat.Anyone {
			if output := s.say(c.Example); s.reply.Private || !s.logged() {
				t.Errorf("%s gives %s", c.Example, output)
			}
		}
	}
}

func TestLeagueSuggestions(t *testing.T) {
	s := newSession(t, nil)
	s.say("/roll d6")
	req := s.request
	for _, c := range []struct{ command, option, typed, name, value string }{
		{"rule", "topic", "", "Apothecary", "mixed/rules/apothecary"},
		{"rule", "topic", "deathr", "Deathroller (wh40kfc)", "wh40kfc/rules/deathroller"},
		{"rule", "topic", "pouring", "Pouring Rain (Weather)", "mixed/tables/weather/pouring-rain"},
		{"secretweapon", "weapon", "po", "Pogo Stick", "Pogo Stick"},
		{"special advanced kickoff", "race", "liz", "Lizardman", "Lizardman"},
	} {
		req.ID++
		req.Action = chat.Action{Command: c.command, Args: chat.Args{c.option: c.typed}}
		choices := s.bot.Suggest(context.Background(), req, c.option)
		if len(choices) == 0 || choices[0] != (chat.Choice{Name: c.name, Value: c.value}) {
			t.Errorf("/%s %s:%s suggests %v, want %s first", c.command, c.option, c.typed, choices, c.name)
		}
		if slices.ContainsFunc(choices, func(c chat.Choice) bool { return utf8.RuneCountInString(c.Value) > 100 }) {
			t.Errorf("a suggestion is too long for Discord: %v", choices)
		}
	}
}
