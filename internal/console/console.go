// Package console offers the bot's commands in a terminal. One person at the
// keyboard can play every coach, in any channel, and press any button.
package console

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// Options configure a [Console].
type Options struct {
	Out     io.Writer
	Colour  bool
	Width   int                            // in columns; 0 for no wrapping
	SaveDir string                         // where attachments go; made when first needed
	Locale  text.Locale                    // of every person and server
	Now     func() time.Time               // dates each request; nil for time.Now
	Tap     func(chat.Request, chat.Reply) // if set, sees every exchange
}

// A Console turns lines into requests and prints the replies. Its
// [chat.Poster] methods may be called at any time; the others, one at a time.
type Console struct {
	bot    chat.Bot
	locale text.Locale
	now    func() time.Time
	tap    func(chat.Request, chat.Reply)
	lastID chat.InteractionID
	people map[chat.UserID]*person
	me     *person
	place  place
	form   *chat.Form // the one that the last request opened
	done   bool       // after :quit

	mu        sync.Mutex
	screen    screen
	controls  []controls // oldest first
	nonces    map[string]chat.MessageID
	posts     int
	threads   map[chat.ChannelID]bool
	noThreads bool // the bot lacks the permission
}

// New returns a console in which Coach, a manager, is typing in #pitch.
func New(o Options) *Console {
	c := &Console{
		locale:  o.Locale,
		now:     o.Now,
		tap:     o.Tap,
		people:  map[chat.UserID]*person{},
		place:   place{server: firstServer, channel: firstChannel},
		screen:  screen{out: o.Out, colour: o.Colour, width: o.Width, saveDir: o.SaveDir},
		nonces:  map[string]chat.MessageID{},
		threads: map[chat.ChannelID]bool{},
	}
	if c.now == nil {
		c.now = time.Now
	}
	c.me = c.person(firstCoach)
	c.me.manager = true
	return c
}

// Attach names the bot that answers, and must come before any line. Attaching
// another is like a restart: the people, the place and the buttons remain.
func (c *Console) Attach(bot chat.Bot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.bot, c.screen.words = bot, bot.Wording(c.locale)
}

// Exec acts on one line and prints the answer. A line that makes no sense is
// answered too: an error means that the output could not be written.
func (c *Console) Exec(ctx context.Context, line string) error {
	err := c.exec(ctx, strings.TrimSpace(line))
	if mistake, ok := errors.AsType[*text.Error](err); ok {
		return c.say(c.screen.words.Explain(mistake))
	}
	return err
}

func (c *Console) exec(ctx context.Context, line string) error {
	if isRemark(line) {
		return nil
	}
	if rest, ok := strings.CutPrefix(line, ":"); ok {
		return c.meta(ctx, rest)
	}
	command, rest := findCommand(c.bot.Commands(), line)
	args, err := chat.ReadArgs(command, rest)
	if err != nil {
		return err
	}
	req := c.request(chat.Action{Command: command.Path, Args: args})
	if err := c.resolve(&req, command); err != nil {
		return err
	}
	return c.send(ctx, req, false)
}

func isRemark(line string) bool { return line == "" || line[0] == '#' }

// request is an action from the current person in the current channel. It has no id until it is sent.
func (c *Console) request(action chat.Action) chat.Request {
	req := chat.Request{Server: c.place.server, Channel: c.channel(), User: c.me.User, Locale: c.locale, Action: action, Transport: c}
	if !c.place.isDM() {
		req.Manager, req.Roles, req.ServerLocale = c.me.manager, c.me.roles, req.Locale
	}
	return req
}

// send serves a request and shows the reply. fromPrivate says that it came
// from a private message, whose replacement is private too.
func (c *Console) send(ctx context.Context, req chat.Request, fromPrivate bool) error {
	c.lastID = max(c.lastID+1, chat.InteractionAt(c.now()))
	req.ID = c.lastID
	var err error
	c.bot.Serve(ctx, req, func(reply chat.Reply) error {
		if c.tap != nil {
			c.tap(req, reply)
		}
		if reply.Replace && req.Press != chat.NotPressed {
			reply.Private = fromPrivate
		}
		err = c.showReply(req, reply)
		return err
	})
	return err
}

func (c *Console) showReply(req chat.Request, reply chat.Reply) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if reply.Form != nil {
		c.form = reply.Form
		return c.screen.form(*reply.Form)
	}
	heading, onlyFor := "", chat.UserID("")
	if reply.Private {
		heading, onlyFor = c.screen.words.Say("(only you see this)"), req.User.ID
	}
	c.remember(req.Channel, onlyFor, reply.Message)
	return c.screen.message(heading, reply.Message)
}

// say prints the console's own words.
func (c *Console) say(lines ...text.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen.message("", chat.Message{Lines: lines})
}
