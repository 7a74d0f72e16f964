package render

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/text"
)

// Leaders has the best few players at each thing, and the coaches with most wins.
func (s Season) Leaders(players []league.Scorer, careers []league.Career) *chat.Card {
	const mostPlayers, mostCoaches = 5, 10
	card := &chat.Card{Title: s.Sprintf("Leaders · %s", s.SeasonTitle(s.Season)), Tone: chat.Good}
	list := func(title text.Phrase, figure func(league.Scorer) int) {
		best := slices.DeleteFunc(slices.Clone(players), func(p league.Scorer) bool { return figure(p) <= 0 })
		slices.SortStableFunc(best, func(a, b league.Scorer) int { return figure(b) - figure(a) })
		field := chat.Field{Name: s.Say(title)}
		for _, p := range best[:min(len(best), mostPlayers)] {
			field.Lines = append(field.Lines, text.Format("**%d** %s · %s", figure(p), p.Name, s.NameOf(p.Of)))
		}
		card.Fields = append(card.Fields, field)
	}
	list("Touchdowns", func(p league.Scorer) int { return p.Touchdowns })
	list("Completions", func(p league.Scorer) int { return p.Completions })
	list("Casualties", func(p league.Scorer) int { return p.Casualties })
	list("Star player points", func(p league.Scorer) int { return p.SPP })
	coaches := chat.Field{Name: s.Sprintf("Coaches, in all seasons")}
	for _, c := range careers[:min(len(careers), mostCoaches)] {
		line := text.Join(" · ", s.mention(s.Coaches, c.Coach), s.record(c.Standing))
		if c.Titles > 0 {
			line = text.Join(" · ", line, s.Plural(c.Titles, "**%d title**", "**%d titles**", c.Titles))
		}
		coaches.Lines = append(coaches.Lines, line)
	}
	card.Fields = slices.DeleteFunc(append(card.Fields, coaches), func(f chat.Field) bool { return len(f.Lines) == 0 })
	if len(players) == 0 {
		card.Lines = []text.Message{s.Format("No player has been named for a touchdown, a pass or a casualty in a result that counts.")}
	}
	return card
}

// ImportPreview says what a file would add, and what it has that would be left out.
func (s Season) ImportPreview(file league.File, added league.Imported, coachless int) *chat.Card {
	const most = 8
	card := &chat.Card{Title: s.Sprintf("Import this into %s?", s.SeasonTitle(s.Season))}
	note := func(count int, one text.Singular, other text.Phrase) {
		if count > 0 {
			card.Lines = append(card.Lines, s.Plural(count, one, other, count))
		}
	}
	note(len(added.Entered), "It enters **%d team**.", "It enters **%d teams**.")
	note(len(added.Results), "It adds **%d result**, which changes no roster.", "It adds **%d results**, which change no roster.")
	note(added.Rounds, "It schedules **%d round**.", "It schedules **%d rounds**.")
	note(added.Adjusted, "It adds or docks points **%d time**.", "It adds or docks points **%d times**.")
	note(added.Repeated, "%d result is in the season already.", "%d results are in the season already.")
	note(file.Unscored, "%d row is left out, as a friendly or with no score.", "%d rows are left out, as friendlies or with no score.")
	note(coachless, "Dugout does not know the coach of %d team. `/team transfer` gives it one.", "Dugout does not know the coaches of %d teams. `/team transfer` gives each one.")
	if len(file.Fixtures) > 0 && added.Rounds == 0 {
		card.Lines = append(card.Lines, s.Format("The season keeps the fixtures that it has."))
	}
	if unread := file.Unread; len(unread) > 0 {
		card.Lines = append(card.Lines, s.Format("Not read: %.300s.", s.And(unread)))
	}
	teams, results := chat.Field{Name: s.Sprintf("Teams")}, chat.Field{Name: s.Sprintf("Results")}
	for _, e := range added.Entered[:min(len(added.Entered), most)] {
		teams.Lines = append(teams.Lines, text.Join(" · ", s.entrant(e), s.divisionIfAny(s.teams[e.Team].Division)))
	}
	for _, r := range added.Results[:min(len(added.Results), most)] {
		r.Match, r.Recorded = 0, false
		results.Lines = append(results.Lines, text.Join(" · ", s.Result(r, s.Coaches), s.Format("casualties %s", r.Casualties())))
	}
	for i, field := range []chat.Field{teams, results} {
		if more := []int{len(added.Entered), len(added.Results)}[i] - most; more > 0 {
			field.Lines = append(field.Lines, s.Format("and %d more", more))
		}
		if len(field.Lines) > 0 {
			card.Fields = append(card.Fields, field)
		}
	}
	return card
}
