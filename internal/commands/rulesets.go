package commands

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// changeRules chooses for the match if one is running, and for the channel either way.
func changeRules(c *call) (chat.Reply, error) {
	return withPanel(func(a *engine.Action) error {
		if a.Match == nil {
			return chooseRules(a)
		}
		if err := a.MustPlay(); err != nil {
			return err
		}
		return heedingHistory(chooseRules)(a)
	})(c)
}

func chooseRules(a *engine.Action) error {
	r, err := findRuleset(a)
	if err != nil {
		return err
	}
	if err := a.Play.ChooseRules(r, leagueRules(a)); err != nil {
		return err
	}
	return a.KeepRules()
}

// findRuleset reads the rules option: a name, a title or a whole suggestion.
func findRuleset(a *engine.Action) (*tables.Ruleset, error) {
	asked := tables.Slug(a.Args["rules"])
	var names []string
	for _, r := range a.Play.Book.Library.Rulesets() {
		if asked == tables.Slug(r.Name) || asked == tables.Slug(r.Title) || asked == tables.Slug(rulesetChoice(r).Name) {
			understood(a, "rules", r.Name)
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, rules.Refuse("There are no rules called “%s”. Choose %s.", a.Args["rules"], rules.List(names, "or"))
}

func rulesetChoice(r *tables.Ruleset) chat.Choice {
	return chat.Choice{Name: r.Name + ": " + r.Title, Value: r.Name}
}

func rulesetChoices(library *tables.Library) []chat.Choice {
	var choices []chat.Choice
	for _, r := range library.Rulesets() {
		choices = append(choices, rulesetChoice(r))
	}
	return choices
}

func suggestRulesets(a *engine.Action, typed string) ([]chat.Choice, error) {
	return matching(rulesetChoices(a.Play.Book.Library), typed), nil
}

// rulesPicker is for one match, or with 0 for the channel.
func rulesPicker(book tables.Book, match int) *chat.Menu {
	choices := rulesetChoices(book.Library)
	return &chat.Menu{
		Prompt: "Rules: " + book.Name, Option: "rules", Choices: choices[:min(len(choices), chat.MaxChoices)],
		Action: chat.Action{Command: "match rules", Press: chat.Repeatable, Match: match},
	}
}

// rulesLabel names the rules under a reply: in words, until someone has chosen them.
func (c *call) rulesLabel() string {
	if c.Unchosen {
		return c.Result.Book.Title
	}
	return c.Result.Book.Name
}

// offerRules puts the menu under a channel's first event, if nobody has chosen.
func (c *call) offerRules(reply *chat.Reply) {
	e, book := c.Result.Event, c.Result.Book
	if !c.Unchosen || e == nil || e.N != 1 || e.Match != 0 || len(e.Dice) == 0 || reply.Menu != nil || len(reply.Rows) >= maxRows {
		return
	}
	reply.Menu = rulesPicker(book, 0)
	reply.Footer = text.Join("\n", text.Format("Nobody has chosen this channel's rules: use the menu, or `/match rules`."), reply.Footer)
}
