package commands

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/text"
)

// stageArg is on an advance's buttons and menus: the player's [team.Player.Stage] when they were made.
const stageArg = "at"

func advanceKinds() []tables.AdvanceKind {
	return []tables.AdvanceKind{tables.RandomPrimary, tables.ChosenPrimary, tables.RandomSecondary, tables.ChosenSecondary, tables.Characteristic}
}

func teamAdvanceCommands() []*command {
	category := chat.Option{Name: "category", Summary: "For a random skill"}
	for _, c := range tables.AllCategories.List() {
		category.Choices = append(category.Choices, chat.Choice{Name: c.Name(), Value: string(c)})
	}
	return []*command{{
		Command: chat.Command{
			Path: "team advance", Summary: "Spend a player's SPP, or make the roll that they have earned",
			Options: []chat.Option{
				required(squadPlayer()), oneOf("kind", "What to spend SPP on", advanceKinds()...),
				suggested("skill", "The skill, or a characteristic that was rolled"), category, whichTeam(),
			},
			Example: "/team advance player:7 kind:primary skill:Block",
		},
		run: advancePlayer, pressed: []string{stageArg}, suggest: map[string]suggester{"skill": suggestAdvances},
	}}
}

func advanceAction(t team.Team, p team.Player, kind tables.AdvanceKind) chat.Action {
	action := teamAction("team advance", t)
	action.Args["player"], action.Args[stageArg] = strconv.Itoa(p.Number), p.Stage()
	if kind != "" {
		action.Args["kind"] = string(kind)
	}
	return action
}

func advancePlayer(c *call) (chat.Reply, error) {
	made, err := c.ManageTeam(c.Args["team"], manage.Advance{
		Player: c.Args["player"], Stage: c.Args[stageArg],
		Kind: tables.AdvanceKind(c.Args["kind"]), Pick: c.Args["skill"], Category: tables.Category(c.Args["category"]),
	})
	if unchosen, ok := errors.AsType[*manage.Unchosen](err); ok {
		return askAdvance(c, *unchosen), nil
	}
	reply, err := c.changed(made, err)
	if err != nil || made.Entries[0].Kind != team.Rolled {
		return reply, err
	}
	p, _ := made.Team.Player(made.Entries[0].Changes[0].ID)
	w := forTeam(c.words(), made.TeamView)
	reply.Rows, reply.Menus = inRows(categoryButtons(w, made.Team, p, "", p.Offer.Categories)), offerMenus(w, made.TeamView, p, p.Offer, "")
	reply.Footer = text.Join("\n", w.Format("The roll stands. Choose now, or with `/team advance` before the next match."), reply.Footer)
	return reply, nil
}

// askAdvance offers whichever choice an advance lacks.
func askAdvance(c *call, u manage.Unchosen) chat.Reply {
	v := app.TeamView{Team: u.Team, Rules: u.Rules}
	w := forTeam(c.ownWords(), v)
	reply := private(w.PlayerLine(u.Player))
	buttons := categoryButtons(w, u.Team, u.Player, u.Kind, u.Categories)
	labels := map[tables.AdvanceKind]text.Phrase{
		tables.RandomPrimary: "Random primary", tables.ChosenPrimary: "Chosen primary", tables.RandomSecondary: "Random secondary",
		tables.ChosenSecondary: "Chosen secondary", tables.Characteristic: "Characteristic",
	}
	for _, kind := range advanceKinds() {
		if cost, ok := u.Player.Cost(u.Rules, kind); ok && cost <= u.Player.SPP && u.Kind == "" && !u.Offer.Open() {
			buttons = append(buttons, chat.Button{Label: w.Sprintf("%s: %d SPP", labels[kind], cost), Action: advanceAction(u.Team, u.Player, kind)})
		}
	}
	reply.Rows, reply.Menus = inRows(buttons), offerMenus(w, v, u.Player, u.Offer, u.Kind)
	return reply
}

func categoryButtons(w render.TeamWords, t team.Team, p team.Player, kind tables.AdvanceKind, categories []tables.Category) (buttons []chat.Button) {
	for _, category := range categories {
		action := advanceAction(t, p, kind)
		action.Args["category"] = string(category)
		buttons = append(buttons, chat.Button{Label: w.Term(category.Name()), Action: action})
	}
	return buttons
}

func offerMenus(w render.TeamWords, v app.TeamView, p team.Player, offer team.Offer, kind tables.AdvanceKind) (menus []chat.Menu) {
	for choices := range slices.Chunk(offerChoices(w, v, p, offer), chat.MaxChoices) {
		prompt := w.Sprintf("Choose for #%d", p.Number)
		if len(menus) > 0 {
			prompt = fmt.Sprintf("%s … %s", choices[0].Name, choices[len(choices)-1].Name)
		}
		menus = append(menus, chat.Menu{Prompt: prompt, Action: advanceAction(v.Team, p, kind), Option: "skill", Choices: choices})
	}
	return menus[:min(len(menus), maxRows)]
}

func offerChoices(w render.TeamWords, v app.TeamView, p team.Player, offer team.Offer) (choices []chat.Choice) {
	lists := v.Rules.Lists()
	for _, s := range offer.Stats {
		better, _ := lists.Improved(p.Stats, s)
		choices = append(choices, chat.Choice{Name: w.Stat(s) + " " + lists.Printed(better, s), Value: string(s)})
	}
	for _, skill := range manage.Skills(v.Rules, v.Team, p, offer) {
		choices = append(choices, chat.Choice{Name: w.Term(skill.Name), Value: string(skill.ID)})
	}
	return choices
}

func suggestAdvances(c *call, typed string) ([]chat.Choice, error) {
	return suggestFor(c, typed, func(w render.TeamWords, v app.TeamView) []chat.Choice {
		p, _ := manage.FindPlayer(v.Team.Players, c.Args["player"]) // with none, any skill
		if kind := tables.AdvanceKind(c.Args["kind"]); !p.Offer.Open() {
			p.Offer = team.Offer{Primary: kind != tables.ChosenSecondary, Secondary: kind != tables.ChosenPrimary}
		}
		return offerChoices(w, v, p, p.Offer)
	})
}
