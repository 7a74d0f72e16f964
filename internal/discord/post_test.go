package discord

import (
	"net/http"
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
)

func summary(title, file string) chat.Message {
	return chat.Message{Card: &chat.Card{Title: title, Image: file}, Files: []chat.File{{Name: file, Data: []byte(title)}}}
}

func TestPostsOnceAndEdits(t *testing.T) {
	r := newRig(t, options{})
	client, channel := r.connect(), r.ann.Channel
	to := chat.ChannelID(channel.ID)
	r.Fail(discordtest.Post, fault{Accept: true})
	_, err := client.Post(t.Context(), to, "match-1", summary("2-1", "first.png"))
	equal(t, asPostError(t, err).Permanent, false)
	id, err := client.Post(t.Context(), to, "match-1", summary("2-1", "first.png"))
	r.must(err)
	r.must(client.Edit(t.Context(), to, id, summary("2-2", "second.png")))

	posts, err := channel.AwaitPosts(1, 1)
	r.must(err)
	if len(posts) != 1 || posts[0].Text() != "2-2" || len(posts[0].Files) != 1 || posts[0].Files[0].Name != "second.png" {
		t.Errorf("the channel has %+v", posts)
	}
	channel.DeletePost(string(id))
	equal(t, asPostError(t, client.Edit(t.Context(), to, id, summary("3-2", "third.png"))).Gone, true)
	channel.Delete()
	_, err = client.Post(t.Context(), to, "match-2", summary("0-0", "first.png"))
	equal(t, asPostError(t, err), chat.PostError{Reason: "the channel no longer exists", Permanent: true})
}

func TestPostFailuresAreClassified(t *testing.T) {
	r := newRig(t, options{})
	for f, want := range map[fault]chat.PostError{
		{Status: 503}:               {Reason: "Discord is not answering"},
		{Status: 401}:               {Reason: "Discord refused the bot's token"},
		{Status: 403, HTML: true}:   {Reason: "the way to Discord is blocked (HTTP 403)"},
		{Status: 403, Code: 50001}:  {Reason: "the bot cannot see that channel", Permanent: true},
		{Status: 403, Code: 40333}:  {Reason: "the way to Discord is blocked (HTTP 403)"},
		{Status: 403, Code: 160005}: {Reason: "the thread is archived or locked", Permanent: true},
		{Status: 400, Code: 200000}: {Reason: "the server's filters blocked the text", Permanent: true},
		{Status: 400, Code: 12345}:  {Reason: "Discord refused the message (HTTP 400, code 12345)", Permanent: true},
	} {
		r.Fail(discordtest.Post, f)
		_, err := r.connect().Post(t.Context(), chat.ChannelID(r.ann.Channel.ID), "", say("hello").Message)
		equal(t, asPostError(t, err), want)
	}
}

func TestRateLimitsAreHonoured(t *testing.T) {
	t.Parallel()
	for name, f := range map[string]fault{
		"one channel": {Status: 429, RetryAfter: time.Minute},
		"Cloudflare":  {Status: 429, RetryAfter: time.Minute, HTML: true},
		"global":      {Status: 429, RetryAfter: time.Minute, Global: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, options{})
			client := r.connect()
			r.Fail(discordtest.Post, f)
			for range 2 { // a second request would be a violation
				_, err := client.Post(t.Context(), chat.ChannelID(r.ann.Channel.ID), "", say("hello").Message)
				if e := asPostError(t, err); e.Permanent || e.RetryAfter < 30*time.Second {
					t.Errorf("got %+v", e)
				}
			}
			_, err := client.Post(t.Context(), chat.ChannelID(r.Guild("League").Channel("other").ID), "", say("hello").Message)
			equal(t, err != nil, f.Global)
		})
	}
}

func TestARefusedChannelIsLeftAlone(t *testing.T) {
	r := newRig(t, options{})
	client, to := r.connect(), chat.ChannelID(r.ann.Channel.ID)
	r.ann.Channel.Deny(discordtest.AttachFiles, 0)
	for range 20 {
		_, err := client.Post(t.Context(), to, "", summary("2-1", "card.png"))
		equal(t, asPostError(t, err).Permanent, true)
	}
	equal(t, r.Stats().Requests[discordtest.Post], freeRefusals)
	if held := client.cooldowns.check(to, time.Now().Add(refusalCooldown)); held != nil {
		t.Errorf("still held after its rest: %v", held)
	}
}

func TestAnEmptyBucketIsWaitedFor(t *testing.T) {
	var h cooldowns
	now := time.Now()
	h.record("1", http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"1.5"}}, nil, now)
	equal(t, h.check("1", now).wait, 1500*time.Millisecond)
}
