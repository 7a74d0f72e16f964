package commands

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/rules/wh40kfc"
	"dugout/internal/tables"
)

func wh40kfcCommands() []*command {
	weapon := required(suggested("weapon", "Which weapon"))
	buy := special("wh40kfc buy", "Price a weapon, or say who may not have it", "weapon:chainsaw race:human cost:50",
		rolling("", under(wh40kfc.Open, buyWeapon)), weapon, required(raceOption()),
		oneOf("position", "The buyer's; lineman is the commonest one", "lineman", "blocker", "other"),
		goldOption("cost", "The player's cost"),
		integer("on_pitch", "Weapons that the team fields already", 0, 11))
	buy.suggest["race"] = suggestRaces(tables.KindWeapon)
	return []*command{
		special("wh40kfc wild-animal", "Roll for a Wild Animal's action", "action:blitz", rolling("", wildAnimal),
			oneOf("action", "A Move unless given",
				wh40kfc.Move, wh40kfc.Block, wh40kfc.Blitz, wh40kfc.Pass, wh40kfc.HandOff, wh40kfc.Foul, wh40kfc.FaceUp)),
		special("wh40kfc weapon", "Make a weapon's penalty and confiscation rolls", "weapon:chainsaw",
			rolling("", underForSide(wh40kfc.Open, penaltyRoll)), weapon, playerOption(), teamOption()),
		buy,
	}
}

func wildAnimal(a *engine.Action) error {
	asSpectatorUnlessPlaying(a)
	if !a.Args.Has("action") {
		a.Play.Hint("For a Block or Blitz, add `action:block`.")
	}
	return wh40kfc.WildAnimal(a.Play, cmp.Or(wh40kfc.Action(a.Args["action"]), wh40kfc.Move))
}

func suggestWeapons(a *engine.Action, typed string) (choices []chat.Choice, _ error) {
	if armoury, err := wh40kfc.Open(a.Play); err == nil {
		choices = matching(choicesOf(armoury.Weapons()), typed)
	}
	return choices, nil
}

// carrierOf is the player whom the options describe, with any weapon that they name.
func carrierOf(a *engine.Action, side event.Side) (rules.Carrier, error) {
	c := rules.Carrier{Side: side, Player: a.Play.Keep(a.Args["player"]), Penalty: a.Args.Int("penalty")}
	if !a.Args.Has("weapon") {
		return c, nil
	}
	err := under(wh40kfc.Open, func(a *engine.Action, armoury wh40kfc.Armoury) (err error) {
		c.Weapon, err = armoury.Weapon(a.Args["weapon"])
		return err
	})(a)
	understood(a, "weapon", c.Weapon.Name)
	return c, err
}

// secretWeapon faces the referee of the rules in force, who may suspend a star.
func secretWeapon(a *engine.Action, side event.Side) error {
	carrier, err := carrierOf(a, side)
	star := a.Args.Bool("star")
	if err == nil && star {
		err = a.Play.Require("feature-suspension-for-a-star", (*tables.Ruleset).HasCollege)
	}
	if err != nil {
		return err
	}
	sentOff, err := a.Play.SecretWeapon(carrier)
	switch {
	case !sentOff || !a.Play.Book.HasCollege():
		return err
	case !star:
		a.Play.Hint("A star is also suspended: `/special ocbbl suspension`.")
		return nil
	}
	return underForSide(ocbbl.Open, suspend)(a)
}

func penaltyRoll(a *engine.Action, armoury wh40kfc.Armoury, side event.Side) error {
	carrier, err := carrierOf(a, side)
	if err == nil {
		_, err = armoury.FaceReferee(carrier)
	}
	return err
}

func buyWeapon(a *engine.Action, armoury wh40kfc.Armoury) error {
	carrier, err := carrierOf(a, "")
	if err != nil {
		return err
	}
	return armoury.Buy(wh40kfc.Purchase{
		Weapon: carrier.Weapon, Race: a.Args["race"], Position: a.Args["position"], Cost: goldIn(a.Args, "cost"), OnPitch: a.Args.Int("on_pitch"),
	})
}
