package commands

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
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
	}}, waitingCommands()...)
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
			return chat.Reply{}, rules.Refuse("The form was empty, so nothing has changed.")
		}
		return teamForm(c)
	}
	return c.roll("", forSide(func(a *engine.Action, side event.Side) error {
		var details []event.Detailed
		for _, o := range detailOptions() {
			if a.Args.Has(o.Name) {
				details = append(details, event.Detailed{Side: side, Detail: event.Detail(o.Name), Value: inThousands(a.Args.Int(o.Name))})
			}
		}
		if err := checkLate(a, side, details); err != nil {
			return err
		}
		if err := a.Play.Describe(side, a.Args["name"], details); err != nil {
			return err
		}
		return checkFielded(a)
	}))
}

// teamForm asks for what the match's rules use. A form has room for five things,
// so the rarer ones are on a second.
func teamForm(c *call) (chat.Reply, error) {
	var own event.Side
	result, err := c.do(func(a *engine.Action) (err error) {
		if a.Match.Ended != nil {
			return engine.ErrNoMatch
		}
		own, err = side(a)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	more := c.Args.Bool("more")
	return c.detailsForm(result, own, formDetails(result.Book.Ruleset, more), !more)
}

// detailsForm asks for some of a team's details, and may ask for its name. It is
// filled in from the coach's last match.
func (c *call) detailsForm(result *engine.Result, side event.Side, details []event.Detail, named bool) (chat.Reply, error) {
	team := result.Match.Team(side)
	earlier, err := c.previousTeam(team.Coach, result.Match.Number)
	form := &chat.Form{
		Title:  fmt.Sprintf("Team details, %s team", side),
		Action: c.controls().button("", chat.Repeatable, "match team", sideArg(side)).Action,
	}
	if named {
		form.Inputs = []chat.Input{{Option: "name", Label: "Team name", Value: cmp.Or(team.Name, earlier.Name), Max: maxName}}
	}
	for _, d := range details {
		name := rules.DetailName(d)
		form.Inputs = append(form.Inputs, chat.Input{
			Option: string(d), Label: strings.ToUpper(name[:1]) + name[1:], Value: cmp.Or(detailOf(team, d), detailOf(earlier, d)), Max: 7,
		})
	}
	return chat.Reply{Form: form}, err
}

func formDetails(r *tables.Ruleset, more bool) []event.Detail {
	following, worth := event.FanFactor, event.Rating
	if r.Variants.Fans == tables.FansDedicated {
		following, worth = event.DedicatedFans, event.TeamValue
	}
	if more {
		return []event.Detail{worth, event.Apothecaries, event.Bribes, event.Kegs}
	}
	return []event.Detail{event.Rerolls, following, event.Cheerleaders, event.Assistants}
}

func detailOf(team *match.Team, d event.Detail) string {
	if !team.Knows(d) {
		return ""
	}
	return strconv.Itoa(team.Details[d])
}

// previousTeam is a coach's team as it was in their last match, or a blank one.
func (c *call) previousTeam(coach event.Coach, before int) (*match.Team, error) {
	team, server := &match.Team{}, store.ServerOf(c.Request)
	err := c.bot.Engine.Read(c.Context, func(tx *store.Tx) error {
		found, err := tx.PreviousMatch(server, coach, before)
		if err != nil || found.Number == 0 || coach == 0 {
			return err
		}
		events, err := tx.MatchEvents(server, found.Number)
		m := match.Fold(events)
		team = m.Team(m.SideOf(coach))
		return err
	})
	return team, err
}
