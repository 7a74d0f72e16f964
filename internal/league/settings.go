package league

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Settings are a league's choices.
type Settings struct {
	Rules    *tables.Ruleset
	Fixed    bool // the league chose Rules, so every match is scored by them
	Channel  chat.ChannelID
	Role     chat.RoleID
	Language text.Locale // empty for the server's own
	Season   Season
	Unsent   []Unsent
}

// Unsent is the posts that have yet to arrive for one reason.
type Unsent struct {
	Matches Matches // whose summaries they are
	Notices int
	Refusal string // empty if they are still being tried
}

// Matches are some matches' numbers.
type Matches []int

// Fact names the first few, and counts the rest.
func (m Matches) Fact() event.Fact {
	named := min(len(m), 10)
	return event.NewFact("league-matches", "count", len(m), "numbers", m[:named], "more", len(m)-named)
}
