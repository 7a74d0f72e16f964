package commands

import (
	"fmt"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/report"
	"dugout/internal/rules"
	"dugout/internal/text"
)

func auditExport(c *call) (chat.Reply, error) {
	return c.studyLog(func(log revealedLog) (chat.Reply, error) {
		if len(log.parts) == 0 {
			return chat.Reply{}, fmt.Errorf("events %d to %d of channel %s are missing", log.First, log.Last, log.Channel)
		}
		parcel := packLogs(log)
		if err := packViews(parcel, log, c.words().Wording); err != nil {
			return chat.Reply{}, err
		}
		reply := c.logReply(log, append([]text.Message{
			text.Format("The log from #%d to #%d. Open the report in a browser, where it checks every die, or the CSV in a spreadsheet.", log.First, log.Last),
			text.Format("The JSON is the evidence: `dugout verify FILE --head HEAD` checks it without trusting this bot."),
		}, packingNotes(parcel)...)...)
		reply.Files = parcel.Files
		return reply, nil
	})
}

func packLogs(log revealedLog) *chat.Parcel {
	parcel := chat.NewParcel()
	for i, part := range log.parts {
		parcel.Squeeze(chat.File{Name: partName("dugout-log", i, len(log.parts), "json"), Data: part.Encode()})
	}
	return parcel
}

// packViews adds the spreadsheet and the report. Both take the log whole, so that
// a roll and its undoing are never apart.
func packViews(parcel *chat.Parcel, log revealedLog, wording text.Wording) error {
	const sheet, page = "dugout-log.csv", "dugout-report.html"
	if log.Size > maxLogSize { // making them takes several times as much memory
		parcel.LeftOut = append(parcel.LeftOut, sheet, page)
		return nil
	}
	whole := audit.Join(log.parts)
	html, err := report.HTML(whole, wording)
	if err != nil {
		return err
	}
	parcel.Squeeze(chat.File{Name: sheet, Data: report.CSV(whole, wording)})
	parcel.Squeeze(chat.File{Name: page, Data: html})
	return nil
}

func packingNotes(parcel *chat.Parcel) []text.Message {
	var notes []text.Message
	if parcel.Compressed() {
		notes = append(notes, text.Format("Files that end in `.gz` are compressed to fit. `dugout verify` reads them as they are; unzip the others."))
	}
	if len(parcel.LeftOut) > 0 {
		notes = append(notes, text.Format("There is no room for %s. A single `match` may fit.", rules.List(parcel.LeftOut, "or")))
	}
	return notes
}

func partName(stem string, i, parts int, extension string) string {
	if parts == 1 {
		return stem + "." + extension
	}
	return fmt.Sprintf("%s-%d.%s", stem, i+1, extension)
}
