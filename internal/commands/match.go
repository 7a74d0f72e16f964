package commands

import (
	"slices"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/text"
)

func matchCommands() []*command {
	return slices.Concat([]*command{{
		Command: chat.Command{
			Path: "match start", Summary: "Start a match in this channel, with you as the home team",
			Options: []chat.Option{
				{Name: "opponent", Summary: "The away coach; without one, anyone may join", Kind: chat.UserRef},
				teamNameOption("home_name", "Your team's name"),
				teamNameOption("away_name", "The other team's name"),
				suggested("rules", "The edition or league to play under"),
				stageOption(),
			},
			Example: "/match start home_name:Reavers away_name:Gougers rules:bb2025",
		},
		run:     startMatch,
		suggest: map[string]suggester{"rules": suggestRulesets, "home_name": suggestTeams(""), "away_name": suggestTeams("opponent")},
	}, {
		Command: chat.Command{Path: "match join", Summary: "Take the open away seat, or accept a match that your team was named for", Example: "/match join"},
		run:     join, forSpectators: true,
	}, {
		Command: chat.Command{
			Path: "match rules", Summary: "Choose this channel's rules, or its match's until the first roll",
			Options: []chat.Option{required(suggested("rules", "The edition or league to play under"))},
			Example: "/match rules rules:bb2020",
		},
		run:     func(c *call) (chat.Reply, error) { return c.panel(c.ChooseRules(c.Args["rules"])) },
		suggest: map[string]suggester{"rules": suggestRulesets},
	}, {
		Command: chat.Command{Path: "match status", Summary: "Show the score, turn, weather and re-rolls, with every button", Example: "/match status"},
		run:     status, forSpectators: true,
	}}, teamCommands(), driveCommands(), endCommands(), summaryCommands(), consentCommands())
}

func startMatch(c *call) (chat.Reply, error) {
	return c.panel(c.StartMatch(app.Fixture{
		Opponent: chat.UserID(c.Args["opponent"]), Names: event.BySide[string]{Home: c.Args["home_name"], Away: c.Args["away_name"]},
		Rules: c.Args["rules"], Stage: event.Stage(c.Args["stage"]),
	}))
}

// status answers the Panel button privately, so that a look at it does not move the channel on.
func status(c *call) (chat.Reply, error) {
	reply, err := c.panel(c.Status())
	reply.Private = c.Press != chat.NotPressed
	return reply, err
}

func join(c *call) (chat.Reply, error) {
	joined, err := c.Join()
	reply, err := c.panel(joined.Seats, err)
	reply.Lines = append(reply.Lines, c.words().Unopposed(joined.Unopposed, joined.Undone)...)
	return reply, err
}

// panel answers with the call's event, if it made one, and the full panel of any match.
func (c *call) panel(seats app.Seats, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	m, result, words := chat.Message{}, c.Result, c.words()
	if e := result.Event; e != nil {
		m.Lines, m.Footer = words.Steps(e), words.SmallPrint(e, c.User.Name, c.rulesLabel())
	}
	if result.Match == nil {
		return chat.Reply{Message: m}, nil
	}
	coaches := event.BySide[text.Message]{Home: words.Person(seats.Home.ID, seats.Home.Name), Away: words.Person(seats.Away.ID, seats.Away.Name)}
	m.Card, m.Rows = words.Panel(result.Match, result.Book.Ruleset, coaches), c.controls().panel()
	if e := result.Event; e != nil {
		m.Rows = c.controls().afterChange()
		if event.Has[event.Touchdown](e.Changes) {
			m.Card, m.Lines = words.Scored(result.Match, m.Lines), nil
		}
	}
	if !result.Match.Rolled && len(m.Rows) < maxRows {
		m.Menus = c.rulesPicker(result.Book, result.Match.Number)
	}
	return chat.Reply{Message: m}, nil
}
