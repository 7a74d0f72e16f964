package discord

import (
	"context"
	"net/http"
	"time"
)

// callBack sends the first response, trying again while the window is open.
//
// The first try has the whole window, since it may only be slow. In case it has
// hung, a second starts beside it half-way; Discord accepts at most one of them.
func (a *answer) callBack(ctx context.Context, payload Payload) *failure {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	deadline := a.in.made.Add(a.tuning.window)
	second := make(chan *failure, 1)
	halfWay := time.AfterFunc(max(time.Until(deadline)/2, a.tuning.window/6), func() {
		fail := a.retry(ctx, deadline, a.callbackTries(ctx, payload, true))
		if second <- fail; fail == nil {
			cancel()
		}
	})
	try := a.callbackTries(ctx, payload, false)
	first := try()
	if started := !halfWay.Stop(); started && first != nil {
		return <-second
	}
	return a.retryAfter(ctx, deadline, first, try)
}

// callbackTries returns a function that sends the callback once at each call.
// doubt says that another try may already have been accepted.
func (a *answer) callbackTries(ctx context.Context, payload Payload, doubt bool) func() *failure {
	path := "/interactions/" + a.in.ID + "/" + a.in.Token + "/callback"
	return func() *failure {
		fail := a.rest.asInteraction(ctx, a.tuning.window, http.MethodPost, path, payload, nil)
		if fail == nil || doubt && fail.Code == codeAcknowledged {
			return nil
		}
		// Discord may answer a repeat with 10062, as it does a callback that is too late.
		fail.maybeRepeat = doubt && fail.Code == codeUnknownInteraction
		doubt = doubt || fail.doubtful()
		return fail
	}
}

// retry repeats try through temporary failures, starting no try after the deadline.
func (a *answer) retry(ctx context.Context, deadline time.Time, try func() *failure) *failure {
	return a.retryAfter(ctx, deadline, try(), try)
}

// retryAfter is retry once the first try has been made.
func (a *answer) retryAfter(ctx context.Context, deadline time.Time, fail *failure, try func() *failure) *failure {
	pause := backoff{a.tuning.minBackoff / 10, a.tuning.request}
	for ; fail != nil && fail.temporary(); fail = try() {
		if wait := max(pause.next(), fail.wait); wait >= time.Until(deadline) || sleep(ctx, wait) != nil {
			break
		}
	}
	return fail
}
