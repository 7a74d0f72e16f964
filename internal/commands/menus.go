package commands

import (
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// offerMenus puts under a reply in a running match the questions that it leaves open,
// as far as there is room.
func (c *call) offerMenus(reply *chat.Reply) {
	if c.Result == nil || c.Result.Match == nil || c.Result.Match.Ended != nil || reply.Form != nil {
		return
	}
	var menus []chat.Menu
	switch e := c.Result.Event; {
	case c.Command == "match status":
		menus = c.controls().statusMenus()
	case reply.Private:
	case c.Command == "match end":
		if menus = c.controls().whoMenus(nil); menus != nil {
			reply.Lines = append(reply.Lines, c.words().Format("Name these players first, or their SPP and injuries will reach no roster."))
		}
	case e != nil && e.Match != 0 && !e.Secret && len(e.Changes) > 0:
		menus = c.controls().eventMenus(e)
	}
	menus = slices.DeleteFunc(menus, func(menu chat.Menu) bool { return len(menu.Choices) == 0 })
	reply.Menus = append(reply.Menus, menus[:min(len(menus), max(maxRows-len(reply.Rows)-len(reply.Menus), 0))]...)
}

func (c controls) statusMenus() []chat.Menu {
	menus := slices.Concat(c.whoMenus(nil), c.boonMenus())
	if c.match.Begun() {
		return append(menus, c.useMenus(c.next.Usable)...)
	} else if c.isShopping() {
		return append(menus, c.shopMenus()...)
	}
	return menus
}

func (c controls) eventMenus(e *event.Event) []chat.Menu {
	menus := slices.Concat(c.whoMenus(e), c.spareMenu(e))
	if event.Has[event.Prayer](e.Changes) || event.Has[event.Affected](e.Changes) || event.Has[event.TossWon](e.Changes) || event.Has[event.KickedOff](e.Changes) {
		menus = append(menus, c.boonMenus()...)
	}
	if e.Command == buyPath || c.isShopping() && (e.Command == "pregame" || slices.ContainsFunc(e.Changes, opensShop)) {
		menus = append(menus, c.shopMenus()...)
	}
	return append(menus, c.useMenus(c.next.Tending)...)
}

func (c controls) isShopping() bool {
	teams := &c.match.Teams
	return (teams.Home.HasRoster() || teams.Away.HasRoster()) && !c.match.Made(event.TossPhase, "")
}

func opensShop(change event.Change) bool {
	switch change.(type) {
	case event.Fielded, event.Hired, event.Induced:
		return true
	}
	return false
}

func (c controls) menu(prompt, command string, args chat.Args, option string, choices []chat.Choice) chat.Menu {
	return chat.Menu{
		Prompt: shortLabel(prompt), Action: c.button("", chat.Repeatable, command, args).Action, Option: option,
		Choices: choices[:min(len(choices), chat.MaxChoices)],
	}
}

// whoMenus ask for the players of an event that nobody has named. With no event, they ask for
// all of the match's that belong to a roster. A pick is a fix.
func (c controls) whoMenus(e *event.Event) (menus []chat.Menu) {
	if e != nil && (!slices.Contains(fixable(), e.Command) || e.Action != nil) {
		return nil
	}
	m := c.match
	who := func(at match.Moment, prompt text.Phrase, option string, side event.Side) {
		n, label := at.Event, c.words.Say(prompt)
		switch {
		case e != nil && n == m.Place(e.N):
			n = e.N
		case e == nil && m.Team(side).HasRoster():
			label = "#" + strconv.Itoa(n) + " · " + label
		default:
			return
		}
		players := slices.DeleteFunc(slices.Clone(m.Team(side).Players), func(p *match.Player) bool {
			return m.Where(p) == match.Missing || e != nil && m.Where(p) != match.OnHand
		})
		menus = append(menus, c.menu(label, "fix", chat.Args{"event": strconv.Itoa(n)}, "input", playerChoices(players, option+":")))
	}
	for _, i := range m.Injuries {
		if i.Player == "" && (i.Casualty || e != nil && m.Team(i.Side).HasRoster()) {
			who(i.Moment, "Who was hurt?", "player", i.Side)
		}
		if option := "attacker"; i.By == "" && i.Casualty && i.EarnsSPP {
			if i.Cause == event.ByFoul {
				option = "fouler"
			}
			who(i.Moment, "Who caused it?", option, i.Side.Other())
		}
	}
	for _, t := range m.Touchdowns {
		if t.Scorer == "" {
			who(t.Moment, "Who scored?", "player", t.Side)
		}
	}
	for _, d := range m.Dismissals {
		if e != nil && d.Player == "" && m.Team(d.Side).HasRoster() {
			who(d.Moment, "Who was sent off?", strikerOption(e.Command), d.Side)
		}
	}
	return menus
}

// strikerOption is the one by which a command names whoever caused an injury.
func strikerOption(command string) string {
	if command == "foul" {
		return "fouler"
	}
	return "attacker"
}

func (c controls) spareMenu(e *event.Event) []chat.Menu {
	if !event.Has[event.Picked](e.Changes) {
		return nil
	}
	var choices []chat.Choice
	for _, pick := range c.match.Picks {
		if !pick.Spared {
			choices = append(choices, chat.Choice{Name: shortLabel(c.match.Label(pick.Player) + " · " + c.words.Team(pick.Player.Side())), Value: pick.Player.Code()})
		}
	}
	return []chat.Menu{c.menu(c.words.Sprintf("Was one of them in reserve?"), sparePath, nil, "player", choices)}
}

// boonMenus ask each team for the first player, and the first skill, that its prayers wait for.
func (c controls) boonMenus() (menus []chat.Menu) {
	for _, side := range event.Sides() {
		boons := c.next.Boons(side)
		if i := slices.IndexFunc(boons, func(b rules.Boon) bool { return b.Skills == nil }); i >= 0 {
			prompt := c.words.Sprintf("%s: who gets %s?", c.words.Team(side), c.words.Name(boons[i].Prayer.Name))
			menus = append(menus, c.menu(prompt, "match prayer", sideArg(side), "player", playerChoices(boons[i].Players, "")))
		}
		if i := slices.IndexFunc(boons, func(b rules.Boon) bool { return b.Skills != nil }); i >= 0 {
			var choices []chat.Choice
			for _, skill := range boons[i].Skills {
				choices = append(choices, chat.Choice{Name: c.words.Term(skill.Name), Value: skill.Name})
			}
			for some := range slices.Chunk(choices, chat.MaxChoices) {
				menus = append(menus, c.menu(c.words.Sprintf("Which skill does %s gain?", boons[i].Players[0].Label()), "match prayer", sideArg(side), "skill", some))
			}
		}
	}
	return menus
}
