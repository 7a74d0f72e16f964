package advanced

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Hooks joins these kicks to the ordinary procedures.
func Hooks() rules.Hooks {
	return rules.Hooks{
		Rerolls: map[event.RetryKind]func(*rules.Play, event.Retry) error{event.RetryKick: reroll},
		Kickoff: kickoff,
		Next: func(p *rules.Play, when rules.Occasion) []rules.Input {
			if when != rules.AtKickoff || !p.Book.HasKicking() {
				return nil
			}
			return []rules.Input{Kick{Onside: true}}
		},
	}
}

func reroll(p *rules.Play, retry event.Retry) error {
	t, err := open(p)
	if err == nil {
		t.again(*retry.Kick)
	}
	return err
}

func kickoff(p *rules.Play, kicker event.Side, kickSkill bool) (bool, error) {
	switch {
	case !p.Book.HasKicking():
		return false, nil
	case kickSkill:
		return true, rules.Refuse("advanced-no-kick-skill", "rules", p.Book.Name)
	}
	return true, Kick{Side: kicker}.take(p)
}
