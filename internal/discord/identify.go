package discord

import (
	"context"
	"net/http"
	"net/url"
	"time"
)

// spareIdentifies are never used: Discord resets the token of a bot that runs out.
const spareIdentifies = 10

// A gatewayInfo says where and how a new session may start.
type gatewayInfo struct {
	URL       string    `json:"url"`
	Shards    int       `json:"shards"`
	Allowance allowance `json:"session_start_limit"`

	address *url.URL // URL, parsed
}

// An allowance is the day's Identifies. Discord keeps the count, so it covers
// every earlier run of a program that keeps crashing.
type allowance struct {
	Total      int   `json:"total"`
	Remaining  int   `json:"remaining"`
	ResetAfter int64 `json:"reset_after"` // in milliseconds
}

// pause is the wait before the next Identify: none for the first half of the
// allowance, after which the rest is spread over the time until it is renewed.
// If it is spent, the caller must look it up again after the wait.
func (a allowance) pause() (wait time.Duration, spent bool) {
	renewal := time.Duration(a.ResetAfter) * time.Millisecond
	switch {
	case 2*a.Remaining >= a.Total:
		return 0, false
	case a.Remaining <= spareIdentifies:
		return renewal, true
	}
	return renewal / time.Duration(a.Remaining-spareIdentifies), false
}

// awaitIdentify returns when one shard may start a session.
func (g *gateway) awaitIdentify(ctx context.Context) (gatewayInfo, error) {
	var last time.Time
	select {
	case last = <-g.turn:
		defer func() { g.turn <- time.Now() }()
	case <-ctx.Done():
		return gatewayInfo{}, ctx.Err()
	}
	if err := sleep(ctx, g.tuning.identifyGap-time.Since(last)); err != nil {
		return gatewayInfo{}, err
	}
	for {
		t, err := g.lookUp(ctx)
		if err != nil {
			return t, err
		}
		wait, spent := t.Allowance.pause()
		if spent {
			wait = max(wait, g.tuning.identifyGap)
		}
		if wait > 0 {
			g.log.Warn("waiting, because the bot has connected too often today: is it crashing, or running twice?",
				"connections_left", t.Allowance.Remaining, "wait", wait.Round(time.Second))
		}
		if err := sleep(ctx, wait); err != nil || !spent {
			return t, err
		}
	}
}

// lookUp asks for the gatewayInfo until it gets it or the token is refused.
func (g *gateway) lookUp(ctx context.Context) (gatewayInfo, error) {
	for retry := g.tuning.backoff(); ; {
		var t gatewayInfo
		header, fail := g.rest.asBot(ctx, http.MethodGet, "/gateway/bot", Payload{}, &t)
		if fail == nil {
			var err error
			if t.address, err = url.Parse(t.URL); err != nil {
				fail = unanswered(err)
			}
		}
		switch {
		case ctx.Err() != nil:
			return t, ctx.Err()
		case fail == nil:
			g.clock.observeDate(header.Get("Date"))
			t.Shards = max(t.Shards, 1)
			return t, nil
		case fail.status == http.StatusUnauthorized:
			return t, errRefusedToken
		}
		g.log.Warn("cannot reach Discord; will try again", "error", fail)
		if err := sleep(ctx, max(retry.next(), fail.wait)); err != nil {
			return t, err
		}
	}
}
