package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"dugout/internal/discordtest"
)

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
	total := int64(b.scaled(80_000))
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
