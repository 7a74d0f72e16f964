package render

import (
	"math"
	"slices"
	"time"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/text"
)

// Deadline shows a time in each reader's own zone.
func Deadline(unixMilli int64) text.Message {
	return text.Stamp(text.FullTimestamp, time.UnixMilli(unixMilli))
}

// RoundName is a round's number, and its stage in a knock-out.
func (w Words) RoundName(r league.Round) string {
	name := w.Sprintf("Round %d", r.Round)
	if stage := w.StageOf(r); stage != name {
		return name + " · " + stage
	}
	return name
}

// StageOf is what a round near the end of a knock-out is called, or else its number.
func (w Words) StageOf(r league.Round) string {
	if stages := [...]text.Phrase{"Final", "Semi-finals", "Quarter-finals"}; r.Format.Eliminates() && r.Left < len(stages) {
		return w.Say(stages[r.Left])
	}
	return w.Sprintf("Round %d", r.Round)
}

func (s Season) roundTitle(r league.Round) string {
	if s.divided && r.Division != 0 {
		return s.RoundName(r) + " · " + s.DivisionName(s.Division(r.Division))
	}
	return s.RoundName(r)
}

func (s Season) name(team roster.TeamID) string { return s.NameOf(s.teams[team].Entrant) }

func (s Season) entrant(e league.Entrant) text.Message {
	return text.Format("**%s** (%s)", s.NameOf(e), s.mention(s.Coaches, e.Coach))
}

// pairing is who is to play whom.
func (s Season) pairing(f league.Fixture) text.Message {
	side := func(team roster.TeamID) text.Message { return s.entrant(s.teams[team].Entrant) }
	if f.IsBye() {
		return s.Format("%s have a bye", side(f.Teams.Home))
	}
	line, r := s.Format("%s v %s", side(f.Teams.Home), side(f.Teams.Away)), s.Round(f.RoundID)
	if r.IsFinal() && r.Stage(f) != event.Final {
		line = s.Format("For third place: %s", line)
	}
	if f.Extended > r.Deadline {
		line = s.Format("%s · extended to %s", line, Deadline(f.Extended))
	}
	return line
}

// fixture is a pairing, or its result.
func (s Season) fixture(f league.Fixture, now int64) text.Message {
	score, r := text.Format("%s **%s** %s", s.name(f.Teams.Home), f.Score, s.name(f.Teams.Away)), s.Round(f.RoundID)
	switch {
	case f.Unplayed && f.Winner == 0:
		return s.Format("%s · a loss for both · match %d", score, f.Match)
	case f.Unplayed:
		return s.Format("%s · forfeit · match %d", score, f.Match)
	case f.Winner != 0 && f.Score.For == f.Score.Against:
		return s.Format("%s · won by %s · match %d", score, s.name(f.Winner), f.Match)
	case f.Match != 0:
		return s.Format("%s · match %d", score, f.Match)
	case f.Playing != 0:
		return s.Format("%s · being played", s.pairing(f))
	case !f.IsBye() && !s.IsOpen(f):
		return s.Format("%s · cancelled", s.pairing(f))
	case !f.IsBye() && r.Drawn && r.Due(f) <= now:
		return s.Format("%s · **overdue**", s.pairing(f))
	}
	return s.pairing(f)
}

// List shows some fixtures under their rounds.
func (s Season) List(fixtures []league.Fixture, now int64) *chat.Card {
	card := &chat.Card{Title: s.Sprintf("Fixtures · %s", s.SeasonTitle(s.Season)), Tone: chat.Good}
	for i, f := range fixtures {
		if r := s.Round(f.RoundID); i == 0 || f.RoundID != fixtures[i-1].RoundID {
			card.Lines = append(card.Lines, s.Format("**%s** · by %s", s.roundTitle(r), Deadline(r.Deadline)))
		}
		card.Lines = append(card.Lines, s.fixture(f, now))
	}
	if len(fixtures) == 0 {
		card.Lines = []text.Message{s.Format("None has been drawn yet.")}
	}
	return card
}

// Preview shows what a draw would make: its dates, anything that it disturbs, and its first fixtures.
func (s Season) Preview(d league.Draw, now int64) *chat.Card {
	const most = 16
	card := &chat.Card{Title: s.Sprintf("Draw these fixtures?")}
	var first []league.Fixture
	for i, r := range d.Rounds {
		if i == 0 || r.Division != d.Rounds[i-1].Division {
			first = append(first, s.Plan.In(r.RoundID)...)
			card.Lines = append(card.Lines, text.Join(" · ", s.divisionIfAny(r.Division),
				s.Plural(r.Left+1, "**%d round**, from %s to %s", "**%d rounds**, from %s to %s", r.Left+1, Deadline(r.Opens), Deadline(d.Rounds[i+r.Left].Deadline))))
		}
	}
	note := func(count int, one text.Singular, other text.Phrase) {
		if count > 0 {
			card.Lines = append(card.Lines, s.Plural(count, one, other, count))
		}
	}
	note(d.Replaced, "It replaces %d fixture.", "It replaces %d fixtures.")
	note(d.Filled, "%d result so far fills its fixture.", "%d results so far fill their fixtures.")
	note(d.Cancelled, "**%d fixture has not been played, and is cancelled.**", "**%d fixtures have not been played, and are cancelled.**")
	note(d.Waiting, "**%d team is left out**, as it is waiting in `/league pending`.", "**%d teams are left out**, as they are waiting in `/league pending`.")
	note(d.Clashes, "**%d fixture is between one coach's teams**, and needs a stand-in.", "**%d fixtures are between one coach's teams**, and need a stand-in.")
	if card.Lines = append(card.Lines, s.level(d.Level)...); d.Rounds[0].Format == league.Playoffs {
		card.Lines = append(card.Lines, s.Format("This freezes the tables. The higher seed is at home. It cannot be undone."))
	}
	if d.Rounds[0].Deadline <= now {
		card.Lines = append(card.Lines, s.Format("**The first deadline has passed already.**"))
	}
	card.Lines = append(card.Lines, s.List(first[:min(len(first), most)], now).Lines...)
	if len(first) > most {
		card.Lines = append(card.Lines, s.Format("and %d more", len(first)-most))
	}
	return card
}

// level warns of any teams whose fates differ though no tie-break parts them.
func (s Season) level(teams []league.Entrant) []text.Message {
	if len(teams) == 0 {
		return nil
	}
	var names []string
	for _, e := range teams {
		names = append(names, s.NameOf(e))
	}
	return []text.Message{s.Format("**Level on every tie-break:** %s. The order of entry parts them, unless you use `/league adjust`.", s.shortList(names, ", "))}
}

func (s Season) divisionIfAny(number int) text.Message {
	if !s.divided || number == 0 {
		return nil
	}
	return text.Format("%s", s.DivisionName(s.Division(number)))
}

// RoundPost gives a round's pairings and its deadline.
func (s Season) RoundPost(id league.RoundID) *chat.Card {
	const most = 24
	r, fixtures := s.Round(id), s.Select(id.Round, id.Division, 0)
	fixtures = slices.DeleteFunc(fixtures, func(f league.Fixture) bool { return f.RoundID != id })
	if len(fixtures) == 0 {
		return &chat.Card{Lines: []text.Message{s.Format("Round %d is to be drawn again.", id.Round)}}
	}
	card := &chat.Card{Title: s.roundTitle(r), Tone: chat.Primary, Lines: []text.Message{
		s.Format("Play by %s.", Deadline(r.Deadline)),
	}}
	for _, f := range fixtures[:min(len(fixtures), most)] {
		card.Lines = append(card.Lines, s.pairing(f))
	}
	if len(fixtures) > most {
		card.Lines = append(card.Lines, s.Format("`/league fixtures round:%d` has them all, and Start finds yours.", id.Round))
	}
	return card
}

// Reminder pings the coaches of fixtures that nobody has started.
func (s Season) Reminder(n league.Notice) (m chat.Message) {
	r := s.Round(n.RoundID)
	m.Lines = []text.Message{s.Format("**Reminder:** %s is to be played by %s.", s.roundTitle(r), Deadline(r.Deadline))}
	for _, f := range s.ToRemind(n) {
		var coaches []any
		for _, side := range event.Sides() {
			coach := s.teams[*f.Teams.Of(side)].Coach
			if user := s.Coaches[coach].ID; user != "" && !slices.Contains(m.Pings, user) {
				m.Pings = append(m.Pings, user)
			}
			coaches = append(coaches, s.mention(s.Coaches, coach))
		}
		m.Lines = append(m.Lines, s.Format("%s v %s", coaches...))
	}
	return m
}

// MostRows is how many lines of the tables fit the standings post.
const MostRows = 32

// StandingsPost has as much of every table as fits one message, and returns those lines.
func (s Season) StandingsPost() (chat.Message, []TableRow) {
	tables := s.Tables()
	all, rows := TableRows(tables, math.MaxInt), TableRows(tables, max(MostRows/len(tables), 1))
	if len(all) <= MostRows {
		rows = all
	}
	m := chat.Message{Card: s.Standings(rows, nil, false), Footer: s.Scoring()}
	if len(rows) < len(all) {
		m.Footer = text.Join("\n", s.Format("`/league standings` has the rest."), m.Footer)
	}
	return m, rows
}

// ChampionPost says how a knock-out ended.
func (s Season) ChampionPost(final league.RoundID) *chat.Card {
	card := &chat.Card{Title: s.SeasonTitle(s.Season), Tone: chat.Good}
	for _, h := range s.Honours(false) {
		if !h.Table && h.Division.Number == final.Division {
			card.Lines = s.honour(h)
		}
	}
	if len(card.Lines) == 0 {
		card.Lines = []text.Message{s.Format("There is no champion yet.")}
	} else if prizes := s.Round(final).Prizes; prizes.First > 0 && !prizes.InMatch {
		card.Lines = append(card.Lines, s.Format("Each roster has its prize once its expensive mistakes are rolled. The champions' is %s gold.", s.Number(int(prizes.First))))
	}
	return card
}
