package commands

import (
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
		Title:  c.ownWords().Sprintf("MVP nominees: %s", c.ownWords().Team(side)),
		Action: c.controls().button("", chat.Repeatable, "postgame", with(sideArg(side), "step", string(event.MVPPhase))).Action,
		Inputs: []chat.Input{{
			Option: "nominees", Label: c.ownWords().Sprintf("%d names or numbers, with commas", count), Max: maxLabel,
		}},
	}}, nil
}
