package main

import (
	"iter"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/discordtest"
)

// matchLength is how many events a match is taken to have.
const matchLength = 300

// A move is a command with one option at most, and words that its reply must hold.
type move struct {
	command, option, value string
	want                   string
	byRival                bool
}

// logged is beside the number of every reply that made an event.
const logged = " · "

// play is the nth move of a match's play: mostly plain rolls and blocks, with the
// injuries, fouls and touchdowns that make a match's state grow.
func play(n int) move {
	switch {
	case n%100 == 50:
		return move{command: "match touchdown", want: logged}
	case n%60 == 25:
		return move{command: "foul", option: "av", value: "8", want: logged}
	case n%8 == 1:
		return move{command: "armour", option: "av", value: "8", want: logged}
	case n%4 == 0:
		return move{command: "block", option: "dice", value: "2", want: logged}
	case n%8 == 3:
		return move{command: "scatter", option: "kind", value: "bounce", want: logged}
	}
	return move{command: "roll", option: "dice", value: "3+", want: logged}
}

func opening() move {
	return move{command: "match start", option: "opponent", value: "@Rival", want: "Dice sealed"}
}

// wholeMatch makes that many events, and ends with both coaches' agreement.
func wholeMatch(events int) iter.Seq[move] {
	return func(yield func(move) bool) {
		more := yield(opening())
		for n := 2; more && n < events; n++ {
			more = yield(play(n))
		}
		_ = more && yield(move{command: "match end", want: "asks to"}) && yield(move{command: "match end", want: "Full time", byRival: true})
	}
}

func (m move) line() string {
	if m.option == "" {
		return "/" + m.command
	}
	return "/" + m.command + " " + m.option + ":" + m.value
}

// by is who makes the move, in a coach's match.
func (m move) by(coach discordtest.Member) discordtest.Member {
	if m.byRival {
		return coach.Channel.Member("Rival")
	}
	return coach
}

// request is the move as the bot would have it from Discord.
func (m move) request(league *discordtest.Guild, coach discordtest.Member) chat.Request {
	person := func(m discordtest.Member) chat.User { return chat.User{ID: chat.UserID(m.ID), Name: m.Name} }
	req := chat.Request{
		Action: chat.Action{Command: m.command, Args: chat.Args{}},
		Server: chat.ServerID(league.ID), Channel: chat.ChannelID(coach.Channel.ID), User: person(m.by(coach)),
	}
	if name, isUser := strings.CutPrefix(m.value, "@"); isUser {
		user := person(coach.Channel.Member(name))
		req.Args[m.option], req.Users = string(user.ID), map[chat.UserID]chat.User{user.ID: user}
	} else if m.option != "" {
		req.Args[m.option] = m.value
	}
	return req
}

func (r *rig) move(coach discordtest.Member, m move) { r.do(m.by(coach), m.line(), m.want) }

func (r *rig) kickOff(coach discordtest.Member) { r.move(coach, opening()) }
