package commands

import (
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/text"
	"dugout/internal/upload/rolltable"
)

// uploadArg is on Apply and Cancel: the interaction that made the preview.
const uploadArg = "upload"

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
		run:     func(c *call) (chat.Reply, error) { return c.houseChanged(c.ApplyUpload(c.previewed())) }, pressed: []string{uploadArg},
	}, {
		Command: chat.Command{Path: "houserules cancel", Summary: "Drop a previewed upload", Access: chat.Commissioners, Hidden: true},
		run:     func(c *call) (chat.Reply, error) { return c.cancelled(), c.CancelUpload(c.previewed()) }, pressed: []string{uploadArg},
	}}
}

func previewUpload(c *call) (chat.Reply, error) {
	preview, err := c.PreviewUpload(app.Upload{File: c.Args["file"], Table: c.Args["table"], Dice: c.Args["dice"]})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case preview.Plan == nil:
		return c.unusable(preview), nil
	}
	reply := chat.Reply{Message: c.ownWords().Preview(preview.Plan), Private: true}
	if preview.Rescores != nil {
		reply.Lines = slices.Insert(reply.Lines, 1, c.ownWords().Rescores(*preview.Rescores))
	}
	reply.Footer = c.ownWords().Format("Nothing changes until you press Apply, within an hour. Matches that have started keep their rules.")
	reply.Rows = [][]chat.Button{{c.uploadButton("Apply", chat.Good, "houserules apply"), c.uploadButton("Cancel", chat.Neutral, "houserules cancel")}}
	return reply, nil
}

func (c *call) unusable(preview app.UploadPreview) chat.Reply {
	reply := private(c.ownWords().Format("**That file cannot be used**, so nothing has changed."))
	if !preview.IsRuleset {
		reply.Lines = append(reply.Lines, c.ownWords().Format("Attached is a table to start from, for any spreadsheet."))
		reply.Files = []chat.File{{Name: "template.csv", Data: []byte(rolltable.Template)}}
	}
	reply.Lines = append(reply.Lines, c.ownWords().FileProblems(preview.Problems)...)
	return reply
}

func (c *call) uploadButton(label text.Phrase, tone chat.Tone, command string) chat.Button {
	args := chat.Args{uploadArg: strconv.FormatUint(uint64(c.ID), 10)}
	return chat.Button{Label: c.ownWords().Say(label), Tone: tone, Action: chat.Action{Command: command, Args: args, Press: chat.Once}}
}

// previewed is the interaction whose upload a button is for.
func (c *call) previewed() chat.InteractionID {
	id, _ := strconv.ParseUint(c.Args[uploadArg], 10, 64) // there is no upload 0
	return chat.InteractionID(id)
}

func (c *call) cancelled() chat.Reply {
	reply := private(c.ownWords().Format("Cancelled. Nothing has changed."))
	reply.Replace = true
	return reply
}
