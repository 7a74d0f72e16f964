package main

import (
	"fmt"
	"strings"
	"time"

	"dugout/internal/discordtest"
)

// fielded is the home coach of a new match between two full teams.
func (r *rig) fielded(pitch int) discordtest.Member {
	coach, rival := r.coach(pitch), fmt.Sprint("Rival", pitch)
	r.draft(coach)
	r.draft(coach.Channel.Member(rival))
	r.do(coach, "/match start rules:bb2025 opponent:@"+rival, "field 16")
	return coach
}

// timed is like [rig.do], for any interaction, and also returns the reply.
func (r *rig) timed(want string, interact func() discordtest.Reply) (discordtest.Reply, time.Duration) {
	began := time.Now()
	reply := interact()
	took := time.Since(began)
	if reply.Err != nil || !strings.Contains(reply.Text()+fmt.Sprint(reply.Choices), want) {
		r.fail(fmt.Errorf("got %q and %v, which lack %q", reply, reply.Choices, want))
	}
	return reply, took
}

// block compares blocks between rosters with plain rolls in the same matches. Each player
// is in one block, so nobody who is hurt is named again.
func (b *bench) block() (err error) {
	const most, players = 1.5, 16
	r, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	var rolls, whole, offers, presses []time.Duration
	for pitch := range b.scaled(pitches) {
		coach, turn := r.fielded(pitch), ""
		for shirt := 1; shirt <= players && r.ctx.Err() == nil; shirt++ {
			rolls = append(rolls, r.do(coach, roll, "2d6"))
			line := fmt.Sprintf("/play line:%d block %[1]d +%d with block%s", shirt, shirt%2, turn)
			reply, took := r.timed("blocks", func() discordtest.Reply { return coach.Type(line) })
			if strings.Contains(reply.Text(), "to choose") {
				offers = append(offers, took)
				reply, took = r.timed("is taken", func() discordtest.Reply { return coach.Press(reply, reply.Buttons()[0]) })
				presses = append(presses, took)
			} else {
				whole = append(whole, took)
			}
			if turn = ""; strings.Contains(reply.Text(), "Turnover") {
				turn = " turn:new"
			}
		}
	}
	if r.ctx.Err() != nil {
		return nil
	}
	b.figure("a plain roll", "%s", ms(median(rolls)))
	for i, samples := range [][]time.Duration{whole, offers, presses} {
		name := []string{"a block with no choice, whole", "a block, until its faces", "from the face to the end"}[i]
		ratio := float64(median(samples)) / float64(median(rolls))
		b.figure(name, "%s: %.2f %s", ms(median(samples)), ratio, target(ratio <= most, "at most 1.5"))
	}
	return nil
}

// suggest types lines of up to eight steps a word at a time, as a coach's client would send them.
func (b *bench) suggest() (err error) {
	const most = 50 * time.Millisecond
	r, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	coach := r.fielded(0)
	r.do(coach, "/match set rerolls:3", "")
	var typing, whole []time.Duration
	for range b.scaled(100) {
		for _, line := range []string{
			"7 block 3 +1",
			"7 foul 3 +2 cas with dirty player",
			"7 with dodge, dodge -1, dodge, pickup -1, rush, rush, pass short -1 to 9 over 4",
			"7 with dodge pro loner, dodge, dodge, dodge, dodge, pickup, gfi, gfi, handoff 9",
			"7 with frenzy dodge, dodge, dodge, dodge, gfi, blitz 3 +1 ko, dodge, gfi, pickup",
		} {
			words := strings.Fields(line)
			for i := range words {
				want := " · "
				if i == len(words)-1 {
					want = "%"
				}
				_, took := r.timed(want, func() discordtest.Reply { return coach.Suggest("/play line:" + strings.Join(words[:i+1], " ")) })
				if typing = append(typing, took); want == "%" {
					whole = append(whole, took)
				}
			}
		}
	}
	for i, samples := range [][]time.Duration{typing, whole} {
		slow := percentile(samples, 99)
		b.figure([]string{"after each word", "for the whole line"}[i], "%s, and 99%% within %s %s", ms(median(samples)), ms(slow), target(slow < most, "under 50 ms"))
	}
	return nil
}
