package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// ApothecarySave is the target of an apothecary who cancels an injury.
const ApothecarySave = 2

// A Keep is which of an apothecary's two casualty rolls a coach takes.
type Keep string

// The choices.
const (
	KeepFirst  Keep = "first"
	KeepSecond Keep = "second"
)

// Patient is a team's injury in event n, or with 0 its newest, if it can still be helped.
func (p *Play) Patient(side event.Side, n int) (match.Injury, error) {
	injury := p.Match.Injured(side, n)
	if injury == nil || injury.Saved || injury.Waited || !p.Match.Fresh(injury.Moment) {
		return match.Injury{}, Refuse("%s have no fresh injury to treat. `/injury` and `/casualty` record one.", side)
	}
	return *injury, nil
}

// CheckApothecary refuses if a team's apothecary cannot treat a [Play.Patient].
func (p *Play) CheckApothecary(side event.Side, n int) error {
	if err := p.Require("feature-apothecary", func(r *tables.Ruleset) bool { return r.Variants.Apothecary != "" }); err != nil || !p.inMatch {
		return err
	}
	if injury := p.Match.Undecided(side); injury != nil {
		return Refuse("The apothecary has rolled for the casualty in #%d, so choose a result: `/apothecary keep:first`.", injury.Event).
			Offering(injury.Wound.Name, "keep", string(KeepFirst)).Offering(injury.Second.Name, "keep", string(KeepSecond))
	}
	injury, err := p.Patient(side, n)
	switch {
	case err != nil:
		return err
	case slices.Contains(injury.Tried, event.Apothecary):
		return Refuse("An apothecary has already seen that player.")
	case !sameTurn(injury.Moment, p.Match.Injured(side, 0).Moment):
		return Refuse("The injury in #%d was in an earlier turn, so it is too late for an apothecary.", injury.Event)
	case p.Match.Team(side).ApothecariesLeft() <= 0:
		return Refuse("%s have no apothecary left. If they hired more, say so: `/match team apothecaries:2`.", side)
	case slices.Contains(injury.Tried, event.Regeneration) && !injury.Rushed && p.Book.Variants.Regeneration == tables.RegenerationAfter:
		return Refuse("In the `%s` rules the apothecary comes before Regeneration, which has been rolled.", p.Book.Name)
	}
	return nil
}

// sameTurn is true too where turns are not tracked.
func sameTurn(a, b match.Moment) bool { return a.Half == b.Half && a.Turn == b.Turn }

// Apothecary treats a [Play.Patient].
func (p *Play) Apothecary(side event.Side, n int) error {
	if err := p.CheckApothecary(side, n); err != nil {
		return err
	}
	p.Doubt("apothecary")
	injury := match.Injury{Casualty: true}
	if p.inMatch {
		injury = *p.Match.Injured(side, n)
	}
	label := about("Apothecary", p.player(side, p.Keep(injury.Player)))
	treated := event.Treated{Side: side, For: n, Aid: event.Apothecary, Wound: injury.Wound}
	switch {
	case p.Book.Variants.Apothecary == tables.ApothecarySave:
		treated.Saved = p.Test(label, ApothecarySave, "The injury is cancelled", "No help").Passed()
	case injury.Casualty && (injury.Wound.Harm != event.BadlyHurt || !p.mildFriendly()):
		p.secondOpinion(label, side, injury)
		return nil
	case injury.Casualty || injury.Cause == event.ByCrowd:
		p.Add(event.Step{Label: label, Result: "In Reserves instead"})
		treated.Saved = true
	default:
		p.Add(event.Step{Label: label, Result: "Stunned instead", Text: "The player stays on the pitch."})
		treated.Saved = true
	}
	p.Change(treated)
	return nil
}

// secondOpinion asks the coach to choose only where there is something to choose.
func (p *Play) secondOpinion(label event.Phrase, side event.Side, injury match.Injury) {
	p.Add(event.Step{Label: label, Text: "a second casualty roll."})
	second := p.rollWound(p.table(tables.CasualtyTable), tables.Row{}, Mod(injury.Modifier, "as-before"))
	switch {
	case !p.inMatch:
		p.Say("Keep either result. Badly Hurt then means Reserves.")
	case injury.Wound.Harm == event.BadlyHurt || second.Name.Equal(injury.Wound.Name):
		p.keep(injury, injury.Wound)
	default:
		p.Say("%s choose: %s or %s.", side, injury.Wound.Name, second.Name)
		p.Change(event.SecondOpinion{Side: side, For: injury.Event, Wound: second})
	}
}

// KeepResult settles which of an apothecary's two casualty rolls stands.
func (p *Play) KeepResult(side event.Side, n int, keep Keep) error {
	switch injury := p.Match.Undecided(side); {
	case injury == nil || n != 0 && n != injury.Event:
		return Refuse("There are no two results to choose between. `/apothecary` rolls the second.")
	case keep == KeepFirst:
		p.keep(*injury, injury.Wound)
	default:
		p.keep(*injury, *injury.Second)
	}
	return nil
}

func (p *Play) keep(injury match.Injury, wound event.Wound) {
	saved := wound.Harm == event.BadlyHurt
	step := p.Announce("%s keep %s", injury.Side, wound.Name)
	if saved {
		step.Text = "The player goes to Reserves."
	}
	p.Change(event.Treated{Side: injury.Side, For: injury.Event, Aid: event.Apothecary, Wound: wound, Saved: saved})
}
