package discord

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"dugout/internal/chat"
)

// Why a connection ended, apart from a [closeCode] or a network error.
var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errSilent         = errors.New("a heartbeat went unanswered")
	errNotReady       = errors.New("the gateway did not become ready in time")
	errStuck          = errors.New("discordgo is stuck")
)

// A session lasts from one Identify to the next. Its first connection identifies,
// and later ones resume.
type session struct {
	gateway *gateway
	deliver func(*interaction)
	library *discordgo.Session
	address *url.URL
	// alias is the gateway's address as discordgo knows it. It is unique, so that
	// the library's warnings can be traced to their session.
	alias string

	established atomic.Bool // READY has come, so there is something to resume
	resumeURL   atomic.Pointer[url.URL]
	current     atomic.Pointer[connection]
}

// A connection is one attempt to hold a session's socket open.
type connection struct {
	ctx     context.Context // its cause is why the connection ended
	end     context.CancelCauseFunc
	address *url.URL
	ready   chan struct{} // closed by READY or RESUMED

	opened    atomic.Bool // discordgo's Open has read all that it will
	replaying atomic.Bool // between Resume and RESUMED
	live      atomic.Bool // READY or RESUMED has come
	closing   atomic.Bool // the next write is the close frame
}

func newSession(g *gateway, address *url.URL, shard, shards int, deliver func(*interaction)) *session {
	library, _ := discordgo.New(g.rest.token) // never fails
	s := &session{gateway: g, deliver: deliver, library: library, address: address, alias: origin(address) + "/" + rand.Text()}
	library.ShardID, library.ShardCount = shard, shards
	library.Identify.Intents = discordgo.IntentsGuilds // to hear of being removed from a server
	library.Compress = false
	library.StateEnabled = false
	library.ShouldReconnectOnError = false
	library.SyncEvents = true
	library.LogLevel = discordgo.LogWarning
	library.Client = &http.Client{Transport: knownGateway(s.alias)}
	library.Dialer = &websocket.Dialer{Proxy: s.route, NetDialContext: s.dial, NetDialTLSContext: s.dial}
	library.AddHandler(s.opened)
	library.AddHandler(s.dispatch)
	return s
}

// connect holds one connection until it ends, and says why it did. It calls up
// once events are flowing.
func (s *session) connect(ctx context.Context, up func()) error {
	c := &connection{address: s.address, ready: make(chan struct{})}
	c.ctx, c.end = context.WithCancelCause(context.WithoutCancel(ctx)) // it outlives ctx to send a close frame
	defer c.end(nil)
	c.replaying.Store(s.established.Load())
	// The address for resuming gets one try for each success, in case it is dead.
	if last, resume := s.current.Load(), s.resumeURL.Load(); resume != nil && last.live.Load() {
		c.address = resume
	}
	s.current.Store(c)
	defer watchWarnings(s.alias, c.warned)()

	returned := make(chan struct{})
	go func() {
		defer close(returned)
		defer recoverPanic(s.gateway.log, func() { c.end(errStuck) })
		s.open(c)
	}()
	s.hold(ctx, c, up)

	select {
	case <-returned:
		return context.Cause(c.ctx)
	case <-time.After(s.gateway.tuning.handshake):
		return errStuck
	case <-ctx.Done():
		return ctx.Err()
	}
}

// hold returns when the connection has ended, is not ready in time, or ctx ends.
func (s *session) hold(ctx context.Context, c *connection, up func()) {
	for ready, late := c.ready, time.After(s.gateway.tuning.handshake); c.ctx.Err() == nil; {
		select {
		case <-ready:
			ready, late = nil, nil
			up()
		case <-late:
			c.end(errNotReady)
		case <-ctx.Done():
			if c.opened.Load() { // end the session, so that the bot shows as offline at once
				c.closing.Store(true)
				go s.library.Close() // which sleeps for a second after its close frame
				_ = sleep(c.ctx, time.Second)
			}
			c.end(ctx.Err())
		case <-c.ctx.Done():
		}
	}
}

// open calls Open until discordgo has noticed that its last connection is gone.
func (s *session) open(c *connection) {
	err := s.library.Open()
	for errors.Is(err, discordgo.ErrWSAlreadyOpen) && sleep(c.ctx, 10*time.Millisecond) == nil {
		err = s.library.Open()
	}
	if err != nil {
		c.end(causeOf(err))
	}
}

// opened runs at the end of Open. From then on discordgo would answer op 9 with an
// Identify at once, outside the budget. An impossible shard makes it warn instead;
// a Resume names no shard.
func (s *session) opened(library *discordgo.Session, _ *discordgo.Connect) {
	library.ShardID, library.ShardCount = 2, 2
	s.current.Load().opened.Store(true)
}

// warned ends the connection before discordgo can close it with 1000, which would
// end the session too. Until Open returns, a warning is about an earlier connection.
func (c *connection) warned(err error) {
	if c.opened.Load() {
		c.end(causeOf(err))
	}
}

func causeOf(err error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closeCode(closed.Code)
	}
	if errors.Is(err, discordgo.ErrWSShardBounds) {
		return errReconnect // op 9: the answer to a Resume will say whether the session is over
	}
	return err
}

// route puts the connection's address in place of the alias, and picks its proxy.
// discordgo would never resume at the address that READY gives.
func (s *session) route(req *http.Request) (*url.URL, error) {
	to := s.current.Load().address
	req.Host, req.URL.Host, req.URL.Path = to.Host, to.Host, to.Path
	req.Header.Set("User-Agent", s.gateway.rest.agent)
	return s.gateway.rest.transport.Proxy(req)
}

// dispatch runs on discordgo's reader, at times under its lock, so it must not block.
func (s *session) dispatch(_ *discordgo.Session, event *discordgo.Event) {
	defer recoverPanic(s.gateway.log, func() {})
	c := s.current.Load()
	switch event.Type {
	case "INTERACTION_CREATE":
		s.deliver(s.gateway.stamp(readInteraction(event.RawData), c.replaying.Load()))
	case "GUILD_CREATE", "GUILD_DELETE":
		var g guild
		if json.Unmarshal(event.RawData, &g) == nil && g.ID != "" {
			s.gateway.membership(g.ID, event.Type == "GUILD_CREATE" || g.Unavailable)
		}
	case "READY":
		s.begin(event.RawData)
		fallthrough
	case "RESUMED":
		c.replaying.Store(false)
		if !c.live.Swap(true) {
			close(c.ready)
		}
	}
}

type guild struct {
	ID          chat.ServerID
	Unavailable bool // an outage, and not a removal
}

// begin reads READY. A server's absence from it is no removal: the host may have
// changed the token.
func (s *session) begin(data []byte) {
	var ready struct {
		ResumeURL   string              `json:"resume_gateway_url"`
		Application struct{ ID string } `json:"application"`
		Guilds      []guild
	}
	_ = json.Unmarshal(data, &ready) // discordgo has shown that it is JSON
	if u, err := url.Parse(ready.ResumeURL); err == nil && u.Host != "" {
		s.resumeURL.Store(u)
	}
	for _, g := range ready.Guilds {
		s.gateway.membership(g.ID, true)
	}
	s.established.Store(true)
	select {
	case s.gateway.application <- ready.Application.ID:
	default:
	}
}

// A knownGateway answers discordgo's one request, for the gateway's address.
type knownGateway string

// RoundTrip implements [http.RoundTripper].
func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body := marshal(map[string]knownGateway{"url": address})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
