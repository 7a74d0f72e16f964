package app

import (
	"cmp"
	"context"

	"dugout/internal/engine"
	"dugout/internal/store"
	"dugout/internal/text"
)

// Language is that of the call's public reply: the league's choice, or else the server's
// own. In a direct message it is the caller's.
func (c *Call) Language() text.Locale {
	if c.Server == "" {
		return c.Locale
	}
	if c.league == nil {
		c.league = new(c.app.league(c.Context, store.ServerOf(c.Request)))
	}
	return cmp.Or(c.league.Language, c.ServerLocale)
}

// Language is that of a server's posts.
func (a *App) Language(ctx context.Context, server store.Server) text.Locale {
	league := a.league(ctx, server)
	return cmp.Or(league.Language, league.ServerLanguage)
}

// league gives the defaults if the database cannot be read, since that has to be told in some language.
func (a *App) league(ctx context.Context, server store.Server) (league store.League) {
	_ = a.engine.Read(ctx, func(tx *store.Tx) (err error) {
		league, err = tx.League(server)
		return err
	})
	return league
}

// noteLanguage keeps the server's own language, if it has changed.
func noteLanguage(a *engine.Action) error {
	language := a.ServerLocale.Language()
	if language == cmp.Or(a.League.ServerLanguage, text.English) {
		return nil
	}
	a.League.ServerLanguage = language
	return a.Tx.SaveLeague(a.Server, a.League)
}

func (s LeagueSetup) setLanguage(a *engine.Action) error {
	switch {
	case s.Language != "":
		a.League.Language = s.Language
		a.Play.Say("league-language", "language", string(s.Language))
	case s.Reset == LanguageSetting:
		a.League.Language = ""
		a.Play.Say("league-language-reset")
	}
	return nil
}
