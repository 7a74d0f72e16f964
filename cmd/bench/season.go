package main

import (
	"fmt"
	"time"

	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/store"
)

// order serves a commissioner's command, and its Confirm if it has one. It returns the time
// that the last of those took, and how much of that was in the writer.
func (s *seeder) order(command string, args chat.Args) (took, writing time.Duration) {
	req := move{command: command}.request(s.guild, s.rig.coach(0))
	req.Args, req.Users = args, map[chat.UserID]chat.User{}
	for _, option := range []string{"coach", "home", "away"} {
		req.Users[chat.UserID(args[option])] = chat.User{ID: chat.UserID(args[option]), Name: "Coach"}
	}
	for {
		var cost store.Cost
		began := time.Now()
		reply := s.serve(store.WithCost(s.rig.ctx, &cost), req)
		switch {
		case !reply.Private:
			return time.Since(began), cost.Writing
		case len(reply.Rows) == 0:
			s.rig.fail(fmt.Errorf("/%s got %v", command, reply.Lines))
			return 0, 0
		}
		req.Action = reply.Rows[0][0].Action
	}
}

// playRounds enters some teams for a Swiss, and records that many of its rounds. It returns
// what the last result of each cost, which is the one that pairs the next.
func (s *seeder) playRounds(teams, rounds int) (took, writing []time.Duration) {
	const firstUser = 100_000_000_000_000_000
	for team := 1; team <= teams; team++ {
		s.order("league enter", chat.Args{"team": fmt.Sprint("Team ", team), "coach": fmt.Sprint(firstUser + team)})
	}
	s.order("league schedule", chat.Args{"format": "swiss", "rounds": fmt.Sprint(rounds + 1)})
	for round := 1; round <= rounds && s.rig.ctx.Err() == nil; round++ {
		var plan league.Plan
		if err := s.store.Read(s.rig.ctx, func(tx *store.Tx) (err error) {
			plan, err = tx.Plan(store.Server(s.guild.ID), 1)
			return err
		}); err != nil || len(plan.Open(plan.Fixtures)) != teams/2 {
			s.rig.fail(fmt.Errorf("round %d was not paired: %w", round, err))
		}
		var last, held time.Duration
		for _, f := range plan.Open(plan.Fixtures) {
			last, held = s.order("league record", chat.Args{
				"home": fmt.Sprint(firstUser + f.Teams.Home), "away": fmt.Sprint(firstUser + f.Teams.Away),
				"home_score": fmt.Sprint((f.Slot + round) % 4), "away_score": fmt.Sprint(f.Slot % 3),
			})
		}
		took, writing = append(took, last), append(writing, held)
	}
	return took, writing
}

// season measures a Swiss of 512 teams, and its standings beside those of one an eighth of
// the size. It runs in this process, where the store can say how long it held the writer.
func (b *bench) season() error {
	const growth = 8
	rounds := b.scaled(8)
	var standings [][]time.Duration
	for _, teams := range []int{512 / growth, 512} {
		r, err := b.newRig()
		if err != nil {
			return err
		}
		err = r.seeding(func(s *seeder) {
			s.order("league setup", chat.Args{"tiebreaks": "head-to-head, opponents-points, td-difference"})
			took, writing := s.playRounds(teams, rounds)
			if worst := percentile(append(took, 0), 100); teams == 512 {
				b.printf(" a Swiss of 512 teams: the slowest of %d results that each pair a round", rounds)
				b.figure("the whole command", "%s %s", ms(worst), target(worst < time.Second, "under 1 s"))
				b.figure("of which in the writer", "%s", ms(percentile(append(writing, 0), 100)))
			}
			standings = append(standings, alternate(25, 1, func() time.Duration {
				took, _ := s.order("league standings", chat.Args{"picture": "false"})
				return took * 100 / time.Duration(rounds*teams/2)
			})[0])
		})
		if r.closeInto(&err); err != nil {
			return err
		}
	}
	b.printf(" the standings without their picture, at %d results and at %d", 256*rounds/growth, 256*rounds)
	b.compare("for each 100 results", standings)
	return nil
}
