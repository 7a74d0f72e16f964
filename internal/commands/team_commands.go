package commands

import (
	"errors"
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/team"
	"dugout/internal/text"
)

func rosterCommands() []*command {
	all := slices.Concat(teamDraftCommands(), teamImportCommands(), teamViewCommands(), teamManageCommands(), teamAdvanceCommands(), teamAdjustCommands(), transferCommands())
	for _, c := range all {
		if c.suggest == nil {
			c.suggest = map[string]suggester{}
		}
		for name, suggest := range map[string]suggester{"team": suggestTeams(""), "player": suggestSquad} {
			if _, ok := c.Option(name); ok {
				c.suggest[name] = suggest
			}
		}
	}
	return all
}

func whichTeam() chat.Option { return teamNameOption("team", "Which team, if not your only one") }

func squadPlayer() chat.Option { return teamNameOption("player", "A player's number or name") }

func forTeam(w render.Words, v app.TeamView) render.TeamWords {
	return w.ForTeam(v.Team, v.Rules, v.Coaches)
}

// teamAction is a button's or a menu's, for one team.
func teamAction(command string, t team.Team) chat.Action {
	return chat.Action{Command: command, Args: chat.Args{"team": app.TeamRef(t.ID)}, Press: chat.Repeatable}
}

// suggestFor offers choices from the team that the call names, or none if it is not known.
func suggestFor(c *call, typed string, choices func(render.TeamWords, app.TeamView) []chat.Choice) ([]chat.Choice, error) {
	view, err := c.Team(c.Args["team"])
	if _, unknown := errors.AsType[*text.Error](err); unknown {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return matching(choices(forTeam(c.ownWords(), view), view), typed), nil
}

func suggestSquad(c *call, typed string) ([]chat.Choice, error) {
	return suggestFor(c, typed, func(w render.TeamWords, v app.TeamView) []chat.Choice { return squadChoices(w, v.Team.Players, "") })
}

// squadChoices offers players by number, after a prefix.
func squadChoices(w render.TeamWords, players []team.Player, prefix string) (choices []chat.Choice) {
	for _, p := range players {
		choices = append(choices, chat.Choice{Name: w.Who(p), Value: prefix + strconv.Itoa(p.Number)})
	}
	return choices
}

// changed answers with any dice, what the entries did, and what the team's coach can do next.
func (c *call) changed(made app.TeamChange, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	w, t := forTeam(c.words(), made.TeamView), made.Before
	reply := chat.Reply{Message: c.show("")}
	lines := &reply.Lines
	if reply.Card != nil {
		lines = &reply.Card.Lines
	}
	for _, e := range made.Entries {
		*lines, t = append(*lines, w.Entry(t, e)...), t.After(e)
	}
	switch {
	case t.Phase == team.Drafting && t.Phase != made.Before.Phase:
		if reply.Card != nil {
			reply.Lines = reply.Card.Lines
		}
		c.addDraft(&reply, made.TeamView)
	case t.HasRoster():
		*lines = append(*lines, w.Worth())
		reply.Rows = inRows(teamButtons(w, made.TeamView))
	}
	return reply, nil
}

// teamButtons are for the players who can advance, and to end a draft or the spending.
func teamButtons(w render.TeamWords, v app.TeamView) (buttons []chat.Button) {
	const mostPlayers = 4
	t := v.Team
	if t.Phase == team.Retired {
		return nil
	}
	for _, p := range t.Players {
		if len(buttons) < mostPlayers && !t.Locked && p.MayAdvance(v.Rules) && (t.Phase != team.Drafting || p.Offer.Open()) {
			buttons = append(buttons, chat.Button{Label: w.Sprintf("Advance #%d", p.Number), Action: advanceAction(t, p, "")})
		}
	}
	if t.Phase == team.Spending || t.Phase == team.Drafting {
		buttons = append(buttons, chat.Button{Label: w.Say("Ready"), Tone: chat.Good, Action: teamAction("team ready", t)})
	}
	return buttons
}
