package commands

import (
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/advanced"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/malta"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/tables"
)

// draw makes the buttons for inputs that [rules.Next] offers.
func (c controls) draw(inputs []rules.Input) []chat.Button {
	buttons := make([]chat.Button, 0, len(inputs))
	for _, input := range inputs {
		if armour, ok := input.(rules.Armour); ok {
			buttons = append(buttons, c.armourButtons(armour)...)
		} else {
			buttons = append(buttons, c.buttonFor(input))
		}
	}
	if i := slices.Index(inputs, rules.Input(rules.Pregame{})); i >= 0 {
		buttons[i+1].Tone = chat.Neutral // the kick-off that would skip it
	}
	return buttons
}

// buttonFor gives an input the command and options that are read back into it, or a
// form for what it leaves blank.
func (c controls) buttonFor(input rules.Input) chat.Button {
	switch in := input.(type) {
	case rules.Reroll:
		return c.rerollButton(in)
	case rules.Apothecary:
		args := aboutEvent(in.Side, in.For)
		if in.Keep == "" {
			return c.button(c.forTeam("Apothecary", in.Side), chat.Once, "apothecary", args)
		}
		injury := c.match.Undecided(in.Side)
		wound := map[rules.Keep]*event.Wound{rules.KeepFirst: &injury.Wound, rules.KeepSecond: injury.Second}[in.Keep]
		return toned(chat.Primary, c.button("Keep "+c.words.Name(wound.Name), chat.Once, "apothecary", with(args, "keep", string(in.Keep))))
	case rules.Regenerate:
		return c.button(c.forTeam("Regeneration", in.Side), chat.Once, "regenerate", aboutEvent(in.Side, in.For))
	case rules.Argue:
		return toned(chat.Primary, c.button("Argue the call", chat.Once, "argue", aboutEvent(in.Side, in.For)))
	case rules.Bribe:
		return c.button("Bribe", chat.Once, "bribe", aboutEvent(in.Side, in.For))
	case rules.Describe:
		return toned(chat.Primary, c.button("Enter details", chat.Repeatable, "match details", nil))
	case rules.HaveNone:
		return c.button("We have none", chat.Repeatable, "match none", nil)
	case rules.Pregame:
		return toned(chat.Primary, c.button("Pre-match", chat.Once, "pregame", nil))
	case rules.Choose:
		label, to := "Receive", receiveChoice
		if in.Kick {
			label, to = "Kick", kickChoice
		}
		return toned(chat.Primary, c.button(label, chat.Once, "match choose", chat.Args{"side": string(in.Side), "to": to}))
	case rules.Kickoff:
		return toned(chat.Primary, c.button("Kick off", chat.Once, "kickoff", nil))
	case rules.Recover:
		return c.button(fmt.Sprintf("%s (%d)", c.forTeam("KO", in.Side), len(c.match.KnockedOut(in.Side))), chat.Once, "ko", sideArg(in.Side))
	case rules.BeginTurn:
		return toned(chat.Primary, c.button("Next turn", chat.Once, "match turn", chat.Args{"from": in.From}))
	case rules.EndHalf:
		return c.button([]string{1: "Half-time", 2: "Overtime"}[in.From], chat.Once, "match half", chat.Args{"from": strconv.Itoa(in.From)})
	case rules.Postgame:
		switch in.Only {
		case event.MVPPhase:
			return toned(chat.Primary, c.button("MVP nominees", chat.Repeatable, "match nominees", nil))
		case event.WinningsRerollPhase:
			return c.button("Re-roll winnings", chat.Once, "postgame", chat.Args{"side": string(in.Side), "step": string(in.Only)})
		}
		return c.button("Post-match rolls", chat.Once, "postgame", nil)
	case rules.End:
		return toned(chat.Primary, c.button("End match", chat.Repeatable, "match end", nil))
	case leagues.SecretWeapon:
		return c.button("Secret weapon", chat.Repeatable, "secretweapon", nil)
	case ocbbl.Bonus:
		label := "Extra Training"
		if in == ocbbl.Fans {
			label = fmt.Sprintf("+%d fan factor", c.match.Host.Bonus)
		}
		return toned(chat.Primary, c.button(label, chat.Once, "special ocbbl home", chat.Args{"take": string(in)}))
	case advanced.Kick:
		return c.button("On-side kick", chat.Once, "special advanced onside", nil)
	case malta.EggHunt:
		return c.button("Egg hunt", chat.Repeatable, "special malta egg-hunt", nil)
	case malta.HareTurn:
		label := "Hare idle"
		if in.Fought {
			label = "Hare fought"
		}
		return c.button(label, chat.Repeatable, "special malta hare", chat.Args{"side": string(in.Side), "fought": strconv.FormatBool(in.Fought)})
	}
	panic(fmt.Sprintf("no button for %T", input))
}

func aboutEvent(side event.Side, n int) chat.Args {
	return chat.Args{"side": string(side), "for": strconv.Itoa(n)}
}

func (c controls) forTeam(label string, side event.Side) string {
	return label + ", " + c.match.TeamName(side)
}

func (c controls) rerollButton(r rules.Reroll) chat.Button {
	args, press := chat.Args{"kind": string(r.Kind)}, chat.Newest
	if r.For != 0 {
		args["for"], press = strconv.Itoa(r.For), chat.Once
	}
	if r.Side != "" {
		args["side"] = string(r.Side)
	}
	label, tone := "Re-roll", chat.Neutral
	switch retry := c.match.Last.Retry; {
	case r.Loner != 0:
		args["loner"] = strconv.Itoa(r.Loner)
		label = "Loner " + args["loner"] + "+"
	case r.Kind == rules.ProReroll:
		label = "Pro"
	case r.Kind == rules.VeteranReroll:
		label = "Veteran"
	case r.Kind == rules.SkillReroll && retry.Kick != nil:
		label = "Big Boot"
	case r.Kind == rules.SkillReroll:
		label = "Skill re-roll"
	case retry.Kind == event.RetryRegeneration:
		label = "Re-roll Regeneration"
	default:
		tone = chat.Primary
	}
	return toned(tone, c.button(label, press, "reroll", args))
}

// armourButtons open the picker, and for an opponent give the commonest values too.
func (c controls) armourButtons(a rules.Armour) (buttons []chat.Button) {
	args := chat.Args{"side": string(a.Side), "victim": string(a.Victim), "cause": string(a.Cause), "fall": "1"}
	if a.Victim == a.Side {
		return []chat.Button{toned(chat.Bad, c.button("My player falls", chat.Once, "pick armour", args))}
	}
	for _, av := range usualArmour(c.rules)[2:6] {
		buttons = append(buttons, toned(chat.Good, c.button("AV "+av, chat.Once, "armour", with(args, "av", av))))
	}
	return append(buttons, c.button("With skills", chat.Once, "pick armour", args))
}

// usualArmour lists armour from the softest to the hardest that players commonly
// have, as the edition writes it.
func usualArmour(r *tables.Ruleset) []string {
	if r.Variants.Armour == tables.ArmourOver {
		return []string{"4", "5", "6", "7", "8", "9", "10", "11"}
	}
	return []string{"5+", "6+", "7+", "8+", "9+", "10+", "11+", "12+"}
}
