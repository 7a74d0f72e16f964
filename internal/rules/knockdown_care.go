package rules

import (
	"slices"

	"dugout/internal/event"
)

// admit notes a player who has been knocked out or worse, and so may yet be treated.
func (r *Run) admit(who Participant, extent Extent) {
	if r.reach(who, extent); !r.Staged {
		r.patients = append(slices.Clip(r.patients), who.Side)
	}
}

// afterHits comes at the very end of a line, so that the apothecary holds up nothing.
func (r *Run) afterHits() {
	for len(r.patients) > 0 {
		r.tend(r.patients[0], len(r.patients) == 1)
	}
}

// tend offers the apothecary for a side's newest patient, and then makes any Regeneration roll that waited.
func (r *Run) tend(side event.Side, last bool) {
	i := slices.Index(r.patients, side)
	if i < 0 {
		return
	}
	r.patients = slices.Delete(slices.Clone(r.patients), i, i+1)
	injury, apothecary := *r.Match.Injured(side, 0), Apothecary{Side: side}
	if r.inMatch && apothecary.check(r.Play) == nil {
		question := ask(side, "ask-apothecary", "player", r.Recall(injury.Who, injury.Player))
		question.Lapses = last && !injury.Regenerates
		if r.agrees(question, event.NewFact("option-apothecary")) && apothecary.treat(r.Play) == nil {
			r.pickWound(side)
		}
	}
	if injury.Regenerates && !r.Match.Injured(side, 0).Saved {
		rollRegeneration(r.Play, side, 0)
	}
}

// pickWound settles between an apothecary's two results, if there are two.
func (r *Run) pickWound(side event.Side) {
	injury := r.Match.Undecided(side)
	if injury == nil {
		return
	}
	wounds := map[string]event.Wound{string(KeepFirst): injury.Wound, string(KeepSecond): *injury.Second}
	key := r.choose(ask(side, "ask-wound"),
		event.Option{Key: string(KeepFirst), Label: injury.Wound.Name}, event.Option{Key: string(KeepSecond), Label: injury.Second.Name})
	keepWound(r.Play, *injury, wounds[key])
}
