package wh40kfc

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Hooks lets a Wild Animal's roll be re-rolled.
func Hooks() rules.Hooks {
	again := func(p *rules.Play, retry event.Retry) error { return RollWildAnimal(p, retry.Fights) }
	return rules.Hooks{Rerolls: map[event.RetryKind]func(*rules.Play, event.Retry) error{event.RetryWildAnimal: again}}
}
