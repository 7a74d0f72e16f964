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
		run: kickOff, pressed: []string{anywayArg}, alike: []string{anywayArg},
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

// anywayArg is on the Kick off button that follows the reminder.
const anywayArg = "anyway"

// kickOff answers its button with a reminder first, if knocked-out players have yet to
// roll. Typed, it always rolls.
func kickOff(c *call) (chat.Reply, error) {
	pressed := c.Press != chat.NotPressed
	if pressed && !c.Args.Has(anywayArg) {
		now, err := c.Look()
		if err != nil {
			return chat.Reply{}, err
		}
		if now.Match != nil && !now.Match.Drive.Live && c.controls().next.Recoveries() != nil {
			return c.remindOfRecoveries(), nil
		}
	}
	return c.play("", rules.Kickoff{Kicker: event.Side(c.Args["kicker"]), KickSkill: c.Args.Bool("kick_skill"), Pressed: pressed})
}

func (c *call) remindOfRecoveries() (reply chat.Reply) {
	w, controls := c.words(), c.controls()
	owed := controls.next.Recoveries()
	for _, input := range owed {
		side := input.(rules.Recover).Side
		n := len(c.Result.Match.KnockedOut(side))
		reply.Lines = append(reply.Lines, w.Plural(n, "**%s** have %d knocked-out player who has not rolled to come back.",
			"**%s** have %d knocked-out players who have not rolled to come back.", w.Team(side), n))
	}
	reply.Rows = inRows(append(controls.draw(owed), controls.named("Kick off anyway", chat.Once, "kickoff", chat.Args{anywayArg: "1"})))
	return reply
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
