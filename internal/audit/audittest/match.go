package audittest

import (
	"strings"

	"dugout/internal/event"
)

// Play adds a whole match between two teams, and reveals its seal. Home wins 2-1.
// Home suffers one casualty and one sending-off; away suffers two casualties.
// A third home touchdown is undone.
func (l *Log) Play(number int, home, away string) {
	l.tb.Helper()
	l.Match, l.Coach = number, 1
	l.Add("match start", Changes(
		event.Started{Home: 1, Away: 2, Stage: event.League},
		event.RulesChosen{Name: l.Rules.Name, Digest: l.Rules.Digest()},
	), Name(event.Home, home), Name(event.Away, away))
	l.Add("weather", Weather)
	l.Add("igmeoy", Coin)

	l.kickOff(event.Away)
	l.turn(event.Home, 2)
	l.hurt(event.Away, event.BadlyHurt)
	l.turn(event.Away, 3)
	l.turn(event.Home, 5)
	l.score(event.Home, "Grak")
	l.kickOff(event.Home)
	l.turn(event.Away, 7)
	l.hurt(event.Home, event.SeriouslyInjured)
	l.Add("match half", Changes(event.DriveEnded{}, event.Half{Number: 2}))

	l.kickOff(event.Home)
	l.turn(event.Away, 3)
	l.score(event.Away, "Lúthiel")
	l.kickOff(event.Away)
	l.turn(event.Home, 4)
	l.Add("foul", func(d *Draft) { d.Add(event.Step{ID: "eye-on", Side: event.Home}) }, Changes(event.Foul{Side: event.Home}, event.Dismissal{Side: event.Home, Cause: event.ByFoul}))
	l.turn(event.Away, 6)
	l.turn(event.Home, 7)
	l.hurt(event.Away, event.Dead)
	l.Add("match undo", Undo(l.score(event.Home, "Snik")), func(d *Draft) { d.Consent = 2 })
	l.turn(event.Home, 8)
	l.score(event.Home, "Grak")
	l.Add("match end", Changes(event.Ended{How: event.FullTime, Confirmed: true}), Reveal)
	l.Match = 0
}

func (l *Log) kickOff(side event.Side) {
	l.Add("kickoff", Table("kickoff"), func(d *Draft) {
		d.Changes = event.Changes{event.KickedOff{Side: side, Result: rowOf(d.Steps[0])}}
	})
}

func (l *Log) turn(side event.Side, turn int) {
	if l.Coach = 1; side == event.Away {
		l.Coach = 2
	}
	l.Add("match turn", Changes(event.Turn{Side: side, Turn: turn}))
	l.Add("roll", Roll("2db # blitz"))
	l.Add("roll", Roll("3db; 2d6+1>=9"))
	if dodge := l.Add("roll", Roll("3+ 2+ 2+ # dodge and rush")); turn%3 == 0 {
		l.Add("reroll", Reroll(dodge), Roll("3+"), Changes(event.RerollSpent{Side: side}))
	}
}

// hurt looks its injury up, so that the match is the same whatever the dice.
func (l *Log) hurt(victim event.Side, harm event.Harm) {
	l.Add("armour", Roll("2d6"), lookUpHarm(harm), suffer(victim))
}

func (l *Log) score(side event.Side, scorer string) int {
	return l.Add("match touchdown", func(d *Draft) {
		d.Changes = event.Changes{event.Touchdown{Side: side, Scorer: d.Text.Keep(scorer)}, event.DriveEnded{}}
	})
}

// Notations lists rolls that between them use all of the notation.
func Notations() []string {
	return []string{
		"d6", "d%", "d66", "d68+1", "d660", "1000d10000", "2d6-d3*2", "-(d6+2)/3", "(d6-9)/d4", "7/-d3", "d6--d6", "(2d6+1)*10000",
		"4d6kh3", "4d6kl", "5d6dh2", "5d6dl", "9d4!", "9d4r1r2", "9d4ro1ro2", "9d4ro1r2", "9d4r1!kh3", "9d4kl5!", "9d4kh4r4dl", "9d4!t4", "6d6t4",
		"2d6>=7", "2d6>7", "2d6<=7", "2d6<7", "d2=1", "d6-9>-5", "db", "-2db", "3x2db", "3x2d6; d8; d8", "2x2+ 2+ 6+", "4+; 2db",
		strings.Repeat("d%;d4;", 19) + "d%",
	}
}
