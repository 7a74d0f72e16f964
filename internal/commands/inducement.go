package commands

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/leagues"
	"dugout/internal/tables"
)

const (
	buyPath        = "inducement buy"
	usePath        = "inducement use"
	journeymenPath = "match journeymen"
)

func inducementCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: buyPath, Summary: "Buy an inducement, or with no options see what each team may spend", Access: chat.Coaches,
			Options: []chat.Option{
				suggested("item", "What to buy"),
				integer("count", "How many; one unless given", 1, 8),
				suggested("position", "A mercenary's position"),
				suggested("skill", "A primary skill for the mercenary, at a price"),
				ownSide(),
			},
			Example: "/inducement buy item:bribe",
		},
		input: readPurchase, title: "Inducements",
		suggest: map[string]suggester{"item": suggestInducements, "position": suggestOwnPositions, "skill": suggestSkillsInForce},
	}, {
		Command: chat.Command{
			Path: "inducement star", Summary: "Hire a star player, by price and figures", Access: chat.Coaches,
			Options: []chat.Option{
				required(typed("name", "The star's name", maxName)),
				required(integer("price", "250 or 250000; 0 for the second of a pair", 0, maxGold)),
				required(integer("ma", "Movement", 1, maxArmour)),
				required(integer("st", "Strength", 1, maxArmour)),
				required(integer("ag", "Agility, as printed, less any plus", 1, maxArmour)),
				required(integer("av", "Armour, as printed, less any plus", 1, maxArmour)),
				integer("pa", "Passing; none unless given", 0, 6),
				typed("skills", "With commas between: Block, Dodge, Loner (4+)", maxInput),
				integer("number", "The shirt; the lowest free one unless given", 1, 99),
				ownSide(),
			},
			Example: "/inducement star name:Grimjaw price:250 ma:6 st:4 ag:3 av:10 skills:Block, Loner (4+)",
		},
		input: readStar, title: "Inducements",
	}, {
		Command: chat.Command{
			Path: usePath, Summary: "Use an inducement or a prayer that works once, such as a weather mage", Access: chat.Coaches,
			Options: []chat.Option{
				required(suggested("item", "What to use")), oneOf("spell", "A BB2025 wizard's spell", rules.Fireball, rules.Zap),
				typed("opponents", "Those it is cast at, with commas between", maxInput), typed("own", "Any of your own players that it may hit", maxInput),
				ownSide(),
			},
			Example: "/inducement use item:wizard spell:fireball opponents:3, 7",
		},
		input: func(a chat.Action) (rules.Input, error) {
			spell := rules.Spell{Name: rules.SpellName(a.Args["spell"]), Opponents: splitPlayers(a.Args["opponents"]), Own: splitPlayers(a.Args["own"])}
			return rules.Use{Side: event.Side(a.Args["side"]), Item: a.Args["item"], Spell: spell}, nil
		},
		suggest: map[string]suggester{"item": suggestUsable},
	}, {
		Command: chat.Command{
			Path: journeymenPath, Summary: "Choose your journeymen's position, where the team has several Linemen", Access: chat.Coaches,
			Options: []chat.Option{required(suggested("position", "A Lineman position")), rosterOption("player", "Only this journeyman"), ownSide()},
			Example: "/match journeymen position:Zombie Lineman",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.ChooseJourneymen{Side: event.Side(a.Args["side"]), Position: a.Args["position"], Player: a.Args["player"]}, nil
		},
		suggest: map[string]suggester{"position": suggestOwnPositions, "player": suggestOwnPlayers},
	}}
}

// readPurchase also takes a menu's item, which has a mercenary's position after a slash.
func readPurchase(a chat.Action) (rules.Input, error) {
	in := rules.Induce{
		Side: event.Side(a.Args["side"]), Item: a.Args["item"], Count: a.Args.Int("count"), Position: a.Args["position"], Skill: a.Args["skill"],
	}
	if item, position, both := strings.Cut(in.Item, "/"); both {
		in.Item, in.Position = item, position
	}
	return in, nil
}

func readStar(a chat.Action) (rules.Input, error) {
	n := a.Args.Int
	return leagues.HireStar{Side: event.Side(a.Args["side"]), Skills: splitPlayers(a.Args["skills"]), Player: roster.Player{
		Number: n("number"), Name: a.Args["name"], Value: tables.Price(inThousands(n("price"))).Gold(),
		Stats: roster.Stats{MA: n("ma"), ST: n("st"), AG: n("ag"), PA: n("pa"), AV: n("av")},
	}}, nil
}

func suggestInducements(c *call, typed string) (choices []chat.Choice, err error) {
	now, err := c.Look()
	if err != nil {
		return nil, err
	}
	for _, entry := range now.Book.Lists().InducementList() {
		choices = append(choices, chat.Choice{Name: c.ownWords().Term(entry.Name), Value: entry.ID()})
	}
	return matching(choices, typed), nil
}

func suggestOwnPositions(c *call, typed string) (choices []chat.Choice, err error) {
	now, err := c.Look()
	if err != nil || now.Match == nil || now.Match.Team(c.actingSide()).Roster == nil {
		return nil, err
	}
	for _, position := range now.Book.Lists().Races[now.Match.Team(c.actingSide()).Roster.Race].Positions {
		if c.Command != journeymenPath || position.IsLineman() {
			choices = append(choices, chat.Choice{Name: c.ownWords().Term(position.Name), Value: position.ID})
		}
	}
	return matching(choices, typed), nil
}

func suggestUsable(c *call, typed string) ([]chat.Choice, error) {
	now, err := c.Look()
	if err != nil || now.Match == nil {
		return nil, err
	}
	controls := c.controls()
	return matching(controls.usableChoices(controls.next.Usable(c.actingSide())), typed), nil
}

func (c controls) usableChoices(items []event.Inducement) (choices []chat.Choice) {
	for _, item := range items {
		choices = append(choices, chat.Choice{Name: c.words.Name(rules.UsableName(item)), Value: string(item)})
	}
	return choices
}

// shopMenus offer each team what it can afford.
func (c controls) shopMenus() (menus []chat.Menu) {
	for _, side := range event.Sides() {
		if other := side.Other(); c.match.PettyCash(other) > 0 && c.match.Team(other).Spent() > 0 {
			continue // the dearer team has had its turn
		}
		var choices []chat.Choice
		for _, ware := range c.next.Wares(side) {
			name, value := c.words.Term(ware.Name), ware.ID()
			if ware.Position.ID != "" {
				name, value = name+": "+c.words.Term(ware.Position.Name), value+"/"+ware.Position.ID
			}
			choices = append(choices, c.priced(name, ware.Price, value))
		}
		menus = append(menus, c.menu(c.words.Sprintf("%s: buy an inducement", c.words.Team(side)), buyPath, sideArg(side), "item", choices), c.freebooterMenu(side))
	}
	if c.match.PettyCash(event.Home) > 0 { // the dearer team buys first
		slices.Reverse(menus)
	}
	return menus
}

func (c controls) priced(name string, price roster.Gold, value string) chat.Choice {
	return chat.Choice{Name: shortLabel(c.words.Sprintf("%s, %dk", name, int(price/1000))), Value: value}
}

// useMenus offer each team those of its inducements that a list gives.
func (c controls) useMenus(list func(event.Side) []event.Inducement) (menus []chat.Menu) {
	for _, side := range event.Sides() {
		if items := list(side); len(items) > 0 {
			menus = append(menus, c.menu(c.words.Sprintf("%s: use an inducement", c.words.Team(side)), usePath, sideArg(side), "item", c.usableChoices(items)))
		}
	}
	return menus
}
