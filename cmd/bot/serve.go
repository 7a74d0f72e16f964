package main

import (
	"errors"

	"dugout/internal/discord"
)

type serveCall struct{}

func (serveCall) Run(p *process) (err error) {
	s, err := p.settings()
	if err != nil {
		return err
	}
	logger := p.logger(s.LogLevel)
	client, err := discord.New(discord.Config{Token: s.Token.Reveal(), GuildID: s.GuildID, APIURL: s.APIURL, Logger: logger})
	if err != nil {
		return err
	}
	app, err := openApp(p.ctx, s.DB, s.RateLimit, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, app.close()) }()
	return client.Run(p.ctx, app.bot)
}
