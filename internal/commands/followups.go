package commands

import (
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// usualLoner is the Loner number that the one-tap button assumes.
const usualLoner = "4"

// retries is what the maker of the newest roll can do about it.
func (c controls) retries() []chat.Button {
	last := c.match.Last
	if last.Retry != nil && last.Retry.Kick != nil {
		return c.kickRetries(*last.Retry.Kick)
	}
	side := c.match.SideOf(last.Coach)
	reroll := func(label string, kind rules.RerollKind, args chat.Args) chat.Button {
		return c.button(label, chat.Once, "reroll", with(with(args, "kind", string(kind)), "for", strconv.Itoa(last.N)))
	}
	var buttons []chat.Button
	switch retry := last.Retry; {
	case retry == nil:
	case retry.Kind == event.RetryRegeneration:
		if c.match.Active != retry.Side.Other() && c.play.CheckTeamReroll(retry.Side) == nil {
			buttons = append(buttons, reroll("Re-roll Regeneration", rules.TeamReroll, sideArg(retry.Side)))
		}
	case side != "":
		if c.play.CheckTeamReroll(side) == nil {
			buttons = append(buttons, toned(chat.Primary, reroll("Re-roll", rules.TeamReroll, nil)),
				reroll("Loner "+usualLoner+"+", rules.TeamReroll, chat.Args{"loner": usualLoner}))
		}
		brawls := retry.Kind != event.RetryBlock || slices.Contains(retry.Faces, int(dice.BothDown))
		if retry.Kind != event.RetryPro && retry.Hit == nil && brawls {
			buttons = append(buttons, reroll("Skill re-roll", rules.SkillReroll, nil))
		}
		if retry.Kind != event.RetryPro && retry.Count <= 1 {
			buttons = append(buttons, reroll("Pro", rules.ProReroll, nil))
		}
	}
	for _, fall := range last.Falls {
		if fall.Side == side {
			buttons = append(buttons, toned(chat.Bad, c.button("My player falls", chat.Once, "pick armour", fallArgs(side, fall))))
		}
	}
	return buttons
}

func fallArgs(roller event.Side, fall event.Fall) chat.Args {
	return chat.Args{"side": string(roller), "victim": string(fall.Side), "cause": string(fall.Cause), "fall": "1"}
}

// armourValues follows a block that may have put an opponent down.
func (c controls) armourValues() []chat.Button {
	side := c.match.SideOf(c.match.Last.Coach)
	i := slices.IndexFunc(c.match.Last.Falls, func(f event.Fall) bool { return f.Side == side.Other() })
	if i < 0 {
		return nil
	}
	args := fallArgs(side, c.match.Last.Falls[i])
	var buttons []chat.Button
	for _, av := range usualArmour(c.play.Book.Ruleset)[2:6] {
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

// due is what the match is waiting for, from either coach.
func (c controls) due() []chat.Button {
	buttons := c.leagueButtons(rules.AnyTime)
	for _, side := range event.Sides() {
		buttons = slices.Concat(buttons, c.keeps(side), c.treatments(side), c.appeals(side))
	}
	if len(c.match.Last.Changes) > 0 || !c.match.Drive.Live { // not under every roll of a drive
		buttons = append(buttons, c.waiting()...)
	}
	if c.paidOut() || c.match.Concession != "" || c.play.CheckPlayOn() != nil {
		return append(buttons, c.afterMatch()...)
	}
	return append(buttons, c.betweenDrives()...)
}

// paidOut reports whether the winnings were rolled, with no sign of more play to come.
func (c controls) paidOut() bool {
	m := c.match
	paid := m.Rites[event.Observed{Rite: event.WinningsRite}]
	playsOn := m.TossWinner != "" && m.Half > 1 || event.Has[event.DriveEnded](m.Last.Changes) || event.Has[event.Kicker](m.Last.Changes)
	return paid != 0 && m.Fresh(match.Moment{Event: paid}) && !playsOn
}

// keeps stay for the drive, until the coach has chosen between an apothecary's two results.
func (c controls) keeps(side event.Side) []chat.Button {
	injury := c.match.Undecided(side)
	if injury == nil || !c.match.Fresh(injury.Moment) {
		return nil
	}
	keep := func(wound event.Wound, keep rules.Keep) chat.Button {
		args := chat.Args{"side": string(side), "for": strconv.Itoa(injury.Event), "keep": string(keep)}
		return toned(chat.Primary, c.button("Keep "+c.words.Name(wound.Name), chat.Once, "apothecary", args))
	}
	return []chat.Button{keep(injury.Wound, rules.KeepFirst), keep(*injury.Second, rules.KeepSecond)}
}

// treatments follow an injury, or something done about it. A Regeneration roll
// that waited for the apothecary stays on offer.
func (c controls) treatments(side event.Side) []chat.Button {
	var buttons []chat.Button
	for i := range c.match.Injuries {
		injury := &c.match.Injuries[i]
		newest := injury.Touched == c.match.Last.N
		if !newest && !injury.Regenerates || injury != c.match.Injured(side, injury.Event) {
			continue
		}
		args := with(sideArg(side), "for", strconv.Itoa(injury.Event))
		if newest && c.play.CheckApothecary(side, injury.Event) == nil {
			buttons = append(buttons, c.button(c.forTeam("Apothecary", side), chat.Once, "apothecary", args))
		}
		if c.play.CheckRegeneration(side, injury.Event) == nil {
			buttons = append(buttons, c.button(c.forTeam("Regeneration", side), chat.Once, "regenerate", args))
		}
	}
	return buttons
}

func (c controls) forTeam(label string, side event.Side) string {
	return label + ", " + c.match.TeamName(side)
}

// appeals follow a sending-off, or an attempt to overturn it.
func (c controls) appeals(side event.Side) []chat.Button {
	i := slices.IndexFunc(c.match.Dismissals, func(d match.Dismissal) bool { return d.Side == side && d.Touched == c.match.Last.N })
	if i < 0 {
		return nil
	}
	d := c.match.Dismissals[i]
	args := with(sideArg(side), "for", strconv.Itoa(d.Event))
	var buttons []chat.Button
	if c.play.CheckArgue(side, d.Event) == nil {
		buttons = append(buttons, toned(chat.Primary, c.button("Argue the call", chat.Once, "argue", args)))
	}
	if c.play.CheckBribe(side, d.Event) == nil {
		buttons = append(buttons, c.button("Bribe", chat.Once, "bribe", args))
	}
	return buttons
}

func (c controls) betweenDrives() []chat.Button {
	m := c.match
	switch {
	case m.TossWinner != "":
		choose := func(label, to string) chat.Button {
			return toned(chat.Primary, c.button(label, chat.Once, "match choose", with(sideArg(m.TossWinner), "to", to)))
		}
		return append([]chat.Button{choose("Kick", kickChoice), choose("Receive", receiveChoice)}, c.recoveries()...)
	case m.Drive.Live || m.Active != "" || m.Last.Retry != nil && m.Last.Retry.Kick == nil || len(m.Last.Falls) > 0:
		return nil
	}
	kickOff := toned(chat.Primary, c.button("Kick off", chat.Once, "kickoff", nil))
	if m.Half == 1 && !m.Drive.Later && !m.Made(event.TossRite, "") {
		return []chat.Button{toned(chat.Primary, c.button("Pre-match", chat.Once, "pregame", nil)), toned(chat.Neutral, kickOff)}
	}
	return slices.Concat([]chat.Button{kickOff}, c.leagueButtons(rules.AtKickoff), c.recoveries())
}

// recoveries is what the end of a drive leaves to roll.
func (c controls) recoveries() []chat.Button {
	m := c.match
	if m.Half == 1 && !m.Drive.Later {
		return nil
	}
	var buttons []chat.Button
	for _, side := range event.Sides() {
		if out := len(m.KnockedOut(side)); out > 0 && !m.Team(side).Roused {
			buttons = append(buttons, c.button(fmt.Sprintf("%s (%d)", c.forTeam("KO", side), out), chat.Once, "ko", sideArg(side)))
		}
	}
	if c.play.Book.Variants.SecretWeapon != "" {
		buttons = append(buttons, c.button("Secret weapon", chat.Repeatable, "secretweapon", nil))
	}
	return buttons
}

func (c controls) afterMatch() []chat.Button {
	end := toned(chat.Primary, c.button("End match", chat.Repeatable, "match end", nil))
	return slices.Concat(c.postgame(), c.winningsReroll(), []chat.Button{end})
}

func (c controls) winningsReroll() []chat.Button {
	side := c.match.Leader()
	if side == "" || c.play.CheckWinningsReroll(side) != nil {
		return nil
	}
	args := with(sideArg(side), "step", string(event.WinningsRerollRite))
	return []chat.Button{c.button("Re-roll winnings", chat.Once, "postgame", args)}
}

// postgame offers the post-match rolls, until the first of them is made.
func (c controls) postgame() []chat.Button {
	if rites := c.play.Book.Postgame; len(rites) == 0 || c.match.Made(rites[0], "") || c.play.Skips(rites[0]) {
		return nil
	}
	return []chat.Button{c.button("Post-match rolls", chat.Once, "postgame", nil)}
}
