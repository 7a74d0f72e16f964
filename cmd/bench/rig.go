package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"dugout/internal/discordtest"
)

// settle is how long the stand-in waits for a follow-up after a deferred private reply.
// That is no part of the bot's time.
const settle = time.Second

// pitches is how many channels are in use, and so how many rolls can be in flight.
const pitches = 64

// noLimit keeps the rate limiter in every roll's way without its refusing any.
const noLimit = "DUGOUT_RATE_LIMIT=100000000"

// A rig is one bot with a stand-in of its own. Once anything fails its commands do
// nothing, and close reports why.
type rig struct {
	*discordtest.Server
	league *discordtest.Guild
	db     string
	bot    *discordtest.Process

	ctx  context.Context
	fail context.CancelCauseFunc
}

func (b *bench) newRig() (*rig, error) {
	dir, err := os.MkdirTemp(b.dir, "rig-")
	if err != nil {
		return nil, err
	}
	server, err := discordtest.Start(discordtest.Options{SkipOpenAPI: true, Settle: settle})
	if err != nil {
		return nil, err
	}
	r := &rig{Server: server, league: server.Guild("League"), db: filepath.Join(dir, "dugout.db")}
	r.ctx, r.fail = context.WithCancelCause(b.ctx)
	return r, nil
}

// start gives a rig whose bot is connected, on an empty database.
func (b *bench) start(program string, settings ...string) (*rig, error) {
	r, err := b.newRig()
	if err != nil {
		return nil, err
	}
	if err := r.launch(program, settings...); err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

func (r *rig) launch(program string, settings ...string) (err error) {
	cmd := exec.Command(program)
	cmd.Dir, cmd.Env = filepath.Dir(r.db), append([]string{"DUGOUT_DB=" + r.db}, settings...)
	r.bot, err = r.Launch(cmd)
	return err
}

// restart times a start, from the launch until the bot is connected and registered.
func (r *rig) restart(program string, settings ...string) time.Duration {
	if r.bot != nil {
		if err := r.bot.Stop(os.Interrupt); err != nil {
			r.fail(err)
		}
	}
	began := time.Now()
	if err := r.launch(program, settings...); err != nil {
		r.fail(err)
	}
	return time.Since(began)
}

// close ends the bot, and reports anything that would make its figures untrue.
func (r *rig) close() error {
	err := errors.Join(context.Cause(r.ctx), r.TakeViolations())
	if r.bot != nil {
		_ = r.bot.Stop(os.Kill)
		if log := r.bot.Log.String(); strings.Contains(log, "level=ERROR") || err != nil {
			err = errors.Join(err, fmt.Errorf("the bot logged:\n%.4000s", log))
		}
	}
	r.Close()
	return errors.Join(err, os.RemoveAll(filepath.Dir(r.db)))
}

// closeInto is close, for deferring.
func (r *rig) closeInto(err *error) { *err = errors.Join(*err, r.close()) }

// coach is the home coach of one of the pitches.
func (r *rig) coach(pitch int) discordtest.Member {
	return r.league.Channel(fmt.Sprint("pitch-", pitch)).Member(fmt.Sprint("Coach", pitch))
}

// everywhere plays on every pitch at once.
func (r *rig) everywhere(play func(coach discordtest.Member)) {
	var group sync.WaitGroup
	for pitch := range pitches {
		coach := r.coach(pitch)
		group.Go(func() { play(coach) })
	}
	group.Wait()
}

// do times one command, from Discord's sending it until Discord has the reply,
// which must hold some words. So no refusal can pass for a quick answer.
func (r *rig) do(m discordtest.Member, line, want string) time.Duration {
	if r.ctx.Err() != nil {
		return 0
	}
	began := time.Now()
	reply := m.Type(line)
	took := time.Since(began)
	if reply.Deferred && reply.Ephemeral {
		took -= settle
	}
	if reply.Err != nil || !strings.Contains(reply.Text(), want) {
		r.fail(fmt.Errorf("%s got %q, which lacks %q", line, reply, want))
	}
	return took
}

// cpu is the processor time that the bot has used.
func (r *rig) cpu() time.Duration {
	const utime, stime, tick = 11, 12, 10 * time.Millisecond
	stat := r.proc("stat")
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	if len(fields) <= stime {
		return 0
	}
	user, _ := strconv.Atoi(fields[utime])
	system, _ := strconv.Atoi(fields[stime])
	return time.Duration(user+system) * tick
}

// megabytes reads one of the kernel's counts of the bot's memory, such as VmRSS.
func (r *rig) megabytes(name string) float64 {
	_, rest, _ := strings.Cut(r.proc("status"), name+":")
	var kibibytes float64
	if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
		r.fail(fmt.Errorf("read %s: %w", name, err))
	}
	return kibibytes * 1024 / 1e6
}

func (r *rig) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", r.bot.Pid, file))
	if err != nil {
		r.fail(err)
	}
	return string(data)
}

// percentile is the value that a share of the samples do not exceed.
func percentile[T time.Duration | float64](samples []T, percent int) T {
	return slices.Sorted(slices.Values(samples))[(len(samples)-1)*percent/100]
}

func median[T time.Duration | float64](samples []T) T { return percentile(samples, 50) }

// alternate takes samples of each thing in turn, a few at a time, so that the
// machine's moods fall on all alike.
func alternate(rounds, each int, things ...func() time.Duration) [][]time.Duration {
	samples := make([][]time.Duration, len(things))
	for range rounds {
		for i, thing := range things {
			for range each {
				samples[i] = append(samples[i], thing())
			}
		}
	}
	return samples
}
