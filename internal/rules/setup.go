package rules

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Start opens a match under the rules in force. It rolls nothing, so that the seal
// can be posted before the match's first die.
type Start struct {
	event.Started
	Names  event.BySide[string]
	League *tables.Ruleset // the league's own, if it has set one
}

// Resolve implements [Input].
func (s Start) Resolve(p *Play) error {
	p.Change(s.Started)
	for _, side := range event.Sides() {
		if err := p.NameTeam(side, *s.Names.Of(side)); err != nil {
			return err
		}
	}
	p.Say("match-started", "match", p.Match.Number)
	adoptRules(p, s.League)
	return nil
}

// ChooseRules changes the match's ruleset until its first roll, or else the channel's.
type ChooseRules struct {
	Rules  *tables.Ruleset
	League *tables.Ruleset // the league's own, if it has set one
}

// Resolve implements [Input].
func (c ChooseRules) Resolve(p *Play) error {
	switch {
	case p.Match.Rolled:
		return Refuse("rules-fixed", "rules", p.Match.RulesName)
	case !p.inMatch && c.League != nil:
		return Refuse("league-has-rules", "league", c.League.Name, "rules", c.Rules.Name)
	}
	p.Book.Ruleset = c.Rules
	p.Say("rules-chosen", "rules", event.Fact{Rules: c.Rules.Digest()})
	adoptRules(p, c.League)
	return nil
}

// adoptRules fixes the rules in force as the match's. Under any but the league's
// own, it is a friendly.
func adoptRules(p *Play, official *tables.Ruleset) {
	was, friendly := p.Match.Stage, official != nil && official.Name != p.Book.Name
	p.Change(event.RulesChosen{Name: p.Book.Name, Digest: p.Book.Digest(), Friendly: friendly})
	switch {
	case friendly:
		p.Say("made-friendly", "league", official.Name)
	case p.Match.Stage != was:
		p.Say("no-longer-friendly")
	}
}

// NameTeam names a side, unless name is empty.
func (p *Play) NameTeam(side event.Side, name string) error {
	if name == "" || name == p.Match.Team(side).Name {
		return nil
	}
	if match.KeyOf(name) == match.KeyOf(p.Match.Team(side.Other()).Name) {
		return Refuse("name-taken", "name", name)
	}
	p.Change(event.Named{Side: side, Name: p.Keep(name)})
	return nil
}

// Join gives the open seat to a coach.
type Join struct{ Coach event.Coach }

// Resolve implements [Input].
func (j Join) Resolve(p *Play) error {
	switch {
	case !p.Match.SeatOpen():
		return Refuse("seats-taken")
	case j.Coach == p.Match.Teams.Home.Coach:
		return Refuse("seated-already")
	}
	p.Say("joined")
	p.Change(event.Joined(j))
	return nil
}
