// Dugout is a Discord bot for Blood Bowl. This package is its command line:
// flags, settings and wiring.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"dugout/internal/settings"
)

// cli is every call that the program takes.
type cli struct {
	Default defaultCall `cmd:"" default:"1" hidden:""`
	Serve   serveCall   `cmd:"" help:"Connect to Discord and answer commands."`
	Console consoleCall `cmd:"" help:"Play in this terminal, with no Discord."`
	Verify  verifyCall  `cmd:"" help:"Check an exported log. Exits 0 if it is sound, and 3 if it lacks a --head to confirm it."`
	Check   checkCall   `cmd:"" help:"Read a table or ruleset file, and print how it was understood."`
	Purge   purgeCall   `cmd:"" help:"Erase one user's data, or a whole server's."`
	Backup  backupCall  `cmd:"" help:"Copy the database, even while it is being served."`
	Restore restoreCall `cmd:"" help:"Replace the database with a backup, and retire its live seeds."`
	Health  healthCall  `cmd:"" help:"Ask the running bot whether it is well. Exits 0 only if it is."`
	Version versionCall `cmd:"" help:"Print this program's version."`
}

// A process is all that the program takes from outside itself.
type process struct {
	ctx    context.Context
	env    func(string) (string, bool)
	stdin  *os.File
	stdout io.Writer
	stderr io.Writer
	now    func() time.Time
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	budgetMemory(ctx, os.LookupEnv)
	if err := run(&process{ctx, os.LookupEnv, os.Stdin, os.Stdout, os.Stderr, time.Now}, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dugout:", err)
		if errors.Is(err, errUnconfirmed) {
			os.Exit(unconfirmedStatus)
		}
		os.Exit(1)
	}
}

func run(p *process, args []string) error {
	parser, err := kong.New(&cli{}, kong.Name("dugout"), kong.Writers(p.stdout, p.stderr),
		kong.Description("A Discord bot for Blood Bowl. With no command it serves if DISCORD_TOKEN is set, and otherwise opens the console."))
	if err != nil {
		return err
	}
	call, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see dugout --help)", err)
	}
	return call.Run(p)
}

func (p *process) settings() (settings.Settings, error) { return settings.Load(p.env, ".env") }

func (p *process) logger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: level}))
}

type defaultCall struct{}

// Run opens the console only if there is input to read. A service whose token
// is missing must fail, not read nothing and exit as if all were well.
func (defaultCall) Run(p *process) error {
	s, err := p.settings()
	switch {
	case err != nil:
		return err
	case s.Token.IsSet():
		return serveCall{}.Run(p)
	case hasInput(p.stdin):
		return consoleCall{DB: consoleDB}.Run(p)
	}
	return errors.New("DISCORD_TOKEN is not set: put the bot's token in the environment or in .env, or run `dugout console` in a terminal")
}

func hasInput(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && (info.Mode().IsRegular() || info.Mode()&(os.ModeNamedPipe|os.ModeSocket) != 0 || term.IsTerminal(int(f.Fd())))
}

// counted is a number with a noun whose plural adds an s: "1 event", "3 events".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
