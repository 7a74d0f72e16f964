package match

import (
	"slices"

	"dugout/internal/event"
)

// Apply makes one of an event's changes in place, so s must not be shared.
func (s *State) Apply(change event.Change, e *event.Event) {
	s.applySetup(change, e)
	s.applyPlay(change, e)
	s.applyResources(change)
	s.applyStatus(change)
	s.applyInputs(change, e)
	s.applyReferee(change, e)
	s.applyInjury(change, e)
	s.applyInducements(change)
	s.applyPicks(change, e)
	s.applyRoster(change, e)
	s.applyLeagues(change, e)
}

func (s *State) moment(e *event.Event) Moment {
	m := Moment{Event: e.Place(), Half: s.Half}
	if s.Tracked && s.Active != "" {
		m.Turn = s.Team(s.Active).Turn
	}
	return m
}

func (s *State) applySetup(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Started:
		s.Number, s.First, s.Stage, s.Billed = e.Match, e.N, c.Stage, c.Stage
		s.Teams.Home.Coach, s.Teams.Away.Coach = c.Home, c.Away
	case event.RulesChosen:
		s.RulesName, s.Rules, s.Stage = c.Name, c.Digest, s.Billed
		if c.Friendly {
			s.Stage = event.Friendly
		}
	case event.Staged:
		s.Stage = c.Stage
	case event.Joined:
		s.Teams.Away.Coach = c.Coach
	case event.Named:
		s.Team(c.Side).Name, s.Team(c.Side).NamedBy = e.Text.Item(c.Name), e.Roller()
		s.Renamed = e.N
	case event.Detailed:
		if c.Detail == event.Rating && s.Team(c.Side).Details[c.Detail] != c.Value {
			s.lapseHandicap()
		}
		s.Team(c.Side).setDetail(c.Detail, c.Value)
	case event.QuickRolls:
		s.QuickRolls = c.On
	case event.PhaseMade:
		s.Phases[c] = e.N
	case event.Weather:
		s.Weather = c
	case event.Fans:
		s.Team(c.Side).Support = &c
	case event.CoinFell:
		s.Coin = &c
	case event.TossWon:
		s.TossWinner, s.Kicker = c.Side, ""
	case event.Kicker:
		s.TossWinner, s.Kicker = "", c.Side
		s.noteFirstKicker(c.Side)
	case event.Concession:
		s.Concession, s.Team(c.Side).Short = c.Side, c.Short
		s.lapseResult()
		s.lapse(event.MVPPhase)
	case event.Ended:
		s.Ended = &c
	}
}

func (s *State) noteFirstKicker(side event.Side) {
	if s.Half == 1 && !s.Drive.Later && !s.Drive.Live {
		s.FirstKicker = side
	}
}

func (s *State) applyPlay(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.KickedOff:
		if s.Drive.Live { // the last drive ended without anyone saying so
			s.Drive.Later = true
			s.expire(event.ForDrive)
		}
		s.noteFirstKicker(c.Side)
		s.TossWinner, s.Kicker, s.Active, s.Drive.Live = "", c.Side, "", true
		s.forgetLastDrive()
		s.Kickoffs = append(s.Kickoffs, Kickoff{s.moment(e), c.Side, c.Result})
	case event.Tried:
		name, _ := s.called(e, c.Player)
		s.Tries = append(s.Tries, Try{e.N, s.DriveNumber(), c.Roll, c.Side, name})
	case event.Turn:
		s.Tracked, s.Team(c.Side).Turn = true, c.Turn
		if !c.Marker {
			s.Active, s.Teams.Home.Rerolls.ThisTurn, s.Teams.Away.Rerolls.ThisTurn = c.Side, 0, 0
			s.forgetLastDrive()
		}
	case event.Clock:
		s.Teams.Home.Turn, s.Teams.Away.Turn = c.Markers.Home, c.Markers.Away
	case event.Touchdown:
		s.Team(c.Side).Score++
		name, who := s.called(e, c.Scorer)
		s.Touchdowns = append(s.Touchdowns, Touchdown{s.moment(e), c.Side, name, who, e.Coach, e.At})
		s.Kicker, s.Drive.Later = c.Side, true
		s.lapseResult()
	case event.Score:
		s.setScore(c.Side, c.Score)
	case event.DriveEnded:
		s.Drive.Live, s.Active, s.TossWinner, s.Fall = false, "", "", 0
		s.Teams.Home.LastDrive, s.Teams.Away.LastDrive = s.Teams.Home.favours(), s.Teams.Away.favours()
		s.expire(event.ForDrive)
	case event.Half:
		s.beginHalf(c.Number)
	}
}

// setScore forgets the side's latest touchdowns if there are now too many.
func (s *State) setScore(side event.Side, score int) {
	if s.Team(side).Score != score {
		s.lapseResult()
	}
	s.Team(side).Score = score
	s.Touchdowns = slices.DeleteFunc(s.Touchdowns, func(t Touchdown) bool {
		if t.Side == side {
			score--
		}
		return t.Side == side && score < 0
	})
}

func (s *State) forgetLastDrive() {
	s.Teams.Home.LastDrive, s.Teams.Away.LastDrive = Favours{}, Favours{}
}

func (s *State) expire(span event.Span) {
	s.Teams.Home.expire(span)
	s.Teams.Away.expire(span)
	s.Contests = slices.DeleteFunc(s.Contests, func(c Contest) bool { return c.Lasts == span })
}

// beginHalf gives the teams their re-rolls back for the second half, but not for overtime.
func (s *State) beginHalf(number int) {
	s.expire(event.ForHalf)
	s.Half, s.Drive, s.Active, s.Kicker = number, Drive{}, "", ""
	s.Counter, s.Eye = event.FoulCounter{}, ""
	if number < Overtime {
		s.Kicker = s.FirstKicker.Other()
		s.Teams.Home.Rerolls.Spent, s.Teams.Away.Rerolls.Spent = 0, 0
	}
}

func (s *State) applyResources(change event.Change) {
	switch c := change.(type) {
	case event.RerollGained:
		s.Team(c.Side).gainReroll(c.Lasts)
	case event.RerollSpent:
		s.Team(c.Side).spendReroll()
	case event.RerollsLeft:
		s.Team(c.Side).setRerollsLeft(c.Left)
	case event.BribeGained:
		s.Team(c.Side).Bribes++
	case event.Prayer:
		s.Team(c.Side).Prayers = append(s.Team(c.Side).Prayers, c)
	case event.Awarded:
		s.Team(c.Side).Cards += c.Cards
		s.Team(c.Side).BonusMVPs += c.MVPs
	case event.Winnings:
		s.Team(c.Side).Winnings = &c.Thousands
	}
}

func (s *State) applyReferee(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Foul:
		s.Team(c.Side).Fouls++
	case event.FoulCounter:
		s.Counter = c
	case event.Eye:
		s.Eye = c.Side
	case event.RefereeCowed:
		s.Team(c.Side).Cowed = true
	case event.Dismissal:
		name, who := s.called(e, c.Player)
		s.Dismissals = append(s.Dismissals, Dismissal{
			Moment: s.moment(e), Side: c.Side, Player: name, Who: who, Cause: c.Cause, Final: c.Final, Touched: e.N,
		})
	case event.Argued:
		s.Team(c.Side).Ejected = s.Team(c.Side).Ejected || c.Ejected
		if d := s.Dismissed(c.Side, c.For); d != nil {
			d.Argued, d.Ejected, d.Saved, d.Touched = true, c.Ejected, c.Saved, e.N
		}
	case event.Bribed:
		if left, _ := s.Team(c.Side).BribesLeft(); left > 0 {
			s.Team(c.Side).Bribes--
		}
		if d := s.Dismissed(c.Side, c.For); d != nil {
			d.Bribes, d.Saved, d.Touched = d.Bribes+1, c.Saved, e.N
		}
	}
}
