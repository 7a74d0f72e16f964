package render

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// A Season puts one season's record into words.
type Season struct {
	Words
	league.Record
	Coaches league.Coaches

	teams   league.Teams
	divided bool // so each table and round says which division it is
}

// OfSeason returns the words for a season.
func (w Words) OfSeason(r league.Record, coaches league.Coaches) Season {
	divisions := r.Contested()
	return Season{w, r, coaches, r.Teams(), len(divisions) > 1 || len(divisions) == 1 && divisions[0].Name != ""}
}

// NameOf is a team's name.
func (s Season) NameOf(e league.Entrant) string { return s.TeamName(s.Coaches, e.Name, e.Coach) }

// A TableRow is a line of one of a season's tables.
type TableRow struct {
	Division league.Division
	league.Standing
}

// TableRows lists the first so many rows of each table, one table after another.
func TableRows(tables []league.Table, most int) (rows []TableRow) {
	for _, t := range tables {
		for _, row := range t.Rows[:min(len(t.Rows), most)] {
			rows = append(rows, TableRow{t.Division, row})
		}
	}
	return rows
}

// Standings gives each team two short lines in place of columns, which a phone
// would wrap and a long or non-Latin name would push out of line. Beside a picture, one line will do.
func (s Season) Standings(rows []TableRow, flags []text.Message, inFull bool) *chat.Card {
	const most = 3 // a final and its semi-finals
	card := &chat.Card{Title: s.Sprintf("Standings · %s", s.SeasonTitle(s.Season)), Tone: chat.Good, Lines: s.tableLines(rows, inFull)}
	var playoffs, adjusted []text.Message
	for _, r := range s.Season.Playoffs(s.Record.Results) {
		playoffs = append(playoffs, s.Result(r, s.Coaches))
	}
	for _, a := range s.Adjustments {
		line := text.Format("%s %+d", s.NameOf(a.Entrant), a.Points)
		adjusted = append(adjusted, text.Join(": ", line, text.Format("%s", a.Reason)))
	}
	card.Fields = slices.DeleteFunc([]chat.Field{
		{Name: s.Sprintf("Latest play-offs"), Lines: playoffs[max(len(playoffs)-most, 0):]},
		{Name: s.Sprintf("Latest points added or docked"), Lines: adjusted[max(len(adjusted)-most, 0):]},
		{Name: s.Sprintf("For the commissioners"), Lines: flags},
	}, func(f chat.Field) bool { return len(f.Lines) == 0 })
	if len(rows) == 0 && len(playoffs) == 0 {
		card.Lines = []text.Message{s.Format("No result counts yet. Play one with `/match start`, or add one played in person with `/league record`.")}
	}
	return card
}

// Heading is a division's name, or empty if there is nothing to tell it from.
func (s Season) Heading(d league.Division) string {
	if s.divided || d.Number == 0 && len(s.Contested()) > 0 {
		return s.DivisionName(d)
	}
	return ""
}

func (s Season) tableLines(rows []TableRow, inFull bool) (lines []text.Message) {
	for i, r := range rows {
		if (i == 0 || r.Division != rows[i-1].Division) && s.Heading(r.Division) != "" {
			lines = append(lines, text.Styled(text.Bold, s.Heading(r.Division)))
		}
		points := s.Plural(r.Points, "%d pt", "%d pts", r.Points)
		if !inFull {
			lines = append(lines, text.Format("%d. %s · %s", r.Place, s.NameOf(r.Entrant), points))
			continue
		}
		lines = append(lines, text.Format("**%d. %s** · **%s** · %s", r.Place, s.NameOf(r.Entrant), points, s.mention(s.Coaches, r.Coach)), s.figures(r.Standing))
	}
	return lines
}

func (s Season) record(r league.Standing) text.Message {
	return s.Format("P%d W%d D%d L%d · TD %s · Cas %s", r.Played(), r.Won, r.Drawn, r.Lost, r.Touchdowns, r.Casualties)
}

func (s Season) figures(r league.Standing) text.Message {
	parts := []text.Message{s.record(r)}
	note := func(applies bool, format text.Phrase, args ...any) {
		if applies {
			parts = append(parts, s.Format(format, args...))
		}
	}
	note(r.Bonus != 0, "bonus %+d", r.Bonus)
	note(r.Adjusted != 0, "adjusted %+d", r.Adjusted)
	note(slices.Contains(s.Season.TieBreaks.List(), league.OpponentsPoints), "opponents %d", r.OpponentsPoints)
	note(r.Withdrawn, "withdrawn")
	return text.Join(" · ", parts...)
}

// Scoring is a table's small print: its points and its tie-breaks.
func (s Season) Scoring() text.Message {
	worth := s.Format("Points are by each match's own rules.")
	if p, ok := s.Season.CommonPoints(s.Record.Results); ok {
		worth = text.Format("%s.", s.points(p))
	}
	return text.Join("\n", worth, s.tieBreaks(s.Season))
}

func (w Words) points(p tables.Points) string {
	return w.Sprintf("Win %d, draw %d, loss %d, conceding %d", p.Win, p.Draw, p.Loss, p.Concede)
}

// tieBreaks has a line for a season's tie-breaks, and one for any bonuses.
func (w Words) tieBreaks(s league.Season) text.Message {
	names := map[league.TieBreak]text.Phrase{
		league.HeadToHead: "head-to-head", league.OpponentsPoints: "opponents' points",
		league.TouchdownDifference: "touchdown difference", league.TouchdownsScored: "touchdowns scored",
		league.CasualtyDifference: "casualty difference", league.CasualtiesCaused: "casualties caused",
	}
	list := s.TieBreaks.List()
	order := w.Say(names[list[0]])
	for _, t := range list[1:] {
		order = w.Sprintf("%s, then %s", order, names[t])
	}
	return text.Join("\n", w.Format("Ties go to %s.", order), w.bonuses(s.Bonuses))
}

func (w Words) bonuses(bonuses league.Bonuses) text.Message {
	figures := map[string]text.Phrase{
		"td": "touchdowns scored", "conceded": "touchdowns let in", "cas": "casualties caused", "won-by": "winning margin", "lost-by": "losing margin",
	}
	var parts []text.Message
	for _, b := range bonuses.List() {
		sign := strings.NewReplacer(">=", "≥", "<=", "≤").Replace(b.Comparison)
		parts = append(parts, w.Format("%+d for %s %s %d", b.Worth, figures[b.Figure], sign, b.Threshold))
	}
	if parts == nil {
		return nil
	}
	return w.Format("Bonus points: %s.", text.Join(", ", parts...))
}

// Closing previews the close of a season: its champions, the top of its tables, who
// changes division, and the matches that would count for the next.
func (s Season) Closing(c league.Closing) *chat.Card {
	const top = 3
	card := &chat.Card{Title: s.Sprintf("Close %s?", s.SeasonTitle(s.Season)), Lines: slices.Concat(
		[]text.Message{s.Format("This fixes its table and starts **%s**. It cannot be undone.", s.SeasonTitle(c.Next))},
		s.tableLines(TableRows(s.Tables(), top), false), s.Outcome(c.Moves, false), s.level(s.LevelWith(c.Moves)),
	)}
	if open := len(s.Open(s.Fixtures)); open > 0 {
		card.Lines = append(card.Lines, s.Plural(open, "**%d fixture has not been played.**", "**%d fixtures have not been played.**", open))
	}
	if s.divided && len(s.Contested()) > 1 && len(c.Moves) == 0 {
		card.Lines = append(card.Lines, s.Format("No team changes division. For promotion and relegation, add `promote`."))
	}
	if len(c.Running) == 0 {
		card.Lines = append(card.Lines, s.Format("No match is running."))
		return card
	}
	card.Lines = append(card.Lines, s.Format("**Still running, and would count for season %d:**", c.Next.Number))
	for _, m := range c.Running[:min(len(c.Running), longestList)] {
		away := s.Format("an open seat")
		if m.Coaches.Away != 0 {
			away = s.mention(s.Coaches, m.Coaches.Away)
		}
		card.Lines = append(card.Lines, s.Format("Match %d: %s against %s, in %s", m.Number, s.mention(s.Coaches, m.Coaches.Home), away, channelMention(m.Channel)))
	}
	if extra := len(c.Running) - longestList; extra > 0 {
		card.Lines = append(card.Lines, s.Format("and %d more", extra))
	}
	return card
}

// Outcome is a season's honours, and who changes division.
func (s Season) Outcome(moves []league.Move, over bool) (lines []text.Message) {
	for _, h := range s.Honours(over) {
		if over || !h.Table {
			lines = append(lines, s.honour(h)...)
		}
	}
	for _, m := range moves {
		if m.Promoted {
			lines = append(lines, s.Format("↑ %s are promoted to %s.", s.NameOf(m.Entrant), s.DivisionName(m.To)))
		} else {
			lines = append(lines, s.Format("↓ %s are relegated to %s.", s.NameOf(m.Entrant), s.DivisionName(m.To)))
		}
	}
	return lines
}

func (s Season) honour(h league.Honour) (lines []text.Message) {
	for i, e := range h.Places[:min(len(h.Places), longestList)] {
		format := [...]text.Phrase{"Champions: %s", "Runners-up: %s", "Third: %s"}[min(i, 2)]
		if h.Table {
			format = "Top of the table: %s"
		}
		line := s.Format(format, s.entrant(e))
		if s.divided && h.Division.Number != 0 {
			line = text.Format("%s · %s", s.DivisionName(h.Division), line)
		}
		lines = append(lines, line)
	}
	return lines
}
