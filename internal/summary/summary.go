// Package summary gathers a match from the store, and makes the message that
// tells of it: the words, the card, the report and the log.
package summary

import (
	"slices"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/store"
)

// Depth is how much of a match a summary tells.
type Depth int

// The depths.
const (
	Whole Depth = iota
	Bare        // no files, and nothing that a person typed
	Score       // the result, and nothing from the match's log
	Told        // like Whole, without the files
)

// A Summary is a match as it stood when it was read.
type Summary struct {
	account render.Account
	depth   Depth
	export  *audit.Export // nil while it is running, or if tooLong
	tooLong bool
}

// Account is all that it tells.
func (s *Summary) Account() render.Account { return s.account }

// Result is the match's result, or its result so far.
func (s *Summary) Result() league.Result { return s.account.Result }

// Find returns a match's result, or for a running match its result so far. Its
// Match is 0 if the server has no such match.
func Find(tx *store.Tx, server store.Server, number int) (league.Result, error) {
	r, err := tx.Result(server, number)
	if err != nil || r.Match != 0 {
		return r, err
	}
	m, err := tx.Match(server, number)
	r.Match, r.Channel = m.Number, m.Channel
	r.Teams.Home.Coach, r.Teams.Away.Coach = m.Coaches.Home, m.Coaches.Away
	return r, err
}

// Read gathers what is to be told of a match, which must exist.
func Read(tx *store.Tx, server store.Server, number int, depth Depth) (*Summary, error) {
	r, err := Find(tx, server, number)
	if err != nil {
		return nil, err
	}
	s := &Summary{account: render.Account{Result: r}, depth: depth}
	for _, read := range []func(*store.Tx, store.Server) error{s.readPlay, s.readPostMatch, s.readLeague, s.readFlags, s.readCoaches} {
		if err := read(tx, server); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Summary) readPlay(tx *store.Tx, server store.Server) (err error) {
	a := &s.account
	if s.depth == Score {
		return nil
	}
	if a.Events, err = tx.MatchEvents(server, a.Result.Match); err != nil || len(a.Events) == 0 {
		return err
	}
	if s.depth == Bare {
		for i := range a.Events {
			a.Events[i].Text = event.Text{}
		}
	}
	if a.Match = match.Fold(a.Events); a.Match.Ended == nil {
		channel := a.Result.Channel
		a.Result = league.Of(a.Match)
		a.Result.Channel = channel
		return nil
	}
	return s.readLog(tx, store.Span{Server: server, Channel: a.Result.Channel, From: a.Match.First, To: a.Match.Newest, Match: a.Match.Number})
}

// readLog reads as much of a finished match as has been revealed.
func (s *Summary) readLog(tx *store.Tx, span store.Span) error {
	stretch, err := tx.Revealed(span, audit.MaxSize)
	if err != nil || stretch.First == 0 {
		return err
	}
	head, err := tx.HeadAt(span.Channel, stretch.Last)
	s.account.Head, s.account.HeadAt, s.tooLong = head.Hash.String(), stretch.Last, stretch.Size > audit.MaxSize
	if err != nil || s.tooLong || s.depth != Whole {
		return err
	}
	exports, err := tx.Export(span)
	if len(exports) > 0 {
		s.export = exports[0]
	}
	return err
}

func (s *Summary) readLeague(tx *store.Tx, server store.Server) error {
	a := &s.account
	seasons, err := tx.Seasons(server)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(seasons, func(season league.Season) bool { return season.Number == a.Result.Season }); i >= 0 {
		a.Season = seasons[i]
	}
	a.Changes, err = tx.ResultChanges(server, a.Result.Match)
	return err
}

// readFlags finds the rules about opponents that the match broke when it was played.
func (s *Summary) readFlags(tx *store.Tx, server store.Server) error {
	a, r := &s.account, s.account.Result
	if !r.Counts() || r.Terms.RematchFine == 0 && r.Terms.RutMatches == 0 {
		return nil
	}
	history, err := tx.ResultsOf(server, r.Season, r.Teams.Home.Coach, r.Teams.Away.Coach)
	history = history.Before(r.Match)
	a.Rematch = history.Rematch(r)
	a.Ruts = slices.DeleteFunc(append(history, r).Ruts(), func(rut league.Rut) bool { return r.SideOf(rut.Coach) == "" })
	return err
}

func (s *Summary) readCoaches(tx *store.Tx, server store.Server) (err error) {
	a := &s.account
	var others []event.Coach
	for _, c := range a.Changes {
		others = append(others, c.Coach, c.Consent)
	}
	for _, e := range a.Events {
		others = append(others, e.Coach)
	}
	a.Coaches, err = tx.CoachesIn(server, []league.Result{a.Result}, others...)
	return err
}

// strip leaves out the league's words that a server's filters might object to. The log's were never read.
func (s *Summary) strip(words render.Words) {
	a := &s.account
	a.Result.Teams.Home.Name, a.Result.Teams.Away.Name, a.Season.Name = words.Team(event.Home), words.Team(event.Away), ""
	for i := range a.Changes {
		a.Changes[i].Reason = ""
	}
}
