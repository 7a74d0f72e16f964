package commands

import (
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/rules/advanced"
)

func advancedCommands() []*command {
	kicker := oneOf("kicker", "If an Ogre or a large monster", advanced.Ordinary, advanced.Ogre,
		advanced.Mummy, advanced.Troll, advanced.Minotaur, advanced.BullCentaur, advanced.Treeman)
	kickers := sideOption("side", "Who kicks, if the match does not know")
	return []*command{
		special("advanced kickoff", "Roll for the row that a kick-off starts on", "race:dwarf kick_return:true",
			diceKick(false), raceOption(),
			kicker,
			boolean("kick_return", "The receivers use Kick Return"),
			boolean("big_boot", "The kicker has Big Boot"),
			integer("agility", "An Ogre's AG; 2 unless given", 1, 6),
			boolean("forced", "Only large monsters are left"),
			kickers),
		special("advanced onside", "Try an on-side kick", "", diceKick(true), kicker, kickers),
	}
}

func diceKick(onside bool) reader {
	return func(a chat.Action) rules.Input {
		args := a.Args
		return advanced.Kick{
			Side: teamIn(a), Race: args["race"], Kicker: advanced.Kicker(args["kicker"]), Agility: args.Int("agility"), Onside: onside,
			Forced: args.Bool("forced"), KickReturn: args.Bool("kick_return"), BigBoot: args.Bool("big_boot"), Pressed: a.Press != chat.NotPressed,
		}
	}
}
