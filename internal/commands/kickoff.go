package commands

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
)

func kickoffCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "weather", Summary: "Roll the weather, which the match remembers",
			Options: []chat.Option{weatherTableOption()}, Example: "/weather table:winter",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Weather{Table: a.Args["table"]}, nil
		},
		suggest: map[string]suggester{"table": suggestWeatherTables},
	}, {
		Command: chat.Command{
			Path: "kickoff", Summary: "Roll the kick-off table, resolve it, and deviate the ball",
			Options: []chat.Option{sideOption("kicker", "Who kicks, if the match does not know"), kickSkill()},
			Example: "/kickoff",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Kickoff{Kicker: event.Side(a.Args["kicker"]), KickSkill: a.Args.Bool("kick_skill"), Pressed: a.Press != chat.NotPressed}, nil
		},
	}, {
		Command: chat.Command{
			Path: "prayer", Summary: "Roll Prayers to Nuffle",
			Options: []chat.Option{integer("count", "How many", 1, 8), ownSide()}, Example: "/prayer count:2",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Pray{Side: event.Side(a.Args["side"]), Count: a.Args.Int("count")}, nil
		},
	}}
}

func weatherTableOption() chat.Option {
	return suggested("table", "Which weather table: standard, winter, summer and so on")
}

func suggestWeatherTables(c *call, typed string) ([]chat.Choice, error) {
	now, err := c.Look()
	if err != nil {
		return nil, err
	}
	return matching(choicesOf(rules.WeatherTables(now.Book)), typed), nil
}

func kickSkill() chat.Option { return boolean("kick_skill", "The kicker uses Kick") }
