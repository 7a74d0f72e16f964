package commands

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// What the winner of a toss may choose.
const (
	kickChoice    = "kick"
	receiveChoice = "receive"
)

func driveCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "match choose", Summary: "Having won the toss, choose to kick or receive", Access: chat.Coaches,
			Options: []chat.Option{required(oneOf("to", "What your team will do", kickChoice, receiveChoice)), ownSide()},
			Example: "/match choose to:receive",
		},
		run: rolling("", forSide(func(a *engine.Action, side event.Side) error {
			return a.Play.Choose(side, a.Args["to"] == kickChoice)
		})),
		alike: []string{"to"},
	}, {
		Command: chat.Command{
			Path: "match turn", Summary: "Begin the next turn", Access: chat.Coaches,
			Options: []chat.Option{
				sideOption("side", "Whose turn it is, if not the team that is next"),
				integer("turn", "Its number, if not that team's next", 1, 99),
			},
			Example: "/match turn",
		},
		run: withPanel(nextTurn), pressed: []string{"from"},
	}, {
		Command: chat.Command{
			Path: "match touchdown", Summary: "Score for your team, and end the drive", Access: chat.Coaches,
			Options: []chat.Option{ownSide(), typed("player", "Who scored", maxName)},
			Example: "/match touchdown player:Grak",
		},
		run: withPanel(touchdown),
	}, {
		Command: chat.Command{Path: "match half", Summary: "End the half: on to the second, or to overtime", Access: chat.Coaches, Example: "/match half"},
		run:     withPanel(endHalf), pressed: []string{"from"},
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
		run: withPanel(correct),
		suggest: map[string]suggester{"weather": func(a *engine.Action, typed string) ([]chat.Choice, error) {
			return matching(choicesOf(a.Play.WeatherRows()), typed), nil
		}},
	}}
}

func nextTurn(a *engine.Action) error {
	if a.Args.Has("from") && a.Args["from"] != turnMark(a.Match) {
		return rules.Refuse("That button is from an earlier turn. `/match status` gives fresh ones.")
	}
	return a.Play.Turn(event.Side(a.Args["side"]), a.Args.Int("turn"))
}

func touchdown(a *engine.Action) error {
	if counted, ok := a.Play.Counted(cmp.Or(event.Side(a.Args["side"]), a.Caller.Side)); ok {
		return rules.Refuse("That touchdown was counted in #%d. If this is another, `/kickoff` comes first.", counted.Event)
	}
	if scored := a.Match.Touchdowns; a.Press != chat.NotPressed && len(scored) > 0 && scored[len(scored)-1].Event > a.Order.Event {
		return rules.Refuse("That button is from before the touchdown in #%d. `/match status` gives fresh ones.", scored[len(scored)-1].Event)
	}
	side, err := side(a)
	if err = cmp.Or(err, a.Play.CheckPlayOn()); err == nil {
		a.Play.Touchdown(side, a.Play.Keep(a.Args["player"]))
	}
	return err
}

func endHalf(a *engine.Action) error {
	if a.Args.Has("from") && a.Args["from"] != strconv.Itoa(a.Match.Half) {
		return rules.Refuse("That half has been ended already.")
	}
	return a.Play.Half()
}

func correct(a *engine.Action) error {
	if !slices.ContainsFunc([]string{"score", "turn", "rerolls", "weather", "foul_counter", "quick_rolls"}, a.Args.Has) {
		return rules.Refuse("Say what to correct, as in `/match set score:1` or `/match set rerolls:2`.")
	}
	if a.Args.Has("quick_rolls") {
		a.Play.SetQuickRolls(a.Args.Bool("quick_rolls"))
	}
	if a.Args.Has("weather") {
		if err := a.Play.SetWeather(a.Args["weather"]); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc([]string{"score", "turn", "rerolls", "foul_counter"}, a.Args.Has) {
		return nil
	}
	return forSide(correctSide)(a)
}

func correctSide(a *engine.Action, side event.Side) error {
	if a.Args.Has("score") {
		a.Play.SetScore(side, a.Args.Int("score"))
	}
	if a.Args.Has("rerolls") {
		if err := a.Play.SetRerolls(side, a.Args.Int("rerolls")); err != nil {
			return err
		}
	}
	if a.Args.Has("turn") {
		if err := a.Play.SetTurn(side, a.Args.Int("turn")); err != nil {
			return err
		}
	}
	if a.Args.Has("foul_counter") {
		return a.Play.SetCounter(side, a.Args.Int("foul_counter"))
	}
	return nil
}
