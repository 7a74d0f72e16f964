package render

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/team"
	"dugout/internal/text"
)

// History gives a line for each of a team's results and entries, newest first, with its time, cause and maker.
// If only is not 0, it tells of that player alone.
func (w TeamWords) History(entries []team.Entry, results []league.Result, only roster.PlayerID) (lines []text.Message) {
	type dated struct {
		at   int64
		line text.Message
	}
	var all []dated
	for _, r := range slices.Backward(results) {
		all = append(all, dated{r.At, w.Result(r, w.coaches)})
	}
	var t team.Team
	for _, e := range entries {
		before := t
		if t = t.After(e); only != 0 {
			if e = e.About(only); len(e.Joins)+len(e.Changes)+len(e.Leaves) == 0 {
				continue
			}
		}
		line := text.Join(" · ", w.Entry(before, e)...)
		if e.By != 0 && e.By != t.Coach && e.Match == 0 && e.Kind != team.Readied { // recording a match may do that
			line = w.Format("%s · by %s", line, w.mention(w.coaches, e.By))
		}
		all = append(all, dated{e.At, line})
	}
	slices.SortStableFunc(all, func(a, b dated) int { return cmp.Compare(a.at, b.at) })
	for _, d := range slices.Backward(all) {
		lines = append(lines, text.Format("%s %s", When(d.at), d.line))
	}
	return lines
}

// Career is a player's line and record, above the latest of what has happened to them.
func (w TeamWords) Career(p team.Player, entries []team.Entry) *chat.Card {
	const latest = 15
	record := append(w.figures(w.Number, figure{"SPP earned", p.Earned}, figure{"Advancements", p.Advances}), w.counts(p.Counts, w.Number)...)
	history := w.History(entries, nil, p.ID)
	return &chat.Card{
		Title: w.Title(), Tone: chat.Primary,
		Lines: append([]text.Message{w.PlayerLine(p), text.Join(" · ", record...)}, history[:min(len(history), latest)]...),
	}
}

// Entry says what an entry did to a team: first its cause and the team's own figures, then a line a player.
func (w TeamWords) Entry(before team.Team, e team.Entry) []text.Message {
	after := before.After(e)
	w.team = after
	head := slices.Concat([]text.Message{w.cause(e)}, w.figures(w.signed, figure{"Gold", int(e.Gold)}), w.staff(e.Staff, w.signed), w.counts(e.Counts, w.signed))
	if e.Coach != 0 && before.Entries > 0 && e.Coach != before.Coach {
		head = append(head, w.Format("now coached by %s", w.mention(w.coaches, e.Coach)))
	}
	lines := []text.Message{text.Join(" · ", head...)}
	if len(e.Joins) > 0 {
		lines = append(lines, w.Format("In: %s", w.named(e.Joins)))
	}
	for _, c := range e.Changes {
		p, ok := before.Player(c.ID)
		if !ok {
			p, _ = after.Player(c.ID)
		}
		if changes := w.changes(p, c); len(changes) > 0 {
			lines = append(lines, text.Format("%s: %s", w.Who(p), changes))
		} else if e.Kind == team.Edited || e.Kind == team.Rolled { // a new name is not stored with it, and a roll changes no figure
			lines = append(lines, text.Format("%s", w.Who(p)))
		}
	}
	if len(e.Leaves) > 0 {
		lines = append(lines, w.Format("Out: %s", w.named(e.Leaves)))
	}
	return lines
}

func (w TeamWords) signed(n int) string {
	if n > 0 {
		return "+" + w.Number(n)
	}
	return w.Number(n)
}

// named runs together nameless players of one position whose numbers follow on.
func (w TeamWords) named(players []team.Player) text.Message {
	var names []text.Message
	for len(players) > 0 {
		first, n := players[0], 1
		for n < len(players) && first.Name+players[n].Name == "" && players[n].Position == first.Position && players[n].Number == first.Number+n {
			n++
		}
		if players = players[n:]; n == 1 {
			names = append(names, text.Format("%s", w.Who(first)))
		} else {
			names = append(names, text.Format("#%d-%d %s", first.Number, first.Number+n-1, w.position(first)))
		}
	}
	return text.Join(", ", names...)
}

func (w TeamWords) cause(e team.Entry) text.Message {
	kind := w.Say(map[team.Kind]text.Phrase{
		team.Fielded: "First fielded", team.Created: "Created", team.Imported: "Imported", team.Hired: "Hired", team.Fired: "Fired",
		team.Bought: "Bought", team.Returned: "Given back", team.Edited: "Edited", team.Rolled: "Rolled to advance", team.Advanced: "Advanced", team.Readied: "Ready",
		team.Corrected: "Corrected", team.Adjusted: "Adjusted", team.Transferred: "Transferred",
		team.Redrafted: "Re-draft", team.Reopened: "Back to the draft", team.Disbanded: "Retired",
	}[e.Kind])
	parts := []text.Message{text.Format("%s", kind)}
	if e.Match != 0 {
		parts = append(parts, w.Format("Match %d", e.Match))
	}
	if !e.Cause.IsZero() {
		parts = append(parts, w.Under(w.ruleset).Fact(e.Cause))
	}
	cause := text.Format("**%s**", text.Join(" · ", parts...))
	if e.Reason != "" {
		return text.Format("%s: “%s”", cause, e.Reason)
	}
	return cause
}

func (w TeamWords) changes(p team.Player, c team.PlayerChange) text.Message {
	after, lists := p.After(c), w.ruleset.Lists()
	var parts []text.Message
	add := func(applies bool, part text.Message) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(c.Counts[team.Year] != 0, w.class(after))
	add(len(c.Gains) > 0, w.Format("gains **%s**", w.skills(c.Gains)))
	add(len(c.Loses) > 0, w.Format("loses %s", w.skills(c.Loses)))
	for _, s := range lists.Stats() {
		add(*s.In(&c.Stats) != 0, text.Format("%s %s → **%s**", w.Stat(s), lists.Printed(p.Stats, s), lists.Printed(after.Stats, s)))
	}
	parts = append(parts, w.figures(w.signed, figure{"SPP", c.Earned - c.Spent}, figure{"Niggles", c.Niggles}, figure{"Value", int(c.Value)})...)
	parts = append(parts, w.counts(c.Counts.Plus(team.Counts{team.Games: c.Counts[team.Games], team.Seasons: c.Counts[team.Seasons]}, -1), w.signed)...)
	add(c.Name != "", w.Format("now called %s", c.Name))
	add(after.Number != p.Number, w.Format("now number %d", after.Number))
	add(after.MissesNext && !p.MissesNext, w.Format("misses the next match"))
	add(!after.MissesNext && p.MissesNext, w.Format("is back"))
	add(after.Status != p.Status && after.Status != team.Former, w.Format(statusPhrase(after.Status)))
	add(after.Captain && !p.Captain, w.Format("Team Captain"))
	return text.Join(", ", parts...)
}
