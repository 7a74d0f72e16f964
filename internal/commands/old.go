package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// enterResult adds a result to the season in play, and may queue its summary.
func enterResult(a *engine.Action, r *league.Result, post bool) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	r.Season, r.At, r.Channel = season.Number, a.Event.At, a.Channel
	if err := a.Tx.SaveResult(a.Server, *r); err != nil || !post {
		return err
	}
	return a.Tx.QueuePost(a.Server, r.Match, a.Channel)
}

// historyOf is this season's recent results for the coaches of a match.
func historyOf(a *engine.Action, r league.Result) (league.History, error) {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return nil, err
	}
	return a.Tx.RecentResultsOf(a.Server, season.Number, r.Teams.Home.Coach, r.Teams.Away.Coach)
}

// playedResult is the result so far of the match that the action is in.
func playedResult(a *engine.Action) league.Result {
	r := league.Of(a.Play.Match)
	r.Terms = league.TermsOf(a.Play.Book.Ruleset)
	return r
}

// findRuleset reads the rules option: a name, a title or a whole suggestion.
func findRuleset(a *engine.Action) (*tables.Ruleset, error) {
	asked := tables.Slug(a.Args["rules"])
	var names []string
	for _, r := range a.Play.Book.Library.Rulesets() {
		if asked == tables.Slug(r.Name) || asked == tables.Slug(r.Title) || asked == tables.Slug(app.RulesetLabel(r)) {
			understood(a, "rules", r.Name)
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, rules.Refuse("There are no rules called “%s”. Choose %s.", a.Args["rules"], rules.List(names, "or"))
}

func needMatch(a *engine.Action) error {
	if a.Match == nil {
		return engine.ErrNoMatch
	}
	return nil
}

func suggestRulesets(a *engine.Action, typed string) ([]chat.Choice, error) {
	return matching(rulesetChoices(a.Play.Book.Library), typed), nil
}
