package rules

import (
	"cmp"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/roster"
)

// testQueue is where a line keeps the dice of all its D6 tests.
const testQueue event.ID = "d6-test"

// A test is one D6 against a target, which a natural 1 fails and a natural 6 passes.
type test struct {
	id   event.ID
	who  Participant
	need int
	mods []event.Modifier

	skill  roster.SkillID // re-rolls a failure, if the player has it
	once   bool           // but only once a turn
	noTeam bool           // neither a team re-roll nor Pro may
	noPro  bool
	// after may change each roll once it is seen. It reports whether that roll must then stand.
	after func(*event.Step) (stands bool)
}

// add gives a test more modifiers.
func (t *test) add(mods ...event.Modifier) { t.mods = append(t.mods, mods...) }

// addFor gives a test a modifier, if its player has a skill.
func (t *test) addFor(id roster.SkillID, value int) {
	if t.who.Has(id) {
		t.add(bySkill(value, id))
	}
}

// try rolls a test, with any re-roll, and returns the roll that stands. A skill's
// re-roll costs nothing, and so is taken unasked.
func (r *Run) try(t test) *event.Step {
	step, stands := r.rollTest(t)
	if step.Passed() || stands {
		return step
	}
	source := skillFact(t.skill)
	if !t.who.Has(t.skill) || t.once && !r.use(t.who, t.skill) {
		if t.noTeam {
			return step
		}
		options := slices.DeleteFunc(r.rerolls(t.who), func(o event.Option) bool { return t.noPro && o.Key == byPro })
		if source = r.offerReroll(t.who, options); source.IsZero() {
			return step
		}
	}
	step, _ = r.rollTest(t)
	return step.Set("again", source)
}

// rollTest rolls a test once.
func (r *Run) rollTest(t test) (step *event.Step, stands bool) {
	done := r.drawFor(testQueue)
	face := r.source.Roll(6)
	step = r.Add(event.Step{ID: t.id, Kind: event.Test, Roll: "d6", Dice: []dice.Die{{Sides: 6, Face: face}}, Total: face})
	done()
	modify(step.For(t.who.Side, t.who.Ref), t.mods...)
	Judge(step, max(t.need, 1))
	return step, t.after != nil && t.after(step)
}

// adjust adds a modifier to a test that has been rolled.
func adjust(step *event.Step, mod event.Modifier) {
	modify(step, mod)
	Judge(step, step.Need)
}

// turnsOn reports whether a modifier would change how a test went.
func turnsOn(step *event.Step, value int) bool {
	changed := *step
	changed.Total += value
	return changed.Passed() != step.Passed()
}

// The keys of the re-rolls that a coach chooses.
const (
	byTeam   = "team"
	byLeader = "leader"
	byPro    = "pro"
)

// offerReroll asks about a failed roll. It returns where the re-roll comes from, if one goes ahead.
func (r *Run) offerReroll(who Participant, options []event.Option) event.Fact {
	if len(options) == 0 {
		return event.Fact{}
	}
	if len(options) > 1 || options[0].Key != byPro { // Pro alone costs nothing
		options = append(options, option("no", "option-no-reroll"))
	}
	key := r.choose(ask(who.Side, "ask-reroll"), options...)
	if key == "no" || !r.earnReroll(who, key) {
		return event.Fact{}
	}
	return rerollFact(key)
}

// rerollFact names a re-roll, for a step to have as its particular "again".
func rerollFact(key string) event.Fact {
	if key == byTeam {
		return event.NewFact("by-team-reroll")
	}
	return skillFact(roster.SkillID(key))
}

// rerolls lists the re-rolls that a player may take now: the team's, the Leader's and Pro.
func (r *Run) rerolls(who Participant) []event.Option {
	options := r.teamRerolls(who)
	own := who.Side == r.Actor.Side && who.key == r.Actor.key && r.declared != ""
	if r.unused(who, "pro") && !who.Has("walk-on") && (own || r.edition() < bb2020) {
		options = append(options, event.Option{Key: byPro, Label: skillFact("pro")})
	}
	return options
}

func (r *Run) teamRerolls(who Participant) (options []event.Option) {
	barred := who.Has("walk-on") || r.edition() == livingRulebook && who.Has("big-guy") || r.edition() == bb2020 && r.hasFreeTurn()
	if who.Side != r.turnOf() || barred || r.atRerollLimit(who.Side) {
		return nil
	}
	if left, known := r.Match.Team(who.Side).RerollsLeft(); !known || left > 0 {
		options = append(options, option(byTeam, "option-team-reroll", "left", left, "known", known, "loner", r.lonerOf(who)))
	}
	if r.Match.Count(who.Side, 0, byLeader) == 0 && r.hasOnHand(who.Side, "leader") {
		options = append(options, event.Option{Key: byLeader, Label: skillFact("leader")})
	}
	return options
}

func (r *Run) lonerOf(who Participant) int {
	if !who.Has("loner") {
		return 0
	}
	return who.number("loner", cmp.Or(r.Book.Numbers.Loner, usualLoner))
}

// earnReroll spends one of [Run.rerolls], makes any roll that comes first, and reports whether it goes ahead.
func (r *Run) earnReroll(who Participant, key string) bool {
	if key == byPro {
		r.use(who, "pro")
		pro := test{id: "pro", who: who, need: r.Book.Numbers.Pro, noTeam: !r.Book.Variants.ProTakesReroll()}
		return r.try(pro).Passed()
	}
	if !r.callIsHeard(who.Side) {
		return false
	}
	if key == byLeader {
		r.Statuses += byLeader
		r.Change(event.Status{Side: who.Side, Name: byLeader, Lasts: event.ForHalf}, event.RerollGained{Side: who.Side, Lasts: event.ForDrive})
	}
	works := r.spendReroll(who.Side)
	r.Rerolls++
	r.mayStop = true
	return works && r.passesLoner(who.Side, r.lonerOf(who))
}
