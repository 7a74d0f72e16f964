package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// maxMatchNumber bounds an option that names a match.
const maxMatchNumber = 1_000_000_000

// doubtNote tells a commissioner why they cannot act alone.
const doubtNote text.Phrase = "A coach of this match has been forgotten, and Dugout cannot tell that it was not you."

func leagueCommands() []*command {
	return slices.Concat(leagueTableCommands(), leagueEntryCommands(), leagueFixtureCommands(), leaguePendingCommands(),
		leagueResultCommands(), leagueSetupCommands(), seasonCommands(), leagueFileCommands(), resendCommands(), rosterCommands())
}

func matchNumberOption(summary string) chat.Option {
	return integer("match", summary, 1, maxMatchNumber)
}
