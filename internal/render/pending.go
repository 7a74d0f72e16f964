package render

import (
	"dugout/internal/league"
	"dugout/internal/team"
	"dugout/internal/text"
)

// Matter describes something that waits for a commissioner.
func (s Season) Matter(matter league.Matter) []text.Message {
	switch m := matter.(type) {
	case league.Application:
		line := s.Format("**%s** (%s) ask to enter.", s.NameOf(m.Entrant), s.mention(s.Coaches, m.Coach))
		if d := s.Division(m.Division); d.Name != "" {
			line = s.Format("**%s** (%s) ask to enter %s.", s.NameOf(m.Entrant), s.mention(s.Coaches, m.Coach), d.Name)
		}
		return append([]text.Message{line}, s.RosterCheck(m.Check)...)
	case league.Overdue:
		r := s.Round(m.RoundID)
		return []text.Message{s.Format("**Overdue** since %s · %s", Deadline(r.Due(m.Fixture)), s.roundTitle(r)), s.fixture(m.Fixture, 0)}
	case league.BackToBack:
		fine := s.Number(m.Terms.RematchFine * 1000)
		return []text.Message{s.Format("**The same coach twice running.** The penalty is the match struck, and %s gold from each team.", fine), s.Result(m.Result, s.Coaches)}
	case league.Unconfirmed:
		return s.unconfirmed(m)
	}
	return nil
}

func (s Season) unconfirmed(m league.Unconfirmed) []text.Message {
	heading := s.Format("**Unconfirmed:** asked by %s, in %s", s.mention(s.Coaches, m.Asker), channelMention(m.Channel))
	if m.Disputer != 0 {
		heading = s.Format("**Disputed** by %s, in %s", s.mention(s.Coaches, m.Disputer), channelMention(m.Channel))
	}
	lines := []text.Message{heading, s.Result(m.Result, s.Coaches)}
	if m.Reason != "" {
		lines = append(lines, s.Format("Reason: %s", m.Reason))
	}
	return lines
}

// RosterCheck says what a team's roster is, and which rules it breaks.
func (w Words) RosterCheck(c league.RosterCheck) []text.Message {
	const most = 6
	if c.Rules == nil {
		return []text.Message{w.Format("It has no roster to check.")}
	}
	t, players := c.Team, len(c.Team.Those(team.Player.Hired))
	lines := []text.Message{text.Join(" · ", text.Format("%s", w.Term(t.List(c.Rules).Name)),
		w.Plural(players, "%d player", "%d players", players), w.ForTeam(t, c.Rules, nil).Worth())}
	broken := func(applies bool, format text.Phrase, args ...any) {
		if applies {
			lines = append(lines, text.Format("⚠ %s", w.Format(format, args...)))
		}
	}
	broken(c.Foreign, "It is a `%s` team, and those are not the league's rules.", t.Rules)
	broken(t.Phase == team.Drafting, "It is still being drafted.")
	broken(c.Overspent > 0, "It has not played, and is %s gold over a new team's budget.", w.Number(int(c.Overspent)))
	for _, fact := range c.Broken[:min(len(c.Broken), most)] {
		lines = append(lines, text.Format("⚠ %s", w.Fact(fact)))
	}
	broken(len(c.Broken) > most, "and %d more", len(c.Broken)-most)
	if len(lines) == 1 {
		lines = append(lines, w.Format("✓ The roster keeps to the limits of `%s`.", c.Rules.Name))
	}
	if c.Rules.HasTournament() {
		lines = append(lines, w.Format("Its skills cost %d. `/special malta roster` checks them against its tier.", c.Skills))
	}
	return lines
}
