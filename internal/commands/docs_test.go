package commands_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/discord"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

var update = flag.Bool("update", false, "rewrite the generated pages of the manual") //nolint:gochecknoglobals // as flags must be

func TestDiscordAcceptsTheCommands(t *testing.T) {
	if err := discordtest.CheckCommands(discord.Registration(commands.New(commands.Config{}).Commands())); err != nil {
		t.Error(err)
	}
}

func TestCommandReferenceIsCurrent(t *testing.T) {
	checkGenerated(t, "commands.md", reference(commands.New(commands.Config{}).Commands()))
}

// checkGenerated compares a page of docs/ with what it should be, or with -update rewrites it.
func checkGenerated(t *testing.T, name, want string) {
	t.Helper()
	path := "../../docs/" + name
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, readPage(t, path)); diff != "" {
		t.Errorf("%s: run `go test ./internal/commands -update`:\n%s", name, diff)
	}
}

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func reference(list []chat.Command) string {
	var b strings.Builder
	b.WriteString("# Commands\n\nGenerated from the commands' declarations by `go test ./internal/commands -update`. Options in brackets may be left out.\n")
	for _, c := range list {
		if c.Hidden {
			continue
		}
		fmt.Fprintf(&b, "\n## /%s\n\n%s. %s\n\n`%s`\n", c.Path, c.Summary, c.Access.Phrase(), c.Example)
		if len(c.Options) > 0 {
			b.WriteString("\n| Option | Takes | Meaning |\n|---|---|---|\n")
		}
		for _, o := range c.Options {
			name := "`" + o.Name + "`"
			if !o.Required {
				name = "[" + name + "]"
			}
			fmt.Fprintf(&b, "| %s | %s | %s |\n", name, o.Takes(text.Wording{}), o.Summary)
		}
	}
	return b.String()
}

// TestTheManualsExchangesAreReal replays each console block of the README and the
// coaches' guide, with the dice that it shows, and expects the same words. A plain
// block before one is what was typed first, and a comment between gives all the dice.
func TestTheManualsExchangesAreReal(t *testing.T) {
	block := regexp.MustCompile("(?s)(?:```\n([^`]*)```\n\n<!-- dice ([\\d ]+)-->\n)?```console\n(.*?)```")
	for _, path := range []string{"../../README.md", "../../docs/coaches.md"} {
		blocks := block.FindAllStringSubmatch(readPage(t, path), -1)
		if len(blocks) == 0 {
			t.Errorf("%s shows no exchange", path)
		}
		for _, found := range blocks {
			replayExchange(t, found[1], found[2], found[3])
		}
	}
}

func replayExchange(t *testing.T, before, allDice, exchange string) {
	prompt := regexp.MustCompile(`(?m)^\w+> (.*)\n`)
	shown := regexp.MustCompile(` \[[\d, ]+\]|: Heads|: Tails`)
	faces := strings.NewReplacer("[", "", "]", "", ",", "", ":", "", "Heads", "1", "Tails", "2")
	seal := regexp.MustCompile(`[0-9a-f]{64}`)
	loaded := &loadedDice{}
	tr := &transcript{session: newSession(t, loaded), loaded: loaded}
	for line := range strings.Lines(before) {
		tr.say(strings.Replace(strings.TrimSpace(line), "file:", "file:../../", 1))
	}
	tr.load(allDice)
	replies := prompt.Split(exchange, -1)[1:]
	for i, line := range prompt.FindAllStringSubmatch(exchange, -1) {
		if allDice == "" {
			tr.load(faces.Replace(strings.Join(shown.FindAllString(replies[i], -1), " ")))
		}
		got := seal.ReplaceAllString(tr.say(line[1]), "SEAL")
		if want := seal.ReplaceAllString(replies[i], "SEAL"); strings.TrimSpace(got) != strings.TrimSpace(want) {
			t.Errorf("%s gives\n%s\nbut the manual shows\n%s", line[1], got, want)
		}
	}
}
