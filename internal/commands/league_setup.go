package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/text"
)

func leagueSetupCommands() []*command {
	points := func(name, summary string) chat.Option { return integer(name, summary, -100, 100) }
	return []*command{{
		Command: chat.Command{
			Path: "league setup", Summary: "Choose the league's rules, channel, commissioners and points, or see them", Access: chat.Commissioners,
			Options: []chat.Option{
				suggested("rules", "The rules for matches that name none"),
				{Name: "channel", Summary: "Where match summaries go", Kind: chat.ChannelRef},
				{Name: "commissioners", Summary: "The role that runs the league; changing it needs Manage Server", Kind: chat.RoleRef},
				points("win", "Points for a win"), points("draw", "Points for a draw"),
				points("loss", "Points for a loss"), points("concede", "Points for conceding"),
				{Name: "tiebreaks", Summary: "In order: head-to-head, td-difference, touchdowns, cas-difference, casualties, opponents-points", Max: maxLabel},
				{Name: "bonuses", Summary: "Extra points, 1 each unless a figure follows: td>=3, conceded=0, cas>=3, lost-by=1", Max: maxLabel},
				oneOf("language", "The language of public replies; the server's own unless given", text.Languages()...),
				oneOf("reset", "A setting to put back to its default", app.RulesSetting, app.ChannelSetting, app.RoleSetting, app.PointsSetting,
					app.TieBreaksSetting, app.BonusesSetting, app.LanguageSetting),
			},
			Example: "/league setup rules:bb2025 channel:#results commissioners:@Referees",
		},
		run: setUpLeague, suggest: map[string]suggester{"rules": suggestRulesets},
	}}
}

func setUpLeague(c *call) (chat.Reply, error) {
	points := c.Args.OptionalInt
	settings, err := c.SetUpLeague(app.LeagueSetup{
		Reset: app.Setting(c.Args["reset"]), Rules: c.Args["rules"], Language: text.Locale(c.Args["language"]),
		Channel: chat.ChannelID(c.Args["channel"]), Role: chat.RoleID(c.Args["commissioners"]),
		TieBreaks: c.Args["tiebreaks"], Bonuses: c.Args["bonuses"],
		Points: league.Scoring{Win: points("win"), Draw: points("draw"), Loss: points("loss"), Concede: points("concede")},
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, w := private(), c.ownWords()
	if c.Result.Event != nil {
		reply, w = chat.Reply{Message: c.show("")}, c.words()
	}
	reply.Card = w.LeagueSettings(settings)
	return reply, nil
}
