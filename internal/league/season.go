package league

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Season is a run of results with standings of its own.
type Season struct {
	Number  int
	Name    string      // empty if never given, or erased
	NamedBy event.Coach // who typed Name
	Scoring Scoring

	TieBreaks TieBreaks
	Bonuses   Bonuses

	// PlayoffsCount marks a season that closed while play-offs still earned points.
	PlayoffsCount bool
}

// Tabled returns the results that make up the season's table.
func (s Season) Tabled(results []Result) []Result {
	return slices.DeleteFunc(counting(results), func(r Result) bool { return r.Stage.IsPlayoff() && !s.PlayoffsCount })
}

// Playoffs returns the results that count but stay out of the season's table.
func (s Season) Playoffs(results []Result) []Result {
	return slices.DeleteFunc(counting(results), func(r Result) bool { return !r.Stage.IsPlayoff() || s.PlayoffsCount })
}

// A Closing is a preview of a season's close.
type Closing struct {
	Next    Season
	Moves   []Move
	Running []RunningMatch // which would count for the next
}

// A RunningMatch is one that has yet to end.
type RunningMatch struct {
	Number  int
	Channel chat.ChannelID
	Coaches event.BySide[event.Coach]
}

// Scoring is the points that a league has fixed. A ruleset supplies any that are nil.
type Scoring struct {
	Win, Draw, Loss, Concede *int
}

// Over returns a ruleset's points with the league's own in their place.
func (s Scoring) Over(p tables.Points) tables.Points {
	return tables.Points{
		Win: *cmp.Or(s.Win, &p.Win), Draw: *cmp.Or(s.Draw, &p.Draw),
		Loss: *cmp.Or(s.Loss, &p.Loss), Concede: *cmp.Or(s.Concede, &p.Concede),
	}
}

// Under fixes the rest by the league's ruleset. With none, each result keeps the
// points of the rules that it was played under.
func (s Scoring) Under(r *tables.Ruleset) Scoring {
	if r == nil {
		return s
	}
	p := s.Over(r.Points)
	return Scoring{&p.Win, &p.Draw, &p.Loss, &p.Concede}
}

// CommonPoints returns the points that all the results in the table are scored by.
// It reports false if those differ, or nothing says what they are.
func (s Season) CommonPoints(results []Result) (tables.Points, bool) {
	var common tables.Points
	results = s.Tabled(results)
	for i, r := range results {
		points := s.Scoring.Over(r.Terms.Points)
		if i > 0 && points != common {
			return common, false
		}
		common = points
	}
	return s.Scoring.Over(common), len(results) > 0 || s.Scoring.Whole()
}

// Whole reports whether no ruleset has any say in the points.
func (s Scoring) Whole() bool {
	return s.Win != nil && s.Draw != nil && s.Loss != nil && s.Concede != nil
}
