package commands

func privacyCommands() []*command { return nil }
