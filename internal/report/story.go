package report

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// A chapter is a drive, or the time before or after them all.
type chapter struct {
	Title, Score string
	Passages     []*passage
}

// A passage is one team's turn, or without a title some play outside any turn.
type passage struct {
	ID, Title string
	Side      event.Side
	News      []news
	Turnover  *news
	Entries   []entry
}

// Told reports whether the passage has a place in the story.
func (p *passage) Told() bool { return len(p.News) > 0 || p.Turnover != nil }

// Told reports whether any of the chapter's passages has.
func (c *chapter) Told() bool { return slices.ContainsFunc(c.Passages, (*passage).Told) }

// Entered reports whether any of its passages has an entry.
func (c *chapter) Entered() bool {
	return slices.ContainsFunc(c.Passages, func(p *passage) bool { return len(p.Entries) > 0 })
}

// A story is a match divided into drives and turns.
type story struct {
	chapters  []*chapter
	places    map[int]*passage // of each event that stands
	turnovers event.BySide[int]

	words  render.Words
	match  *match.State // as far as it has been told
	drives int
	stage  stage
	kicks  bool // the coaches roll their kick-offs here
}

// A stage is where the telling has come to.
type stage int

const (
	beforePlay stage = iota
	inDrive
	driveEnding // its last event has been told
	betweenDrives
	afterPlay
)

func tell(w render.Words, final *match.State, events []event.Event) *story {
	s := &story{places: map[int]*passage{}, words: w, match: match.New(), kicks: len(final.Kickoffs) > 0}
	s.begin(w.Say("Before kick-off"))
	for _, e := range match.Standing(events) {
		s.follow(&e)
	}
	for _, c := range s.chapters {
		for _, p := range c.Passages {
			if p.Turnover != nil {
				*s.turnovers.Of(p.Side)++
			}
		}
	}
	return s
}

// tellLoose gives rolls outside any match a passage for each day.
func tellLoose(w render.Words, events []event.Event) *story {
	s := &story{places: map[int]*passage{}, chapters: []*chapter{{Title: w.Say("Outside any match")}}}
	var p *passage
	for _, e := range events {
		if day := w.Date(time.UnixMilli(e.At)); p == nil || p.Title != day {
			p = s.open(day, "")
		}
		s.places[e.N] = p
	}
	return s
}

func (s *story) chapter() *chapter { return s.chapters[len(s.chapters)-1] }

func (s *story) begin(title string) {
	s.chapters = append(s.chapters, &chapter{Title: title})
	s.open("", "")
}

func (s *story) open(title string, side event.Side) *passage {
	p, c := &passage{Title: title, Side: side}, s.chapter()
	c.Passages = append(c.Passages, p)
	return p
}

func (s *story) follow(e *event.Event) {
	s.moveOn(e)
	for _, change := range e.Changes {
		s.match.Apply(change, e)
		if turn, ok := change.(event.Turn); ok && !turn.Marker {
			s.open(s.words.Sprintf("%s, turn %d", s.words.Team(turn.Side), turn.Turn), turn.Side)
		}
	}
	c := s.chapter()
	p := c.Passages[len(c.Passages)-1]
	s.places[e.N], p.News, p.ID = p, append(p.News, newsOf(s.words, e)...), cmp.Or(p.ID, fmt.Sprint("t", e.N))
	if p.Side != "" {
		s.noteTurnover(p, e)
	}
	if s.stage != beforePlay && s.stage != afterPlay {
		c.Score = fmt.Sprintf("%d–%d", s.match.Teams.Home.Score, s.match.Teams.Away.Score)
	}
	if s.stage == inDrive && event.Has[event.DriveEnded](e.Changes) {
		s.stage = driveEnding
	}
}

// moveOn begins any chapter that an event opens. It does not rely on kick-offs, since
// coaches need not roll them here.
func (s *story) moveOn(e *event.Event) {
	kicks := event.Has[event.KickedOff](e.Changes)
	plays := event.Has[event.Turn](e.Changes) || event.Has[event.Touchdown](e.Changes) ||
		!s.kicks && len(e.Dice) > 0 && e.Command != "pregame"
	switch {
	case s.stage == afterPlay && !kicks && !event.Has[event.Turn](e.Changes):
	case e.Command == "postgame" || event.Has[event.Ended](e.Changes) || event.Has[event.Concession](e.Changes):
		s.begin(s.words.Say("After the match"))
		s.stage = afterPlay
	case kicks && s.match.Drive.Live, (kicks || plays) && s.stage != inDrive:
		s.drives, s.stage = s.drives+1, inDrive
		s.begin(s.words.Sprintf("Drive %d · %s", s.drives, render.HalfName(s.match.Half)))
	case s.stage == driveEnding:
		s.open("", "")
		s.stage = betweenDrives
	}
}

// noteTurnover knows every turnover of a /play line. Of rolls made one by one it knows a
// sending-off and a player's own fall.
func (s *story) noteTurnover(p *passage, e *event.Event) {
	noted := func(id event.ID) bool {
		return slices.ContainsFunc(e.Steps, func(step event.Step) bool {
			return slices.ContainsFunc(step.Notes, func(f event.Fact) bool { return f.ID == id })
		})
	}
	falls := slices.ContainsFunc(e.Steps, func(step event.Step) bool { return step.ID == "armour" && step.Side == p.Side })
	switch over := rules.TurnIsOver(s.match, p.Side) || e.Action == nil && (falls || noted("turnover")); {
	case noted("turnover-averted"), !over && e.Action != nil:
		p.Turnover = nil
	case over && p.Turnover == nil:
		p.Turnover = new(turnover(s.words, e, p.Side))
	}
}

// turnover names the player, and the roll that they failed.
func turnover(w render.Words, e *event.Event, side event.Side) news {
	risks := []event.ID{"dodge", "rush", "jump", "leap", "pickup", "secure", "pass", "catch", "throw", "land"}
	var who, cause text.Message
	for _, line := range w.Lines(e) {
		switch again := line.With["again"] != nil; {
		case line.ID == "activation":
			who = text.Format("%s", w.Of(e).Typed(line.Player))
		case line.Kind == event.BlockDice:
			cause = w.Format("Block")
		case line.ID == "armour" && line.Side == side:
			return news{Kind: turnovers, event: e.N, Text: text.Join(" · ", w.Format("**Turnover**"), who, cause)}
		case !slices.Contains(risks, line.ID):
		case line.Passed() && again:
			cause = nil
		case !line.Passed() && !again:
			cause = line.Label
		}
	}
	if event.Has[event.Foul](e.Changes) {
		cause = w.Format("Foul")
	}
	return news{Kind: turnovers, event: e.N, Text: text.Join(" · ", w.Format("**Turnover**"), who, cause)}
}
