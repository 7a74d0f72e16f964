package render

import (
	"fmt"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Standings gives each team two short lines in place of columns, which a phone
// would wrap and a long or non-Latin name would push out of line.
func Standings(season league.Season, table []league.Standing, playoffs []league.Result, coaches league.Coaches, flags []text.Message) *chat.Card {
	card := &chat.Card{Title: "Standings · " + season.Title(), Tone: chat.Good}
	for _, s := range table {
		card.Lines = append(card.Lines,
			text.Format("**%d. %s** · **%s** · %s", s.Place, coaches.TeamName(s.Name, s.Coach), text.Count(s.Points, "pt"), mention(coaches, s.Coach)),
			text.Format("P%d W%d D%d L%d · TD %s · Cas %s", s.Played(), s.Won, s.Drawn, s.Lost, s.Touchdowns, s.Casualties))
	}
	if len(playoffs) > 0 {
		const most = 3 // a final and its semi-finals
		field := chat.Field{Name: "Latest play-offs"}
		for _, r := range playoffs[max(len(playoffs)-most, 0):] {
			field.Lines = append(field.Lines, Result(r, coaches))
		}
		card.Fields = append(card.Fields, field)
	} else if len(table) == 0 {
		card.Lines = []text.Message{text.Format("No result counts yet. Play one with `/match start`, or add one played in person with `/league record`.")}
	}
	if len(flags) > 0 {
		card.Fields = append(card.Fields, chat.Field{Name: "For the commissioners", Lines: flags})
	}
	return card
}

// Scoring is a table's small print: its points and its tie-breaks.
func Scoring(s league.Season, results []league.Result) text.Message {
	worth := "Points are by each match's own rules"
	if p, ok := s.CommonPoints(results); ok {
		worth = points(p)
	}
	return text.Format("%s.\nTies go to %s.", worth, league.TieBreaks)
}

func points(p tables.Points) string {
	return fmt.Sprintf("Win %d, draw %d, loss %d, conceding %d", p.Win, p.Draw, p.Loss, p.Concede)
}

// Results gives a line to each match, of everyone or of one coach.
func Results(season league.Season, results []league.Result, coaches league.Coaches, oneCoach bool) *chat.Card {
	card := &chat.Card{Title: "Matches · " + season.Title(), Tone: chat.Good}
	for _, r := range results {
		card.Lines = append(card.Lines, Result(r, coaches))
	}
	switch {
	case len(results) > 0:
	case oneCoach:
		card.Lines = []text.Message{text.Format("That coach has no results in this season. Leave out `coach` to see everyone's.")}
	default:
		card.Lines = []text.Message{text.Format("None has finished yet.")}
	}
	return card
}

// Result is a match on one line, with whatever is unusual about it.
func Result(r league.Result, coaches league.Coaches) text.Message {
	parts := []text.Message{text.Styled(text.Bold, Scoreline(r, coaches))}
	if r.Void {
		parts[0][0].Style = text.Struck
	}
	note := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, text.Format(format, args...))
		}
	}
	note(r.Stage != event.League, "%s", r.Stage)
	note(r.Conceder != "", "%s conceded%s", r.Conceder, concededAt(r))
	note(r.Shootout != "", "%s won the shoot-out", r.Shootout)
	note(r.Abandoned, "abandoned")
	note(!r.Abandoned && !r.Confirmed, "empty seat")
	note(r.Recorded, "no dice log")
	note(r.Void, "void")
	note(r.Revision > 0 && !r.Void, "amended")
	if r.Match == 0 {
		return text.Join(" · ", parts...)
	}
	return text.Format("Match %d: %s", r.Match, text.Join(" · ", parts...))
}

// concededAt gives the score as played, if another was awarded.
func concededAt(r league.Result) string {
	if r.Played() == r.Score() {
		return ""
	}
	return fmt.Sprint(" at ", r.Played())
}

// ResultInFull is a result with all that someone who confirms it should check.
func ResultInFull(r league.Result, coaches league.Coaches) []text.Message {
	return []text.Message{
		Result(r, coaches),
		text.Format("%s against %s · casualties %s", mention(coaches, r.Teams.Home.Coach), mention(coaches, r.Teams.Away.Coach), r.Casualties()),
	}
}

// A RunningMatch is one that has yet to end.
type RunningMatch struct {
	Number  int
	Channel chat.ChannelID
	Coaches event.BySide[event.Coach]
}

// ClosingSeason previews the close of a season: the top of its table, and the matches
// that would count for the next.
func ClosingSeason(season, next league.Season, table []league.Standing, running []RunningMatch, coaches league.Coaches) *chat.Card {
	const top = 3
	card := &chat.Card{Title: "Close " + season.Title() + "?", Lines: []text.Message{
		text.Format("This fixes its table and starts **%s**. It cannot be undone.", next.Title()),
	}}
	for _, s := range table[:min(len(table), top)] {
		card.Lines = append(card.Lines, text.Format("%d. %s · %s", s.Place, coaches.TeamName(s.Name, s.Coach), text.Count(s.Points, "pt")))
	}
	if len(running) == 0 {
		card.Lines = append(card.Lines, text.Format("No match is running."))
		return card
	}
	card.Lines = append(card.Lines, text.Format("**Still running, and would count for season %d:**", next.Number))
	for _, m := range running[:min(len(running), longestList)] {
		away := text.Format("an open seat")
		if m.Coaches.Away != 0 {
			away = mention(coaches, m.Coaches.Away)
		}
		card.Lines = append(card.Lines, text.Format("Match %d: %s against %s, in %s", m.Number, mention(coaches, m.Coaches.Home), away, channelMention(m.Channel)))
	}
	if extra := len(running) - longestList; extra > 0 {
		card.Lines = append(card.Lines, text.Format("and %d more", extra))
	}
	return card
}

func channelMention(id chat.ChannelID) text.Message {
	return text.Message{{Style: text.ChannelMention, ID: string(id), Text: string(id)}}
}

// Transfer says who had a team, and who has it now.
func Transfer(from, to event.Coach, coaches league.Coaches) *chat.Card {
	return &chat.Card{Tone: chat.Good, Lines: []text.Message{
		text.Format("From %s to %s. The team keeps its results.", mention(coaches, from), mention(coaches, to)),
	}}
}

// Settings are a league's choices.
type Settings struct {
	Rules   *tables.Ruleset
	Fixed   bool // the league chose Rules, so every match is scored by them
	Channel chat.ChannelID
	Role    chat.RoleID
	Season  league.Season
	Unsent  []text.Message
}

// LeagueSettings shows a league's choices, and any summaries that are held up.
func LeagueSettings(s Settings) *chat.Card {
	channel, role := text.Format("each match's own channel"), text.Format("those with Manage Server")
	if s.Channel != "" {
		channel = channelMention(s.Channel)
	}
	if id := string(s.Role); id != "" {
		role = text.Format("%s, and %s", text.Message{{Style: text.RoleMention, ID: id, Text: id}}, role)
	}
	worth := points(s.Season.Scoring.Over(s.Rules.Points))
	if !s.Fixed && !s.Season.Scoring.Whole() {
		worth += ". A match's own rules may change any that are not set"
	}
	card := &chat.Card{Title: "League · " + s.Season.Title(), Tone: chat.Good, Lines: []text.Message{
		text.Format("**Rules:** `%s`, %s", s.Rules.Name, s.Rules.Title),
		text.Format("**Summaries:** %s", channel),
		text.Format("**Commissioners:** %s", role),
		text.Format("**Points:** %s", worth),
	}}
	if len(s.Unsent) > 0 {
		card.Fields = []chat.Field{{Name: "Summaries held up", Lines: s.Unsent}}
	}
	return card
}

// Unsent says why some matches' summaries have not arrived. With no reason, they
// are still being tried.
func Unsent(matches, reason string) text.Message {
	if reason == "" {
		return text.Format("The summary of %s is delayed, and is still being tried.", matches)
	}
	return text.Format("The summary of %s was refused: %s. `/league resend` tries again.", matches, reason)
}
