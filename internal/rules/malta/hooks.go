package malta

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// Hooks joins the bunnies to the ordinary procedures.
func Hooks() rules.Hooks {
	again := func(p *rules.Play, retry event.Retry) error { return EggHunt{retry.Side}.Resolve(p) }
	return rules.Hooks{
		Rerolls: map[event.RetryKind]func(*rules.Play, event.Retry) error{event.RetryEggHunt: again},
		HalfTime: func(p *rules.Play) error {
			if l, err := easter(p); err == nil && inPlay(p) { // the half still ends if the server has removed those rules
				return halfTime(l)
			}
			return nil
		},
		Fielded: addBunny,
		Injured: noticeBunny,
		Next:    next,
	}
}

// inPlay reports whether a match has bunnies: its rules say so, or its coaches have used one.
func inPlay(p *rules.Play) bool {
	teams := &p.Match.Teams
	return p.Book.HasEaster() || teams.Home.Bunny != match.Bunny{} || teams.Away.Bunny != match.Bunny{}
}

func next(p *rules.Play, when rules.Occasion) []rules.Input {
	switch m := p.Match; {
	case when != rules.InDrive || !inPlay(p):
	case !m.BunniesLeft():
		return []rules.Input{EggHunt{}}
	case m.Active != "" && m.Team(m.Active).Hare != nil && !m.Team(m.Active).Hare.Savage && !m.SameTurn(m.Team(m.Active).Hare.Counted):
		return []rules.Input{HareTurn{m.Active, true}, HareTurn{m.Active, false}}
	}
	return nil
}
