package commands

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
)

func kickoffCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "weather", Summary: "Roll the weather, which the match remembers",
			Options: []chat.Option{weatherTableOption()}, Example: "/weather table:winter",
		},
		run:     rolling("", func(a *engine.Action) error { return a.Play.Weather(a.Args["table"]) }),
		suggest: suggestWeather(),
	}, {
		Command: chat.Command{
			Path: "kickoff", Summary: "Roll the kick-off table, resolve it, and deviate the ball",
			Options: []chat.Option{sideOption("kicker", "Who kicks, if the match does not know"), kickSkill()},
			Example: "/kickoff",
		},
		run: rolling("", kickoff),
	}, {
		Command: chat.Command{
			Path: "prayer", Summary: "Roll Prayers to Nuffle",
			Options: []chat.Option{integer("count", "How many", 1, 8), ownSide()}, Example: "/prayer count:2",
		},
		run: rolling("", forSide(func(a *engine.Action, side event.Side) error { return a.Play.Pray(side, a.Args.IntOr("count", 1)) })),
	}}
}

func weatherTableOption() chat.Option {
	return suggested("table", "Which weather table: standard, winter, summer and so on")
}

func suggestWeather() map[string]suggester {
	return map[string]suggester{"table": func(a *engine.Action, typed string) ([]chat.Choice, error) {
		return matching(choicesOf(a.Play.WeatherTables()), typed), nil
	}}
}

func kickSkill() chat.Option { return boolean("kick_skill", "The kicker uses Kick") }

// checkKick refuses a kick-off that would repeat the drive's own.
func checkKick(a *engine.Action) error {
	if a.Press != chat.NotPressed && a.Match != nil && a.Match.Drive.Live {
		return rules.Refuse("This drive kicked off in #%d.", a.Match.Kickoffs[len(a.Match.Kickoffs)-1].Event)
	}
	return a.Play.CheckPlayOn()
}

func kickoff(a *engine.Action) error {
	if err := checkKick(a); err != nil {
		return err
	}
	kicker, err := a.Play.Kicker(event.Side(a.Args["kicker"]))
	if err != nil {
		return err
	}
	return a.Play.TakeKickoff(kicker, a.Args.Bool("kick_skill"))
}
