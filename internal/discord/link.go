package discord

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"
)

// The gateway's opcodes that a link acts on.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The first bytes of whole websocket frames.
const (
	frameText  = 0x81
	frameClose = 0x88
)

// maxControlBytes is more than any message that is not an event takes.
const maxControlBytes = 512

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errSilent         = errors.New("a heartbeat went unanswered")
)

// A closeCode is Discord's reason for closing a connection.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("closed with code %d", int(c)) }

// A link is the connection beneath discordgo's websocket. It keeps from the
// library the few messages that it mishandles: it deadlocks on op 7 or 11 while
// opening, answers op 9 with an unthrottled Identify, hides close codes, takes
// minutes to miss a heartbeat, and ends a resumable session by closing with 1000.
// To discordgo each of these is a plain read error, and the supervisor is told
// the cause. The link also takes the interactions, so that each is decoded once.
type link struct {
	net.Conn
	in      *bufio.Reader
	clock   *clock
	end     context.CancelCauseFunc
	opened  *atomic.Bool // whether discordgo's Open has returned
	receive func(*interaction)

	stub     []byte        // what is left of a frame of our own
	upgraded bool          // the HTTP response is over and frames have begun
	unread   int           // bytes of the current line or frame
	patience time.Duration // for the next heartbeat's answer
}

// Read implements [net.Conn].
func (l *link) Read(p []byte) (n int, err error) {
	for l.unread == 0 && len(l.stub) == 0 && err == nil {
		if l.upgraded {
			err = l.nextFrame()
		} else {
			err = l.nextLine()
		}
	}
	if len(l.stub) > 0 {
		n = copy(p, l.stub)
		l.stub = l.stub[n:]
	} else if err == nil {
		n, err = l.in.Read(p[:min(len(p), l.unread)])
		l.unread -= n
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		err = errSilent
	}
	if err != nil {
		l.end(err)
	}
	return n, err
}

// Write implements [net.Conn]. It withholds close frames, and leaves a failure
// for the reader to find, since a close code may be waiting there.
func (l *link) Write(p []byte) (int, error) {
	if len(p) > 0 && p[0] != frameClose {
		_, _ = l.Conn.Write(p)
	}
	return len(p), nil
}

// signOff ends the session for good, so that the bot shows as offline at once.
func (l *link) signOff() {
	_ = l.SetWriteDeadline(time.Now().Add(time.Second))
	_, _ = l.Conn.Write([]byte{frameClose, 0x80 | 2, 0, 0, 0, 0, 1000 >> 8, 1000 & 0xff}) // masked with zeros
}

func (l *link) nextLine() error {
	for n := 1; ; n++ {
		line, err := l.in.Peek(n)
		if err != nil {
			return err
		}
		if line[n-1] != '\n' {
			continue
		}
		if name, value, _ := bytes.Cut(line, []byte(":")); bytes.EqualFold(name, []byte("Date")) {
			l.clock.observeDate(string(bytes.TrimSpace(value)))
		}
		l.unread, l.upgraded = n, len(bytes.TrimSpace(line)) == 0
		return nil
	}
}

func (l *link) nextFrame() error {
	kind, start, size, err := l.peekHeader()
	if err != nil {
		return err
	}
	if start+size > l.in.Size() || kind != frameText && kind != frameClose {
		l.unread = start + size
		return nil
	}
	frame, err := l.in.Peek(start + size)
	if err != nil {
		return err
	}
	pass, err := l.inspect(kind, frame[start:])
	if pass {
		l.unread = len(frame)
	} else if err == nil {
		_, err = l.in.Discard(len(frame))
	}
	return err
}

// peekHeader reads the header of a server's frame, as in RFC 6455, section 5.2.
func (l *link) peekHeader() (kind byte, start, size int, err error) {
	header, err := l.in.Peek(2)
	if err != nil {
		return 0, 0, 0, err
	}
	kind, size = header[0], int(header[1]&0x7f)
	switch size {
	case 126:
		start = 4
	case 127:
		start = 10
	default:
		return kind, 2, size, nil
	}
	if header, err = l.in.Peek(start); err != nil {
		return 0, 0, 0, err
	}
	size = 0
	for _, b := range header[2:] {
		if size >= 1<<22 {
			return 0, 0, 0, errors.New("a frame is over a gibibyte long")
		}
		size = size<<8 | int(b)
	}
	return kind, start, size, nil
}

// take delivers an interaction, and leaves discordgo a stub with just its number,
// which the library needs in order to resume.
func (l *link) take(payload []byte) bool {
	if !bytes.Contains(payload, []byte(interactionEvent)) {
		return false
	}
	in, sequence := readDispatch(payload)
	if in == nil {
		return false
	}
	l.receive(in)
	l.stub = fmt.Appendf([]byte{frameText, 0}, `{"op":0,"s":%d}`, sequence)
	l.stub[1] = byte(len(l.stub) - 2)
	return true
}

// inspect acts on a message, and reports whether discordgo may see it.
func (l *link) inspect(kind byte, payload []byte) (pass bool, err error) {
	if kind == frameClose {
		if len(payload) < 2 {
			return false, net.ErrClosed
		}
		return false, closeCode(binary.BigEndian.Uint16(payload))
	}
	if taken := l.take(payload); taken || len(payload) > maxControlBytes {
		return !taken, nil
	}
	var message *struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if json.Unmarshal(payload, &message) != nil || message == nil {
		return false, errors.New("the gateway sent something other than a message")
	}
	switch message.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(message.Data) == "true" {
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHello:
		err = l.greeted(message.Data)
		return err == nil, err
	case opHeartbeatAck:
		return l.opened.Load(), l.awaitAck()
	}
	return true, nil
}

func (l *link) greeted(data []byte) error {
	var hello struct {
		Interval int `json:"heartbeat_interval"` // in milliseconds
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 { // on which discordgo would panic
		return errors.New("the gateway's Hello has no heartbeat interval")
	}
	l.patience = time.Duration(hello.Interval) * time.Millisecond * 3 / 2
	return l.awaitAck()
}

func (l *link) awaitAck() error { return l.SetReadDeadline(time.Now().Add(l.patience)) }
