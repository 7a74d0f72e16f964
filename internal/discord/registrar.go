package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"

	"dugout/internal/chat"
)

// A registrar registers the commands, once for each start.
type registrar struct {
	tuning tuning
	log    *slog.Logger
	rest   *rest
	guild  string
	done   atomic.Bool
}

// encode gives the commands as they are registered: in one server, or everywhere.
func (r *registrar) encode(commands []chat.Command) Payload {
	if r.guild != "" {
		return Payload{JSON: marshal(declare(commands))}
	}
	return Payload{JSON: Registration(commands)}
}

// run keeps trying while waiting could help, as it does when the bot has yet to
// be invited to its one server.
func (r *registrar) run(ctx context.Context, app string, payload Payload) error {
	r.log.Info("add the bot to a server with this link", "invite", inviteLink(app))
	if err := r.checkEndpoint(ctx, app); err != nil {
		return err
	}
	path := "/applications/" + app + "/commands"
	if r.guild != "" {
		path = "/applications/" + app + "/guilds/" + r.guild + "/commands"
	}
	for retry := r.tuning.backoff(); ; {
		_, fail := r.rest.asBot(ctx, http.MethodPut, path, payload, nil)
		switch {
		case fail == nil:
			r.done.Store(true)
			r.log.Info("commands registered")
			return nil
		case fail.status == http.StatusUnauthorized:
			return errRefusedToken
		case fail.Code == codeNoAccess || fail.Code == codeUnknownGuild:
			r.log.Warn("the bot is not in the server that DISCORD_GUILD_ID names: open the invite link", "invite", inviteLink(app))
		case fail.temporary() || fail.Code == codeDailyCreations:
			r.log.Warn("could not register the commands; will try again", "error", fail)
		default:
			return fmt.Errorf("registering the commands: %w", fail)
		}
		if err := sleep(ctx, max(retry.next(), fail.wait)); err != nil {
			return err
		}
	}
}

// checkEndpoint catches the one setting that stops a connected bot from receiving
// interactions. If the setting cannot be read, the bot carries on.
func (r *registrar) checkEndpoint(ctx context.Context, app string) error {
	var application struct {
		Endpoint string `json:"interactions_endpoint_url"`
	}
	_, _ = r.rest.asBot(ctx, http.MethodGet, "/applications/@me", Payload{}, &application)
	if application.Endpoint == "" {
		return nil
	}
	return errors.New("this application's commands go to its Interactions Endpoint URL, so the bot would never hear them: " +
		"clear that field at https://discord.com/developers/applications/" + app + "/information")
}

func inviteLink(app string) string {
	const needed = viewChannel | sendMessages | embedLinks | attachFiles | createThreads | sendInThreads
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app, needed)
}
