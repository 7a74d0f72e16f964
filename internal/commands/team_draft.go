package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/roster"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/text"
)

// On a draft's menus.
const (
	draftPickArg  = "pick"
	draftKeepArg  = "keep" // their message has small print that must stay in the channel
	draftDrawnArg = "at"   // the team's entries so far, so that the same pick from the next menu is no double click
)

func teamDraftCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "team create", Summary: "Make a team; with a race, draft its roster",
			Options: []chat.Option{
				required(typed("name", "The team's name", maxName)), suggested("race", "Its team list"), suggested("rules", "Its rules, if not those in force"),
				{Name: "coach", Summary: "For commissioners: whose it is", Kind: chat.UserRef},
			},
			Example: "/team create name:Reavers race:Human rules:bb2025",
		},
		run: func(c *call) (chat.Reply, error) {
			return c.changed(c.CreateTeam(app.NewTeam{Name: c.Args["name"], Race: c.Args["race"], Rules: c.Args["rules"], Coach: chat.UserID(c.Args["coach"])}))
		},
		suggest: map[string]suggester{"race": suggestTeamLists, "rules": suggestRulesets},
	}, {
		Command: chat.Command{Path: "team draft", Summary: "Pick from a draft's menus", Hidden: true, Options: []chat.Option{whichTeam()}},
		run:     pickInDraft, pressed: []string{draftPickArg, draftKeepArg, draftDrawnArg},
	}}
}

// suggestTeamLists offers the races of the rules that the call names, or else of those in force.
func suggestTeamLists(c *call, typed string) ([]chat.Choice, error) {
	found, err := c.Look()
	if err != nil {
		return nil, err
	}
	r, ok := found.Book.Library.Ruleset(c.Args["rules"])
	if !ok {
		r = found.Book.Ruleset
	}
	return matching(raceChoices(c.ownWords(), r), typed), nil
}

func raceChoices(w render.Words, r *tables.Ruleset) (choices []chat.Choice) {
	for _, race := range r.Lists().RaceList() {
		choices = append(choices, chat.Choice{Name: w.Term(race.Name), Value: race.Name})
	}
	return choices
}

// pickInDraft reads a pick, such as hire:ogre:1, and redraws the draft in place.
func pickInDraft(c *call) (reply chat.Reply, err error) {
	verb, rest, _ := strings.Cut(c.Args[draftPickArg], ":")
	what, many, _ := strings.Cut(rest, ":")
	count, _ := strconv.Atoi(many)
	order := map[string]manage.Order{
		"hire": manage.Hire{Position: what, Count: min(count, maxAtOnce)}, "fire": manage.Fire{Player: what},
		"buy": manage.Buy{Item: manage.Item(what), Count: 1}, "sell": manage.Buy{Item: manage.Item(what), Count: -1},
		"captain": manage.Appoint{Player: what},
	}[verb]
	if order == nil {
		return reply, c.unknown()
	}
	made, err := c.DraftTeam(c.Args["team"], order)
	if err != nil {
		return reply, err
	}
	c.addDraft(&reply, made.TeamView)
	reply.Replace = !c.Args.Has(draftKeepArg)
	return reply, nil
}

// addDraft puts the roster so far on a reply, with menus of all that the budget and the limits allow.
func (c *call) addDraft(reply *chat.Reply, v app.TeamView) {
	w, t := forTeam(c.words(), v), v.Team
	reply.Card, reply.Footer = w.Roster(), text.Join("\n", w.Legend(), reply.Footer)
	reply.Rows = [][]chat.Button{{{Label: w.Say("Ready"), Tone: chat.Good, Action: teamAction("team ready", t)}}}
	action := teamAction("team draft", t)
	action.Args[draftDrawnArg] = strconv.Itoa(t.Entries)
	if e := c.Result.Event; e != nil && (e.Unsealed || len(e.Dice) > 0) || len(c.Result.Unshown) > 0 {
		action.Args[draftKeepArg] = "1"
	}
	menu := func(prompt text.Phrase, choices []chat.Choice) {
		if len(choices) > 0 {
			reply.Menus = append(reply.Menus, chat.Menu{Prompt: w.Say(prompt), Action: action, Option: draftPickArg, Choices: choices[:min(len(choices), chat.MaxChoices)]})
		}
	}
	menu("Hire a player", slices.Concat(fillChoices(w, v), hireChoices(w, v, "hire:")))
	menu("Buy re-rolls, staff or fans", staffChoices(w, v, "buy:", 1))
	menu("Take back", append(squadChoices(w, t.Those(team.Player.Hired), "fire:"), staffChoices(w, v, "sell:", -1)...))
	if t.LacksCaptain(v.Rules) {
		menu("Name a Team Captain", squadChoices(w, t.Those(func(p team.Player) bool {
			_, ok := quote(v, manage.Appoint{Player: strconv.Itoa(p.Number)})
			return ok
		}), "captain:"))
	}
}

func quote(v app.TeamView, order manage.Order) (roster.Gold, bool) {
	return leagues.Quote(v.Rules, v.Team, order)
}

// A shelf is a menu's choices. It takes only the orders that a team has gold and room for.
type shelf struct {
	render.TeamWords
	view    app.TeamView
	choices []chat.Choice
}

func (s *shelf) offer(order manage.Order, value, name string) {
	if price, ok := quote(s.view, order); ok {
		s.choices = append(s.choices, chat.Choice{Name: name + " · " + s.Gold(max(price, -price)), Value: value})
	}
}

// hireChoices offers those waiting to be hired, and then the positions.
func hireChoices(w render.TeamWords, v app.TeamView, prefix string) []chat.Choice {
	s := shelf{w, v, nil}
	offer := func(value, name string) { s.offer(manage.Hire{Position: value}, prefix+value, name) }
	for _, p := range v.Team.Those(func(p team.Player) bool { return !p.Hired() }) {
		offer(strconv.Itoa(p.Number), w.Who(p))
	}
	for _, p := range v.Team.List(v.Rules).Positions {
		offer(p.ID, fmt.Sprintf("%s · %d/%d", w.Term(p.Name), v.Team.Filled(v.Rules, p.ID), p.Most))
	}
	if walkOn, ok := v.Rules.Lists().Skills[team.WalkOn]; ok {
		offer(string(walkOn.ID), w.Term(walkOn.Name))
	}
	return s.choices
}

// fillChoices offers to make up the numbers with linemen, in one pick.
func fillChoices(w render.TeamWords, v app.TeamView) []chat.Choice {
	s, short := shelf{w, v, nil}, v.Rules.Draft.MinPlayers-len(v.Team.Those(team.Player.Hired))
	for _, p := range v.Team.List(v.Rules).Linemen() {
		if short > 1 {
			s.offer(manage.Hire{Position: p.ID, Count: short}, fmt.Sprintf("hire:%s:%d", p.ID, short), fmt.Sprintf("%d × %s", short, w.Term(p.Name)))
		}
	}
	return s.choices
}

func staffChoices(w render.TeamWords, v app.TeamView, verb string, count int) []chat.Choice {
	s := shelf{w, v, nil}
	for _, item := range manage.Items(v.Rules) {
		s.offer(manage.Buy{Item: item, Count: count}, verb+string(item), itemName(w, v, item))
	}
	return s.choices
}

func itemName(w render.TeamWords, v app.TeamView, item manage.Item) string {
	if name, ok := map[manage.Item]text.Phrase{
		manage.Reroll: "Re-roll", manage.PermanentReroll: "Permanent re-roll", manage.Apothecary: "Apothecary",
		manage.Assistant: "Assistant coach", manage.Cheerleader: "Cheerleader", manage.Fan: "Fan",
	}[item]; ok {
		return w.Say(name)
	}
	return w.Term(cmp.Or(v.Rules.Rules[string(item)].Name, v.Rules.Lists().Inducements[string(item)].Name))
}
