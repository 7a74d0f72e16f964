package render

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/text"
)

// SeasonTitle is a season's number, and its name if it has one.
func (w Words) SeasonTitle(s league.Season) string {
	if s.Name == "" {
		return w.Sprintf("Season %d", s.Number)
	}
	return w.Sprintf("Season %d: %s", s.Number, s.Name)
}

// DivisionName is a division's name, or failing that its number.
func (w Words) DivisionName(d league.Division) string {
	if d.Number == 0 {
		return w.Sprintf("Other teams")
	}
	return cmp.Or(d.Name, w.Sprintf("Division %d", d.Number))
}

// TeamName is a team's name, or failing that whose team it is.
func (w Words) TeamName(coaches league.Coaches, name string, coach event.Coach) string {
	switch {
	case name != "":
		return name
	case coach == 0:
		return w.Sprintf("Away")
	}
	return w.Sprintf("%s's team", cmp.Or(coaches[coach].Name, w.Sprintf("Coach %d", int(coach))))
}

// StageName is what a match counts for.
func (w Words) StageName(stage event.Stage) string {
	return w.Say(map[event.Stage]text.Phrase{
		event.League: "league", event.Friendly: "friendly", event.Playoff: "playoff", event.SemiFinal: "semi-final", event.Final: "final",
	}[stage])
}

// Results gives a line to each match, of everyone or of one coach.
func (w Words) Results(season league.Season, results []league.Result, coaches league.Coaches, oneCoach bool) *chat.Card {
	card := &chat.Card{Title: w.Sprintf("Matches · %s", w.SeasonTitle(season)), Tone: chat.Good}
	for _, r := range results {
		card.Lines = append(card.Lines, w.Result(r, coaches))
	}
	switch {
	case len(results) > 0:
	case oneCoach:
		card.Lines = []text.Message{w.Format("That coach has no results in this season. Leave out `coach` to see everyone's.")}
	default:
		card.Lines = []text.Message{w.Format("None has finished yet.")}
	}
	return card
}

// Result is a match on one line, with whatever is unusual about it.
func (w Words) Result(r league.Result, coaches league.Coaches) text.Message {
	home, away := r.Teams.Home, r.Teams.Away
	parts := []text.Message{text.Format("**%s %s %s**", w.TeamName(coaches, home.Name, home.Coach), r.Score(), w.TeamName(coaches, away.Name, away.Coach))}
	if r.Void {
		parts[0][0].Style = text.Struck
	}
	note := func(applies bool, format text.Phrase, args ...any) {
		if applies {
			parts = append(parts, w.Format(format, args...))
		}
	}
	if r.Stage != event.League {
		parts = append(parts, text.Format("%s", w.StageName(r.Stage)))
	}
	conceded, awarded := r.Conceder != "" && !r.Unplayed, r.Played() != r.Score()
	note(conceded && !awarded, "%s conceded", sideWord(r.Conceder))
	note(conceded && awarded, "%s conceded at %s", sideWord(r.Conceder), r.Played())
	note(r.Unplayed && r.Conceder != "", "%s forfeited", sideWord(r.Conceder))
	note(r.Unplayed && r.Conceder == "", "a loss for both")
	note(r.Shootout != "", "%s won the shoot-out", sideWord(r.Shootout))
	note(r.Abandoned, "abandoned")
	note(!r.Abandoned && !r.Confirmed, "empty seat")
	note(r.Recorded && !r.Unplayed, "no dice log")
	note(r.Void, "void")
	note(r.Revision > 0 && !r.Void, "amended")
	if r.Match == 0 {
		return text.Join(" · ", parts...)
	}
	return w.Format("Match %d: %s", r.Match, text.Join(" · ", parts...))
}

func sideWord(side event.Side) text.Phrase {
	if side == event.Home {
		return "home"
	}
	return "away"
}

// Decision shows a result as an amendment leaves it, or would.
func (w Words) Decision(d league.Decision) *chat.Card {
	r := d.Now
	card := &chat.Card{Tone: chat.Neutral, Lines: []text.Message{
		w.Result(r, d.Coaches),
		w.Format("%s against %s · casualties %s", w.mention(d.Coaches, r.Teams.Home.Coach), w.mention(d.Coaches, r.Teams.Away.Coach), r.Casualties()),
	}}
	if d.Applied {
		card.Tone = chat.Good
	}
	switch {
	case d.Was.Match != 0:
		card.Lines = append(card.Lines, w.resultChange(d.Change, d.Coaches))
	case d.NoFixture:
		card.Lines = append(card.Lines, w.Format("These teams have no open fixture, so it is a friendly."))
	case d.Round.Round != 0:
		card.Lines = append(card.Lines, w.Format("It is their fixture in round %d.", d.Round.Round))
	}
	if d.Rematch.Side != "" {
		card.Lines = append(card.Lines, w.rematch(d.Rematch, r, d.Coaches))
	}
	if d.Impact.Any() {
		card.Fields = []chat.Field{{Name: w.Sprintf("What this affects"), Lines: w.impact(d.Impact)}}
	}
	return card
}

func (w Words) impact(i league.Impact) (lines []text.Message) {
	for _, r := range i.Redrawn {
		lines = append(lines, w.Format("Round %d has a fixture that rests on this result. It is drawn again from the new one.", r.Round))
	}
	for _, r := range i.Stand {
		switch {
		case r.Format == league.Swiss:
			lines = append(lines, w.Format("Round %d was paired from the old table. Its pairings stand.", r.Round))
		case i.Seeding:
			lines = append(lines, w.Format("The play-offs were seeded from the old table. Their pairings stand."))
		default:
			lines = append(lines, w.Format("Round %d has a match that rests on this result and has been started. It stands unless it is abandoned or voided.", r.Round))
		}
	}
	if i.Podium {
		lines = append(lines, w.Format("The roll of honour and any prizes follow the new result."))
	}
	return lines
}

// resultChange says who changed a result, how and why.
func (w Words) resultChange(c league.Change, coaches league.Coaches) text.Message {
	who := w.mention(coaches, c.Coach)
	if c.Consent != 0 {
		who = w.Format("%s and %s", who, w.mention(coaches, c.Consent))
	}
	var changes []text.Message
	for _, fact := range c.What {
		changes = append(changes, text.Format("%s", w.Name(fact)))
	}
	what := text.Join(", ", changes...)
	if c.Reason == "" {
		return text.Format("%s: %s.", who, what)
	}
	return w.Format("%s: %s. Reason: %s", who, what, c.Reason)
}

func (w Words) rematch(m league.Rematch, r league.Result, coaches league.Coaches) text.Message {
	var teams event.BySide[string]
	t := r.Teams.Of(m.Side)
	*teams.Of(m.Side) = w.TeamName(coaches, t.Name, t.Coach)
	return w.Between(teams).Fact(m.Fact())
}

func channelMention(id chat.ChannelID) text.Message { return text.Channel(string(id)) }

// Transfer says who had a team, and who has it now.
func (w Words) Transfer(from, to event.Coach, coaches league.Coaches) *chat.Card {
	return &chat.Card{Tone: chat.Good, Lines: []text.Message{
		w.Format("From %s to %s. The team keeps its results.", w.mention(coaches, from), w.mention(coaches, to)),
	}}
}

// LeagueSettings shows a league's choices, and any posts that are held up.
func (w Words) LeagueSettings(s league.Settings) *chat.Card {
	channel, role := w.Format("each match's own channel"), w.Format("those with Manage Server")
	if s.Channel != "" {
		channel = channelMention(s.Channel)
	}
	if id := string(s.Role); id != "" {
		role = w.Format("%s, and those with Manage Server", text.Message{{Style: text.RoleMention, ID: id, Text: id}})
	}
	language := w.Format("the server's own")
	if s.Language != "" {
		language = text.Format("`%s`", string(s.Language))
	}
	worth := w.points(s.Season.Scoring.Over(s.Rules.Points))
	if !s.Fixed && !s.Season.Scoring.Whole() {
		worth = w.Sprintf("%s. A match's own rules may change any that are not set", worth)
	}
	card := &chat.Card{Title: w.Sprintf("League · %s", w.SeasonTitle(s.Season)), Tone: chat.Good, Lines: []text.Message{
		w.Format("**Rules:** `%s`, %s", s.Rules.Name, s.Rules.Title),
		w.Format("**Summaries:** %s", channel),
		w.Format("**Commissioners:** %s", role),
		w.Format("**Language:** %s", language),
		w.Format("**Points:** %s", worth),
	}}
	card.Lines = append(card.Lines, w.tieBreaks(s.Season).Lines()...)
	if len(s.Unsent) > 0 {
		card.Fields = []chat.Field{{Name: w.Sprintf("Summaries held up"), Lines: w.Unsent(s.Unsent)}}
	}
	return card
}

// Unsent says why some posts have not arrived, a line to each reason.
func (w Words) Unsent(unsent []league.Unsent) (lines []text.Message) {
	for _, u := range unsent {
		switch matches := w.Fact(u.Matches.Fact()); {
		case len(u.Matches) == 0:
		case u.Refusal == "":
			lines = append(lines, w.Format("The summary of %s is delayed, and is still being tried.", matches))
		default:
			lines = append(lines, w.Format("The summary of %s was refused: %s. `/league resend` tries again.", matches, u.Refusal))
		}
		if u.Notices > 0 && u.Refusal != "" {
			lines = append(lines, w.Format("The season's posts were refused: %s. `/league resend` tries again.", u.Refusal))
		}
	}
	return lines
}
