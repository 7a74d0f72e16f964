package render

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/text"
)

// fix is an event before and after its fix, in brief.
func (w Words) fix(before, after *event.Event) text.Message {
	return w.Format("Before: %s. After: %s.", w.differing(before, after), w.differing(after, before))
}

// differing gives those of an event's options that another does not share, and then its results.
func (w Words) differing(e, other *event.Event) string {
	const room = 80
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(e.Request)) {
		if value := w.Of(e).Option(e.Request[name]); value != w.Of(other).Option(other.Request[name]) {
			parts = append(parts, name+":"+value)
		}
	}
	for _, line := range w.Lines(e) {
		if len(line.Result) > 0 {
			parts = append(parts, strings.TrimSuffix(line.Result.String(), "!"))
		}
	}
	brief := []rune(cmp.Or(strings.Join(parts, ", "), w.Say("no result")))
	if len(brief) > room {
		return string(brief[:room-1]) + "…"
	}
	return string(brief)
}

// fixes lists those that were not undone.
func (a Account) fixes() (lines []text.Message) {
	const most = 4 // which at their longest fill a field
	byNumber, undone := map[int]*event.Event{}, map[int]bool{}
	for i, e := range a.Events {
		byNumber[e.N] = &a.Events[i]
		undone[e.Supersedes] = undone[e.Supersedes] || e.Why == event.Undo
	}
	for _, e := range a.Events {
		if before := byNumber[e.Supersedes]; e.Why == event.Fix && before != nil && !undone[e.N] {
			lines = append(lines, a.Words.Format("#%d fixes #%d. %s", e.N, before.N, a.Words.In(a.Match).fix(before, &e)))
		}
	}
	if extra := len(lines) - most; extra > 0 {
		return append(lines[:most], a.Words.Format("and %d more, which `/audit history only:fixed` lists", extra))
	}
	return lines
}
