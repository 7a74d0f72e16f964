package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// namedRuleset reads the rules option: a name, a title or a whole suggestion.
func namedRuleset(a *engine.Action, asked string) (*tables.Ruleset, error) {
	var names text.List
	for _, r := range a.Play.Book.Library.Rulesets() {
		if slices.Contains([]string{tables.Slug(r.Name), tables.Slug(r.Title), tables.Slug(r.Name + ": " + r.Title)}, tables.Slug(asked)) {
			a.Play.Understood("rules", r.Name)
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, text.Errorf("There are no rules called “%s”. Choose %s.", asked, names.Or())
}
