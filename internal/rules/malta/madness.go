package malta

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// How a bunny that nothing angered may have fared.
const (
	FoundEgg   event.BunnyHarm = "egg"
	FoundNoEgg event.BunnyHarm = "no-egg"
)

// Madness resolves Easter madness: the match's own, once, or given both bunnies'
// fates a case that changes nothing.
type Madness struct {
	Fates event.BySide[event.BunnyHarm]
}

// Resolve implements [rules.Input].
func (m Madness) Resolve(p *rules.Play) error {
	l, err := easter(p)
	switch home, away := m.Fates.Home != "", m.Fates.Away != ""; {
	case err != nil:
		return err
	case home != away:
		return rules.Refuse("malta-give-both")
	case !home && !p.InMatch():
		return rules.Refuse("malta-give-fates")
	case !home && p.Match.Half == 1:
		return rules.Refuse("malta-madness-too-soon")
	case !home:
		return halfTime(l)
	case p.InMatch():
		p.Hint("malta-only-a-case")
	}
	hares(l, m.Fates)
	return nil
}

func halfTime(l rules.League) error {
	return l.Once(event.MadnessPhase, func() {
		var fates event.BySide[event.BunnyHarm]
		for _, side := range event.Sides() {
			switch bunny := l.Match.Team(side).Bunny; {
			case bunny.Angered != "":
				*fates.Of(side) = bunny.Angered
			case bunny.Eggs > 0:
				*fates.Of(side) = FoundEgg
			default:
				*fates.Of(side) = FoundNoEgg
			}
		}
		gained := hares(l, fates)
		l.Change(event.Madness{Hares: gained})
		turnBunnies(l, gained)
	})
}

// joins is the side that a team's bunny turns into a Mad Hare for, if it turns.
func joins(fate event.BunnyHarm, own event.Side) event.Side {
	switch fate {
	case event.HarmedByDodge, event.HarmedByBlock:
		return own
	case event.HarmedByWildAnimal, FoundNoEgg:
		return own.Other()
	}
	return ""
}

// hares says what becomes of two bunnies, and returns which teams gain a Mad Hare.
func hares(l rules.League, fates event.BySide[event.BunnyHarm]) (gained event.BySide[bool]) {
	var teams []event.Side
	for _, side := range event.Sides() {
		fate := *fates.Of(side)
		team := joins(fate, side)
		step := l.Say("malta-bunny", "joins", team).For(side, 0)
		if fate == FoundEgg || fate == FoundNoEgg {
			step.Note("malta-found-" + event.ID(fate))
		} else {
			step.Note("malta-broken", "by", harm(fate))
		}
		switch {
		case team == "":
		case *gained.Of(team):
			step.Note("malta-one-hare")
		default:
			*gained.Of(team), teams = true, append(teams, team)
		}
	}
	if teams == nil {
		l.Say("malta-calm")
		return gained
	}
	l.Say("malta-hares", "teams", teams)
	if _, ok := l.Rules.Rules["mad-hare"]; ok {
		l.Hint("malta-mad-hare", "rule", l.Rule("mad-hare"))
	}
	return gained
}
