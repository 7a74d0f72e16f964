package discord

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"dugout/internal/chat"
)

// A Client is one bot's connection to Discord. It is a [chat.Poster], whether or
// not it is running.
type Client struct {
	tuning    tuning
	log       *slog.Logger
	rest      *rest
	gateway   *gateway
	registrar *registrar
	emoji     *emoji
	cooldowns cooldowns
	webhooks  webhooks
}

// New checks the settings and makes a client. It does not connect.
func New(config Config) (*Client, error) {
	config, err := config.complete()
	if err != nil {
		return nil, err
	}
	rest := newREST(config)
	return &Client{
		tuning:    config.tuning,
		log:       config.Logger,
		rest:      rest,
		webhooks:  webhooks{byChannel: map[chat.ChannelID]webhook{}},
		gateway:   newGateway(config, rest),
		emoji:     &emoji{tuning: config.tuning, log: config.Logger, rest: rest, pictures: config.Pictures},
		registrar: &registrar{tuning: config.tuning, log: config.Logger, rest: rest, guild: config.GuildID},
	}, nil
}

// Run connects, registers the bot's commands and serves them until ctx ends; then
// it finishes the interactions in flight and returns nil. It retries through any
// outage, so an error is one that the host must put right, and says how. Call it once.
func (c *Client) Run(ctx context.Context, bot chat.Bot) error {
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	dispatcher := newDispatcher(c, bot)

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		return c.gateway.run(running, func(in *interaction) { dispatcher.receive(work, in) })
	})
	group.Go(func() error {
		commands := c.registrar.encode(bot.Commands()) // while the gateway connects
		select {
		case app := <-c.gateway.application:
			err := c.registrar.run(running, app, commands)
			if err == nil {
				c.emoji.run(running, app)
			}
			return err
		case <-running.Done():
			return nil
		}
	})
	err := group.Wait()

	c.log.Info("stopping, once the commands in flight are finished")
	select {
	case <-dispatcher.close():
	case <-time.After(c.tuning.drain):
		c.log.Warn("stopping with interactions unfinished")
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// Healthy says why the bot cannot receive commands at this moment, or is nil.
func (c *Client) Healthy() error {
	if err := c.gateway.healthy(); err != nil {
		return err
	}
	if !c.registrar.done.Load() {
		return errors.New("the commands are not registered yet")
	}
	return nil
}
