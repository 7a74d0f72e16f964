package commands

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/rules"
)

// A call is one request on its way to a reply.
type call struct {
	engine.Order
	ctx      context.Context
	bot      *Bot
	command  *command
	playing  *match.State   // the match that the caller was acting in, if any
	result   *engine.Result // set once the engine has committed
	granted  string         // the terms of the request that it confirms, if any
	unchosen bool           // nobody has chosen the rules in force
	queued   bool           // it has put a summary in the outbox
}

// An act is what a command does inside its transaction.
type act func(*engine.Action) error

// do runs an act, and logs the options as understood if it makes an event. A
// call may do only one thing that makes an event.
func (c *call) do(fn act) (*engine.Result, error) {
	result, err := c.bot.Engine.Do(c.ctx, c.Order, func(a *engine.Action) error {
		if a.Play.InMatch() {
			c.playing = a.Match
		}
		a.Play.Official = a.Caller.Officiates()
		if c.granted != "" {
			if _, err := a.Grant(c.granted); err != nil {
				return err
			}
		}
		if err := fn(a); err != nil {
			return err
		}
		if a.Match != nil && a.Play.InMatch() {
			if err := c.rework(a); err != nil {
				return err
			}
		}
		c.noteOptions(a)
		c.unchosen = !a.RulesChosen()
		return nil
	})
	if err == nil {
		c.result = result
	}
	return result, err
}

// noteOptions puts in the event each option that the act did not. Free text and
// ids are kept beside the log, where they can be erased.
func (c *call) noteOptions(a *engine.Action) {
	for _, o := range c.command.Options {
		value, given := c.Args[o.Name]
		if _, noted := a.Event.Request[o.Name]; noted || !given {
			continue
		}
		if o.Kind == chat.Integer || o.Kind == chat.Boolean || o.Choices != nil {
			understood(a, o.Name, value)
		} else {
			a.Event.Request[o.Name] = a.Play.Keep(value).Phrase()
		}
	}
}

// understood logs what an option was taken to mean, in the bot's own words.
func understood(a *engine.Action, option, value string) {
	a.Event.Request[option] = event.Literal(value)
}

// enrolOption gives the person named by an option a number, and logs that in place of their id.
func enrolOption(a *engine.Action, option string) (event.Coach, error) {
	user, ok := a.Users[chat.UserID(a.Args[option])]
	if !ok || user.Bot {
		return 0, rules.Refuse("`%s` must be a person in this server.", option)
	}
	coach, err := a.Enrol(user)
	understood(a, option, strconv.Itoa(int(coach)))
	return coach, err
}

// side is the side that the caller acts for: the one in the side option, or their own.
func side(a *engine.Action) (event.Side, error) { return a.Side(event.Side(a.Args["side"])) }

// forSide is an act for one of the caller's sides.
func forSide(fn func(a *engine.Action, side event.Side) error) act {
	return func(a *engine.Action) error {
		side, err := side(a)
		if err != nil {
			return err
		}
		return fn(a, side)
	}
}

// rolling answers with an act's event, under a title if it has one, and the
// buttons that follow from it.
func rolling(title string, fn act) handler {
	return func(c *call) (chat.Reply, error) { return c.roll(title, fn) }
}

func (c *call) roll(title string, fn act) (chat.Reply, error) {
	var again chat.Message
	result, err := c.do(func(a *engine.Action) error {
		err := fn(a)
		if made, ok := errors.AsType[*rules.Made](err); ok {
			again, err = showAgain(a, made)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: again}
	if result.Event != nil {
		reply.Message = c.show(title)
	}
	if c.playing != nil && (result.Event == nil || result.Event.Match != 0) {
		reply.Rows = controlsFor(result).afterRoll()
	}
	return reply, nil
}

// show renders the call's event.
func (c *call) show(title string) chat.Message {
	return render.Event(c.result.Event, c.names(), title, c.User.Name, c.rulesLabel())
}

// names is what the phrases of the call's event refer to.
func (c *call) names() event.Names {
	e := c.result.Event
	if e.Match == 0 || c.result.Match == nil {
		return event.Names{Text: e.Text}
	}
	return c.result.Match.Names(e.Text)
}

// showAgain finds the events that made some rites.
func showAgain(a *engine.Action, made *rules.Made) (chat.Message, error) {
	var numbers []int
	for observed, n := range a.Match.Rites {
		if slices.Contains(made.Rites, observed.Rite) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	var events []event.Event
	for _, n := range slices.Compact(numbers) {
		e, err := a.Tx.Event(a.Channel, n)
		if err != nil {
			return chat.Message{}, err
		}
		e.Steps = slices.DeleteFunc(e.Steps, func(s event.Step) bool { return !a.Match.MadeIn(s.Rite, n) })
		events = append(events, e)
	}
	return render.Again(events, made.Rites, a.Play.Names()), nil
}

// addNotices adds what the channel is owed besides the answer: word of any lost
// replies, a first choice of rules, and the commitment of a seal that has not been posted.
func (c *call) addNotices(reply *chat.Reply) {
	if c.result == nil {
		return
	}
	var lost []chat.Text
	for _, e := range c.result.Unshown {
		lost = append(lost, render.Unshown(e))
	}
	reply.Lines = append(lost, reply.Lines...)
	if renewal := c.result.Renewal; renewal != nil {
		reply.Footer = chat.Join("\n", append([]chat.Text{reply.Footer}, revealLines(renewal)...)...)
	}
	c.offerRules(reply)
	if e := c.result.Event; e != nil && e.NextSeal == "" && (e.Unsealed || event.Has[event.Started](e.Changes)) {
		reply.Footer = chat.Join("\n", render.Seal(e.Seal), reply.Footer)
	}
}

// private is a reply that only the caller sees.
func private(lines ...chat.Text) chat.Reply {
	return chat.Reply{Message: chat.Message{Lines: lines}, Private: true}
}
