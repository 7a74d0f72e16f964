package commands

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/report"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// A crowd is some users of a bot with the default rate limit. Its tests run on a
// fake clock, which stands still unless something sleeps.
type crowd struct {
	*Bot
	engine *engine.Engine
	t      *testing.T
	lastID atomic.Uint64
}

func withCrowd(t *testing.T, test func(*testing.T, *crowd)) {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		e, err := engine.New(t.Context(), engine.Config{Store: db, Library: library})
		if err != nil {
			t.Fatal(err)
		}
		defer e.Flush()
		test(t, &crowd{engine: e, Bot: New(Config{App: app.New(e, 120), Logger: slog.Default()}), t: t})
	})
}

// send returns the words of the reply, in the user's own channel.
func (c *crowd) send(user chat.UserID, command string, args chat.Args) (words string) {
	c.Serve(c.t.Context(), chat.Request{
		ID: chat.InteractionID(c.lastID.Add(1)), Action: chat.Action{Command: command, Args: args},
		Server: "league", Channel: chat.ChannelID(user), User: chat.User{ID: user, Name: string(user)},
	}, func(reply chat.Reply) error {
		for _, line := range reply.Lines {
			words += line.String()
		}
		return nil
	})
	return words
}

// burst sends a command many times at once, and counts the replies that lack some words.
func (c *crowd) burst(times int, user chat.UserID, command string, args chat.Args, refusal string) int {
	var served atomic.Int64
	var all sync.WaitGroup
	for range times {
		all.Go(func() {
			if !strings.Contains(c.send(user, command, args), refusal) {
				served.Add(1)
			}
		})
	}
	all.Wait()
	return int(served.Load())
}

// invent adds a command, to stand for one that is slow.
func (c *crowd) invent(path string, run handler) {
	c.byPath[path] = &command{Command: chat.Command{Path: path}, run: run}
}

const overTheLimit = "commands a minute"

func TestAnOrdinaryRollCountsOnceAndAHugeOneAsMany(t *testing.T) {
	withCrowd(t, func(t *testing.T, c *crowd) {
		c.send("bob", "roll", chat.Args{"dice": "d6"}) // which saves the ruleset
		c.send("ann", "match start", chat.Args{})
		c.send("ann", "pregame", chat.Args{})
		if served := c.burst(125, "ann", "block", chat.Args{"dice": "3"}, overTheLimit); served != 118 {
			t.Errorf("%d blocks were rolled, want the 118 that are left of 120", served)
		}
		// A thousand tests take at least 40 bytes each, so each roll counts five times or more.
		if served := c.burst(110, "pest", "roll", chat.Args{"dice": "1000x3+"}, overTheLimit); served == 0 || served > 120/5 {
			t.Errorf("%d huge rolls were made, want from 1 to 24", served)
		}
		time.Sleep(time.Minute)
		if got := c.send("pest", "roll", chat.Args{"dice": "d6"}); !strings.Contains(got, "d6") {
			t.Errorf("a minute later, a roll got %q", got)
		}
	})
}

func TestTimeInTheWriterIsChargedToWhoeverTookIt(t *testing.T) {
	withCrowd(t, func(t *testing.T, c *crowd) {
		const hold = time.Second // which counts as 40 commands, and earns back 2
		c.invent("hog", func(c *call) (chat.Reply, error) {
			_, err := c.Do(func(*engine.Action) error { time.Sleep(hold); return nil })
			return chat.Reply{}, err
		})
		served := make(chan int)
		go func() { served <- c.burst(100, "pest", "hog", chat.Args{}, overTheLimit) }()
		synctest.Wait()

		began := time.Now()
		c.send("ann", "roll", chat.Args{"dice": "d6"})
		if waited := time.Since(began); waited > hold {
			t.Errorf("a roll waited %s, which is behind more than one of the burst", waited)
		}
		if served := <-served; served != 4 {
			t.Errorf("%d of the burst ran, want 4", served)
		}
		if served := c.burst(120, "ann", "help", chat.Args{}, overTheLimit); served != 120 {
			t.Errorf("having waited, Ann could send %d commands, want all 120", served)
		}
	})
}

func TestLongReadsTakeTurnsAndNeverStopARoll(t *testing.T) {
	withCrowd(t, func(t *testing.T, c *crowd) {
		const length = 5 * time.Second // which counts as 40 long reads, and earns back 10
		c.invent("pore", func(long *call) (chat.Reply, error) {
			if err := long.BeginLongRead(); err != nil {
				return chat.Reply{}, err
			}
			return chat.Reply{}, c.engine.Read(long.Context, func(*store.Tx) error { time.Sleep(length); return nil })
		})
		c.send("bob", "match start", chat.Args{})
		served := make(chan int)
		go func() { served <- c.burst(60, "pest", "pore", chat.Args{}, "You can still roll") }()
		synctest.Wait()

		began := time.Now()
		c.send("ann", "roll", chat.Args{"dice": "d6"})
		c.send("ann", "league standings", chat.Args{})
		if waited := time.Since(began); waited != 0 {
			t.Errorf("a roll and the standings waited %s", waited)
		}
		c.send("bob", "match summary", chat.Args{})
		if waited := time.Since(began); waited != length {
			t.Errorf("a summary waited %s, want it to follow the one long read that had begun", waited)
		}
		if served := <-served; served != 4 {
			t.Errorf("%d of 60 long reads ran, want 4", served)
		}
		if got := c.send("pest", "roll", chat.Args{"dice": "d6"}); !strings.Contains(got, "d6") {
			t.Errorf("after too many long reads, a roll got %q", got)
		}
	})
}

func TestDrawingIsCharged(t *testing.T) {
	withCrowd(t, func(t *testing.T, c *crowd) {
		c.invent("draw", func(c *call) (chat.Reply, error) {
			c.bot.addPicture(c.Context, &chat.Message{}, "slow.png", func() (report.Picture, error) {
				time.Sleep(time.Second) // which counts as 40 commands, and earns back 2
				return report.Picture{}, nil
			})
			return chat.Reply{}, nil
		})
		if served := c.burst(100, "pest", "draw", chat.Args{}, overTheLimit); served != 4 {
			t.Errorf("%d pictures were drawn, want 4", served)
		}
	})
}

func TestUploadsAreReadOneAtATime(t *testing.T) {
	withCrowd(t, func(t *testing.T, c *crowd) {
		const length = 5 * time.Second
		done, _ := c.App.QueueLongRead(t.Context())
		time.AfterFunc(length, done)
		began := time.Now()
		c.Serve(t.Context(), chat.Request{
			ID: 1, Action: chat.Action{Command: "team import", Args: chat.Args{"file": "1"}}, Server: "league", Channel: "pitch", User: chat.User{ID: "ann", Name: "Ann"},
			Files: map[string]chat.Upload{"1": {Name: "team.csv", Fetch: func(context.Context, int64) ([]byte, error) { return []byte("Position\nOgre"), nil }}},
		}, func(chat.Reply) error { return nil })
		if waited := time.Since(began); waited != length {
			t.Errorf("an import waited %s, want it to follow the long read that had begun", waited)
		}
	})
}
