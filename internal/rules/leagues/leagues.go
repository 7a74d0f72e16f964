// Package leagues gathers the leagues' own rules, which package rules cannot import.
package leagues

import (
	"dugout/internal/rules"
	"dugout/internal/rules/advanced"
	"dugout/internal/rules/malta"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/rules/wh40kfc"
)

// Hooks returns every league's, in the order that they are called.
func Hooks() []rules.Hooks {
	return []rules.Hooks{ocbbl.Hooks(), advanced.Hooks(), malta.Hooks(), wh40kfc.Hooks(), {Next: offerSecretWeapon}}
}
