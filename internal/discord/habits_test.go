package discord

import (
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

func TestACardHoldsNamesAndNoMentions(t *testing.T) {
	ann := []text.Message{{{Style: text.UserMention, ID: "1", Text: "A_nn\u202e"}}}
	d := compose(chat.Message{Lines: ann, Card: &chat.Card{Lines: ann, Fields: []chat.Field{{Name: "Home", Lines: ann}}}})
	equal(t, d.Embeds, []embed{{Description: `A\_nn`, Fields: []embedField{{Name: "Home", Value: `A\_nn`}}}})
	equal(t, *d.Content, "<@1>")
	if discordtest.CheckCallback([]byte(`{"type":4,"data":{"embeds":[{"description":"<@1>"}],"allowed_mentions":{"parse":[]}}}`)) == nil {
		t.Error("the stand-in took a mention in an embed")
	}
}

func TestNamesAreIsolatedWhereverTheyShow(t *testing.T) {
	const stored, shown = "\u202eאב 1-0 גד", "\u2067אב\u2069 1-0 \u2067גד\u2069"
	line := text.Styled(text.Plain, stored)
	d := compose(chat.Message{
		Lines: []text.Message{line}, Footer: line, Card: &chat.Card{Title: stored},
		Files: []chat.File{{Name: "card.png", AltText: stored}},
		Menus: []chat.Menu{{Choices: []chat.Choice{{Name: stored, Value: "1"}}}}, Rows: [][]chat.Button{{{Label: stored}}},
	})
	for _, got := range []string{
		*d.Content, d.Embeds[0].Title, d.Embeds[0].Footer.Text, d.Attachments[0].Description,
		d.Components[0].Components[0].Options[0].Label, d.Components[1].Components[0].Label,
	} {
		equal(t, got, shown)
	}
}

func TestAnInteractionNeedsNoChannelID(t *testing.T) {
	r := newRig(t, options{NoChannelID: true})
	bot, _ := answering(func(req chat.Request) chat.Reply { return say(string(req.Channel)) })
	r.run(bot)
	r.shows(r.ann.Type("/roll dice:d6"), r.ann.Channel.ID, false)
}

func TestALabelMayComeInPlaceOfItsValue(t *testing.T) {
	r := newRig(t, options{})
	bot, _ := answering(func(req chat.Request) chat.Reply { return say(req.Args["dice"]) })
	bot.suggest = func(chat.Request, string) []chat.Choice {
		return []chat.Choice{{Name: "Armour roll: 2d6", Value: "2d6"}}
	}
	r.run(bot)
	r.shows(r.ann.Paste("/roll dice:", r.ann.Suggest("/roll dice:2").Choices[0]), "Armour roll: 2d6", false)
}

func TestDoubtfulCallbacks(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		faults         []fault
		deferred, lost bool
	}{
		"accepted, then 10062":            {faults: []fault{{Accept: true}}},
		"accepted slowly, then 10062":     {faults: []fault{{Accept: true, Hang: true}}},
		"a deferral accepted, then 10062": {faults: []fault{{Accept: true}}, deferred: true},
		"never accepted, then 10062":      {faults: []fault{{Status: 503}, {Status: 404, Code: 10062}}, lost: true},
		"slow, and its repeat hangs":      {faults: []fault{{Delay: 2500 * time.Millisecond}, {Hang: true}}},
		"40333":                           {faults: []fault{{Status: 403, Code: 40333}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, options{Window: 4 * time.Second, Settle: 20 * time.Second, Forgetful: true})
			bot, results := answering(func(chat.Request) chat.Reply {
				reply := say("ok")
				if c.deferred {
					reply.Files = []chat.File{{Name: "log.json", Data: make([]byte, maxPromptBytes)}}
				}
				return reply
			})
			r.run(bot)
			r.Fail(discordtest.Callback, c.faults...)
			roll := r.ann.Start("/roll dice:d6")
			if err := receive(t, results); (err != nil) != c.lost {
				t.Fatalf("respond returned %v", err)
			}
			if !c.lost {
				r.shows(roll.Wait(), "ok", false)
			}
		})
	}
}

func TestADeferredReplyOutlastsLimitedUploads(t *testing.T) {
	r := newRig(t, options{Settle: 20 * time.Second})
	r.Guild("League").LimitUploads()
	bot, _ := answering(func(chat.Request) chat.Reply {
		reply := say("ok")
		reply.Files = []chat.File{{Name: "log.json", Data: make([]byte, maxPromptBytes)}}
		return reply
	})
	r.run(bot)
	r.shows(r.ann.Type("/roll dice:d6"), noFilesNotice+"\nok", false)
}

func TestAPostWaitsForTheReplyThatItMustFollow(t *testing.T) {
	r := newRig(t, options{})
	thread := r.ann.Channel.PrivateThread("final")
	post := func() error {
		_, err := r.client.Post(t.Context(), chat.ChannelID(thread.ID), "match-1", summary("2-1", "card.png"))
		return err
	}
	bot, held, release := blocking()
	r.run(bot)
	equal(t, asPostError(t, post()).Permanent, true)
	roll := r.ann.In(thread).Start("/roll dice:slow")
	receive(t, held)
	equal(t, asPostError(t, post()).Permanent, false)
	close(release)
	roll.Wait()
	r.eventually("followed up", func() bool { return post() == nil })
	equal(t, len(thread.FollowUps()), 1)
}
