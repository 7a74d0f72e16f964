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

// Kick makes a kick-off or an on-side kick. A return scores.
type Kick struct {
	Side       event.Side // as for [rules.Play.Kicker]
	Race       string     // as typed; empty for whatever the match knows
	Kicker     Kicker
	Agility    int
	Onside     bool
	Forced     bool // only large monsters are left
	KickReturn bool
	BigBoot    bool
	Pressed    bool // it comes from a button
}

// Resolve implements [rules.Input].
func (o Kick) Resolve(p *rules.Play) (err error) {
	if err := p.CheckKick(o.Pressed); err != nil {
		return err
	}
	if o.Side, err = p.Kicker(o.Side); err != nil {
		return rules.Refuse("advanced-say-who-kicks")
	}
	if o != (Kick{Side: o.Side, KickReturn: o.KickReturn, Pressed: o.Pressed}) { // the rest are the kickers' choices to make
		if _, err := p.Acting(o.Side); err != nil {
			return err
		}
	}
	if err := p.AgreeKickoff(o.Side); err != nil {
		return err
	}
	p.BeforeKickoff()
	return o.take(p)
}

// A tee is a play under the rules that have these kicks.
type tee struct{ rules.League }

func open(p *rules.Play) (tee, error) {
	l, err := p.Borrow("feature-kick-offs-settled-by-dice", (*tables.Ruleset).HasKicking)
	return tee{l}, err
}

func (o Kick) take(p *rules.Play) error {
	t, err := open(p)
	if err != nil {
		return err
	}
	if err := t.check(o); err != nil {
		return err
	}
	p.LineUp(o.Side)
	if o.Kicker.isMonster() {
		result := ballOn(t.Rules.Kicking.MonsterRow)
		p.Say("advanced-monster-kick", "ball", result).For(o.Side, 0)
		p.Change(event.KickedOff{Side: o.Side, Result: result})
		return nil
	}
	k := event.Kick{Side: o.Side, Race: t.race(o), Onside: o.Onside, Ogre: o.Kicker == Ogre, Agility: o.Agility, KickReturn: o.KickReturn}
	step, result := t.roll(k)
	if o.BigBoot && (step.Outcome == returned || step.Outcome == event.Failure) {
		step.Set("big_boot", true)
		t.again(k)
		return nil
	}
	t.settle(k, result)
	if step.Outcome != event.Success && step.Outcome != kickersRecover {
		p.MayRetry(event.Retry{Kind: event.RetryKick, Kick: &k})
		if o.BigBoot && !p.InMatch() {
			p.Hint("advanced-big-boot")
		}
	}
	return nil
}

// again is a kick's one re-roll.
func (t tee) again(k event.Kick) {
	_, result := t.roll(k)
	t.settle(k, result)
}

func (t tee) check(o Kick) error {
	switch {
	case o.Onside && o.Kicker == Ogre:
		return t.Forbid("onside", "advanced-ogre-onside")
	case o.Onside && o.Kicker.isMonster():
		return t.Forbid("large-monsters", "advanced-monster-onside")
	case o.Kicker.isMonster() && !o.Forced:
		return t.Forbid("large-monsters", "advanced-monster-barred").Offering(event.NewFact("advanced-nobody-else"), "forced", "true")
	case o.Forced && !o.Kicker.isMonster():
		return rules.Refuse("advanced-forced-needs-monster")
	case o.Agility != 0 && o.Kicker != Ogre:
		return rules.Refuse("advanced-agility-needs-ogre")
	}
	return nil
}

// race is the kickers', or nil if nobody has said.
func (t tee) race(o Kick) *event.Race {
	if team := t.Match.Team(o.Side); o.Race == "" {
		if team.Race == nil && team.HasRoster() && team.Roster.Race != "" {
			return &event.Race{Side: o.Side, Name: team.Roster.Race}
		}
		return team.Race
	}
	var names []string
	var races []event.Fact
	for _, e := range t.Rules.Entries(tables.KindKickers) {
		for _, name := range e.Teams {
			names, races = append(names, name), append(races, t.raceFact(e, name))
		}
	}
	if i := lookup.Name(names, o.Race); i >= 0 {
		return &event.Race{Side: o.Side, Name: tables.Slug(names[i])}
	}
	t.Hint("advanced-race-unlisted", "race", t.Keep(o.Race), "races", races)
	return &event.Race{Side: o.Side}
}

func (t tee) raceFact(rule tables.Entry, race string) event.Fact {
	fact := t.Rule(rule.ID())
	fact.Row = event.Outcome(tables.Slug(race))
	return fact
}

// roll also returns what the match would remember of the kick.
func (t tee) roll(k event.Kick) (*event.Step, event.Fact) {
	table := t.Table(tables.KickDistanceTable)
	var mods []event.Modifier
	switch {
	case k.Onside:
		table = t.Table(tables.OnsideTable)
	case k.Ogre:
		return t.rollOgre(k)
	default:
		mods = t.modifiers(k)
	}
	row, step := t.RollAs("advanced-kick", table, mods...)
	return step.For(k.Side, 0), t.Row(table, row.ID)
}

func (t tee) modifiers(k event.Kick) []event.Modifier {
	var mods []event.Modifier
	if k.Race == nil {
		t.Hint("advanced-race-not-given")
	}
	for _, e := range t.Rules.Entries(tables.KindKickers) {
		if k.Race != nil && slices.ContainsFunc(e.Teams, func(race string) bool { return tables.Slug(race) == tables.Slug(k.Race.Name) }) {
			mods = append(mods, event.Modifier{Value: e.Modifier, ID: "race", Reason: t.raceFact(e, k.Race.Name)})
		}
	}
	if k.KickReturn {
		mods = append(mods, rules.Mod(t.Rules.Kicking.KickReturn, "kick-return"))
	}
	return mods
}

// rollOgre keeps the target where a natural 1 fails and a natural 6 passes.
func (t tee) rollOgre(k event.Kick) (*event.Step, event.Fact) {
	const agilityBase = 7
	figures := t.Rules.Kicking
	agility, result := cmp.Or(k.Agility, figures.OgreAgility), ballOn(figures.ShankRow)
	step := t.Roll("advanced-ogre-kick", "d6", rules.Mod(figures.OgreBonus, "ogre"))
	if rules.Judge(step, min(max(agilityBase-agility, 2+figures.OgreBonus), 6+figures.OgreBonus)); step.Passed() {
		result = ballOn(figures.OgreRow)
	}
	return step.For(k.Side, 0).Set("agility", agility, "ball", result), result
}

func ballOn(row int) event.Fact { return event.NewFact("advanced-ball-on", "row", row) }

// settle makes a kick's last roll count.
func (t tee) settle(k event.Kick, result event.Fact) {
	if k.Race != nil && t.Match.Team(k.Side).Race != k.Race {
		t.Change(event.Race{Side: k.Side, Name: tables.Slug(k.Race.Name)})
	}
	t.Change(event.KickedOff{Side: k.Side, Result: result})
	switch {
	case result.Row == returned && t.InMatch():
		t.Touchdown(k.Side.Other(), 0)
	case result.Row == returned:
	case result.Row == kickersRecover:
		t.Change(event.Kicker{Side: k.Side.Other()}) // so that the first turn is the kickers'
	case !k.Onside:
		t.Hint("advanced-centre-square")
	}
	if k.Onside {
		t.Hint("advanced-onside-square")
	}
}
