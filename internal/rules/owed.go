package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/sheet"
	"dugout/internal/tables"
)

// Owed is one side of a match that is over.
type Owed struct {
	Match *match.State // under its result as it stands
	Rules *tables.Ruleset
	Side  event.Side
}

// then is a play in that match, for asking it questions. It cannot roll.
func (o Owed) then() *Play {
	return &Play{Book: tables.Book{Ruleset: o.Rules}, Match: o.Match, inMatch: true}
}

// Any reports whether the side has a roll or a choice to make before its next match.
func (o Owed) Any() bool {
	then, t := o.then(), o.Match.Team(o.Side)
	if then.wantsScorers(o.Side) > 0 || len(t.Grudges) > 0 {
		return true
	}
	mayReroll := o.Rules.Variants.Winnings == tables.WinningsFame && then.checkWinningsReroll(o.Side) == nil
	return !t.Closed && (then.owesMVP(o.Side) || o.mistakes() || mayReroll || len(then.Wanted(o.Side)) > 0)
}

// mistakes is false for a roster, whose team rolls them as it gets ready.
func (o Owed) mistakes() bool {
	t := o.Match.Team(o.Side)
	return slices.Contains(o.Rules.Postgame, event.MistakesPhase) && !o.Match.Made(event.MistakesPhase, o.Side) &&
		!t.HasRoster() && !t.Closed && !sheet.Idle(o.Match, o.Rules)
}

// Paid is the match, with the least that the side's winnings can come to if they wait for the
// other team's dedicated fans. That much need not wait, and so cannot escape expensive mistakes.
func (o Owed) Paid() *match.State {
	if o.Match.Team(o.Side).Winnings != nil || o.Rules.Variants.Winnings != tables.WinningsAttendance {
		return o.Match
	}
	fewest, paid := o.Match.Clone(), o.Match.Clone()
	fewest.Apply(event.Detailed{Side: o.Side.Other(), Detail: event.DedicatedFans, Value: 1}, &event.Event{})
	reworked := ReworkAmended(o.Rules, nil, o.Match, fewest)
	paid.Team(o.Side).Winnings = *reworked.Winnings.Of(o.Side)
	return paid
}

// Settle makes the side's rolls in the play of its next match, where it sits as another,
// and returns what they change in the earlier one. Dice make each choice that its coach
// did not. A result that waits for details goes on waiting.
func (o Owed) Settle(p *Play, as event.Side) event.Changes {
	then, first, changes := o.then(), len(p.steps), event.Changes{}
	if then.owesMVP(o.Side) {
		changes = append(changes, o.pickMVPs(p, as)...)
	}
	if count := then.wantsScorers(o.Side); count > 0 {
		credited := event.Credited{Side: o.Side, Kind: event.Gifted, Players: gifted(o.Match, o.Side)}
		for range count {
			step, player := o.pickPlayer(p, "awarded-touchdown")
			step.Set("scorer", seated(player, as))
			credited.Players = append(credited.Players, player)
		}
		changes = append(changes, credited)
	}
	for _, g := range o.Match.Team(o.Side).Grudges {
		if len(g.Keywords) == 0 {
			changes = append(changes, noHatred(g.Player))
			continue
		}
		step, i := p.rollAmong("hatred", len(g.Keywords))
		step.For(as, seated(g.Player, as)).Set("keyword", keywordFact(g.Keywords[i]))
		changes = append(changes, gainHatred(g.Player, g.Keywords[i]))
	}
	if o.mistakes() {
		o.rollMistakes(p)
	}
	p.head(first, event.Step{ID: "owed-rolls", With: event.NewWith("match", o.Match.Number)})
	for _, step := range p.steps[first:] {
		step.Side = as
	}
	if wanted := wantedNames(then, o.Side); wanted != nil {
		p.Hint("still-waiting", "match", o.Match.Number, "team", as, "wanted", wanted)
	}
	return append(changes, event.Closed{Side: o.Side})
}

// head puts a heading before the steps from one on, if there are any.
func (p *Play) head(first int, heading event.Step) {
	if len(p.steps) > first {
		p.steps = slices.Insert(p.steps, first, &heading)
	}
}

// ForTeam runs a rule under a team's own ruleset, and heads whatever it rolls with the team's name.
func (p *Play) ForTeam(name string, r *tables.Ruleset, rule func() error) error {
	defer p.head(len(p.steps), event.Step{ID: "team-changed", With: event.NewWith("team", p.Keep(name))})
	return p.Under(r, rule)
}

func seated(player event.Ref, as event.Side) event.Ref { return event.PlayerRef(as, player.Shirt()) }

func (o Owed) pickPlayer(p *Play, id event.ID) (*event.Step, event.Ref) {
	pool := Candidates(o.Match, o.Side)
	step, i := p.rollAmong(id, len(pool))
	return step, pool[i].Ref
}

// pickMVPs picks from the whole team, since nobody was nominated.
func (o Owed) pickMVPs(p *Play, as event.Side) event.Changes {
	credited, spare := event.Credited{Side: o.Side, Kind: event.MVP}, event.Spare{Queue: event.MVPPhase.Queue(o.Side)}
	for award := range sheet.MVPsDue(o.Match, o.Rules, o.Side) {
		step, player := pickMVP(p, refsOf(Candidates(o.Match, o.Side)))
		if step.Set("bonus", award > 0); player != 0 {
			step.Set("nominee", seated(player, as))
			credited.Players = append(credited.Players, player)
		}
		spare.Dice = append(spare.Dice, step.Dice...)
		p.Hint("none-nominated")
	}
	return event.Changes{credited, spare}
}

// rollMistakes rolls for a treasury that was never given, and says what the dice mean for each size of it.
func (o Owed) rollMistakes(p *Play) {
	bands := tables.Found{Table: o.Rules.Tables[tables.MistakesTable], Name: tables.MistakesTable, Ruleset: o.Rules}
	totals, seen := map[string]int{}, map[tables.Loss]bool{}
	for _, band := range bands.Rows {
		t, ok := p.linked(bands, band)
		if !ok || t.Dice == "" {
			continue
		}
		if _, rolled := totals[t.Dice]; !rolled {
			totals[t.Dice] = p.Roll("owed-mistakes", t.Dice).Total
		}
		row := t.Row(totals[t.Dice])
		if row.Effect.Kind != tables.EffectTreasury || seen[row.Effect.Loss] {
			continue
		}
		seen[row.Effect.Loss] = true
		p.Say("mistakes-from", "thousands", band.Roll[0].Min, "result", p.Row(t, row.ID))
		if row.Effect.Dice != "" {
			p.Roll("mistake-dice", row.Effect.Dice).Kind = event.Notation
		}
	}
	if len(seen) == 0 {
		p.Say("mistakes-averted")
	}
}
