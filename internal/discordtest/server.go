package discordtest

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"sync"
	"time"
)

// The bot that a stand-in knows.
const (
	Token         = "stand-in.bot.token"
	ApplicationID = "100000000000000001"
)

const (
	snowflakeEpoch = 1420070400000
	maxViolations  = 100
	// waitLimit is how long a test waits for something that ought to happen.
	waitLimit = 30 * time.Second
)

// Options changes how a stand-in behaves. The zero value gives Discord's usual behaviour.
type Options struct {
	Window      time.Duration // for a first response; 3 s by default
	Settle      time.Duration // the wait for a follow-up once a deferral is edited; 1 s by default
	Heartbeat   time.Duration // 41.25 s by default
	IdentifyGap time.Duration // an Identify sooner than this after another gets op 9; none by default
	ClockSkew   time.Duration // how far Discord's clock is ahead of the host's
	Endpoint    string        // the application's Interactions Endpoint URL
	TLS         bool          // serve https and wss, under [Server.Certificate]
	NoChannelID bool          // interactions have channel, but no channel_id
	Forgetful   bool          // a second callback gets 10062, not 40060
	SkipOpenAPI bool          // ignore DISCORD_OPENAPI, which slows starting and every request
}

// A Server is a running stand-in. It keeps channel posts, but of interactions
// only the latest, so it can run for any number of them.
type Server struct {
	URL string // for DISCORD_API_URL

	options Options
	http    *httptest.Server
	spec    spec
	closing chan struct{}

	mu           sync.Mutex
	changed      chan struct{} // closed when the state changes, if anyone is waiting
	lastID       uint64
	stats        Stats
	violations   []error
	commands     map[string][]declaration // by guild id; "" for global
	users        map[string]string        // ids by name
	guilds       map[string]*Guild        // by name
	directs      map[string]string        // the ids of direct-message channels, by user id
	channels     map[string]*Channel      // by id
	uploads      map[string]Upload        // by id
	interactions map[string]*Interaction  // by token
	finished     []string                 // their tokens, oldest first
	faults       map[Route][]Fault
	limits       map[string]time.Time // when each path that got a 429 may be used again
	emoji        []emoji
	gateway      gateway
}

// Stats counts what the bot has done.
type Stats struct {
	Requests      map[Route]int
	Connections   int // TCP connections accepted
	Registrations int
	Identifies    int
	Resumes       int // that succeeded
	StrayResumes  int // of those, not made at READY's resume_gateway_url
	Shards        int // connected now
	Intents       int // of the latest Identify
}

// Start starts a stand-in, which the caller must close.
func Start(options Options) (*Server, error) {
	path := os.Getenv("DISCORD_OPENAPI")
	if options.SkipOpenAPI {
		path = ""
	}
	spec, err := loadSpec(path)
	if err != nil {
		return nil, fmt.Errorf("reading DISCORD_OPENAPI: %w", err)
	}
	options.Window = cmp.Or(options.Window, 3*time.Second)
	options.Settle = cmp.Or(options.Settle, time.Second)
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	s := &Server{
		options: options, spec: spec, closing: make(chan struct{}),
		stats:    Stats{Requests: map[Route]int{}},
		commands: map[string][]declaration{}, users: map[string]string{}, guilds: map[string]*Guild{},
		channels: map[string]*Channel{}, uploads: map[string]Upload{}, interactions: map[string]*Interaction{},
		faults: map[Route][]Fault{}, limits: map[string]time.Time{}, directs: map[string]string{}, gateway: newGateway(),
	}
	s.listen()
	return s, nil
}

func (s *Server) listen() {
	s.http = httptest.NewUnstartedServer(s.routes())
	s.http.Config.ErrorLog = log.New(io.Discard, "", 0) // tests kill bots on purpose
	s.http.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			defer s.lock()()
			s.stats.Connections++
		}
	}
	if s.options.TLS {
		s.http.EnableHTTP2 = true
		s.http.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
		s.http.StartTLS()
	} else {
		s.http.Start()
	}
	s.URL = s.http.URL
}

// TB is the part of testing.TB that [New] needs.
type TB interface {
	Helper()
	Cleanup(func())
	Error(args ...any)
	Fatal(args ...any)
}

// New starts a stand-in for a test, which fails if any violation is left when it ends.
func New(t TB, options Options) *Server {
	t.Helper()
	s, err := Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.Close()
		if err := s.TakeViolations(); err != nil {
			t.Error("Discord's rules were broken:\n", err)
		}
	})
	return s
}

// Close stops the stand-in. Call it once.
func (s *Server) Close() {
	close(s.closing)
	s.BreakGateway(GatewayFault{Drop: true})
	s.http.CloseClientConnections()
	s.http.Close()
}

// Certificate is what a client must trust when [Options.TLS] is set.
func (s *Server) Certificate() *x509.Certificate { return s.http.Certificate() }

// TakeViolations returns and forgets the first hundred things done that Discord
// would refuse, or that could ping someone. A test's own mistakes, such as
// typing an option that is not registered, are among them.
func (s *Server) TakeViolations() error {
	defer s.lock()()
	err := errors.Join(s.violations...)
	s.violations = nil
	return err
}

// Stats is the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.snapshot()
}

func (s *Server) snapshot() Stats {
	stats := s.stats
	stats.Requests = maps.Clone(stats.Requests)
	stats.Shards = s.gateway.connected()
	return stats
}

// Await waits until the counts satisfy done, or fails after half a minute.
func (s *Server) Await(done func(Stats) bool) error {
	if !s.await(func() bool { return done(s.snapshot()) }) {
		return fmt.Errorf("gave up waiting, at %+v", s.Stats())
	}
	return nil
}

// AwaitReady waits until commands are registered and every shard is connected.
// For a second bot, [Server.Await] [Stats.ReadySince] instead.
func (s *Server) AwaitReady() error {
	return s.Await(func(now Stats) bool { return now.Registrations > 0 && now.Shards == s.gateway.shards })
}

// await calls done, under the lock, whenever the state changes.
func (s *Server) await(done func() bool) bool {
	giveUp := time.After(waitLimit)
	for {
		s.mu.Lock()
		if s.changed == nil {
			s.changed = make(chan struct{})
		}
		ok, changed := done(), s.changed
		s.mu.Unlock()
		if ok {
			return true
		}
		select {
		case <-changed:
		case <-giveUp:
			return false
		}
	}
}

// lock is for changing the state: unlocking wakes those who await it.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.unlock
}

func (s *Server) unlock() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
	s.mu.Unlock()
}

// violate records err, if there is one. The lock must be held.
func (s *Server) violate(where string, err error) {
	if err != nil && len(s.violations) < maxViolations {
		s.violations = append(s.violations, fmt.Errorf("%s: %w", where, err))
	}
}

func (s *Server) now() time.Time { return time.Now().Add(s.options.ClockSkew) }

func (s *Server) date() string { return s.now().UTC().Format(http.TimeFormat) }

// newID makes a snowflake. The lock must be held.
func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, uint64(s.now().UnixMilli()-snowflakeEpoch)<<22)
	return strconv.FormatUint(s.lastID, 10)
}
