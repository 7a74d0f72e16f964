package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"dugout/internal/plaintext"
)

// Run greets the user and acts on each line of in until its end, :quit or the
// end of ctx, none of which is an error. A terminal gets history and
// completion; other input is echoed, so that the output reads as a transcript.
func (c *Console) Run(ctx context.Context, in io.Reader) error {
	err := c.say(
		c.screen.words.Format("**Dugout** rolls the dice for Blood Bowl. Try `/match start`, `/kickoff` or `/roll 2d6`."),
		c.screen.words.Format("`/help` lists the commands, `:help` explains this console, and `:quit` leaves."),
	)
	if err != nil {
		return err
	}
	c.done = false
	if f, ok := in.(*os.File); ok && isTerminal(f) && isTerminal(c.screen.out) {
		return c.runTerminal(ctx, f)
	}
	return c.runScript(ctx, in)
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// loop executes each line that next returns.
func (c *Console) loop(ctx context.Context, next func() (string, error)) error {
	for !c.done && ctx.Err() == nil {
		line, err := next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("read a command: %w", err)
		}
		if err := c.Exec(ctx, line); err != nil {
			return fmt.Errorf("print a reply: %w", err)
		}
	}
	return nil
}

// await waits for read, but takes the end of ctx for the end of the input. A
// read cannot be interrupted, so it is left to finish in the background.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", io.EOF
	}
}

func (c *Console) runScript(ctx context.Context, in io.Reader) error {
	script := bufio.NewReader(plaintext.NewReader(in))
	read := func() (string, error) {
		for {
			line, err := script.ReadString('\n')
			if errors.Is(err, plaintext.ErrNotUnicode) {
				return "", errors.New("the input is not UTF-8: save it so, and run it again")
			}
			if line = strings.TrimSpace(line); !isRemark(line) {
				return line, nil
			}
			if err != nil {
				return "", err
			}
		}
	}
	return c.loop(ctx, func() (string, error) {
		line, err := await(ctx, read)
		if err != nil {
			return "", err
		}
		return line, c.print(nil, append(c.prompt(), inked(none, line)...))
	})
}

func (c *Console) runTerminal(ctx context.Context, keys *os.File) (err error) {
	cooked, err := term.MakeRaw(int(keys.Fd()))
	if err != nil {
		return fmt.Errorf("set up the terminal: %w", err)
	}
	display := c.screen.out
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, display}, "")
	editor.AutoCompleteCallback = func(line string, pos int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		head := c.tab(ctx, line[:pos])
		return head + line[pos:], len(head), true
	}
	c.redirect(editor) // which redraws a half-typed line beneath whatever is posted
	defer func() {
		c.redirect(display)
		err = errors.Join(err, term.Restore(int(keys.Fd()), cooked), c.print(nil))
	}()
	return c.loop(ctx, func() (string, error) {
		if err := errors.Join(fitWindow(editor, display), c.print(nil)); err != nil {
			return "", err
		}
		editor.SetPrompt(c.prompt().render(c.screen.colour))
		return await(ctx, editor.ReadLine)
	})
}

// fitWindow tells the editor how wide the window now is, if that is known.
func fitWindow(editor *term.Terminal, display io.Writer) error {
	if f, ok := display.(*os.File); ok {
		if columns, rows, err := term.GetSize(int(f.Fd())); err == nil && columns > 0 {
			return editor.SetSize(columns, rows)
		}
	}
	return nil
}

func (c *Console) redirect(out io.Writer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.screen.out = out
}

func (c *Console) print(lines ...line) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen.print(lines)
}

// prompt says who is typing, and where if they have left the first channel.
func (c *Console) prompt() line {
	who := c.me.Name
	switch {
	case c.place.isDM():
		who += " in a DM"
	case c.channel() != firstChannel:
		who += " in #" + string(c.channel())
	}
	return append(inked(green, who+">"), inked(none, " ")...)
}
