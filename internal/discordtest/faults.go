package discordtest

import (
	"errors"
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// A Route is a kind of request.
type Route string

// The routes.
const (
	LookUp       Route = "look-up" // the gateway's address, shards and allowance
	Connect      Route = "connect" // the websocket's handshake
	Application  Route = "application"
	Register     Route = "register"
	Callback     Route = "callback"
	EditOriginal Route = "edit-original"
	FollowUp     Route = "follow-up"
	Post         Route = "post"
	EditPost     Route = "edit-post"
	OpenThread   Route = "open-thread"
	ListEmoji    Route = "list-emoji"
	AddEmoji     Route = "add-emoji"
	Download     Route = "download"
)

// Always is a fault's Times when it lasts until [Server.Mend].
const Always = math.MaxInt

// A Fault is how a request goes wrong. With no Status, Hang or Delay, the
// connection is dropped.
type Fault struct {
	Times  int           // how many requests meet it; 1 by default
	Accept bool          // carry the request out first, so that only the answer is lost
	Hang   bool          // never answer
	Delay  time.Duration // carry it out after this long, unless the bot has given up by then

	Status     int
	Code       int           // Discord's error code
	RetryAfter time.Duration // coming back sooner is a violation
	Global     bool          // a 429 covers every route but an interaction's
	HTML       bool          // answer as Cloudflare does, without JSON
	Location   string        // for a redirect
}

// Fail makes the next requests on a route meet these faults, in order.
func (s *Server) Fail(route Route, faults ...Fault) {
	defer s.lock()()
	s.faults[route] = append(s.faults[route], faults...)
}

// Mend removes every fault that is still waiting, the gateway's too.
func (s *Server) Mend() {
	defer s.lock()()
	clear(s.faults)
	s.gateway.faults = nil
}

// everyPath is the key of a global rate limit.
const everyPath = ""

// countRequest counts a request and gives the fault that it meets, if any.
func (s *Server) countRequest(route Route, r *http.Request) (fault Fault, faulty bool) {
	defer s.lock()()
	s.stats.Requests[route]++
	now := time.Now()
	if now.Before(s.limits[r.URL.Path]) || route.needsToken() && now.Before(s.limits[everyPath]) {
		s.violate(string(route), errors.New("came back before retry_after"))
	}
	queue := s.faults[route]
	if len(queue) == 0 {
		return Fault{}, false
	}
	fault = queue[0]
	if queue[0].Times--; queue[0].Times <= 0 {
		s.faults[route] = slices.Delete(queue, 0, 1)
	}
	if fault.Global {
		s.limits[everyPath] = now.Add(fault.RetryAfter)
	} else if fault.RetryAfter > 0 {
		s.limits[r.URL.Path] = now.Add(fault.RetryAfter)
	}
	if in := s.interactions[r.PathValue("token")]; in != nil {
		in.faulted = true
	}
	return fault, true
}

func (s *Server) inject(f Fault, w http.ResponseWriter, r *http.Request) {
	if f.Hang {
		select {
		case <-r.Context().Done():
		case <-s.closing:
		}
	}
	if f.Status == 0 {
		panic(http.ErrAbortHandler)
	}
	if f.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	}
	if f.Global {
		w.Header().Set("X-RateLimit-Global", "true")
	}
	if f.Location != "" {
		w.Header().Set("Location", f.Location)
	}
	if f.HTML {
		http.Error(w, "<html><body>Something is in the way.</body></html>", f.Status)
		return
	}
	writeJSON(w, f.Status, refusal{Code: f.Code, Message: http.StatusText(f.Status), RetryAfter: f.RetryAfter.Seconds(), Global: f.Global})
}

// A Moment is when a gateway fault happens.
type Moment int

// The moments. All but Now wait for a connection to reach them.
const (
	Now         Moment = iota // on every open connection
	BeforeHello               // as soon as the socket opens
	BeforeReady               // on an Identify or Resume
	AfterReady                // straight after READY or RESUMED
)

// A GatewayFault is one thing that goes wrong with a websocket.
type GatewayFault struct {
	At    Moment
	Times int // how many connections meet it, unless it is Now; 1 by default

	Op        int  // send this opcode: 1, 7, 9 or 11
	Resumable bool // what op 9 says; if false, the session ends
	Close     int  // close with this code; 4004, 4007 and those from 4009 end the session
	Drop      bool // close the socket with no code
	Silence   bool // keep the socket open but never write again
}

// BreakGateway injects faults on the gateway. Events made while a session has
// no working connection are replayed when it resumes.
func (s *Server) BreakGateway(faults ...GatewayFault) {
	defer s.lock()()
	for _, f := range faults {
		if f.At != Now {
			s.gateway.faults = append(s.gateway.faults, f)
			continue
		}
		for socket := range s.gateway.sockets {
			s.gateway.inject(f, socket)
		}
	}
}

// injectAt injects the next waiting fault if this is its moment, and reports
// whether the socket is still usable.
func (g *gateway) injectAt(at Moment, socket *socket) bool {
	if len(g.faults) == 0 || g.faults[0].At != at {
		return true
	}
	f := g.faults[0]
	if g.faults[0].Times--; g.faults[0].Times <= 0 {
		g.faults = g.faults[1:]
	}
	g.inject(f, socket)
	return !socket.mute
}

func (g *gateway) inject(f GatewayFault, socket *socket) {
	if f.Op == opInvalidSession && !f.Resumable || f.Close == 4004 || f.Close == 4007 || f.Close >= 4009 {
		g.endSession(socket)
	}
	switch {
	case f.Op == opInvalidSession:
		socket.send(f.Op, f.Resumable)
	case f.Op != 0:
		socket.send(f.Op, nil)
	case f.Close != 0:
		socket.close(f.Close)
	case f.Drop:
		socket.conn.Close()
	}
	if f.Op != opHeartbeat && f.Op != opHeartbeatAck {
		socket.mute = true
	}
}
