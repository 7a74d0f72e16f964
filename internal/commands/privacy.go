package commands

import (
	"strconv"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

// On the Confirm button of /privacy forget: whom it is for, and when it was offered.
const (
	whoArg     = "who"
	offeredArg = "offered"
)

// forgetWait is how long that button lasts, so that an old one cannot erase a later season.
const forgetWait = 15 * time.Minute

// forgetsPerMinute is how often one user may be forgotten, where there is a rate limit.
const forgetsPerMinute = 3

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

func (c *call) holdings() (held store.Holdings, err error) {
	err = c.bot.Engine.Read(c.Context, func(tx *store.Tx) (err error) {
		held, err = tx.Holdings(store.ServerOf(c.Request), c.User.ID)
		return err
	})
	return held, err
}

func (c *call) hereInWords() string {
	if c.Server == "" {
		return "this direct message"
	}
	return "this server"
}

func showPrivacy(c *call) (chat.Reply, error) {
	held, err := c.holdings()
	if err != nil {
		return chat.Reply{}, err
	}
	reply := private(text.Format("Dugout holds no id or name for you in %s.", c.hereInWords()))
	if held.Number != 0 {
		reply.Lines = []text.Message{
			text.Format("In %s, Dugout holds:", c.hereInWords()),
			text.Format("• your Discord id, `%s`, and your name as last seen, **%s**. The log itself knows you only as coach %d", held.User, held.Name, held.Number),
			text.Format("• %s of yours in the log: the time, the command and its dice", text.Count(held.Events, "event")),
			text.Format("• words that you typed, such as labels and team names, for %d of those", held.Typed),
			text.Format("• your seat and score in %s", countMatches(held.Matches)),
			text.Format("`/audit history` with yourself as `coach` shows the events, and `/privacy forget` erases the id, the name and the words."),
		}
	}
	reply.Card = privacyPolicy()
	return reply, nil
}

// privacyPolicy is the short form of docs/privacy.md.
func privacyPolicy() *chat.Card {
	return &chat.Card{Title: "Privacy policy", Lines: []text.Message{
		text.Format("**What is kept:** your Discord id and name, your rolls and results, and what you type for them. Dugout reads no messages, only its own commands and buttons."),
		text.Format("**Why:** to run Blood Bowl matches and leagues, and to let their dice be checked."),
		text.Format("**Who sees it:** those in the channel, the league's commissioners, and whoever hosts this bot. Results go to the whole server. Nothing is sent to anyone but Discord, and each server and direct message is kept apart."),
		text.Format("**For how long:** until you use `/privacy forget` or the host erases it. All of a server's data is erased 90 days after Dugout is removed from it, unless it is invited back."),
		text.Format("**Whom to ask:** whoever hosts this bot. The server's managers can tell you who that is."),
	}}
}

func countMatches(n int) string {
	if n == 1 {
		return "1 match"
	}
	return strconv.Itoa(n) + " matches"
}

func askToForget(c *call) (chat.Reply, error) {
	var running []store.Match
	if _, err := c.do(func(a *engine.Action) (err error) {
		running, err = seatsToLose(a)
		return err
	}); err != nil {
		return chat.Reply{}, err
	}
	reply := private(
		text.Format("This erases, in %s and for good, your id, your name, your teams' names and all that you typed, "+
			"with any text in your matches that names you. Your name also goes from reasons given on other matches. Other coaches' teams keep their names in the league.", c.hereInWords()),
		text.Format("Dice and scores stay under a number, so the log still verifies. Your results will no longer count as yours: if you play again, you start as a new coach."))
	for _, m := range running {
		reply.Lines = append(reply.Lines, text.Format("**You will lose your seat in match %d**, which a commissioner must then end.", m.Number))
	}
	reply.Footer = text.Format("Posted summaries are edited. Other messages in Discord, files that people have saved and the host's backups are not changed.")
	args := chat.Args{whoArg: string(c.User.ID), offeredArg: strconv.FormatInt(c.ID.Time().Unix(), 10)}
	reply.Rows = [][]chat.Button{{{Label: "Confirm", Tone: chat.Bad, Action: chat.Action{Command: "privacy confirm", Args: args, Press: chat.Once}}}}
	return reply, nil
}

// seatsToLose lists the caller's running matches, and refuses where nobody would be left to end one.
func seatsToLose(a *engine.Action) ([]store.Match, error) {
	running, err := a.Tx.RunningMatchesOf(a.Server, a.Caller.Number)
	if len(running) > 0 && a.Request.Server == "" {
		return nil, rules.Refuse("Nobody else could end your match here. Use `/match abandon` or `/match end`, and then ask again.")
	}
	return running, err
}

func forget(c *call) (chat.Reply, error) {
	offered := time.Unix(int64(c.Args.Int(offeredArg)), 0)
	if c.Args[whoArg] != string(c.User.ID) || c.ID.Time().Sub(offered) > forgetWait {
		return chat.Reply{}, rules.Refuse("That button has lapsed or is not yours, so nothing was erased. Type `/privacy forget` for a new one.")
	}
	if c.bot.erasing.wait(c.User.ID, time.Now()) > 0 {
		return chat.Reply{}, rules.Refuse("You have only just been forgotten, so nothing more was erased. Press Confirm again in a minute.")
	}
	if _, err := c.do(func(a *engine.Action) error { _, err := seatsToLose(a); return err }); err != nil {
		return chat.Reply{}, err
	}
	return c.study(func() (chat.Reply, error) {
		erased, err := c.bot.Engine.Forget(c.Context, store.ServerOf(c.Request), c.User.ID)
		if c.Queued = true; err != nil {
			return chat.Reply{}, err
		}
		return c.forgotten(erased), nil
	})
}

func (c *call) forgotten(erased store.Erasure) chat.Reply {
	reply := private(text.Format("You are forgotten in %s: your id and name are gone, with the typed text of %s. Any summaries that named you are being edited.", c.hereInWords(), text.Count(erased.Texts, "event")))
	if erased == (store.Erasure{}) {
		reply = private(text.Format("Dugout held nothing about you in %s.", c.hereInWords()))
	}
	if err := c.bot.Engine.Scrub(c.Context); err != nil {
		c.bot.Logger.Warn("wipe the copies of what was erased", "error", err)
		reply.Lines = append(reply.Lines, text.Format("The database is busy, so its journal still has copies that no command can read. Use `/privacy forget` again later to wipe them."))
	}
	reply.Replace = true
	return reply
}
