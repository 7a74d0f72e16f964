package discord

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

func equal[T any](t *testing.T, got, want T, opts ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, append(opts, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(chat.Request{}, "Transport"))...); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestCommandsBecomeRequests(t *testing.T) {
	r := newRig(t, options{})
	requests := make(chan chat.Request, 1)
	bot, _ := answering(func(req chat.Request) chat.Reply {
		requests <- req
		return say("ok")
	})
	r.run(bot)
	guild, ann := r.Guild("League"), chat.User{ID: chat.UserID(r.ann.ID), Name: "Ann"}
	ask := func(m discordtest.Member, line string, want chat.Request) {
		t.Helper()
		in := m.Start(line)
		got := receive(t, requests)
		equal(t, fmt.Sprint(got.ID), in.ID)
		want.ID, want.User, want.Channel, want.Locale = got.ID, ann, chat.ChannelID(m.Channel.ID), "en-GB"
		if want.Server != "" {
			want.ServerLocale = "en-US"
		}
		equal(t, got, want)
		r.shows(in.Wait(), "ok", false)
	}
	server := chat.ServerID(guild.ID)
	ask(r.ann.InDM(), "/roll dice:2d6 + 1 times:-2 secret:true",
		chat.Request{Action: chat.Action{Command: "roll", Args: chat.Args{"dice": "2d6 + 1", "times": "-2", "secret": "true"}}})
	ask(r.ann.In(r.ann.Channel.Thread("final")).With(discordtest.Administrator).WithRole("Refs"), "/league abba freebooter",
		chat.Request{Server: server, Manager: true, Roles: []chat.RoleID{chat.RoleID(guild.Role("Refs"))}, Action: chat.Action{Command: "league abba freebooter"}})

	results, rival := guild.Channel("results"), r.ann.Channel.Member("DiceBot").ID
	results.Deny(discordtest.AttachFiles|discordtest.EmbedLinks, discordtest.SendMessages)
	ask(r.ann.With(discordtest.ManageServer), "/league setup rival:@DiceBot role:@Refs channel:#results", chat.Request{
		Server: server, Manager: true,
		Action: chat.Action{Command: "league setup", Args: chat.Args{"rival": rival, "role": guild.Role("Refs"), "channel": results.ID}},
		Users:  map[chat.UserID]chat.User{chat.UserID(rival): {ID: chat.UserID(rival), Name: "DiceBot", Bot: true}},
		Channels: map[chat.ChannelID]chat.Channel{
			chat.ChannelID(results.ID): {Name: "results", UserLacks: []text.Phrase{"Send Messages"}, BotLacks: []text.Phrase{"Embed Links", "Attach Files"}},
		},
	})
}

func TestPermissionsThatAreNotGivenAreNotLacked(t *testing.T) {
	got := readInteraction([]byte(`{"data":{"resolved":{"channels":{"5":{"name":"results","permissions":"8"}}}}}`)).Data.Resolved.channels()
	equal(t, got, map[chat.ChannelID]chat.Channel{"5": {Name: "results"}})
}

func TestWhatCannotBeReadCanStillBeAnswered(t *testing.T) {
	const press = `{"id":"7","token":"t","type":3,"channel_id":"1","user":{"id":"2"},`
	for rest, readable := range map[string]bool{
		`"data":{"custom_id":"r:0:0:roll"},"message":{"components":[{"type":99}]}}`: true,
		`"data":{"custom_id":["r:0:0:roll"]}}`:                                      false,
		`"data":null}`:                                                              false,
	} {
		in := readInteraction([]byte(press + rest))
		if _, _, ok := in.request(nil); ok != readable || in.id != 7 || in.Token != "t" {
			t.Errorf("read %s as %+v, a request: %t", rest, in, ok)
		}
	}
}

func TestALargeInteractionIsAnsweredOnceAcrossAResume(t *testing.T) {
	r := newRig(t, options{})
	bot, results := answering(func(req chat.Request) chat.Reply { return say(fmt.Sprint(len(req.User.Name))) })
	r.run(bot)
	for _, length := range []int{3, 40_000, 3} {
		r.shows(r.ann.Channel.Member(strings.Repeat("n", length)).Type("/roll dice:d6"), fmt.Sprint(length), false)
		r.must(receive(t, results))
	}
	r.BreakGateway(discordtest.GatewayFault{Drop: true})
	r.must(r.Await(func(s stats) bool { return s.Resumes == 1 }))
	r.shows(r.ann.Type("/roll dice:d6"), "3", false)
	equal(t, r.Stats().Requests[discordtest.Callback], 4)
}

func TestControls(t *testing.T) {
	r := newRig(t, options{})
	action := func(command string) chat.Action {
		return chat.Action{Command: command, Press: chat.Newest, Match: 7, Event: 42, Args: chat.Args{"side": "a#b"}}
	}
	bot, _ := answering(func(req chat.Request) chat.Reply {
		reply := say(strings.NewReplacer("&", " ").Replace(req.Action.ID()))
		switch req.Command {
		case "roll":
			reply.Private = req.Args.Bool("secret")
			reply.Files = []chat.File{{Name: "card.png", AltText: "The score", Data: []byte("png")}}
			reply.Menus = []chat.Menu{{Action: action("pick"), Option: "rules", Choices: []chat.Choice{{Name: "ABBA", Value: "abba"}}}}
			reply.Rows = [][]chat.Button{{{Label: "Next", Action: action("next")}, {Label: "Peek", Action: action("peek")}, {Label: "Team", Action: action("form")}}}
		case "form":
			reply.Form = &chat.Form{Title: "Team", Action: action("team"), Inputs: []chat.Input{
				{Option: "name", Label: "Name", Value: "Orcs"}, {Option: "fans", Label: "Fans"}, {Option: "rating", Label: "Rating"},
			}}
		default:
			reply.Replace, reply.Private = true, req.Command == "peek"
		}
		return reply
	})
	r.run(bot)
	panel := r.ann.Type("/roll dice:d6")
	equal(t, panel.Files, []discordtest.File{{Name: "card.png", AltText: "The score", Data: []byte("png")}}, cmpopts.IgnoreUnexported(discordtest.File{}))

	next := r.ann.Press(panel, "Next")
	r.shows(next, "n:7:42:next?side=a%23b", false)
	if !next.Updated || len(next.Files)+len(next.Buttons()) > 0 {
		t.Errorf("the panel was not wholly replaced: %#v", next)
	}
	r.shows(r.ann.Press(panel, "Peek"), "n:7:42:peek?side=a%23b", true)
	r.shows(r.ann.Press(r.ann.Type("/roll dice:d6 secret:true"), "Next"), "n:7:42:next?side=a%23b", true)
	r.shows(r.ann.Pick(panel, "ABBA"), "n:7:42:pick?rules=abba side=a%23b", false)
	r.shows(r.ann.Submit(r.ann.Press(panel, "Team"), map[string]string{"Fans": "3"}), "n:7:42:team?fans=3 name=Orcs side=a%23b", false)
	r.shows(r.ann.Type("/league setup"), ":0:0:league setup", false) // there is nothing to replace
}

func TestSuggestionsAndPanics(t *testing.T) {
	r := newRig(t, options{})
	r.run(fakeBot{
		serve: func(context.Context, chat.Request, func(chat.Reply) error) { panic("dropped the dice") },
		suggest: func(req chat.Request, option string) []chat.Choice {
			return []chat.Choice{{Name: option, Value: req.Args[option][1:]}} // panics on nothing
		},
	})
	r.shows(r.ann.Type("/roll dice:d6"), string(panicNotice), true)
	equal(t, r.ann.Suggest("/roll dice:2d").Choices, []discordtest.Choice{{Name: "dice", Value: "d"}})
	if none := r.ann.Suggest("/roll dice:"); none.Err != nil || len(none.Choices) > 0 {
		t.Errorf("after a panic: %#v", none)
	}
	r.logged("dropped the dice")
}

func TestUploads(t *testing.T) {
	r := newRig(t, options{})
	r.config.tuning.request = time.Second
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another origin was asked") }))
	defer elsewhere.Close()
	bot, _ := answering(func(req chat.Request) chat.Reply {
		file := req.Files[req.Args["file"]]
		data, err := file.Fetch(t.Context(), 4)
		if err != nil {
			return say(err.Error())
		}
		return say(fmt.Sprintf("%s %d %s", file.Name, file.Size, data))
	})
	r.run(bot)
	upload := func(data, url, want string) {
		t.Helper()
		r.shows(r.ann.WithFile(discordtest.Upload{Name: "a b.toml", Data: []byte(data), URL: url}).Type("/league setup file:a b.toml"), want, false)
	}
	upload("four", "", "a b.toml 4 four")
	upload("five!", "", "the file is larger than 4 bytes")
	upload("four", elsewhere.URL, errElsewhere.Error())
	r.Fail(discordtest.Download, fault{Status: 302, Location: elsewhere.URL}, fault{Status: 404}, fault{Hang: true})
	upload("four", "", errElsewhere.Error())
	upload("four", "", errDownload.Error())
	upload("four", "", errDownload.Error())
}

func TestSlowRepliesAreDeferred(t *testing.T) {
	t.Parallel()
	private, form := say("no"), chat.Reply{Form: &chat.Form{Inputs: []chat.Input{{Option: "a"}}}}
	private.Private = true
	for name, c := range map[string]struct {
		reply         *chat.Reply
		followUps     []fault
		want          string
		private, lost bool
	}{
		"public":          {reply: new(say("ok")), want: "ok"},
		"through a 429":   {reply: new(say("ok")), followUps: []fault{{Status: 429, RetryAfter: 30 * time.Millisecond}}, want: "ok"},
		"blocked":         {reply: new(say("ok")), followUps: []fault{{Status: 400, Code: 200000}}, want: string(blockedNotice), private: true, lost: true},
		"private":         {reply: &private, want: "no", private: true},
		"form":            {reply: &form, want: string(noFormNotice), private: true, lost: true},
		"no reply at all": {want: string(repeatNotice), private: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, options{Settle: 2 * time.Second})
			r.config.tuning.deferAfter = time.Millisecond
			r.Fail(discordtest.FollowUp, c.followUps...)
			result := make(chan error, 1)
			r.run(fakeBot{serve: func(_ context.Context, _ chat.Request, respond func(chat.Reply) error) {
				err := r.Await(func(s stats) bool { return s.Requests[discordtest.Callback] == 1 })
				if c.reply != nil {
					err = respond(*c.reply)
				}
				result <- err
			}})
			roll := r.ann.Start("/roll dice:d6")
			equal(t, receive(t, result) != nil, c.lost)
			r.shows(roll.Wait(), c.want, c.private)
		})
	}
}

func TestALargeFileIsSentAfterADeferral(t *testing.T) {
	r := newRig(t, options{Settle: 20 * time.Second})
	bot, _ := answering(func(chat.Request) chat.Reply {
		return chat.Reply{Message: chat.Message{Files: []chat.File{{Name: "log.json", Data: make([]byte, 1<<20)}}}}
	})
	r.run(bot)
	if reply := r.ann.Type("/roll dice:d6"); !reply.Deferred || reply.Ephemeral || len(reply.Files) != 1 || len(reply.Files[0].Data) != 1<<20 {
		t.Errorf("deferred %v, private %v, %d files", reply.Deferred, reply.Ephemeral, len(reply.Files))
	}
}

func TestCallbackFaults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault fault
		tries int
		lost  bool
	}{
		"429":                    {fault{Status: 429, RetryAfter: 50 * time.Millisecond}, 2, false},
		"5xx":                    {fault{Status: 502, HTML: true, Times: 3}, 4, false},
		"hang":                   {fault{Hang: true}, 2, false},
		"accepted, then dropped": {fault{Accept: true}, 2, false},
		"accepted, then 500":     {fault{Accept: true, Status: 500}, 2, false},
		"429 beyond the window":  {fault{Status: 429, HTML: true, RetryAfter: time.Minute}, 1, true},
		"too late":               {fault{Status: 404, Code: 10062}, 1, true},
		"answered by another":    {fault{Status: 400, Code: 40060}, 1, true},
		"blocked, so explained":  {fault{Status: 400, Code: 200000}, 2, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, options{Window: 4 * time.Second})
			bot, results := answering(func(chat.Request) chat.Reply { return say("ok") })
			r.run(bot)
			r.Fail(discordtest.Callback, c.fault)
			roll := r.ann.Start("/roll dice:d6")
			err := receive(t, results)
			if tries := r.Stats().Requests[discordtest.Callback]; (err != nil) != c.lost || tries != c.tries {
				t.Fatalf("respond returned %v after %d tries", err, tries)
			}
			if !c.lost {
				r.shows(roll.Wait(), "ok", false)
			}
		})
	}
}

func TestAnUnreachableDiscordLosesTheReplyAndNoToken(t *testing.T) {
	r := newRig(t, options{})
	r.config.tuning.window = 200 * time.Millisecond
	bot, results := answering(func(chat.Request) chat.Reply { return say("ok") })
	r.run(bot)
	r.Fail(discordtest.Callback, fault{Times: discordtest.Always})
	r.ann.Start("/roll dice:d6")
	if err := receive(t, results); err == nil || strings.Contains(err.Error(), "token") {
		t.Errorf("respond returned %v", err)
	}
}

// blocking is a bot that holds "/roll dice:slow" until it is released.
func blocking() (bot fakeBot, held, release chan struct{}) {
	held, release = make(chan struct{}, 100), make(chan struct{})
	return fakeBot{serve: func(ctx context.Context, req chat.Request, respond func(chat.Reply) error) {
		if req.Args["dice"] == "slow" {
			held <- struct{}{}
			<-release
		}
		if ctx.Err() == nil {
			_ = respond(say("ok"))
		}
	}}, held, release
}

func TestWorkInFlightIsBoundedFairly(t *testing.T) {
	r := newRig(t, options{})
	r.config.tuning.inFlight, r.config.tuning.perUser = 3, 2
	bot, held, release := blocking()
	r.run(bot)
	bob, cat := r.ann.Channel.Member("Bob"), r.ann.Channel.Member("Cat")
	slow := []*discordtest.Interaction{r.ann.Start("/roll dice:slow"), r.ann.Start("/roll dice:slow")}
	slow[0].Repeat()
	r.shows(r.ann.Type("/roll dice:d6"), string(busyNotice), true)
	slow = append(slow, bob.Start("/roll dice:slow"))
	r.shows(cat.Type("/roll dice:d6"), string(busyNotice), true)
	close(release)
	for _, in := range slow {
		r.shows(in.Wait(), "ok", false)
	}
	equal(t, len(held), 3)
}

func TestStoppingFinishesWorkInFlight(t *testing.T) {
	r := newRig(t, options{})
	bot, held, release := blocking()
	r.run(bot)
	roll := r.ann.Start("/roll dice:slow")
	receive(t, held)
	r.stop()
	r.must(r.Await(func(s stats) bool { return s.Shards == 0 }))
	close(release)
	r.must(r.result())
	equal(t, r.Stats().Requests[discordtest.Callback], 1)
	r.shows(roll.Wait(), "ok", false)
}

func TestConnectionsAreKeptAlive(t *testing.T) {
	r := newRig(t, options{})
	bot, results := answering(func(chat.Request) chat.Reply { return say("ok") })
	r.run(bot)
	for range 30 {
		r.hears()
		r.must(receive(t, results))
	}
	if n := r.Stats().Connections; n > 5 {
		t.Errorf("30 rolls took %d connections", n)
	}
}

// BenchmarkRoundTrip includes the stand-in's own work.
func BenchmarkRoundTrip(b *testing.B) {
	r := rigUp(b, options{SkipOpenAPI: true})
	r.run(fakeBot{})
	b.ReportAllocs()
	b.SetParallelism(32)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		coach := r.ann.Channel.Member(rand.Text()) // one person would soon be over their quota
		for pb.Next() {
			r.shows(coach.Type("/roll dice:d6"), "ok", false)
		}
	})
}
