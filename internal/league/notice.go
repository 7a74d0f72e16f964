package league

import (
	"fmt"
	"slices"
)

// RemindedTogether is how many fixtures share a reminder, so that all their coaches fit one message.
const RemindedTogether = 12

// A Notice is a message that a season posts by itself. The zero Notice is none.
type Notice struct {
	Kind   NoticeKind
	Season int
	RoundID
	Part int // of a reminder, from 0
}

// A NoticeKind is what a notice is about.
type NoticeKind string

// The kinds of notice.
const (
	RoundNotice     NoticeKind = "round"
	ReminderNotice  NoticeKind = "reminder"
	StandingsNotice NoticeKind = "standings"
	ChampionNotice  NoticeKind = "champion"
)

// String is a notice as it is stored: empty for none.
func (n Notice) String() string {
	if n.Kind == "" {
		return ""
	}
	return fmt.Sprintf("%s %d %d %d %d", n.Kind, n.Season, n.Division, n.Round, n.Part)
}

// ParseNotice reads what [Notice.String] wrote.
func ParseNotice(stored string) (n Notice) {
	_, _ = fmt.Sscan(stored, &n.Kind, &n.Season, &n.Division, &n.Round, &n.Part) // none has no fields
	return n
}

// A DueNotice is a notice, and when to post it or bring it up to date.
type DueNotice struct {
	Notice
	At int64 // Unix milliseconds
}

// NoticesSince lists the round posts, reminders and champions that a change of plan calls for.
func (p Plan) NoticesSince(was Plan, season int) (due []DueNotice) {
	samePairing := func(a, b Fixture) bool { return a.Teams == b.Teams && a.Extended == b.Extended }
	for _, r := range p.Rounds {
		old, fixtures := was.Round(r.RoundID), p.In(r.RoundID)
		if !old.Drawn && len(p.Open(fixtures)) == 0 { // results from before have filled it
			continue
		}
		if r.Drawn && (r != old || !slices.EqualFunc(fixtures, was.In(r.RoundID), samePairing)) {
			due = append(due, DueNotice{Notice{RoundNotice, season, r.RoundID, 0}, r.Opens})
		}
		queued := 0 // parts of the reminder
		if old.Drawn && r.Deadline == old.Deadline {
			queued = (len(was.In(r.RoundID)) + RemindedTogether - 1) / RemindedTogether
		}
		for part := queued; r.Drawn && part*RemindedTogether < len(fixtures); part++ {
			due = append(due, DueNotice{Notice{ReminderNotice, season, r.RoundID, part}, r.Deadline - min(Day, int64(r.Days)*Day/2)})
		}
	}
	for _, podium := range p.Podiums() {
		if !slices.Contains(was.Podiums(), podium) {
			due = append(due, DueNotice{Notice: Notice{ChampionNotice, season, podium.Final.RoundID, 0}})
		}
	}
	return due
}

// IsNews reports whether a notice that has not been posted is still worth posting. After
// a long stop, that leaves only each division's latest round. A cup has no standings.
func (p Plan) IsNews(n Notice, now int64, seasonOver bool) bool {
	r, next := p.Round(n.RoundID), p.Round(n.plus(1))
	switch n.Kind {
	case RoundNotice:
		return !seasonOver && r.Drawn && len(p.Open(p.In(n.RoundID))) > 0 && (now < r.Deadline || !next.Drawn || now < next.Opens)
	case ReminderNotice:
		return !seasonOver && now < r.Deadline && len(p.ToRemind(n)) > 0
	case ChampionNotice:
		return slices.ContainsFunc(p.Podiums(), func(podium Podium) bool { return podium.Final == r && podium.Places[0] != 0 })
	}
	return slices.ContainsFunc(p.Rounds, func(r Round) bool { return r.Format != Knockout })
}

// ToRemind lists a reminder's fixtures that nobody has started.
func (p Plan) ToRemind(n Notice) []Fixture {
	return slices.DeleteFunc(p.Open(p.In(n.RoundID)), func(f Fixture) bool { return f.Slot/RemindedTogether != n.Part || f.Playing != 0 })
}
