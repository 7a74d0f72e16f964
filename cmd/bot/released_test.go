package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/tables"
	"dugout/internal/text"
)

var freeze = flag.String("release", "", "write promises.txt in this folder of testdata/released") //nolint:gochecknoglobals // a test flag

// eachRelease runs a test in a copy of each folder of testdata/released. Those
// folders are never edited, only added to.
func eachRelease(t *testing.T, test func(h *host)) {
	folders, _ := filepath.Glob("testdata/released/*")
	if len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			h, dir := &host{t: t}, t.TempDir()
			h.must(os.CopyFS(dir, os.DirFS(folder)))
			t.Chdir(dir)
			test(h)
		})
	}
}

// linesOf leaves out comments and blank lines.
func (h *host) linesOf(name string) []string {
	data, err := os.ReadFile(name)
	h.must(err)
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
}

func TestReleasedFilesStillRead(t *testing.T) {
	eachRelease(t, func(h *host) {
		h.prints("The log is sound", "verify", "match-1-log.json", "--head", h.linesOf("head.txt")[0])
		h.prints("Adds the ruleset mudbowl", "check", "mudbowl.toml")
		h.prints("Rain, then hail", "check", "weather.csv")
	})
}

func TestAReleasedDatabaseOpensWholeAndPlaysOn(t *testing.T) {
	eachRelease(t, func(h *host) {
		if _, err := os.Stat("button.txt"); err == nil {
			h.pressPosted(h.linesOf("button.txt")[0], "Team re-roll")
		}
		h.reads("dugout.db", "reads.txt")
	})
}

func TestAReleasedDatabaseKeepsItsClosedSeasons(t *testing.T) {
	h, dir := &host{t: t}, t.TempDir()
	h.must(os.CopyFS(dir, os.DirFS("testdata/released/1")))
	t.Chdir(dir)
	h.reads("seasons.db", "seasons-reads.txt")
}

// reads types a script into the console, and looks for each indented line in the reply above it.
func (h *host) reads(db, script string) {
	lines := h.linesOf(script)
	typed := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line[0] == ' ' })
	h.must(os.WriteFile("typed.txt", []byte(strings.Join(typed, "\n")), 0o600))
	input, err := os.Open("typed.txt")
	h.must(err)
	defer input.Close()
	out, err := h.call(h.t.Context(), input, "console", "--db", db)
	h.must(err)

	replies, n := strings.Split(out, "> "), 0
	for _, line := range lines {
		want, expected := strings.CutPrefix(line, "  ")
		if !expected {
			n++
		} else if !strings.Contains(replies[n], want) {
			h.t.Errorf("did not find %q in:\n%s", want, replies[n])
		}
	}
}

// pressPosted has Ann press a button that the release left in the running match.
func (h *host) pressPosted(id, want string) {
	p := h.process(h.t.Context(), nil, nil)
	stack, err := p.openStack("dugout.db", 0, slog.New(slog.DiscardHandler))
	h.must(err)
	var said string
	stack.bot.Serve(p.ctx, chat.Request{
		ID: chat.InteractionAt(p.now()), Server: "console", Channel: "second-pitch",
		User: chat.User{ID: "ann", Name: "Ann"}, Action: chat.ParseAction(id),
	}, func(reply chat.Reply) error {
		said = text.Join("\n", reply.Lines...).String()
		return nil
	})
	h.must(stack.close())
	if !strings.Contains(said, want) {
		h.t.Errorf("%s: got %q, want %q", id, said, want)
	}
}

func TestAllThatWasReleasedIsStillThere(t *testing.T) {
	h := &host{t: t}
	now := h.promises()
	if *freeze != "" {
		h.must(os.WriteFile(filepath.Join("testdata/released", *freeze, "promises.txt"), []byte(strings.Join(now, "\n")+"\n"), 0o644))
	}
	eachRelease(t, func(h *host) {
		for _, promise := range h.linesOf("promises.txt") {
			if !slices.Contains(now, promise) {
				h.t.Errorf("changed or gone: %s", promise)
			}
		}
	})
}

// promises lists what no later release may alter or take away.
func (h *host) promises() (lines []string) {
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	migrations, _ := filepath.Glob("../../internal/store/migrations/*.sql")
	for _, name := range migrations {
		sql, err := os.ReadFile(name)
		h.must(err)
		add("migration %s %x", filepath.Base(name), sha256.Sum256(sql))
	}
	for _, c := range commands.New(commands.Config{}).Commands() {
		add("/%s", c.Path)
		for _, o := range c.Options {
			add("/%s %s", c.Path, o.Name)
			for _, choice := range o.Choices {
				add("/%s %s:%s", c.Path, o.Name, choice.Value)
			}
		}
	}
	library, err := tables.Builtin()
	h.must(err)
	for _, r := range library.Rulesets() {
		for name := range r.Tables {
			add("table %s/%s", r.Name, name)
		}
	}
	slices.Sort(lines)
	return lines
}
