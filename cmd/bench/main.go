// Bench measures every figure in docs/performance.md. It builds the real program
// and a bare discordgo bot, and drives both through the stand-in for Discord. It
// needs Linux, for /proc, and a machine that is doing nothing else.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Parts []string `arg:"" optional:"" enum:"throughput,alone,memory,fairness,channel,match,rosters,block,suggest,team,season,start" help:"What to measure, of ${enum} (default: all)."`
	Dir   string   `default:"." type:"existingdir" help:"Where to put the databases. It must be on a real disk, with 3 GB free."`
	Bot   string   `type:"existingfile" help:"Measure this program instead of building one."`
	Scale float64  `default:"1" help:"Do this fraction of the work, for a rough answer."`
}

// A bench is what every measurement shares.
type bench struct {
	ctx       context.Context
	out       io.Writer
	dir       string
	bot, bare string // the programs
	scale     float64
}

func main() {
	var o options
	cli := kong.Parse(&o, kong.Name("bench"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o, os.Stdout)
	stop()
	cli.FatalIfErrorf(err)
}

func run(ctx context.Context, o options, out io.Writer) error {
	dir, err := os.MkdirTemp(o.Dir, ".bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{ctx: ctx, out: out, dir: dir, bot: o.Bot, scale: o.Scale}
	if b.bare, err = b.build("dugout/cmd/bench/bare"); err == nil && b.bot == "" {
		b.bot, err = b.build("dugout/cmd/bot")
	}
	if err != nil {
		return err
	}
	b.printf("%s, %s/%s, %d cores", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	var failed error
	for _, part := range []struct {
		name    string
		measure func() error
	}{
		{"throughput", b.throughput}, {"alone", b.alone}, {"memory", b.memory}, {"fairness", b.fairness},
		{"channel", b.busyChannel}, {"match", b.longMatch}, {"rosters", b.rosters}, {"team", b.oldTeam}, {"season", b.season}, {"start", b.startUp},
		{"block", b.block}, {"suggest", b.suggest},
	} {
		if len(o.Parts) > 0 && !slices.Contains(o.Parts, part.name) {
			continue
		}
		b.printf("\n%s", part.name)
		if err := part.measure(); err != nil {
			failed = errors.Join(failed, fmt.Errorf("%s: %w", part.name, err))
		}
	}
	return failed
}

// build makes a program as a release does.
func (b *bench) build(pkg string) (string, error) {
	program := filepath.Join(b.dir, filepath.Base(pkg))
	cmd := exec.CommandContext(b.ctx, "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", program, pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", pkg, err, out)
	}
	return program, nil
}

// scaled is how much of n to do.
func (b *bench) scaled(n int) int { return max(int(float64(n)*b.scale), 1) }

func (b *bench) printf(format string, args ...any) { fmt.Fprintf(b.out, format+"\n", args...) }

// figure prints one line of the results.
func (b *bench) figure(name, format string, args ...any) {
	b.printf("  %-34s %s", name, fmt.Sprintf(format, args...))
}

// target says whether a figure is good enough.
func target(met bool, wanted string) string {
	if met {
		return "(" + wanted + ": met)"
	}
	return "(" + wanted + ": MISSED)"
}

func ms(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }
