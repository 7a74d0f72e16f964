package commands

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/lookup"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func ruleCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "rule", Summary: "Look up a rule, skill, position, inducement or result by name",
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
	hit, chosen := c.labelled(book, c.Args["topic"])
	if chosen {
		hits = slices.Insert(slices.DeleteFunc(hits, func(h lookup.Hit) bool { return h.Ref() == hit.Ref() }), 0, hit)
	}
	if len(hits) == 0 || !hits[0].Answers() {
		return c.noSuchTopic(c.Args["topic"], hits), nil
	}
	hits = slices.DeleteFunc(hits, func(hit lookup.Hit) bool { return !hit.Answers() })
	if !chosen && isDisputed(hits) {
		reply := private(c.ownWords().Format("“%s” is not in the rules in force, %s. Other rules have their own:", c.Args["topic"], book.Name))
		reply.Rows = inRows(c.topicButtons(hits))
		return reply, nil
	}
	reply := chat.Reply{Message: c.words().Topic(hits[0], book.Name)}
	reply.Rows = inRows(c.topicButtons(hits[1:]))
	return reply, nil
}

// isDisputed reports whether the best answer is another ruleset's, and a third has one that is as good.
func isDisputed(hits []lookup.Hit) bool {
	best := hits[0]
	return !best.InForce && slices.ContainsFunc(hits, func(h lookup.Hit) bool {
		return h.Fit == best.Fit && h.Rulesets[0] != best.Rulesets[0] && (h.Position == nil) == (best.Position == nil)
	})
}

// labelled finds the topic whose suggestion reads just so, since a client may send
// a suggestion's label in place of its value.
func (c *call) labelled(book tables.Book, label string) (lookup.Hit, bool) {
	for _, r := range slices.Insert(book.Library.Rulesets(), 0, book.Ruleset) {
		if r != book.Ruleset && !strings.Contains(label, r.Name) && utf8.RuneCountInString(label) < maxWord {
			continue // another ruleset's labels name it, unless they are cut short
		}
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
