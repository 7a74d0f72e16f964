package commands

func houseRulesCommands() []*command { return nil }
