package commands

import (
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/roster"
	"dugout/internal/text"
)

// mattersPerPage leaves a row of buttons for each, and one to turn the page.
const mattersPerPage = maxRows - 1

const disputePath, abandonPath = "league dispute", "league abandon"

func leaguePendingCommands() []*command {
	ruling := func(path, summary string, run handler, args ...string) *command {
		return &command{Command: chat.Command{Path: path, Summary: summary, Access: chat.Commissioners, Hidden: true}, run: run, pressed: args}
	}
	return []*command{{
		Command: chat.Command{
			Path: "league pending", Summary: "See what waits for a commissioner: entries, overdue fixtures and disputes", Access: chat.Commissioners,
			Options: []chat.Option{pageOption()}, Example: "/league pending",
		},
		run: listPending,
	}, {
		Command: chat.Command{Path: disputePath, Summary: "Put a result before the commissioners", Hidden: true},
		run:     dispute,
	},
		ruling("league approve", "Approve or decline an entry", approve, "id", "yes"),
		ruling("league extend", "Give a fixture more time", extend, "season", "fixture"),
		ruling("league forfeit", "Rule on a fixture that was not played", forfeit, "season", "fixture", "side"),
		ruling("league rematch", "Strike a rematch and fine its teams, or let it stand", ruleOnRematch, "match", "yes"),
		ruling(abandonPath, "Abandon a match from outside its channel", abandonFromAfar, "match", "yes"),
		ruling("league settle", "Confirm or dismiss what a coach has asked", settle, "in", "m", "n", "yes", "t"),
	}
}

func listPending(c *call) (chat.Reply, error) {
	p, err := c.Pending()
	if err != nil {
		return chat.Reply{}, err
	}
	page, reply := paged(c, p.Matters, mattersPerPage)
	s := c.ownWords().OfSeason(p.Record, p.Coaches)
	reply.Card = &chat.Card{Title: s.Sprintf("For the commissioners"), Lines: s.Unsent(p.Unsent)}
	var rows [][]chat.Button
	for i, matter := range page {
		lines, buttons := s.Matter(matter), rulings(s, matter)
		if len(page) > 1 {
			lines[0] = text.Format("%d. %s", i+1, lines[0])
			for j := range buttons {
				buttons[j].Label += fmt.Sprintf(" (%d)", i+1)
			}
		}
		reply.Card.Lines, rows = append(reply.Card.Lines, lines...), append(rows, buttons)
	}
	if reply.Rows = slices.Concat(rows, reply.Rows); len(reply.Card.Lines) == 0 {
		reply.Card.Lines = []text.Message{s.Format("Nothing is waiting.")}
	}
	return reply, nil
}

// rulings are the buttons that settle a matter.
func rulings(s render.Season, matter league.Matter) []chat.Button {
	button := func(label text.Phrase, tone chat.Tone, command string, args chat.Args) chat.Button {
		return chat.Button{Label: s.Say(label), Tone: tone, Action: chat.Action{Command: command, Args: args, Press: chat.Repeatable}}
	}
	yes := func(args chat.Args) chat.Args { return with(args, "yes", "true") }
	switch m := matter.(type) {
	case league.Application:
		args := chat.Args{"id": fmt.Sprint(m.Team)}
		return []chat.Button{button("Approve", chat.Good, "league approve", yes(args)), button("Decline", chat.Neutral, "league approve", args)}
	case league.Overdue:
		args := chat.Args{"season": strconv.Itoa(s.Season.Number), "fixture": fmt.Sprintf(fixtureForm, m.Division, m.Round, m.Slot)}
		extend := button("Extend", chat.Primary, "league extend", args)
		if m.Playing != 0 {
			return []chat.Button{extend, button("Abandon", chat.Neutral, abandonPath, chat.Args{"match": strconv.Itoa(m.Playing)})}
		}
		return []chat.Button{
			extend,
			button("Home forfeits", chat.Neutral, "league forfeit", with(args, "side", string(event.Home))),
			button("Away forfeits", chat.Neutral, "league forfeit", with(args, "side", string(event.Away))),
			button("Loss for both", chat.Neutral, "league forfeit", args),
		}
	case league.BackToBack:
		args := chat.Args{"match": strconv.Itoa(m.Match)}
		return []chat.Button{button("Strike and fine", chat.Bad, "league rematch", yes(args)), button("Let it stand", chat.Neutral, "league rematch", args)}
	case league.Unconfirmed:
		args := chat.Args{"in": string(m.Channel), "m": strconv.Itoa(m.Running), "n": strconv.Itoa(m.Request)}
		buttons := []chat.Button{button("Confirm", chat.Good, "league settle", with(yes(args), "t", m.Terms)), button("Dismiss", chat.Neutral, "league settle", args)}
		if m.Asker == 0 {
			return buttons[1:]
		}
		return buttons
	}
	return nil
}

// fixtureForm is how a button names a fixture's division, round and slot.
const fixtureForm = "%d.%d.%d"

func pressedFixture(c *call) (id league.FixtureID) {
	_, _ = fmt.Sscanf(c.Args["fixture"], fixtureForm, &id.Division, &id.Round, &id.Slot) // no fixture has round 0
	return id
}

func approve(c *call) (chat.Reply, error) {
	return c.entered(c.Approve(roster.TeamID(c.Args.Int("id")), c.Args.Bool("yes")))
}

func extend(c *call) (chat.Reply, error) {
	until, err := c.Extend(c.Args.Int("season"), pressedFixture(c))
	reply, err := c.announced(err)
	reply.Lines = append(reply.Lines, c.words().Format("Play by %s.", render.Deadline(until)))
	return reply, err
}

func forfeit(c *call) (chat.Reply, error) {
	return c.decided(c.Forfeit(c.Args.Int("season"), pressedFixture(c), sideIn(c.Args["side"])))
}

func ruleOnRematch(c *call) (chat.Reply, error) {
	d, err := c.RuleOnRematch(c.Args.Int("match"), c.Args.Bool("yes"))
	if !d.Applied {
		return c.announced(err)
	}
	return c.decided(d, err)
}

func settle(c *call) (chat.Reply, error) {
	wanted := league.Unconfirmed{Channel: chat.ChannelID(c.Args["in"]), Running: c.Args.Int("m"), Request: c.Args.Int("n")}
	if !c.Args.Bool("yes") {
		return c.announced(c.Dismiss(wanted))
	}
	if err := c.MaySettle(wanted); err != nil {
		return chat.Reply{}, err
	}
	c.Command, c.Args, c.Match, c.Event = "league confirm", chat.Args{confirmArg: c.Args["t"]}, wanted.Running, wanted.Request
	if wanted.Running != 0 {
		c.Command = "match end"
	}
	return c.runIn(wanted.Channel)
}

// abandonFromAfar reaches a match whose channel is private, or has been deleted.
func abandonFromAfar(c *call) (chat.Reply, error) {
	number := c.Args.Int("match")
	switch channel, err := c.ChannelToAbandon(number); {
	case err != nil:
		return chat.Reply{}, err
	case channel == "":
		return chat.Reply{}, text.Errorf("That is for a commissioner who has no team in the match, while it is running.")
	case !c.Args.Bool("yes"):
		c.Command = abandonPath
		card := &chat.Card{Lines: []text.Message{c.ownWords().Format("Match %d is still running, in %s. Abandon it, with no result?", number, text.Channel(string(channel)))}}
		return c.preview(card, chat.Args{"match": strconv.Itoa(number), "yes": "true"}, chat.Bad), nil
	default:
		c.Command, c.Args, c.Match = "match abandon", chat.Args{}, number
		return c.runIn(channel)
	}
}

// runIn runs the call's command in the channel whose log it belongs to, and posts its reply there.
func (c *call) runIn(channel chat.ChannelID) (chat.Reply, error) {
	from := c.Channel
	c.Channel, c.Result, c.command = channel, nil, c.bot.byPath[c.Command]
	reply, err := c.dispatch()
	if err != nil || from == channel {
		return reply, err
	}
	done := private(c.ownWords().Format("That is confirmed, in %s.", text.Channel(string(channel))))
	c.postReply(reply)
	return done, nil
}

func dispute(c *call) (chat.Reply, error) {
	if c.Match != 0 {
		return c.announced(c.Dispute(c.Match, 0))
	}
	return c.announced(c.Dispute(0, c.Event))
}

// disputeButtons go beside the Confirm of a match's end, or with 0 of the request that an event made.
func (c *call) disputeButtons(match, request int) []chat.Button {
	if c.Server == "" {
		return nil
	}
	return []chat.Button{{Label: c.words().Sprintf("Dispute"), Action: chat.Action{Command: disputePath, Press: chat.Repeatable, Match: match, Event: request}}}
}
