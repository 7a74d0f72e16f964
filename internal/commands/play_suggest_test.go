package commands_test

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"dugout/internal/chat"
)

func TestALineIsSuggestedWithItsReadingAndChance(t *testing.T) {
	t.Parallel()
	s := newSession(t, &loadedDice{})
	s.say("/match start opponent:@Bob rules:bb2025")
	s.field("home 7 Grak block")
	s.field("away 3 Snik 4/4/4/5/10")
	s.say("/match set rerolls:1")
	long := "7 dodge, dodge, dodge, dodge, dodge, dodge, dodge, rush"
	for typed, want := range map[string]string{
		"7 dodge -1":   "Dodge 4+ · 50% (re-roll 75%)",
		"7 block 3":    "2 block dice uphill · 25% (re-roll 43.8%)",
		"7 rush · 90%": "Rush 2+ · 83.3% (re-roll 97.2%)",
		long:           "… · 4.9% (re-roll 17.1%)",
	} {
		s.say("/match status") // for a request that has made no event
		req := s.request
		req.Command, req.Args = "play", chat.Args{"line": typed}
		choices := s.bot.Suggest(context.Background(), req, "line")
		typed, _, _ = strings.Cut(typed, " · ")
		if len(choices) != 1 || !strings.HasPrefix(choices[0].Value, typed+" · ") || !strings.HasSuffix(choices[0].Value, want) ||
			utf8.RuneCountInString(choices[0].Value) > 100 {
			t.Errorf("%q is suggested as %v, which should end %q", typed, choices, want)
		}
	}
}
