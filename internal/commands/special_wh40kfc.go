package commands

import (
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/wh40kfc"
	"dugout/internal/tables"
)

func wh40kfcCommands() []*command {
	weapon := required(suggested("weapon", "Which weapon"))
	buy := special("wh40kfc buy", "Price a weapon, or say who may not have it", "weapon:chainsaw race:human cost:50",
		buyWeapon, weapon, required(raceOption()),
		oneOf("position", "The buyer's; lineman is the commonest one", "lineman", "blocker", "other"),
		goldOption("cost", "The player's cost"),
		integer("on_pitch", "Weapons that the team fields already", 0, 11))
	buy.suggest["race"] = suggestRaces(tables.KindWeapon)
	penalty := special("wh40kfc weapon", "Make a weapon's penalty and confiscation rolls", "weapon:chainsaw", penaltyRoll,
		suggested("weapon", "Which weapon"), rosterOption("player", "Name or number"), boolean("stow", "Leave it in the dugout"), teamOption())
	return []*command{
		special("wh40kfc wild-animal", "Roll for a Wild Animal's action", "action:blitz", wildAnimal,
			oneOf("action", "A Move unless given",
				wh40kfc.Move, wh40kfc.Block, wh40kfc.Blitz, wh40kfc.Pass, wh40kfc.HandOff, wh40kfc.Foul, wh40kfc.FaceUp)),
		penalty,
		buy,
	}
}

func wildAnimal(a chat.Action) rules.Input {
	return wh40kfc.WildAnimal{Action: wh40kfc.Action(a.Args["action"])}
}

func penaltyRoll(a chat.Action) rules.Input {
	if a.Args.Bool("stow") {
		return wh40kfc.Stow{Side: teamIn(a), Player: a.Args["player"]}
	}
	return wh40kfc.Penalty{Side: teamIn(a), Player: a.Args["player"], Weapon: a.Args["weapon"]}
}

func buyWeapon(a chat.Action) rules.Input {
	args := a.Args
	return wh40kfc.Buy{Weapon: args["weapon"], Race: args["race"], Position: args["position"], Cost: goldIn(args, "cost"), OnPitch: args.Int("on_pitch")}
}

func secretWeapon(a chat.Action) (rules.Input, error) {
	args := a.Args
	return leagues.SecretWeapon{Side: teamIn(a), Player: args["player"], Weapon: args["weapon"], Penalty: args.Int("penalty"), Star: args.Bool("star")}, nil
}

func suggestWeapons(c *call, typed string) ([]chat.Choice, error) {
	found, err := c.Look()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, weapon := range wh40kfc.Weapons(found.Book) {
		names = append(names, weapon.Name)
	}
	return matching(choicesOf(names), typed), nil
}
