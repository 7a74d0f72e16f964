package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"dugout/internal/discordtest"
)

// compare prints how much more something costs once it has grown tenfold.
func (b *bench) compare(name string, samples [][]time.Duration) {
	small, large := median(samples[0]), median(samples[1])
	ratio := large.Seconds() / small.Seconds()
	b.figure(name, "%s, then %s: %.2f times %s", ms(small), ms(large), ratio, target(ratio <= 1.5, "at most 1.5"))
}

// longMatch times the hundred events around the 300th of some matches, and around
// the 3,000th of others.
func (b *bench) longMatch() (err error) {
	const matches, timed = 8, 100
	r, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	var rolls, rerolls, undos [2][]time.Duration
	for m := range b.scaled(matches) {
		coaches := [2]discordtest.Member{r.coach(2 * m), r.coach(2*m + 1)}
		for i, length := range []int{matchLength, 10 * matchLength} {
			r.kickOff(coaches[i])
			for n := 2; n < length-timed/2; n++ {
				r.move(coaches[i], play(n))
			}
		}
		for n := range timed / 2 {
			for i, coach := range coaches {
				rolls[i] = append(rolls[i], r.do(coach, roll, "2d6: "))
				if n%5 == 0 {
					rerolls[i] = append(rerolls[i], r.do(coach, "/reroll kind:skill", logged))
				} else {
					r.move(coach, play(n))
				}
			}
		}
		for i, coach := range coaches {
			r.do(coach, "/match turn", logged)
			undos[i] = append(undos[i], r.do(coach, "/match undo", "Undone"))
		}
	}
	b.compare("a roll at event 300, and 3,000", rolls[:])
	b.compare("its re-roll", rerolls[:])
	b.figure("an undo, which reads it all again", "%s, then %s", ms(median(undos[0])), ms(median(undos[1])))
	return nil
}

// memory plays whole matches on every pitch, each ending in a summary with its card.
func (b *bench) memory() (err error) {
	const parts = 4
	r, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	results := r.league.Channel("results")
	r.do(r.coach(0).With(discordtest.ManageServer), "/league setup channel:#results", "")
	b.figure("connected", "%.0f MB", r.megabytes("VmRSS"))

	var resident []float64
	stop := every(20*time.Millisecond, func() { resident = append(resident, r.megabytes("VmRSS")) })
	var made, ended atomic.Int64
	total := int64(b.scaled(200_000))
	r.everywhere(func(coach discordtest.Member) {
		for made.Load() < total && r.ctx.Err() == nil {
			// Their lengths differ, so that the matches do not all end at once.
			for m := range wholeMatch(matchLength/2 + rand.N(matchLength)) {
				r.move(coach, m)
				made.Add(1)
			}
			ended.Add(1)
		}
	})
	posts := r.awaitCards(results, int(ended.Load()))
	stop()
	var medians []string
	for part := range slices.Chunk(resident, (len(resident)+parts-1)/parts) {
		medians = append(medians, fmt.Sprintf("%.0f", median(part)))
	}
	peak := r.megabytes("VmHWM")
	b.figure("played", "%d interactions and %d summaries", made.Load(), posts)
	b.figure("resident, in each quarter of that", "%s MB", strings.Join(medians, ", "))
	b.figure("at its peak", "%.0f MB %s", peak, target(peak < 60, "under 60 MB"))
	time.Sleep(3 * time.Second)
	b.figure("at rest afterwards", "%.0f MB", r.megabytes("VmRSS"))
	return nil
}

// awaitCards waits for that many summaries, for as long as they keep coming.
func (r *rig) awaitCards(channel *discordtest.Channel, n int) int {
	posts := channel.Posts()
	for len(posts) < n && r.ctx.Err() == nil {
		var err error
		if posts, err = channel.AwaitPosts(len(posts)+1, 0); err != nil {
			r.fail(err)
		}
	}
	for _, post := range posts {
		if !slices.ContainsFunc(post.Files, func(f discordtest.File) bool { return strings.HasSuffix(f.Name, ".png") }) {
			r.fail(fmt.Errorf("a summary has no card: %s", post.Text()))
		}
	}
	return len(posts)
}

// size runs two bots side by side, one of whose league has ten times the history.
func (b *bench) size() (err error) {
	var rigs [2]*rig
	for i, seasons := range []int{b.scaled(10), 10 * b.scaled(10)} {
		if rigs[i], err = b.newRig(); err != nil {
			return err
		}
		defer rigs[i].closeInto(&err)
		if err := b.startWith(rigs[i], seasons); err != nil {
			return err
		}
	}
	for _, r := range rigs {
		r.everywhere(r.kickOff)
	}
	for _, c := range []struct {
		name, line, want string
		standing         discordtest.Permissions
	}{
		{"a roll", roll, "2d6: ", 0},
		{"a channel's history", "/audit history", "History", 0},
		{"the server's history", "/audit history", "History", discordtest.ManageServer},
		{"the standings", "/league standings", "pts", 0},
	} {
		on := func(r *rig) func() time.Duration {
			return func() time.Duration { return r.do(r.coach(rand.N(pitches)).With(c.standing), c.line, c.want) }
		}
		b.compare(c.name, alternate(b.scaled(20), 50, on(rigs[0]), on(rigs[1])))
	}
	return nil
}

func (b *bench) startWith(r *rig, seasons int) error {
	const seasonEvents = 20_000
	if err := r.seed(seasons, seasonEvents/pitches+1); err != nil {
		return err
	}
	file, err := os.Stat(r.db)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := r.launch(b.bot, noLimit); err != nil {
		return err
	}
	b.figure(fmt.Sprint(seasons*seasonEvents, " events"), "%d MB on disk; ready in %.1f s, in %.0f MB of memory",
		file.Size()/1e6, time.Since(began).Seconds(), r.megabytes("VmRSS"))
	return nil
}
