package main

import (
	"fmt"
	"time"

	"dugout/internal/discordtest"
)

// oldTeam compares /team show for a team of 20 matches and for one of 200.
func (b *bench) oldTeam() (err error) {
	r, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	var shows []func() time.Duration
	for pitch, matches := range []int{b.scaled(20), b.scaled(200)} {
		coach := r.coach(pitch)
		commissioner, name := coach.Channel.Member("Pat").With(discordtest.ManageServer), coach.Name+" XI"
		r.draft(coach)
		for shirt := 1; shirt <= 16; shirt++ { // so that no match waits for an advancement
			r.do(commissioner, fmt.Sprintf("/team adjust reason:A legend team:%s player:%d advances:6", name, shirt), "Adjusted")
		}
		for range matches {
			r.do(commissioner, fmt.Sprintf("/league record home:@%s away:@Rival home_score:2 away_score:1 home_name:%s home_sheet:7 2 td mvp, 3 cas", coach.Name, name), name)
		}
		r.do(coach, "/team show player:7", fmt.Sprint("Touchdowns ", 2*matches))
		shows = append(shows, func() time.Duration { return r.do(coach, "/team show", "Player 16") })
	}
	b.printf(" after %d matches, and after %d", b.scaled(20), b.scaled(200))
	b.compare("/team show", alternate(b.scaled(10), 10, shows...))
	return nil
}
