package rules

import "dugout/internal/event"

// foul makes the same rolls as a [Foul], and then offers the appeals. Since a line can wait for
// a choice, any re-roll of armour and injury is settled before the referee looks.
func (r *Run) foul(p part) {
	who := r.Actor
	a := assault{victim: p.other, by: who, cause: event.ByFoul, assists: p.Assists - p.Markers + p.Mod}
	a.loneFoul = who.Has("lone-fouler") && p.Assists == 0 && p.Markers == 0
	if who.Has("chainsaw") {
		if !r.startsSaw() {
			return
		}
		a.mods = append(a.mods, Mod(chainsawBonus, "chainsaw"))
	}
	hit := a.hit()
	a.after = func(r *Run, armour, injury *event.Step) {
		seen := [4]bool{armour.Passed(), isDouble(armour), isDouble(injury), armour.Total > brutalFoul}
		r.then(seen, func(r *Run) {
			hit, before := hit, len(r.Match.Dismissals)
			if judgeFoul(r.Play, &hit, armour, injury); len(r.Match.Dismissals) > before {
				r.Toll.Spotted = true
				r.then("appeal", (*Run).appeal)
			}
		})
	}
	beginFoul(r.Play, hit)
	r.hurt(a)
}

// appeal offers to argue and to bribe, for as long as either may be done. Only a bribe averts the turnover.
func (r *Run) appeal() {
	side := r.Actor.Side
	appeals := map[string]Input{"argue": Argue{Side: side}, "bribe": Bribe{Side: side}}
	for r.inMatch {
		options := []event.Option{option("accept", "option-accept")}
		if (Argue{Side: side}).check(r.Play) == nil {
			options = append(options, option("argue", "option-argue"))
		}
		if (Bribe{Side: side}).check(r.Play) == nil {
			options = append(options, option("bribe", "option-bribe"))
		}
		key := r.choose(ask(side, "ask-appeal"), options...)
		if key == "accept" || appeals[key].Resolve(r.Play) != nil {
			break
		}
		if key == "bribe" && r.Match.Dismissed(side, 0).Saved {
			return
		}
	}
	r.end(Turnover)
}
