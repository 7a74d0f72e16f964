package main

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"time"

	"dugout/internal/discordtest"
)

// compare prints how much more something costs once it has grown.
func (b *bench) compare(name string, samples [][]time.Duration) {
	small, large := median(samples[0]), median(samples[1])
	ratio := large.Seconds() / small.Seconds()
	b.figure(name, "%s, then %s: %.2f times %s", ms(small), ms(large), ratio, target(ratio <= 1.5, "at most 1.5"))
}

// longMatch measures how long commands hold the writer near the 300th event of some
// matches, and near the 3,000th of others. It runs in this process, where the store
// can say so.
func (b *bench) longMatch() (err error) {
	const repeats = 10
	r, err := b.newRig()
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	matches := min(b.scaled(15), pitches/2)
	var rolls, rerolls, undos, ends [2][]time.Duration
	err = r.seeding(func(s *seeder) {
		var all sync.WaitGroup
		for pitch := range 2 * matches {
			all.Go(func() { s.playPart(r.coach(pitch), []int{matchLength, 10 * matchLength}[pitch%2]) })
		}
		all.Wait()
		for pitch := range 2 * matches {
			i, coach := pitch%2, r.coach(pitch)
			for range repeats {
				rolls[i] = append(rolls[i], s.move(coach, move{command: "roll", option: "dice", value: "2d6"}))
				rerolls[i] = append(rerolls[i], s.move(coach, move{command: "reroll", option: "kind", value: "skill"}))
				s.move(coach, move{command: "match touchdown"})
				undos[i] = append(undos[i], s.move(coach, move{command: "match undo"}))
			}
			ends[i] = append(ends[i], s.move(coach, move{command: "match end"})+s.move(coach, move{command: "match end", byRival: true}))
		}
	})
	if err != nil {
		return err
	}
	b.printf(" time in the writer, at event 300 and at 3,000")
	b.compare("a roll", rolls[:])
	b.compare("its re-roll", rerolls[:])
	b.compare("an undo", undos[:])
	b.compare("/match end, asked and confirmed", ends[:])
	return nil
}

// busyChannel runs two bots, each with one match. One's channel had 110,000 rolls before it.
func (b *bench) busyChannel() (err error) {
	var rigs [2]*rig
	for i, earlier := range []int{0, b.scaled(110_000)} {
		if rigs[i], err = b.newRig(); err != nil {
			return err
		}
		r := rigs[i]
		defer r.closeInto(&err)
		if err := r.seeding(func(s *seeder) {
			r.everywhere(func(discordtest.Member) {
				for range (earlier + pitches - 1) / pitches {
					s.move(r.coach(0), move{command: "roll", option: "dice", value: "2d6"})
				}
			})
			for m := range wholeMatch(matchLength) {
				s.move(r.coach(0), m)
			}
		}); err != nil {
			return err
		}
		if err := r.launch(b.bot, noLimit); err != nil {
			return err
		}
	}
	b.printf(" a match of 300 events, in a new channel and after %d rolls", b.scaled(110_000))
	for _, c := range []struct{ name, line, want string }{
		{"its summary", "/match summary match:1", "Match 1"},
		{"its export", "/audit export match:1", "dugout verify"},
		{"its check", "/audit verify match:1", "passes"},
	} {
		on := func(r *rig) func() time.Duration {
			return func() time.Duration { return r.do(r.coach(0), c.line, c.want) }
		}
		b.compare(c.name, alternate(9, 1, on(rigs[0]), on(rigs[1])))
	}
	fresh, busy := rigs[0].megabytes("VmHWM"), rigs[1].megabytes("VmHWM")
	b.figure("memory at its peak", "%.0f MB, then %.0f MB %s", fresh, busy, target(busy < 60, "under 60 MB"))
	return nil
}

// startUp runs two bots side by side, one of whose league has ten times the history.
func (b *bench) startUp() (err error) {
	const seasonEvents = 20_000
	var rigs [2]*rig
	for i, seasons := range []int{b.scaled(10), 10 * b.scaled(10)} {
		if rigs[i], err = b.newRig(); err != nil {
			return err
		}
		defer rigs[i].closeInto(&err)
		if err := errors.Join(rigs[i].seed(1, seasonEvents/pitches+1), rigs[i].repeatLogs(seasons-1)); err != nil {
			return err
		}
		file, err := os.Stat(rigs[i].db)
		if err != nil {
			return err
		}
		b.figure(fmt.Sprint(seasons*seasonEvents, " events"), "%d MB on disk", file.Size()/1e6)
	}
	restart := func(r *rig) func() time.Duration {
		return func() time.Duration { return r.restart(b.bot, noLimit) }
	}
	b.compare("starting", alternate(7, 1, restart(rigs[0]), restart(rigs[1])))
	for _, r := range rigs {
		r.everywhere(r.kickOff)
	}
	for _, c := range []struct{ name, line, want string }{
		{"a roll", roll, "2d6: "},
		{"the server's history", "/audit history", "History"},
		{"the standings", "/league standings", "pts"},
	} {
		on := func(r *rig) func() time.Duration {
			return func() time.Duration {
				return r.do(r.coach(rand.N(pitches)).With(discordtest.ManageServer), c.line, c.want)
			}
		}
		b.compare(c.name, alternate(10, 20, on(rigs[0]), on(rigs[1])))
	}
	return nil
}

// repeatLogs copies every log into new channels of the same server, which is many
// times quicker than playing them again.
func (r *rig) repeatLogs(times int) error {
	db, err := sql.Open("sqlite", r.db+"?_pragma=journal_mode(OFF)&_pragma=cache_size(-200000)")
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1) // temporary tables belong to a connection
	script := `
		CREATE TEMP TABLE e AS SELECT * FROM events;
		CREATE TEMP TABLE s AS SELECT * FROM seals;
		UPDATE e SET id = NULL, interaction = NULL, match = NULL;` + strings.Repeat(`
		UPDATE e SET channel = channel + 1000000; INSERT INTO events SELECT * FROM e;
		UPDATE s SET channel = channel + 1000000; INSERT INTO seals SELECT * FROM s;`, times)
	_, err = db.ExecContext(r.ctx, `BEGIN;`+script+`UPDATE settled SET through = (SELECT max(id) FROM events); COMMIT`)
	return err
}
