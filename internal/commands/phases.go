package commands

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// What an option that names a team may say instead.
const (
	bothSides   = "both"
	neitherSide = "neither"
)

func phaseCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "pregame", Summary: "Make the ruleset's pre-match rolls, or one of them", Access: chat.Coaches,
			Options: []chat.Option{
				oneOf("step", "Only this step", event.WeatherPhase, event.GatePhase, event.HandicapPhase, event.CardsPhase,
					event.PrayersPhase, event.CoinPhase, event.TossPhase, event.HomePhase),
				weatherTableOption(),
			},
			Example: "/pregame step:gate",
		},
		title: "Before the match",
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Pregame{Only: event.Phase(a.Args["step"]), WeatherTable: a.Args["table"]}, nil
		},
		suggest: map[string]suggester{"table": suggestWeatherTables},
	}, nigglesCommand(), {
		Command: chat.Command{Path: "igmeoy", Summary: "Flip the coin for a strict referee (I Got My Eye On You)", Example: "/igmeoy"},
		input:   func(chat.Action) (rules.Input, error) { return rules.Coin{}, nil },
	}, {
		Command: chat.Command{
			Path: "postgame", Summary: "Make the ruleset's post-match rolls, or one of them", Access: chat.Coaches,
			Options: []chat.Option{
				oneOf("step", "Only this step", event.WinningsPhase, event.FansPhase, event.MVPPhase, event.MistakesPhase, event.WinningsRerollPhase),
				integer("treasury", "Your gold, for expensive mistakes: 150 or 150000", 0, maxGold),
				oneOf("stalled", "Who stalled, where that costs winnings", event.Home, event.Away, bothSides, neitherSide),
				ownSide(),
				rosterList("nominees", "Your players for MVP, where the rules ask for some: 1, 4, 7, Grak, Snik, 11"),
				rosterList("scorers", "Your players who take the touchdowns awarded for a concession"),
				{Name: "hatred", Summary: "The keyword for your player who is getting even", Kind: chat.Word, Max: maxName},
				matchNumberOption("An earlier match of this channel"),
			},
			Example: "/postgame step:mistakes treasury:150",
		},
		title: "After the match", input: postgame, resumes: true, pressed: []string{"staller"},
		suggest: map[string]suggester{"nominees": suggestOwnList, "scorers": suggestOwnList},
	}}
}

func postgame(a chat.Action) (rules.Input, error) {
	in := rules.Postgame{
		Only: event.Phase(a.Args["step"]), Side: event.Side(a.Args["side"]), Staller: event.Side(a.Args["staller"]),
		Nominees: a.Args["nominees"], Scorers: a.Args["scorers"], Hatred: a.Args["hatred"],
	}
	if a.Args.Has("treasury") {
		in.Treasury = new(inThousands(a.Args.Int("treasury")))
	}
	if who := a.Args["stalled"]; who != "" {
		in.Stalled = &event.BySide[bool]{Home: who == string(event.Home) || who == bothSides, Away: who == string(event.Away) || who == bothSides}
	}
	return in, nil
}
