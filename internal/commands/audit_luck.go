package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/text"
)

func auditLuck(c *call) (chat.Reply, error) {
	s, err := c.Luck(c.Args.Int("match"), chat.UserID(c.Args["coach"]))
	if err != nil {
		return chat.Reply{}, err
	}
	w, lucks := c.ownWords(), odds.Lucks(s.Tallies)
	reply := chat.Reply{Private: true, Message: chat.Message{Card: &chat.Card{Title: w.Say("Luck")}, Footer: c.luckCoverage(s)}}
	if c.Args.Has("match") {
		reply.Card.Title = w.Sprintf("Luck in match %d", c.Args.Int("match"))
	}
	var names [2]string
	for i, coach := range s.Coaches {
		names[i] = w.CoachName(coach.Name, coach.Number)
	}
	if len(s.Coaches) == 2 && !s.Running {
		reply.Card.Lines = []text.Message{w.Luckier(names, lucks)}
	}
	defer c.bot.press.Hold(c.Context)()
	for i, luck := range lucks {
		tally := s.Tallies[i]
		field := chat.Field{Name: names[i], Lines: append(w.Luck(luck, s.Running && s.Coaches != nil), w.FaceTables(tally)...)}
		if s.Coaches == nil {
			field.Name = w.Say("Everyone's dice")
			if even := w.Evenness(tally); len(even) > 0 {
				field.Lines = append(field.Lines, even)
			}
		}
		reply.Card.Fields = append(reply.Card.Fields, field)
		if tally == (odds.Tally{}) {
			continue
		}
		chart, err := report.LuckChart(w, field.Name, tally)
		if err != nil {
			return chat.Reply{}, err
		}
		reply.Files = append(reply.Files, chat.File{Name: partName("luck", i, len(s.Tallies), "png"), AltText: chart.Alt, Data: chart.PNG})
	}
	if len(reply.Files) == 1 {
		reply.Card.Image = reply.Files[0].Name
	}
	return reply, nil
}

// luckCoverage says which dice were counted, and what the figures cannot show.
func (c *call) luckCoverage(s app.Luck) text.Message {
	w, where := c.ownWords(), text.Phrase("in this server")
	switch {
	case c.Args.Has("match"):
		where = "in the match"
	case c.Server == "":
		where = "in this direct message"
	case !c.Result.Caller.Commissioner:
		where = "in this channel and the matches posted to the league channel"
	}
	covers := w.Plural(s.Events, "From %d event %s.", "From %d events %s.", s.Events, where)
	if s.Partial && s.Events > 0 {
		covers = w.Format("From the newest %d events %s, back to %s.", s.Events, where, render.When(s.Since))
	}
	return text.Join("\n",
		text.Join(" ", covers, w.Format("Undone and re-rolled dice count; secret ones wait until they are shown, or their match is over.")),
		w.Format("A die counts for the team that a high roll would help. The weather, distances and the like are nobody's."),
		w.Format("Usual is where 19 fair runs in 20 fall. Luck says nothing of which rolls mattered, or of cheating: that is for `/audit verify`."))
}
