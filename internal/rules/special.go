package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// checkSpecial refuses a special action that the rules or the player do not have.
func (r *Run) checkSpecial(p part) error {
	if r.edition() < bb2016 && slices.Contains([]line.Verb{line.Stab, line.Chainsaw, line.Swing}, p.Verb) {
		return r.unsourced(p.Verb)
	}
	action := map[line.Verb]struct {
		skill roster.SkillID
		since edition
	}{
		line.Stab: {"stab", bb2016}, line.Chainsaw: {"chainsaw", bb2016}, line.Swing: {"ball-chain", bb2016},
		line.Vomit: {"projectile-vomit", bb2020}, line.Breathe: {"breathe-fire", bb2020}, line.Chomp: {"monstrous-mouth", bb2025},
	}[p.Verb]
	return cmp.Or(r.since(action.since, p.Verb), needsSkill(r.Actor, action.skill))
}

// unsourced refuses what the rules in force may have, but no source describes.
func (r *Run) unsourced(verb line.Verb) error {
	return Refuse("line-unsourced", "rules", r.Book.Name, "verb", verb)
}

// special plays an action that takes the place of a block.
func (r *Run) special(p part) {
	who, target := r.Actor, p.other
	if !r.looksEarly() && !r.bearsToLook(target) {
		return
	}
	r.remind(target, "dump-off", "trickster")
	switch p.Verb {
	case line.Stab:
		r.remind(who, "hit-and-run")
		r.pierce(target, modIf(who.Has("stakes") && r.isUndead(target), 1, "stakes"), Mod(p.Mod, "modifier"))
	case line.Chainsaw:
		if r.startsSaw() {
			r.pierce(target, Mod(chainsawBonus, "chainsaw"), Mod(p.Mod, "modifier"))
		}
	case line.Vomit:
		if step := r.try(test{id: "vomit", who: who, need: 2}); step.Passed() {
			r.pierce(target)
		} else {
			r.hurtSelf(step)
		}
	case line.Breathe:
		r.breatheFire(p)
	case line.Chomp:
		r.failsUnless(r.try(test{id: "chomp", who: who, need: 3, mods: []event.Modifier{Mod(p.Mod, "modifier")}}))
	}
}

// pierce is a weapon's armour roll. Nothing modifies the injury roll.
func (r *Run) pierce(target Participant, mods ...event.Modifier) {
	if r.Book.Variants.Niggles == tables.NigglesInjury {
		target.Niggles = 0
	}
	r.hurt(assault{victim: target, by: r.Actor, cause: event.ByWeapon, mods: mods})
}

// isUndead reports whether Stakes work on a player's team. With no team list, it takes the line's word.
func (r *Run) isUndead(who Participant) bool {
	list := r.Match.Team(who.Side).Roster
	return list == nil || list.Race == "" || slices.ContainsFunc(tables.Words(list.Race), func(word string) bool {
		return slices.Contains([]string{"khemri", "tomb", "necromantic", "undead", "vampire"}, word)
	})
}

// startsSaw reports whether a chainsaw does not kick back.
func (r *Run) startsSaw() bool {
	who := r.Actor.having("chainsaw")
	step, saw := r.try(test{id: "chainsaw", who: who, need: 2}), Mod(chainsawBonus, "chainsaw")
	switch {
	case step.Passed():
	case r.edition() == bb2025:
		r.backfire(who)
	case r.edition() == bb2020:
		r.end(Turnover)
		r.hurt(assault{victim: who, cause: event.ByOther, mods: []event.Modifier{saw}})
	default:
		r.hurtSelf(step, saw)
	}
	return step.Passed()
}

// backfire knocks the player down with their own weapon.
func (r *Run) backfire(who Participant) {
	r.Say("attacker-down").For(who.Side, who.Ref)
	if r.knockDown(who, Participant{}, event.ByOther) {
		r.end(Turnover)
	}
}

// hurtSelf follows a weapon's failed test. It is a turnover only if the player's own armour breaks.
func (r *Run) hurtSelf(step *event.Step, mods ...event.Modifier) {
	r.end(Halted)
	if r.Actor.AV == 0 {
		step.Note("turnover-if-broken")
	}
	r.hurt(assault{victim: r.Actor, cause: event.ByOther, mods: mods, after: func(r *Run, armour, _ *event.Step) {
		if armour.Passed() {
			r.end(Turnover)
		}
	}})
}

func (r *Run) breatheFire(p part) {
	const strong = 5
	target := p.other
	step := r.try(test{id: "breathe", who: r.Actor, need: 4, mods: []event.Modifier{modIf(target.ST >= strong, -1, "strength"), Mod(p.Mod, "modifier")}})
	switch face := step.Dice[0].Face; {
	case face == 6:
		r.Say("target-down").For(target.Side, target.Ref)
		r.knockDown(target, r.Actor, event.ByWeapon)
	case step.Passed():
		r.Say("placed-prone").For(target.Side, target.Ref)
		r.placeProne(target)
	case face == 1 || step.Total <= 1:
		r.backfire(r.Actor)
	}
}
