package commands

import (
	"fmt"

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
	reply := chat.Reply{Private: true, Message: chat.Message{Card: &chat.Card{Title: "Luck"}, Footer: c.luckCoverage(s)}}
	if c.Args.Has("match") {
		reply.Card.Title = fmt.Sprint("Luck in match ", c.Args.Int("match"))
	}
	for i, luck := range odds.Lucks(s.Tallies) {
		tally := s.Tallies[i]
		field := chat.Field{Name: "Everyone's dice", Lines: render.Luck(tally, luck, s.Running && s.Coaches != nil)}
		if s.Coaches != nil {
			field.Name = render.CoachName(s.Coaches[i].Name, s.Coaches[i].Number)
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
		reply.Files = append(reply.Files, chat.File{Name: partName("luck", i, len(s.Tallies), "png"), AltText: chart.Alt, Data: chart.PNG})
	}
	if len(reply.Files) == 1 {
		reply.Card.Image = reply.Files[0].Name
	}
	return reply, nil
}

// luckCoverage says which dice were counted, and what the figures cannot show.
func (c *call) luckCoverage(s app.Luck) text.Message {
	where := "this server"
	switch {
	case c.Args.Has("match"):
		where = "the match"
	case c.Server == "":
		where = "this direct message"
	case !c.Result.Caller.Commissioner:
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
