package discord

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
)

type (
	options = discordtest.Options
	stats   = discordtest.Stats
	fault   = discordtest.Fault
	breach  = discordtest.GatewayFault
)

func TestStartsUp(t *testing.T) {
	r := newRig(t, options{})
	if r.connect().Healthy() == nil {
		t.Error("healthy before it ran")
	}
	r.run(fakeBot{})
	r.hears()
	r.logged("client_id=" + discordtest.ApplicationID + "&scope=bot+applications.commands&permissions=309237697536")
	if s := r.Stats(); s.Identifies != 1 || s.Registrations != 1 || s.Intents != 1 {
		t.Errorf("stats are %+v", s)
	}
	r.stop()
	r.must(r.result())
	r.must(r.Await(func(s stats) bool { return s.Shards == 0 }))
}

func TestSettingsSayWhatToDo(t *testing.T) {
	for want, config := range map[string]Config{
		"DISCORD_TOKEN is not set": {Token: " "},
		"DISCORD_TOKEN holds":      {Token: "“secret”"},
		"DISCORD_GUILD_ID":         {Token: "secret", GuildID: "My League"},
		"DISCORD_API_URL":          {Token: "secret", APIURL: "http://secret@127.0.0.1/api"},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestStopsWhenOnlyTheHostCanHelp(t *testing.T) {
	t.Parallel()
	t.Run("wrong token", func(t *testing.T) {
		r := newRig(t, options{})
		r.config.Token = "wrong"
		r.launch(fakeBot{})
		r.stopsWith("Reset Token")
	})
	t.Run("endpoint set", func(t *testing.T) {
		r := newRig(t, options{Endpoint: "https://example.com/interactions"})
		r.launch(fakeBot{})
		r.stopsWith("Interactions Endpoint URL")
	})
	for code, want := range map[int]string{4004: "Reset Token", 4010: "shards", 4011: "shards", 4012: "upgrade", 4013: "upgrade", 4014: "upgrade"} {
		for _, at := range []discordtest.Moment{discordtest.BeforeReady, discordtest.AfterReady} {
			t.Run(fmt.Sprint(code, " at ", at), func(t *testing.T) {
				r := newRig(t, options{})
				r.BreakGateway(breach{At: at, Close: code})
				r.launch(fakeBot{})
				r.stopsWith(want)
				if n := r.Stats().Requests[discordtest.Connect]; n != 1 {
					t.Errorf("connected %d times", n)
				}
			})
		}
	}
}

func TestRecoversFromGatewayFaults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		faults              []breach
		tls                 bool
		identifies, resumes int
	}{
		"drop":                {faults: []breach{{Drop: true}}, identifies: 1, resumes: 1},
		"close 4000 over TLS": {faults: []breach{{Close: 4000}}, tls: true, identifies: 1, resumes: 1},
		"op 7":                {faults: []breach{{Op: 7}}, identifies: 1, resumes: 1},
		"op 9, resumable":     {faults: []breach{{Op: 9, Resumable: true}}, identifies: 1, resumes: 1},
		"op 9":                {faults: []breach{{Op: 9}}, identifies: 2},
		"close 4007":          {faults: []breach{{Close: 4007}}, identifies: 2},
		"close 4009":          {faults: []breach{{Close: 4009}}, identifies: 2},
		"op 7 for Hello":      {faults: []breach{{At: discordtest.BeforeHello, Op: 7}, {Drop: true}}, identifies: 1, resumes: 1},
		"op 7 for READY":      {faults: []breach{{At: discordtest.BeforeReady, Op: 7}, {Op: 9}}, identifies: 3},
		"op 11 before READY":  {faults: []breach{{At: discordtest.BeforeReady, Op: 11}, {Op: 9}}, identifies: 2},
		"op 1 before READY":   {faults: []breach{{At: discordtest.BeforeReady, Op: 1}, {Op: 9}}, identifies: 2},
		"op 9 for RESUMED":    {faults: []breach{{At: discordtest.BeforeReady, Op: 9}, {Drop: true}}, identifies: 2},
		"resuming never works": {
			faults: []breach{{At: discordtest.BeforeHello, Drop: true, Times: maxFailedResumes}, {Drop: true}}, identifies: 2,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, options{TLS: c.tls})
			r.run(fakeBot{})
			r.BreakGateway(c.faults...)
			r.must(r.Await(func(s stats) bool { return s.Shards == 1 && s.Identifies+s.Resumes >= c.identifies+c.resumes }))
			r.hears()
			s := r.Stats()
			if s.Identifies != c.identifies || s.Resumes != c.resumes || s.Registrations != 1 || len(c.faults) == 1 && s.StrayResumes > 0 {
				t.Errorf("stats are %+v", s)
			}
		})
	}
}

func TestGivesUpOnASilentServer(t *testing.T) {
	t.Parallel()
	t.Run("while connecting", func(t *testing.T) {
		r := newRig(t, options{})
		r.config.tuning.handshake = 400 * time.Millisecond
		r.Fail(discordtest.Connect, fault{Hang: true})
		r.BreakGateway(breach{At: discordtest.BeforeHello, Silence: true}, breach{At: discordtest.BeforeReady, Silence: true})
		r.run(fakeBot{})
		r.hears()
	})
	t.Run("later", func(t *testing.T) {
		r := newRig(t, options{Heartbeat: 400 * time.Millisecond})
		r.run(fakeBot{})
		r.BreakGateway(breach{Silence: true})
		roll := r.ann.Start("/roll dice:d6")
		r.eventually("unhealthy", func() bool { return r.client.Healthy() != nil })
		r.shows(roll.Wait(), "ok", false)
		r.logged(errSilent.Error())
	})
}

func TestOutlastsAnOutageAtStartUp(t *testing.T) {
	r := newRig(t, options{})
	r.config.GuildID = r.Guild("League").ID
	r.Fail(discordtest.LookUp, fault{Status: 502, HTML: true}, fault{}, fault{Status: 429, RetryAfter: 80 * time.Millisecond})
	r.Fail(discordtest.Connect, fault{Status: 503, Times: 2})
	r.Fail(discordtest.Register, fault{Status: 500}, fault{Status: 403, Code: 50001}, fault{Status: 429, RetryAfter: 80 * time.Millisecond})
	r.run(fakeBot{})
	r.hears()
	r.logged("not in the server")
	if r.ann.InDM().Type("/roll dice:d6"); r.TakeViolations() == nil {
		t.Error("commands registered in one server are offered in a direct message")
	}
}

func TestBacksOffWhenDroppedAfterEveryReady(t *testing.T) {
	r := newRig(t, options{})
	r.config.tuning.minBackoff, r.config.tuning.maxBackoff = 20*time.Millisecond, time.Minute
	r.BreakGateway(breach{At: discordtest.AfterReady, Close: 4009, Times: 5})
	start := time.Now()
	r.launch(fakeBot{})
	r.must(r.Await(func(s stats) bool { return s.Identifies == 6 }))
	if least := (20 + 40 + 80 + 160 + 320) * time.Millisecond * 3 / 4; time.Since(start) < least {
		t.Errorf("six Identifies took %v; want at least %v", time.Since(start), least)
	}
}

func TestWaitsForTheAllowanceToBeRenewed(t *testing.T) {
	r := newRig(t, options{})
	r.SetAllowance(1, 500*time.Millisecond) // using it would be a violation
	r.run(fakeBot{})
	r.hears()
}

func TestACrashLoopNeverSpendsTheAllowance(t *testing.T) {
	a, starts := allowance{Total: 1000, Remaining: 1000, ResetAfter: (24 * time.Hour).Milliseconds()}, 0
	for ; a.ResetAfter > 0; starts++ {
		wait, spent := a.pause()
		if wait > 3*time.Minute || spent {
			t.Fatalf("start %d waits %v", starts, wait)
		}
		a.Remaining--
		a.ResetAfter -= max(wait, time.Second).Milliseconds()
	}
	if a.Remaining < spareIdentifies {
		t.Errorf("%d are left after %d starts", a.Remaining, starts)
	}
}

func TestRunsTheShardsAskedFor(t *testing.T) {
	r := newRig(t, options{})
	r.run(fakeBot{})
	r.SetShards(3)
	r.BreakGateway(breach{Close: 4011})
	r.ready()
	for _, guild := range []string{"North", "South", "East"} {
		r.shows(r.Guild(guild).Channel("pitch").Member("Ann").Type("/roll dice:d6"), "ok", false)
	}
	if s := r.Stats(); s.Identifies != 4 || s.Registrations != 1 {
		t.Errorf("stats are %+v", s)
	}
}

func TestShardsTakeTurnsToIdentify(t *testing.T) {
	r := newRig(t, options{})
	r.config.tuning.identifyGap = 150 * time.Millisecond
	r.SetShards(3)
	start := time.Now()
	r.run(fakeBot{})
	if took := time.Since(start); took < 300*time.Millisecond {
		t.Errorf("three Identifies took %v", took)
	}
}

func TestReplaysAreJudgedByDiscordsClock(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{-time.Hour, time.Hour} {
		t.Run(fmt.Sprint("in time ", skew), func(t *testing.T) {
			r := newRig(t, options{ClockSkew: skew})
			r.run(fakeBot{})
			r.BreakGateway(breach{Drop: true})
			r.hears()
		})
		t.Run(fmt.Sprint("late ", skew), func(t *testing.T) {
			r := newRig(t, options{ClockSkew: skew})
			// The outage outlasts the window by more than a Date header is rounded down.
			r.config.tuning.window = time.Second
			r.config.tuning.minBackoff, r.config.tuning.maxBackoff = 3*time.Second, 3*time.Second
			asked := make(chan string, 2)
			bot, _ := answering(func(req chat.Request) chat.Reply {
				asked <- req.Args["dice"]
				return say("ok")
			})
			r.run(bot)
			r.BreakGateway(breach{Drop: true})
			r.ann.Start("/roll dice:stale")
			r.logged("replayed too late")
			r.ready()
			if r.hears(); receive(t, asked) != "d6" {
				t.Error("the late replay was served")
			}
		})
	}
}
