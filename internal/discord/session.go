package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	errNotReady = errors.New("the gateway did not become ready in time")
	errStuck    = errors.New("discordgo is stuck")
)

// A session is what one Identify buys. Its first connection identifies, and
// later ones resume.
type session struct {
	gateway *gateway
	deliver func(*interaction)
	library *discordgo.Session

	established atomic.Bool // READY has come, so there is something to resume
	resumeURL   atomic.Pointer[url.URL]
	current     atomic.Pointer[connection]
}

// A connection is one attempt to hold a session's socket open.
type connection struct {
	ctx       context.Context // its cause is why the connection ended
	end       context.CancelCauseFunc
	address   *url.URL      // where to dial, if not where the session began
	ready     chan struct{} // closed by READY or RESUMED
	link      atomic.Pointer[link]
	opened    atomic.Bool
	replaying atomic.Bool // between Resume and RESUMED
	live      atomic.Bool
}

func newSession(g *gateway, address string, shard, shards int, deliver func(*interaction)) *session {
	library, _ := discordgo.New(g.rest.token) // never fails
	s := &session{gateway: g, deliver: deliver, library: library}
	library.ShardID, library.ShardCount = shard, shards
	library.Identify.Intents = discordgo.IntentsNone // interactions need none
	library.Compress = false
	library.StateEnabled = false
	library.ShouldReconnectOnError = false
	library.SyncEvents = true
	library.LogLevel = -1 // it would write to the global logger, with whole events in the text
	library.Client = &http.Client{Transport: knownGateway(address)}
	library.Dialer = &websocket.Dialer{
		Proxy:          s.redirect,
		NetDialContext: s.dialWith((&net.Dialer{}).DialContext),
		// The link has to read what TLS would hide from it.
		NetDialTLSContext: s.dialWith((&tls.Dialer{Config: g.tls}).DialContext),
	}
	library.AddHandler(s.dispatch)
	return s
}

// connect holds one connection until it ends, and says why it did. It calls up
// once events are flowing.
func (s *session) connect(ctx context.Context, up func()) error {
	c := &connection{ready: make(chan struct{})}
	c.ctx, c.end = context.WithCancelCause(context.WithoutCancel(ctx)) // it outlives ctx to sign off
	defer c.end(nil)
	c.replaying.Store(s.established.Load())
	if last := s.current.Load(); last != nil && last.live.Load() {
		c.address = s.resumeURL.Load() // one try for each success, so a dead address cannot strand us
	}
	s.current.Store(c)

	returned := make(chan struct{})
	go func() {
		defer close(returned)
		defer recoverPanic(s.gateway.log, func() { c.end(errStuck) })
		s.open(c)
	}()
	c.hold(ctx, s.gateway.tuning.handshake, up)

	select {
	case <-returned:
		return context.Cause(c.ctx)
	case <-time.After(s.gateway.tuning.handshake):
		return errStuck
	case <-ctx.Done():
		return ctx.Err()
	}
}

// hold returns when the connection has ended, as it does if ctx ends or if it
// takes longer than limit to become ready.
func (c *connection) hold(ctx context.Context, limit time.Duration, up func()) {
	for ready, late := c.ready, time.After(limit); c.ctx.Err() == nil; {
		select {
		case <-ready:
			ready, late = nil, nil
			up()
		case <-late:
			c.end(errNotReady)
		case <-ctx.Done():
			if l := c.link.Load(); l != nil {
				l.signOff()
			}
			c.end(ctx.Err())
		case <-c.ctx.Done():
		}
	}
}

// open waits for discordgo to notice that its last connection is gone.
func (s *session) open(c *connection) {
	err := s.library.Open()
	for errors.Is(err, discordgo.ErrWSAlreadyOpen) && sleep(c.ctx, 10*time.Millisecond) == nil {
		err = s.library.Open()
	}
	if err != nil {
		c.end(err)
	}
	c.opened.Store(true)
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

func (s *session) dialWith(dial dialFunc) dialFunc {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		c := s.current.Load()
		conn, err := dial(c.ctx, network, address)
		if err != nil {
			return nil, err
		}
		l := &link{Conn: conn, in: bufio.NewReaderSize(conn, 32<<10), clock: &s.gateway.clock, end: c.end, opened: &c.opened, receive: s.receive}
		c.link.Store(l)
		context.AfterFunc(c.ctx, func() { conn.Close() })
		return l, nil
	}
}

// redirect sends a Resume to the address that READY gave, which discordgo
// ignores; the dialler's proxy hook is the one place to change it.
func (s *session) redirect(req *http.Request) (*url.URL, error) {
	if to := s.current.Load().address; to != nil {
		req.Host, req.URL.Host, req.URL.Path = to.Host, to.Host, to.Path
	}
	return nil, nil
}

// dispatch runs on discordgo's reader, at times under its lock, so it only hands on.
func (s *session) dispatch(_ *discordgo.Session, event *discordgo.Event) {
	defer recoverPanic(s.gateway.log, func() {})
	c := s.current.Load()
	switch event.Type {
	case interactionEvent: // one that was too large for the link to take
		s.receive(readInteraction(event.RawData))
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

func (s *session) receive(in *interaction) {
	defer recoverPanic(s.gateway.log, func() {})
	s.deliver(s.gateway.stamp(in, s.current.Load().replaying.Load()))
}

func (s *session) begin(data []byte) {
	var ready struct {
		ResumeURL   string              `json:"resume_gateway_url"`
		Application struct{ ID string } `json:"application"`
	}
	_ = json.Unmarshal(data, &ready) // discordgo has shown that it is JSON
	if u, err := url.Parse(ready.ResumeURL); err == nil && u.Host != "" {
		s.resumeURL.Store(u)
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
	body := marshal(struct {
		URL knownGateway `json:"url"`
	}{address})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
