package malta

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// A Temper is what the first half did to a bunny.
type Temper struct {
	Egg     bool
	Angered event.BunnyHarm
}

// Joins is the side that a team's bunny turns into a Mad Hare for, if it turns.
func (t Temper) Joins(own event.Side) event.Side {
	switch {
	case t.Angered == event.HarmedByDodge || t.Angered == event.HarmedByBlock:
		return own
	case t.Angered == event.HarmedByWildAnimal || !t.Egg:
		return own.Other()
	}
	return ""
}

func (t Temper) describe() string {
	switch {
	case t.Angered != "":
		return "Its armour was broken by " + describeHarm(t.Angered) + "."
	case t.Egg:
		return "It found an egg."
	}
	return "It found no egg."
}

// InPlay reports whether a match has bunnies: its rules say so, or its coaches
// have used one.
func InPlay(p *rules.Play) bool {
	teams := p.Match.Teams
	return p.Book.HasEaster() || teams.Home.Bunny != match.Bunny{} || teams.Away.Bunny != match.Bunny{}
}

// HalfTime resolves Easter madness from what the match remembers, once.
func (w Warren) HalfTime() error {
	switch {
	case !w.InMatch():
		return rules.Refuse("Outside a match, say how each bunny fared: `/special malta madness home:egg away:block`.")
	case w.Match.Half == 1:
		return rules.Refuse("Easter madness comes at half-time, with `/match half`. To try a case, give both bunnies: `home:egg away:block`.")
	}
	return w.Once(event.MadnessRite, func() {
		var tempers event.BySide[Temper]
		for _, side := range event.Sides() {
			bunny := w.Match.Team(side).Bunny
			*tempers.Of(side) = Temper{bunny.Eggs > 0, bunny.Angered}
		}
		w.Change(w.Madness(tempers))
	})
}

// Madness says what becomes of two bunnies, and changes no match.
func (w Warren) Madness(tempers event.BySide[Temper]) event.Madness {
	var madness event.Madness
	for _, side := range event.Sides() {
		temper := *tempers.Of(side)
		step := w.Add(event.Step{Label: event.Phrasef("Easter Bunny, %s", side), Result: "Stays calm", Text: event.Literal(temper.describe())})
		if joins := temper.Joins(side); joins != "" {
			step.Result = event.Phrasef("Turns for %s", joins)
			if *madness.Hares.Of(joins) {
				step.Text += " A team gains only one Mad Hare."
			}
			*madness.Hares.Of(joins) = true
		}
	}
	w.announce(madness.Hares)
	return madness
}

func (w Warren) announce(hares event.BySide[bool]) {
	var step *event.Step
	switch {
	case hares.Home && hares.Away:
		step = w.Announce("Each team gains a Mad Hare")
	case hares.Home:
		step = w.Announce("%s gain a Mad Hare", event.Home)
	case hares.Away:
		step = w.Announce("%s gain a Mad Hare", event.Away)
	default:
		w.Announce("No Mad Hare").Text = "Both bunnies play on."
		return
	}
	step.Text = "Both bunnies leave the pitch."
	if hare, ok := w.Rules.Rules["mad-hare"]; ok {
		w.Hint("%s: %s", hare.Name, hare.Text)
	}
}
