package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"dugout/internal/chat"
)

// Post implements [chat.Poster].
func (c *Client) Post(ctx context.Context, to chat.ChannelID, nonce string, m chat.Message) (chat.MessageID, error) {
	d := compose(m)
	d.Nonce, d.EnforceNonce = nonce, nonce != ""
	return c.post(ctx, http.MethodPost, to, "", d)
}

// Edit implements [chat.Poster].
func (c *Client) Edit(ctx context.Context, in chat.ChannelID, id chat.MessageID, m chat.Message) error {
	if !digits(string(id)) {
		return postError(&failure{status: http.StatusNotFound, Code: codeUnknownMessage})
	}
	_, err := c.post(ctx, http.MethodPatch, in, "/"+string(id), compose(m))
	return err
}

func (c *Client) post(ctx context.Context, method string, channel chat.ChannelID, suffix string, d *draft) (chat.MessageID, error) {
	if !digits(string(channel)) {
		return "", postError(&failure{status: http.StatusNotFound, Code: codeUnknownChannel})
	}
	if held := c.holds.check(channel, time.Now()); held != nil {
		return "", postError(held)
	}
	var posted struct {
		ID chat.MessageID `json:"id"`
	}
	header, fail := c.rest.asBot(ctx, method, "/channels/"+string(channel)+"/messages"+suffix, d.payload(d.message), &posted)
	c.holds.learn(channel, header, fail, time.Now())
	if fail != nil {
		c.log.Warn("could not post", "channel", channel, "error", fail)
		return "", postError(fail)
	}
	return posted.ID, nil
}

func postError(f *failure) *chat.PostError {
	e := &chat.PostError{RetryAfter: f.wait}
	switch {
	case f.status == http.StatusTooManyRequests || f.Code == codeTooManyEdits:
		e.Reason = "Discord asked the bot to slow down"
	case f.doubtful():
		e.Reason = "Discord is not answering"
	case f.status == http.StatusUnauthorized: // the post should outlive the token
		e.Reason = "Discord refused the bot's token"
	case f.Code == 0 && !f.aboutContent(): // from something in front of Discord
		e.Reason = fmt.Sprintf("the way to Discord is blocked (HTTP %d)", f.status)
	default:
		e.Reason, e.Permanent, e.Gone = refusalReason(f), true, f.Code == codeUnknownMessage
	}
	return e
}

func refusalReason(f *failure) string {
	switch f.Code {
	case codeUnknownMessage:
		return "the message has been deleted"
	case codeUnknownChannel, codeUnknownGuild:
		return "the channel no longer exists"
	case codeNoAccess:
		return "the bot cannot see that channel"
	case codeMissingPermissions:
		return "the bot may not post there: it needs Send Messages, Embed Links and Attach Files"
	case codeThreadArchived, codeThreadLocked:
		return "the thread is archived or locked"
	case codeForumChannel, codeNotTextChannel, codeWrongChannelType:
		return "that kind of channel takes no messages"
	case codeNoDirectMessages, codeNoSharedServer:
		return "that person takes no direct messages from the bot"
	case codeAutoMod, codeLinkFilter:
		return "the server's filters blocked the text"
	case codeRequestTooLarge, codeFileTooLarge:
		return "the files are too large"
	}
	return fmt.Sprintf("Discord refused the message (HTTP %d, code %d)", f.status, f.Code)
}
