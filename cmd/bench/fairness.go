package main

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"dugout/internal/discordtest"
)

// hugeRoll makes the largest event that one command can.
func hugeRoll() move { return move{command: "roll", option: "dice", value: "1000x3+"} }

// A burden is a command that one user sends many times at once.
type burden struct {
	name   string
	line   string
	times  int
	rounds int // each by a new user, so that a short burden still gives enough samples
	// The user's match so far has this many of a move. It is played beforehand,
	// as someone with patience could within the limit.
	earlier int
	move    func(n int) move
}

func (b *bench) burdens() []burden {
	huge := func(int) move { return hugeRoll() }
	return []burden{
		{"110 huge rolls", hugeRoll().line(), 110, 5, 0, huge},
		{"12 ends, after 100 huge rolls", "/match end", 12, 3, b.scaled(100), huge},
		{"60 summaries of 5,000 rolls", "/match summary", 60, 1, b.scaled(5000), play},
	}
}

// fairness times a league's rolls and standings while one user in another server
// sends each burden, under the default rate limit.
func (b *bench) fairness() (err error) {
	r, err := b.newRig()
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	elsewhere := r.Guild("Elsewhere")
	pest := func(u burden, round int) discordtest.Member {
		name := fmt.Sprint("pest-", u.times, "-", round)
		return elsewhere.Channel(name).Member(name)
	}
	err = r.seeding(func(s *seeder) {
		s.playSeason(20)
		s.guild = elsewhere
		for _, u := range b.burdens() {
			for round := range u.rounds {
				s.move(pest(u, round), opening())
				for n := range u.earlier {
					s.move(pest(u, round), u.move(n))
				}
			}
		}
	})
	if err == nil {
		err = r.launch(b.bot)
	}
	if err != nil {
		return err
	}
	r.everywhere(r.kickOff)

	var calm bystanders
	calm.playDuring(r, func() { time.Sleep(3 * time.Second) })
	b.printf(" in peace")
	calm.report(b)
	for _, u := range b.burdens() {
		var others bystanders
		var served atomic.Int64
		for round := range u.rounds {
			others.playDuring(r, func() { served.Add(r.sendAtOnce(pest(u, round), u)) })
		}
		if served.Load() == 0 {
			return fmt.Errorf("every one of the %s was refused", u.name)
		}
		b.printf(" %s (%d of %d were served, and the rest refused)", u.name, served.Load(), u.rounds*u.times)
		others.report(b)
	}
	return nil
}

// sendAtOnce returns how many of a burden's commands were not refused.
func (r *rig) sendAtOnce(pest discordtest.Member, u burden) int64 {
	var served atomic.Int64
	var all sync.WaitGroup
	for range u.times {
		all.Go(func() {
			if reply := pest.Type(u.line); reply.Err != nil {
				r.fail(fmt.Errorf("%s: %w", u.line, reply.Err))
			} else if !reply.Ephemeral {
				served.Add(1)
			}
		})
	}
	all.Wait()
	return served.Load()
}

// bystanders holds the times of the league's commands.
type bystanders struct {
	mu               sync.Mutex
	rolls, standings []time.Duration
}

// playDuring sends commands at a steady rate, whether or not the last has been
// answered, so that a stall counts against all who would have met it.
func (by *bystanders) playDuring(r *rig, busy func()) {
	var all sync.WaitGroup
	send := func(samples *[]time.Duration, coach discordtest.Member, line, want string) {
		all.Go(func() {
			took := r.do(coach, line, want)
			by.mu.Lock()
			defer by.mu.Unlock()
			*samples = append(*samples, took)
		})
	}
	sent := 0
	tick := func() {
		sent++
		send(&by.rolls, r.coach(sent%pitches), roll, "2d6: ")
		send(&by.standings, r.coach((sent+pitches/2)%pitches), "/league standings", "pts")
	}
	tick()
	stop := every(20*time.Millisecond, tick)
	busy()
	stop()
	all.Wait()
}

func (by *bystanders) report(b *bench) {
	line := func(name string, samples []time.Duration) {
		slow := percentile(samples, 99)
		b.figure(name, "%s; 99%% of %d within %s, and all within %s %s", ms(median(samples)), len(samples),
			ms(slow), ms(slices.Max(samples)), target(slow < 100*time.Millisecond, "99% under 100 ms"))
	}
	line("a roll", by.rolls)
	line("the standings", by.standings)
}
