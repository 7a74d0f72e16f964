package commands

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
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
		Lines:  []text.Message{text.Format("%s rolled in secret.", c.User.Name)},
		Footer: c.words().SmallPrint(result.Event, c.User.Name, result.Book.Name),
		Rows: [][]chat.Button{{
			{Label: "Peek", Action: chat.Action{Command: "secret peek", Press: chat.Repeatable, Event: n}},
			{Label: "Show", Action: chat.Action{Command: "secret show", Press: chat.Once, Event: n}},
		}},
	}}
}

// ownSecret is the secret roll that a button is for, if the caller made it.
func ownSecret(a *engine.Action) (event.Event, error) {
	e, err := a.Tx.Event(a.Channel, a.Order.Event)
	if err == nil && (!e.Secret || e.Coach != a.Caller.Number) {
		return event.Event{}, rules.Refuse("Only whoever made a secret roll can peek at it or show it.")
	}
	return e, err
}

func peek(c *call) (chat.Reply, error) {
	var secret event.Event
	_, err := c.do(func(a *engine.Action) (err error) {
		secret, err = ownSecret(a)
		return err
	})
	return private(c.words().Steps(&secret)...), err
}

func showSecret(c *call) (chat.Reply, error) {
	var secret event.Event
	_, err := c.do(func(a *engine.Action) (err error) {
		secret, err = ownSecret(a)
		a.Event.Shows = secret.N
		a.Play.Say("The secret roll #%d is shown.", secret.N)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	m := c.show("")
	m.Lines = append(m.Lines, c.words().Steps(&secret)...)
	return chat.Reply{Message: m}, nil
}
