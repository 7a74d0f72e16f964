package commands

import (
	"fmt"

	"dugout/internal/app"
	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/text"
)

func auditExport(c *call) (chat.Reply, error) {
	log, err := c.Log(c.Args.Int("match"), c.Args.Int(beforeArg))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case log.IsTooBig():
		return c.logReply(log), nil
	case len(log.Parts) == 0:
		return chat.Reply{}, fmt.Errorf("events %d to %d are missing", log.First, log.Last)
	}
	parcel := packLogs(log)
	if err := c.packViews(parcel, log); err != nil {
		return chat.Reply{}, err
	}
	reply := c.logReply(log, append([]text.Message{
		c.ownWords().Format("The log from #%d to #%d. Open the report in a browser, where it checks every die, or the CSV in a spreadsheet.", log.First, log.Last),
		c.ownWords().Format("The JSON is the evidence: `dugout verify FILE --head FINGERPRINT` checks it without trusting this bot."),
	}, c.packingNotes(parcel)...)...)
	reply.Files = parcel.Files
	return reply, nil
}

// logReply is a private reply with word of what the log leaves out, and a way to what came earlier.
func (c *call) logReply(log app.Log, lines ...text.Message) chat.Reply {
	reply := private(lines...)
	if log.IsTooBig() {
		reply = private(c.ownWords().Format("#%d to #%d must be checked together, and are over the limit of %d MiB. `/audit history` still shows them.",
			log.First, log.Last, audit.MaxSize>>20))
	}
	if log.Sealed != 0 {
		reply.Lines = append(reply.Lines, c.ownWords().Format("Nothing after #%d is covered, up to the newest, #%d: that seed is still secret. `/audit reveal` reveals it.", log.Last, log.Sealed))
	}
	if log.Earlier {
		reply.Lines = append(reply.Lines, c.ownWords().Format("The log before #%d is too long to come in the same reply.", log.First))
		reply.Rows = [][]chat.Button{{c.onward("Earlier", beforeArg, int64(log.First))}}
	}
	return reply
}

func packLogs(log app.Log) *chat.Parcel {
	parcel := chat.NewParcel()
	for i, part := range log.Parts {
		parcel.Squeeze(chat.File{Name: partName("dugout-log", i, len(log.Parts), "json"), Data: part.Encode()})
	}
	return parcel
}

// packViews adds the spreadsheet and the report. Both take the log whole, so that
// a roll and its undoing are never apart.
func (c *call) packViews(parcel *chat.Parcel, log app.Log) error {
	const sheet, page = "dugout-log.csv", "dugout-report.html"
	if log.Size > app.MaxLogSize { // making them takes several times as much memory
		parcel.LeftOut = append(parcel.LeftOut, sheet, page)
		return nil
	}
	results, err := c.ResultsIn(log)
	if err != nil { // a damaged match must not keep the evidence back
		c.bot.Logger.Error("left the report out of an export", "error", err)
		parcel.LeftOut = append(parcel.LeftOut, sheet, page)
		return nil
	}
	whole, wording := audit.Join(log.Parts), c.ownWords().Wording
	var accounts []render.Account
	for _, result := range results {
		accounts = append(accounts, result.Account())
	}
	html, err := report.HTML(whole, wording, accounts...)
	if err != nil {
		return err
	}
	parcel.Squeeze(chat.File{Name: sheet, Data: report.CSV(whole, wording)})
	parcel.Squeeze(chat.File{Name: page, Data: html})
	return nil
}

func (c *call) packingNotes(parcel *chat.Parcel) []text.Message {
	var notes []text.Message
	if parcel.Compressed() {
		notes = append(notes, c.ownWords().Format("Files that end in `.gz` are compressed to fit. `dugout verify` reads them as they are; unzip the others."))
	}
	if len(parcel.LeftOut) > 0 {
		notes = append(notes, c.ownWords().Format("There is no room for %s. A single `match` may fit.", text.AnyOf(parcel.LeftOut)))
	}
	return notes
}

func partName(stem string, i, parts int, extension string) string {
	if parts == 1 {
		return stem + "." + extension
	}
	return fmt.Sprintf("%s-%d.%s", stem, i+1, extension)
}
