package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Hooks joins the college to the ordinary procedures.
func Hooks() rules.Hooks {
	return rules.Hooks{
		Steps: map[event.Phase]func(*rules.Play) error{
			event.HomePhase:     Home{}.Resolve,
			event.TakeRootPhase: takeRootStep,
			event.HeisOrcPhase:  heisOrcDue,
			event.PrizesPhase: func(p *rules.Play) error {
				if p.Match.Stage != event.Final {
					return nil
				}
				return Prizes{}.Resolve(p)
			},
		},
		BeforeKickoff: keepFans,
		AfterMatch:    afterMatch,
		HalfTime: func(p *rules.Play) error {
			keepFans(p)
			if c, err := open(p); err == nil { // the half still ends if the server has removed those rules
				c.stillRooted()
			}
			return nil
		},
		Next: func(p *rules.Play, when rules.Occasion) []rules.Input {
			if when != rules.AnyTime || !p.Match.Host.Choosing {
				return nil
			}
			return []rules.Input{Fans, Training}
		},
	}
}
