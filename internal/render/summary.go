package render

import (
	"fmt"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/team"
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
	// Standing is Match with any later rolls and amendments.
	Standing  *match.State
	Advancing event.BySide[[]team.Player]
	Link      string // to a match that was played elsewhere
}

// Summary is a match in words, without its card and files.
func Summary(a Account) chat.Message {
	r, w := a.Result, a.Words
	verdict, changes := a.Outcome()
	card := &chat.Card{Title: a.Scoreline(), Tone: chat.Good, Lines: []text.Message{verdict, a.occasion()}}
	if !r.Counts() {
		card.Tone = chat.Neutral
	}
	for _, side := range event.Sides() {
		card.Fields = append(card.Fields, chat.Field{Name: a.teamName(side), Lines: a.team(side), Inline: true})
	}
	section := func(name text.Phrase, lines []text.Message) {
		if len(lines) > 0 {
			card.Fields = append(card.Fields, chat.Field{Name: w.Say(name), Lines: lines})
		}
	}
	section("Changes to the result", w.newest(changes))
	section("For the commissioners", a.flags())
	if a.Link != "" {
		card.Lines = append(card.Lines, text.Format("%s", a.Link))
	}
	switch {
	case r.Recorded:
		return chat.Message{Card: card, Footer: w.Format("Played in person, so it has no dice log.")}
	case a.Match == nil:
		return chat.Message{Card: card, Footer: w.Format("The rest is shown only in the channel where it was played.")}
	}
	card.Lines = append(card.Lines, a.conditions())
	section("Kick-offs", a.kickoffs())
	section("Fixes", a.fixes())
	section("Undone rolls", a.undone())
	return chat.Message{Card: card, Footer: a.smallPrint()}
}

func (a Account) smallPrint() text.Message {
	w, title := a.Words.In(a.Match), a.Match.RulesName
	if rules := w.Rules(); rules != nil {
		title = w.Prose(rules.Title)
	}
	if a.Head == "" {
		return w.Format("%s · The dice can be checked once the match ends.", title)
	}
	return text.Join("\n", w.Format("%s · To check the dice, paste this into the report.", title), w.Format("Fingerprint of the log: `%s`", a.Head))
}

// Scoreline is the teams and the score, as a headline.
func (a Account) Scoreline() string {
	return fmt.Sprintf("%s %s %s", a.teamName(event.Home), a.Result.Score(), a.teamName(event.Away))
}

// Undelivered tells a match's own channel why its summary was refused. It repeats
// nothing that a person typed, in case that was the reason.
func (w Words) Undelivered(number int, reason string) chat.Message {
	again := chat.Action{Command: "league resend", Args: chat.Args{"match": strconv.Itoa(number)}, Press: chat.Repeatable}
	return chat.Message{
		Lines: []text.Message{
			w.Format("**For the commissioners:** the summary of match %d could not be sent, because %s. The match and its result are safe.", number, w.Prose(reason)),
			w.Format("Put that right and press Send again, or choose another channel with `/league setup`. `/league resend bare:true` leaves out all names and files."),
		},
		Rows: [][]chat.Button{{{Label: w.Say("Send again"), Tone: chat.Primary, Action: again}}},
	}
}

func (a Account) running() bool { return a.Match != nil && a.Match.Ended == nil }

func (a Account) teamName(side event.Side) string {
	t := a.Result.Teams.Of(side)
	if t.Name == "" && t.Coach == 0 {
		return a.Words.In(nil).Team(side)
	}
	return a.Words.TeamName(a.Coaches, t.Name, t.Coach)
}

func (w Words) mention(coaches league.Coaches, coach event.Coach) text.Message {
	return w.Person(coaches[coach].ID, coaches.Name(coach))
}

func (a Account) occasion() text.Message {
	w := a.Words
	if a.running() {
		return w.In(a.Match).position(a.Match)
	}
	return text.Join(" · ", text.Format("%s", w.MatchTitle(a.Result.Match, a.Result.Stage)), text.Format("%s", w.SeasonTitle(a.Season)), When(a.Result.At))
}

// Outcome is the result as it stands, in words, and every change that was made to it.
func (a Account) Outcome() (verdict text.Message, changes []text.Message) {
	for _, c := range a.Changes {
		changes = append(changes, a.Words.resultChange(c, a.Coaches))
	}
	return a.verdict(), changes
}

// verdict says who won, and why that does not count if it does not.
func (a Account) verdict() text.Message {
	r, w := a.Result, a.Words
	outcome := w.Format("**A draw.**")
	switch winner := r.Winner(); {
	case a.running():
		return w.Format("**Still in play.**")
	case r.Void:
		return w.Format("**Void.** It does not count.")
	case r.Abandoned:
		return w.Format("**Abandoned.** It does not count.")
	case r.Conceder != "" && r.Played() != r.Score():
		outcome = w.Format("**%s win**: %s conceded at %s.", a.teamName(winner), a.teamName(r.Conceder), r.Played())
	case r.Conceder != "":
		outcome = w.Format("**%s win**: %s conceded.", a.teamName(winner), a.teamName(r.Conceder))
	case r.Shootout != "":
		outcome = w.Format("**%s win** the shoot-out.", a.teamName(winner))
	case winner != "":
		outcome = w.Format("**%s win.**", a.teamName(winner))
	}
	switch {
	case !r.Confirmed:
		return w.Format("%s It does not count, as a seat was empty.", outcome)
	case r.Stage == event.Friendly:
		return w.Format("%s It does not count, as it was a friendly.", outcome)
	case r.Stage.IsPlayoff() && !a.Season.PlayoffsCount:
		return w.Format("%s Play-offs stay out of the table.", outcome)
	}
	return outcome
}

func (a Account) team(side event.Side) []text.Message {
	t, w := a.Result.Teams.Of(side), a.Words
	coach := a.Words.mention(a.Coaches, t.Coach)
	if t.Coach == 0 {
		coach = w.Format("No coach")
	}
	caused := w.Format("Casualties caused: %d", t.Casualties)
	if a.Match == nil {
		return []text.Message{coach, caused}
	}
	// A result from before only some casualties counted, or an amended one, has its own total.
	if others := a.Match.OtherCasualties(side); others > 0 && t.Casualties == a.Match.Casualties(side) {
		caused = w.Format("Casualties caused: %d, and %d more with no SPP", t.Casualties, others)
	}
	return a.play(side, coach, caused)
}

// newest keeps as many changes as fill a field, with the longest reasons.
func (w Words) newest(changes []text.Message) []text.Message {
	const most = 3
	earlier := len(changes) - most
	if earlier <= 0 {
		return changes
	}
	return append([]text.Message{w.Plural(earlier, "After %d earlier change:", "After %d earlier changes:", earlier)}, changes[earlier:]...)
}

func (a Account) flags() []text.Message {
	lines := a.Words.Ruts(a.Ruts, a.Coaches)
	if a.Rematch.Side != "" {
		lines = append(lines, a.Words.rematch(a.Rematch, a.Result, a.Coaches))
	}
	return lines
}

// Ruts gives a line to each coach who has met too few opponents.
func (w Words) Ruts(ruts []league.Rut, coaches league.Coaches) []text.Message {
	var lines []text.Message
	for _, rut := range ruts {
		lines = append(lines, w.Plural(rut.Opponents, "%s has met only %d opponent in their last %d matches.",
			"%s has met only %d opponents in their last %d matches.", w.mention(coaches, rut.Coach), rut.Opponents, rut.Matches))
	}
	return lines
}
