package report

import (
	"maps"
	"slices"
	"strings"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// A log is the events that an export is there to show, with the words to read them by.
// Those come from its own rulesets and names.
type log struct {
	events  []event.Event
	hashes  map[int]audit.Hash
	byMatch map[int][]event.Event // with those of no match under 0
	matches map[int]*match.State
	words   render.Words
}

func read(x *audit.Export, wording text.Wording) log {
	l := log{hashes: map[int]audit.Hash{}, byMatch: map[int][]event.Event{}, matches: map[int]*match.State{}}
	for _, entry := range x.Events {
		e, err := entry.Decode()
		switch {
		case entry.IsWithheld(), err == nil && !x.Shows(&e):
			continue
		case err != nil:
			e.Command = "unreadable: " + err.Error()
		}
		l.events, l.hashes[e.N], l.byMatch[e.Match] = append(l.events, e), entry.Hash, append(l.byMatch[e.Match], e)
	}
	for number, events := range l.byMatch {
		if number != 0 {
			l.matches[number] = match.Fold(events)
			l.matches[number].Number = number // even if the export begins after its start
		}
	}
	rulesets := map[event.Digest]*tables.Ruleset{}
	for digest, stored := range x.Rules {
		rulesets[digest], _ = tables.Restore(stored) // a damaged one is for the verifier to name
	}
	l.words = render.Words{Wording: wording, Find: func(digest event.Digest) *tables.Ruleset { return rulesets[digest] }}
	return l
}

func (l log) wordsOf(e *event.Event) render.Words { return l.words.In(l.matches[e.Match]).Of(e) }

func (l log) asked(e *event.Event) string {
	var options []string
	for _, name := range slices.Sorted(maps.Keys(e.Request)) {
		options = append(options, name+":"+l.wordsOf(e).Option(e.Request[name]))
	}
	return strings.Join(options, " ")
}

// notes says, by event, whatever a dispute would turn on.
func (l log) notes() map[int][]string {
	notes := map[int][]string{}
	note := func(n int, applies bool, format text.Phrase, args ...any) {
		if applies {
			notes[n] = append(notes[n], l.words.Sprintf(format, args...))
		}
	}
	for _, e := range l.events {
		link := func(applies bool, earlier int, does, done text.Phrase) {
			note(e.N, applies, does, earlier)
			note(earlier, applies, done, e.N)
		}
		link(e.Why == event.Undo, e.Supersedes, "undoes #%d", "**undone** by #%d")
		link(e.Why == event.Reroll, e.Supersedes, "re-rolls #%d", "**re-rolled** by #%d")
		link(e.Why == event.Fix, e.Supersedes, "fixes #%d", "**fixed** by #%d")
		link(e.Shows != 0, e.Shows, "shows #%d", "shown by #%d")
		note(e.Supersedes, e.Why == event.Choice, "goes on in #%d", e.N)
		note(e.N, e.Secret, "secret")
		note(e.N, e.Unsealed && len(e.Dice) > 0, "**rolled before the dice were sealed**")
		note(e.N, e.NextSeal != "", "reveals the seed")
		note(e.N, e.TextSHA256 != "" && len(e.Text.Items) == 0, "text erased")
	}
	return notes
}
