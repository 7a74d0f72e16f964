package league

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/event"
)

// An Amendment asks for a new result, or a change to one. What it leaves out stays as it is.
type Amendment struct {
	Match         int // 0 for a new result
	Void, Restore bool
	Reason        string
	Date, Link    string // of a match that was played elsewhere, as typed
	Teams         event.BySide[TeamAmendment]
	Stage         event.Stage
	Conceder      *event.Side // the empty side for nobody
	Short         *bool       // as in [Result]
	Shootout      event.Side
}

// A TeamAmendment is one side's share of an amendment.
type TeamAmendment struct {
	Coach                  event.Coach // only for a new result
	Name, Sheet            string
	Touchdowns, Casualties *int
}

// ReadAmendment reads a command's options, as they were typed or as the log has them.
// It leaves out the coaches.
func ReadAmendment(command string, args chat.Args) Amendment {
	m := Amendment{
		Match: args.Int("match"), Void: command == "league void", Restore: args.Bool("restore"), Reason: args["reason"],
		Stage: event.Stage(args["stage"]), Shootout: event.Side(args["shootout"]), Date: args["date"], Link: args["link"],
	}
	if args["short"] != "" {
		m.Short = new(args.Bool("short"))
	}
	if conceded := event.Side(args["conceded"]); conceded == event.Home || conceded == event.Away {
		m.Conceder = &conceded
	} else if conceded != "" {
		m.Conceder = new(event.Side)
	}
	for _, side := range event.Sides() {
		option := string(side) + "_"
		*m.Teams.Of(side) = TeamAmendment{
			Name: args[option+"name"], Sheet: args[option+"sheet"],
			Touchdowns: args.OptionalInt(option + "score"), Casualties: args.OptionalInt(option + "casualties"),
		}
	}
	return m
}

// Apply returns a result as a coach's amendment would leave it.
func (m Amendment) Apply(r Result, asker event.Coach) Result {
	for _, side := range event.Sides() {
		t, given := r.Teams.Of(side), m.Teams.Of(side)
		t.Coach = cmp.Or(t.Coach, given.Coach)
		t.Touchdowns, t.Casualties = *cmp.Or(given.Touchdowns, &t.Touchdowns), *cmp.Or(given.Casualties, &t.Casualties)
		r.Unplayed = r.Unplayed && given.Touchdowns == nil
		if given.Name != "" && given.Name != t.Name {
			t.Name, t.NamedBy = given.Name, asker
		}
	}
	r.Void = m.Void || r.Void && !m.Restore
	conceder := *cmp.Or(m.Conceder, &r.Conceder)
	r.Short = *cmp.Or(m.Short, new(r.Short && conceder == r.Conceder))
	r.Stage, r.Conceder = cmp.Or(m.Stage, r.Stage), conceder
	if !r.NeedsShootout() {
		r.Shootout = ""
	}
	r.Shootout = cmp.Or(m.Shootout, r.Shootout)
	return r
}

// Change lists what the amendment does to a result, with what it gives beside the result's own figures.
func (m Amendment) Change(was, now Result) []event.Fact {
	facts := Difference(was, now)
	for _, side := range event.Sides() {
		if m.Teams.Of(side).Sheet != "" {
			facts = append(facts, event.NewFact("amended-sheet", "side", string(side)))
		}
	}
	if was.At != now.At {
		facts = append(facts, event.NewFact("amended-date"))
	}
	if m.Link != "" {
		facts = append(facts, event.NewFact("amended-link"))
	}
	return facts
}

// A Decision is what came of an amendment.
type Decision struct {
	Was, Now  Result // Was has no Match if the result is new
	Amendment Amendment
	Change    Change
	Applied   bool    // otherwise it awaits confirmation
	Rematch   Rematch // of a new result
	Impact    Impact  // of a change
	Round     Round   // of the fixture that it fills, if any
	NoFixture bool    // so a new result is a friendly
	Coaches   Coaches
}
