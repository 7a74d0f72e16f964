package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// maxMatchNumber bounds an option that names a match.
const maxMatchNumber = 1_000_000_000

// doubtNote tells a commissioner why they cannot act alone.
const doubtNote = "A coach of this match has been forgotten, and Dugout cannot tell that it was not you."

func leagueCommands() []*command {
	return slices.Concat(leagueTableCommands(), leagueResultCommands(), leagueSetupCommands(), seasonCommands(), resendCommands(), transferCommands())
}

// inLeague is an act on the server's league, which is no part of any match that
// the channel is playing.
func inLeague(fn act) act {
	return func(a *engine.Action) error {
		if a.Request.Server == "" {
			return rules.Refuse("A league lives in a server, so `/league` does not work in a direct message.")
		}
		a.StepAside()
		a.Play.Book = a.House.Book(a.League.Rules)
		return fn(a)
	}
}

// leagueRules is the ruleset that the league has chosen, or nil.
func leagueRules(a *engine.Action) *tables.Ruleset {
	if a.League.Rules == "" {
		return nil
	}
	return a.House.Book(a.League.Rules).Ruleset
}

func leagueViewer(a *engine.Action) league.Viewer {
	return league.Viewer{Coach: a.Caller.Number, Commissioner: a.Caller.Commissioner, Past: a.Caller.Past, Channel: a.Channel}
}

func matchNumberOption(summary string) chat.Option {
	return integer("match", summary, 1, maxMatchNumber)
}
