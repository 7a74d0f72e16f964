package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload"
)

// HouseRules are a server's own tables and rulesets, at one moment.
type HouseRules struct {
	*tables.House
	InForce tables.Book // for the server, whatever a match in the channel is played under

	version store.HouseVersion
}

// HouseRules finds the server's.
func (c *Call) HouseRules() (house HouseRules, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		house = HouseRules{a.House.House, a.House.Book(a.League.Rules), a.House.Version}
		return nil
	})
	return house, err
}

// changeHouse logs a change of house rules, which is no part of any match.
func (c *Call) changeHouse(act func(*engine.Action) error) error {
	_, err := c.Do(func(a *engine.Action) error {
		a.Play.StepAside()
		a.Play.Hint("house-matches-keep-rules")
		return act(a)
	})
	return err
}

// RemoveHouseRule removes one of the tables or rulesets that [Call.HouseRules] found.
func (c *Call) RemoveHouseRule(house HouseRules, name string) error {
	if needing := upload.Dependants(house.House, name); len(needing) > 0 {
		return text.Errorf("`%s` is needed by %s. Remove or replace that first.", name, text.AllOf(needing[:min(len(needing), 10)]))
	}
	return c.changeHouse(func(a *engine.Action) error {
		if a.House.Version != house.version {
			return text.Errorf("The house rules changed just then. Check `/houserules list`, and ask again.")
		}
		if err := a.DropHouseRule(name); err != nil {
			return err
		}
		if r := house.Rulesets[name]; r != nil {
			return rulesetRemoved(a, r)
		}
		base, _ := house.Base.Ruleset(house.Book(a.League.Rules).Name)
		a.Play.Say("house-table-removed", "name", loggedName(a, name), "restored", base.Tables[name] != nil)
		return nil
	})
}

// rulesetRemoved puts a server that played under the ruleset on the built-in one
// of that name, or else the one that it extended. It never changes the standings.
func rulesetRemoved(a *engine.Action, r *tables.Ruleset) error {
	next, builtin := a.House.Builtin.Ruleset(r.Name)
	step := a.Play.Say("house-ruleset-removed", "name", loggedName(a, r.Name), "restored", builtin)
	if a.House.Book(a.League.Rules).Name != r.Name {
		return nil
	}
	if !builtin {
		var ok bool
		if next, ok = a.House.Base.Ruleset(r.Extends); !ok {
			return text.Errorf("This server plays under `%s`, which extends nothing. First choose other rules with `/league setup`.", r.Name)
		}
		step.Set("instead", loggedName(a, next.Name))
	}
	switch points, err := rescoring(a, next); {
	case err != nil:
		return err
	case points != nil:
		return text.Errorf("Removing `%s` would rescore the season in play. First set the league's own points, or choose other rules, with `/league setup`.", r.Name)
	case builtin:
		return nil
	}
	return a.Tx.SetLeagueRules(a.Server, next.Name)
}

// loggedName is a table's or ruleset's name for the log. A built-in name is
// nobody's own words, so it is still there when they are forgotten.
func loggedName(a *engine.Action, name string) any {
	if slices.ContainsFunc(a.House.Builtin.Rulesets(), func(r *tables.Ruleset) bool { return r.Name == name || r.Tables[name] != nil }) {
		return name
	}
	return a.Play.Keep(name)
}

// rescoring returns the points of the season in play if the league took other rules,
// or nil if every result that counts is scored by those already.
func rescoring(a *engine.Action, next *tables.Ruleset) (*tables.Points, error) {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return nil, err
	}
	inUse, err := a.Tx.PointsInUse(a.Server, season.Number)
	points, now := season.Scoring.Over(next.Points), season.Scoring.Under(leagueRules(a))
	if !slices.ContainsFunc(inUse, func(p tables.Points) bool { return now.Over(p) != points }) {
		return nil, err
	}
	return &points, nil
}
