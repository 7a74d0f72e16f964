package rules

import (
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/line"
)

// A sequel is the rest of a stage.
type sequel struct {
	key  any
	play func(*Run)
}

// then plays on. A staged run first stops here, so that odds can work the rest out once for
// all the ways that lead to it. So the key must be comparable, and hold whatever the rest
// depends on beside the run's [Progress]; and whatever depends on the rest must be in a later then.
func (r *Run) then(key any, play func(*Run)) {
	if r.Staged {
		r.sequels = append(slices.Clip(r.sequels), sequel{key, play})
	} else {
		play(r)
	}
}

// A Position is the same for two forks of a staged run that will go on alike.
type Position struct {
	Progress
	sequels any
	referee Officiating
}

// Position is where a staged run stands.
func (r *Run) Position() Position {
	at, skillsCount := Position{Progress: r.Progress}, r.Ending == "" || r.is(r.Actor, thirsty)
	for _, next := range r.sequels {
		_, isHit := next.key.(assaultKey)
		at.sequels, skillsCount = [2]any{next.key, at.sequels}, skillsCount || !isHit
	}
	if at.mayStop, at.Statuses = false, ""; skillsCount {
		at.Statuses = r.statusesThatCount()
	}
	if r.Match.Coin != nil {
		at.referee = r.Officiating(r.Actor.Side)
	}
	return at
}

// statusesThatCount sorts the run's statuses, less any used skill that the rest of the line has no call for.
func (r *Run) statusesThatCount() string {
	rest := r.parts[min(max(r.Stage-1, 0), len(r.parts)):]
	statuses := strings.SplitAfter(r.Statuses, ";")
	for skill, verb := range map[string]line.Verb{"dodge;": line.Dodge, "break-tackle;": line.Dodge, "sure-feet;": line.Rush} {
		if !slices.ContainsFunc(rest, func(p part) bool { return p.Verb == verb }) {
			statuses = slices.DeleteFunc(statuses, func(status string) bool { return strings.HasSuffix(status, skill) })
		}
	}
	slices.Sort(statuses)
	return strings.Join(statuses, "")
}

// Steps are those of the run so far, or of a fork since it was made.
func (r *Run) Steps() []*event.Step { return r.steps }

// ReadsFace reports whether more of a test's die can count than whether it passes.
func (r *Run) ReadsFace(step *event.Step) bool {
	switch step.ID {
	case "dodge", "jump", "leap":
		return r.Actor.Has("break-tackle") || slices.ContainsFunc(r.parts, func(p part) bool {
			_, dives := anyWith(p.from, "diving-tackle")
			return dives
		})
	case "really-stupid", "breathe", "argue":
		return true
	}
	return step.With["flight"] != nil
}

// Fouls reports whether the line has a foul, on a player who is down already. Only then do doubles count.
func (r *Run) Fouls() bool {
	return slices.ContainsFunc(r.parts, func(p part) bool { return p.Verb == line.Foul })
}

// An Extent is how much has been done to a player. There is one for each [line.Goal], in order.
type Extent int8

// The extents.
const (
	Untouched Extent = iota
	Pushed
	Down
	Broken
	KnockedOut
	Injured // a casualty, before any apothecary or Regeneration
)

// A Toll is what a line has done to the players in it.
type Toll struct {
	Theirs, Ours Extent // the most, to any one player
	Intercepted  bool
	Spotted      bool   // the referee saw a foul
	Missed       bool   // a block, a foul or the like fell short of its goal
	target       Extent // to the target of the part being played
}

func (r *Run) reach(who Participant, extent Extent) {
	if t := &r.Toll; who.Side == r.Actor.Side {
		t.Ours = max(t.Ours, extent)
	} else {
		t.Theirs, t.target = max(t.Theirs, extent), max(t.target, extent)
	}
}

// GoalOf is the result that a part is meant to have, if it is done to an opponent. Unless the line
// says, it is to put them down, which takes broken armour where there is no other way.
func GoalOf(p line.Part) (goal line.Goal, ok bool) {
	switch {
	case !isStrike(p.Verb) || p.Own || p.Verb == line.Chomp || (part{Part: p}).onlyDeclares() || p.Verb == line.Swing && !hasTarget(p):
		return line.Safe, false
	case p.Goal != "" && p.Goal != line.Down:
		return p.Goal, true
	case rollsArmourAlone(p.Verb):
		return line.Break, true
	}
	return line.Down, true
}

// CheckGoals refuses a goal that cannot be judged for want of an armour value.
func (r *Run) CheckGoals() error {
	for _, p := range r.parts {
		for _, half := range []part{p, r.lastHalf(p)} {
			if goal, _ := GoalOf(half.Part); half.other.AV == 0 && extentOf(goal) >= Broken {
				return Refuse("goal-needs-armour", "goal", goal)
			}
		}
	}
	return nil
}

func extentOf(goal line.Goal) Extent { return Extent(slices.Index(line.Goals(), goal)) }

// judge notes whether a part has had the result that it was meant to.
func (r *Run) judge(p part) {
	r.then("judge", func(r *Run) {
		goal, _ := GoalOf(p.Part)
		r.Toll.Missed = r.Toll.Missed || r.Toll.target < extentOf(goal)
		r.Toll.target = Untouched
	})
}

// WithRerolls returns a fork of a supposed run whose team has just so many re-rolls, the
// Leader's among them, and only the bribes that it is known to have.
func (r *Run) WithRerolls(count int) *Run {
	fork, side := r.Fork(nil), r.Actor.Side
	bribes, _ := r.Match.Team(side).BribesLeft()
	fork.Change(
		event.Detailed{Side: side, Detail: event.Rerolls, Value: count},
		event.Detailed{Side: side, Detail: event.Bribes, Value: bribes},
		event.Status{Side: side, Name: byLeader},
	)
	team := fork.Match.Team(side)
	team.Bribes, team.Rerolls.Spent, team.Rerolls.Drive, team.Rerolls.Half, team.Rerolls.Match = 0, 0, 0, 0, 0
	return fork
}

// RerollsToHand is how many team re-rolls the player could take in this turn: one, if nobody has said.
func (r *Run) RerollsToHand() int {
	team, count := r.Match.Team(r.Actor.Side), 0
	for _, o := range r.teamRerolls(r.Actor) {
		if left, _ := team.RerollsLeft(); o.Key == byTeam {
			count += max(left, 1)
		} else {
			count++
		}
	}
	if limit := r.Book.Numbers.RerollsPerTurn; limit > 0 {
		return min(count, limit-team.Rerolls.ThisTurn)
	}
	return count
}
