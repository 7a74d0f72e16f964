//go:build !race

package commands_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"dugout/internal/chat"
)

// TestSuggestions takes every suggesting option of every command. A client may
// send a suggestion's label in place of its value, so both must be understood, and
// as the same thing.
func TestSuggestions(t *testing.T) {
	t.Parallel()
	w := newAccessWorld(t)
	w.script(`
		:as Cora commissioner
		/houserules upload file:testdata/houserules/uploads/kickoff.txt ~
		:press Apply
		/league record home:Cora away:Bob home_name:Reavers away_name:Gougers home_score:1 away_score:0
		:in stands
		/match start home_name:Reavers rules:bb2020`)
	from := w.save()
	for _, command := range w.bot.Commands() {
		for _, o := range command.Options {
			if !o.Suggests {
				continue
			}
			if w.say(":in pitch"); command.Access == chat.Coaches {
				w.say(":in stands")
			}
			w.say(command.Example)
			req := w.request
			w.save()
			w.load(from)
			w.checkLabels(from, req, o.Name)
		}
	}
}

func (w *accessWorld) checkLabels(from accessState, req chat.Request, option string) {
	with := func(value string) chat.Request {
		varied := req
		varied.Args = chat.Args{}
		maps.Copy(varied.Args, req.Args)
		varied.Args[option] = value
		return varied
	}
	answer := func(value string) string {
		a := w.try(from, with(value))
		return fmt.Sprint(a.Private, a.Lines, a.Card, len(a.Files))
	}
	choices := map[chat.Choice]bool{}
	for _, typed := range []string{"", "blitz", "weather", "kick", "bb2020/", "abba/sun", "foul"} {
		for _, choice := range w.bot.Suggest(w.t.Context(), with(typed), option) {
			choices[choice] = true
		}
	}
	const nonsense = "zzqx"
	refusal := answer(nonsense)
	for choice := range choices {
		byValue := answer(choice.Value)
		if strings.HasPrefix(refusal, "true") && strings.Contains(refusal, nonsense) && strings.ReplaceAll(refusal, nonsense, choice.Value) == byValue {
			w.t.Errorf("/%s suggests %s:%s, and then does not know it", req.Command, option, choice.Value)
		}
		if choice.Name == choice.Value {
			continue
		}
		if byLabel := answer(choice.Name); byLabel != byValue {
			w.t.Errorf("/%s %s: “%s” gave\n%.300s\nand its value “%s” gave\n%.300s", req.Command, option, choice.Name, byLabel, choice.Value, byValue)
		}
	}
}
