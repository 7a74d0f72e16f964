package commands_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
)

// field gives a side of the running match a roster that belongs to no team. A line is
// "home 7 Grak 6/3/3/4/9 block loner:4 hatred:troll niggles:1, 3 Snik": a shirt, a name,
// and then any of MA/ST/AG/PA/AV (6/3/3/4/9 unless given), skills and niggles.
func (s *session) field(line string) {
	side, players, _ := strings.Cut(line, " ")
	input := rules.Field{Side: event.Side(side)}
	for i, entry := range strings.Split(players, ",") {
		words := strings.Fields(entry)
		p := roster.Player{ID: roster.PlayerID(i + 1), Name: words[1], Stats: roster.Stats{MA: 6, ST: 3, AG: 3, PA: 4, AV: 9}}
		p.Number, _ = strconv.Atoi(words[0])
		for _, word := range words[2:] {
			id, of, _ := strings.Cut(word, ":")
			number, err := strconv.Atoi(of)
			switch {
			case strings.Contains(word, "/"):
				if _, err := fmt.Sscanf(word, "%d/%d/%d/%d/%d", &p.MA, &p.ST, &p.AG, &p.PA, &p.AV); err != nil {
					s.t.Fatalf("%q: %v", word, err)
				}
			case id == "niggles":
				p.Niggles = number
			case err == nil:
				p.Skills = p.Skills.With(roster.Skill{ID: roster.SkillID(id), Number: number})
			default:
				p.Skills = p.Skills.With(roster.Skill{ID: roster.SkillID(id), Of: of})
			}
		}
		input.Roster.Players = append(input.Roster.Players, p)
	}
	s.say("/match status") // for a request that has made no event
	ctx := context.Background()
	result, err := s.engine.Do(ctx, engine.Order{Request: s.request}, func(a *engine.Action) error { return input.Resolve(a.Play) })
	if err != nil {
		s.t.Fatal(err)
	}
	s.engine.Settle(ctx, result, engine.Published)
}
