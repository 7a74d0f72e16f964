package commands

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload"
	"dugout/internal/upload/rolltable"
)

const (
	uploadArg  = "upload" // on Apply and Cancel: the interaction that made the preview
	uploadWait = time.Hour
)

func uploadCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "houserules upload", Summary: "Preview a table or ruleset of your league's own, and apply it", Access: chat.Commissioners,
			Options: []chat.Option{
				{Name: "file", Summary: "One table as CSV, xlsx or text, or a ruleset as TOML", Kind: chat.FileRef, Required: true},
				suggested("table", "What to call the table, such as kickoff or weather; the file's name unless given"),
				{Name: "dice", Summary: "The table's dice, such as 2d6, if the file leaves room for doubt", Kind: chat.Word, Max: maxWord},
			},
			Example: "/houserules upload file:weather.csv",
		},
		run: previewUpload, suggest: map[string]suggester{"table": suggestTables},
	}, {
		Command: chat.Command{Path: "houserules apply", Summary: "Apply a previewed upload", Access: chat.Commissioners, Hidden: true},
		run:     func(c *call) (chat.Reply, error) { return c.changeHouse(applyUpload) }, pressed: []string{uploadArg},
	}, {
		Command: chat.Command{Path: "houserules cancel", Summary: "Drop a previewed upload", Access: chat.Commissioners, Hidden: true},
		run:     cancelUpload, pressed: []string{uploadArg},
	}}
}

// previewUpload fetches and reads the file between two transactions, so that no
// roll waits for it. The first turns away whoever may not upload.
func previewUpload(c *call) (chat.Reply, error) {
	house, book, err := c.house()
	if err != nil {
		return chat.Reply{}, err
	}
	file, err := c.fetchUpload()
	if err != nil {
		return chat.Reply{}, err
	}
	plan, err := upload.Read(file, house.House, book.Name)
	if problems, ok := errors.AsType[tables.Problems](err); ok {
		reply := private(text.Format("**That file cannot be used**, so nothing has changed."))
		reply.Lines = append(reply.Lines, render.FileProblems(problems)...)
		if !upload.IsRuleset(file) {
			reply.Lines = slices.Insert(reply.Lines, 1, text.Format("Attached is a table to start from, for any spreadsheet."))
			reply.Files = []chat.File{{Name: "template.csv", Data: []byte(rolltable.Template)}}
		}
		return reply, nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	held := store.Upload{HouseRule: houseRuleOf(plan), Version: house.Version}
	var points tables.Points
	var rescored bool
	_, err = c.do(func(a *engine.Action) (err error) {
		if plan.Ruleset != nil {
			if points, rescored, err = rescoring(a, plan.Ruleset); err != nil {
				return err
			}
		}
		return a.Tx.HoldUpload(a.Server, a.ID, held, a.Now, uploadWait)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: render.Preview(plan), Private: true}
	if rescored {
		reply.Lines = slices.Insert(reply.Lines, 1, render.Rescores(points))
	}
	reply.Footer = text.Format("Nothing changes until you press Apply, within an hour. Matches that have started keep their rules.")
	reply.Rows = [][]chat.Button{{c.uploadButton("Apply", chat.Good, "houserules apply"), c.uploadButton("Cancel", chat.Neutral, "houserules cancel")}}
	return reply, nil
}

func (c *call) fetchUpload() (upload.File, error) {
	attached, ok := c.Files[c.Args["file"]]
	switch {
	case !ok:
		return upload.File{}, rules.Refuse("No file came with that. Attach one as `file`.")
	case attached.Size > tables.MaxSource:
		return upload.File{}, rules.Refuse("That file is over 1 MiB, the limit for an upload. Save the table on its own, as CSV.")
	}
	data, err := attached.Fetch(c.Context, tables.MaxSource)
	if err != nil {
		return upload.File{}, rules.Refuse("Nothing has changed, because %s.", err)
	}
	return upload.File{Name: attached.Name, Data: data, Table: c.Args["table"], Dice: c.Args["dice"]}, nil
}

func houseRuleOf(p *upload.Plan) store.HouseRule {
	if p.Ruleset != nil {
		return store.HouseRule{Name: p.Name, Kind: store.HouseRuleset, Body: p.Ruleset.Stored()}
	}
	return store.HouseRule{Name: p.Name, Kind: store.HouseTable, Body: p.Table.Stored()}
}

func (c *call) uploadButton(label string, tone chat.Tone, command string) chat.Button {
	args := chat.Args{uploadArg: strconv.FormatUint(uint64(c.ID), 10)}
	return chat.Button{Label: label, Tone: tone, Action: chat.Action{Command: command, Args: args, Press: chat.Once}}
}

// takeUpload returns the upload that a button is for, which then waits no more.
func takeUpload(a *engine.Action) (store.Upload, error) {
	id, _ := strconv.ParseUint(a.Args[uploadArg], 10, 64) // there is no upload 0
	held, err := a.Tx.TakeUpload(a.Server, chat.InteractionID(id), a.Now)
	if err == nil && held.Name == "" {
		return held, rules.Refuse("That preview is closed: it was applied or cancelled, or is over an hour or %d uploads old. "+
			"`/houserules list` shows what is in force.", store.MaxUploads)
	}
	return held, err
}

func applyUpload(a *engine.Action) error {
	held, err := takeUpload(a)
	if err != nil {
		return err
	}
	if held.Version != a.House.Version {
		return rules.Refuse("The house rules have changed since that preview, so it may no longer be true. Upload the file again.")
	}
	if err := a.SaveHouseRule(held.HouseRule); err != nil {
		return err
	}
	understood(a, "sha256", string(event.DigestOf([]byte(held.Body))))
	name := loggedName(a, held.Name)
	if held.Kind == store.HouseTable {
		_, replaced := a.House.Book(a.League.Rules).Tables[held.Name]
		a.Play.Announce("Table %s %s", name, addedOr(replaced)).Text = "`/houserules list` names this server's own tables, and `/table show` shows one."
		return nil
	}
	_, replaced := a.House.Base.Ruleset(held.Name)
	a.Play.Announce("Ruleset %s %s", name, addedOr(replaced)).Text = "New matches here use it, unless they choose other rules."
	return a.Tx.SetLeagueRules(a.Server, held.Name)
}

func addedOr(replaced bool) string {
	if replaced {
		return "replaced"
	}
	return "added"
}

func cancelUpload(c *call) (chat.Reply, error) {
	_, err := c.do(func(a *engine.Action) error {
		_, err := takeUpload(a)
		return err
	})
	reply := private(text.Format("Cancelled. Nothing has changed."))
	reply.Replace = true
	return reply, err
}
