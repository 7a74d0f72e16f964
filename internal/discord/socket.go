package discord

import (
	"bytes"
	"context"
	"crypto/tls"
	"net"
	"sync/atomic"
)

// readBuffer has room for one user's burst of commands. If that filled it, TCP could
// hold up everyone else's for a fifth of a second.
const readBuffer = 1 << 20

// A socket is the network connection that discordgo is given. It closes when its
// connection ends, and ends the connection when a heartbeat goes unanswered: the
// library would wait for five, and then give up the session.
type socket struct {
	net.Conn
	owner      *connection
	clock      *clock
	tls        *tls.Config // nil once TLS has begun, or if there is to be none
	unanswered atomic.Bool // nothing has been read since the last heartbeat
}

// dial connects to the gateway, or to its proxy.
func (s *session) dial(_ context.Context, network, address string) (net.Conn, error) {
	c := s.current.Load()
	conn, err := new(net.Dialer).DialContext(c.ctx, network, address)
	if err != nil {
		return nil, err
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetReadBuffer(readBuffer) // the default will do, if the system refuses
	}
	context.AfterFunc(c.ctx, func() { conn.Close() })
	socket := &socket{Conn: conn, owner: c, clock: &s.gateway.clock}
	if s.address.Scheme == "wss" {
		socket.tls = s.gateway.tls.Clone()
		socket.tls.ServerName = c.address.Hostname()
	}
	return socket, nil
}

// Write implements [net.Conn]. Once it is open, discordgo writes only heartbeats
// and a close frame.
func (s *socket) Write(p []byte) (int, error) {
	// TLS is ours so that Read sees plain text. It begins after any proxy's handshake.
	if s.tls != nil && bytes.HasPrefix(p, []byte("GET ")) {
		s.Conn, s.tls = tls.Client(s.Conn, s.tls), nil
	}
	if s.owner.closing.Load() {
		defer s.owner.end(context.Canceled)
	} else if s.owner.opened.Load() && s.unanswered.Swap(true) {
		s.owner.end(errSilent)
	}
	if err := context.Cause(s.owner.ctx); err != nil {
		return 0, err
	}
	return s.Conn.Write(p)
}

// Read implements [net.Conn].
func (s *socket) Read(p []byte) (int, error) {
	opening := !s.owner.opened.Load()
	n, err := s.Conn.Read(p)
	s.unanswered.Store(false)
	if opening {
		if err := s.screen(p[:n]); err != nil {
			return 0, err
		}
	}
	return n, err
}

// screen keeps three messages from discordgo's Open. On op 7 or 11 it deadlocks for
// good, holding the id that a Resume needs, and on op 9 it identifies outside the
// budget. If a message is split between reads and missed, the cost is a new session.
func (s *socket) screen(data []byte) error {
	switch {
	case bytes.Contains(data, []byte(`"op":7`)):
		return errReconnect
	case bytes.Contains(data, []byte(`"op":9`)):
		return errInvalidSession
	}
	copy(data, bytes.ReplaceAll(data, []byte(`"op":11`), []byte(`"op":-1`))) // which it ignores
	// The host may have slept since Discord last told it the time, and a replay is coming.
	if _, rest, ok := bytes.Cut(data, []byte("\r\nDate: ")); ok {
		date, _, _ := bytes.Cut(rest, []byte("\r\n"))
		s.clock.observeDate(string(date))
	}
	return nil
}

// Close implements [net.Conn]. discordgo closes an open socket with no warning on op 7.
func (s *socket) Close() error {
	s.owner.warned(errReconnect)
	return s.Conn.Close()
}
