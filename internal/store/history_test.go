package store

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// A madeUpLog appends random events to a few channels of one server.
type madeUpLog struct {
	*Store
	t      testing.TB
	path   string
	random *rand.Rand
	heads  map[chat.ChannelID]Head
	match  map[chat.ChannelID]Match
	made   EventID
	last   int // match
}

const madeUpServer = Server("league")

func newMadeUpLog(t testing.TB) *madeUpLog {
	path := filepath.Join(t.TempDir(), "test.db")
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return &madeUpLog{Store: s, t: t, path: path, random: rand.New(rand.NewPCG(1, 2)), heads: map[chat.ChannelID]Head{}, match: map[chat.ChannelID]Match{}}
}

func (l *madeUpLog) write(fn func(*Tx) error) {
	l.t.Helper()
	if err := l.Write(l.t.Context(), fn); err != nil {
		l.t.Fatal(err)
	}
}

func (l *madeUpLog) read(fn func(*Tx) error) {
	l.t.Helper()
	if err := l.Read(l.t.Context(), fn); err != nil {
		l.t.Fatal(err)
	}
}

func (l *madeUpLog) add(tx *Tx, channel chat.ChannelID, e *event.Event) (err error) {
	head := l.heads[channel]
	if head.N == 0 {
		if err := tx.SaveSeal(madeUpServer, channel, Seal{First: 1}); err != nil {
			return err
		}
	}
	e.V, e.Channel, e.N, e.Interaction = event.Version, string(channel), head.N+1, uint64(l.made+1)
	l.made, l.heads[channel], err = tx.Append(madeUpServer, head, e, "")
	return err
}

// play makes one event, in matches of about the given length.
func (l *madeUpLog) play(tx *Tx, matchLength int) (*event.Event, error) {
	channel := chat.ChannelID(fmt.Sprint("c", l.random.IntN(3)))
	n, m := l.heads[channel].N+1, l.match[channel]
	e := &event.Event{Body: event.Body{Command: "roll", Coach: event.Coach(1 + l.random.IntN(3))}}
	e.Add(event.Step{Kind: event.Notation, Roll: "d6", Dice: []dice.Die{{Sides: 6, Face: 1 + l.random.IntN(6)}}})
	starts, ends := m.Number == 0, m.Number != 0 && l.random.IntN(matchLength) == 0
	if starts {
		l.last++
		m = Match{Number: l.last, Channel: channel, First: n}
	}
	e.Match = m.Number
	switch kind := l.random.IntN(40); {
	case starts || ends:
	case kind < 2:
		e.Supersedes, e.Why = n-1, []event.Why{event.Undo, event.Reroll}[min(kind, 1)]
	case kind == 2:
		e.Secret = true
	case kind == 3:
		e.Match, e.Command, e.Request = 0, "league amend", event.NewWith("match", 1+l.random.IntN(l.last))
	case kind < 8:
		e.Match = 0
	}
	if l.match[channel] = m; ends {
		m.Last, l.match[channel] = n, Match{}
	}
	if starts || ends {
		if err := tx.SaveMatch(madeUpServer, m); err != nil {
			return nil, err
		}
	}
	return e, l.add(tx, channel, e)
}

// everyFilter has each field both set and not.
func everyFilter(match int, coach event.Coach, marks ...audit.Mark) (filters []Filter) {
	for _, channel := range []chat.ChannelID{"", "c1"} {
		for _, match := range []int{0, match} {
			for _, coach := range []event.Coach{0, coach} {
				for _, mark := range append(marks, "") {
					filters = append(filters, Filter{madeUpServer, channel, match, coach, mark})
				}
			}
		}
	}
	return filters
}

func TestHistoryPagesThroughJustWhatEachFilterLetsThrough(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	var events []*event.Event // by id, from 1
	l.write(func(tx *Tx) error {
		for range 600 {
			e, err := l.play(tx, 60)
			if err != nil {
				return err
			}
			events = append(events, e)
		}
		return nil
	})
	l.read(func(tx *Tx) error {
		for match := 1; match <= 4; match++ {
			for _, f := range everyFilter(match, 2, audit.Undone, audit.Secret, audit.League) {
				var want []EventID
				for i, e := range events {
					if passes(f, e, events[i+1:]) {
						want = append(want, EventID(i+1))
					}
				}
				back := pageThrough(t, tx, f, Cursor{})
				if slices.Reverse(back); !slices.Equal(back, want) {
					t.Errorf("%+v, going back:\n got %v\nwant %v", f, back, want)
				}
				if len(want) == 0 {
					continue
				}
				if on := pageThrough(t, tx, f, Cursor{want[0], true}); !slices.Equal(on, want[1:]) {
					t.Errorf("%+v, going on:\n got %v\nwant %v", f, on, want[1:])
				}
			}
		}
		return nil
	})
}

// passes is a filter's meaning, worked out the slow way.
func passes(f Filter, e *event.Event, later []*event.Event) bool {
	marked := map[audit.Mark]bool{
		"": true, audit.Secret: e.Secret, audit.League: e.Command != "roll",
		audit.Undone: e.Why == event.Undo || slices.ContainsFunc(later, func(l *event.Event) bool { return l.Why == event.Undo && l.Channel == e.Channel && l.Supersedes == e.N }),
	}
	inMatch := f.Match == e.Match || e.Request["match"] == any(f.Match) && f.Mark != audit.Undone
	return marked[f.Mark] && (f.Channel == "" || string(f.Channel) == e.Channel) && (f.Coach == 0 || f.Coach == e.Coach) && (f.Match == 0 || inMatch)
}

func pageThrough(t *testing.T, tx *Tx, f Filter, c Cursor) (found []EventID) {
	for {
		page, err := tx.History(f, c, 7)
		if err != nil {
			t.Fatal(err)
		}
		if found = append(found, page...); len(page) < 7 {
			return found
		}
		c.From = page[len(page)-1]
	}
}

// A page costs the same at any size if SQLite seeks on the filter and the cursor,
// and then reads in order.
func TestHistorySeeksAndNeverSorts(t *testing.T) {
	t.Parallel()
	newMadeUpLog(t).read(func(tx *Tx) error {
		for _, f := range everyFilter(1, 2, audit.Undone) {
			for _, c := range []Cursor{{}, {From: 5, Newer: true}} {
				lists, err := tx.lists(f, c)
				if err != nil {
					return err
				}
				for _, l := range lists {
					plan := queryPlan(t, tx, l.query(c.Newer), append(l.args, l.above, l.below, 11)...)
					for _, term := range seeksFor(f, strings.HasPrefix(l.from, "marks")) {
						if !strings.Contains(plan, term) || strings.Contains(plan, "SCAN") || strings.Contains(plan, "TEMP") {
							t.Errorf("%+v: want a seek on %s and no scan or sort, got:\n%s", f, term, plan)
						}
					}
				}
			}
		}
		for _, f := range everyFilter(1, 2) {
			if plan := queryPlan(t, tx, rollsQuery(f), f.Server, f.Channel, f.Match, f.Coach); strings.Contains(plan, "SCAN") || strings.Contains(plan, "TEMP") {
				t.Errorf("luck for %+v cannot stop early:\n%s", f, plan)
			}
		}
		return nil
	})
}

func seeksFor(f Filter, marks bool) []string {
	terms := []string{">? AND ", "<?"}
	switch {
	case marks:
		return append(terms, "server=? AND mark=? AND channel=? AND match=? AND coach=?")
	case f.Match != 0:
		return append(terms, "server=? AND match=?")
	case f.Coach != 0:
		return append(terms, "server=? AND coach=?")
	case f.Channel != "":
		return append(terms, "channel=?")
	}
	return append(terms, "server=?")
}

func queryPlan(t *testing.T, tx *Tx, query string, args ...any) string {
	steps, err := all(tx, func(row scanner) (detail string, err error) {
		var unused int
		err = row.Scan(&unused, &unused, &unused, &detail)
		return detail, err
	}, `EXPLAIN QUERY PLAN `+query, args...)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(steps, "\n")
}

// BenchmarkHistory reads one page under each filter, and the league's luck, with
// every event in one server. Coach 9 has made no event, which is the worst case.
func BenchmarkHistory(b *testing.B) {
	l := newMadeUpLog(b)
	for _, size := range []EventID{200_000, 2_000_000} {
		for l.made < size {
			l.write(func(tx *Tx) (err error) {
				for i := 0; i < 20_000 && err == nil; i++ {
					_, err = l.play(tx, 300)
				}
				return err
			})
		}
		for _, coach := range []event.Coach{2, 9} {
			for _, f := range everyFilter(l.match["c1"].Number, coach, audit.Undone) {
				if coach == 9 && f.Coach == 0 {
					continue
				}
				name := fmt.Sprintf("events=%d/channel=%t,match=%t,coach=%d,only=%s", size, f.Channel != "", f.Match != 0, f.Coach, f.Mark)
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						l.read(func(tx *Tx) error { return readPage(tx, f) })
					}
				})
			}
		}
		b.Run(fmt.Sprintf("events=%d/luck", size), func(b *testing.B) {
			for b.Loop() {
				l.read(func(tx *Tx) error {
					_, err := tx.Rolls(Filter{Server: madeUpServer}, func(event.Coach, event.Step) {})
					return err
				})
			}
		})
	}
}

func readPage(tx *Tx, f Filter) error {
	ids, err := tx.History(f, Cursor{}, 11)
	for _, id := range ids {
		if err == nil {
			_, err = tx.Item(f.Server, id, 0)
		}
	}
	return err
}

func TestLuckStopsAtItsLimitAndSaysSo(t *testing.T) {
	t.Parallel()
	l := newMadeUpLog(t)
	padding := event.Phrase(strings.Repeat("x", 1000))
	l.write(func(tx *Tx) (err error) {
		for at := int64(1); at <= 5 && err == nil; at++ {
			err = l.add(tx, "c1", &event.Event{Body: event.Body{At: at, Request: event.With{"pad": padding}}})
		}
		return err
	})
	l.read(func(tx *Tx) error {
		for _, c := range []struct {
			events, bytes int
			want          Sample
		}{
			{5, 9000, Sample{Events: 5, Since: 1}},
			{3, 9000, Sample{Events: 3, Since: 3, Partial: true}},
			{5, 2000, Sample{Events: 2, Since: 4, Partial: true}},
		} {
			got, err := tx.rollsUpTo(c.events, c.bytes, Filter{Server: madeUpServer}, func(event.Coach, event.Step) {})
			if err != nil || got != c.want {
				t.Errorf("up to %d events and %d bytes: got %+v (%v), want %+v", c.events, c.bytes, got, err, c.want)
			}
		}
		return nil
	})
}
