package commands

func specialCommands() []*command { return nil }
