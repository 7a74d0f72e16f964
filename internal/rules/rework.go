package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Rework follows any play in a match. It works out again, on the same dice, each
// result whose inputs differ from what they were before the play. Whoever has seen
// the dice could choose those inputs, so changing them takes both coaches.
func (p *Play) Rework(before *match.State) error {
	if ended := p.Match.Ended; ended != nil && ended.How == event.Abandoned {
		return nil
	}
	if err := agreeToInputs(p, before); err != nil || p.Match == before {
		return err
	}
	if before.Made(event.HandicapPhase, "") {
		_ = makeHandicap(p) // it stands unless a rating has changed
	}
	if before.Made(event.GatePhase, "") && anyDiffers(p, before, gateReads(p)) {
		rollGate(p)
	}
	if event.Has[event.Detailed](p.event.Changes) {
		p.settleContests()
	}
	reworkPostgame(p, before)
	if p.waiting {
		p.Say("details-wanted", "of_home", wantedNames(p, event.Home), "of_away", wantedNames(p, event.Away))
	}
	return nil
}

func reworkPostgame(p *Play, before *match.State) {
	m := p.Match
	result := scoreDiffers(before, m) || before.Concession != m.Concession || before.Winner() != m.Winner()
	reads := slices.Concat(winningsReads(p, event.Home), winningsReads(p, event.Away))
	if before.Made(event.WinningsPhase, "") &&
		(result || before.Gate() != m.Gate() || stalled(before) != stalled(m) || anyDiffers(p, before, reads)) {
		payOut(p)
	}
	if before.Made(event.FansPhase, "") && (result || bloodiedDiffers(p, before) || anyDiffers(p, before, ofBoth(followingOf(p)))) {
		p.RunPhase(event.FansPhase, "", func() { rollFanChanges(p) })
	}
	if before.Concession != m.Concession || before.Teams.Home.BonusMVPs != m.Teams.Home.BonusMVPs || before.Teams.Away.BonusMVPs != m.Teams.Away.BonusMVPs {
		for _, side := range event.Sides() {
			if hasMVP(before, side) && canPickMVPs(p, side) {
				pickMVPs(p, side)
			}
		}
	}
	if before.Made(event.PrizesPhase, "") && result {
		_ = p.leagueStep(event.PrizesPhase) // a final that is now level has none yet
	}
}

func agreeToInputs(p *Play, before *match.State) error {
	m := p.Match
	if before.PostMatchSeen() {
		switch {
		case before.Concession != m.Concession:
			return p.Agree("late-concession", "team", m.Concession)
		case scoreDiffers(before, m):
			score := p.FinalScore()
			return p.Agree("late-score", "of_home", score.Home, "of_away", score.Away)
		case before.Half != m.Half && m.Half == match.Overtime:
			return p.Agree("late-overtime")
		case before.Made(event.WinningsPhase, "") && !ownsUp(p, before):
			return p.Agree("late-stalling")
		case fansSeen(before) && (bloodiedDiffers(p, before) || mayBloody(p, before)):
			return p.Agree("late-casualty")
		}
	}
	if !event.Has[event.Detailed](p.event.Changes) || event.Has[event.Fielded](p.event.Changes) { // nobody chooses a roster's figures
		return nil
	}
	shown := readingsOf(p, func(phase event.Phase, side event.Side) bool {
		return before.Made(phase, "") || p.drawn(phase.Queue(side))
	})
	if before.Made(event.HandicapPhase, "") && before.Made(event.MVPPhase, "") {
		shown = append(shown, ofBoth(event.Rating)...)
	}
	for _, r := range shown {
		if before.Team(r.side).Details[r.detail] != m.Team(r.side).Details[r.detail] {
			return p.Agree("late-details", "team", r.side)
		}
	}
	return nil
}

func fansSeen(before *match.State) bool {
	return len(before.Queues[event.FansPhase.Queue(event.Home)])+len(before.Queues[event.FansPhase.Queue(event.Away)]) > 0
}

func bloodiedDiffers(p *Play, before *match.State) bool {
	return bloodied(p, before, event.Home) != bloodied(p, p.Match, event.Home) || bloodied(p, before, event.Away) != bloodied(p, p.Match, event.Away)
}

// mayBloody reports whether the play rolled for harm while a team is one casualty
// short of pleasing its fans. It looks at no die, so asking first discards no chosen roll.
func mayBloody(p *Play, before *match.State) bool {
	oneShort := func(side event.Side) bool { return casualtiesBy(before, side) == bloodbath-1 }
	return p.Book.Variants.FanChange == tables.FanChangeModified && (oneShort(event.Home) || oneShort(event.Away)) &&
		slices.ContainsFunc(p.steps, func(s *event.Step) bool {
			return s.ID == "armour" || s.ID == "injury" || s.ID == "casualty"
		})
}

// ownsUp reports whether the caller has said no more about stalling than that their own team did.
func ownsUp(p *Play, before *match.State) bool {
	was, now := stalled(before), stalled(p.Match)
	if p.Side != "" && *now.Of(p.Side) {
		*was.Of(p.Side) = true
	}
	return was == now
}

func stalled(m *match.State) event.BySide[bool] {
	return event.BySide[bool]{Home: m.Teams.Home.Stalled, Away: m.Teams.Away.Stalled}
}

func scoreDiffers(a, b *match.State) bool {
	return a.Teams.Home.Score != b.Teams.Home.Score || a.Teams.Away.Score != b.Teams.Away.Score
}

// anyDiffers reports whether any of the readings has just been given or changed.
func anyDiffers(p *Play, before *match.State, readings []reading) bool {
	return slices.ContainsFunc(readings, func(r reading) bool {
		was, now := before.Team(r.side), p.Match.Team(r.side)
		return was.Knows(r.detail) != now.Knows(r.detail) || was.Details[r.detail] != now.Details[r.detail]
	})
}
