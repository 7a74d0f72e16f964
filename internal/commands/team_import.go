package commands

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/team"
	"dugout/internal/text"
	"dugout/internal/upload/rosterfile"
)

const (
	pastedArg = "roster"
	maxPasted = 4000
	// maxAsked is how many positions one form asks about, beside the team's name.
	maxAsked = 4
)

func positionArg(i int) string { return "position" + strconv.Itoa(i+1) }

func teamImportCommands() []*command {
	choices := []chat.Option{
		typed("name", "The team's name, if not the file's", maxName),
		suggested("race", "Its team list, if not the file's"), suggested("rules", "Its rules, if not the file's or those in force"),
	}
	answers := slices.Clone(choices)
	for i := range maxAsked {
		answers = append(answers, typed(positionArg(i), "A position, or its figures", maxLabel))
	}
	pressed := func(path string, run handler, options ...chat.Option) *command {
		return &command{Command: chat.Command{Path: path, Summary: "Go on with an import", Hidden: true, Options: options}, run: run, pressed: []string{uploadArg}}
	}
	return []*command{{
		Command: chat.Command{
			Path: "team import", Summary: "Bring in a roster from FUMBBL, a spreadsheet or an export",
			Options: append([]chat.Option{{Name: "file", Summary: "XML, JSON, CSV, xlsx or text; with none, paste it", Kind: chat.FileRef}}, choices...),
			Example: "/team import file:reavers.csv race:Human rules:bb2025",
		},
		run: importTeam, suggest: map[string]suggester{"race": suggestTeamLists, "rules": suggestRulesets},
	}, {
		Command: chat.Command{
			Path: "team export", Summary: "Attach a roster as JSON and CSV", Options: []chat.Option{whichTeam()}, Example: "/team export team:Reavers",
		},
		run: exportTeam,
	},
		pressed("team paste", previewImport, append([]chat.Option{typed(pastedArg, "The roster", maxPasted)}, choices...)...),
		pressed("team ask", importForm), pressed("team answer", answerImport, answers...),
		pressed("team apply", func(c *call) (chat.Reply, error) { return c.changed(c.ApplyImport(c.previewed())) }),
		pressed("team cancel", func(c *call) (chat.Reply, error) { return c.cancelled(), c.CancelImport(c.previewed()) }),
	}
}

func (c *call) importChoices() app.ImportChoices {
	choices := app.ImportChoices{Name: c.Args["name"], Race: c.Args["race"], Rules: c.Args["rules"]}
	for i := range maxAsked {
		choices.Positions = append(choices.Positions, c.Args[positionArg(i)])
	}
	return choices
}

func importTeam(c *call) (chat.Reply, error) {
	if c.Args.Has("file") {
		return previewImport(c)
	}
	w := c.ownWords()
	return chat.Reply{Form: &chat.Form{
		Title: w.Say("Import a team"), Action: chat.Action{Command: "team paste", Press: chat.Repeatable},
		Inputs: []chat.Input{
			{Option: pastedArg, Label: w.Say("Paste the roster, with its headings"), Max: maxPasted, Paragraph: true},
			{Option: "name", Label: w.Say("Team name"), Value: c.Args["name"], Max: maxName},
			{Option: "race", Label: w.Say("Race"), Value: c.Args["race"], Max: maxWord},
			{Option: "rules", Label: w.Say("Rules"), Value: c.Args["rules"], Max: maxWord},
		},
	}}, nil
}

func previewImport(c *call) (chat.Reply, error) {
	preview, err := c.PreviewImport(c.Args["file"], c.sent[pastedArg], c.importChoices())
	if unread, ok := errors.AsType[app.UnreadRoster](err); ok {
		w := c.ownWords()
		reply := private(w.Format("**That cannot be read as a roster**, so nothing has changed: %s.", unread.Unwrap()),
			w.Format("Give FUMBBL's XML or JSON, a file from `/team export`, or a sheet with a row for each player, under headings like those attached."))
		reply.Files = []chat.File{{Name: "roster.csv", Data: []byte(rosterfile.Template)}}
		return reply, nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	return c.importPreview(preview), nil
}

func answerImport(c *call) (chat.Reply, error) {
	preview, err := c.AnswerImport(c.previewed(), c.importChoices())
	if err != nil {
		return chat.Reply{}, err
	}
	reply := c.importPreview(preview)
	reply.Replace = true
	return reply, nil
}

// importPreview has Apply only once every question is answered.
func (c *call) importPreview(i app.Import) chat.Reply {
	w := forTeam(c.ownWords(), i.TeamView)
	reply := private(importNotes(w, i)...)
	reply.Card, reply.Footer = w.Roster(), text.Join("\n", w.Figures(), w.Format("Nothing changes until you press Apply, within an hour."))
	reply.Card.Title = cmp.Or(i.Team.Name, w.Say("Roster"))
	answer := importAction("team answer", c.ID)
	menu := func(option, prompt string, choices []chat.Choice) {
		if len(choices) > 0 {
			reply.Menus = append(reply.Menus, chat.Menu{Prompt: prompt, Action: answer, Option: option, Choices: choices[:min(len(choices), chat.MaxChoices)]})
		}
	}
	var positions, races []chat.Choice
	for _, p := range i.Race.Positions {
		positions = append(positions, chat.Choice{Name: w.Term(p.Name), Value: p.ID})
	}
	for _, race := range i.Likely {
		races = append(races, chat.Choice{Name: w.Term(race.Name), Value: race.ID})
	}
	if len(i.Unknown) > 0 {
		menu(positionArg(0), w.Sprintf("What is “%s”?", i.Unknown[0]), positions)
	}
	menu("race", w.Say("Choose its race"), races)
	menu("rules", w.Say("Read it under other rules"), rulesetChoices(c.Result.Book.Library))
	buttons := []chat.Button{c.uploadButton("Cancel", chat.Neutral, "team cancel")}
	if i.Ready() {
		buttons = slices.Insert(buttons, 0, c.uploadButton("Apply", chat.Good, "team apply"))
	} else if i.Team.Name == "" || len(i.Unknown) > 0 {
		buttons = slices.Insert(buttons, 0, chat.Button{Label: w.Say("Fill in"), Tone: chat.Primary, Action: importAction("team ask", c.ID)})
	}
	reply.Rows = inRows(buttons)
	return reply
}

func importAction(command string, preview chat.InteractionID) chat.Action {
	return chat.Action{Command: command, Args: chat.Args{uploadArg: strconv.FormatUint(uint64(preview), 10)}, Press: chat.Repeatable}
}

func importForm(c *call) (chat.Reply, error) {
	i, err := c.OpenImport(c.previewed())
	w := c.ownWords()
	form := &chat.Form{
		Title: w.Say("Import a team"), Action: importAction("team answer", c.previewed()),
		Inputs: []chat.Input{{Option: "name", Label: w.Say("Team name"), Value: i.Team.Name, Max: maxName}},
	}
	for n, position := range i.Unknown[:min(len(i.Unknown), maxAsked)] {
		form.Inputs = append(form.Inputs, chat.Input{Option: positionArg(n), Label: cmp.Or(position, w.Say("No position")), Max: maxLabel})
	}
	return chat.Reply{Form: form}, err
}

func exportTeam(c *call) (chat.Reply, error) {
	view, err := c.Roster(c.Args["team"])
	if err != nil {
		return chat.Reply{}, err
	}
	w, file := forTeam(c.words(), view), rosterfile.Of(view.Team, view.Rules)
	file.Name = w.Title()
	return chat.Reply{Message: chat.Message{
		Lines: []text.Message{w.Listing()}, Footer: w.Format("`/team import` reads either file."),
		Files: []chat.File{{Name: teamFile(view.Team, ".json"), Data: file.JSON()}, {Name: teamFile(view.Team, ".csv"), Data: file.CSV()}},
	}}, nil
}

func teamFile(t team.Team, ending string) string { return "team-" + strconv.Itoa(int(t.ID)) + ending }
