package commands

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// explain is the one place where an error becomes a reply. It reports false if
// there should be none.
func (c *call) explain(err error) (chat.Reply, bool) {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		words := c.ownWords().Within(refusal.Setting)
		reply := private(words.Fact(refusal.Fact))
		reply.Rows = inRows(c.offers(refusal.Offers, words))
		c.offerWaiting(&reply, refusal)
		if refusal.ID == rules.JoinFirst {
			action := chat.Action{Command: "match join", Press: chat.Repeatable, Match: refusal.Setting.Match.Number}
			reply.Rows = [][]chat.Button{{{Label: words.Say("Join"), Tone: chat.Good, Action: action}}}
		}
		return reply, true
	}
	if mistake, ok := errors.AsType[*text.Error](err); ok {
		return private(c.ownWords().Explain(mistake)), true
	}
	if mistake, ok := errors.AsType[*dice.Error](err); ok {
		return private(c.ownWords().Format("%s", mistake)), true
	}
	switch {
	case errors.Is(err, app.ErrRepeated):
		return chat.Reply{}, false
	case errors.Is(err, app.ErrNoMatch):
		reply := private(c.ownWords().Format("`/%s` needs a match, and none is running here. Start one with `/match start`.", c.Command))
		reply.Rows = [][]chat.Button{{
			{Label: c.ownWords().Say("Start a match"), Tone: chat.Primary, Action: chat.Action{Command: "match start", Press: chat.Repeatable}},
		}}
		return reply, true
	}
	c.bot.Logger.Error("command failed", "command", c.Command, "interaction", uint64(c.ID), "error", err)
	switch {
	case c.Result != nil && c.Result.Event != nil:
		return private(c.ownWords().Format("Dugout logged that as #%d but could not show it. It stands, and the next reply here will give its dice.", c.Result.Event.N)), true
	case errors.Is(err, app.ErrNotSaved):
		return private(c.ownWords().Format("Dugout cannot write to its log, so nothing was rolled and nothing has changed. Tell whoever hosts it: the disk may be full.")), true
	}
	return private(c.ownWords().Format("Something went wrong inside Dugout. Nothing was rolled and nothing has changed. If it happens again, tell whoever hosts it.")), true
}

// offers makes buttons that repeat the call with one more option. A button
// cannot hold a person's own words, so those are left behind.
func (c *call) offers(offers []rules.Offer, words render.Words) []chat.Button {
	var buttons []chat.Button
	for _, offer := range offers {
		args := maps.Clone(c.Args)
		maps.DeleteFunc(args, func(name, _ string) bool {
			option, _ := c.command.Option(name)
			return option.Kind == chat.Typed
		})
		args[offer.Option] = offer.Value
		button := chat.Button{Label: words.Name(offer.Label), Action: chat.Action{Command: c.Command, Args: args, Press: chat.Repeatable}}
		if c.Playing != nil {
			button = controls{match: c.Playing}.button(words.Name(offer.Label), chat.Newest, c.Command, args)
		}
		if len(button.Action.ID()) <= chat.MaxID {
			buttons = append(buttons, button)
		}
	}
	return buttons
}

// unknown refuses a command that does not exist, which the console can send,
// and so can a button or a client that is out of date.
func (c *call) unknown() error {
	if c.Press != chat.NotPressed {
		return text.Errorf("Dugout does not know that button. `/match status` gives fresh ones.")
	}
	family, _, _ := strings.Cut(c.Command, " ")
	var near []string
	for _, choice := range slices.Concat(matching(commandChoices(), c.Command), matching(commandChoices(), family)) {
		if name := "/" + choice.Value; !slices.Contains(near, name) && len(near) < 3 {
			near = append(near, name)
		}
	}
	if len(near) == 0 {
		return text.Errorf("There is no command “/%s”. `/help` lists them all.", c.Command)
	}
	return text.Errorf("There is no command “/%s”. Did you mean %s? `/help` lists them all.", c.Command, text.AnyOf(near))
}
