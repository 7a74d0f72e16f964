package commands

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/rules"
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
				oneOf("reset", "A setting to put back to its default", "rules", "channel", "commissioners", "points"),
			},
			Example: "/league setup rules:bb2025 channel:#results commissioners:@Referees",
		},
		run: setUpLeague, suggest: map[string]suggester{"rules": suggestRulesets},
	}}
}

func setUpLeague(c *call) (chat.Reply, error) {
	var settings render.Settings
	result, err := c.do(inLeague(func(a *engine.Action) (err error) {
		for _, set := range []act{setLeagueRules, setLeagueChannel, setLeagueRole, setLeaguePoints} {
			if err := set(a); err != nil {
				return err
			}
		}
		if len(a.Args) > 0 {
			if err := c.saveLeague(a); err != nil {
				return err
			}
		}
		settings, err = leagueSettings(a)
		return err
	}))
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Private: result.Event == nil}
	if result.Event != nil {
		reply.Message = c.show("")
	}
	reply.Card = render.LeagueSettings(settings)
	return reply, nil
}

func setLeagueRules(a *engine.Action) error {
	if a.Args["reset"] == "rules" && !a.Args.Has("rules") {
		a.League.Rules = ""
		a.Play.Say("The league's rules are back to the default.")
	}
	if !a.Args.Has("rules") {
		return nil
	}
	r, err := findRuleset(a)
	if err != nil {
		return err
	}
	a.League.Rules = r.Name
	a.Play.Say("New matches are played under `%s`, unless they name other rules.", r.Name)
	return nil
}

func setLeagueChannel(a *engine.Action) error {
	id := chat.ChannelID(a.Args["channel"])
	channel, found := a.Channels[id]
	switch {
	case id == "" && a.Args["reset"] == "channel":
		a.Play.Say("Summaries go to each match's own channel.")
	case id == "":
		return nil
	case !found:
		return rules.Refuse("`channel` must be a text channel of this server.")
	case len(channel.UserLacks) > 0:
		return rules.Refuse("You cannot post in #%s yourself, so you cannot send summaries there. Choose another `channel`.", channel.Name)
	case len(channel.BotLacks) > 0:
		return rules.Refuse("Dugout cannot post in #%s, so nothing has changed. Give it %s there and try again, or choose another `channel`.",
			channel.Name, rules.List(channel.BotLacks, "and"))
	default:
		a.Play.Say("Summaries go to #%s.", a.Play.Keep(channel.Name))
	}
	a.League.Channel = id
	return nil
}

func setLeagueRole(a *engine.Action) error {
	role := chat.RoleID(a.Args["commissioners"])
	switch {
	case role == "" && a.Args["reset"] != "commissioners":
		return nil
	case !a.Manager:
		return rules.Refuse("Changing `commissioners` needs the Manage Server permission, so nothing has changed.")
	case string(role) == string(a.Request.Server): // as Discord numbers @everyone
		return rules.Refuse("Not everyone can be a commissioner. Make a role for those who run the league, and choose that.")
	case role == "":
		a.Play.Say("The league has no commissioners' role.")
	default:
		a.Play.Say("The commissioners' role is set.")
	}
	a.League.Role = role
	return nil
}

func setLeaguePoints(a *engine.Action) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	was, s := season.Scoring, &season.Scoring
	if a.Args["reset"] == "points" {
		*s = league.Scoring{}
		a.Play.Say("Points are as the rules give them.")
	}
	set := func(option, what string, points **int) {
		if a.Args.Has(option) {
			*points = new(a.Args.Int(option))
			a.Play.Say("%s is worth %s.", what, text.Count(**points, "point"))
		}
	}
	set("win", "A win", &s.Win)
	set("draw", "A draw", &s.Draw)
	set("loss", "A loss", &s.Loss)
	set("concede", "Conceding", &s.Concede)
	if *s == was {
		return nil
	}
	return a.Tx.SaveSeason(a.Server, season)
}

// saveLeague gives refused summaries another try if the channel was chosen, even
// if it is the same one.
func (c *call) saveLeague(a *engine.Action) error {
	a.Play.Book = a.House.Book(a.League.Rules)
	if err := a.Tx.SaveLeague(a.Server, a.League); err != nil || !a.Args.Has("channel") && a.Args["reset"] != "channel" {
		return err
	}
	unsent, err := a.Tx.UnsentPosts(a.Server)
	if err != nil || len(unsent) == 0 {
		return err
	}
	a.Play.Say("Trying again with the summary of %s.", matchNumbers(unsent))
	return c.requeue(a, unsent)
}

func leagueSettings(a *engine.Action) (render.Settings, error) {
	s := render.Settings{Rules: a.Play.Book.Ruleset, Fixed: a.League.Rules != "", Channel: a.League.Channel, Role: a.League.Role}
	var err error
	if s.Season, err = a.Tx.Season(a.Server); err != nil {
		return s, err
	}
	s.Unsent, err = unsentLines(a.Tx, a.Server)
	return s, err
}
