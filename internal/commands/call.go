package commands

import (
	"cmp"
	"slices"

	"dugout/internal/app"
	"dugout/internal/chat"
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
	sent    chat.Args // as they came, with their line breaks
}

// words are for a public reply: in the league's language, with the names of the call's match.
func (c *call) words() render.Words { return c.wordsIn(c.Language()) }

// ownWords are for a private reply, in the caller's language.
func (c *call) ownWords() render.Words { return c.wordsIn(c.Locale) }

func (c *call) wordsIn(locale text.Locale) render.Words {
	words := c.bot.words(locale)
	if c.Result == nil {
		return words
	}
	if e := c.Result.Event; e == nil || e.Match != 0 {
		words = words.In(c.Result.Match)
	}
	return words.Under(c.Result.Book.Ruleset)
}

// play answers with what the rules made of an input, under a title if it has one,
// and the buttons that follow from it.
func (c *call) play(title text.Phrase, input rules.Input) (chat.Reply, error) {
	played, err := c.Play(input)
	if err != nil {
		return chat.Reply{}, err
	}
	result, reply := c.Result, chat.Reply{}
	if result.Event != nil && result.Event.Secret {
		return c.secretStub(), nil
	}
	if played.Phases != nil {
		reply.Message = c.words().Again(played.Earlier, played.Phases)
	}
	if result.Event != nil {
		reply.Message = c.show(title)
	}
	if c.Playing != nil && (result.Event == nil || result.Event.Match != 0) {
		reply.Rows = c.controls().afterRoll()
	} else if result.Match == nil && result.Event != nil {
		reply.Rows = c.followUnmatched()
	}
	return reply, nil
}

// show renders the call's event.
func (c *call) show(title text.Phrase) chat.Message {
	words := c.words()
	m := words.Event(c.Result.Event, words.Say(title), c.User.Name, c.rulesLabel())
	if c.Command == turnPath && len(m.Lines) > 0 {
		m.Lines[0] = slices.Insert(m.Lines[0], 1, words.Standing(c.Result.Match)...)
	}
	return m
}

// addNotices adds what the channel is owed besides the answer: word of any lost
// replies, a first choice of rules, and the commitment of a seal that has not been posted.
func (c *call) addNotices(reply *chat.Reply) {
	if c.Result == nil {
		return
	}
	var lost []text.Message
	for _, e := range c.Result.Unshown {
		line, seal := c.bot.words(c.Language()).Unshown(e)
		lost, reply.Footer = append(lost, line), text.Join("\n", seal, reply.Footer)
	}
	reply.Lines = append(lost, reply.Lines...)
	c.offerRules(reply)
	e, revealed := c.Result.Event, cmp.Or(c.Result.Reveal, c.Result.Renewal)
	if sealed := e != nil && e.NextSeal == "" && (e.Unsealed || event.Has[event.Started](e.Changes)); sealed || revealed != nil {
		c.noteSeals(reply, revealed, sealed)
	}
}

// private is a reply that only the caller sees.
func private(lines ...text.Message) chat.Reply {
	return chat.Reply{Message: chat.Message{Lines: lines}, Private: true}
}
