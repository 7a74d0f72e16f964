package commands

import (
	"dugout/internal/chat"
	"dugout/internal/text"
)

func secretCommands() []*command {
	return []*command{
		{Command: chat.Command{Path: "secret peek", Summary: "Look at your secret roll", Hidden: true}, run: peek},
		{Command: chat.Command{Path: "secret show", Summary: "Show everyone your secret roll", Hidden: true}, run: showSecret},
	}
}

// secretStub answers a secret roll, so that everyone knows that one was made.
func (c *call) secretStub() chat.Reply {
	result := c.Result
	n := result.Event.N
	return chat.Reply{Message: chat.Message{
		Lines:  []text.Message{c.words().Format("%s rolled in secret.", c.User.Name)},
		Footer: c.words().SmallPrint(result.Event, c.User.Name, c.rulesLabel()),
		Rows: [][]chat.Button{{
			{Label: c.words().Say("Peek"), Action: chat.Action{Command: "secret peek", Press: chat.Repeatable, Event: n}},
			{Label: c.words().Say("Show"), Action: chat.Action{Command: "secret show", Press: chat.Once, Event: n}},
		}},
	}}
}

func peek(c *call) (chat.Reply, error) {
	secret, err := c.OpenSecret(c.Event, false)
	return private(c.ownWords().Steps(&secret)...), err
}

func showSecret(c *call) (chat.Reply, error) {
	secret, err := c.OpenSecret(c.Event, true)
	if err != nil {
		return chat.Reply{}, err
	}
	m := c.show("")
	m.Lines = append(m.Lines, c.words().Steps(&secret)...)
	return chat.Reply{Message: m}, nil
}
