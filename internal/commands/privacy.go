package commands

import (
	"strconv"
	"time"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// On the Confirm button of /privacy forget: whom it is for, and when it was offered.
const (
	whoArg     = "who"
	offeredArg = "offered"
)

// forgetWait is how long that button lasts, so that an old one cannot erase a later season.
const forgetWait = 15 * time.Minute

func privacyCommands() []*command {
	return []*command{{
		Command: chat.Command{Path: "privacy show", Summary: "See what Dugout holds about you in this server", Example: "/privacy show"},
		run:     showPrivacy,
	}, {
		Command: chat.Command{Path: "privacy forget", Summary: "Erase your id, your name and all that you typed in this server", Example: "/privacy forget"},
		run:     askToForget,
	}, {
		Command: chat.Command{Path: "privacy confirm", Summary: "Confirm that you are to be forgotten", Hidden: true},
		run:     forget, pressed: []string{whoArg, offeredArg},
	}}
}

func showPrivacy(c *call) (chat.Reply, error) {
	held, err := c.Holdings()
	return chat.Reply{Message: c.ownWords().Holdings(held, c.Server), Private: true}, err
}

func askToForget(c *call) (chat.Reply, error) {
	seats, err := c.SeatsToLose()
	reply := chat.Reply{Message: c.ownWords().Forgetting(seats, c.Server), Private: true}
	args := chat.Args{whoArg: string(c.User.ID), offeredArg: strconv.FormatInt(c.ID.Time().Unix(), 10)}
	reply.Rows = [][]chat.Button{{{Label: c.ownWords().Say("Confirm"), Tone: chat.Bad, Action: chat.Action{Command: "privacy confirm", Args: args, Press: chat.Once}}}}
	return reply, err
}

func forget(c *call) (chat.Reply, error) {
	offered := time.Unix(int64(c.Args.Int(offeredArg)), 0)
	if c.Args[whoArg] != string(c.User.ID) || c.ID.Time().Sub(offered) > forgetWait {
		return chat.Reply{}, text.Errorf("That button has lapsed or is not yours, so nothing was erased. Type `/privacy forget` for a new one.")
	}
	erased, err := c.Forget()
	if erased.Unscrubbed != nil {
		c.bot.Logger.Warn("wipe the copies of what was erased", "error", erased.Unscrubbed)
	}
	return chat.Reply{Message: c.ownWords().Forgotten(erased.Erasure, erased.Unscrubbed == nil, c.Server), Private: true, Replace: true}, err
}
