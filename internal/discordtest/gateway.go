package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	dailyIdentifies   = 1000
	maxReplay         = 1024
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	resumePath        = "/resume"
)

// A gateway is the websocket side's state, under the server's lock.
type gateway struct {
	shards       int
	remaining    int // Identifies
	renewal      time.Time
	lastIdentify time.Time
	sockets      map[*socket]bool
	sessions     map[int]*session // by shard
	faults       []GatewayFault
}

type session struct {
	id       string
	shard    int
	sequence int
	recent   [][]byte // the events up to sequence, for a replay
	socket   *socket  // nil while disconnected
}

func newGateway() gateway {
	return gateway{
		shards: 1, remaining: dailyIdentifies, renewal: time.Now().Add(24 * time.Hour),
		sockets: map[*socket]bool{}, sessions: map[int]*session{},
	}
}

// SetShards changes how many shards Discord asks for, and insists on.
func (s *Server) SetShards(n int) {
	defer s.lock()()
	s.gateway.shards = n
}

// SetAllowance says how many of the day's thousand Identifies are left, and when
// they are renewed. Using the last is a violation.
func (s *Server) SetAllowance(remaining int, renewedIn time.Duration) {
	defer s.lock()()
	s.gateway.remaining, s.gateway.renewal = remaining, time.Now().Add(renewedIn)
}

func (g *gateway) renew() {
	if time.Now().After(g.renewal) {
		g.remaining, g.renewal = dailyIdentifies, time.Now().Add(24*time.Hour)
	}
}

func (g *gateway) connected() (shards int) {
	for _, session := range g.sessions {
		if session.socket != nil && !session.socket.mute {
			shards++
		}
	}
	return shards
}

func (g *gateway) endSession(socket *socket) {
	if s := socket.session; s != nil && g.sessions[s.shard] == s && s.socket == socket {
		delete(g.sessions, s.shard)
	}
}

// dispatch sends an event to a guild's shard. With no session there, it is lost.
func (g *gateway) dispatch(guildID, name string, data []byte) {
	if session := g.sessions[g.shardOf(guildID)]; session != nil {
		session.dispatch(name, data)
	}
}

func (g *gateway) shardOf(guildID string) int {
	id, _ := strconv.ParseUint(guildID, 10, 64) // direct messages go to shard 0
	return int((id >> 22) % uint64(g.shards))
}

func (s *session) dispatch(name string, data []byte) {
	s.sequence++
	event := fmt.Appendf(make([]byte, 0, len(data)+64), `{"t":%q,"s":%d,"op":0,"d":%s}`, name, s.sequence, data)
	s.recent = append(s.recent[max(0, len(s.recent)-maxReplay):], event)
	if s.socket != nil {
		s.socket.write(event)
	}
}

func (s *Server) gatewayURL() string { return "ws" + strings.TrimPrefix(s.URL, "http") }

func (s *Server) lookUp(*request) (any, *refusal) {
	g := &s.gateway
	g.renew()
	return json.RawMessage(fmt.Sprintf(
		`{"url":%q,"shards":%d,"session_start_limit":{"total":%d,"remaining":%d,"reset_after":%d,"max_concurrency":1}}`,
		s.gatewayURL(), g.shards, dailyIdentifies, g.remaining, time.Until(g.renewal).Milliseconds()+1)), nil
}

// serveSocket holds one websocket until it closes.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if fault, faulty := s.countRequest(Connect, r); faulty {
		s.inject(fault, w, r)
		return
	}
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, http.Header{"Date": {s.date()}})
	if err != nil {
		return
	}
	socket := newSocket(conn, r.URL.Path)
	s.sendHello(socket, r.URL.Query().Get("v"))
	for err == nil {
		var data []byte
		if _, data, err = conn.ReadMessage(); err == nil {
			s.handleMessage(socket, data)
		}
	}
	s.disconnect(socket, err)
}

func (s *Server) sendHello(socket *socket, version string) {
	defer s.lock()()
	s.gateway.sockets[socket] = true
	if version != "9" && version != "10" {
		s.closeForViolation(socket, 4012, errors.New("unknown version"))
	} else if s.gateway.injectAt(BeforeHello, socket) {
		socket.send(opHello, map[string]int64{"heartbeat_interval": s.options.Heartbeat.Milliseconds()})
	}
}

func (s *Server) disconnect(socket *socket, cause error) {
	defer s.lock()()
	if websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		s.gateway.endSession(socket)
	}
	if session := socket.session; session != nil && session.socket == socket {
		session.socket = nil
	}
	delete(s.gateway.sockets, socket)
	socket.stop()
}

// closeForViolation closes a connection for breaking a rule.
func (s *Server) closeForViolation(socket *socket, code int, why error) {
	s.violate("gateway", why)
	s.gateway.inject(GatewayFault{Close: code}, socket)
}

// A login is an Identify or a Resume.
type login struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

func (s *Server) handleMessage(socket *socket, data []byte) {
	defer s.lock()()
	var message struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var g login
	switch err := json.Unmarshal(data, &message); {
	case err != nil || len(data) > 4096:
		s.closeForViolation(socket, 4002, errors.New("a message is not JSON of at most 4096 bytes"))
	case message.Op == opHeartbeat:
		socket.send(opHeartbeatAck, nil)
	case message.Op != opIdentify && message.Op != opResume || json.Unmarshal(message.Data, &g) != nil:
		s.closeForViolation(socket, 4001, fmt.Errorf("op %d is unknown or malformed", message.Op))
	case socket.loggedIn:
		s.closeForViolation(socket, 4005, errors.New("a second Identify or Resume on one connection"))
	case strings.TrimPrefix(g.Token, "Bot ") != Token:
		socket.close(4004)
	case message.Op == opIdentify:
		s.identify(socket, g)
	default:
		s.resume(socket, g)
	}
}

func (s *Server) identify(socket *socket, hello login) {
	g := &s.gateway
	g.renew()
	hasty := time.Since(g.lastIdentify) < s.options.IdentifyGap
	socket.loggedIn, g.lastIdentify = true, time.Now()
	g.remaining--
	s.stats.Identifies++
	s.stats.Intents = hello.Intents
	shard := [2]int{0, 1}
	if hello.Shard != nil {
		shard = *hello.Shard
	}
	switch {
	case g.remaining <= 0:
		s.closeForViolation(socket, 4004, errors.New("the day's Identifies are spent, so the token is reset"))
	case hello.Intents&privilegedIntents != 0:
		s.closeForViolation(socket, 4014, errors.New("privileged intents"))
	case shard[0] < 0 || shard[0] >= shard[1]:
		s.closeForViolation(socket, 4010, errors.New("no such shard"))
	case shard[1] != g.shards:
		socket.close(4011)
	case hasty:
		socket.send(opInvalidSession, false)
	case g.injectAt(BeforeReady, socket):
		socket.session = &session{id: s.newID(), shard: shard[0], socket: socket}
		g.sessions[shard[0]] = socket.session
		socket.session.dispatch("READY", fmt.Appendf(nil,
			`{"v":9,"session_id":%q,"resume_gateway_url":%q,"user":{"id":%[3]q,"username":"Dugout","bot":true},"application":{"id":%[3]q},"guilds":%[4]s}`,
			socket.session.id, s.gatewayURL()+resumePath, ApplicationID, marshal(s.guildsOf(shard[0]))))
		g.injectAt(AfterReady, socket)
	}
}

func (s *Server) resume(socket *socket, hello login) {
	socket.loggedIn = true
	for _, session := range s.gateway.sessions {
		missed := session.sequence - hello.Sequence
		if session.id != hello.SessionID || missed < 0 || missed > len(session.recent) {
			continue
		}
		socket.session, session.socket = session, socket
		if !s.gateway.injectAt(BeforeReady, socket) {
			return
		}
		s.stats.Resumes++
		if socket.path != resumePath {
			s.stats.StrayResumes++
		}
		for _, event := range session.recent[len(session.recent)-missed:] {
			socket.write(event)
		}
		session.dispatch("RESUMED", []byte("{}"))
		s.gateway.injectAt(AfterReady, socket)
		return
	}
	socket.loggedIn = false // an Identify may follow
	socket.send(opInvalidSession, false)
}
