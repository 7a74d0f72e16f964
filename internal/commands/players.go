package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

const sparePath = "match spare"

// rosterOption takes one of a roster, or with none any name.
func rosterOption(name, summary string) chat.Option {
	o := typed(name, summary, maxName)
	o.Suggests, o.Max = true, maxWord // a whole suggestion may come back
	return o
}

// rosterList takes several, and suggests the last.
func rosterList(name, summary string) chat.Option {
	o := typed(name, summary, maxLabel)
	o.Suggests = true
	return o
}

func playerCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "match reserves", Summary: "Say who stays off the pitch this drive, so that no random pick falls on them", Access: chat.Coaches,
			Options: []chat.Option{rosterList("players", "Numbers or names: 12, 13, Grak; nobody unless given"), ownSide()},
			Example: "/match reserves players:12, 13",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.SetReserves{Side: event.Side(a.Args["side"]), Players: splitPlayers(a.Args["players"])}, nil
		},
		suggest: map[string]suggester{"players": suggestOwnList},
	}, {
		Command: chat.Command{
			Path: "match prayer", Summary: "Choose the player or the skill that a prayer waits for", Access: chat.Coaches,
			Options: []chat.Option{rosterOption("player", "Who gets it"), suggested("skill", "The skill, for Intensive Training"), ownSide()},
			Example: "/match prayer player:7",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Bless{Side: event.Side(a.Args["side"]), Player: a.Args["player"], Skill: a.Args["skill"]}, nil
		},
		suggest: map[string]suggester{"player": suggestOwnPlayers, "skill": suggestSkillsInForce},
	}, {
		Command: chat.Command{Path: sparePath, Summary: "Say that a random player was in reserve", Access: chat.Coaches, Hidden: true},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Spare{Player: event.ParseCode(a.Args["player"])}, nil
		},
		pressed: []string{"player"},
	}}
}

// splitPlayers reads a list such as "Grak, 7, Snik", or shirt numbers with no commas.
func splitPlayers(list string) []string {
	if spacedNumbers.MatchString(list) {
		return strings.Fields(list)
	}
	items := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;，、", r) })
	return slices.DeleteFunc(items, func(item string) bool { return strings.TrimSpace(item) == "" })
}

// suggestOwnPlayers offers those of the team that the caller acts for.
func suggestOwnPlayers(c *call, typed string) ([]chat.Choice, error) {
	return c.suggestPlayers(typed, func(own event.Side) []event.Side { return []event.Side{own} })
}

// suggestOwnList completes the last of a list of the caller's players.
func suggestOwnList(c *call, typed string) ([]chat.Choice, error) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	choices, err := suggestOwnPlayers(c, typed[len(before):])
	for i, choice := range choices {
		choices[i].Value = strconv.Itoa(event.ParseCode(choice.Value).Shirt())
	}
	if before != "" {
		before += " "
	}
	return prefixed(before, choices), err
}

// suggestFix completes a player whom the last of some options names.
func suggestFix(c *call, typed string) ([]chat.Choice, error) {
	colon := strings.LastIndex(typed, ":")
	suggest := map[string]suggester{"player": suggestVictims, "attacker": suggestEither, "fouler": suggestEither}
	for option, players := range suggest {
		if strings.HasSuffix(typed[:max(colon, 0)], option) {
			choices, err := players(c, typed[colon+1:])
			return prefixed(typed[:colon+1], choices), err
		}
	}
	return nil, nil
}

func suggestEither(c *call, typed string) ([]chat.Choice, error) {
	return c.suggestPlayers(typed, func(own event.Side) []event.Side { return []event.Side{own, own.Other()} })
}

// prefixed puts what was typed before each choice, and leaves out any that is then too long.
func prefixed(before string, choices []chat.Choice) (fitting []chat.Choice) {
	for _, choice := range choices {
		if name := before + choice.Name; name == shortLabel(name) {
			fitting = append(fitting, chat.Choice{Name: name, Value: before + choice.Value})
		}
	}
	return fitting
}

// suggestVictims offers the opponents, and then the caller's own players, unless an option says whose it is.
func suggestVictims(c *call, typed string) ([]chat.Choice, error) {
	return c.suggestPlayers(typed, func(own event.Side) []event.Side {
		if victim := c.victimSide(); victim != "" || c.Command == "foul" {
			return []event.Side{cmp.Or(victim, own.Other())}
		}
		return []event.Side{own.Other(), own}
	})
}

func suggestAttackers(c *call, typed string) ([]chat.Choice, error) {
	return c.suggestPlayers(typed, func(own event.Side) []event.Side {
		return []event.Side{cmp.Or(c.victimSide().Other(), event.ParseCode(c.Args["player"]).Side().Other(), own)}
	})
}

func (c *call) victimSide() event.Side { return sideIn(c.Args["victim"]) }

// actingSide is the team that a half-typed command is for.
func (c *call) actingSide() event.Side {
	return cmp.Or(sideIn(c.Args["side"]), c.Result.Caller.Side, event.Home)
}

// sideIn reads an option that has not been checked.
func sideIn(value string) event.Side {
	if side := event.Side(value); side == event.Home || side == event.Away {
		return side
	}
	return ""
}

// suggestPlayers offers those of some sides who can be on the pitch.
func (c *call) suggestPlayers(typed string, sides func(own event.Side) []event.Side) (choices []chat.Choice, err error) {
	c.Resumes = c.command.resumes
	now, err := c.Look()
	if err != nil || now.Match == nil {
		return nil, err
	}
	for _, side := range sides(c.actingSide()) {
		players := now.Match.PlayersIn(side, match.OnHand)
		if typed = strings.TrimSpace(typed); typed != "" {
			players = rules.PlayersLike(now.Match.Team(side).Players, typed)
		}
		for _, p := range players {
			choices = append(choices, chat.Choice{Name: shortLabel(p.Label() + " · " + c.ownWords().In(now.Match).Team(side)), Value: p.Ref.Code()})
		}
	}
	return choices, nil
}

func shortLabel(label string) string {
	runes := []rune(label)
	return string(runes[:min(len(runes), maxWord)])
}

func suggestSkillsInForce(c *call, typed string) (choices []chat.Choice, err error) {
	now, err := c.Look()
	if err != nil {
		return nil, err
	}
	for _, skill := range now.Book.Lists().SkillList() {
		if !skill.IsTrait() {
			choices = append(choices, chat.Choice{Name: c.ownWords().Term(skill.Name), Value: skill.Name})
		}
	}
	return matching(choices, typed), nil
}

// playerChoices gives each player's code after a prefix. With none, it offers the usual shirts.
func playerChoices(players []*match.Player, prefix string) (choices []chat.Choice) {
	const shirts = 16
	for _, p := range players[:min(len(players), chat.MaxChoices)] {
		choices = append(choices, chat.Choice{Name: shortLabel(p.Label()), Value: prefix + p.Ref.Code()})
	}
	for shirt := 1; players == nil && shirt <= shirts; shirt++ {
		choices = append(choices, chat.Choice{Name: "#" + strconv.Itoa(shirt), Value: prefix + strconv.Itoa(shirt)})
	}
	return choices
}
