package discordtest

import (
	"fmt"

	"github.com/gorilla/websocket"
)

// A socket is one websocket. Its fields are under the server's lock, and it
// writes from a queue so that a slow bot never holds that lock.
type socket struct {
	conn     *websocket.Conn
	path     string
	queue    chan frame
	session  *session
	loggedIn bool
	mute     bool // nothing more is written
}

type frame struct {
	kind int
	data []byte
}

func newSocket(conn *websocket.Conn, path string) *socket {
	s := &socket{conn: conn, path: path, queue: make(chan frame, 4*maxReplay)}
	go func() {
		defer conn.Close()
		for f := range s.queue {
			_ = conn.WriteMessage(f.kind, f.data) // the reader reports a dead connection
		}
	}()
	return s
}

func (s *socket) send(op int, data any) {
	s.write(fmt.Appendf(nil, `{"t":null,"s":null,"op":%d,"d":%s}`, op, marshal(data)))
}

func (s *socket) write(message []byte) { s.enqueue(frame{websocket.TextMessage, message}) }

func (s *socket) close(code int) {
	s.enqueue(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
	s.mute = true
}

func (s *socket) enqueue(f frame) {
	if s.mute {
		return
	}
	select {
	case s.queue <- f:
	default: // Discord drops a client that falls this far behind
		s.mute = true
		s.conn.Close()
	}
}

func (s *socket) stop() {
	s.mute = true
	close(s.queue)
}
