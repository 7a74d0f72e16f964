package commands

func leagueCommands() []*command { return nil }
