package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/advanced"
	"dugout/internal/rules/ocbbl"
)

func advancedCommands() []*command {
	kicker := oneOf("kicker", "If an Ogre or a large monster", advanced.Ordinary, advanced.Ogre,
		advanced.Mummy, advanced.Troll, advanced.Minotaur, advanced.BullCentaur, advanced.Treeman)
	kickers := sideOption("side", "Who kicks, if the match does not know")
	return []*command{
		special("advanced kickoff", "Roll for the row that a kick-off starts on", "race:dwarf kick_return:true",
			rolling("", kickAsAsked(false)), raceOption(),
			kicker,
			boolean("kick_return", "The receivers use Kick Return"),
			boolean("big_boot", "The kicker has Big Boot"),
			integer("agility", "An Ogre's AG; 2 unless given", 1, 6),
			boolean("forced", "Only large monsters are left"),
			kickers),
		special("advanced onside", "Try an on-side kick", "", rolling("", kickAsAsked(true)), kicker, kickers),
	}
}

func kickAsAsked(onside bool) act {
	return func(a *engine.Action) error {
		if err := checkKick(a); err != nil {
			return err
		}
		args := a.Args
		side, err := a.Play.Kicker(event.Side(args["side"]))
		if err != nil {
			return rules.Refuse("Say who kicks: add `side:home` or `side:away`.")
		}
		if onside || slices.ContainsFunc([]string{"race", "kicker", "big_boot", "agility", "forced"}, args.Has) {
			if _, err := a.Side(side); err != nil { // these are the kickers' choices to make
				return err
			}
		}
		return diceKick(a, advanced.Order{
			Side: side, Race: args["race"], Kicker: advanced.Kicker(args["kicker"]), Agility: args.Int("agility"), Onside: onside,
			Forced: args.Bool("forced"), KickReturn: args.Bool("kick_return"), BigBoot: args.Bool("big_boot"),
		})
	}
}

func diceKick(a *engine.Action, order advanced.Order) error {
	if err := a.Play.AgreeKickoff(order.Side); err != nil {
		return err
	}
	ocbbl.KeepFans(a.Play)
	return under(advanced.Open, func(_ *engine.Action, tee advanced.Tee) error { return tee.Kick(order) })(a)
}

// kickRetries is what the kickers can do about a kick that dice settled.
func (c controls) kickRetries(kick event.Kick) []chat.Button {
	reroll := func(label string, kind rules.RerollKind) chat.Button {
		return c.button(label, chat.Newest, "reroll", with(sideArg(kick.Side), "kind", string(kind)))
	}
	var buttons []chat.Button
	if c.play.CheckTeamReroll(kick.Side) == nil {
		buttons = append(buttons, toned(chat.Primary, reroll("Re-roll", rules.TeamReroll)))
	}
	if !kick.Onside {
		buttons = append(buttons, reroll("Big Boot", rules.SkillReroll))
	}
	return append(buttons, reroll("Veteran", rules.VeteranReroll))
}

// otherKicks stand beside Kick off, in rules that have any.
func (c controls) otherKicks() []chat.Button {
	if !c.play.Book.HasKicking() {
		return nil
	}
	return []chat.Button{c.button("On-side kick", chat.Once, "special advanced onside", nil)}
}
