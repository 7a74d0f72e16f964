package rules

import (
	"cmp"
	"slices"
	"time"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// sameNews is how soon a second person's report of a touchdown or of half-time
// is taken to be of the same one.
const sameNews = 2 * time.Minute

// Touchdown reports a score.
type Touchdown struct {
	Side   event.Side // if not the caller's
	Scorer string
	After  int // the event that a button was made at, or 0
}

// Resolve implements [Input].
func (t Touchdown) Resolve(p *Play) error {
	if m := p.Match; len(m.Touchdowns) > 0 {
		last := m.Touchdowns[len(m.Touchdowns)-1]
		sameScore := last.Side == cmp.Or(t.Side, p.Side) && !m.Drive.Live && m.Active == ""
		switch {
		case sameScore && last.Reporter != p.event.Coach && isRecent(p, last.At):
			return Refuse("touchdown-counted", "event", last.Event)
		case t.After != 0 && last.Event > t.After:
			return Refuse("touchdown-stale", "event", last.Event)
		}
	}
	side, err := p.Acting(t.Side)
	if err = cmp.Or(err, p.checkPlayOn()); err != nil {
		return err
	}
	if _, err := p.FindOnHand(side, t.Scorer); err != nil {
		return err
	}
	scorer, err := p.NamePlayer(side, "player", t.Scorer)
	p.Touchdown(side, scorer)
	return err
}

func isRecent(p *Play, at int64) bool { return p.event.At-at < sameNews.Milliseconds() }

// Touchdown scores for a side and ends the drive.
func (p *Play) Touchdown(side event.Side, scorer event.Ref) {
	p.Change(event.Touchdown{Side: side, Scorer: scorer})
	p.Say("touchdown").For(side, scorer)
	if p.suddenDeath() {
		p.Change(event.DriveEnded{})
		p.Say("first-score-wins")
		return
	}
	endDrive(p, true)
	if halfIsOver(p) {
		p.Say("last-turn-of-half")
	} else {
		p.Say("kick-next").For(side, 0)
	}
}

func (p *Play) suddenDeath() bool {
	return p.Match.Half == match.Overtime && p.Book.Variants.Overtime == tables.OvertimeMidfield
}

// checkPlayOn refuses once a sudden death has been won.
func (p *Play) checkPlayOn() error {
	if winner := p.Match.Leader(); winner != "" && p.suddenDeath() {
		return Refuse("sudden-death-won", "team", winner)
	}
	return nil
}

func halfIsOver(p *Play) bool {
	m := p.Match
	return min(m.Teams.Home.Turn, m.Teams.Away.Turn) >= p.Book.Numbers.Turns
}

// endDrive rolls whatever the weather does between drives.
func endDrive(p *Play, scored bool) {
	lineUps := [...]lineUp{lineUpOf(p, event.Home, true), lineUpOf(p, event.Away, true)}
	if carriers := slices.Concat(p.Carriers(event.Home), p.Carriers(event.Away)); carriers != nil && p.Book.Variants.SecretWeapon != "" {
		p.Hint("weapons-face-the-referee", "players", carriers)
	}
	p.Change(event.DriveEnded{})
	weather, collapses := p.Conditions(), func(face int) bool { return face == 1 }
	switch {
	case weather.Heat == tables.HeatD3:
		players := p.Roll("heat-count", "d3").Set("weather", p.Match.Weather.Name).Total
		for _, l := range lineUps {
			if p.Match.Team(l.side).HasRoster() {
				p.strikeAtRandom(l, players, event.FateHeat)
			} else {
				p.pick("heat-victims", players).For(l.side, 0)
			}
		}
	case weather.Heat == tables.HeatDrive || weather.Heat == tables.HeatTouchdown && scored:
		for _, l := range lineUps {
			if p.Match.Team(l.side).HasRoster() {
				p.strikeEach(l, event.FateHeat, collapses)
			} else {
				p.eachSlot("heat", collapses).For(l.side, 0).Set("weather", p.Match.Weather.Name)
			}
		}
	}
	p.rollTruants("off-for-a-bite")
	if weather.Passing {
		changeWeather(p)
	}
}

// EndHalf ends the half, and begins the second or overtime.
type EndHalf struct {
	From int // the half that a button was made in, or 0
}

// Resolve implements [Input].
func (h EndHalf) Resolve(p *Play) error {
	m := p.Match
	switch last := m.Last; {
	case h.From != 0 && h.From != m.Half:
		return Refuse("half-stale")
	case event.Has[event.Half](last.Changes) && last.Coach != p.event.Coach && isRecent(p, last.At):
		return Refuse("half-ended-already", "event", last.N)
	case m.Half >= match.Overtime:
		return Refuse("nothing-after-overtime")
	case m.Half == 2 && m.Leader() != "":
		return Refuse("overtime-needs-level")
	}
	if m.Half == 1 {
		p.Say("half-time")
	} else {
		p.Say("overtime")
	}
	if m.Drive.Live || m.Active != "" || !m.Drive.Later {
		endDrive(p, false)
	}
	if p.Match.Counter.Side != "" {
		p.Say("foul-counter-reset")
	}
	p.Change(event.Half{Number: m.Half + 1})
	if p.Match.Half == match.Overtime {
		beginOvertime(p)
	} else {
		p.Say("second-half").For(p.Match.Kicker, 0)
	}
	p.serveHalf()
	return p.leagueHalfTime()
}

func beginOvertime(p *Play) {
	p.Doubt("overtime")
	if p.Book.Variants.Overtime != tables.OvertimeMidfield {
		tossCoin(p)
		return
	}
	rollForTeam := func(id event.ID) event.Side {
		step, side := p.Roll(id, "d6"), event.Away
		if step.Total <= 3 {
			side = event.Home
		}
		step.Set("team", side)
		return side
	}
	rollForTeam("midfield-ball")
	p.Change(event.Turn{Side: rollForTeam("first-turn"), Turn: 1})
}
