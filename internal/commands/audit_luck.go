package commands

import (
	"fmt"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/store"
	"dugout/internal/text"
)

// A luckSurvey is the dice of the league, or of one or two coaches.
type luckSurvey struct {
	store.Filter
	store.Sample
	coaches []store.Coach // none for the league, whose dice are all in one tally
	tallies []odds.Tally
}

func auditLuck(c *call) (chat.Reply, error) {
	view, err := c.view()
	if err != nil {
		return chat.Reply{}, err
	}
	return c.study(func() (chat.Reply, error) {
		survey := &luckSurvey{Filter: view}
		err := c.bot.Engine.Read(c.Context, func(tx *store.Tx) (err error) {
			if err := survey.choose(tx, c); err != nil {
				return err
			}
			survey.tallies = make([]odds.Tally, max(len(survey.coaches), 1))
			survey.Sample, err = tx.Rolls(survey.Filter, survey.count)
			return err
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return survey.reply(c.Server == "")
	})
}

// choose settles whose dice are looked at.
func (s *luckSurvey) choose(tx *store.Tx, c *call) error {
	var seats event.BySide[event.Coach]
	if s.Match = c.Args.Int("match"); s.Match != 0 {
		result, err := tx.Result(s.Server, s.Match)
		if err != nil {
			return err
		}
		view := s.Filter
		if result.Published { // its dice are on the summary's card
			view.Channel = ""
		}
		m, err := matchInView(tx, view, s.Match)
		if err != nil {
			return err
		}
		seats = m.Coaches
	}
	if c.Args.Has("coach") {
		coach, err := c.coachInView(tx, s.Filter)
		s.Coach, s.coaches = coach.Number, []store.Coach{coach}
		return err
	}
	for _, number := range []event.Coach{seats.Home, seats.Away} {
		coach, err := tx.CoachByNumber(s.Server, number)
		if err != nil {
			return err
		}
		if number != 0 {
			s.coaches = append(s.coaches, coach)
		}
	}
	return nil
}

func (s *luckSurvey) count(who event.Coach, steps []event.Step) {
	for i := range s.tallies {
		if s.coaches == nil || s.coaches[i].Number == who {
			s.tallies[i].Add(steps)
		}
	}
}

func (s *luckSurvey) reply(direct bool) (chat.Reply, error) {
	reply := chat.Reply{Private: true, Message: chat.Message{Card: &chat.Card{Title: "Luck"}, Footer: s.coverage(direct)}}
	if s.Match != 0 {
		reply.Card.Title = fmt.Sprint("Luck in match ", s.Match)
	}
	for i, luck := range odds.Lucks(s.tallies) {
		tally := s.tallies[i]
		field := chat.Field{Name: "Everyone's dice", Lines: render.Luck(tally, luck, s.Running && s.coaches != nil)}
		if s.coaches != nil {
			field.Name = render.CoachName(s.coaches[i].Name, s.coaches[i].Number)
		} else if even := text.Join(" ", render.Evenness("D6s", tally.D6), render.Evenness("block dice", tally.Block)); len(even) > 0 {
			field.Lines = append(field.Lines, even)
		}
		reply.Card.Fields = append(reply.Card.Fields, field)
		if tally == (odds.Tally{}) {
			continue
		}
		chart, err := report.LuckChart(field.Name, tally)
		if err != nil {
			return chat.Reply{}, err
		}
		reply.Files = append(reply.Files, chat.File{Name: partName("luck", i, len(s.tallies), "png"), AltText: chart.Alt, Data: chart.PNG})
	}
	if len(reply.Files) == 1 {
		reply.Card.Image = reply.Files[0].Name
	}
	return reply, nil
}

// coverage says which dice were counted, and what the figures cannot show.
func (s *luckSurvey) coverage(direct bool) text.Message {
	where := "this server"
	switch {
	case s.Match != 0:
		where = "the match"
	case direct:
		where = "this direct message"
	case s.Channel != "":
		where = "this channel and the matches posted to the league channel"
	}
	covers := text.Format("From %s in %s.", text.Count(s.Events, "event"), where)
	if s.Partial && s.Events > 0 {
		covers = text.Format("From the newest %s in %s, back to %s.", text.Count(s.Events, "event"), where, render.When(s.Since))
	}
	return text.Join("\n",
		text.Format("%s Undone and re-rolled dice count; secret ones wait until they are shown, or their match is over.", covers),
		text.Format("Usual is where 19 fair runs in 20 fall. Luck says nothing of which rolls mattered, or of cheating: that is for `/audit verify`."))
}
