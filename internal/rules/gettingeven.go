package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/sheet"
	"dugout/internal/tables"
	"dugout/internal/team"
)

const hatred roster.SkillID = "hatred"

// gettingEven rolls once for each of a side's players whom an opponent has put out of the next
// match. It returns what that changes in o's match, which need not be the play's.
func (p *Play) gettingEven(o Owed) (changes []event.Change) {
	if o.Rules.Numbers.GettingEven == 0 || o.Rules.HasTournament() {
		return nil
	}
	lines, t := sheet.Of(o.Match, o.Rules, o.Side), o.Match.Team(o.Side)
	for _, player := range t.Players {
		rolled := t.Carries(event.GettingEvenPhase, player.Ref) || slices.ContainsFunc(t.Grudges, func(g event.Grudge) bool { return g.Player == player.Ref })
		if lines.Find(player.Ref).Misses && player.Hired != event.Mercenary && !rolled {
			changes = append(changes, getEven(p, o, player)...)
		}
	}
	return changes
}

func getEven(p *Play, o Owed, player *match.Player) []event.Change {
	var culprit *match.Player
	for _, i := range o.Match.Injuries {
		if i.Who != player.Ref || !i.Casualty || i.Saved {
			continue
		}
		if culprit = o.Match.Player(i.ByWho); culprit == nil && (!i.Cause.IsOpponent() || i.Cause == event.ByCrowd) {
			return nil
		}
	}
	step := p.Test("getting-even", o.Rules.Numbers.GettingEven).For(o.Side, player.Ref)
	known := keywordsOf(sheet.RaceOf(o.Match, o.Rules, o.Side.Other()), culprit)
	open := slices.DeleteFunc(slices.Clone(known), func(keyword string) bool { return hates(player, keyword) })
	switch {
	case !step.Passed():
	case len(open) == 1:
		step.Note("now-hates", "keyword", keywordFact(open[0]))
		return []event.Change{gainHatred(player.Ref, open[0])}
	case len(open) == 0 && len(known) > 0:
		step.Note("hates-already")
	default:
		step.Note("choose-hatred")
		return []event.Change{event.Grudge{Player: player.Ref, Keywords: open}}
	}
	return []event.Change{noHatred(player.Ref)}
}

// noHatred notes that a player has had their roll.
func noHatred(player event.Ref) event.Carried {
	return event.Carried{Side: player.Side(), Phase: event.GettingEvenPhase, Player: player}
}

func hates(player *match.Player, keyword string) bool {
	return slices.Contains(player.Listed.Skills, roster.Skill{ID: hatred, Of: keyword})
}

// keywordsOf lists those that can be hated: a player's, or with none named any of a race's.
func keywordsOf(race tables.Race, player *match.Player) (keywords []string) {
	roles := []string{"big-guy", "blitzer", "blocker", "catcher", "lineman", "runner", "special", "thrower"}
	for _, position := range race.Positions {
		for _, name := range position.Keywords {
			if keyword := tables.Slug(name); (player == nil || player.Position == position.ID) && !slices.Contains(roles, keyword) {
				keywords = append(keywords, keyword)
			}
		}
	}
	slices.Sort(keywords)
	return slices.Compact(keywords)
}

func keywordFact(keyword string) event.Fact { return team.Term(tables.Unslug(keyword)) }

func gainHatred(player event.Ref, keyword string) event.Carried {
	return event.Carried{Side: player.Side(), Phase: event.GettingEvenPhase, Player: player, Gains: roster.Skills{{ID: hatred, Of: keyword}}}
}

// chooseHatred gives a keyword to the first of a side's players who waits for one and may take it.
func chooseHatred(p *Play, side event.Side, typed string) error {
	grudges, keyword := p.Match.Team(side).Grudges, tables.Slug(typed)
	if len(grudges) == 0 {
		return Refuse("hatred-unwanted", "team", side)
	}
	anyRace := tables.Race{}
	for _, race := range p.Book.Lists().RaceList() {
		anyRace.Positions = append(anyRace.Positions, race.Positions...)
	}
	var choices []event.Fact
	for _, g := range grudges {
		if g.Keywords == nil {
			g.Keywords = keywordsOf(anyRace, nil)
		}
		if slices.Contains(g.Keywords, keyword) && !hates(p.Match.Player(g.Player), keyword) {
			p.Say("hatred", "keyword", keywordFact(keyword)).For(side, g.Player)
			p.Change(gainHatred(g.Player, keyword))
			return nil
		}
		choices = nil
		for _, open := range g.Keywords {
			choices = append(choices, keywordFact(open))
		}
	}
	return Refuse("not-a-keyword", "keywords", choices)
}
