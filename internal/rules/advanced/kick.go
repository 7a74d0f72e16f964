// Package advanced holds Advanced Blood Bowl's kick-offs, which dice settle
// with nothing played out.
package advanced

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// A Kicker is the kind of player who takes a kick.
type Kicker string

// The kickers. All but the first two are large monsters.
const (
	Ordinary    Kicker = "ordinary"
	Ogre        Kicker = "ogre"
	Mummy       Kicker = "mummy"
	Troll       Kicker = "troll"
	Minotaur    Kicker = "minotaur"
	BullCentaur Kicker = "bull-centaur"
	Treeman     Kicker = "treeman"
)

func (k Kicker) isMonster() bool { return k != "" && k != Ordinary && k != Ogre }

// The rows that do more than place the ball.
const (
	returned       event.Outcome = "returned"
	kickersRecover event.Outcome = "kickers-recover"
)

// An Order is the kick that a coach asks for.
type Order struct {
	Side       event.Side
	Race       string // as typed; empty for whatever the match knows
	Kicker     Kicker
	Agility    int
	Onside     bool
	Forced     bool // only large monsters are left
	KickReturn bool
	BigBoot    bool
}

// A Tee is a play under the rules that have these kicks.
type Tee struct{ rules.League }

// Open finds the tee.
func Open(p *rules.Play) (Tee, error) {
	l, err := p.Borrow("feature-kick-offs-settled-by-dice", (*tables.Ruleset).HasKicking)
	return Tee{l}, err
}

// Kick makes a kick-off or an on-side kick. A return scores.
func (t Tee) Kick(o Order) error {
	if err := t.check(o); err != nil {
		return err
	}
	t.LineUp(o.Side)
	if o.Kicker.isMonster() {
		step := t.Add(event.Step{Label: "A large monster kicks", Result: ballOn(t.Rules.Kicking.MonsterRow)})
		t.Change(event.KickedOff{Side: o.Side, Result: event.Fact{English: string(step.Result)}})
		return nil
	}
	k := event.Kick{Side: o.Side, Race: t.race(o), Onside: o.Onside, Ogre: o.Kicker == Ogre, Agility: o.Agility, KickReturn: o.KickReturn}
	step := t.roll(k)
	if o.BigBoot && (step.Outcome == returned || step.Outcome == event.Failure) {
		step.Text = "Big Boot rolls again, and the second roll stands."
		t.settle(k, t.roll(k))
		return nil
	}
	t.settle(k, step)
	if step.Outcome != event.Success && step.Outcome != kickersRecover {
		t.MayRetry(event.Retry{Kind: event.RetryKick, Kick: &k})
		if o.BigBoot && !t.InMatch() {
			t.Hint("Big Boot may roll this once more, and the second roll would stand.")
		}
	}
	return nil
}

// Again is a kick's one re-roll.
func (t Tee) Again(k event.Kick) { t.settle(k, t.roll(k)) }

func (t Tee) check(o Order) error {
	switch {
	case o.Onside && o.Kicker == Ogre:
		return t.Forbid("onside", "An Ogre may never try an on-side kick: use another kicker, or `/special advanced kickoff kicker:ogre`.")
	case o.Onside && o.Kicker.isMonster():
		return t.Forbid("large-monsters", "A large monster may not try an on-side kick: use another kicker.")
	case o.Kicker.isMonster() && !o.Forced:
		return t.Forbid("large-monsters", "A large monster may not kick. If nobody else can, add `forced:true`.").
			Offering("Nobody else can", "forced", "true")
	case o.Forced && !o.Kicker.isMonster():
		return rules.Refuse("`forced` is for a large monster: name it, as in `kicker:troll`.")
	case o.Agility != 0 && o.Kicker != Ogre:
		return rules.Refuse("Only an Ogre's kick uses agility: add `kicker:ogre`, or leave out `agility`.")
	}
	return nil
}

// race is the kickers' as the ruleset spells it, or nil if nobody has said.
func (t Tee) race(o Order) *event.Race {
	if o.Race == "" {
		return t.Match.Team(o.Side).Race
	}
	var races []string
	for _, e := range t.Rules.Entries(tables.KindKickers) {
		races = append(races, e.Teams...)
	}
	if i := lookup.Name(races, o.Race); i >= 0 {
		return &event.Race{Side: o.Side, Name: races[i]}
	}
	t.Hint("There is no modifier for “%s” teams. Those with one are %s.", t.Keep(o.Race), rules.List(races, "and"))
	return &event.Race{Side: o.Side}
}

func (t Tee) roll(k event.Kick) (step *event.Step) {
	switch {
	case k.Onside:
		_, step = t.RollOn(t.Table(tables.OnsideTable))
	case k.Ogre:
		step = t.rollOgre(k)
	default:
		_, step = t.RollOn(t.Table(tables.KickDistanceTable), t.modifiers(k)...)
	}
	return step
}

func (t Tee) modifiers(k event.Kick) []event.Modifier {
	var mods []event.Modifier
	if k.Race == nil {
		t.Hint("The kickers' race was not given, so it counts as 0: `/special advanced kickoff race:dwarf`. A match remembers it.")
	}
	for _, e := range t.Rules.Entries(tables.KindKickers) {
		if k.Race != nil && slices.Contains(e.Teams, k.Race.Name) {
			mods = append(mods, event.Modifier{Value: e.Modifier, ID: "race", Reason: event.Fact{English: k.Race.Name}})
		}
	}
	if k.KickReturn {
		mods = append(mods, rules.Mod(t.Rules.Kicking.KickReturn, "kick-return"))
	}
	return mods
}

// rollOgre keeps the target where a natural 1 fails and a natural 6 passes.
func (t Tee) rollOgre(k event.Kick) *event.Step {
	const agilityBase = 7
	figures := t.Rules.Kicking
	agility := cmp.Or(k.Agility, figures.OgreAgility)
	need := min(max(agilityBase-agility, 2+figures.OgreBonus), 6+figures.OgreBonus)
	step := t.Roll(event.Phrasef("Ogre's kick, AG %d", agility), "d6", rules.Mod(figures.OgreBonus, "ogre"))
	rules.Judge(step, need, ballOn(figures.OgreRow), ballOn(figures.ShankRow))
	if step.Text = "Shanked out of bounds."; step.Passed() {
		step.Text = "Out of the field, with no return."
	}
	return step
}

func ballOn(row int) event.Phrase { return event.Phrasef("Ball on row %d", row) }

// settle makes a kick's last roll count.
func (t Tee) settle(k event.Kick, step *event.Step) {
	if k.Race != nil && t.Match.Team(k.Side).Race != k.Race {
		t.Change(*k.Race)
	}
	t.Change(event.KickedOff{Side: k.Side, Result: event.Fact{English: step.Result.Read(event.Names{})}})
	switch {
	case step.Outcome == returned && t.InMatch():
		t.Touchdown(k.Side.Other(), 0)
	case step.Outcome == returned:
	case step.Outcome == kickersRecover:
		t.Change(event.Kicker{Side: k.Side.Other()}) // so that the first turn is the kickers'
	case !k.Onside:
		t.Hint("The ball is on the centre square. Row 0 is the receivers' end zone.")
	}
	if k.Onside {
		t.Hint("The ball is on the centre square, beside the halfway line.")
	}
}
