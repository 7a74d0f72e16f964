package app

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// Asked is a request that has been put to the other coach.
type Asked struct {
	Terms   Terms
	Earlier *event.Event // the roll that it would repeat, if any
}

// Ask puts the call, with every option, to the other coach, since a rule has said that it takes both.
func (c *Call) Ask(unagreed *rules.Unagreed) (asked Asked, err error) {
	seen := c.Playing
	_, err = c.Do(func(a *engine.Action) (err error) {
		if a.Match == nil || a.Match.Position() != seen.Position() {
			return text.Errorf("The match has just moved on. Type `/%s` again if you still need it.", c.Command)
		}
		if unagreed.Earlier != 0 {
			asked.Earlier = new(event.Event)
			if *asked.Earlier, err = a.Tx.Event(a.Channel, unagreed.Earlier); err != nil {
				return err
			}
		}
		asked.Terms, err = a.Ask(engine.Wish{Command: c.Command, Args: c.Args, Details: unagreed.Details})
		return err
	})
	return asked, err
}

// Grant turns the call into the one that was asked for on some terms, with the leave of
// both coaches. Its dice then come from the Confirm's own interaction.
func (c *Call) Grant(terms Terms) error {
	var wish engine.Wish
	_, err := c.Do(func(a *engine.Action) (err error) {
		wish, err = a.Grant(terms)
		return err
	})
	if err == nil {
		c.Command, c.Args, c.Press, c.granted = wish.Command, wish.Args, chat.NotPressed, terms
	}
	return err
}
