package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// Post implements [chat.Poster]. Where the bot may not post, it sends a follow-up
// to the channel's latest interaction instead, if there has lately been one.
func (c *Client) Post(ctx context.Context, to chat.ChannelID, nonce string, m chat.Message) (chat.MessageID, error) {
	var posted struct{ ID chat.MessageID }
	fail := orWithoutFiles(m, func(d *draft) *failure {
		d.Nonce, d.EnforceNonce, d.Mentions.Users = nonce, nonce != "", pinged(m, *d.Content)
		return c.post(ctx, http.MethodPost, to, "", d, &posted)
	})
	if fail.is(codeNoAccess, codeMissingPermissions) {
		switch path, soon := c.webhooks.find(to); {
		case soon:
			return "", &chat.PostError{Reason: "the reply has yet to be sent"}
		case path != "":
			fail = orWithoutFiles(m, func(d *draft) *failure {
				d.Mentions.Users = pinged(m, *d.Content)
				payload := d.payload(d.message)
				return c.rest.asInteraction(ctx, c.rest.timeFor(payload), http.MethodPost, path, payload, &posted)
			})
		}
	}
	if fail != nil {
		return "", postError(fail)
	}
	return posted.ID, nil
}

// pinged is those of a message's pings whom its content mentions.
func pinged(m chat.Message, content string) []chat.UserID {
	const maxPings = 100
	users := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(m.Pings))), func(id chat.UserID) bool {
		return !strings.Contains(content, "<@"+string(id)+">")
	})
	return users[:min(len(users), maxPings)]
}

// Edit implements [chat.Poster]. A message that the bot cannot reach counts as
// gone if a follow-up could take its place.
func (c *Client) Edit(ctx context.Context, in chat.ChannelID, id chat.MessageID, m chat.Message) error {
	if !digits(string(id)) {
		return postError(&failure{status: http.StatusNotFound, Code: codeUnknownMessage})
	}
	fail := orWithoutFiles(m, func(d *draft) *failure { return c.post(ctx, http.MethodPatch, in, "/"+string(id), d, nil) })
	if fail == nil {
		return nil
	}
	err := postError(fail)
	if path, soon := c.webhooks.find(in); fail.is(codeNoAccess) && (path != "" || soon) {
		err.Gone = true
	}
	return err
}

func (c *Client) post(ctx context.Context, method string, channel chat.ChannelID, suffix string, d *draft, result any) *failure {
	if !digits(string(channel)) {
		return &failure{status: http.StatusNotFound, Code: codeUnknownChannel}
	}
	if fail := c.cooldowns.check(channel, time.Now()); fail != nil {
		return fail
	}
	header, fail := c.rest.asBot(ctx, method, "/channels/"+string(channel)+"/messages"+suffix, d.payload(d.message), result)
	c.cooldowns.record(channel, header, fail, time.Now())
	if fail != nil {
		c.log.Warn("could not post", "channel", channel, "error", fail)
	}
	return fail
}

func postError(f *failure) *chat.PostError {
	e := &chat.PostError{RetryAfter: f.wait}
	switch {
	case f.status == http.StatusTooManyRequests || f.Code == codeTooManyEdits:
		e.Reason = "Discord asked the bot to slow down"
	case f.doubtful():
		e.Reason = "Discord is not answering"
	case f.status == http.StatusUnauthorized: // not permanent: the post waits for a new token
		e.Reason = "Discord refused the bot's token"
	case f.Code == 0 && !f.aboutContent() || f.Code == codeCloudflareBlock: // from something in front of Discord
		e.Reason = text.Phrase(fmt.Sprintf("the way to Discord is blocked (HTTP %d)", f.status))
	default:
		e.Reason, e.Permanent, e.Gone = refusalReason(f), true, f.Code == codeUnknownMessage
	}
	return e
}

func refusalReason(f *failure) text.Phrase {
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
	return text.Phrase(fmt.Sprintf("Discord refused the message (HTTP %d, code %d)", f.status, f.Code))
}
