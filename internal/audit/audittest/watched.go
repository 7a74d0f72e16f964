package audittest

import (
	"testing"

	"dugout/internal/audit"
	"dugout/internal/event"
)

// The events of [Watched].
const (
	secretBefore = 1 + iota
	started
	rolled
	watching // a spectator's roll
	secretDuring
	usedAgain // the dice of rolled
	ended
)

// Watched returns the log of a short match, number 1, with a spectator's rolls
// before it and during it.
func Watched(tb testing.TB) *Log {
	tb.Helper()
	l := New(tb)
	l.hidden = []int{secretBefore, secretDuring}
	inMatch := func(command string, parts ...Part) {
		l.Match, l.Coach = 1, 1
		l.Add(command, parts...)
		l.Match, l.Coach = 0, 3
	}
	l.Add("roll", Roll("d6 # ambush"), Secret)
	inMatch("match start", Changes(event.Started{Home: 1, Away: 2}))
	inMatch("weather", Weather)
	l.Add("roll", Roll("d6"))
	l.Add("roll", Roll("d6 # ambush"), Secret)
	inMatch("fix", Fix(rolled))
	inMatch("match end", Changes(event.Ended{How: event.FullTime}), Reveal, func(d *Draft) { d.Withholds = l.hidden })
	return l
}

// Withhold leaves only the digest of the nth of an export's events.
func Withhold(x *audit.Export, n int) {
	x.Events[n-1] = audit.Withhold([]byte(x.Events[n-1].Body), x.Events[n-1].Hash)
}

func channelForgeries(tb testing.TB) []Forgery {
	return []Forgery{
		{"a public roll withheld", ended, "does not list it", func(x *audit.Export) { Withhold(x, watching) }},
		{"the head withheld", ended + 1, "cut off", func(x *audit.Export) { Withhold(x, ended) }},
		{"given and withheld", secretDuring, "both given and withheld", func(x *audit.Export) { x.Events[secretDuring-1].Text = "{}" }},
		{"another digest", usedAgain, "hash does not match", func(x *audit.Export) { x.Events[secretDuring-1].Withheld[0]++ }},
		edit(tb, "dice from an event that drew none", usedAgain, "did not draw", func(e *event.Event) { e.Steps[0].From[0] = started }),
		edit(tb, "dice from a withheld event", usedAgain, "did not draw", func(e *event.Event) { e.Steps[0].From[0] = secretDuring }),
		edit(tb, "no position", rolled, "position", func(e *event.Event) { e.M = 0 }),
	}
}

// matchForgeries aim at an export that begins with the event started.
func matchForgeries() []Forgery {
	const offset = started - 1
	return []Forgery{
		{"the match's roll withheld", usedAgain, "withheld or dropped", func(x *audit.Export) { Withhold(x, rolled-offset) }},
		{"the match's start withheld", rolled, "does not begin", func(x *audit.Export) { Withhold(x, started-offset) }},
		{"passed off as another match's", started, "does not begin", func(x *audit.Export) { x.Match = 2 }},
		{"passed off as the channel's", ended, "does not list it", func(x *audit.Export) { x.Match = 0 }},
	}
}

// Upgraded returns the log of a match that began in format 1, and ended in format 2.
func Upgraded(tb testing.TB) *Log {
	tb.Helper()
	l := New(tb)
	l.Match = 1
	old := func(d *Draft) { d.V, d.M = 1, 0 }
	l.Add("match start", Changes(event.Started{Home: 1, Away: 2}), Name(event.Home, "Example Orcs"), old)
	weather := l.Add("weather", Table("weather"), old, func(d *Draft) {
		s := &d.Steps[0]
		s.ID, s.Label, s.Result = "", "Weather for {home}", "As it was stored"
		d.Changes = event.Changes{event.Weather{Table: s.Table, Row: s.Outcome, Name: event.Fact{English: "As it was stored"}}}
	})
	l.Add("kickoff", Table("kickoff"))
	l.Add("fix", Fix(weather))
	l.Add("match end", Changes(event.Ended{How: event.FullTime, Shootout: event.BySide[int]{Home: 3, Away: 2}}), Reveal)
	return l
}
