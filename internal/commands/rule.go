package commands

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/lookup"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func ruleCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "rule", Summary: "Look up a rule, weapon, inducement or result by name",
			Options: []chat.Option{required(suggested("topic", "What to look up, such as deathroller or bb2020/blitz"))},
			Example: "/rule topic:deathroller",
		},
		run: lookUpRule, suggest: map[string]suggester{"topic": suggestTopics},
	}}
}

func lookUpRule(c *call) (chat.Reply, error) {
	found, err := c.Look()
	if err != nil {
		return chat.Reply{}, err
	}
	book := found.Book
	hits := lookup.Search(book, c.Args["topic"])
	if hit, ok := c.labelled(book, c.Args["topic"]); ok {
		hits = slices.Insert(slices.DeleteFunc(hits, func(h lookup.Hit) bool { return h.Ref() == hit.Ref() }), 0, hit)
	}
	if len(hits) == 0 || !hits[0].Answers() {
		return c.noSuchTopic(c.Args["topic"], hits), nil
	}
	reply := chat.Reply{Message: c.words().Topic(hits[0], book.Name)}
	related := slices.DeleteFunc(hits[1:], func(hit lookup.Hit) bool { return !hit.Answers() })
	reply.Rows = inRows(c.topicButtons(related))
	return reply, nil
}

// labelled finds the topic whose suggestion reads just so, since a client may send
// a suggestion's label in place of its value.
func (c *call) labelled(book tables.Book, label string) (lookup.Hit, bool) {
	for _, r := range slices.Insert(book.Library.Rulesets(), 0, book.Ruleset) {
		for _, topic := range lookup.Topics(r) {
			if hit := (lookup.Hit{Topic: topic, InForce: r == book.Ruleset}); c.topicLabel(hit) == label {
				return hit, true
			}
		}
	}
	return lookup.Hit{}, false
}

func (c *call) topicLabel(hit lookup.Hit) string {
	return chat.Clean(fmt.Sprintf("%.*s", maxWord, c.ownWords().TopicLabel(hit)))
}

func (c *call) noSuchTopic(asked string, hits []lookup.Hit) chat.Reply {
	buttons := c.topicButtons(hits)
	if len(buttons) == 0 {
		return private(c.ownWords().Format("No rule is called “%s”, or anything like it. Try one word of its name, as in `/rule topic:foul`.", asked))
	}
	labels := make([]string, len(buttons))
	for i, button := range buttons {
		labels[i] = button.Label
	}
	reply := private(c.ownWords().Format("No rule is called “%s”. Did you mean %s?", asked, text.AnyOf(labels)))
	reply.Rows = inRows(buttons)
	return reply
}

// topicButtons is one row, of the first topics that a button has room to name.
func (c *call) topicButtons(hits []lookup.Hit) []chat.Button {
	var buttons []chat.Button
	for _, hit := range hits {
		button := chat.Button{
			Label:  fmt.Sprintf("%.*s", chat.MaxLabel, c.ownWords().TopicLabel(hit)),
			Action: chat.Action{Command: "rule", Args: chat.Args{"topic": hit.Ref()}, Press: chat.Repeatable},
		}
		if len(button.Action.ID()) <= chat.MaxID && !slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.Label == button.Label }) {
			buttons = append(buttons, button)
		}
		if len(buttons) == rowLength {
			break
		}
	}
	return buttons
}

func suggestTopics(c *call, typed string) ([]chat.Choice, error) {
	found, err := c.Look()
	if err != nil {
		return nil, err
	}
	hits := lookup.Search(found.Book, fmt.Sprintf("%.*s", maxWord, typed))
	var choices []chat.Choice
	for _, hit := range hits[:min(len(hits), chat.MaxChoices)] {
		choice := chat.Choice{Name: c.topicLabel(hit), Value: hit.Ref()}
		if utf8.RuneCountInString(choice.Value) > maxWord {
			choice.Value = choice.Name
		}
		choices = append(choices, choice)
	}
	return choices, nil
}
