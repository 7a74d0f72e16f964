package commands

import (
	"fmt"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// These commands give a roll what it is waiting for.
func waitingCommands() []*command {
	hidden := func(path, summary string) chat.Command {
		return chat.Command{Path: path, Summary: summary, Access: chat.Coaches, Hidden: true}
	}
	return []*command{
		{Command: hidden("match details", "Open a form for the details that a result waits for"), run: wantedForm, resumes: true},
		{Command: hidden("match none", "Give 0 for the details that a result waits for"), input: haveNone, resumes: true},
		{Command: hidden("match nominees", "Open a form for the MVP nominees"), run: nomineesForm, resumes: true},
	}
}

// waiting offers what dice already rolled need before they can be settled.
func (c controls) waiting() []chat.Button {
	var buttons []chat.Button
	if len(c.play.Wanted(event.Home))+len(c.play.Wanted(event.Away)) > 0 {
		buttons = append(buttons, toned(chat.Primary, c.button("Enter details", chat.Repeatable, "match details", nil)))
	}
	if c.play.MayHaveNone(event.Home) || c.play.MayHaveNone(event.Away) {
		buttons = append(buttons, c.button("We have none", chat.Repeatable, "match none", nil))
	}
	if (c.match.Ended != nil || c.match.PostMatchSeen()) && (c.play.WantsNominees(event.Home) || c.play.WantsNominees(event.Away)) {
		buttons = append(buttons, toned(chat.Primary, c.button("MVP nominees", chat.Repeatable, "match nominees", nil)))
	}
	return buttons
}

func haveNone(chat.Action) (rules.Input, error) { return rules.HaveNone{}, nil }

func wantedForm(c *call) (chat.Reply, error) {
	form, err := c.WantedForm()
	if err != nil {
		return chat.Reply{}, err
	}
	return c.detailsForm(form, false), nil
}

func nomineesForm(c *call) (chat.Reply, error) {
	side, count, err := c.Nominating()
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Form: &chat.Form{
		Title:  fmt.Sprintf("MVP nominees, %s team", side),
		Action: c.controls().button("", chat.Repeatable, "postgame", with(sideArg(side), "step", string(event.MVPRite))).Action,
		Inputs: []chat.Input{{
			Option: "nominees", Label: fmt.Sprintf("%d names or numbers, with commas", count), Max: maxLabel,
		}},
	}}, nil
}
