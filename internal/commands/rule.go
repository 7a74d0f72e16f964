package commands

func ruleCommands() []*command { return nil }
