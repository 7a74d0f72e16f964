package discord

import (
	"bytes"
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
	"dugout/internal/text"
)

// A fakeBot hands each request to serve, or says "ok".
type fakeBot struct {
	serve   func(context.Context, chat.Request, func(chat.Reply) error)
	suggest func(chat.Request, string) []chat.Choice
}

func (fakeBot) Wording(text.Locale) text.Wording { return text.Wording{} }

func (fakeBot) Commands() []chat.Command {
	return []chat.Command{
		{Path: "roll", Summary: "Roll dice", Options: []chat.Option{
			{Name: "dice", Summary: "What to roll", Required: true, Suggests: true, Max: 200},
			{Name: "times", Summary: "How often", Kind: chat.Integer, Min: -3, Max: 9},
			{Name: "secret", Summary: "Hide it", Kind: chat.Boolean},
		}},
		{Path: "league setup", Summary: "Set up", Options: []chat.Option{
			{Name: "rival", Summary: "Who", Kind: chat.UserRef},
			{Name: "role", Summary: "Which", Kind: chat.RoleRef},
			{Name: "channel", Summary: "Where", Kind: chat.ChannelRef},
			{Name: "file", Summary: "What", Kind: chat.FileRef},
		}},
		{Path: "league abba freebooter", Summary: "Hire"},
		{Path: "league confirm", Summary: "Agree", Hidden: true},
	}
}

func (b fakeBot) Serve(ctx context.Context, req chat.Request, respond func(chat.Reply) error) {
	if b.serve == nil {
		_ = respond(say("ok"))
		return
	}
	b.serve(ctx, req, respond)
}

func (b fakeBot) Suggest(_ context.Context, req chat.Request, option string) []chat.Choice {
	return b.suggest(req, option)
}

func say(words string) chat.Reply {
	return chat.Reply{Message: chat.Message{Lines: []text.Message{text.Styled(text.Plain, words)}}}
}

// answering is a bot that replies as told, with the channel on which it reports what respond said.
func answering(reply func(chat.Request) chat.Reply) (fakeBot, chan error) {
	results := make(chan error, 100)
	return fakeBot{serve: func(_ context.Context, req chat.Request, respond func(chat.Reply) error) {
		results <- respond(reply(req))
	}}, results
}

// A rig is a client and its stand-in. Its waits are short and its time-outs long,
// so a test shortens only the one that it is about.
type rig struct {
	*discordtest.Server
	t      testing.TB
	config Config
	proxy  *url.URL // in place of HTTPS_PROXY, which never applies to loopback
	client *Client
	ann    discordtest.Member
	log    syncBuffer
	stop   context.CancelFunc
	result func() error // waits for Run
}

func newRig(t *testing.T, options discordtest.Options) *rig {
	t.Parallel()
	// Subtests vary the faults and not the payloads, so they need not compile the schemas again.
	options.SkipOpenAPI = strings.Contains(t.Name(), "/")
	return rigUp(t, options)
}

func rigUp(t testing.TB, options discordtest.Options) *rig {
	if options.Window == 0 {
		options.Window = 20 * time.Second
	}
	r := &rig{Server: discordtest.New(t, options), t: t}
	r.ann = r.Guild("League").Channel("pitch").Member("Ann")
	r.config = Config{Token: discordtest.Token, APIURL: r.URL, Logger: slog.New(slog.NewTextHandler(&r.log, nil)), tuning: defaultTuning()}
	tune := &r.config.tuning
	tune.window, tune.deferAfter = options.Window, options.Window*2/3
	tune.identifyGap, tune.minBackoff, tune.maxBackoff = time.Millisecond, 5*time.Millisecond, 50*time.Millisecond
	t.Cleanup(func() {
		for _, secret := range []string{discordtest.Token, "interaction-token", "hm=signed"} {
			if strings.Contains(r.log.String(), secret) {
				t.Errorf("the log holds %q", secret)
			}
		}
		if t.Failed() {
			t.Log(r.log.String())
		}
	})
	return r
}

func (r *rig) connect() *Client {
	client, err := New(r.config)
	r.must(err)
	if certificate := r.Certificate(); certificate != nil {
		roots := x509.NewCertPool()
		roots.AddCert(certificate)
		client.rest.transport.TLSClientConfig.RootCAs, client.gateway.tls.RootCAs = roots, roots
	}
	client.rest.transport.Proxy = http.ProxyURL(r.proxy)
	r.client = client
	return client
}

// launch runs the bot without waiting for it to be ready.
func (r *rig) launch(bot chat.Bot) {
	client, ended := r.connect(), make(chan error, 1)
	ctx, stop := context.WithCancel(context.Background())
	go func() { ended <- client.Run(ctx, bot) }()
	result := sync.OnceValue(func() error { return receive(r.t, ended) })
	r.stop, r.result = stop, result
	r.t.Cleanup(func() { stop(); _ = result() })
}

func (r *rig) run(bot chat.Bot) {
	r.launch(bot)
	r.ready()
}

func (r *rig) ready() {
	r.must(r.AwaitReady())
	r.eventually("healthy", func() bool { return r.client.Healthy() == nil })
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) eventually(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			r.t.Fatal("never", what)
		}
	}
}

func (r *rig) logged(words string) {
	r.t.Helper()
	r.eventually("logged "+words, func() bool { return strings.Contains(r.log.String(), words) })
}

func (r *rig) shows(reply discordtest.Reply, text string, private bool) {
	r.t.Helper()
	if reply.String() != text || reply.Ephemeral != private {
		r.t.Errorf("saw %q, private %v; want %q, private %v", reply, reply.Ephemeral, text, private)
	}
}

func (r *rig) hears() {
	r.t.Helper()
	r.shows(r.ann.Type("/roll dice:d6"), "ok", false)
}

func (r *rig) stopsWith(words string) {
	r.t.Helper()
	if err := r.result(); err == nil || !strings.Contains(err.Error(), words) {
		r.t.Errorf("Run returned %v; want an error with %q", err, words)
	}
}

func receive[T any](t testing.TB, c <-chan T) (v T) {
	t.Helper()
	select {
	case v = <-c:
	case <-time.After(30 * time.Second):
		t.Fatal("nothing came")
	}
	return v
}

func asPostError(t *testing.T, err error) chat.PostError {
	t.Helper()
	e, ok := errors.AsType[*chat.PostError](err)
	if !ok {
		t.Fatalf("got %v; want a PostError", err)
	}
	return *e
}

type syncBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (s *syncBuffer) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.b.Write(p)
}

func (s *syncBuffer) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.b.String()
}
