package render

import (
	"fmt"
	"strconv"
	"time"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/text"
)

// An Account is all that a match's summary tells.
type Account struct {
	Words   Words
	Result  league.Result // so far, if the match is running
	Season  league.Season
	Changes []league.Change
	Rematch league.Rematch
	Ruts    []league.Rut
	Coaches league.Coaches

	// The rest is zero for a match that has no dice log, or whose play is withheld.
	Match  *match.State
	Events []event.Event
	Head   string // the hash of event HeadAt, which revealed the seed; empty while the match runs
	HeadAt int
	// Reworked is the winnings for the result as amended, if it has been.
	Reworked *event.BySide[*int]
}

// Summary is a match in words, without its card and files.
func Summary(a Account) chat.Message {
	r := a.Result
	card := &chat.Card{Title: Scoreline(r, a.Coaches), Tone: chat.Good, Lines: []text.Message{a.occasion(), a.verdict()}}
	if !r.Counts() {
		card.Tone = chat.Neutral
	}
	for _, side := range event.Sides() {
		card.Fields = append(card.Fields, chat.Field{Name: a.teamName(side), Lines: a.team(side), Inline: true})
	}
	section := func(name string, lines []text.Message) {
		if len(lines) > 0 {
			card.Fields = append(card.Fields, chat.Field{Name: name, Lines: lines})
		}
	}
	section("Changes to the result", a.changes())
	section("For the commissioners", a.flags())
	switch {
	case r.Recorded:
		return chat.Message{Card: card, Footer: text.Format("Played in person, so it has no dice log.")}
	case a.Match == nil:
		return chat.Message{Card: card, Footer: text.Format("The rest is shown only in the channel where it was played.")}
	}
	card.Lines = append(card.Lines, a.conditions())
	section("Kick-offs", a.kickoffs())
	section("Fixes", a.fixes())
	section("Undone rolls", a.undone())
	if a.Head != "" {
		section(fmt.Sprint("Fingerprint of the log, at #", a.HeadAt), []text.Message{text.Styled(text.Code, a.Head)})
	}
	advice := "dugout verify FILE --head HEAD checks every die"
	if a.running() {
		advice = "its log can be checked once it ends"
	}
	return chat.Message{Card: card, Footer: text.Format("%s · %s", a.Match.RulesName, advice)}
}

// Scoreline is a result's teams and score, as a headline.
func Scoreline(r league.Result, coaches league.Coaches) string {
	home, away := r.Teams.Home, r.Teams.Away
	return fmt.Sprintf("%s %s %s", coaches.TeamName(home.Name, home.Coach), r.Score(), coaches.TeamName(away.Name, away.Coach))
}

// Undelivered tells a match's own channel why its summary was refused. It repeats
// nothing that a person typed, in case that was the reason.
func Undelivered(number int, reason string) chat.Message {
	again := chat.Action{Command: "league resend", Args: chat.Args{"match": strconv.Itoa(number)}, Press: chat.Repeatable}
	return chat.Message{
		Lines: []text.Message{
			text.Format("**For the commissioners:** the summary of match %d could not be sent, because %s. The match and its result are safe.", number, reason),
			text.Format("Put that right and press Send again, or choose another channel with `/league setup`. `/league resend bare:true` leaves out all names and files."),
		},
		Rows: [][]chat.Button{{{Label: "Send again", Tone: chat.Primary, Action: again}}},
	}
}

func (a Account) running() bool { return a.Match != nil && a.Match.Ended == nil }

func (a Account) teamName(side event.Side) string {
	t := a.Result.Teams.Of(side)
	return a.Coaches.TeamName(t.Name, t.Coach)
}

func mention(coaches league.Coaches, coach event.Coach) text.Message {
	return Person(coaches[coach].ID, coaches.Name(coach))
}

func when(unixMilli int64) text.Message {
	t := time.UnixMilli(unixMilli).UTC()
	return text.Message{{Style: text.Timestamp, ID: strconv.FormatInt(t.Unix(), 10), Text: t.Format("2 Jan 2006 15:04 MST")}}
}

func (a Account) occasion() text.Message {
	if a.running() {
		return Words{}.position(a.Match)
	}
	title := text.Format("Match %d", a.Result.Match)
	if a.Result.Stage != event.League {
		title = text.Format("%s, %s", title, a.Result.Stage)
	}
	return text.Join(" · ", title, text.Format("%s", a.Season.Title()), when(a.Result.At))
}

// verdict says who won, and why that does not count if it does not.
func (a Account) verdict() text.Message {
	r := a.Result
	outcome := text.Format("**A draw.**")
	switch winner := r.Winner(); {
	case a.running():
		return text.Format("**Still in play.**")
	case r.Void:
		return text.Format("**Void.** It does not count.")
	case r.Abandoned:
		return text.Format("**Abandoned.** It does not count.")
	case r.Conceder != "":
		outcome = text.Format("**%s win**: %s conceded%s.", a.teamName(winner), a.teamName(r.Conceder), concededAt(r))
	case r.Shootout != "":
		outcome = text.Format("**%s win** the shoot-out.", a.teamName(winner))
	case winner != "":
		outcome = text.Format("**%s win.**", a.teamName(winner))
	}
	switch {
	case !r.Confirmed:
		return text.Format("%s It does not count, as a seat was empty.", outcome)
	case r.Stage == event.Friendly:
		return text.Format("%s It does not count, as it was a friendly.", outcome)
	case r.Stage.IsPlayoff() && !a.Season.PlayoffsCount:
		return text.Format("%s Play-offs stay out of the table.", outcome)
	}
	return outcome
}

func (a Account) team(side event.Side) []text.Message {
	t := a.Result.Teams.Of(side)
	coach := mention(a.Coaches, t.Coach)
	if t.Coach == 0 {
		coach = text.Format("No coach")
	}
	caused := text.Format("Casualties caused: %d", t.Casualties)
	if a.Match == nil {
		return []text.Message{coach, caused}
	}
	// A result from before only some casualties counted, or an amended one, has its own total.
	if others := a.Match.OtherCasualties(side); others > 0 && t.Casualties == a.Match.Casualties(side) {
		caused = text.Format("%s, and %d more with no SPP", caused, others)
	}
	return a.play(side, coach, caused)
}

func (a Account) changes() []text.Message {
	const most = 3 // the newest, which with the longest reasons fill a field
	var lines []text.Message
	earlier := max(len(a.Changes)-most, 0)
	if earlier > 0 {
		lines = append(lines, text.Format("After %s:", text.Count(earlier, "earlier change")))
	}
	for _, c := range a.Changes[earlier:] {
		lines = append(lines, a.Words.resultChange(c, a.Coaches))
	}
	return lines
}

func (a Account) flags() []text.Message {
	lines := Ruts(a.Ruts, a.Coaches)
	if a.Rematch.Side != "" {
		lines = append(lines, a.Words.rematch(a.Rematch, a.Result, a.Coaches))
	}
	return lines
}

// Ruts gives a line to each coach who has met too few opponents.
func Ruts(ruts []league.Rut, coaches league.Coaches) []text.Message {
	var lines []text.Message
	for _, rut := range ruts {
		lines = append(lines, text.Format("%s has met only %s in their last %d matches.",
			mention(coaches, rut.Coach), text.Count(rut.Opponents, "opponent"), rut.Matches))
	}
	return lines
}
