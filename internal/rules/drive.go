package rules

import (
	"time"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// sameNews is how soon a second person's report of a touchdown or of half-time
// is taken to be of the same one.
const sameNews = 2 * time.Minute

// Counted returns the touchdown that a report for side would repeat, if any.
func (p *Play) Counted(side event.Side) (match.Touchdown, bool) {
	m := p.Match
	if len(m.Touchdowns) == 0 {
		return match.Touchdown{}, false
	}
	last := m.Touchdowns[len(m.Touchdowns)-1]
	return last, last.Side == side && last.Reporter != p.event.Coach && p.isRecent(last.At) && !m.Drive.Live && m.Active == ""
}

func (p *Play) isRecent(at int64) bool { return p.event.At-at < sameNews.Milliseconds() }

// Touchdown scores for a side and ends the drive.
func (p *Play) Touchdown(side event.Side, scorer event.Ref) {
	p.Change(event.Touchdown{Side: side, Scorer: scorer})
	step := p.Announce("Touchdown for %s!", side)
	if scorer != 0 {
		step.Text = event.Phrasef("Scored by %s.", scorer)
	}
	if p.suddenDeath() {
		p.Change(event.DriveEnded{})
		p.Say("The first score wins: `/match end`.")
		return
	}
	p.endDrive(true)
	if p.halfIsOver() {
		p.Say("That was the last turn of the half.")
	} else {
		p.Say("%s kick next.", side)
	}
}

func (p *Play) suddenDeath() bool {
	return p.Match.Half == match.Overtime && p.Book.Variants.Overtime == tables.OvertimeMidfield
}

// CheckPlayOn refuses once a sudden death has been won.
func (p *Play) CheckPlayOn() error {
	if winner := p.Match.Leader(); winner != "" && p.suddenDeath() {
		return Refuse("The first score in overtime wins, and %s have it. Finish with `/match end`.", winner)
	}
	return nil
}

func (p *Play) halfIsOver() bool {
	m := p.Match
	return min(m.Teams.Home.Turn, m.Teams.Away.Turn) >= p.Book.Numbers.Turns
}

// endDrive rolls whatever the weather does between drives.
func (p *Play) endDrive(scored bool) {
	p.Change(event.DriveEnded{})
	weather := p.Conditions()
	switch {
	case weather.Heat == tables.HeatD3:
		players := p.Roll(event.Phrasef("%s", p.Match.Weather.Name), "d3").Total
		for _, side := range event.Sides() {
			p.pick(about("Missing the next drive", side.Team()), players, "on the pitch")
		}
	case weather.Heat == tables.HeatDrive || weather.Heat == tables.HeatTouchdown && scored:
		for _, side := range event.Sides() {
			p.eachSlot("heat", func(face int) bool { return face == 1 }).For(side, 0).Set("weather", p.Match.Weather.Name)
		}
	}
	if weather.Passing {
		p.changeWeather()
	}
}

// Half ends the half, and begins the second or overtime.
func (p *Play) Half() error {
	m := p.Match
	switch last := m.Last; {
	case event.Has[event.Half](last.Changes) && last.Coach != p.event.Coach && p.isRecent(last.At):
		return Refuse("That half was ended already, in #%d.", last.N)
	case m.Half >= match.Overtime:
		return Refuse("There is nothing after overtime: finish with `/match end`.")
	case m.Half == 2 && m.Leader() != "":
		return Refuse("This is the second half, and overtime needs a level score. Finish with `/match end`.")
	}
	if m.Half == 1 {
		p.Announce("Half-time")
	} else {
		p.Announce("Overtime")
	}
	if m.Drive.Live || m.Active != "" || !m.Drive.Later {
		p.endDrive(false)
	}
	if p.Match.Counter.Side != "" {
		p.Say("The foul counter goes back to 0.")
	}
	p.Change(event.Half{Number: m.Half + 1})
	switch {
	case p.Match.Half == match.Overtime:
		p.overtime()
	case p.Match.Kicker != "":
		p.Say("Re-rolls are restored, and %s kick.", p.Match.Kicker)
	default:
		p.Say("Re-rolls are restored, and whoever received first now kicks.")
	}
	return p.leagueHalfTime()
}

func (p *Play) overtime() {
	p.Doubt("overtime")
	if p.Book.Variants.Overtime != tables.OvertimeMidfield {
		p.tossCoin()
		return
	}
	byDie := func(step *event.Step) event.Side {
		if step.Total <= 3 {
			return event.Home
		}
		return event.Away
	}
	ball := p.Roll("Ball, at midfield (1-3 home)", "d6")
	ball.Result = event.Phrasef("Just in the half of %s", byDie(ball))
	first := p.Roll("First turn (1-3 home)", "d6")
	first.Result, first.Text = byDie(first).Team(), "The first score wins, with no time limit."
	p.Change(event.Turn{Side: byDie(first), Turn: 1})
}

// Turn begins a team's turn. With no side it is whoever is next, and with no
// number that team's next.
func (p *Play) Turn(side event.Side, number int) error {
	next, _ := p.Match.NextTurn()
	for _, candidate := range []event.Side{next, p.Side} {
		if side == "" {
			side = candidate
		}
	}
	if side == "" {
		return Refuse("Say whose turn it is: `/match turn side:home`.")
	}
	if number == 0 {
		number = p.Match.Team(side).Turn + 1
	}
	if err := p.CheckTurn(number); err != nil {
		return err
	}
	p.Announce("%s, turn %d", side, number)
	p.Change(event.Turn{Side: side, Turn: number})
	p.keepPace(side.Other(), number-1, number)
	return nil
}

// CheckTurn refuses a turn that the half does not have.
func (p *Play) CheckTurn(number int) error {
	if turns := p.Book.Numbers.Turns; number > turns && !p.suddenDeath() {
		return Refuse("A half has %d turns. Go on with `/match half` or `/match end`.", turns)
	}
	return nil
}
