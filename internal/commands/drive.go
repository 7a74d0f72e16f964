package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// What the winner of a toss may choose.
const (
	kickChoice    = "kick"
	receiveChoice = "receive"
)

const turnPath = "match turn"

func driveCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "match choose", Summary: "Having won the toss, choose to kick or receive", Access: chat.Coaches,
			Options: []chat.Option{required(oneOf("to", "What your team will do", kickChoice, receiveChoice)), ownSide()},
			Example: "/match choose to:receive",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Choose{Side: event.Side(a.Args["side"]), Kick: a.Args["to"] == kickChoice}, nil
		},
		alike: []string{"to"},
	}, {
		Command: chat.Command{
			Path: turnPath, Summary: "Begin the next turn", Access: chat.Coaches,
			Options: []chat.Option{
				sideOption("side", "Whose turn it is, if not the team that is next"),
				integer("turn", "Its number, if not that team's next", 1, 99),
			},
			Example: "/match turn",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.BeginTurn{Side: event.Side(a.Args["side"]), Number: a.Args.Int("turn"), From: a.Args["from"]}, nil
		},
		pressed: []string{"from"},
	}, {
		Command: chat.Command{
			Path: "match touchdown", Summary: "Score for your team, and end the drive", Access: chat.Coaches,
			Options: []chat.Option{ownSide(), rosterOption("player", "Who scored")},
			Example: "/match touchdown player:Grak",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Touchdown{Side: event.Side(a.Args["side"]), Scorer: a.Args["player"], After: a.Event}, nil
		},
		suggest: map[string]suggester{"player": suggestOwnPlayers},
		panel:   true,
	}, {
		Command: chat.Command{Path: "match half", Summary: "End the half: on to the second, or to overtime", Access: chat.Coaches, Example: "/match half"},
		input:   func(a chat.Action) (rules.Input, error) { return rules.EndHalf{From: a.Args.Int("from")}, nil },
		panel:   true, pressed: []string{"from"},
	}, {
		Command: chat.Command{
			Path: "match set", Summary: "Correct the match, in public", Access: chat.Coaches,
			Options: []chat.Option{
				ownSide(),
				integer("score", "The team's touchdowns", 0, 99),
				integer("turn", "The team's turn marker", 0, 99),
				integer("rerolls", "The re-rolls that the team has left", 0, 20),
				suggested("weather", "The weather"),
				integer("foul_counter", "The counter's number on the team's side; negative for the other side", -rules.ChartEnd, rules.ChartEnd),
				boolean("quick_rolls", "Whether each roll carries a row of the commonest rolls"),
			},
			Example: "/match set rerolls:2",
		},
		input: readCorrection, panel: true, suggest: map[string]suggester{"weather": offerWeather},
	}}
}

func readCorrection(a chat.Action) (rules.Input, error) {
	given := func(option string) *int {
		if !a.Args.Has(option) {
			return nil
		}
		return new(a.Args.Int(option))
	}
	c := rules.Correct{
		Side: event.Side(a.Args["side"]), Weather: a.Args["weather"],
		Score: given("score"), Turn: given("turn"), Rerolls: given("rerolls"), FoulCounter: given("foul_counter"),
	}
	if a.Args.Has("quick_rolls") {
		c.QuickRolls = new(a.Args.Bool("quick_rolls"))
	}
	return c, nil
}

func offerWeather(c *call, typed string) ([]chat.Choice, error) {
	now, err := c.Look()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, row := range rules.MatchWeatherTable(now.Book, now.Match).Rows {
		names = append(names, row.Name)
	}
	return matching(choicesOf(slices.Compact(names)), typed), nil
}
