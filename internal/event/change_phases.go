package event

// PhaseMade marks a phase as made, by one team or by both.
type PhaseMade struct {
	Phase Phase `json:"rite"`
	Side  Side  `json:"side,omitempty"`
}

// Weather sets the weather.
type Weather struct {
	Table string  `json:"table"` // the one that later changes roll on
	Row   Outcome `json:"row"`
	Name  Fact    `json:"name"`
}

// Fans is how many came to support a team.
type Fans struct {
	Side      Side   `json:"side"`
	Thousands int    `json:"thousands"`
	Plus      Detail `json:"plus,omitempty"` // added to Thousands, even if it is given later
}

// CoinFell is the IGMEOY coin.
type CoinFell struct {
	Heads bool `json:"heads"`
}

// TossWon gives a team the choice of kicking or receiving.
type TossWon struct {
	Side Side `json:"side"`
}

// Kicker says who kicks next.
type Kicker struct {
	Side Side `json:"side"`
}

// Awarded adds to a team's Special Play cards and bonus MVPs.
type Awarded struct {
	Side  Side `json:"side"`
	Cards int  `json:"cards,omitempty"`
	MVPs  int  `json:"mvps,omitempty"`
}

// Winnings is what a team earned.
type Winnings struct {
	Side      Side `json:"side"`
	Thousands int  `json:"thousands"`
}

// Stalled says which teams stalled, in place of any earlier word on it.
type Stalled struct {
	Teams BySide[bool] `json:"teams"`
}

// Nominated names the players from whom a team's MVP is picked.
type Nominated struct {
	Side    Side  `json:"side"`
	Players []Ref `json:"players"`
}

// ContestOpened is a table's result that waits for the teams' details.
type ContestOpened struct {
	Queue  Queue  `json:"queue"` // of its dice
	Name   Fact   `json:"name"`
	Effect string `json:"effect"` // as a ruleset writes it
	Lasts  Span   `json:"lasts"`  // how long it is worth settling
}

// ContestSettled ends a contest's wait.
type ContestSettled struct {
	Queue Queue `json:"queue"`
}

func (Stalled) tag() string        { return "stalled" }
func (Nominated) tag() string      { return "nominated" }
func (ContestOpened) tag() string  { return "contest-opened" }
func (ContestSettled) tag() string { return "contest-settled" }

func (PhaseMade) tag() string { return "observed" }
func (Weather) tag() string   { return "weather" }
func (Fans) tag() string      { return "fans" }
func (CoinFell) tag() string  { return "coin" }
func (TossWon) tag() string   { return "toss" }
func (Kicker) tag() string    { return "kicker" }
func (Awarded) tag() string   { return "awarded" }
func (Winnings) tag() string  { return "winnings" }
