package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/text"
)

// An entry is one event, with its working.
type entry struct {
	N     int
	Class string // its side, whether it is void, and every filter that it passes
	Coach string
	Lines []text.Message
	Notes []string
}

// A kind is a way to filter entries.
type kind string

const (
	highlights  kind = "news"
	touchdowns  kind = "td"
	casualties  kind = "cas"
	knockouts   kind = "ko"
	turnovers   kind = "over"
	fouls       kind = "foul"
	blocks      kind = "block"
	passes      kind = "pass"
	kickoffs    kind = "kick"
	failures    kind = "fail"
	corrections kind = "redo"
	secrets     kind = "secret"
)

// An option is one choice of a filter. A search for any of its Words finds what it would.
type option struct {
	Value, Label, Words string
	order               int
}

func kindOptions(w render.Words) (options []option) {
	for _, k := range []struct {
		kind         kind
		label, words text.Phrase
	}{
		{highlights, "Highlights", ""},
		{touchdowns, "Touchdowns", "TDs, scores, scored, scorers"},
		{casualties, "Casualties", "casualty, injury, injuries, injured"},
		{knockouts, "Knock-outs", "KOs, knocked out, injury, injuries"},
		{turnovers, "Turnovers", ""},
		{fouls, "Fouls", "fouling, sendings off, referee"},
		{blocks, "Blocks", ""},
		{passes, "Passes", "passing, throws, catches"},
		{kickoffs, "Kick-offs and weather", ""},
		{failures, "Failed rolls", "fails, failures"},
		{corrections, "Undone, re-rolled or fixed", "undos, re-rolls, fixes"},
		{secrets, "Secret rolls", ""},
	} {
		options = append(options, option{Value: string(k.kind), Label: w.Say(k.label), Words: w.Say(k.words)})
	}
	return options
}

// A cast is everyone whom entries can be filtered by: teams with their players, and coaches.
type cast struct {
	Groups []*group
	size   int
}

type group struct {
	Name    string
	Options []option
}

// class is what marks the entries of a group's member.
func (c *cast) class(name, member string, order int) string {
	i := slices.IndexFunc(c.Groups, func(g *group) bool { return g.Name == name })
	if i < 0 {
		i, c.Groups = len(c.Groups), append(c.Groups, &group{Name: name})
	}
	g := c.Groups[i]
	at, found := slices.BinarySearchFunc(g.Options, member, func(o option, member string) int {
		return cmp.Or(o.order-order, strings.Compare(o.Label, member))
	})
	if !found {
		c.size++
		g.Options = slices.Insert(g.Options, at, option{Value: "p" + strconv.Itoa(c.size), Label: member, order: order})
	}
	return g.Options[at].Value
}

// enter puts every event in its passage: one that no longer stands, after the event before it.
// Of a line that stopped for choices it takes only the last event, which has the whole of it.
func (p *page) enter(s *story, events []event.Event) {
	why, undone := map[int]event.Why{}, map[int]bool{}
	for _, e := range slices.Backward(events) {
		if undone[e.Supersedes] = undone[e.Supersedes] || e.Why == event.Undo; !undone[e.N] || e.Why == event.Choice {
			why[e.Supersedes] = e.Why
		}
	}
	place := s.chapters[0].Passages[0]
	for _, e := range events {
		place = cmp.Or(s.places[e.N], place)
		onlyTitle := e.Command == "match turn" && len(e.Steps) == 1 && len(p.notes[e.N]) == 0
		if why[e.N] == event.Choice || onlyTitle {
			continue
		}
		var also []kind
		if why[e.N] != "" {
			also = append(also, "void", corrections)
		}
		if place.Turnover != nil && place.Turnover.event == e.N {
			also = append(also, turnovers, highlights)
		}
		if entry := p.entry(&e, also); len(entry.Lines)+len(entry.Notes) > 0 {
			place.Entries = append(place.Entries, entry)
		}
	}
}

func (p *page) entry(e *event.Event, classes []kind) entry {
	w, m := p.log.wordsOf(e), p.log.matches[e.Match]
	out := entry{N: e.N, Coach: coachName(w.Wording, p.export.Coaches[e.Roller()], e.Roller()), Notes: p.notes[e.N]}
	if e.Action != nil {
		out.Lines = w.Action(e, nil).Lines
	} else {
		out.Lines = w.Steps(e)
	}
	side := event.Side("")
	if m != nil {
		side = m.SideOf(e.Roller())
	}
	if side != "" {
		classes = append(classes, kind(side), kind(p.Cast.class(w.Team(side), w.Team(side), -1)))
	} else if out.Coach != "" {
		classes = append(classes, kind(p.Cast.class(w.Say("Coaches"), out.Coach, 0)))
	}
	involve := func(side event.Side, player event.Ref) {
		if side = cmp.Or(player.Side(), side); player != 0 && side != "" && m != nil {
			classes = append(classes, kind(p.Cast.class(w.Team(side), w.Typed(player), max(player.Shirt(), 0))))
		}
	}
	for _, step := range e.Steps {
		classes = append(classes, stepKinds(step)...)
		involve(step.Side, step.Player)
		for _, value := range step.With {
			if player, ok := value.(event.Ref); ok {
				involve("", player)
			}
		}
	}
	unworded := len(out.Lines) == 0
	for _, n := range newsOf(w, e) {
		classes = append(classes, n.Kind, highlights)
		if involve(n.Side, n.player); unworded {
			out.Lines = append(out.Lines, n.Text)
		}
	}
	if e.Why != "" && e.Why != event.Choice {
		classes = append(classes, corrections)
	}
	if e.Secret {
		classes = append(classes, secrets)
	}
	slices.Sort(classes)
	for _, class := range slices.Compact(classes) {
		out.Class = strings.TrimSpace(out.Class + " " + string(class))
	}
	return out
}

func stepKinds(step event.Step) (kinds []kind) {
	if step.Kind == event.BlockDice {
		kinds = append(kinds, blocks)
	}
	if slices.Contains([]event.ID{"pass", "catch", "intercept", "throw"}, step.ID) {
		kinds = append(kinds, passes)
	}
	if step.Outcome == event.Failure && step.ID != "armour" {
		kinds = append(kinds, failures)
	}
	return kinds
}
