package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"dugout/internal/discordtest"
)

// roll is what is timed.
const roll = "/roll dice:2d6"

// A contender is one of the two bots that are compared.
type contender struct {
	*rig
	says string
}

func (c contender) roll(m discordtest.Member) time.Duration { return c.do(m, roll, c.says) }

// duel sets the bots against each other twice: with no match, and with one on each
// of Dugout's pitches, where a reply has ten buttons for both ends to handle.
func (b *bench) duel(measure func(dugout, bare contender) error) error {
	return errors.Join(b.bout("outside a match", false, measure), b.bout("in a match", true, measure))
}

func (b *bench) bout(name string, inMatch bool, measure func(dugout, bare contender) error) (err error) {
	b.printf(" %s", name)
	dugout, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer dugout.closeInto(&err)
	bare, err := b.start(b.bare)
	if err != nil {
		return err
	}
	defer bare.closeInto(&err)
	if inMatch {
		dugout.everywhere(dugout.kickOff)
	}
	return measure(contender{dugout, "2d6: "}, contender{bare, "ok"})
}

// A burst is how a bot did with a roll in flight on every pitch.
type burst struct {
	perSecond float64
	cpu       time.Duration // for each roll
}

func (c contender) burst(each int) burst {
	began, used := time.Now(), c.cpu()
	c.everywhere(func(coach discordtest.Member) {
		for range each {
			c.roll(coach)
		}
	})
	rolls := each * pitches
	return burst{float64(rolls) / time.Since(began).Seconds(), (c.cpu() - used) / time.Duration(rolls)}
}

func (b *bench) throughput() error {
	const runs = 9
	return b.duel(func(dugout, bare contender) error {
		each := b.scaled(80)
		dugout.burst(each / 4) // to warm up
		bare.burst(each / 4)
		var ours, theirs, ratios []float64
		var ourCPU, theirCPU []time.Duration
		for range runs {
			d, y := dugout.burst(each), bare.burst(each)
			ours, theirs, ratios = append(ours, d.perSecond), append(theirs, y.perSecond), append(ratios, d.perSecond/y.perSecond)
			ourCPU, theirCPU = append(ourCPU, d.cpu), append(theirCPU, y.cpu)
		}
		const line = "%.0f a second (%.0f to %.0f), and %s of processor each"
		b.figure("Dugout, 64 rolls in flight", line, median(ours), slices.Min(ours), slices.Max(ours), ms(median(ourCPU)))
		b.figure("the bare bot", line, median(theirs), slices.Min(theirs), slices.Max(theirs), ms(median(theirCPU)))
		b.figure("ratio", "%.2f (%.2f to %.2f) %s %s", median(ratios), slices.Min(ratios), slices.Max(ratios),
			target(median(ratios) >= 0.5, "at least 0.5"), target(median(ratios) >= 0.7, "aiming for 0.7"))
		return nil
	})
}

func (b *bench) alone() error {
	const allowance = 300 * time.Microsecond
	f, err := os.Create(filepath.Join(b.dir, "fsync"))
	if err != nil {
		return err
	}
	defer f.Close()
	return b.duel(func(dugout, bare contender) error {
		ours, theirs, page := dugout.coach(0), bare.coach(0), make([]byte, 4096)
		samples := alternate(b.scaled(20), 100,
			func() time.Duration { return dugout.roll(ours) },
			func() time.Duration { return bare.roll(theirs) },
			func() time.Duration {
				began := time.Now()
				if _, err = f.Write(page); err == nil {
					err = f.Sync()
				}
				return time.Since(began)
			})
		for i, name := range []string{"Dugout, one roll at a time", "the bare bot", "appending 4 KiB, and fsync"} {
			b.figure(name, "%s, and 99%% within %s", ms(median(samples[i])), ms(percentile(samples[i], 99)))
		}
		extra := median(samples[0]) - median(samples[1]) - median(samples[2])
		b.figure("Dugout, less the other two", "%s %s", ms(extra), target(extra <= allowance, "at most 0.3 ms"))
		return err
	})
}

// every calls fn at each tick, until it is stopped.
func every(gap time.Duration, fn func()) (stop func()) {
	var running sync.WaitGroup
	ticker, stopped := time.NewTicker(gap), make(chan struct{})
	running.Go(func() {
		for {
			select {
			case <-ticker.C:
				fn()
			case <-stopped:
				return
			}
		}
	})
	return func() {
		close(stopped)
		running.Wait()
	}
}
