package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
)

// maxSheet is the most characters in a typed sheet.
const maxSheet = 600

func leagueResultCommands() []*command {
	coach := func(name, summary string) chat.Option {
		return chat.Option{Name: name, Summary: summary, Kind: chat.UserRef, Required: true}
	}
	which, why := required(matchNumberOption("The match's number")), required(typed("reason", "Why, for all to see", maxLabel))
	home, away := integer("home_score", "The home team's touchdowns, as played", 0, 99), integer("away_score", "The away team's touchdowns, as played", 0, 99)
	details := []chat.Option{
		teamNameOption("home_name", "The home team's name"), teamNameOption("away_name", "The away team's name"),
		integer("home_casualties", "Casualties that earned the home team SPP", 0, 99),
		integer("away_casualties", "Casualties that earned the away team SPP", 0, 99),
		oneOf("conceded", "Which team conceded; the rules then award the score", event.Home, event.Away, "nobody"), stageOption(),
		sideOption("shootout", "Which team won the shoot-out of a level play-off"),
		typed("home_sheet", "Who did what: 7 2 td mvp, 3 cas, 5 mng", maxSheet), typed("away_sheet", "The same for the away team", maxSheet),
		{Name: "date", Summary: "When it was played: 2026-03-14", Kind: chat.Word, Max: maxName}, typed("link", "Where to see it", maxLabel),
		boolean("short", "The team that conceded could not set up three players"),
	}
	return []*command{{
		Command: chat.Command{
			Path: "league record", Summary: "Add a match that was played in person",
			Options: slices.Concat([]chat.Option{coach("home", "The home coach"), coach("away", "The away coach"), required(home), required(away)}, details),
			Example: "/league record home:@Ann away:@Bob home_score:2 away_score:1",
		},
		run: amend, suggest: map[string]suggester{"home_name": suggestTeams("home"), "away_name": suggestTeams("away")},
	}, {
		Command: chat.Command{
			Path: "league amend", Summary: "Correct a result: as a commissioner, or with the other coach's consent",
			Options: append(append([]chat.Option{which, why, home, away}, details...), boolean("restore", "Make a void match count again")),
			Example: "/league amend match:3 reason:A touchdown was missed home_score:2",
		},
		run: amend, suggest: map[string]suggester{"home_name": suggestTeams(""), "away_name": suggestTeams("")},
	}, {
		Command: chat.Command{
			Path: "league void", Summary: "Strike a result: as a commissioner, or with the other coach's consent",
			Options: []chat.Option{which, why}, Example: "/league void match:3 reason:Played twice by mistake",
		},
		run: void,
	}, {
		Command: chat.Command{Path: "league confirm", Summary: "Confirm what a coach has asked about a result", Hidden: true},
		run:     confirmAmendment,
	}}
}

func stageOption() chat.Option {
	return oneOf("stage", "What the match counts for", event.League, event.Friendly, event.Playoff, event.SemiFinal, event.Final)
}

func amend(c *call) (chat.Reply, error) {
	coaches := event.BySide[chat.UserID]{Home: chat.UserID(c.Args["home"]), Away: chat.UserID(c.Args["away"])}
	return c.decided(c.RequestAmendment(league.ReadAmendment(c.Command, c.Args), coaches))
}

// void offers a commissioner to abandon a match that has no result yet.
func void(c *call) (chat.Reply, error) {
	if channel, err := c.ChannelToAbandon(c.Args.Int("match")); channel != "" || err != nil {
		return abandonFromAfar(c)
	}
	return amend(c)
}

func confirmAmendment(c *call) (chat.Reply, error) { return c.decided(c.ConfirmAmendment(c.Event)) }

// decided answers with what came of an amendment, for the whole channel to see.
func (c *call) decided(d league.Decision, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: c.show("")}
	reply.Card = c.words().Decision(d)
	for _, made := range c.Corrections {
		reply.Card.Fields = append(reply.Card.Fields, c.words().ForTeam(made.Team, made.Rules, made.Coaches).Correction(made.Before, made.Entries[0], made.Spent))
	}
	if c.Result.Event.Match != 0 {
		reply.Rows = c.controls().afterRoll()
	}
	if !d.Applied {
		confirm := chat.Action{Command: "league confirm", Press: chat.Once, Event: c.Result.Event.N}
		reply.Rows = [][]chat.Button{{{Label: c.words().Sprintf("Confirm"), Tone: chat.Good, Action: confirm}}}
		if d.Now.SideOf(c.Result.Caller.Number) != "" {
			reply.Rows[0] = append(reply.Rows[0], c.disputeButtons(0, confirm.Event)...)
		}
	}
	return reply, nil
}
