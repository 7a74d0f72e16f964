//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"syscall"
	"time"

	"dugout/internal/discordtest"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/store"
	"dugout/internal/team"
)

// A pairing is two coaches with rosters, who play each other again and again.
type pairing [2]discordtest.Member

func newPairing(h *host, league *discordtest.Guild, name string) (p pairing) {
	for side := range p {
		p[side] = league.Channel("pitch-" + name).Member(fmt.Sprint("Coach", name, "-", side))
		for _, line := range []string{"/team create race:Human rules:bb2025 name:" + p[side].Name, "/team hire position:Lineman count:11", "/team ready"} {
			says(h.t, p[side].Type(line), p[side].Name)
		}
	}
	return p
}

// toConfirm plays until only the away coach's word is wanted. Some of it is refused, if the last match never ended.
func (p pairing) toConfirm() {
	p[0].Type("/match start rules:bb2025 opponent:@" + p[1].Name)
	p[1].Type("/match join")
	p[0].Type("/match touchdown")
	p[0].Type("/match end")
}

// isKilledAroundConfirm checks that a match reaches both teams once if it ended, and not at all if it did not.
func (b binary) isKilledAroundConfirm(h *host) {
	league, bot := h.Guild("League"), b.serve(h)
	pairings := make([]pairing, 4)
	for round := range *kills {
		if round%5 == 0 { // before any player has so many SPP that they must advance
			for i := range pairings {
				pairings[i] = newPairing(h, league, fmt.Sprint(round, "-", i))
			}
		}
		for _, p := range pairings {
			p.toConfirm()
		}
		began := time.Now()
		says(h.t, pairings[0][1].Type("/match end"), "")
		took := time.Since(began) // so that the kill falls among the others, on any machine
		var confirming sync.WaitGroup
		for _, p := range pairings[1:] {
			confirming.Go(func() {
				time.Sleep(rand.N(took))
				p[1].Start("/match end")
			})
		}
		time.Sleep(rand.N(2 * took))
		_ = bot.Stop(os.Kill)
		confirming.Wait()
		bot = b.serve(h)
	}
	h.must(bot.Stop(syscall.SIGTERM))

	db, err := store.Open(h.t.Context(), h.db())
	h.must(err)
	defer db.Close()
	h.must(db.Read(h.t.Context(), func(tx *store.Tx) error {
		server, ended := store.Server(league.ID), 0
		next, err := tx.NextMatch(server)
		for number := 1; number < next; number++ {
			events, err := tx.MatchEvents(server, number)
			h.must(err)
			m := match.Fold(events)
			if m.Ended != nil {
				ended++
			}
			h.checkReached(tx, server, m)
		}
		if h.t.Logf("%d kills, and %d of %d Confirms stood", *kills, ended, *kills*len(pairings)); ended == 0 {
			h.t.Error("no match ended")
		}
		return err
	}))
}

func (h *host) checkReached(tx *store.Tx, server store.Server, m *match.State) {
	result, err := tx.Result(server, m.Number)
	h.must(err)
	for _, side := range event.Sides() {
		entries, err := tx.MatchEntries(server, m.Team(side).ID, m.Number)
		h.must(err)
		got, played, gold := team.Team{}.After(entries...), 0, 0
		if m.Ended != nil {
			played, gold = 1, *m.Team(side).Winnings*1000
		}
		if got.Played != played || int(got.Treasury) != gold || result.Confirmed != (m.Ended != nil) {
			h.t.Errorf("match %d should have reached the %s team %d times, with %d gold: %+v", m.Number, side, played, gold, entries)
		}
	}
}
