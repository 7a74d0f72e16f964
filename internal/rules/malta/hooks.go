package malta

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Hooks joins the bunnies to the ordinary procedures.
func Hooks() rules.Hooks {
	return rules.Hooks{
		Rerolls: map[event.RetryKind]func(*rules.Play, event.Retry) error{event.RetryEggHunt: func(p *rules.Play, retry event.Retry) error {
			w, err := OpenWarren(p)
			if err != nil {
				return err
			}
			return w.Hunt(retry.Side)
		}},
		HalfTime: func(p *rules.Play) error {
			if w, err := OpenWarren(p); err == nil && InPlay(p) {
				return w.HalfTime()
			}
			return nil
		},
	}
}
