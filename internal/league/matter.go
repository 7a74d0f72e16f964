package league

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// A Matter is something that waits for a commissioner.
type Matter interface{ matter() }

// An Application is a coach's request to enter a team.
type Application struct {
	Entry
	Check RosterCheck
}

// A RosterCheck is a team, and the rules that its roster must keep to.
type RosterCheck struct {
	Team    team.Team
	Rules   *tables.Ruleset // nil if it has no roster
	Foreign bool            // those are not the league's

	Broken    []event.Fact
	Overspent roster.Gold // by a team that has yet to play
	Skills    int         // what they cost of a tournament's allowance
}

// Overdue is a fixture that is past its deadline.
type Overdue struct{ Fixture }

// BackToBack is a result that broke its rules' ban on rematches.
type BackToBack struct{ Result }

// Unconfirmed is the end of a running match, or else a request about a result.
type Unconfirmed struct {
	Channel  chat.ChannelID
	Running  int         // the match's number
	Request  int         // the event in Channel
	Result   Result      // as it would be
	Asker    event.Coach // 0 if a disputed match has moved on
	Terms    string      // of an end
	Reason   string
	Disputer event.Coach
}

func (Application) matter() {}
func (Overdue) matter()     {}
func (BackToBack) matter()  {}
func (Unconfirmed) matter() {}
