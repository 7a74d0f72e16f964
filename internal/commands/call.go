package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// A call is one request on its way to a reply.
type call struct {
	*app.Call
	bot     *Bot
	command *command
}

// An act is what a command does inside its transaction.
type act func(*engine.Action) error

// do runs an act, and logs the options as understood if it makes an event. A
// call may do only one thing that makes an event.
func (c *call) do(fn act) (*engine.Result, error) { return c.Do(fn) }

// play answers with what the rules made of an input, under a title if it has one,
// and the buttons that follow from it.
func (c *call) play(title string, input rules.Input) (chat.Reply, error) {
	return c.roll(title, func(a *engine.Action) error { return input.Resolve(a.Play) })
}

// words puts facts into the caller's language, with the names of the call's match.
func (c *call) words() render.Words {
	words := c.bot.words(c.Locale)
	if c.Result == nil {
		return words
	}
	if e := c.Result.Event; e == nil || e.Match != 0 {
		words = words.In(c.Result.Match)
	}
	return words.Under(c.Result.Book.Ruleset)
}

// understood logs what an option was taken to mean, in the bot's own words.
func understood(a *engine.Action, option string, value any) {
	a.Event.Request.Set(option, value)
}

// enrolOption gives the person named by an option a number, and logs that in place of their id.
func enrolOption(a *engine.Action, option string) (event.Coach, error) {
	user, ok := a.Users[chat.UserID(a.Args[option])]
	if !ok || user.Bot {
		return 0, rules.Refuse("`%s` must be a person in this server.", option)
	}
	coach, err := a.Enrol(user)
	understood(a, option, coach)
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
	played, err := c.Roll(fn)
	if err != nil {
		return chat.Reply{}, err
	}
	result, reply := c.Result, chat.Reply{}
	if result.Event != nil && result.Event.Secret {
		return c.secretStub(), nil
	}
	if played.Rites != nil {
		reply.Message = c.words().Again(played.Earlier, played.Rites)
	}
	if result.Event != nil {
		reply.Message = c.show(title)
	}
	if c.Playing != nil && (result.Event == nil || result.Event.Match != 0) {
		reply.Rows = c.controls().afterRoll()
	}
	return reply, nil
}

// show renders the call's event.
func (c *call) show(title string) chat.Message {
	return c.words().Event(c.Result.Event, title, c.User.Name, c.rulesLabel())
}

// addNotices adds what the channel is owed besides the answer: word of any lost
// replies, a first choice of rules, and the commitment of a seal that has not been posted.
func (c *call) addNotices(reply *chat.Reply) {
	if c.Result == nil {
		return
	}
	var lost []text.Message
	for _, e := range c.Result.Unshown {
		lost = append(lost, c.bot.words(c.Locale).Unshown(e))
	}
	reply.Lines = append(lost, reply.Lines...)
	if renewal := c.Result.Renewal; renewal != nil {
		reply.Footer = text.Join("\n", append([]text.Message{reply.Footer}, revealLines(renewal)...)...)
	}
	c.offerRules(reply)
	if e := c.Result.Event; e != nil && e.NextSeal == "" && (e.Unsealed || event.Has[event.Started](e.Changes)) {
		reply.Footer = text.Join("\n", render.Seal(e.Seal), reply.Footer)
	}
}

// private is a reply that only the caller sees.
func private(lines ...text.Message) chat.Reply {
	return chat.Reply{Message: chat.Message{Lines: lines}, Private: true}
}
