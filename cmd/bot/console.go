package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/term"

	"dugout/internal/console"
	"dugout/internal/text"
)

// Where the console keeps its things, in the working directory.
const (
	consoleDB    = "dugout-console.db"
	consoleFiles = "dugout-files"
)

type consoleCall struct {
	DB       string      `name:"db" placeholder:"FILE" help:"The console's own database (default: dugout-console.db)."`
	Language text.Locale `placeholder:"LANG" help:"The language of replies, such as es (default: the environment's)."`
}

func (c consoleCall) Run(p *process) (err error) {
	if c.DB == "" {
		c.DB = consoleDB
	}
	// The console lets one person be anyone, so it must keep out of a league's log.
	if s, err := p.settings(); err == nil && s.Token.IsSet() && sameFile(s.DB, c.DB) {
		return fmt.Errorf("%s is the server's database: give the console its own with --db", c.DB)
	}
	language, err := c.language(p)
	if err != nil {
		return err
	}
	stack, err := p.openStack(c.DB, 0, p.logger(slog.LevelWarn))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stack.close()) }()
	terminal := console.New(p.consoleOptions(language))
	terminal.Attach(stack.sender(terminal).After(stack.bot))
	return terminal.Run(p.ctx, p.stdin)
}

// language is the one asked for, or else the environment's, by POSIX's order.
func (c consoleCall) language(p *process) (text.Locale, error) {
	if known := text.Languages(); c.Language != "" && !slices.Contains(known, c.Language.Language()) {
		return "", fmt.Errorf("--language must be one of %v", known)
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		value, _ := p.env(name)
		c.Language = cmp.Or(c.Language, text.Locale(value))
	}
	return c.Language, nil
}

func (p *process) consoleOptions(language text.Locale) console.Options {
	options := console.Options{Locale: language, Out: p.stdout, SaveDir: consoleFiles}
	if out, ok := p.stdout.(*os.File); ok && term.IsTerminal(int(out.Fd())) {
		noColour, _ := p.env("NO_COLOR")
		options.Colour = noColour == ""
		options.Width, _, _ = term.GetSize(int(out.Fd())) // 0, and so no wrapping, if unknown
	}
	return options
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	absA, _ := filepath.Abs(a)
	absB, _ := filepath.Abs(b)
	return absA == absB
}
