// Package commands declares every command, a file to a family, and answers them
// as a [chat.Bot]. A handler reads its options, calls a rule through the engine
// and renders the result; the rules of the game are elsewhere.
package commands

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/render"
	"dugout/internal/store"
	"dugout/internal/summary"
	"dugout/internal/text"
)

// Config is what a bot is made of.
type Config struct {
	Engine    *engine.Engine
	Logger    *slog.Logger
	RateLimit int // commands a minute for each user; 0 for no limit
}

// A Bot answers every command. It is safe for concurrent use.
type Bot struct {
	Config
	app       *app.App
	catalogue *text.Catalogue
	commands  []*command
	byPath    map[string]*command
	press     summary.Press
	queued    chan struct{}
}

// New returns a bot.
func New(config Config) *Bot {
	catalogue, err := text.Load()
	if err != nil {
		panic(err) // it is built in
	}
	b := &Bot{
		app: app.New(config.Engine, config.RateLimit), catalogue: catalogue,
		Config: config, commands: declared(), byPath: map[string]*command{}, queued: make(chan struct{}, 1),
	}
	for _, c := range b.commands {
		b.byPath[c.Path] = c
	}
	return b
}

func (b *Bot) words(locale text.Locale) render.Words {
	return render.Words{Wording: b.catalogue.For(locale), Find: b.Engine.Ruleset}
}

// declared lists the families in the order that help shows them.
func declared() []*command {
	return slices.Concat(
		matchCommands(),
		riteCommands(),
		kickoffCommands(),
		rollCommands(),
		injuryCommands(),
		refereeCommands(),
		tableCommands(),
		ruleCommands(),
		oddsCommands(),
		specialCommands(),
		leagueCommands(),
		houseRulesCommands(),
		auditCommands(),
		privacyCommands(),
		helpCommands(),
	)
}

// Commands implements [chat.Bot].
func (b *Bot) Commands() []chat.Command {
	list := make([]chat.Command, len(b.commands))
	for i, c := range b.commands {
		list[i] = c.Command
	}
	return list
}

// Serve implements [chat.Bot].
func (b *Bot) Serve(ctx context.Context, req chat.Request, respond func(chat.Reply) error) {
	c := &call{Call: b.app.Call(ctx, req), bot: b}
	defer c.Release()
	reply, err := c.answer()
	if err != nil {
		var ok bool
		if reply, ok = c.explain(err); !ok {
			return
		}
	}
	delivery := engine.Private
	if !reply.Private && reply.Form == nil {
		delivery = engine.Published
		c.addNotices(&reply)
	}
	if respond(reply) != nil || err != nil {
		delivery = engine.Lost
	}
	if c.Result != nil {
		b.Engine.Settle(ctx, c.Result, delivery)
	}
	if c.Queued {
		b.wakeSender()
	}
}

func (c *call) answer() (reply chat.Reply, err error) {
	if err := c.Admit(); err != nil {
		return reply, err
	}
	defer c.Charge()
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	if c.command = c.bot.byPath[c.Command]; c.command == nil || c.command.Hidden && c.Press == chat.NotPressed {
		return reply, c.unknown()
	}
	if err := c.bind(); err != nil {
		return reply, err
	}
	return c.run()
}

// Suggest implements [chat.Bot].
func (b *Bot) Suggest(ctx context.Context, req chat.Request, option string) []chat.Choice {
	command := b.byPath[req.Command]
	if command == nil || command.suggest[option] == nil && command.offer[option] == nil {
		return nil
	}
	c := &call{Call: b.app.Call(ctx, req), bot: b, command: command}
	charge, ok := c.AdmitTyping()
	if !ok {
		return nil
	}
	defer charge()
	ctx = c.Context
	if offer := command.offer[option]; offer != nil {
		choices, err := offer(c, req.Args[option])
		if err != nil {
			b.Logger.Warn("suggest", "command", req.Command, "option", option, "error", err)
		}
		return choices[:min(len(choices), chat.MaxChoices)]
	}
	// The writer only finds the caller and the rules in force. The search runs on a snapshot.
	var action *engine.Action
	var choices []chat.Choice
	_, err := b.Engine.Do(ctx, engine.Order{Request: req}, func(a *engine.Action) error {
		action = a
		return nil
	})
	if err == nil {
		err = b.Engine.Read(ctx, func(tx *store.Tx) (err error) {
			action.Tx = tx
			choices, err = command.suggest[option](action, req.Args[option])
			return err
		})
	}
	if err != nil {
		b.Logger.Warn("suggest", "command", req.Command, "option", option, "error", err)
	}
	return choices[:min(len(choices), chat.MaxChoices)]
}
