package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/discordtest"
	"dugout/internal/engine"
	"dugout/internal/outbox"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// seed fills the rig's database with seasons of its one league.
func (r *rig) seed(seasons, length int) error {
	return r.seeding(func(s *seeder) {
		for season := range seasons {
			if season > 0 {
				s.closeSeason()
			}
			s.playSeason(length)
		}
	})
}

// seeding lets fill play on the rig's database before any bot is launched. Its moves
// go through the bot's own commands, but in this process, to save time.
func (r *rig) seeding(fill func(*seeder)) (err error) {
	library, err := tables.Builtin()
	if err != nil {
		return err
	}
	db, err := store.Open(r.ctx, r.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	e, err := engine.New(r.ctx, engine.Config{Store: db, Library: library})
	if err != nil {
		return err
	}
	defer e.Flush()
	s := &seeder{rig: r, guild: r.league, store: db, bot: commands.New(commands.Config{App: app.New(e, 0), Logger: slog.Default()})}
	s.lastID.Store(uint64(chat.InteractionAt(time.Now().Add(-time.Hour))))
	sender := outbox.Sender{Store: db, Poster: nowhere{}, Logger: slog.Default(), Compose: nowhere{}.compose}
	fill(s)
	sender.Flush(r.ctx)
	return context.Cause(r.ctx)
}

// A seeder makes moves with no Discord between it and the bot.
type seeder struct {
	rig    *rig
	guild  *discordtest.Guild // that moves are made in
	store  *store.Store
	bot    *commands.Bot
	lastID atomic.Uint64
}

// move returns how long the move held the writer.
func (s *seeder) move(coach discordtest.Member, m move) time.Duration {
	if s.rig.ctx.Err() != nil {
		return 0
	}
	var cost store.Cost
	if reply := s.serve(store.WithCost(s.rig.ctx, &cost), m.request(s.guild, coach)); reply.Private {
		s.rig.fail(fmt.Errorf("%s got %v", m.line(), reply.Lines))
	}
	return cost.Writing
}

// playSeason plays a whole match on every pitch.
func (s *seeder) playSeason(length int) {
	s.rig.everywhere(func(coach discordtest.Member) {
		for m := range wholeMatch(length) {
			s.move(coach, m)
		}
	})
}

// playPart starts a match, and leaves it running after that many events.
func (s *seeder) playPart(coach discordtest.Member, events int) {
	s.move(coach, opening())
	for n := 2; n <= events; n++ {
		s.move(coach, play(n))
	}
}

// closeSeason asks for the preview, and presses its Confirm.
func (s *seeder) closeSeason() {
	req := move{command: "league season"}.request(s.guild, s.rig.coach(0))
	reply := s.serve(s.rig.ctx, req)
	if len(reply.Rows) > 0 {
		req.Action = reply.Rows[0][0].Action
		reply = s.serve(s.rig.ctx, req)
	}
	if reply.Private {
		s.rig.fail(fmt.Errorf("closing the season got %v", reply.Lines))
	}
}

func (s *seeder) serve(ctx context.Context, req chat.Request) (reply chat.Reply) {
	req.ID, req.Manager = chat.InteractionID(s.lastID.Add(1<<22)), true // a millisecond on
	s.bot.Serve(ctx, req, func(r chat.Reply) error {
		reply = r
		return nil
	})
	return reply
}

// nowhere takes the seeded matches' summaries, so that none is left to send.
type nowhere struct{}

func (nowhere) compose(context.Context, store.Post) (chat.Message, error) {
	return chat.Message{}, nil
}

func (nowhere) Post(context.Context, chat.ChannelID, string, chat.Message) (chat.MessageID, error) {
	return "1", nil
}

func (nowhere) Edit(context.Context, chat.ChannelID, chat.MessageID, chat.Message) error { return nil }
