// Package commands declares every command, a file to a family, and answers them as a
// [chat.Bot]. A handler reads its options, calls one use case of package app, and
// renders what comes back.
package commands

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/summary"
	"dugout/internal/text"
)

// Config is what a bot is made of.
type Config struct {
	App    *app.App
	Logger *slog.Logger
}

// A Bot answers every command. It is safe for concurrent use.
type Bot struct {
	Config
	catalogue *text.Catalogue
	commands  []*command
	byPath    map[string]*command
	press     summary.Press
}

// New returns a bot.
func New(config Config) *Bot {
	catalogue, err := text.Load()
	if err != nil {
		panic(err) // it is built in
	}
	b := &Bot{Config: config, catalogue: catalogue, commands: declared(), byPath: map[string]*command{}}
	for _, c := range b.commands {
		b.byPath[c.Path] = c
	}
	return b
}

// Wording implements [chat.Bot].
func (b *Bot) Wording(locale text.Locale) text.Wording { return b.catalogue.For(locale) }

func (b *Bot) words(locale text.Locale) render.Words {
	return render.Words{Wording: b.Wording(locale), Find: b.App.Ruleset}
}

// declared lists the families in the order that help shows them.
func declared() []*command {
	return slices.Concat(
		matchCommands(),
		phaseCommands(),
		kickoffCommands(),
		playCommands(),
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
	c := &call{Call: b.App.Call(ctx, req), bot: b, sent: req.Args}
	defer c.Release()
	reply, err := c.answer()
	if err != nil {
		var ok bool
		if reply, ok = c.explain(err); !ok {
			return
		}
	}
	delivery := app.Private
	if !reply.Private && reply.Form == nil {
		delivery = app.Published
		c.addNotices(&reply)
	}
	if respond(reply) != nil || err != nil {
		delivery = app.Lost
	}
	c.Settle(ctx, delivery)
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
	if command == nil || command.suggest[option] == nil {
		return nil
	}
	c := &call{Call: b.App.Call(ctx, req), bot: b, command: command}
	charge, ok := c.AdmitTyping()
	if !ok {
		return nil
	}
	defer charge()
	choices, err := command.suggest[option](c, req.Args[option])
	if err != nil {
		b.Logger.Warn("suggest", "command", req.Command, "option", option, "error", err)
	}
	return choices[:min(len(choices), chat.MaxChoices)]
}
