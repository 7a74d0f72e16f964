package main

import (
	"errors"

	"dugout/internal/discord"
	"dugout/internal/faces"
	"dugout/internal/retention"
)

type serveCall struct{}

func (serveCall) Run(p *process) (err error) {
	s, err := p.settings()
	if err != nil {
		return err
	}
	logger := p.logger(s.LogLevel)
	sweeper := retention.New(logger, p.now)
	client, err := discord.New(discord.Config{
		Token: s.Token.Reveal(), GuildID: s.GuildID, APIURL: s.APIURL, Version: release(), Logger: logger, Membership: sweeper.Note,
		Pictures: faces.Pictures(),
	})
	if err != nil {
		return err
	}
	logger.Info("starting", "version", release(), "database", s.DB)
	stack, err := p.openStack(s.DB, s.RateLimit, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stack.close()) }()
	if s.HealthAddr != "" {
		stop, err := serveHealth(s.HealthAddr, logger, client, stack.store)
		if err != nil {
			return err
		}
		defer stop()
	}
	defer sweeper.Start(p.ctx, stack.store, client.Healthy)()
	defer stack.sender(client).Start(p.ctx, stack.bot.App.Queued())()
	return client.Run(p.ctx, stack.bot)
}
