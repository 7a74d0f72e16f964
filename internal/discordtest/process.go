package discordtest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
)

// A Log collects what a bot prints. It is safe for concurrent use.
type Log struct {
	mu   sync.Mutex
	text strings.Builder
}

// Write implements [io.Writer].
func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// A Process is a bot running as a program of its own.
type Process struct {
	*os.Process
	Log Log

	exited chan struct{}
	err    error
}

// Launch starts a bot with the stand-in's address and token added to cmd.Env, and
// no other environment. It returns once the bot has connected and registered.
func (s *Server) Launch(cmd *exec.Cmd) (*Process, error) {
	p := &Process{exited: make(chan struct{})}
	cmd.Env = append(cmd.Env, "DISCORD_TOKEN="+Token, "DISCORD_API_URL="+s.URL)
	cmd.Stdout, cmd.Stderr = &p.Log, &p.Log
	before := s.Stats()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p.Process = cmd.Process
	go func() {
		p.err = cmd.Wait()
		defer s.lock()() // which wakes the wait below
		close(p.exited)
	}()
	err := s.Await(func(now Stats) bool { return now.ReadySince(before) || reached(p.exited) })
	if err != nil || reached(p.exited) {
		return nil, fmt.Errorf("the bot did not start: %w\n%s", errors.Join(err, p.Stop(os.Kill)), &p.Log)
	}
	return p, nil
}

// ReadySince reports whether a bot has connected and registered since then.
func (now Stats) ReadySince(then Stats) bool {
	return now.Registrations > then.Registrations && now.Identifies > then.Identifies && now.Shards > 0
}

// Stop sends a signal, unless the process has gone, and returns how it exits.
func (p *Process) Stop(signal os.Signal) error {
	_ = p.Signal(signal)
	<-p.exited
	return p.err
}
