package rules_test

import (
	"testing"

	"dugout/internal/dice/dicetest"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
)

// A fix finds dice by step id, luck counts them by side, and a verifier checks a wound against the rows hit.
func TestAFoulIsLoggedAsFacts(t *testing.T) {
	g := newGame(book(t, "bb2016"), dicetest.Faces(5, 5, 6, 4, 1, 1, 6, 1))
	e, err := g.do("foul", rules.Foul{AV: 8, Player: "Grak", Traits: event.Traits{Skills: roster.Skills{{ID: "decay"}}}}.Resolve)
	if err != nil {
		t.Fatal(err)
	}
	var rolled []event.Step
	for _, step := range e.Steps {
		if step.ID == "" || step.Label != "" || step.Result != "" || step.Text != "" {
			t.Errorf("a step has wording, or no id: %+v", step)
		}
		if len(step.Dice) > 0 {
			rolled = append(rolled, step)
		}
	}
	want := []event.ID{"armour", "injury", "casualty", "casualty"}
	if len(rolled) != len(want) {
		t.Fatalf("rolled %+v, want %v", rolled, want)
	}
	for i, step := range rolled {
		if step.ID != want[i] || step.Side != event.Away || e.Text.Item(step.Player) != "Grak" {
			t.Errorf("roll %d is %+v, want %s for Grak of the away team", i, step, want[i])
		}
	}
	if armour := rolled[0]; armour.With.Int("av") != 8 || armour.Need != 9 {
		t.Errorf("armour is %+v, want AV 8 needing 9", armour)
	}
	name := event.NewFact(event.TwoWounds,
		"first", event.Fact{Table: "casualty", Row: "badly-hurt"}, "second", event.Fact{Table: "casualty", Row: "dead"})
	if wound := g.state.Injured(event.Away, 0).Wound; wound.Harm != event.Dead || !wound.Name.Equal(name) {
		t.Errorf("the wound is %+v, want dead and %+v", wound, name)
	}
}
