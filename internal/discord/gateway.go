package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"dugout/internal/chat"
)

// A closeCode is Discord's reason for closing a connection.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("closed with code %d", int(c)) }

// The close codes after which a session cannot be resumed.
const (
	closeBadToken         closeCode = 4004
	closeBadSequence      closeCode = 4007
	closeTimedOut         closeCode = 4009
	closeBadShard         closeCode = 4010
	closeShardingRequired closeCode = 4011
	closeBadVersion       closeCode = 4012
	closeBadIntents       closeCode = 4013
	closeForbiddenIntents closeCode = 4014
)

// maxFailedResumes is how many tries in a row a session gets before a new one is started.
const maxFailedResumes = 5

var errReshard = errors.New("the number of shards has changed")

// A gateway keeps every shard connected.
type gateway struct {
	tuning tuning
	log    *slog.Logger
	rest   *rest
	tls    *tls.Config
	clock  clock

	membership func(server chat.ServerID, present bool)

	application chan string    // gives the application's id once it is known
	turn        chan time.Time // a lock for identifying, whose value is the time of the last Identify

	shards, connected atomic.Int64
}

func newGateway(config Config, rest *rest) *gateway {
	g := &gateway{
		tuning: config.tuning, log: config.Logger, rest: rest, tls: &tls.Config{}, membership: config.Membership,
		application: make(chan string, 1), turn: make(chan time.Time, 1),
	}
	g.turn <- time.Time{}
	return g
}

// run delivers interactions until ctx ends or Discord refuses the bot for good.
func (g *gateway) run(ctx context.Context, deliver func(*interaction)) error {
	for {
		info, err := g.lookUp(ctx)
		if err != nil {
			return err
		}
		g.shards.Store(int64(info.Shards))
		group, ctx := errgroup.WithContext(ctx)
		for id := range info.Shards {
			s := shard{gateway: g, id: id, of: info.Shards, deliver: deliver, retry: g.tuning.backoff()}
			group.Go(func() error { return s.run(ctx) })
		}
		if err := group.Wait(); !errors.Is(err, errReshard) {
			return err
		}
		g.log.Info("reconnecting with the number of shards that Discord now asks for")
	}
}

func (g *gateway) healthy() error {
	switch connected, shards := g.connected.Load(), g.shards.Load(); {
	case connected == 0:
		return errors.New("not connected to Discord")
	case connected < shards:
		return fmt.Errorf("only %d of %d shards are connected to Discord", connected, shards)
	}
	return nil
}

// stamp says when an interaction was made. A replayed one is dated by its id. A live
// one is taken to be new, and its id sets our estimate of Discord's clock.
func (g *gateway) stamp(in *interaction, replayed bool) *interaction {
	in.made = time.Now()
	if replayed {
		in.made = in.made.Add(-g.clock.age(in.id))
	} else {
		g.clock.observe(in.id.Time())
	}
	return in
}

// A shard supervises one share of the bot's servers.
type shard struct {
	*gateway
	id, of  int
	deliver func(*interaction)
	retry   *backoff // kept across sessions, so that being dropped after each READY still backs off
}

func (s *shard) run(ctx context.Context) error {
	for {
		info, err := s.awaitIdentify(ctx)
		if err != nil {
			return err
		}
		if info.Shards != s.of {
			return errReshard
		}
		if err := s.keep(ctx, newSession(s.gateway, info.address, s.id, s.of, s.deliver)); err != nil {
			return err
		}
	}
}

// keep connects a session again and again, and returns nil when a new one is needed.
func (s *shard) keep(ctx context.Context, session *session) error {
	for failures := 0; failures < maxFailedResumes; failures++ {
		lasted, cause := s.connect(ctx, session)
		if err := s.fatal(ctx, cause); err != nil {
			return err
		}
		if lasted > 0 {
			failures = -1
		}
		if lasted >= s.tuning.stable {
			s.retry = s.tuning.backoff()
		}
		wait := s.retry.next()
		s.log.Log(ctx, severity(cause), "disconnected from Discord", "shard", s.id, "cause", cause, "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil || !session.established.Load() || endsSession(cause) {
			return err
		}
	}
	return nil
}

// connect holds one connection, and says how long it was up and why it ended.
func (s *shard) connect(ctx context.Context, session *session) (lasted time.Duration, cause error) {
	var since time.Time
	cause = session.connect(ctx, func() {
		since = time.Now()
		s.connected.Add(1)
		s.log.Info("connected to Discord", "shard", s.id, "shards", s.of)
	})
	if since.IsZero() {
		return 0, cause
	}
	s.connected.Add(-1)
	return max(time.Since(since), 1), cause
}

// fatal is the error to stop with, if reconnecting after cause is forbidden.
func (s *shard) fatal(ctx context.Context, cause error) error {
	switch code, _ := errors.AsType[closeCode](cause); code {
	case closeBadToken:
		return errRefusedToken
	case closeBadShard, closeShardingRequired:
		if info, err := s.lookUp(ctx); err == nil && info.Shards != s.of {
			return errReshard
		}
		return fmt.Errorf("the gateway %w: Discord refused the %d shards that it asked for; start the bot again later", code, s.of)
	case closeBadVersion, closeBadIntents, closeForbiddenIntents:
		return fmt.Errorf("the gateway %w: Discord no longer accepts how this version connects; upgrade Dugout", code)
	}
	return ctx.Err()
}

func endsSession(cause error) bool {
	return errors.Is(cause, errInvalidSession) || errors.Is(cause, errStuck) ||
		errors.Is(cause, closeBadSequence) || errors.Is(cause, closeTimedOut)
}

// severity keeps Discord's routine requests to reconnect out of the warnings.
func severity(cause error) slog.Level {
	if errors.Is(cause, errReconnect) {
		return slog.LevelInfo
	}
	return slog.LevelWarn
}
