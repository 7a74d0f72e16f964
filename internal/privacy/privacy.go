// Package privacy decides which typed text is a person's own or is about them,
// and so goes when they are forgotten. It does no I/O.
package privacy

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/roster"
)

// TeamOption is where an event's request gives the id of the team that it changes.
const TeamOption = "team_id"

// A Subject is someone who is to be forgotten in one server.
type Subject struct {
	User  chat.User   // the Name is the one last seen
	Coach event.Coach // 0 if they have none

	// Thorough looks for their name in everyone's text, and not just in reasons and
	// their own matches. Only the host may ask for it: anyone else could take a common word
	// for a name, and wipe the labels of a whole league.
	Thorough bool

	seats   map[int]event.Side // by match
	teams   map[string]bool    // the names of their teams
	typed   map[typedItem]bool
	owned   map[roster.TeamID]bool
	players map[string]bool // their names
}

// A typedItem is something that the subject typed in a match.
type typedItem struct {
	match int
	item  string
}

// NewSubject returns a subject who has played no match.
func NewSubject(user chat.User, coach event.Coach) *Subject {
	return &Subject{
		User: user, Coach: coach, seats: map[int]event.Side{}, teams: map[string]bool{}, typed: map[typedItem]bool{},
		owned: map[roster.TeamID]bool{}, players: map[string]bool{},
	}
}

// Seat notes that the subject may have played a match, and what the teams were called.
func (s *Subject) Seat(match int, coaches event.BySide[event.Coach], teams event.BySide[string]) {
	for _, side := range event.Sides() {
		if s.Is(*coaches.Of(side)) {
			s.seats[match], s.teams[*teams.Of(side)] = side, true
		}
	}
}

// Own notes that a team is or was the subject's, with its name or that of a player of theirs.
func (s *Subject) Own(id roster.TeamID, name, player string) {
	s.owned[id], s.teams[name], s.players[player] = true, true, true
}

// Is reports whether a coach's number is the subject's.
func (s *Subject) Is(coach event.Coach) bool { return coach != 0 && coach == s.Coach }

// Played reports whether the subject had a seat in a match.
func (s *Subject) Played(match int) bool { return s.seats[match] != "" }

// IsNamedIn reports whether words that were typed about a match, or with 0 about
// none, name the subject or one of their teams.
func (s *Subject) IsNamedIn(words string, match int) bool {
	switch {
	case mentions(words, string(s.User.ID)):
		return true
	case !s.Played(match):
		return s.Thorough && mentions(words, s.User.Name)
	}
	for team := range s.teams {
		if mentions(words, team) {
			return true
		}
	}
	return mentions(words, s.User.Name)
}

// redacted stands in for a name in a reason that is otherwise kept.
const redacted = "[…]"

// Redact returns a reason without the subject's name, id or teams' names. It keeps the
// other words, so that taking a common word for a name cannot wipe a league's reasons.
func (s *Subject) Redact(reason string) string {
	if strings.TrimSpace(reason) == "" {
		return reason
	}
	names := append(slices.Sorted(maps.Keys(s.teams)), s.User.Name, string(s.User.ID))
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) }) // one may hold another
	for _, name := range names {
		for _, at := range slices.Backward(find(reason, name)) {
			reason = reason[:at[0]] + redacted + reason[at[1]:]
		}
	}
	return reason
}

// isInReason reports whether an event's reason, or the team that it moves, names the subject.
func (s *Subject) isInReason(e *event.Event) bool {
	words := e.Option("reason")
	if audit.IsLeagueBusiness(e.Command) {
		words += "\n" + e.Option("team")
	}
	return s.Redact(words) != words
}

// Concerns reports whether an event's text must go. Text is erased whole, as one
// digest covers it. Events must be given oldest first, since later ones repeat
// what earlier ones said.
func (s *Subject) Concerns(e *event.Event) bool {
	namesTeam := s.learnTeam(e)
	if s.Is(e.Coach) || s.Is(e.Consent) { // what was asked for is in the event of whoever agreed
		for _, item := range e.Text.Items {
			s.typed[typedItem{e.Match, item}] = true
		}
		return true
	}
	match := audit.MatchOf(e)
	return namesTeam || s.owned[roster.TeamID(e.Request.Int(TeamOption))] || s.isRepeatedBy(e) || s.isReportedBy(e) || s.isInReason(e) ||
		slices.ContainsFunc(e.Text.Items, func(item string) bool {
			return s.IsNamedIn(item, match) || s.Played(match) && s.players[item] || item != "" && s.teams[item] && strings.HasPrefix(e.Command, "league ")
		})
}

// OthersPlayers returns those of an event's players' names that stay: the ones that
// are not of the subject's team, and do not name the subject.
func (s *Subject) OthersPlayers(e *event.Event) event.Names {
	var teams event.BySide[roster.TeamID]
	for _, change := range e.Changes {
		if c, ok := change.(event.Fielded); ok {
			*teams.Of(c.Side) = c.Team
		}
	}
	kept := maps.Clone(e.Text.Players)
	maps.DeleteFunc(kept, func(player, name string) bool {
		side := event.ParseCode(player).Side()
		if side == "" {
			return s.ownsSheetName(e, player, name)
		}
		return side == s.seats[e.Match] || s.owned[*teams.Of(side)] && s.players[name] || s.IsNamedIn(name, e.Match)
	})
	return kept
}

// ownsSheetName reports whether the subject typed a name on a sheet, or it is about them or their team.
func (s *Subject) ownsSheetName(e *event.Event, key, name string) bool {
	match := audit.MatchOf(e)
	switch {
	case s.Is(cmp.Or(e.Consent, e.Coach)) || s.IsNamedIn(name, match):
		return true
	case !s.Played(match):
		return s.isReportedBy(e) // an amendment has taken their seat, so either sheet may be theirs
	}
	return s.players[name] || isOnSheet(e.Changes, s.seats[match], key)
}

func isOnSheet(changes event.Changes, side event.Side, key string) bool {
	return slices.ContainsFunc(changes, func(change event.Change) bool {
		switch c := change.(type) {
		case event.Settled:
			return isOnSheet(c.Changes, side, key)
		case event.Reported:
			return c.Side == side && slices.ContainsFunc(c.Lines, func(line event.ReportedLine) bool { return line.Player.Key() == key })
		}
		return false
	})
}

// learnTeam reports whether an event names the subject's team or its players, whoever typed that.
func (s *Subject) learnTeam(e *event.Event) (names bool) {
	for _, change := range e.Changes {
		switch c := change.(type) {
		case event.Named:
			if c.Side == s.seats[e.Match] {
				s.teams[e.Text.Item(c.Name)], names = true, true
			}
		case event.Reported:
			names = names || c.Side == s.seats[e.Match]
		case event.Hired:
			names = names || c.Side == s.seats[e.Match]
		}
	}
	return names
}

// isRepeatedBy reports whether a rule carried the subject's words into another's
// event, as an apothecary does a player's name. What its maker typed is in its request,
// unless it is a fix, whose request repeats the one before.
func (s *Subject) isRepeatedBy(e *event.Event) bool {
	asked := slices.Collect(maps.Values(e.Request))
	for i, item := range e.Text.Items {
		if e.Match != 0 && s.typed[typedItem{e.Match, item}] && (e.Why == event.Fix || !slices.Contains(asked, any(event.Ref(i+1)))) {
			return true
		}
	}
	return false
}

// isReportedBy reports whether an event gives the league names or a link for a result
// of the subject's, even one that was never confirmed.
func (s *Subject) isReportedBy(e *event.Event) bool {
	if s.Coach == 0 || !audit.IsLeagueBusiness(e.Command) {
		return false
	}
	theirs := s.Played(audit.MatchOf(e)) || slices.Contains(slices.Collect(maps.Values(audit.CoachOptions(e))), s.Coach)
	typed := []string{"home_name", "away_name", "home_sheet", "away_sheet", "link"}
	return theirs && (slices.ContainsFunc(typed, func(option string) bool { return e.Request[option] != nil }) || event.Has[event.Settled](e.Changes))
}

func mentions(text, name string) bool { return len(find(text, name)) > 0 }

// find returns where a name starts and ends in text, in any case, other than inside a longer word.
func find(text, name string) (found [][2]int) {
	length := utf8.RuneCountInString(name)
	var starts []int // of each character, and then the end
	for at := range text {
		starts = append(starts, at)
	}
	starts = append(starts, len(text))
	for i := 0; length > 0 && i+length < len(starts); i++ {
		from, to := starts[i], starts[i+length]
		if strings.EqualFold(text[from:to], name) && !runsOn(text[:from], name) && !runsOn(name, text[to:]) {
			found, i = append(found, [2]int{from, to}), i+length-1
		}
	}
	return found
}

// runsOn reports whether two strings would meet in the middle of a word. Some
// scripts put no space round a name, so nothing is taken to run on in those.
func runsOn(left, right string) bool {
	inWord := func(r rune) bool {
		return (unicode.IsLetter(r) || unicode.IsDigit(r)) &&
			!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
	}
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return inWord(last) && inWord(first)
}
