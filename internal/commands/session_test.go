package commands_test

import (
	"context"
	"log/slog"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/console"
	"dugout/internal/dice"
	"dugout/internal/discord"
	"dugout/internal/discordtest"
	"dugout/internal/engine"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// A session is a bot on a real database, driven through the console. Every reply
// is checked against Discord's limits, and any error logged fails the test.
type session struct {
	t       testing.TB
	dir     string
	dice    dice.Source // nil for the sealed stream
	now     time.Time
	library *tables.Library
	store   *store.Store
	engine  *engine.Engine
	bot     *commands.Bot
	console *console.Console
	out     strings.Builder
	request chat.Request // the newest
	reply   chat.Reply
}

func newSession(t testing.TB, source dice.Source) *session {
	t.Helper()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	s := &session{t: t, dir: t.TempDir(), dice: source, library: library, now: time.Date(2026, time.March, 7, 19, 0, 0, 0, time.UTC)}
	s.console = console.New(console.Options{Out: &s.out, SaveDir: filepath.Join(s.dir, "files"), Now: s.clock, Tap: s.tap})
	s.start()
	t.Cleanup(s.stop)
	return s
}

func (s *session) clock() time.Time { return s.now }

func (s *session) start() {
	s.t.Helper()
	ctx, logger := context.Background(), slog.New(slog.NewTextHandler(failer{s.t}, &slog.HandlerOptions{Level: slog.LevelWarn}))
	var err error
	if s.store, err = store.Open(ctx, filepath.Join(s.dir, "test.db")); err != nil {
		s.t.Fatal(err)
	}
	if s.engine, err = engine.New(ctx, engine.Config{Store: s.store, Library: s.library, Logger: logger, Now: s.clock, Dice: s.dice}); err != nil {
		s.t.Fatal(err)
	}
	s.bot = commands.New(commands.Config{App: app.New(s.engine, 0), Logger: logger})
	s.console.Attach(s.bot)
}

func (s *session) stop() {
	s.engine.Flush()
	if err := s.store.Close(); err != nil {
		s.t.Error(err)
	}
}

func (s *session) restart() {
	s.stop()
	s.start()
}

// failer fails a test with whatever is logged.
type failer struct{ t testing.TB }

func (f failer) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", strings.ReplaceAll(string(line), `\n`, "\n"))
	return len(line), nil
}

func (s *session) tap(req chat.Request, reply chat.Reply) {
	s.request, s.reply = req, reply
	if err := discordtest.CheckCallback(discord.Encode(reply).JSON); err != nil {
		s.t.Errorf("Discord would refuse the reply to /%s: %v", req.Command, err)
	}
}

// say types a line, a few seconds after the last, and returns what was printed.
func (s *session) say(line string) string {
	s.t.Helper()
	s.out.Reset()
	s.request, s.reply, s.now = chat.Request{}, chat.Reply{}, s.now.Add(5*time.Second)
	if err := s.console.Exec(context.Background(), line); err != nil {
		s.t.Fatal(err)
	}
	for _, unworded := range []string{"⟦", "<no value>"} {
		if strings.Contains(s.out.String(), unworded) {
			s.t.Errorf("%s: some wording is missing from the catalogue:\n%s", line, s.out.String())
		}
	}
	return s.out.String()
}

func (s *session) read(fn func(*store.Tx) error) {
	s.t.Helper()
	if err := s.store.Read(context.Background(), fn); err != nil {
		s.t.Fatal(err)
	}
}

// logged reports whether the newest request made an event.
func (s *session) logged() (seen bool) {
	s.read(func(tx *store.Tx) (err error) {
		seen, err = tx.Seen(s.request.ID)
		return err
	})
	return seen
}

// head is the end of the log of the channel that the newest request was made in.
func (s *session) head() (head store.Head) {
	s.read(func(tx *store.Tx) (err error) {
		head, err = tx.HeadAt(s.request.Channel, math.MaxInt)
		return err
	})
	return head
}
