package commands

import (
	"context"
	"slices"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/league"
)

// composeNotice makes one of a season's posts. One that was never posted and is no longer news is empty.
func (b *Bot) composeNotice(ctx context.Context, p app.Post) (m chat.Message, err error) {
	n, err := b.App.NoticeToPost(ctx, p)
	if err != nil || !n.News && p.Message == "" {
		return m, err
	}
	w := b.words(b.App.Language(ctx, p.Server))
	if p.Bare {
		n.Strip()
	}
	season := w.OfSeason(n.Record, n.Coaches)
	switch n.Kind {
	case league.StandingsNotice:
		m, rows := season.StandingsPost()
		if !p.Bare {
			b.addTable(ctx, &m, season, rows)
		}
		return m, nil
	case league.ChampionNotice:
		m.Card = season.ChampionPost(n.RoundID)
	case league.ReminderNotice:
		m = season.Reminder(n.Notice)
	default:
		m.Card = season.RoundPost(n.RoundID)
	}
	if m.Card != nil && !p.Bare && season.Round(n.RoundID).Format.Eliminates() {
		b.addBrackets(ctx, &m, season, n.Division)
	}
	if n.Kind != league.ChampionNotice && slices.ContainsFunc(n.In(n.RoundID), n.IsOpen) {
		m.Rows = [][]chat.Button{{startButton(w, n.Season, n.RoundID)}}
		m.Footer = w.Format("Either coach starts their own match with the button.")
	}
	return m, nil
}
