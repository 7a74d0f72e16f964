package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func rulesetChoices(library *tables.Library) []chat.Choice {
	var choices []chat.Choice
	for _, r := range library.Rulesets() {
		choices = append(choices, chat.Choice{Name: app.RulesetLabel(r), Value: r.Name})
	}
	return choices
}

func suggestRulesets(c *call, typed string) ([]chat.Choice, error) {
	found, err := c.Look()
	if err != nil {
		return nil, err
	}
	return matching(rulesetChoices(found.Book.Library), typed), nil
}

// rulesPicker is for one match, or with 0 for the channel.
func (c *call) rulesPicker(book tables.Book, match int) []chat.Menu {
	choices := rulesetChoices(book.Library)
	return []chat.Menu{{
		Prompt: c.words().Sprintf("Rules: %s", c.words().Term(book.Title)), Option: "rules", Choices: choices[:min(len(choices), chat.MaxChoices)],
		Action: chat.Action{Command: "match rules", Press: chat.Repeatable, Match: match},
	}}
}

// rulesLabel names the rules under a reply.
func (c *call) rulesLabel() string { return c.words().Term(c.Result.Book.Title) }

// offerRules puts the menu under a channel's first event, if nobody has chosen.
func (c *call) offerRules(reply *chat.Reply) {
	e, book := c.Result.Event, c.Result.Book
	if !c.Unchosen || e == nil || e.N != 1 || e.Match != 0 || len(e.Dice) == 0 || len(reply.Menus) > 0 || len(reply.Rows) >= maxRows {
		return
	}
	reply.Menus = c.rulesPicker(book, 0)
	reply.Footer = text.Join("\n", c.words().Format("Nobody has chosen this channel's rules: use the menu, or `/match rules`."), reply.Footer)
}
