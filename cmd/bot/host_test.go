package main

import (
	"context"
	"database/sql"
	"encoding/hex"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/event"
	"dugout/internal/store"
)

// A host runs the production wiring in this process, against a stand-in Discord.
type host struct {
	*discordtest.Server
	t    *testing.T
	env  map[string]string
	now  func() time.Time // nil for the real clock
	log  *discordtest.Log // of the latest run
	stop func()           // nil while it is not serving

	troubled bool // errors in the log are expected
}

func newHost(t *testing.T) *host { return newHostWith(t, discordtest.Options{}) }

func newHostWith(t *testing.T, options discordtest.Options) *host {
	h := &host{Server: discordtest.New(t, options), t: t}
	h.env = map[string]string{
		"DISCORD_TOKEN": discordtest.Token, "DISCORD_API_URL": h.URL,
		"DUGOUT_DB": filepath.Join(t.TempDir(), "dugout.db"), "DUGOUT_RATE_LIMIT": "0",
	}
	t.Cleanup(func() {
		if h.stop != nil {
			h.stop()
		}
	})
	return h
}

func (h *host) db() string { return h.env["DUGOUT_DB"] }

func (h *host) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *host) process(ctx context.Context, stdin *os.File, out *discordtest.Log) *process {
	p := &process{ctx: ctx, stdin: stdin, stdout: out, stderr: out, now: h.now}
	p.env = func(name string) (string, bool) {
		value, ok := h.env[name]
		return value, ok
	}
	if p.now == nil {
		p.now = time.Now
	}
	return p
}

// call runs the program with some input, and returns all that it printed.
func (h *host) call(ctx context.Context, stdin *os.File, args ...string) (string, error) {
	var out discordtest.Log
	err := run(h.process(ctx, stdin, &out), args)
	return out.String(), err
}

// prints checks that a call succeeds and prints a pattern, whose groups it returns.
func (h *host) prints(pattern string, args ...string) []string {
	h.t.Helper()
	out, err := h.call(h.t.Context(), nil, args...)
	found := regexp.MustCompile(pattern).FindStringSubmatch(out)
	if err != nil || found == nil {
		h.t.Fatalf("dugout %v: want %q, got %v\n%s", args, pattern, err, out)
	}
	return found
}

// fails checks that a call ends in an error that matches a pattern.
func (h *host) fails(pattern string, args ...string) {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.t.Context(), 30*time.Second) // in case it serves instead
	defer cancel()
	if out, err := h.call(ctx, nil, args...); err == nil || !regexp.MustCompile(pattern).MatchString(err.Error()) {
		h.t.Errorf("dugout %v: want an error matching %q, got %v\n%s", args, pattern, err, out)
	}
}

// serve starts the bot, stopping it first if it is running.
func (h *host) serve() *host {
	h.t.Helper()
	if h.stop != nil {
		h.stop()
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended, before := make(chan error, 1), h.Stats()
	h.log = new(discordtest.Log)
	go func() { ended <- run(h.process(ctx, nil, h.log), []string{"serve"}) }()
	h.stop = func() {
		cancel()
		err, log := <-ended, h.log.String()
		// The stand-in's tokens for interactions all start the same way.
		leaks := strings.Contains(log, discordtest.Token) || strings.Contains(log, "interaction-token")
		if h.stop = nil; err != nil || leaks || !h.troubled && strings.Contains(log, "ERROR") {
			h.t.Errorf("serve: %v\n%s", err, log)
		}
	}
	h.must(h.Await(func(s discordtest.Stats) bool { return s.ReadySince(before) }))
	return h
}

// eventually waits for something that the stand-in cannot see.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// logs waits for the bot to log a pattern, whose groups it returns.
func (h *host) logs(pattern string) (found []string) {
	h.t.Helper()
	eventually(h.t, pattern+" in the log", func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(h.log.String())
		return found != nil
	})
	return found
}

// meddle opens a database as another program would.
func (h *host) meddle(path string) *sql.DB {
	db, err := sql.Open("sqlite", path+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	h.must(err)
	h.t.Cleanup(func() { _ = db.Close() })
	return db
}

// alter runs some SQL on a database.
func (h *host) alter(path, statements string) {
	h.t.Helper()
	db := h.meddle(path)
	_, err := db.Exec(statements)
	h.must(err)
	h.must(db.Close())
}

// jam holds up every write, as a stalled disk would, until it is freed.
func (h *host) jam() (free func()) {
	tx, err := h.meddle(h.db()).Begin()
	h.must(err)
	free = func() { _ = tx.Rollback() }
	h.t.Cleanup(free)
	return free
}

// A link is an event with its place in the chain.
type link struct {
	event.Event
	hash audit.Hash
}

// verified returns a channel's whole revealed log, once `dugout verify` has
// passed it. It checks too that its live seed is not in the bot's own log.
func (h *host) verified(guild *discordtest.Guild, channel *discordtest.Channel) []link {
	h.t.Helper()
	db, err := store.Open(h.t.Context(), h.db())
	h.must(err)
	defer db.Close()
	var exports []*audit.Export
	h.must(db.Read(h.t.Context(), func(tx *store.Tx) error {
		live, err := tx.LiveSeal(chat.ChannelID(channel.ID))
		if strings.Contains(h.log.String(), hex.EncodeToString(live.Seed[:])) {
			h.t.Error("the live seed is in the bot's log")
		}
		if err == nil {
			exports, err = tx.Export(store.Span{Server: store.Server(guild.ID), Channel: chat.ChannelID(channel.ID), From: 1, To: math.MaxInt})
		}
		return err
	}))
	var links []link
	var head audit.Hash
	for _, x := range exports {
		if x.Prev != head {
			h.t.Errorf("an export does not carry on from event %d", len(links))
		}
		file := filepath.Join(h.t.TempDir(), "log.json")
		h.must(os.WriteFile(file, x.Encode(), 0o600))
		h.prints("is sound", "verify", file, "--head", x.Head().String())
		for _, entry := range x.Events {
			e, err := event.Decode(entry.Body, entry.Text)
			h.must(err)
			links, head = append(links, link{e, entry.Hash}), entry.Hash
		}
	}
	return links
}

// says checks that a reply was public and matches a pattern, whose groups it returns.
func says(t *testing.T, reply discordtest.Reply, pattern string) []string {
	t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(reply.Text())
	if reply.Err != nil || reply.Ephemeral || found == nil {
		t.Fatalf("want a public reply matching %q, got (private: %t)\n%s", pattern, reply.Ephemeral, reply)
	}
	return found
}

func refuses(t *testing.T, reply discordtest.Reply, words string) {
	t.Helper()
	if reply.Err != nil || !reply.Ephemeral || !strings.Contains(reply.Text(), words) {
		t.Errorf("want a private reply saying %q, got (private: %t)\n%s", words, reply.Ephemeral, reply)
	}
}
