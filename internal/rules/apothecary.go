package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// ApothecarySave is the target of an apothecary who cancels an injury.
const ApothecarySave = 2

// Apothecary treats a [Play.Patient], or with Keep settles which of two casualty rolls stands.
type Apothecary struct {
	Side event.Side
	For  int // the event of the injury; 0 for the side's newest
	Keep Keep
}

// A Keep is which of an apothecary's two casualty rolls a coach takes.
type Keep string

// The choices.
const (
	KeepFirst  Keep = "first"
	KeepSecond Keep = "second"
)

// Resolve implements [Input].
func (a Apothecary) Resolve(p *Play) (err error) {
	if a.Side, err = p.Acting(a.Side); err != nil {
		return err
	}
	switch injury := p.Match.Undecided(a.Side); {
	case a.Keep == "":
		return a.treat(p)
	case injury == nil || a.For != 0 && a.For != injury.Event:
		return Refuse("no-second-result")
	case a.Keep == KeepFirst:
		keepWound(p, *injury, injury.Wound)
	default:
		keepWound(p, *injury, *injury.Second)
	}
	return nil
}

// check refuses if a team's apothecary cannot treat a [Play.Patient].
func (a Apothecary) check(p *Play) error {
	if err := p.Require("feature-apothecary", func(r *tables.Ruleset) bool { return r.Variants.Apothecary != "" }); err != nil || !p.inMatch {
		return err
	}
	if injury := p.Match.Undecided(a.Side); injury != nil {
		return Refuse("apothecary-has-rolled", "event", injury.Event).
			Offering(injury.Wound.Name, "keep", string(KeepFirst)).Offering(injury.Second.Name, "keep", string(KeepSecond))
	}
	injury, err := p.Patient(a.Side, a.For)
	switch {
	case err != nil:
		return err
	case slices.Contains(injury.Tried, event.Apothecary):
		return Refuse("treated-already")
	case !sameTurn(injury.Moment, p.Match.Injured(a.Side, 0).Moment):
		return Refuse("apothecary-too-late", "event", injury.Event)
	case p.Match.Team(a.Side).ApothecariesLeft() <= 0:
		return Refuse("no-apothecary-left", "team", a.Side)
	case slices.Contains(injury.Tried, event.Regeneration) && !injury.Rushed && p.Book.Variants.Regeneration == tables.RegenerationAfter:
		return Refuse("apothecary-after-regeneration", "rules", p.Book.Name)
	}
	return checkTreatable(p, injury)
}

func (a Apothecary) treat(p *Play) error {
	if err := a.check(p); err != nil {
		return err
	}
	p.Doubt("apothecary")
	injury := match.Injury{Side: a.Side, Casualty: true}
	if p.inMatch {
		injury = *p.Match.Injured(a.Side, a.For)
	}
	player, saved := p.Recall(injury.Who, injury.Player), true
	switch {
	case p.Book.Variants.Apothecary == tables.ApothecarySave:
		saved = p.Test("apothecary", ApothecarySave).For(a.Side, player).Passed()
	case injury.Casualty && (injury.Wound.Harm != event.BadlyHurt || !mildFriendly(p)):
		secondOpinion(p, injury, player)
		return nil
	case injury.Casualty || injury.Cause == event.ByCrowd:
		p.Say("apothecary-reserves").For(a.Side, player)
	default:
		p.Say("apothecary-stunned").For(a.Side, player)
	}
	p.Change(event.Treated{Side: a.Side, For: a.For, Aid: event.Apothecary, Wound: injury.Wound, Saved: saved})
	return nil
}

// secondOpinion asks the coach to choose only where there is something to choose.
func secondOpinion(p *Play, injury match.Injury, player event.Ref) {
	p.Say("second-opinion").For(injury.Side, player)
	patient := event.Hit{Victim: injury.Side, Player: player}
	second := rollWound(p, patient, p.table(tables.CasualtyTable), event.Casualty, Mod(injury.Modifier, "as-before"))
	switch {
	case !p.inMatch:
		p.Say("keep-either")
	case injury.Wound.Harm == event.BadlyHurt || second.Name.Equal(injury.Wound.Name):
		keepWound(p, injury, injury.Wound)
	default:
		p.Say("choose-wound", "first", injury.Wound.Name, "second", second.Name).For(injury.Side, 0)
		p.Change(event.SecondOpinion{Side: injury.Side, For: injury.Event, Wound: second})
	}
}

func keepWound(p *Play, injury match.Injury, wound event.Wound) {
	saved := wound.Harm == event.BadlyHurt
	p.Say("wound-kept", "wound", wound.Name, "saved", saved).For(injury.Side, injury.Who)
	p.Change(event.Treated{Side: injury.Side, For: injury.Event, Aid: event.Apothecary, Wound: wound, Saved: saved})
}

// Patient is a team's injury in event n, or with 0 its newest, if it can still be helped.
func (p *Play) Patient(side event.Side, n int) (match.Injury, error) {
	injury := p.Match.Injured(side, n)
	if injury == nil || injury.Saved || injury.Waited || !p.Match.Fresh(injury.Moment) {
		return match.Injury{}, Refuse("no-fresh-injury", "team", side)
	}
	if injury.Wound.Name.ID == event.Eaten {
		return match.Injury{}, Refuse("patient-eaten")
	}
	return *injury, nil
}

// awaitsApothecary reports whether a team may yet call one. In the oldest rules,
// whose order is unconfirmed, only a team that has said it has one is waited for.
func awaitsApothecary(p *Play, side event.Side) bool {
	team, kind := p.Match.Team(side), p.Book.Variants.Apothecary
	return kind != "" && team.ApothecariesLeft() > 0 && (kind == tables.ApothecarySecondRoll || team.Knows(event.Apothecaries))
}

// sameTurn is true too where turns are not tracked.
func sameTurn(a, b match.Moment) bool { return a.Half == b.Half && a.Turn == b.Turn }
