package commands

func oddsCommands() []*command { return nil }
