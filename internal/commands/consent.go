package commands

import (
	"errors"

	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/text"
)

const confirmPath = "match confirm"

func consentCommands() []*command {
	return []*command{{
		Command: chat.Command{Path: confirmPath, Summary: "Agree to what the other coach has asked", Access: chat.Coaches, Hidden: true},
		run:     grant, pressed: []string{confirmArg}, resumes: true,
	}}
}

// run answers the call. If a rule says that it takes both coaches, nothing of it is
// kept, and it becomes a request.
func (c *call) run() (chat.Reply, error) {
	reply, err := c.dispatch()
	if unagreed, ok := errors.AsType[*rules.Unagreed](err); ok {
		return c.request(unagreed)
	}
	c.offerFix(&reply)
	if err == nil {
		c.offerMenus(&reply)
	}
	return reply, err
}

func (c *call) dispatch() (chat.Reply, error) {
	if c.Options = c.command.Options; c.command.run != nil {
		return c.command.run(c)
	}
	input, err := c.command.input(c.Action)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.command.panel {
		return c.panel(c.PlayAndSeat(input))
	}
	return c.play(c.command.title, input)
}

// request puts the call to the other coach. It gives every option, since Confirm
// agrees to them all.
func (c *call) request(unagreed *rules.Unagreed) (chat.Reply, error) {
	asked, err := c.Ask(unagreed)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := c.ask(asked.Terms, c.words().Within(unagreed.Setting).Fact(unagreed.Wish))
	if asked.Earlier != nil {
		reply.Card = c.words().Earlier(asked.Earlier)
	}
	reply.Rows = [][]chat.Button{{c.confirmButton(confirmPath, asked.Terms)}}
	reply.Footer = text.Join("\n", c.asTyped(), reply.Footer)
	return reply, nil
}

func (c *call) asTyped() text.Message {
	words := []text.Message{text.Format("/%s", c.Command)}
	for _, o := range c.command.Options {
		if c.Args.Has(o.Name) {
			words = append(words, text.Format("%s:%s", o.Name, c.Args[o.Name]))
		}
	}
	return text.Join(" ", words...)
}

// grant runs what was asked for, as if it had just been typed.
func grant(c *call) (chat.Reply, error) {
	if err := c.Grant(c.Args[confirmArg]); err != nil {
		return chat.Reply{}, err
	}
	if c.command = c.bot.byPath[c.Command]; c.command == nil {
		return chat.Reply{}, c.unknown()
	}
	return c.dispatch()
}
