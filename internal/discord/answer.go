package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// maxPromptBytes is the largest reply that is sent without a deferral. A slow
// connection might not upload more within the window.
const maxPromptBytes = 256 << 10

const (
	followUpNotice text.Phrase = "Done: the reply is in the channel."
	repeatNotice   text.Phrase = "That has been dealt with already."
	blockedNotice  text.Phrase = "Discord would not show the reply. Any roll stands: see /audit history."
	noFormNotice   text.Phrase = "The form could not be opened. Ask for it again."
)

var (
	errAnswered = errors.New("the interaction has had its reply")
	errNoForm   = errors.New("a form can only be the first response to a command or a press")
)

// An answer sends the responses to one interaction.
type answer struct {
	*Client
	in  *interaction
	bot chat.Bot

	mu           sync.Mutex // held while sending, so that a reply waits for its deferral
	replied      bool
	deferred     bool
	deferFailure *failure
}

// notice is in the caller's language.
func (a *answer) notice(p text.Phrase) chat.Reply { return notice(a.bot.Wording(a.in.Locale).Say(p)) }

func (a *answer) suggest(ctx context.Context, choices []chat.Choice) {
	if fail := a.callBack(ctx, encodeChoices(choices)); fail != nil {
		a.log.Debug("suggestions were lost", "interaction", a.in.ID, "error", fail)
	}
}

// deferReply defers, unless the reply has come. It does so privately because a
// deferral fixes who sees the response, and the reply may be a refusal.
func (a *answer) deferReply(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.replied {
		a.deferOnce(ctx)
	}
}

func (a *answer) deferOnce(ctx context.Context) {
	if !a.deferred {
		a.deferred, a.deferFailure = true, a.callBack(ctx, encodeDeferral())
	}
}

// settle ends a deferral that the bot has left with no reply.
func (a *answer) settle(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.deferred && !a.replied {
		_ = a.finish(ctx, a.notice(repeatNotice)) // if this fails, no result is lost
	}
	a.replied = true
}

// respond delivers the reply, or says why it could not.
func (a *answer) respond(ctx context.Context, reply chat.Reply) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.replied {
		return errAnswered
	}
	ctx = context.WithoutCancel(ctx) // so that a time-out can be reported
	var err error
	if reply.Form != nil && (a.deferred || a.in.Type == discordgo.InteractionModalSubmit) {
		reply, err = a.notice(noFormNotice), errNoForm
	}
	reply.Message = a.emoji.draw(reply.Message)
	if fail := a.deliver(ctx, a.place(reply)); fail != nil {
		err = fail
	} else if reply.Form == nil {
		a.webhooks.answered(a.in)
	}
	a.replied = true
	if err != nil {
		a.log.Warn("a reply was lost", "interaction", a.in.ID, "error", err)
		return fmt.Errorf("replying: %w", err)
	}
	return nil
}

// place decides whether a reply replaces a message. A replacement is seen by
// whoever saw the original, so a private reply never replaces a public message.
func (a *answer) place(reply chat.Reply) chat.Reply {
	switch original := a.in.Message; {
	case !reply.Replace:
	case original != nil && original.Flags&flagEphemeral != 0:
		reply.Private = true
	case original == nil || reply.Private:
		reply.Replace = false
	}
	return reply
}

func (a *answer) deliver(ctx context.Context, reply chat.Reply) *failure {
	if a.deferred {
		return a.finish(ctx, reply)
	}
	payload := Encode(reply)
	if payload.size() > maxPromptBytes {
		a.deferOnce(ctx)
		return a.finish(ctx, reply)
	}
	fail := a.callBack(ctx, payload)
	if fail.is(codeUploadsLimited) {
		fail = a.callBack(ctx, encodeMessage(reply, composeWithoutFiles(reply.Message)))
	}
	switch {
	case fail == nil:
	case fail.maybeRepeat && reply.Form == nil:
		// An edit that changes nothing succeeds only if an earlier try was accepted.
		return a.send(ctx, http.MethodPatch, a.in.original(), &draft{})
	case fail.aboutContent():
		_ = a.callBack(ctx, Encode(a.notice(blockedNotice)))
	}
	return fail
}

// finish delivers a reply after a deferral. A public one is a follow-up, which
// Discord would fold into the private placeholder if that were not edited first.
func (a *answer) finish(ctx context.Context, reply chat.Reply) *failure {
	if a.deferFailure != nil && !a.deferFailure.doubtful() && !a.deferFailure.maybeRepeat {
		return a.deferFailure
	}
	send := func(method, path string, m chat.Message) *failure {
		return orWithoutFiles(m, func(d *draft) *failure { return a.send(ctx, method, path, d) })
	}
	edit := func(m chat.Message) *failure { return send(http.MethodPatch, a.in.original(), m) }
	var fail *failure
	if reply.Private {
		fail = edit(reply.Message)
	} else if fail = edit(a.notice(followUpNotice).Message); fail == nil {
		fail = send(http.MethodPost, a.in.webhook(), reply.Message)
	}
	if fail != nil && fail.aboutContent() {
		_ = edit(a.notice(blockedNotice).Message)
	}
	return fail
}

// send sends an edit or a follow-up. A follow-up that is tried again may show
// twice, which is better than a roll not showing at all.
func (a *answer) send(ctx context.Context, method, path string, d *draft) *failure {
	payload := d.payload(d.message)
	return a.retry(ctx, time.Now().Add(a.tuning.finish), func() *failure {
		return a.rest.asInteraction(ctx, a.rest.timeFor(payload), method, path, payload, nil)
	})
}
