package render

import (
	"strings"

	"dugout/internal/lookup"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// listed gives the figures of a topic that comes from a ruleset's lists.
func (w Words) listed(t *lookup.Topic) (lines []text.Message) {
	lists := t.Rulesets[0].Lists()
	switch {
	case t.Skill != nil:
		return w.skillTopic(lists, *t.Skill)
	case t.Position != nil:
		return w.positionTopic(lists, *t.Race, *t.Position)
	case t.Race != nil:
		return w.raceTopic(lists, *t.Race)
	}
	for _, e := range t.Inducements {
		lines = append(lines, text.Format("**%s** %s", w.Term(e.Name), w.EntryFigures(e)))
	}
	return lines
}

func (w Words) skillTopic(lists *tables.Lists, s tables.Skill) []text.Message {
	names := func(ids []roster.SkillID) (names []string) {
		for _, id := range ids {
			name, _ := lists.SkillName(roster.Skill{ID: id})
			names = append(names, w.Term(name))
		}
		return names
	}
	var parts figures
	parts.add(s.IsTrait(), w.Sprintf("Trait"))
	parts.add(!s.IsTrait(), w.Sprintf("%s skill", w.Term(s.Category.Name())))
	parts.add(s.Elite, w.Sprintf("Elite"))
	parts.add(s.BoardOnly, w.Sprintf("Played on the board, with no roll"))
	parts.add(s.Needs != nil, w.Sprintf("Needs %s", w.Or(names(s.Needs))))
	parts.add(s.NotWith != nil, w.Sprintf("Not with %s", w.Or(names(s.NotWith))))
	return []text.Message{text.Format("%s", parts.String())}
}

func (w Words) positionTopic(lists *tables.Lists, race tables.Race, p tables.Position) []text.Message {
	categories := func(cs tables.Categories) string {
		var names []string
		for _, c := range cs.List() {
			names = append(names, w.Term(c.Name()))
		}
		return strings.Join(names, ", ")
	}
	var access figures
	access.add(p.Primary != "", w.Sprintf("Primary: %s", categories(p.Primary)))
	access.add(p.Secondary != "", w.Sprintf("Secondary: %s", categories(p.Secondary)))
	access.add(p.Keywords != nil, w.Sprintf("Keywords: %s", w.terms(p.Keywords)))
	return []text.Message{
		w.Format("%s team · %s gold · At most %d", w.Term(race.Name), w.Number(int(p.Cost.Gold())), p.Most),
		text.Format("%s", w.Profile(lists, p.Player())),
		text.Format("%s", access.String()),
	}
}

func (w Words) raceTopic(lists *tables.Lists, race tables.Race) (lines []text.Message) {
	var bigGuys []string
	for _, p := range race.Positions {
		lines = append(lines, w.Format("0-%d **%s**, %s gold: %s", p.Most, w.Term(p.Name), w.Number(int(p.Cost.Gold())), w.Profile(lists, p.Player())))
		if p.BigGuy {
			bigGuys = append(bigGuys, p.Name)
		}
	}
	var parts figures
	parts.add(true, w.Sprintf("Re-rolls cost %s gold", w.Number(int(race.Reroll.Gold()))))
	parts.add(race.NoApothecary, w.Sprintf("No apothecary"))
	parts.add(race.MaxBigGuys > 0, w.Sprintf("At most %d in all of %s", race.MaxBigGuys, w.terms(bigGuys)))
	parts.add(race.Tier > 0, w.Sprintf("Tier %d", race.Tier))
	parts.add(race.Leagues != nil, w.terms(race.Leagues))
	parts.add(race.Special != nil, w.terms(race.Special))
	parts.add(race.FavouredOf != nil, w.Sprintf("Favoured of %s", w.Or(race.FavouredOf)))
	return append(lines, text.Format("%s", parts.String()))
}

// Profile is a player's characteristics and skills: "MA 7 ST 3 AG 3+ PA 4+ AV 9+ · Block, Tackle".
func (w Words) Profile(lists *tables.Lists, p roster.Player) string {
	var stats []string
	for _, s := range lists.Stats() {
		stats = append(stats, w.Stat(s)+" "+lists.Printed(p.Stats, s))
	}
	parts := figures{strings.Join(stats, " ")}
	parts.add(len(p.Skills) > 0, strings.Join(lists.SkillNames(p.Skills, w.Term), ", "))
	return parts.String()
}

func (w Words) terms(names []string) string {
	terms := make([]string, len(names))
	for i, name := range names {
		terms[i] = w.Term(name)
	}
	return strings.Join(terms, ", ")
}

// figures are short facts on one line.
type figures []string

func (f *figures) add(wanted bool, fact string) {
	if wanted {
		*f = append(*f, fact)
	}
}

func (f figures) String() string { return strings.Join(f, " · ") }
