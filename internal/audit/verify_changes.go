package audit

import (
	"cmp"
	"maps"
	"slices"

	"dugout/internal/event"
	"dugout/internal/phrase"
	"dugout/internal/tables"
)

// rolled is what an event's steps came to, once they have been checked.
type rolled struct {
	verdicts map[event.Outcome]int         // of the steps with no table
	tests    map[testKey]bool              // the same, by id
	line     bool                          // it has tests that decide no change
	coins    map[event.Phase]event.Outcome // the last of each phase
	rows     map[rowKey]bool
	ids      map[event.Outcome]bool  // of those rows
	harms    map[rowKey][]event.Harm // that a wound may have, for each row that can be one
	format1  bool                    // its changes name rows only in words
}

type testKey struct {
	id      event.ID
	outcome event.Outcome
}

type rowKey struct {
	rules event.Digest
	table string
	row   event.Outcome
}

func keyOf(s *event.Step) rowKey { return rowKey{s.Rules, s.Table, s.Outcome} }

// rowsIn lists the rows that a particular names, at any depth.
func rowsIn(particular any) (rows []rowKey) {
	switch p := particular.(type) {
	case []any:
		for _, item := range p {
			rows = append(rows, rowsIn(item)...)
		}
	case event.Fact:
		if p.Row != "" {
			return []rowKey{{p.Rules, p.Table, p.Row}}
		}
		return rowsIn(slices.Collect(maps.Values(p.With)))
	}
	return rows
}

// A hit is a step with the row that it landed on.
type hit struct {
	step *event.Step
	row  tables.Row
}

// checkChanges checks the changes that only repeat what a step rolled. An event
// with no dice claims nothing of them.
func (rs rulesets) checkChanges(e *event.Event) error {
	if len(e.Changes) == 0 || !slices.ContainsFunc(e.Steps, func(s event.Step) bool { return len(s.Dice) > 0 }) {
		return nil
	}
	r := rs.rolledIn(e)
	for _, change := range e.Changes {
		if claim, ok := r.bearsOut(change); !ok {
			return phrase.New("it records %s, which its dice did not give", claim)
		}
	}
	return nil
}

func (rs rulesets) rolledIn(e *event.Event) rolled {
	r := rolled{
		verdicts: map[event.Outcome]int{}, coins: map[event.Phase]event.Outcome{},
		rows: map[rowKey]bool{}, ids: map[event.Outcome]bool{}, format1: e.V == 1,
		tests: map[testKey]bool{}, line: e.Action != nil,
	}
	var hits []hit
	for i, s := range e.Steps {
		if s.Kind == event.Coin {
			r.coins[s.Phase] = s.Outcome
		}
		if s.Table == "" {
			r.verdicts[s.Outcome]++
			r.tests[testKey{s.ID, s.Outcome}] = true
			continue
		}
		row := rs.restored[cmp.Or(s.Rules, e.Rules)].Tables[s.Table].Row(s.Total)
		r.rows[keyOf(&s)], r.ids[row.ID] = true, true
		hits = append(hits, hit{&e.Steps[i], row})
	}
	r.harms = harmsOf(hits)
	return r
}

// bearsOut reports whether a change agrees with the dice, and says what it claims.
func (r rolled) bearsOut(change event.Change) (claim *phrase.Message, ok bool) {
	switch c := change.(type) {
	case event.Weather:
		return phrase.New("the weather %s", quote(c.Row)), r.landedOn(c.Row, c.Name)
	case event.Prayer:
		return phrase.New("the prayer %s", quote(c.Row)), r.landedOn(c.Row, c.Name)
	case event.KickedOff:
		return phrase.New("the kick-off %s", quote(c.Result.Row)), !slices.ContainsFunc(rowsIn(c.Result), func(row rowKey) bool { return !r.rows[row] })
	case event.CoinFell:
		return phrase.New("%s", face(c.Heads)), r.fell(event.CoinPhase, c.Heads)
	case event.TossWon:
		return phrase.New("a toss won by %s", quote(c.Side)), r.fell(event.TossPhase, c.Side == event.Home)
	case event.Injury:
		regenerated := len(r.rows) == 0 && c.Wound.Harm == event.Casualty && r.verdicts[event.Success] > 0 // before any table
		return describeWound(c.Wound), regenerated || r.gave(c.Wound) || r.skillGave(c.Wound)
	case event.SecondOpinion:
		return describeWound(c.Wound), r.gave(c.Wound)
	case event.Treated:
		return r.tested("a treatment", event.ID(c.Aid), c.Saved)
	case event.Argued:
		return r.tested("an argument", "argue", c.Saved)
	case event.Bribed:
		return r.tested("a bribe", "bribe", c.Saved)
	case event.EggHunt:
		return r.tested("an egg hunt", "malta-egg-hunt", c.Found)
	case event.Recovery:
		return phrase.New("a recovery"), len(c.Back) <= r.verdicts[event.Success]
	}
	return nil, true
}

// landedOn reports whether a step hit a row, and name is that row's.
func (r rolled) landedOn(row event.Outcome, name event.Fact) bool {
	return r.format1 && r.ids[row] || r.rows[rowKey{name.Rules, name.Table, row}] && name.Row == row
}

// fell reports whether the phase's coin, or else any that was tossed, fell that way.
func (r rolled) fell(phase event.Phase, heads bool) bool {
	if outcome, ok := r.coins[phase]; ok {
		return outcome == face(heads)
	}
	return r.verdicts[face(heads)] > 0 || len(r.coins) == 0
}

// tested refuses only when every test went the other way, since nothing says which one decided.
// Of a line's tests, only those with the id count.
func (r rolled) tested(what phrase.Phrase, id event.ID, passed bool) (claim *phrase.Message, ok bool) {
	fell := func(o event.Outcome) bool { return r.tests[testKey{id, o}] || !r.line && r.verdicts[o] > 0 }
	return phrase.New("%s as a %s", what, verdict(passed)), fell(verdict(passed)) || !fell(verdict(!passed))
}

// skillGave reports whether a wound is what a skill makes of the dice, in place of a row.
func (r rolled) skillGave(wound event.Wound) bool {
	anyRow := func(harms ...event.Harm) bool {
		return slices.ContainsFunc(harms, func(harm event.Harm) bool { return r.gave(event.Wound{Harm: harm}) })
	}
	switch wound.Name.ID {
	case event.Eaten:
		return r.tests[testKey{"eat", event.Failure}]
	case event.UnrolledKO:
		return wound.Harm == event.KnockedOut && (anyRow(event.Stunned) || r.tests[testKey{"saboteur", event.Success}])
	case event.CappedWound:
		return wound.Harm == event.BadlyHurt && anyRow(event.Casualty, event.SeriouslyInjured, event.Dead)
	case event.Poisoned:
		return wound.Harm == event.SeriouslyInjured && r.tests[testKey{"weeping-dagger", event.Success}]
	}
	return false
}

func describeWound(w event.Wound) *phrase.Message {
	return phrase.New("the injury %s (%s)", quote(w.Name.Row), quote(w.Harm))
}

// harmsOf lets a row with no harm of its own take that of any row before it.
func harmsOf(hits []hit) map[rowKey][]event.Harm {
	all, earlier := map[rowKey][]event.Harm{}, []event.Harm{event.Casualty}
	for i, h := range hits {
		harms := earlier
		if harm := h.row.Effect.Harm; harm != "" {
			harms, earlier = []event.Harm{harm}, union(earlier, harm)
		}
		if i+1 == len(hits) || !h.leadsTo(hits[i+1].step) {
			all[keyOf(h.step)] = union(all[keyOf(h.step)], harms...)
		}
	}
	return all
}

func union(harms []event.Harm, more ...event.Harm) []event.Harm {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(harms, more))))
}

// leadsTo reports whether a casualty's row was only the way to the next step's table.
func (h hit) leadsTo(next *event.Step) bool {
	return h.row.Effect.Harm.IsCasualty() && h.row.Then == next.Table && h.step.Rules == next.Rules && next.Roll != ""
}

// gave reports whether the steps ended on each row that a wound names, and one of
// those, or with none named any, does its harm.
func (r rolled) gave(wound event.Wound) bool {
	rows := rowsIn(wound.Name)
	if rows == nil {
		rows = slices.Collect(maps.Keys(r.harms))
	}
	return !slices.ContainsFunc(rows, func(row rowKey) bool { return r.harms[row] == nil }) &&
		slices.ContainsFunc(rows, func(row rowKey) bool { return slices.Contains(r.harms[row], wound.Harm) })
}
