package event

// A Queue names the dice that one kind of roll has drawn in a match. A rule that
// is run again takes them in order, and draws only those that are missing.
type Queue string

// Queue holds the dice of a phase: one side's, or with none named the match's.
func (r Phase) Queue(side Side) Queue {
	if side == "" {
		return Queue(r)
	}
	return Queue(string(r) + "/" + string(side))
}

// ResultPhases lists the phases that are worked out from a match's result.
func ResultPhases() []Phase {
	return []Phase{WinningsPhase, WinningsRerollPhase, FansPhase, MVPPhase, PrizesPhase}
}
