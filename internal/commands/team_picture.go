package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/report"
)

// addRosterPicture leaves the reply as it is if the team has no players, or cannot be drawn.
func (c *call) addRosterPicture(reply *chat.Reply, w render.TeamWords, v app.TeamView) {
	t := v.Team
	sheet := report.TeamSheet{
		Name: w.Title(), Roster: t.Roster(), Lists: v.Rules.Lists(),
		Detail: []string{w.Term(t.List(v.Rules).Name), w.Value().String(), v.Coaches.Name(t.Coach)},
	}
	if len(sheet.Roster.Players) == 0 {
		return
	}
	c.bot.addPicture(c.Context, &reply.Message, teamFile(t, ".png"), func() (report.Picture, error) { return report.RosterCard(w.Wording, sheet) })
}
