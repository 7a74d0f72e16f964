package commands

import (
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/text"
)

func seasonCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "league season", Summary: "Close this season and start the next; old ones stay readable", Access: chat.Commissioners,
			Options: []chat.Option{typed("name", "The new season's name", maxName)}, Example: "/league season name:Spring Cup",
		},
		run: changeSeason, pressed: []string{confirmArg},
	}}
}

func changeSeason(c *call) (chat.Reply, error) {
	var preview *app.SeasonPreview
	var err error
	if c.Args.Has(confirmArg) {
		err = c.CloseSeason(c.Args[confirmArg])
	} else {
		preview, err = c.NewSeason(c.Args["name"])
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case preview == nil:
		return chat.Reply{Message: c.show("")}, nil
	}
	reply := private() // it lists matches that have not been published
	reply.Card, reply.Footer = render.ClosingSeason(preview.Closing), text.Format("Nothing changes until you confirm.")
	confirm := chat.Action{Command: c.Command, Args: chat.Args{confirmArg: preview.Terms}, Press: chat.Once}
	reply.Rows = [][]chat.Button{{{Label: "Confirm", Tone: chat.Bad, Action: confirm}}}
	return reply, nil
}

func seasonOption() chat.Option { return suggested("season", "An earlier season, by number or name") }

func suggestSeasons(c *call, typed string) ([]chat.Choice, error) {
	seasons, err := c.Seasons()
	choices := make([]chat.Choice, len(seasons))
	for i, s := range seasons {
		choices[i] = chat.Choice{Name: s.Title(), Value: strconv.Itoa(s.Number)}
	}
	return matching(choices, typed), err
}
