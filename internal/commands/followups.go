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
	"dugout/internal/text"
)

// draw makes the buttons for inputs that [rules.Next] offers.
func (c controls) draw(inputs []rules.Input) []chat.Button {
	buttons := make([]chat.Button, 0, len(inputs))
	for _, input := range inputs {
		buttons = append(buttons, c.buttonFor(input))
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
	case rules.Armour:
		return toned(chat.Bad, c.named("My player falls", chat.Once, "pick armour", armourArgs(in)))
	case rules.Apothecary:
		args := aboutEvent(in.Side, in.For)
		if in.Keep == "" {
			return c.button(c.forTeam("Apothecary", in.Side), chat.Once, "apothecary", args)
		}
		injury := c.match.Undecided(in.Side)
		wound := map[rules.Keep]*event.Wound{rules.KeepFirst: &injury.Wound, rules.KeepSecond: injury.Second}[in.Keep]
		return toned(chat.Primary, c.button(c.words.Sprintf("Keep %s", c.words.Name(wound.Name)), chat.Once, "apothecary", with(args, "keep", string(in.Keep))))
	case rules.Regenerate:
		return c.button(c.forTeam("Regeneration", in.Side), chat.Once, "regenerate", aboutEvent(in.Side, in.For))
	case rules.Argue:
		return toned(chat.Primary, c.named("Argue the call", chat.Once, "argue", aboutEvent(in.Side, in.For)))
	case rules.Bribe:
		return c.named("Bribe", chat.Once, "bribe", aboutEvent(in.Side, in.For))
	case rules.Describe:
		return toned(chat.Primary, c.named("Enter details", chat.Repeatable, "match details", nil))
	case rules.HaveNone:
		return c.named("We have none", chat.Repeatable, "match none", nil)
	case rules.Pregame:
		return toned(chat.Primary, c.named("Pre-match", chat.Once, "pregame", nil))
	case rules.Choose:
		label, to := text.Phrase("Receive"), receiveChoice
		if in.Kick {
			label, to = "Kick", kickChoice
		}
		return toned(chat.Primary, c.named(label, chat.Once, "match choose", chat.Args{"side": string(in.Side), "to": to}))
	case rules.Kickoff:
		return toned(chat.Primary, c.named("Kick off", chat.Once, "kickoff", nil))
	case rules.Recover:
		return c.button(c.words.Sprintf("KO, %s (%d)", c.words.Team(in.Side), len(c.match.KnockedOut(in.Side))), chat.Once, "ko", sideArg(in.Side))
	case rules.BeginTurn:
		return toned(chat.Primary, c.named("Next turn", chat.Once, turnPath, chat.Args{"from": in.From}))
	case rules.EndHalf:
		return c.named([]text.Phrase{1: "Half-time", 2: "Overtime"}[in.From], chat.Once, "match half", chat.Args{"from": strconv.Itoa(in.From)})
	case rules.Postgame:
		switch {
		case in.Staller != "":
			return c.button(c.words.Sprintf("%s stalled", c.words.Team(in.Staller)), chat.Repeatable, "postgame", chat.Args{"staller": string(in.Staller), "step": string(in.Only)})
		case in.Hatred != "":
			label := c.words.Term("Hatred") + " (" + c.words.Term(tables.Unslug(in.Hatred)) + ")"
			return c.button(label, chat.Repeatable, "postgame", chat.Args{"side": string(in.Side), "hatred": in.Hatred})
		case in.Only == event.MVPPhase:
			return toned(chat.Primary, c.named("MVP nominees", chat.Repeatable, "match nominees", nil))
		case in.Only == event.WinningsRerollPhase:
			return c.named("Re-roll winnings", chat.Once, "postgame", chat.Args{"side": string(in.Side), "step": string(in.Only)})
		}
		return c.named("Post-match rolls", chat.Once, "postgame", nil)
	case rules.End:
		return toned(chat.Primary, c.named("End match", chat.Repeatable, "match end", nil))
	case leagues.SecretWeapon:
		return c.named("Secret weapon", chat.Repeatable, "secretweapon", nil)
	case ocbbl.Bonus:
		label := c.words.Say("Extra Training")
		if in == ocbbl.Fans {
			label = c.words.Sprintf("+%d fan factor", c.match.Host.Bonus)
		}
		return toned(chat.Primary, c.button(label, chat.Once, "special ocbbl home", chat.Args{"take": string(in)}))
	case advanced.Kick:
		return c.named("On-side kick", chat.Once, "special advanced onside", nil)
	case malta.EggHunt:
		return c.named("Egg hunt", chat.Repeatable, "special malta egg-hunt", nil)
	case malta.HareTurn:
		label := text.Phrase("Hare idle")
		if in.Fought {
			label = "Hare fought"
		}
		return c.named(label, chat.Repeatable, "special malta hare", chat.Args{"side": string(in.Side), "fought": strconv.FormatBool(in.Fought)})
	}
	panic(fmt.Sprintf("no button for %T", input))
}

func aboutEvent(side event.Side, n int) chat.Args {
	if n == 0 {
		return chat.Args{}
	}
	return chat.Args{"side": string(side), "for": strconv.Itoa(n)}
}

func (c controls) forTeam(label text.Phrase, side event.Side) string {
	if side == "" {
		return c.words.Say(label)
	}
	return c.words.Say(label) + ", " + c.words.Team(side)
}

func (c controls) rerollButton(r rules.Reroll) chat.Button {
	args, press := chat.Args{"kind": string(r.Kind)}, chat.Newest
	if r.For != 0 {
		args["for"], press = strconv.Itoa(r.For), chat.Once
	}
	if r.Side != "" {
		args["side"] = string(r.Side)
	}
	label, tone := c.words.Say("Re-roll"), chat.Neutral
	switch retry := c.match.Last.Retry; {
	case r.Loner != 0:
		args["loner"] = strconv.Itoa(r.Loner)
		label = c.words.Term("Loner") + " " + args["loner"] + "+"
	case r.Kind == rules.ProReroll:
		label = c.words.Term("Pro")
	case r.Kind == rules.VeteranReroll:
		label = c.words.Say("Veteran")
	case r.Kind == rules.SkillReroll && retry.Kick != nil:
		label = c.words.Term("Big Boot")
	case r.Kind == rules.SkillReroll:
		label = c.words.Say("Skill re-roll")
	case retry.Kind == event.RetryRegeneration:
		label = c.words.Say("Re-roll Regeneration")
	default:
		tone = chat.Primary
	}
	return toned(tone, c.button(label, press, "reroll", args))
}

// retries are the re-rolls of the newest roll, and its maker's fall. A block has much else
// to offer, so its rarer re-rolls share one button.
func (c controls) retries() []chat.Button {
	inputs := c.next.Retries()
	if retry := c.match.Last.Retry; retry == nil || retry.Kind != event.RetryBlock {
		return c.draw(inputs)
	}
	common := slices.DeleteFunc(slices.Clone(inputs), isRareReroll)
	buttons := c.draw(common)
	if at := slices.IndexFunc(inputs, isRareReroll); at >= 0 {
		buttons = slices.Insert(buttons, at, c.named("Other re-rolls", chat.Newest, rerollsPath, nil))
	}
	return buttons
}

func isRareReroll(input rules.Input) bool {
	r, ok := input.(rules.Reroll)
	return ok && (r.Kind != rules.TeamReroll || r.Loner != 0)
}

func armourArgs(a rules.Armour) chat.Args {
	if a.Fall == 0 {
		return chat.Args{"cause": string(a.Cause)}
	}
	return chat.Args{"side": string(a.Side), "victim": string(a.Victim), "cause": string(a.Cause), "fall": "1"}
}

// knockdown is as many of the commonest armour values as there is room for, and the picker.
func (c controls) knockdown(a rules.Armour, room int) (buttons []chat.Button) {
	args, commonest := armourArgs(a), usualArmour(c.rules)[3:6]
	if c.match.Team(a.Victim).HasRoster() {
		return []chat.Button{toned(chat.Good, c.named("Armour", chat.Once, "pick armour", args))}
	}
	for _, av := range commonest[:min(max(room-1, 0), len(commonest))] {
		buttons = append(buttons, toned(chat.Good, c.button(c.words.Sprintf("AV %s", av), chat.Once, "armour", with(args, "av", av))))
	}
	return append(buttons, c.named("Armour, with skills", chat.Once, "pick armour", args))
}

// usualArmour lists armour from the softest to the hardest that players commonly
// have, as the edition writes it.
func usualArmour(r *tables.Ruleset) []string {
	if r.Variants.Armour == tables.ArmourOver {
		return []string{"4", "5", "6", "7", "8", "9", "10", "11"}
	}
	return []string{"5+", "6+", "7+", "8+", "9+", "10+", "11+", "12+"}
}
