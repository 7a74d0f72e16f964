package commands

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// maxGold is the most gold that an option takes.
const maxGold = 9_999_000

func detailOptions() []chat.Option {
	detail := func(d event.Detail, summary string, most int) chat.Option {
		return integer(string(d), summary, 0, most)
	}
	return []chat.Option{
		detail(event.Rating, "Team rating, for the handicap and winnings", 9999),
		detail(event.TeamValue, "Team value: 1100 or 1100000", maxGold),
		detail(event.FanFactor, "Fan factor", 99),
		detail(event.DedicatedFans, "Dedicated fans", 99),
		detail(event.Cheerleaders, "Cheerleaders", 99),
		detail(event.Assistants, "Assistant coaches", 99),
		detail(event.Rerolls, "Team re-rolls for each half", 20),
		detail(event.Bribes, "Bribes brought to the match", 20),
		detail(event.Kegs, "Kegs, each +1 to recover from a knock-out", 9),
		detail(event.Apothecaries, "Apothecaries; one unless given", 9),
	}
}

func teamCommands() []*command {
	return append([]*command{{
		Command: chat.Command{
			Path: "match team", Summary: "Give your team's name and numbers, or with no options fill in a form", Access: chat.Coaches,
			Options: append([]chat.Option{ownSide(), teamNameOption("name", "The team's name")}, detailOptions()...),
			Example: "/match team fan_factor:5 cheerleaders:2 rerolls:3",
		},
		run: describeTeam, suggest: map[string]suggester{"name": suggestTeams("")}, resumes: true,
	}, {
		Command: chat.Command{Path: "match form", Summary: "Open the team form", Access: chat.Coaches, Hidden: true},
		run:     teamForm, pressed: []string{"more"},
	}}, slices.Concat(waitingCommands(), playerCommands(), inducementCommands())...)
}

// inThousands reads gold written either in thousands or in full.
func inThousands(gold int) int {
	if gold >= 10_000 {
		return gold / 1000
	}
	return gold
}

func describeTeam(c *call) (chat.Reply, error) {
	if len(c.Args) == 0 || len(c.Args) == 1 && c.Args.Has("side") {
		if c.Press != chat.NotPressed {
			return chat.Reply{}, text.Errorf("The form was empty, so nothing has changed.")
		}
		return teamForm(c)
	}
	d := rules.Describe{Side: event.Side(c.Args["side"]), Name: c.Args["name"]}
	for _, o := range detailOptions() {
		if c.Args.Has(o.Name) {
			d.Details = append(d.Details, rules.Given{Detail: event.Detail(o.Name), Value: inThousands(c.Args.Int(o.Name))})
		}
	}
	if err := c.Describe(d); err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: c.show("")}
	reply.Rows = c.controls().afterRoll()
	return reply, nil
}

func teamForm(c *call) (chat.Reply, error) {
	second := c.Args.Bool("more")
	form, err := c.TeamForm(event.Side(c.Args["side"]), second)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.detailsForm(form, !second), nil
}

// detailsForm may also ask for the team's name. It is filled in from the coach's last match.
func (c *call) detailsForm(asked app.DetailsForm, named bool) chat.Reply {
	words := c.ownWords()
	form := &chat.Form{
		Title:  words.Sprintf("Team details: %s", words.Team(asked.Side)),
		Action: c.controls().button("", chat.Repeatable, "match team", sideArg(asked.Side)).Action,
	}
	if named {
		form.Inputs = []chat.Input{{Option: "name", Label: words.Say("Team name"), Value: cmp.Or(asked.Team.Name, asked.Earlier.Name), Max: maxName}}
	}
	for _, d := range asked.Details {
		form.Inputs = append(form.Inputs, chat.Input{
			Option: string(d), Label: text.Capital(words.Name(rules.DetailFact(d))), Value: cmp.Or(detailOf(asked.Team, d), detailOf(asked.Earlier, d)), Max: 7,
		})
	}
	return chat.Reply{Form: form}
}

func detailOf(team *match.Team, d event.Detail) string {
	if !team.Knows(d) {
		return ""
	}
	return strconv.Itoa(team.Details[d])
}
