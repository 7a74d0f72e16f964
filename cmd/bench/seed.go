package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/discordtest"
	"dugout/internal/engine"
	"dugout/internal/outbox"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// seed fills the rig's database with seasons of its one league, each a match of
// some length on every pitch. They are played through the bot's own commands, but
// in this process, to save time.
func (r *rig) seed(seasons, length int) (err error) {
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
	s := &seeder{rig: r, bot: commands.New(commands.Config{Engine: e, Logger: slog.Default()})}
	s.lastID.Store(uint64(chat.InteractionAt(time.Now().Add(-time.Hour))))
	sender := outbox.Sender{Store: db, Poster: nowhere{}, Logger: slog.Default(), Compose: nowhere{}.compose}
	for season := range seasons {
		if season > 0 {
			s.closeSeason()
		}
		r.everywhere(func(coach discordtest.Member) {
			for m := range wholeMatch(length) {
				s.move(coach, m)
			}
		})
		sender.Flush(r.ctx)
	}
	return context.Cause(r.ctx)
}

// A seeder makes moves with no Discord between it and the bot.
type seeder struct {
	rig    *rig
	bot    *commands.Bot
	lastID atomic.Uint64
}

func (s *seeder) move(coach discordtest.Member, m move) {
	if s.rig.ctx.Err() != nil {
		return
	}
	if reply := s.serve(m.request(s.rig.league, coach)); reply.Private {
		s.rig.fail(fmt.Errorf("%s got %v", m.line(), reply.Lines))
	}
}

// closeSeason asks for the preview, and presses its Confirm.
func (s *seeder) closeSeason() {
	req := move{command: "league season"}.request(s.rig.league, s.rig.coach(0))
	reply := s.serve(req)
	if len(reply.Rows) > 0 {
		req.Action = reply.Rows[0][0].Action
		reply = s.serve(req)
	}
	if reply.Private {
		s.rig.fail(fmt.Errorf("closing the season got %v", reply.Lines))
	}
}

func (s *seeder) serve(req chat.Request) (reply chat.Reply) {
	req.ID, req.Manager = chat.InteractionID(s.lastID.Add(1<<22)), true // a millisecond on
	s.bot.Serve(s.rig.ctx, req, func(r chat.Reply) error {
		reply = r
		return nil
	})
	return reply
}

// nowhere takes the seeded matches' summaries, so that none is left to send.
type nowhere struct{}

func (nowhere) compose(context.Context, store.Parcel) (chat.Message, error) {
	return chat.Message{}, nil
}

func (nowhere) Post(context.Context, chat.ChannelID, string, chat.Message) (chat.MessageID, error) {
	return "1", nil
}

func (nowhere) Edit(context.Context, chat.ChannelID, chat.MessageID, chat.Message) error { return nil }
