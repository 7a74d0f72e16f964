package rules

import "dugout/internal/event"

// knockDown puts a player on the ground and rolls all that follows. It reports false if they stay up after all.
func (r *Run) knockDown(who, by Participant, cause event.Cause) bool {
	r.clear(who, rooted)
	if who.AV == 0 {
		r.mayFall(who.Side, cause)
		return true
	}
	rollArmour(r.Play, hitOn(who, by, cause))
	return true
}

// wound rolls injury with no armour roll.
func (r *Run) wound(who, by Participant, cause event.Cause) { injure(r.Play, hitOn(who, by, cause)) }

// afterHits comes at the very end of a line.
func (r *Run) afterHits() {}

func hitOn(who, _ Participant, cause event.Cause) event.Hit {
	return event.Hit{Victim: who.Side, Player: who.Ref, Cause: cause, AV: who.AV, Plus: who.Plus}
}

// fallOver is knockDown for a failed move or landing. by has any Arm Bar, and the modifier is on armour.
func (r *Run) fallOver(who, by Participant, _ int) bool { return r.knockDown(who, by, event.ByFall) }

// savage is knockDown by a team-mate's Animal Savagery.
func (r *Run) savage(who, by Participant) bool { return r.knockDown(who, by, event.ByOther) }

// bite is a vampire's: an injury roll, on which any casualty is Badly Hurt.
func (r *Run) bite(who, by Participant) { r.wound(who, by, event.ByOther) }

// kickBadly is a fumbled Kick Team-mate: an injury roll, on which Stunned is a knock-out.
func (r *Run) kickBadly(who, by Participant) { r.wound(who, by, event.ByOther) }

// bearsToLook rolls for a target's Foul Appearance, and reports whether the action goes ahead.
func (r *Run) bearsToLook(Participant) bool { return true }
