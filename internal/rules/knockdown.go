package rules

import (
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// An assault is a hit in a line, where skills and coaches may have a say in it.
type assault struct {
	victim, by Participant
	cause      event.Cause
	mods       []event.Modifier // on armour
	assists    int              // net, on a foul
	assaultKind
	again event.Fact // the team re-roll that this is
	// after follows once it is applied. Either step is nil if it was not rolled.
	after func(r *Run, armour, injury *event.Step)
}

type assaultKind struct {
	floors    bool // the victim goes down, whatever the armour roll
	noArmour  bool
	mild      bool // any casualty is Badly Hurt
	heavy     bool // Stunned is a knock-out
	loneFoul  bool
	pilesOn   bool // the player may go prone to re-roll
	endsBlock bool // the part has nothing more to do
}

// An assaultKey is the [Run.then] key of an assault. It differs for any two that one stage can make.
type assaultKey struct {
	assaultKind
	side                  event.Side
	victim                event.Ref
	cause                 event.Cause
	skills, against, mods int
	again                 bool
}

func (a assault) hit() event.Hit {
	hit := event.Hit{
		Victim: a.victim.Side, Player: a.victim.Ref, By: a.by.Ref, Cause: a.cause, AV: a.victim.AV, Plus: a.victim.Plus,
		Modifier: a.assists, Floored: a.floors, Friendly: a.by.Side == a.victim.Side,
		Traits: event.Traits{Skills: a.victim.Skills, Against: a.by.Skills, Niggles: a.victim.Niggles},
	}
	if a.noArmour {
		hit.AV = 0
	}
	return hit
}

// hurt rolls an assault through to any casualty. If the armour is not known, it leaves that to a button.
func (r *Run) hurt(a assault) {
	if a.victim.AV == 0 && !a.noArmour && (!a.floors || !a.victim.Has("ball-chain")) {
		r.mayFall(a.victim.Side, a.cause)
		return
	}
	key := assaultKey{a.assaultKind, a.victim.Side, a.victim.Ref, a.cause, len(a.victim.Skills), len(a.by.Skills), len(a.mods), !a.again.IsZero()}
	r.then(key, func(r *Run) {
		r.tend(a.victim.Side, false)
		armour, roll := r.rollAssault(a)
		if again := a; r.mayRerollHit(a, armour, roll) {
			if again.again = r.offerHitReroll(a, roll); !again.again.IsZero() {
				r.hurt(again)
				return
			}
		}
		if r.inflict(a, roll); a.after != nil {
			a.after(r, armour, roll.step)
		}
	})
}

func (r *Run) rollAssault(a assault) (armour *event.Step, roll injuryRoll) {
	hit := a.hit()
	if a.noArmour {
		return nil, rollInjury(r.Play, hit, a.mods...)
	}
	armour, roll = rollHit(r.Play, hit, func(step *event.Step) event.Fact {
		switch onArmour := step.ID == "armour"; {
		case a.loneFoul && onArmour:
			return skillFact("lone-fouler")
		case a.pilesOn && (onArmour || r.edition() == bb2016) && r.pilesOn():
			return skillFact("piling-on")
		}
		return event.Fact{}
	}, a.mods...)
	if armour != nil && !a.again.IsZero() {
		armour.Set("again", a.again)
	}
	return armour, roll
}

// mayRerollHit reports whether a league lets armour and injury be re-rolled together, and they could have gone better.
func (r *Run) mayRerollHit(a assault, armour *event.Step, roll injuryRoll) bool {
	if !r.Book.Variants.ArmourReroll || !a.again.IsZero() || armour == nil {
		return false
	}
	if a.victim.Side == r.Actor.Side {
		return armour.Passed()
	}
	return roll.harm() != event.Dead || a.cause == event.ByFoul && isDouble(armour)
}

func (r *Run) offerHitReroll(a assault, roll injuryRoll) event.Fact {
	question := ask(r.Actor.Side, "ask-reroll-hit")
	if a.endsBlock && (roll.step == nil || roll.harm() == event.Stunned) {
		question = r.lapsing(question)
	}
	key := r.choose(question, append([]event.Option{option("no", "option-no-reroll")}, r.teamRerolls(r.Actor)...)...)
	if key == "no" || !r.earnReroll(r.Actor, key) {
		return event.Fact{}
	}
	return rerollFact(key)
}

// inflict applies an assault's injury roll, if it had one.
func (r *Run) inflict(a assault, roll injuryRoll) {
	if roll.step == nil {
		return
	}
	hit, harm := a.hit(), roll.harm()
	r.clear(a.victim, rooted)
	switch {
	case a.mild && harm.IsCasualty():
		roll.step.Set("capped", true).Note("only-badly-hurt")
		casualty(r.Play, hit, event.Wound{Harm: event.BadlyHurt, Name: event.NewFact(event.CappedWound)}, tables.Found{}, 0)
	case harm.IsCasualty():
		before := r.sppOf(a.by)
		suffer(r.Play, hit, roll)
		if earned := r.sppOf(a.by) - before; earned > 0 {
			r.Say("deed", "deed", event.NewFact("deed-casualty"), "spp", earned).For(a.by.Side, a.by.Ref)
		}
	default:
		if harm = suffer(r.Play, hit, roll); harm == event.Stunned && a.heavy {
			harm = event.KnockedOut
			knockOut(r.Play, hit, "stunned-counts-as-that")
		}
	}
	switch r.reach(a.victim, Broken); {
	case harm.IsCasualty():
		r.admit(a.victim, Injured)
	case harm == event.KnockedOut:
		r.admit(a.victim, KnockedOut)
	}
}

// topples reports whether a player who is about to be knocked down or fall does so.
func (r *Run) topples(who Participant) bool {
	if who.Has("steady-footing") && r.try(test{id: "steady-footing", who: who, need: 6}).Passed() {
		return false
	}
	r.clear(who, rooted)
	r.reach(who, Down)
	return true
}

// knockDown puts a player on the ground and rolls all that follows. It reports false if they stay up after all.
func (r *Run) knockDown(who, by Participant, cause event.Cause, mods ...event.Modifier) bool {
	down := r.topples(who)
	if down {
		r.hurt(assault{victim: who, by: by, cause: cause, mods: mods, assaultKind: assaultKind{floors: true}})
	}
	return down
}

// placeProne puts a player on the ground with no armour roll.
func (r *Run) placeProne(who Participant) {
	r.clear(who, rooted)
	if r.reach(who, Down); who.Has("ball-chain") {
		r.hurt(assault{victim: who, cause: event.ByOther, assaultKind: assaultKind{floors: true}})
	}
}

// wound rolls injury with no armour roll.
func (r *Run) wound(who, by Participant, cause event.Cause) {
	r.hurt(assault{victim: who, by: by, cause: cause, assaultKind: assaultKind{noArmour: true}})
}

// savage is knockDown by a team-mate's Animal Savagery, whose Mighty Blow in 2025 must go on armour.
func (r *Run) savage(who, by Participant) bool {
	if r.edition() < bb2025 || !by.Has("mighty-blow") {
		return r.knockDown(who, by, event.ByBlock)
	}
	blow := bySkill(by.number("mighty-blow", r.Book.Numbers.MightyBlow), "mighty-blow")
	by.Skills = by.Skills.Without("mighty-blow")
	return r.knockDown(who, by, event.ByBlock, blow)
}

// bite is a vampire's: an injury roll, on which any casualty is Badly Hurt.
func (r *Run) bite(who, by Participant) {
	r.hurt(assault{victim: who, by: by, cause: event.ByOther, assaultKind: assaultKind{noArmour: true, mild: true}})
}

// kickBadly is a fumbled Kick Team-mate: an injury roll, on which Stunned is a knock-out.
func (r *Run) kickBadly(who, by Participant) {
	a := assault{victim: who, by: by, cause: event.ByOther, assaultKind: assaultKind{noArmour: true, heavy: true}}
	if r.edition() == bb2020 && by.Has("mighty-blow") {
		a.mods = append(a.mods, bySkill(by.number("mighty-blow", r.Book.Numbers.MightyBlow), "mighty-blow"))
	}
	r.hurt(a)
}

// having returns the player with a skill that a part of the line implies.
func (who Participant) having(id roster.SkillID) Participant {
	if !who.Has(id) {
		who.Skills = who.Skills.With(roster.Skill{ID: id})
	}
	return who
}
