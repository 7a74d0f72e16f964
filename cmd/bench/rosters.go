package main

import (
	"fmt"
	"time"

	"dugout/internal/discordtest"
)

// draft gives a coach a full team of linemen with names.
func (r *rig) draft(coach discordtest.Member) {
	const players = 16
	r.do(coach, "/team create name:"+coach.Name+" XI race:Human rules:bb2025", coach.Name)
	r.do(coach, fmt.Sprintf("/team hire position:Human Lineman count:%d", players), coach.Name)
	for shirt := 1; shirt <= players; shirt++ {
		r.do(coach, fmt.Sprintf("/team edit player:%d name:Player %[1]d", shirt), "")
	}
	r.do(coach, "/team ready", coach.Name)
}

// rosters compares rolls in a match with two rosters against the same in a match with none.
func (b *bench) rosters() (err error) {
	const most, start = 1.2, "/match start rules:bb2025 opponent:@"
	r, err := b.start(b.bot, noLimit)
	if err != nil {
		return err
	}
	defer r.closeInto(&err)
	with, without := r.coach(0), r.coach(1)
	r.draft(with)
	r.draft(with.Channel.Member("Rival"))
	r.do(with, start+"Rival", "Rival XI field 16")
	r.do(without, start+"Stranger", "Stranger")
	for _, c := range []struct{ name, line string }{
		{"a plain roll", roll},
		{"a roll on a player", "/armour player:7 av:13+"},
		{"a roll that changes the match", "/foul player:7 av:13+"},
	} {
		samples := alternate(b.scaled(10), 50,
			func() time.Duration { return r.do(with, c.line, with.Name) },
			func() time.Duration { return r.do(without, c.line, without.Name) })
		ratio := float64(median(samples[0])) / float64(median(samples[1]))
		b.figure(c.name, "%s with rosters, %s without: %.2f %s", ms(median(samples[0])), ms(median(samples[1])), ratio, target(ratio <= most, "at most 1.2"))
	}
	return nil
}
