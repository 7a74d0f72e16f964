package discord

import (
	"strings"
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

func TestAThreadIsOpenedOrRefused(t *testing.T) {
	r := newRig(t, options{})
	client, channel := r.connect(), r.ann.Channel
	in := chat.ChannelID(channel.ID)
	id, err := client.OpenThread(t.Context(), in, strings.Repeat("Reavers v Gougers ", 9))
	r.must(err)
	equal(t, string(id), channel.Threads()[0].ID)
	_, err = client.OpenThread(t.Context(), id, "inside")
	equal(t, asPostError(t, err).Permanent, true)

	channel.Deny(discordtest.CreateThreads, 0)
	for range 5 {
		_, err = client.OpenThread(t.Context(), in, "refused")
		if e := asPostError(t, err); !e.Permanent || !strings.Contains(string(e.Reason), "Create Public Threads") {
			t.Errorf("got %+v", e)
		}
	}
	_, err = client.Post(t.Context(), in, "", say("posts still work").Message)
	r.must(err)
}

func TestOnlyANewPostPings(t *testing.T) {
	r := newRig(t, options{})
	client, channel, ann := r.connect(), r.ann.Channel, chat.UserID(r.ann.ID)
	deadline := time.Unix(1800000000, 0)
	m := chat.Message{Pings: []chat.UserID{ann, "42", ann}, Lines: []text.Message{text.Format("%s %s %s",
		text.Message{{Style: text.UserMention, ID: r.ann.ID}}, text.Stamp(text.FullTimestamp, deadline), text.Stamp(text.RelativeTime, deadline))}}
	id, err := client.Post(t.Context(), chat.ChannelID(channel.ID), "", m)
	r.must(err)
	r.must(client.Edit(t.Context(), chat.ChannelID(channel.ID), id, m)) // a ping here would be a violation
	r.must(discordtest.CheckCallback(Encode(chat.Reply{Message: m}).JSON))
	equal(t, channel.Posts()[0].Pinged, []string{r.ann.ID})
	equal(t, channel.Posts()[0].Content, "<@"+r.ann.ID+"> <t:1800000000:F> <t:1800000000:R>")
}

func TestSeveralMenusAndAParagraph(t *testing.T) {
	r := newRig(t, options{})
	action := chat.Action{Command: "hire", Press: chat.Repeatable}
	menu := func(name string) chat.Menu {
		return chat.Menu{Action: action, Option: "who", Choices: []chat.Choice{{Name: name, Value: name}}}
	}
	bot, _ := answering(func(req chat.Request) chat.Reply {
		switch {
		case req.Args.Has("pasted"):
			return say(req.Args["pasted"])
		case req.Args["who"] == "Ogre":
			return chat.Reply{Form: &chat.Form{Title: "Paste", Action: action, Inputs: []chat.Input{{Option: "pasted", Label: "Roster", Paragraph: true}}}}
		}
		return chat.Reply{Message: chat.Message{Menus: []chat.Menu{menu("Lineman"), menu("Ogre")}}}
	})
	r.run(bot)
	form := r.ann.Pick(r.ann.Type("/roll dice:d6"), "Ogre")
	r.shows(r.ann.Submit(form, map[string]string{"Roster": "one\ntwo"}), "one\ntwo", false)
}
