package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/rules"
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
		run:     withPanel(heedingHistory(startMatch)),
		suggest: map[string]suggester{"rules": suggestRulesets, "home_name": suggestTeams(""), "away_name": suggestTeams("opponent")},
	}, {
		Command: chat.Command{Path: "match join", Summary: "Take the open away seat", Example: "/match join"},
		run:     join, forSpectators: true,
	}, {
		Command: chat.Command{
			Path: "match rules", Summary: "Choose this channel's rules, or its match's until the first roll",
			Options: []chat.Option{required(suggested("rules", "The edition or league to play under"))},
			Example: "/match rules rules:bb2020",
		},
		run: changeRules, suggest: map[string]suggester{"rules": suggestRulesets},
	}, {
		Command: chat.Command{Path: "match status", Summary: "Show the score, turn, weather and re-rolls, with every button", Example: "/match status"},
		run:     withPanel(needMatch), forSpectators: true,
	}}, teamCommands(), driveCommands(), endCommands(), summaryCommands(), consentCommands())
}

// withPanel answers with an act's event, if it made one, and the full panel of any match.
func withPanel(fn act) handler {
	return func(c *call) (chat.Reply, error) {
		var coaches event.BySide[text.Message]
		result, err := c.do(func(a *engine.Action) error {
			if err := fn(a); err != nil {
				return err
			}
			var err error
			coaches, err = seated(a)
			return err
		})
		if err != nil {
			return chat.Reply{}, err
		}
		m := chat.Message{Footer: text.Format("%s", c.rulesLabel())}
		if e := result.Event; e != nil {
			m.Lines, m.Footer = c.words().Steps(e), c.words().SmallPrint(e, c.User.Name, c.rulesLabel())
		}
		if result.Match == nil {
			return chat.Reply{Message: m}, nil
		}
		m.Card, m.Rows = c.words().Panel(result.Match, result.Book.Ruleset, coaches), c.controls().panel()
		if !result.Match.Rolled && len(m.Rows) < maxRows {
			m.Menu = rulesPicker(result.Book, result.Match.Number)
		}
		return chat.Reply{Message: m}, nil
	}
}

// seated is who coaches each team, once the act is done.
func seated(a *engine.Action) (coaches event.BySide[text.Message], err error) {
	m := a.Match
	if a.Play.InMatch() {
		m = a.Play.Match
	}
	if m == nil {
		return coaches, nil
	}
	for _, side := range event.Sides() {
		coach, err := a.Tx.CoachByNumber(a.Server, m.Team(side).Coach)
		if err != nil {
			return coaches, err
		}
		*coaches.Of(side) = render.Person(coach.User, coach.Name)
	}
	return coaches, nil
}

func needMatch(a *engine.Action) error {
	if a.Match == nil {
		return engine.ErrNoMatch
	}
	return nil
}

func startMatch(a *engine.Action) error {
	if a.Match != nil {
		return rules.Refuse("Match %d is still running here. Finish it with `/match end` or `/match abandon`, or start yours in a thread.", a.Match.Number)
	}
	started, err := seating(a)
	if err != nil {
		return err
	}
	if a.Args.Has("rules") {
		r, err := findRuleset(a)
		if err != nil {
			return err
		}
		a.Play.Book.Ruleset = r
		if err := a.KeepRules(); err != nil {
			return err
		}
	}
	if err := a.OpenMatch(); err != nil {
		return err
	}
	return a.Play.Start(started, event.BySide[string]{Home: a.Args["home_name"], Away: a.Args["away_name"]}, leagueRules(a))
}

func seating(a *engine.Action) (started event.Started, err error) {
	started.Stage = event.League
	if a.Args.Has("stage") {
		started.Stage = event.Stage(a.Args["stage"])
	}
	if a.Args["opponent"] == string(a.User.ID) {
		return started, rules.Refuse("You cannot be your own opponent. Leave out `opponent` to play both teams.")
	}
	if started.Home, err = a.Enrol(a.User); err == nil && a.Args.Has("opponent") {
		started.Away, err = enrolOption(a, "opponent")
	}
	return started, err
}
