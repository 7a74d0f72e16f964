package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Foul resolves a whole foul by its Side: armour, injury, casualty and the referee.
type Foul Hit

// Resolve implements [Input].
func (f Foul) Resolve(p *Play) error {
	side, err := p.Acting(f.Side)
	if err != nil {
		return err
	}
	f.Victim, f.Cause = side.Other(), event.ByFoul
	hit, err := Hit(f).settleArmour(p)
	if err == nil {
		rollFoul(p, hit)
	}
	return err
}

func rollFoul(p *Play, hit event.Hit) {
	flipped := beginFoul(p, hit)
	if p.inMatch {
		p.Say("foul").For(hit.Victim.Other(), hit.By)
	}
	armour, injury := strike(p, hit)
	if judgeFoul(p, &hit, armour, injury); !flipped {
		mayRetryHit(p, event.RetryFoul, hit)
	}
}

// beginFoul counts a foul, and reports whether the referee's coin had first to be flipped.
func beginFoul(p *Play, hit event.Hit) (flipped bool) {
	flipped = p.inMatch && p.Book.Variants.HeadsReferee != "" && Coin{}.Resolve(p) == nil
	p.Change(event.Foul{Side: hit.Victim.Other()})
	return flipped
}

// judgeFoul is the referee's part.
func judgeFoul(p *Play, hit *event.Hit, armour, injury *event.Step) {
	side, v := hit.Victim.Other(), p.Book.Variants
	referee, spotted := refereeOf(p), false
	if excuse := unwatched(p, side); !excuse.IsZero() {
		p.Say("referee", "why", excuse).For(side, hit.By)
	} else if why := spot(p, *hit, armour, injury); why != "" {
		spotted = true
		sendOff(p, event.Dismissal{Side: side, Player: hit.By, Cause: event.ByFoul}, why)
	} else if referee != tables.RefereeChart || !p.inMatch {
		p.Say("referee").For(side, hit.By)
	}

	switch {
	case !p.inMatch && (referee != tables.RefereeSimple && referee != tables.RefereeDoubles || v.HeadsReferee != ""):
		p.Hint("fouls-untracked")
	case referee == tables.RefereeChart:
		stepCounter(p, hit, armour.Total, spotted)
	case (referee == tables.RefereeEye || referee == tables.RefereeEyeRoll) && p.Match.Eye != side:
		p.Say("eye-on").For(side, 0)
		p.Change(event.Eye{Side: side})
	}
}

// spot says why the referee saw a foul, if they did.
func spot(p *Play, hit event.Hit, armour, injury *event.Step) event.ID {
	side, referee := hit.Victim.Other(), refereeOf(p)
	watched, scrutiny := p.Match.Eye == side, scrutinyOf(p, side)
	switch {
	case scrutiny == tables.ScrutinyAll || scrutiny == tables.ScrutinyBroken && armour.Passed():
		return "under-scrutiny"
	case referee == tables.RefereeEyeRoll:
		spots := 6
		if watched {
			spots = 4
		}
		if p.Roll("referee-eye", "d6").For(side, hit.By).Set("spots", spots, "watched", watched).Total >= spots {
			return "referee-saw"
		}
	case referee == tables.RefereeEye && watched:
		if !isDouble(armour) {
			return "watched-no-double"
		}
	case isDouble(armour) && !sneaks(p, hit, armour):
		return "armour-double"
	case referee == tables.RefereeDoubles && isDouble(injury):
		return "injury-double"
	}
	if isSpottedByBias(p, hit) {
		return "biased-referee-saw"
	}
	return ""
}

func sneaks(p *Play, hit event.Hit, armour *event.Step) bool {
	hidden := hit.Against.Has("sneaky-git") && (p.Book.Variants.SneakyGit == tables.SneakyGitAlways || !armour.Passed())
	if hidden {
		p.Say("sneaky-git")
	}
	return hidden
}

func sendOff(p *Play, d event.Dismissal, why event.ID) {
	step := p.Say("referee", "why", event.NewFact(why)).For(d.Side, d.Player)
	if step.Outcome = event.SentOff; d.Cause == event.ByFoul {
		p.noteTurnover(step)
	}
	p.Change(d)
}

// noteTurnover leaves it to a line to say so, once any bribe has been tried.
func (p *Play) noteTurnover(step *event.Step) {
	if p.event.Action == nil {
		step.Note("turnover")
	}
}

// refereeOf is how fouls are judged now. Until a coin falls heads it is the
// ruleset's usual referee.
func refereeOf(p *Play) tables.Referee {
	v := p.Book.Variants
	if coin := p.Match.Coin; coin != nil && coin.Heads && v.HeadsReferee != "" {
		return v.HeadsReferee
	}
	return v.Referee
}

// unwatched says why none of a team's foulers can be sent off, if that is so.
func unwatched(p *Play, side event.Side) event.Fact {
	switch {
	case p.Match.Team(side).Cowed:
		return event.NewFact("referee-is-cowed")
	case p.Conditions().Blind:
		return event.NewFact("referee-is-blind", "weather", p.Match.Weather.Name)
	}
	return event.Fact{}
}

// scrutinyOf is which of a team's fouls its opponent's prayers give away.
func scrutinyOf(p *Play, side event.Side) tables.Scrutiny {
	for _, effect := range p.effects(p.Match.Team(side.Other()).Prayers) {
		if effect.Scrutiny != "" {
			return effect.Scrutiny
		}
	}
	return ""
}

// Officiating is how a team's next foul would be judged.
type Officiating struct {
	Referee   tables.Referee
	Unwatched bool            // none of the team can be sent off
	Watched   bool            // the team is under the referee's eye
	Counter   int             // the foul counter: positive on the team's own side
	Scrutiny  tables.Scrutiny // that the team is under
}

// Officiating is how a team's next foul would be judged.
func (p *Play) Officiating(side event.Side) Officiating {
	return Officiating{
		Referee: refereeOf(p), Unwatched: !unwatched(p, side).IsZero(), Watched: p.Match.Eye == side,
		Counter: Towards(p.Match.Counter, side), Scrutiny: scrutinyOf(p, side),
	}
}
