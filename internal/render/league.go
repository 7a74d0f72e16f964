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

// Decision shows a result as an amendment leaves it, or would.
func (w Words) Decision(d league.Decision) *chat.Card {
	r := d.Now
	card := &chat.Card{Tone: chat.Neutral, Lines: []text.Message{
		Result(r, d.Coaches),
		text.Format("%s against %s · casualties %s", mention(d.Coaches, r.Teams.Home.Coach), mention(d.Coaches, r.Teams.Away.Coach), r.Casualties()),
	}}
	if d.Applied {
		card.Tone = chat.Good
	}
	if d.Was.Match != 0 {
		card.Lines = append(card.Lines, w.resultChange(d.Change, d.Coaches))
	} else if d.Rematch.Side != "" {
		card.Lines = append(card.Lines, w.rematch(d.Rematch, r, d.Coaches))
	}
	return card
}

// resultChange says who changed a result, how and why.
func (w Words) resultChange(c league.Change, coaches league.Coaches) text.Message {
	who := mention(coaches, c.Coach)
	if c.Consent != 0 {
		who = text.Format("%s and %s", who, mention(coaches, c.Consent))
	}
	var what text.List
	for _, fact := range c.What {
		what = append(what, w.Name(fact))
	}
	if c.Reason == "" {
		return text.Format("%s: %s.", who, what)
	}
	return text.Format("%s: %s. Reason: %s", who, what, c.Reason)
}

func (w Words) rematch(m league.Rematch, r league.Result, coaches league.Coaches) text.Message {
	var teams event.BySide[string]
	t := r.Teams.Of(m.Side)
	*teams.Of(m.Side) = coaches.TeamName(t.Name, t.Coach)
	return w.Between(teams).Fact(m.Fact())
}

// ClosingSeason previews the close of a season: the top of its table, and the matches
// that would count for the next.
func ClosingSeason(c league.Closing) *chat.Card {
	const top = 3
	season, next, table, running, coaches := c.Season, c.Next, c.Table, c.Running, c.Coaches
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

// LeagueSettings shows a league's choices, and any summaries that are held up.
func (w Words) LeagueSettings(s league.Settings) *chat.Card {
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
		card.Fields = []chat.Field{{Name: "Summaries held up", Lines: w.Unsent(s.Unsent)}}
	}
	return card
}

// Unsent says why some matches' summaries have not arrived, a line to each reason.
func (w Words) Unsent(unsent []league.Unsent) []text.Message {
	lines := make([]text.Message, len(unsent))
	for i, u := range unsent {
		if matches := w.Fact(u.Matches.Fact()); u.Refusal == "" {
			lines[i] = text.Format("The summary of %s is delayed, and is still being tried.", matches)
		} else {
			lines[i] = text.Format("The summary of %s was refused: %s. `/league resend` tries again.", matches, u.Refusal)
		}
	}
	return lines
}
