package rules

import (
	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/tables"
)

// Referee is how fouls are judged now. Until a coin falls heads it is the
// ruleset's usual referee.
func (p *Play) Referee() tables.Referee {
	v := p.Book.Variants
	if coin := p.Match.Coin; coin != nil && coin.Heads && v.HeadsReferee != "" {
		return v.HeadsReferee
	}
	return v.Referee
}

func describeReferee(referee tables.Referee) event.Phrase {
	switch referee {
	case tables.RefereeDoubles:
		return "A fouler is sent off on a double for armour or injury."
	case tables.RefereeEye:
		return "Strict referee: the team that fouled last is watched, and goes on anything but a double."
	case tables.RefereeEyeRoll:
		return "Strict referee: a fouler goes on a D6 of 6, or of 4+ if their team fouled last."
	case tables.RefereeChart:
		return "Strict referee: the foul chart applies, as well as a double for armour."
	}
	return "Simple fouls: a fouler is sent off on a double for armour."
}

// Foul resolves a whole foul on hit's victim. Its Modifier is the net assists.
func (p *Play) Foul(hit event.Hit) error {
	if err := p.checkHit(hit); err != nil {
		return err
	}
	side := hit.Victim.Other()
	flipped := p.inMatch && p.Book.Variants.HeadsReferee != "" && p.Coin() == nil
	if p.inMatch {
		p.Say("A foul by %s.", p.player(side, hit.Fouler))
	}
	p.Change(event.Foul{Side: side})
	dirty := modIf(hit.DirtyPlayer, p.Book.Numbers.DirtyPlayer, "dirty-player")
	armour, injury := p.strike(hit, dirty, p.Book.Variants.DirtyPlayer,
		Mod(p.Book.Numbers.FoulBonus, "foul"), Mod(hit.Modifier, "assists"))
	p.judgeFoul(&hit, armour, injury)
	if !flipped {
		p.mayRetryHit(event.RetryFoul, hit)
	}
	return nil
}

func (p *Play) judgeFoul(hit *event.Hit, armour, injury *event.Step) {
	side, referee := hit.Victim.Other(), p.Referee()
	spotted := false
	if excuse := p.Unwatched(side); excuse != "" {
		p.Add(event.Step{Label: "Referee", Result: "Looks away", Text: excuse})
	} else if why := p.spot(*hit, armour, injury); why != "" {
		spotted = true
		p.sendOff(event.Dismissal{Side: side, Player: hit.Fouler, Cause: event.ByFoul}, why+" Turnover.")
	} else if referee != tables.RefereeChart || !p.inMatch {
		p.Add(event.Step{Label: "Referee", Result: "Not spotted"})
	}
	switch {
	case !p.inMatch && (referee != tables.RefereeSimple && referee != tables.RefereeDoubles || p.Book.Variants.HeadsReferee != ""):
		p.Hint("Outside a match no team is watched and there is no foul counter. After `/match start`, Dugout keeps track.")
	case referee == tables.RefereeChart:
		p.stepCounter(hit, armour.Total, spotted)
	case (referee == tables.RefereeEye || referee == tables.RefereeEyeRoll) && p.Match.Eye != side:
		p.Say("The referee's eye is now on %s.", side)
		p.Change(event.Eye{Side: side})
	}
}

// Situation is what bears on a team's chances now.
func (p *Play) Situation(side event.Side) odds.Situation {
	return odds.Situation{
		Rules: p.Book.Ruleset, Weather: p.Conditions(), Referee: p.Referee(), Watched: p.Match.Eye == side,
		Counter: Towards(p.Match.Counter, side), Cowed: p.Match.Team(side).Cowed, Scrutiny: p.scrutiny(side),
	}
}

// Unwatched says why none of a team's foulers can be sent off, if that is so.
func (p *Play) Unwatched(side event.Side) event.Phrase {
	switch {
	case p.Match.Team(side).Cowed:
		return "Get the Ref lasts for the half."
	case p.Conditions().Blind:
		return event.Phrasef("Nothing can be seen in %s.", p.Match.Weather.Name)
	}
	return ""
}

// scrutiny is which of a team's fouls its opponent's prayers give away.
func (p *Play) scrutiny(side event.Side) tables.Scrutiny {
	for _, effect := range p.effects(p.Match.Team(side.Other()).Prayers) {
		if effect.Scrutiny != "" {
			return effect.Scrutiny
		}
	}
	return ""
}

// spot says why the referee saw a foul, if they did.
func (p *Play) spot(hit event.Hit, armour, injury *event.Step) event.Phrase {
	side, referee := hit.Victim.Other(), p.Referee()
	watched, scrutiny := p.Match.Eye == side, p.scrutiny(side)
	switch {
	case scrutiny == tables.ScrutinyAll || scrutiny == tables.ScrutinyBroken && armour.Passed():
		return "The team is Under Scrutiny."
	case referee == tables.RefereeEyeRoll:
		return p.eyeRoll(watched)
	case referee == tables.RefereeEye && watched && isDouble(armour):
		return ""
	case referee == tables.RefereeEye && watched:
		return "The team is watched, and that was no double."
	case isDouble(armour) && !p.sneaks(hit, armour):
		return "A double for armour."
	case referee == tables.RefereeDoubles && isDouble(injury):
		return "A double for injury."
	}
	return ""
}

func (p *Play) eyeRoll(watched bool) event.Phrase {
	label, spots := event.Phrase("Referee, spotting on 6"), 6
	if watched {
		label, spots = "Referee, watching, spotting on 4+", 4
	}
	if p.Roll(label, "d6").Total >= spots {
		return "The referee saw it."
	}
	return ""
}

func (p *Play) sneaks(hit event.Hit, armour *event.Step) bool {
	hidden := hit.SneakyGit && (p.Book.Variants.SneakyGit == tables.SneakyGitAlways || !armour.Passed())
	if hidden {
		p.Say("Sneaky Git hides the double for armour.")
	}
	return hidden
}

func (p *Play) sendOff(d event.Dismissal, why event.Phrase) {
	p.Add(event.Step{Label: about("Referee", p.player(d.Side, d.Player)), Outcome: event.SentOff, Result: "Sent off", Text: why})
	p.Change(d)
}
