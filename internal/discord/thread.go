package discord

import (
	"context"
	"net/http"
	"time"

	"dugout/internal/chat"
)

// OpenThread implements [chat.Transport]. The thread stays open for a week of silence.
func (c *Client) OpenThread(ctx context.Context, in chat.ChannelID, name string) (chat.ChannelID, error) {
	const publicThread, maxName, weekInMinutes = 11, 100, 7 * 24 * 60
	if !digits(string(in)) {
		return "", postError(&failure{status: http.StatusNotFound, Code: codeUnknownChannel})
	}
	body := Payload{JSON: marshal(map[string]any{"name": label(name, maxName), "type": publicThread, "auto_archive_duration": weekInMinutes})}
	var thread struct{ ID chat.ChannelID }
	route := in + "/threads" // has a cooldown of its own, so that a refusal holds up no post
	fail := c.cooldowns.check(route, time.Now())
	if fail == nil {
		var header http.Header
		header, fail = c.rest.asBot(ctx, http.MethodPost, "/channels/"+string(route), body, &thread)
		c.cooldowns.record(route, header, fail, time.Now())
	}
	switch {
	case fail == nil:
		return thread.ID, nil
	case fail.is(codeMissingPermissions):
		return "", &chat.PostError{Reason: "the bot needs the Create Public Threads permission", Permanent: true}
	case fail.is(codeWrongChannelType):
		return "", &chat.PostError{Reason: "no thread can be opened in this kind of channel", Permanent: true}
	}
	return "", postError(fail)
}
