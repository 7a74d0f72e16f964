package commands

import (
	"fmt"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// These commands give a roll what it is waiting for.
func waitingCommands() []*command {
	hidden := func(path, summary string, run handler) *command {
		return &command{Command: chat.Command{Path: path, Summary: summary, Access: chat.Coaches, Hidden: true}, run: run, resumes: true}
	}
	return []*command{
		hidden("match details", "Open a form for the details that a result waits for", wantedForm),
		hidden("match none", "Give 0 for the details that a result waits for", rolling("", haveNone)),
		hidden("match nominees", "Open a form for the MVP nominees", nomineesForm),
	}
}

// waiting offers what dice already rolled need before they can be settled.
func (c controls) waiting() []chat.Button {
	var buttons []chat.Button
	if c.play.DescribeWanted() != "" {
		buttons = append(buttons,
			toned(chat.Primary, c.button("Enter details", chat.Repeatable, "match details", nil)),
			c.button("We have none", chat.Repeatable, "match none", nil))
	}
	if (c.match.Ended != nil || c.match.PostMatchSeen()) && (c.play.WantsNominees(event.Home) || c.play.WantsNominees(event.Away)) {
		buttons = append(buttons, toned(chat.Primary, c.button("MVP nominees", chat.Repeatable, "match nominees", nil)))
	}
	return buttons
}

// checkLate lets a match that is over take details only if a result waits for some of them.
func checkLate(a *engine.Action, side event.Side, details []event.Detailed) error {
	ended := a.Match.Ended
	if ended == nil {
		return nil
	}
	wanted := a.Play.Wanted(side)
	switch {
	case ended.How == event.Abandoned || !slices.ContainsFunc(details, func(d event.Detailed) bool { return slices.Contains(wanted, d.Detail) }):
		return engine.ErrNoMatch
	case a.Args.Has("name"):
		return rules.Refuse("Match %d is over, so leave out `name`. `/league amend` changes a result's names.", a.Match.Number)
	}
	return nil
}

// sideThatOwes is the first side that owes something, of those that the caller may act for.
func sideThatOwes(a *engine.Action, owes func(event.Side) bool, what string) (event.Side, error) {
	for _, side := range event.Sides() {
		if _, err := a.Side(side); err == nil && a.Caller.Side != "" && owes(side) {
			return side, nil
		}
	}
	if a.Caller.Side == "" {
		return "", rules.Refuse("That button is for the coaches. To give a team's %s, type the command with `side:home` or `side:away`.", what)
	}
	return "", rules.Refuse("Nothing is waiting for the %s of %s.", what, a.Caller.Side)
}

func sideWanted(a *engine.Action) (event.Side, error) {
	return sideThatOwes(a, func(side event.Side) bool { return len(a.Play.Wanted(side)) > 0 }, "details")
}

func haveNone(a *engine.Action) error {
	side, err := sideWanted(a)
	if err != nil {
		return err
	}
	return a.Play.HaveNone(side)
}

func wantedForm(c *call) (chat.Reply, error) {
	var side event.Side
	var wanted []event.Detail
	result, err := c.do(func(a *engine.Action) (err error) {
		side, err = sideWanted(a)
		wanted = a.Play.Wanted(side)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.detailsForm(result, side, wanted, false)
}

func nomineesForm(c *call) (chat.Reply, error) {
	var side event.Side
	result, err := c.do(func(a *engine.Action) (err error) {
		side, err = sideThatOwes(a, a.Play.WantsNominees, "nominees")
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Form: &chat.Form{
		Title:  fmt.Sprintf("MVP nominees, %s team", side),
		Action: c.controls().button("", chat.Repeatable, "postgame", with(sideArg(side), "step", string(event.MVPRite))).Action,
		Inputs: []chat.Input{{
			Option: "nominees", Label: fmt.Sprintf("%d names or numbers, with commas", result.Book.Numbers.MVPNominees), Max: maxLabel,
		}},
	}}, nil
}
