package commands

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/text"
)

func leagueFileCommands() []*command {
	season, seasons := []chat.Option{seasonOption()}, map[string]suggester{"season": suggestSeasons}
	return []*command{{
		Command: chat.Command{Path: "league leaders", Summary: "Show the best players and coaches", Options: season, Example: "/league leaders"},
		run:     listLeaders, suggest: seasons,
	}, {
		Command: chat.Command{Path: "league export", Summary: "Get the season as a workbook", Options: season, Example: "/league export"},
		run:     exportSeason, suggest: seasons,
	}, {
		Command: chat.Command{
			Path: "league import", Summary: "Add teams, fixtures and results from a file, after a preview", Access: chat.Commissioners,
			Options: []chat.Option{{Name: "file", Summary: "Dugout's workbook, or any sheet of teams or results", Kind: chat.FileRef, Required: true}},
			Example: "/league import file:season.csv",
		},
		run: previewSeasonImport,
	}, {
		Command: chat.Command{Path: importPath, Summary: "Confirm a previewed import", Access: chat.Commissioners, Hidden: true},
		run:     confirmSeasonImport, pressed: []string{uploadArg},
	}}
}

const importPath = "league apply"

func listLeaders(c *call) (chat.Reply, error) {
	if err := c.BeginLongRead(); err != nil {
		return chat.Reply{}, err
	}
	l, err := c.Leaders(c.Args["season"])
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: chat.Message{Card: c.words().OfSeason(l.Record, l.Coaches).Leaders(l.Players, l.Careers), Footer: c.unseen(l.Unseen)}}, nil
}

func (c *call) unseen(matches int) text.Message {
	if matches == 0 {
		return nil
	}
	return c.words().Plural(matches, "Players without a roster are left out for %d match that was not posted to the league's channel.",
		"Players without a roster are left out for %d matches that were not posted to the league's channel.", matches)
}

func exportSeason(c *call) (chat.Reply, error) {
	if err := c.BeginLongRead(); err != nil {
		return chat.Reply{}, err
	}
	l, changes, err := c.WholeSeason(c.Args["season"])
	if err != nil {
		return chat.Reply{}, err
	}
	defer c.bot.press.Tidy()
	w := c.words()
	book, err := report.Workbook(w.OfSeason(l.Record, l.Coaches), l.Players, changes)
	return chat.Reply{Message: chat.Message{
		Lines:  []text.Message{w.Format("**%s**, with its standings, fixtures, results, players and amendments. `/league import` reads it back.", w.SeasonTitle(l.Season))},
		Footer: c.unseen(l.Unseen), Files: []chat.File{{Name: fmt.Sprintf("season-%d.xlsx", l.Season.Number), Data: book}},
	}}, err
}

func previewSeasonImport(c *call) (chat.Reply, error) {
	i, err := c.PreviewSeasonImport(c.Args["file"])
	if err != nil {
		return chat.Reply{}, err
	}
	s := c.ownWords().OfSeason(i.Record, i.Coaches)
	reply := c.preview(s.ImportPreview(i.File, i.Imported, i.Coachless), chat.Args{uploadArg: strconv.FormatUint(uint64(c.ID), 10)}, chat.Good)
	if !i.Changes() {
		reply.Card.Title, reply.Footer, reply.Rows = s.Sprintf("That file adds nothing"), nil, nil
		return reply, nil
	}
	reply.Rows[0][0].Action.Command = importPath
	c.bot.addTable(c.Context, &reply.Message, s, render.TableRows(i.Tables, max(render.MostRows/len(i.Tables), 1)))
	return reply, nil
}

func confirmSeasonImport(c *call) (chat.Reply, error) {
	c.Command = "league import"
	_, err := c.ConfirmSeasonImport(c.previewed())
	return c.announced(err)
}

// addTable attaches a picture of some lines of the tables.
func (b *Bot) addTable(ctx context.Context, m *chat.Message, s render.Season, rows []render.TableRow) {
	if len(rows) > 0 {
		b.addPicture(ctx, m, fmt.Sprintf("season-%d.png", s.Season.Number), func() (report.Picture, error) { return report.TableCard(s, rows) })
	}
}

// addBrackets attaches a picture of the knock-out that a division plays in, or with 0 of the first few.
func (b *Bot) addBrackets(ctx context.Context, m *chat.Message, s render.Season, division int) {
	const most = 4
	for _, p := range s.Podiums() {
		if own := p.Final.Division; len(m.Files) < most && (division == 0 || own == 0 || own == division) {
			b.addPicture(ctx, m, fmt.Sprintf("season-%d-bracket-%d.png", s.Season.Number, max(own, 1)), func() (report.Picture, error) { return report.BracketCard(s, p.Final) })
		}
	}
}

// addPicture shows the first in the message's card. One that cannot be drawn is left out.
func (b *Bot) addPicture(ctx context.Context, m *chat.Message, name string, draw func() (report.Picture, error)) {
	defer b.press.Hold(ctx)()
	picture, err := draw()
	if err != nil {
		b.Logger.Error("left out a picture", "name", name, "error", err)
	}
	if picture.PNG != nil {
		m.Card.Image, m.Files = cmp.Or(m.Card.Image, name), append(m.Files, chat.File{Name: name, AltText: picture.Alt, Data: picture.PNG})
	}
}
