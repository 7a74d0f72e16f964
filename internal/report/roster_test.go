package report_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"dugout/internal/report"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func TestARostersLongestWordsStayInsideItsMargin(t *testing.T) {
	t.Parallel()
	library, err := tables.Builtin()
	catalogue, unread := text.Load()
	if err != nil || unread != nil {
		t.Fatal(err, unread)
	}
	rules, _ := library.Ruleset("bb2025")
	long := strings.Repeat("W", 60)
	player := roster.Player{Number: 99, Name: long, Position: long, SPP: 9999, Value: 9_999_000, Niggles: 9, MissesNext: true}
	player.Skills = player.Skills.With(roster.Skill{ID: roster.SkillID(long)})
	for _, skill := range rules.Lists().SkillList() {
		player.Skills = player.Skills.With(skill.Learnt())
	}
	picture, err := report.RosterCard(catalogue.For("de"), report.TeamSheet{
		Name: long, Detail: []string{long, long}, Lists: rules.Lists(),
		Roster: roster.Roster{Players: []roster.Player{player, {Number: 3, Name: "Zoë"}}},
	})
	if err != nil || !strings.Contains(picture.Alt, "3 Zoë.") {
		t.Fatal(err, picture.Alt)
	}
	drawn, err := png.Decode(bytes.NewReader(picture.PNG))
	if err != nil {
		t.Fatal(err)
	}
	size := drawn.Bounds().Size()
	if size.Y > size.X {
		t.Errorf("two players take %v", size)
	}
	for y := 40; y < size.Y-40; y++ {
		for x := size.X - 40; x < size.X-5; x++ {
			if red, _, _, _ := drawn.At(x, y).RGBA(); red > 0x5000 {
				t.Fatalf("there is ink at %d, %d", x, y)
			}
		}
	}
}
