package advanced

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Hooks joins these kicks to the ordinary procedures.
func Hooks() rules.Hooks {
	return rules.Hooks{
		Rerolls: map[event.RetryKind]func(*rules.Play, event.Retry) error{event.RetryKick: func(p *rules.Play, retry event.Retry) error {
			t, err := Open(p)
			if err == nil {
				t.Again(*retry.Kick)
			}
			return err
		}},
		Kickoff: func(p *rules.Play, kicker event.Side, kickSkill bool) (bool, error) {
			if !p.Book.HasKicking() {
				return false, nil
			}
			if kickSkill {
				return true, rules.Refuse("In the `%s` rules the ball does not deviate, so leave out `kick_skill`. `/special advanced kickoff` takes Big Boot.", p.Book.Name)
			}
			return true, Tee{rules.League{Play: p, Rules: p.Book.Ruleset}}.Kick(Order{Side: kicker})
		},
	}
}
