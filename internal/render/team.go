package render

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/text"
)

// TeamWords are words for one team, under its rules.
type TeamWords struct {
	Words
	team    team.Team
	ruleset *tables.Ruleset
	coaches league.Coaches
}

// ForTeam returns words for a team. coaches has its coach, and whoever its entries name.
func (w Words) ForTeam(t team.Team, r *tables.Ruleset, coaches league.Coaches) TeamWords {
	return TeamWords{w, t, r, coaches}
}

// Title is the team's name, or what stands for one that has been erased.
func (w TeamWords) Title() string {
	if w.team.Name == "" {
		return w.Sprintf("Team #%d", w.team.ID)
	}
	return w.team.Name
}

// Gold writes an amount in full.
func (w TeamWords) Gold(g roster.Gold) string { return w.Number(int(g)) }

// Roster is the whole team.
func (w TeamWords) Roster() *chat.Card {
	t := w.team
	card := &chat.Card{Title: w.Title(), Tone: chat.Primary, Lines: []text.Message{w.identity()}}
	if !t.HasRoster() {
		card.Lines = append(card.Lines, w.Format("It has no roster, and plays without one. `/team import` adds one, and `/team create` with a `race` drafts one."))
		return card
	}
	card.Lines = append(card.Lines, w.Worth(), text.Join(" · ", slices.Concat(w.staff(t.Staff, w.Number), w.counts(t.Counts, w.Number))...))
	if len(t.Players) > 0 {
		card.Lines = append(card.Lines, nil)
	}
	for _, p := range t.Players {
		card.Lines = append(card.Lines, w.PlayerLine(p))
	}
	return card
}

// Listing is the team in one line.
func (w TeamWords) Listing() text.Message {
	line := text.Join(" · ", text.Styled(text.Bold, w.Title()), w.identity())
	if !w.team.HasRoster() {
		return line
	}
	return text.Join(" · ", line, w.Value())
}

func (w TeamWords) identity() text.Message {
	t := w.team
	parts := []text.Message{text.Format("%s", w.Term(t.List(w.ruleset).Name)), nil, w.mention(w.coaches, t.Coach)}
	if t.Rules != "" {
		parts[1] = text.Format("%s", w.Term(w.ruleset.Title))
	}
	if phase := map[team.Phase]text.Phrase{team.Drafting: "drafting", team.Spending: "spending", team.Retired: "retired"}[t.Phase]; phase != "" {
		parts = append(parts, w.Format(phase))
	}
	if t.Locked {
		parts = append(parts, w.Format("locked"))
	}
	return text.Join(" · ", parts...)
}

// Worth is the treasury, and the team's value as its rules count it.
func (w TeamWords) Worth() text.Message {
	return text.Join(" · ", w.Format("Treasury **%s**", w.Gold(w.team.Treasury)), w.Value())
}

// Value is the team's value or rating.
func (w TeamWords) Value() text.Message {
	v := w.team.Values(w.ruleset)
	switch {
	case w.ruleset.Draft.Value == tables.ValueRating:
		return w.Format("Team rating **%d**", v.Rating)
	case v.CTV == v.TV:
		return w.Format("TV **%s**", w.Gold(v.TV))
	}
	return w.Format("TV **%s** · CTV **%s**", w.Gold(v.TV), w.Gold(v.CTV))
}

// A figure is a number with its label.
type figure struct {
	label text.Phrase
	n     int
}

// figures leaves out those that are 0.
func (w TeamWords) figures(write func(int) string, all ...figure) (parts []text.Message) {
	for _, f := range all {
		if f.n != 0 {
			parts = append(parts, text.Format("%s %s", w.Say(f.label), write(f.n)))
		}
	}
	return parts
}

func (w TeamWords) staff(s team.Staff, write func(int) string) []text.Message {
	return w.figures(write, figure{"Re-rolls", s.Rerolls}, figure{"Apothecary", s.Apothecaries}, figure{"Assistant coaches", s.Assistants},
		figure{"Cheerleaders", s.Cheerleaders}, figure{"Dedicated fans", s.DedicatedFans}, figure{"Fan factor", s.FanFactor})
}

// counts words the extras that a team may own, and any other by the fact count-ID.
func (w TeamWords) counts(counts team.Counts, write func(int) string) (parts []text.Message) {
	for _, extra := range team.Extras(w.ruleset) {
		if n := counts[extra.ID()]; n != 0 {
			parts = append(parts, text.Format("%s %s", w.Term(extra.Name), write(n)))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		if name := "count-" + event.ID(id); counts[id] != 0 && w.Has("fact."+string(name)) {
			parts = append(parts, text.Format("%s %s", w.Name(event.Fact{ID: name}), write(counts[id])))
		}
	}
	return parts
}

// Who is a player's number, with their name or else their position.
func (w TeamWords) Who(p team.Player) string {
	return strings.TrimSpace("#" + strconv.Itoa(p.Number) + " " + cmp.Or(p.Name, w.position(p)))
}

func (w TeamWords) position(p team.Player) string {
	position, _ := w.team.Position(w.ruleset, p)
	return w.Term(cmp.Or(position.Name, tables.Unslug(p.Position)))
}

// PlayerLine is a line of the roster.
func (w TeamWords) PlayerLine(p team.Player) text.Message {
	parts := []text.Message{text.Styled(text.Bold, w.Who(p))}
	if p.Name != "" {
		parts = append(parts, text.Format("%s", w.position(p)))
	}
	parts = append(parts, w.class(p))
	var stats []string
	for _, s := range w.ruleset.Lists().Stats() {
		stats = append(stats, w.ruleset.Lists().Printed(p.Stats, s))
	}
	parts = append(parts, text.Styled(text.Code, strings.Join(stats, " ")), w.skills(p.Skills))
	parts = append(parts, w.figures(w.Number, figure{"SPP", p.SPP}, figure{"Niggles", p.Niggles})...)
	return text.Join(" · ", append(parts, text.Format("%s", w.Gold(p.Value)), w.standing(p))...)
}

// class is a college player's year.
func (w TeamWords) class(p team.Player) text.Message {
	row, _ := p.Class(w.ruleset)
	return text.Format("%s", w.Term(row.Name))
}

// Stat is a characteristic's short name.
func (w Words) Stat(s tables.Stat) string { return w.Term(strings.ToUpper(string(s))) }

func (w TeamWords) skills(skills roster.Skills) text.Message {
	return text.Format("%s", strings.Join(w.ruleset.Lists().SkillNames(skills, w.Term), ", "))
}

func statusPhrase(s team.Status) text.Phrase {
	return map[team.Status]text.Phrase{
		team.Active: "on the team", team.Resting: "retired for the season", team.Journeyman: "not hired", team.Former: "not hired again",
	}[s]
}

func (w TeamWords) standing(p team.Player) text.Message {
	var notes []text.Message
	note := func(applies bool, phrase text.Phrase) {
		if applies {
			notes = append(notes, text.Styled(text.Bold, w.Say(phrase)))
		}
	}
	must := p.MustAdvance(w.ruleset)
	note(p.Captain, "Team Captain")
	note(p.Status != team.Active, statusPhrase(p.Status))
	note(p.Status == team.Active && !p.Available(), "misses the next match")
	note(must, "must advance")
	note(!must && p.MayAdvance(w.ruleset), "can advance")
	return text.Join(", ", notes...)
}

// Figures says which characteristics a player's line has.
func (w TeamWords) Figures() text.Message {
	var names []string
	for _, s := range w.ruleset.Lists().Stats() {
		names = append(names, w.Stat(s))
	}
	return w.Format("Figures are %s.", strings.Join(names, " "))
}

// Legend is small print for the roster: how to read it, and what is wrong with it.
func (w TeamWords) Legend() text.Message {
	t, r := w.team, w.ruleset
	var lines []text.Message
	if len(t.Players) > 0 {
		lines = append(lines, w.Figures())
	}
	for _, broken := range t.Check(r) {
		lines = append(lines, w.Fact(broken))
	}
	if t.Phase != team.Drafting && t.LacksCaptain(r) {
		lines = append(lines, w.Format("It has no Team Captain: `/team edit player:7 captain:true` names one."))
	}
	if t.Phase == team.Drafting && r.HasTournament() {
		lines = append(lines, w.Format("`/team advance` gives a skill, and `/special malta roster` checks the allowance."))
	}
	if t.Phase == team.Drafting {
		lines = append(lines, text.Format("%s", w.Prose(r.Lists().Doubt)))
	}
	return text.Join("\n", lines...)
}
