package app

import (
	"slices"
	"strings"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/text"
)

// recentSpecials is how far back a repeat is looked for, in uses of one command.
const recentSpecials = 200

// OffField makes a roll that belongs to no match, so that nobody is there to confirm
// a second try. Instead it says if the coach has rolled it for that player before,
// in any channel.
func (c *Call) OffField(input rules.Input, player string) error {
	_, err := c.Do(func(a *engine.Action) error {
		a.Play.StepAside()
		earlier, err := a.Tx.Specials(a.Server, a.Caller.Number, a.Command, recentSpecials)
		if err != nil {
			return err
		}
		earlier = slices.DeleteFunc(earlier, func(e event.Event) bool {
			return len(e.Dice) == 0 || !rules.SamePlayer(e.Option("player"), player)
		})
		if len(earlier) > 0 {
			last := earlier[0]
			if step := a.Play.Say("league-repeat", "count", len(earlier), "at", last.At/1000); last.Channel == a.Event.Channel {
				step.Set("event", last.N)
			}
		}
		return input.Resolve(a.Play)
	})
	return err
}

// SkillAfter rolls a skill for the player of the caller's earlier advance, or in place
// of their earlier skill. The player is read from that event, since a button cannot
// hold a person's own words, and is logged again for the next button.
func (c *Call) SkillAfter(n int, category ocbbl.Category) error {
	_, err := c.Do(func(a *engine.Action) error {
		a.Play.StepAside()
		if n < 1 || n >= a.Event.N {
			return text.Errorf("That button is not from this channel's log. `/special ocbbl skill` still works.")
		}
		earlier, err := a.Tx.Event(a.Channel, n)
		if err != nil {
			return err
		}
		if earlier.Coach != a.Caller.Number {
			return text.Errorf("That choice is for whoever rolled #%d.", n)
		}
		skill := ocbbl.Skill{
			Player: earlier.Option("player"), Race: earlier.Option("race"), Has: lookup.Items(earlier.Option("skills")),
			Category: category, After: n,
		}
		for _, step := range earlier.Steps {
			if step.Table == category.Table() {
				skill.Rejected = step.Outcome
			}
		}
		if skill.Rejected != "" {
			skill.Has = append(skill.Has, string(skill.Rejected))
		}
		for _, option := range [][2]string{{"player", skill.Player}, {"skills", strings.Join(skill.Has, ", ")}, {"race", skill.Race}} {
			if option[1] != "" {
				a.Play.Understood(option[0], a.Play.Keep(option[1]))
			}
		}
		return skill.Resolve(a.Play)
	})
	return err
}
