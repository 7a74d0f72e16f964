package commands

import (
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// offerMenus puts under a reply in a running match the questions that it leaves open,
// as far as there is room.
func (c *call) offerMenus(reply *chat.Reply) {
	if c.Result == nil || c.Result.Match == nil || c.Result.Match.Ended != nil || reply.Private || reply.Form != nil {
		return
	}
	e, m := c.Result.Event, c.Result.Match
	status := c.Command == "match status"
	if !status && (e == nil || e.Match == 0 || e.Secret || len(e.Changes) == 0) {
		return
	}
	controls := c.controls()
	var menus []chat.Menu
	if !status {
		menus = slices.Concat(controls.whoMenus(e), controls.spareMenu(e))
	}
	if status || event.Has[event.Prayer](e.Changes) || event.Has[event.Affected](e.Changes) {
		menus = append(menus, controls.boonMenus()...)
	}
	shopping := (m.Teams.Home.HasRoster() || m.Teams.Away.HasRoster()) && !m.Made(event.TossPhase, "")
	if c.Command == buyPath || shopping && (status || c.Command == "pregame" || slices.ContainsFunc(e.Changes, opensShop)) {
		menus = append(menus, controls.shopMenus()...)
	}
	if !status {
		menus = append(menus, controls.useMenus(controls.next.Tending)...)
	} else if m.Begun() {
		menus = append(menus, controls.useMenus(controls.next.Usable)...)
	}
	menus = slices.DeleteFunc(menus, func(menu chat.Menu) bool { return len(menu.Choices) == 0 })
	reply.Menus = append(reply.Menus, menus[:min(len(menus), max(maxRows-len(reply.Rows)-len(reply.Menus), 0))]...)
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

// whoMenus ask for the players of a touchdown or an injury that nobody has named. A pick is a fix.
func (c controls) whoMenus(e *event.Event) (menus []chat.Menu) {
	if !slices.Contains(fixable(), e.Command) || e.Command == "play" {
		return nil
	}
	who := func(prompt, option string, side event.Side) {
		var players []*match.Player
		if c.match.Team(side).HasRoster() {
			players = c.match.PlayersIn(side, match.OnHand)
		}
		menus = append(menus, c.menu(prompt, "fix", chat.Args{"event": strconv.Itoa(e.N)}, "input", playerChoices(players, option+":")))
	}
	striker := strikerOption(e.Command)
	for _, change := range e.Changes {
		switch change := change.(type) {
		case event.Touchdown:
			if change.Scorer == 0 {
				who(c.words.Sprintf("Who scored?"), "player", change.Side)
			}
		case event.Injury:
			casualty := change.Wound.Harm.IsCasualty()
			if change.By == 0 && casualty && (change.Cause == event.ByBlock || change.Prayed) {
				who(c.words.Sprintf("Who caused it?"), striker, change.Side.Other())
			}
			if change.Player == 0 && (casualty || c.match.Team(change.Side).HasRoster()) {
				who(c.words.Sprintf("Who was hurt?"), "player", change.Side)
			}
		case event.Dismissal:
			if change.Player == 0 && c.match.Team(change.Side).HasRoster() {
				who(c.words.Sprintf("Who was sent off?"), striker, change.Side)
			}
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
