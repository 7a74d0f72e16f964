package event

// An Action is how far a /play line has come. Each choice is a further event, which
// runs the whole line again on the same dice and takes the place of the one before.
type Action struct {
	Side    Side      `json:"side"`
	Coach   Coach     `json:"coach,omitempty"` // on a choice: who played the line
	Answers []Answer  `json:"answers,omitempty"`
	Waits   *Question `json:"waits,omitempty"`
}

// A Question is a choice that belongs to one side's coach.
type Question struct {
	ID      ID       `json:"id"`
	With    With     `json:"with,omitempty"`
	Side    Side     `json:"side"`
	Stage   int      `json:"stage,omitempty"` // of its action
	Options []Option `json:"options"`
	// Lapses says that play may go on without an answer, as if the first option were taken.
	Lapses bool `json:"lapses,omitempty"`
	// Board says that it asks how the board stands, of which the first option is likeliest.
	Board bool `json:"board,omitempty"`
}

// An Option is one way to answer a [Question].
type Option struct {
	Key   string `json:"key"`
	Label Fact   `json:"label"`
}

// An Answer is the option that a coach took.
type Answer struct {
	Question ID     `json:"question"`
	Stage    int    `json:"stage,omitempty"`
	Key      string `json:"key"`
}

// SkillName is the id of a fact that reads as the name of the skill in its particular "id".
const SkillName ID = "skill"

// ForNextTurn is the span of a [Status] that lasts until its side has had a turn.
const ForNextTurn Span = "next-turn"

// Status gives a player, or with none named a team, a passing state: a skill that has
// been used, an action that has been declared, a turnover.
type Status struct {
	Side    Side   `json:"side"`
	Player  Ref    `json:"player,omitempty"`
	Name    string `json:"name"`
	Lasts   Span   `json:"lasts,omitempty"` // empty for the turn
	Cleared bool   `json:"cleared,omitempty"`
}

func (Status) tag() string { return "status" }
