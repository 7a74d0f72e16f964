package app

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/text"
)

// inLeague runs an act on the server's league, which is no part of any match that
// the channel is playing.
func (c *Call) inLeague(act func(*engine.Action) error) error {
	_, err := c.Do(func(a *engine.Action) error {
		if c.Server == "" {
			return text.Errorf("A league lives in a server, so `/league` does not work in a direct message.")
		}
		a.Play.StepAside()
		a.Play.Book = a.House.Book(a.League.Rules)
		return act(a)
	})
	return err
}

// A Setting is one of a league's choices.
type Setting string

// The settings that can be put back to their defaults.
const (
	RulesSetting     Setting = "rules"
	ChannelSetting   Setting = "channel"
	RoleSetting      Setting = "commissioners"
	PointsSetting    Setting = "points"
	LanguageSetting  Setting = "language"
	TieBreaksSetting Setting = "tiebreaks"
	BonusesSetting   Setting = "bonuses"
)

// A LeagueSetup changes a league's choices. What it leaves out stays as it is.
type LeagueSetup struct {
	Reset    Setting
	Rules    string
	Channel  chat.ChannelID
	Role     chat.RoleID
	Points   league.Scoring
	Language text.Locale

	TieBreaks, Bonuses string // as typed
}

// SetUpLeague makes any changes, and returns the league's choices.
func (c *Call) SetUpLeague(s LeagueSetup) (settings league.Settings, err error) {
	err = c.inLeague(func(a *engine.Action) (err error) {
		if s != (LeagueSetup{}) {
			if err := c.changeLeague(a, s); err != nil {
				return err
			}
		}
		settings = league.Settings{Rules: a.Play.Book.Ruleset, Fixed: a.League.Rules != "", Channel: a.League.Channel, Role: a.League.Role, Language: a.League.Language}
		if settings.Season, err = a.Tx.Season(a.Server); err != nil {
			return err
		}
		settings.Unsent, err = unsent(a.Tx, a.Server)
		return err
	})
	return settings, err
}

// changeLeague gives refused summaries another try if the channel was chosen, even
// if it is the same one.
func (c *Call) changeLeague(a *engine.Action, s LeagueSetup) error {
	for _, set := range []func(*engine.Action) error{s.setRules, s.setChannel, s.setRole, s.setLanguage, s.setPoints, s.setTieBreaks, s.setBonuses, c.refreshStandings} {
		if err := set(a); err != nil {
			return err
		}
	}
	a.Play.Book = a.House.Book(a.League.Rules)
	if err := a.Tx.SaveLeague(a.Server, a.League); err != nil || s.Channel == "" && s.Reset != ChannelSetting {
		return err
	}
	posts, err := a.Tx.UnsentPosts(a.Server)
	if err != nil || len(posts) == 0 {
		return err
	}
	matches, err := c.requeue(a, posts...)
	if len(matches) > 0 {
		a.Play.Say("league-resending", "matches", matches.Fact())
	}
	return err
}

func (s LeagueSetup) setRules(a *engine.Action) error {
	switch {
	case s.Rules != "":
		r, err := findRuleset(a, s.Rules)
		if err != nil {
			return err
		}
		a.League.Rules = r.Name
		a.Play.Say("league-rules", "rules", r.Name)
	case s.Reset == RulesSetting:
		a.League.Rules = ""
		a.Play.Say("league-rules-reset")
	}
	return nil
}

func (s LeagueSetup) setChannel(a *engine.Action) error {
	switch channel, found := a.Channels[s.Channel]; {
	case s.Channel == "" && s.Reset == ChannelSetting:
		a.Play.Say("league-channel-reset")
	case s.Channel == "":
		return nil
	case !found:
		return text.Errorf("`channel` must be a text channel of this server.")
	case len(channel.UserLacks) > 0:
		return text.Errorf("You cannot post in #%s yourself, so you cannot send summaries there. Choose another `channel`.", channel.Name)
	case len(channel.BotLacks) > 0:
		return text.Errorf("Dugout cannot post in #%s, so nothing has changed. Give it %s there and try again, or choose another `channel`.",
			channel.Name, channel.BotLacks)
	default:
		a.Play.Say("league-channel", "channel", a.Play.Keep(channel.Name))
	}
	a.League.Channel = s.Channel
	return nil
}

func (s LeagueSetup) setRole(a *engine.Action) error {
	switch {
	case s.Role == "" && s.Reset != RoleSetting:
		return nil
	case !a.Manager:
		return text.Errorf("Changing `commissioners` needs the Manage Server permission, so nothing has changed.")
	case string(s.Role) == string(a.Request.Server): // as Discord numbers @everyone
		return text.Errorf("Not everyone can be a commissioner. Make a role for those who run the league, and choose that.")
	case s.Role == "":
		a.Play.Say("league-role-reset")
	default:
		a.Play.Say("league-role")
	}
	a.League.Role = s.Role
	return nil
}

func (s LeagueSetup) setPoints(a *engine.Action) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	was, now := season.Scoring, &season.Scoring
	if s.Reset == PointsSetting {
		*now = league.Scoring{}
		a.Play.Say("league-points-reset")
	}
	set := func(id event.ID, points **int, given *int) {
		if given != nil {
			*points = given
			a.Play.Say(id, "count", *given)
		}
	}
	set("league-win", &now.Win, s.Points.Win)
	set("league-draw", &now.Draw, s.Points.Draw)
	set("league-loss", &now.Loss, s.Points.Loss)
	set("league-concede", &now.Concede, s.Points.Concede)
	if *now == was {
		return nil
	}
	return a.Tx.SaveSeason(a.Server, season)
}

func (s LeagueSetup) setTieBreaks(a *engine.Action) error {
	if s.TieBreaks == "" && s.Reset != TieBreaksSetting {
		return nil
	}
	season, err := a.Tx.Season(a.Server)
	if season.TieBreaks = ""; err == nil && s.TieBreaks != "" {
		season.TieBreaks, err = league.ParseTieBreaks(s.TieBreaks)
	}
	if err != nil {
		return err
	}
	a.Play.Understood("tiebreaks", string(season.TieBreaks))
	a.Play.Say("league-tiebreaks")
	return a.Tx.SaveSeason(a.Server, season)
}

func (s LeagueSetup) setBonuses(a *engine.Action) error {
	if s.Bonuses == "" && s.Reset != BonusesSetting {
		return nil
	}
	season, err := a.Tx.Season(a.Server)
	if season.Bonuses = ""; err == nil && s.Bonuses != "" {
		season.Bonuses, err = league.ParseBonuses(s.Bonuses)
	}
	if err != nil {
		return err
	}
	a.Play.Understood("bonuses", string(season.Bonuses))
	a.Play.Say("league-bonuses", "bonuses", string(season.Bonuses))
	return a.Tx.SaveSeason(a.Server, season)
}
