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
)

// maxPromptBytes is the most that a slow line is trusted to upload within the window.
const maxPromptBytes = 256 << 10

const (
	followUpNotice = "Done: the reply is in the channel."
	repeatNotice   = "That has been dealt with already."
	blockedNotice  = "Discord would not show the reply. Any roll stands: see /audit history."
	noFormNotice   = "The form could not be opened. Ask for it again."
)

var (
	errAnswered = errors.New("the interaction has had its reply")
	errNoForm   = errors.New("a form can only be the first response to a command or a press")
)

// An answer sees one interaction through from its callback to its reply.
type answer struct {
	*Client
	in *interaction

	mu       sync.Mutex // held while sending, so that a reply waits for its deferral
	replied  bool
	deferred bool
	void     *failure // the deferral failed, so nothing can follow
}

func (a *answer) suggest(ctx context.Context, choices []chat.Choice) {
	if fail := a.callBack(ctx, encodeChoices(choices)); fail != nil {
		a.log.Debug("suggestions were lost", "interaction", a.in.ID, "error", fail)
	}
}

// playForTime defers, unless the reply has come. It does so privately because a
// deferral fixes who sees the response, and the reply may be a refusal.
func (a *answer) playForTime(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.replied {
		a.deferOnce(ctx)
	}
}

func (a *answer) deferOnce(ctx context.Context) {
	if !a.deferred {
		a.deferred, a.void = true, a.callBack(ctx, encodeDeferral())
	}
}

// settle ends a deferral that the bot has left with no reply.
func (a *answer) settle(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.deferred && !a.replied {
		_ = a.finish(ctx, notice(repeatNotice)) // nothing of the bot's is lost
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
	ctx = context.WithoutCancel(ctx) // a bot that ran out of time may still say so
	var err error
	if reply.Form != nil && (a.deferred || a.in.Type == discordgo.InteractionModalSubmit) {
		reply, err = notice(noFormNotice), errNoForm
	}
	if fail := a.deliver(ctx, a.place(reply)); fail != nil {
		err = fail
	}
	a.replied = true
	if err != nil {
		a.log.Warn("a reply was lost", "interaction", a.in.ID, "error", err)
		return fmt.Errorf("replying: %w", err)
	}
	return nil
}

// place settles whether a reply replaces a message. A replacement is seen by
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
	if fail != nil && fail.aboutContent() {
		_ = a.callBack(ctx, Encode(notice(blockedNotice)))
	}
	return fail
}

// finish delivers a reply after a deferral. A public one is a follow-up, which
// Discord would fold into the private placeholder if that were not edited first.
func (a *answer) finish(ctx context.Context, reply chat.Reply) *failure {
	if a.void != nil && !a.void.doubtful() {
		return a.void
	}
	webhook := "/webhooks/" + a.in.AppID + "/" + a.in.Token
	edit := func(m chat.Message) *failure {
		return a.persist(ctx, http.MethodPatch, webhook+"/messages/@original", m)
	}
	var fail *failure
	if reply.Private {
		fail = edit(reply.Message)
	} else if fail = edit(notice(followUpNotice).Message); fail == nil {
		fail = a.persist(ctx, http.MethodPost, webhook, reply.Message)
	}
	if fail != nil && fail.aboutContent() {
		_ = edit(notice(blockedNotice).Message)
	}
	return fail
}

// callBack sends the first response, trying again while the window is open.
func (a *answer) callBack(ctx context.Context, payload Payload) *failure {
	path := "/interactions/" + a.in.ID + "/" + a.in.Token + "/callback"
	deadline := a.in.made.Add(a.tuning.window)
	// The first try leaves time for a second, which may outlast the window: it
	// need only arrive within it, and its answer says what became of the first.
	timeout, doubt := max(time.Until(deadline)/2, a.tuning.window/6), false
	return a.retry(ctx, deadline, func() *failure {
		fail := a.rest.asInteraction(ctx, timeout, http.MethodPost, path, payload)
		if fail == nil || doubt && fail.Code == codeAcknowledged {
			return nil
		}
		timeout, doubt = a.tuning.window, doubt || fail.doubtful()
		return fail
	})
}

// persist sends an edit or a follow-up. A follow-up that is tried again may show
// twice, which is better than a roll not showing at all.
func (a *answer) persist(ctx context.Context, method, path string, m chat.Message) *failure {
	d := compose(m)
	payload := d.payload(d.message)
	return a.retry(ctx, time.Now().Add(a.tuning.finish), func() *failure {
		return a.rest.asInteraction(ctx, a.rest.timeFor(payload), method, path, payload)
	})
}

// retry repeats try through passing failures, starting no try after the deadline.
func (a *answer) retry(ctx context.Context, deadline time.Time, try func() *failure) *failure {
	pause := backoff{a.tuning.minBackoff / 10, a.tuning.request}
	for {
		fail := try()
		if fail == nil || !fail.passing() {
			return fail
		}
		if wait := max(pause.next(), fail.wait); wait >= time.Until(deadline) || sleep(ctx, wait) != nil {
			return fail
		}
	}
}
