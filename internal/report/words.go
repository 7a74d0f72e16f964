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

// A shown event is one that an export is there to show, with the words to read it by.
type shown struct {
	event.Event
	hash  audit.Hash
	words render.Words
}

// shownIn reads an export's events. Their words come from its own rulesets and names.
func shownIn(x *audit.Export, wording text.Wording) []shown {
	var events []event.Event
	var all []shown
	for _, entry := range x.Events {
		e, err := event.Decode(entry.Body, entry.Text)
		switch {
		case entry.IsWithheld(), err == nil && !x.Shows(&e):
			continue
		case err != nil:
			e.Command = "unreadable: " + err.Error()
		}
		events, all = append(events, e), append(all, shown{Event: e, hash: entry.Hash})
	}
	rulesets := map[event.Digest]*tables.Ruleset{}
	for digest, stored := range x.Rules {
		rulesets[digest], _ = tables.Restore(stored) // a damaged one is for the verifier to name
	}
	words := render.Words{Wording: wording, Find: func(digest event.Digest) *tables.Ruleset { return rulesets[digest] }}
	teams := teamsByMatch(events)
	for i, e := range all {
		all[i].words = words.Between(teams[e.Match]).Of(&e.Event)
	}
	return all
}

// teamsByMatch gives each match's teams the last names that they were given.
func teamsByMatch(events []event.Event) map[int]event.BySide[string] {
	teams := map[int]event.BySide[string]{}
	for _, e := range match.Standing(events) {
		for _, change := range e.Changes {
			if named, ok := change.(event.Named); ok {
				pair := teams[e.Match]
				*pair.Of(named.Side) = e.Text.Item(named.Name)
				teams[e.Match] = pair
			}
		}
	}
	return teams
}

func (e shown) asked() string {
	var options []string
	for _, name := range slices.Sorted(maps.Keys(e.Request)) {
		options = append(options, name+":"+e.words.Option(e.Request[name]))
	}
	return strings.Join(options, " ")
}

// eventWords is what the page needs to say of an event, beside its numbers.
type eventWords struct {
	Asked string         `json:"asked,omitempty"`
	Steps []stepWords    `json:"steps,omitempty"`
	Names map[int]string `json:"names,omitempty"` // of the weather or wound in a change, by its position
}

type stepWords struct {
	Label   string   `json:"label,omitempty"`
	Result  string   `json:"result,omitempty"`
	Text    string   `json:"text,omitempty"`
	Reasons []string `json:"reasons,omitempty"`
}

func (e shown) forPage() eventWords {
	said := eventWords{Asked: e.asked(), Names: map[int]string{}}
	for _, line := range e.words.Lines(&e.Event) {
		said.Steps = append(said.Steps, stepWords{line.Label.String(), line.Result.String(), line.Text.String(), line.Reasons})
	}
	for i, change := range e.Changes {
		switch c := change.(type) {
		case event.Weather:
			said.Names[i] = e.words.Name(c.Name)
		case event.Injury:
			said.Names[i] = e.words.Name(c.Wound.Name)
		case event.Treated:
			said.Names[i] = e.words.Name(c.Wound.Name)
		}
	}
	return said
}
