package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Hooks joins the college to the ordinary procedures.
func Hooks() rules.Hooks {
	return rules.Hooks{
		Steps: map[event.Rite]func(*rules.Play) error{
			event.HomeRite: func(p *rules.Play) error {
				c, err := Open(p)
				if err != nil {
					return err
				}
				return c.Home("")
			},
			event.TakeRootRite: func(*rules.Play) error {
				return rules.Refuse("Any Treemen roll to take root now: `/special ocbbl take-root`.")
			},
			event.HeisOrcRite: func(p *rules.Play) error {
				return rules.Refuse("Anyone with %d SPP rolls to turn pro now: `/special ocbbl heis-orc`.", p.Book.College.ProSPP)
			},
			event.PrizesRite: func(p *rules.Play) error {
				c, err := Open(p)
				if err != nil || p.Match.Stage != event.Final {
					return nil
				}
				return c.Prizes()
			},
		},
		BeforeKickoff: KeepFans,
		HalfTime: func(p *rules.Play) error {
			KeepFans(p)
			if c, err := Open(p); err == nil {
				c.HalfTime()
			}
			return nil
		},
	}
}
