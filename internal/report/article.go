package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"dugout/internal/event"
	"dugout/internal/faces"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/text"
)

// An article is all that the page says of one match. With only Chapters, it is the rolls of none.
type article struct {
	Number   int
	Occasion string
	Verdict  text.Message
	Void     bool
	Changes  []text.Message
	Teams    []teamPart
	Figures  []figure
	Chapters []*chapter
	Luckier  text.Message
	Rarest   []rarity
}

type teamPart struct {
	Side        event.Side
	Name, Coach string
	Score       int
	Sheet       []sheetLine
	Luck        []text.Message
	Charts      []chart
}

// A figure is one number for each team.
type figure struct{ Label, Home, Away string }

type sheetLine struct {
	Player, Deeds, Wounds string
	SPP                   int
	Advances              bool
}

type chart struct {
	Title, Total string
	Bars         []bar
}

// A bar's heights are out of 100.
type bar struct {
	Face, Name           string
	Count, Height, Usual int
}

// A rarity is rolls that seldom fall so well, or so badly.
type rarity struct {
	N       int
	Side    event.Side
	Heading text.Message
	Lines   []text.Message
	chance  float64
}

func (p *page) article(a render.Account) article {
	m := a.AsItStands()
	p.log.matches[m.Number] = m
	w, events := p.log.words.In(m), p.log.byMatch[m.Number]
	s := tell(w, m, events)
	p.enter(s, events)
	out := article{Number: m.Number, Void: a.Result.Void, Chapters: s.chapters, Figures: figures(w, a, s), Rarest: rarest(w, s, m, events)}
	out.Verdict, out.Changes = a.Outcome()
	out.Occasion = w.MatchTitle(m.Number, m.Stage) + " · " + w.Date(time.UnixMilli(events[0].At))
	if rules := w.Rules(); rules != nil {
		out.Occasion += " · " + w.Prose(rules.Title)
	}
	dice := tallies(m, events)
	lucks := odds.Lucks([]odds.Tally{dice.Home, dice.Away})
	if m.Ended != nil {
		out.Luckier = w.Luckier([2]string{w.Team(event.Home), w.Team(event.Away)}, lucks)
	}
	for i, side := range event.Sides() {
		coach := m.Team(side).Coach
		out.Teams = append(out.Teams, teamPart{
			Side: side, Name: w.Team(side), Coach: coachName(w.Wording, p.export.Coaches[coach], coach), Score: m.Team(side).Score,
			Sheet: sheetLines(w, a, side), Luck: w.Luck(lucks[i], m.Ended == nil), Charts: charts(w, *dice.Of(side), *dice.Of(side.Other())),
		})
	}
	return out
}

func figures(w render.Words, a render.Account, s *story) (all []figure) {
	add := func(label text.Phrase, count func(event.Side) int) {
		all = append(all, figure{w.Say(label), strconv.Itoa(count(event.Home)), strconv.Itoa(count(event.Away))})
	}
	add("Casualties caused", func(side event.Side) int { return a.Result.Teams.Of(side).Casualties })
	add("Fouls", func(side event.Side) int { return a.Match.Team(side).Fouls })
	add("Sent off", func(side event.Side) int { return countOf(a.Match, sendingOff, side) })
	if s.turnovers != (event.BySide[int]{}) {
		add("Turnovers", func(side event.Side) int { return *s.turnovers.Of(side) })
	}
	if home, away := a.Winnings(event.Home), a.Winnings(event.Away); home != nil && away != nil {
		all = append(all, figure{w.Say("Winnings"), w.Number(*home * 1000), w.Number(*away * 1000)})
	}
	return all
}

func sheetLines(w render.Words, a render.Account, side event.Side) (lines []sheetLine) {
	for _, line := range a.Sheet(side) {
		lines = append(lines, sheetLine{
			Player: cmp.Or(line.Name, w.Say("Not named")), SPP: line.SPP, Advances: a.CanAdvance(side, line),
			Deeds: strings.Join(w.Deeds(line), " · "), Wounds: strings.Join(w.Wounds(line), " · "),
		})
	}
	return lines
}

func charts(w render.Words, t, rival odds.Tally) (all []chart) {
	pictures := [][]string{strings.Fields("1 2 3 4 5 6"), {faces.Block(1), faces.Block(2), faces.Block(3), faces.Block(5), faces.Block(6)}}
	for i, face := range pictures[0] {
		pictures[0][i] = faces.D6 + face
	}
	for i, h := range histograms(w, t, rival) {
		c := chart{Title: h.title, Total: w.Sprintf("%d rolled", h.total())}
		for j, f := range h.faces {
			c.Bars = append(c.Bars, bar{pictures[i][j], f.Name, f.Count, int(100 * float64(f.Count) / h.scale), int(100 * f.Expected / h.scale)})
		}
		all = append(all, c)
	}
	return all
}

// rarest finds the least likely of the rolls that stood. One that was re-rolled goes with its re-roll.
func rarest(w render.Words, s *story, m *match.State, events []event.Event) (all []rarity) {
	const most, rare = 3, 0.1
	lines := map[int][]render.Line{}
	for _, e := range events {
		p := s.places[e.N]
		if p == nil || len(e.Steps) == 0 {
			continue
		}
		own := w.Lines(&e)
		if e.Why == event.Reroll {
			own = slices.Concat(lines[e.Supersedes], slices.DeleteFunc(own, func(l render.Line) bool { return len(l.Drawn()) == 0 }))
			all = slices.DeleteFunc(all, func(r rarity) bool { return r.N == e.Supersedes })
		}
		lines = map[int][]render.Line{e.N: own}
		if r := rarityOf(w, own, m.SideOf(e.Roller()), p.Title); r.chance <= rare && r.Side != "" {
			r.N = e.N
			all = append(all, r)
		}
	}
	slices.SortStableFunc(all, func(a, b rarity) int { return cmp.Compare(a.chance, b.chance) })
	return all[:min(len(all), most)]
}

func rarityOf(w render.Words, lines []render.Line, roller event.Side, turn string) rarity {
	steps := make([]event.Step, len(lines))
	for i, line := range lines {
		steps[i] = line.Step
	}
	streak, format := odds.Rarest(steps, roller), text.Phrase("**1 in %s:** bad luck for %s")
	if streak.Good {
		format = "**1 in %s:** good luck for %s"
	}
	oneIn := w.Number(int(min(math.Round(1/streak.Chance), 1e9)))
	r := rarity{Side: streak.Side, chance: streak.Chance, Heading: text.Join(" · ", w.Format(format, oneIn, w.Team(streak.Side)), text.Format("%s", turn))}
	for i, line := range lines[:streak.To] {
		if line.ID == "activation" || i >= streak.From && len(line.Dice) > 0 {
			r.Lines = append(r.Lines, line.Message())
		}
	}
	return r
}
