package commands

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/report"
	"dugout/internal/rules"
)

func auditExport(c *call) (chat.Reply, error) {
	return c.study(func() (chat.Reply, error) {
		log, err := c.askedLog()
		switch {
		case err != nil:
			return chat.Reply{}, err
		case log.isTooBig():
			return c.tooBigReply(log), nil
		case len(log.parts) == 0:
			return chat.Reply{}, fmt.Errorf("events %d to %d of channel %s are missing", log.First, log.Last, log.channel)
		}
		attached := newAttachments()
		attached.addLogs(log)
		if err := attached.addViews(log); err != nil {
			return chat.Reply{}, err
		}
		reply := c.logReply(log, append([]chat.Text{
			chat.Textf("The log from #%d to #%d. Open the report in a browser, where it checks every die, or the CSV in a spreadsheet.", log.First, log.Last),
			chat.Textf("The JSON is the evidence: `dugout verify FILE --head HEAD` checks it without trusting this bot."),
		}, attached.notes()...)...)
		reply.Files = attached.files
		return reply, nil
	})
}

// attachments keeps a message's files within limits. Those added first matter most.
type attachments struct {
	limits  attachmentLimits
	files   []chat.File
	size    int
	leftOut []string
}

// attachmentLimits is how many files there may be, and how many bytes.
type attachmentLimits struct{ count, each, all int }

// newAttachments has Discord's limits.
func newAttachments() *attachments {
	return &attachments{limits: attachmentLimits{count: 10, each: audit.PackSize, all: 23 << 20}}
}

func (a *attachments) addLogs(log revealedLog) {
	for i, part := range log.parts {
		a.add(partName("dugout-log", i, len(log.parts), "json"), part.Encode())
	}
}

// addViews adds the spreadsheet and the report. Both take the log whole, so that
// a roll and its undoing are never apart.
func (a *attachments) addViews(log revealedLog) error {
	const sheet, page = "dugout-log.csv", "dugout-report.html"
	if log.Size > maxLogSize { // making them takes several times as much memory
		a.leftOut = append(a.leftOut, sheet, page)
		return nil
	}
	whole := audit.Join(log.parts)
	html, err := report.HTML(whole, log.match)
	if err != nil {
		return err
	}
	a.add(sheet, report.CSV(whole))
	a.add(page, html)
	return nil
}

// add compresses a file only if it must, and then others to make room for it.
func (a *attachments) add(name string, data []byte) {
	file := chat.File{Name: name, Data: data}
	fits := func() bool { return len(file.Data) < a.limits.each && a.size+len(file.Data) <= a.limits.all }
	if !fits() {
		file = gzipped(file)
	}
	for i := len(a.files) - 1; i >= 0 && !fits() && len(file.Data) < a.limits.each; i-- {
		smaller := gzipped(a.files[i])
		a.size += len(smaller.Data) - len(a.files[i].Data)
		a.files[i] = smaller
	}
	if !fits() || len(a.files) == a.limits.count {
		a.leftOut = append(a.leftOut, name)
		return
	}
	a.files, a.size = append(a.files, file), a.size+len(file.Data)
}

func (a *attachments) notes() []chat.Text {
	var notes []chat.Text
	if slices.ContainsFunc(a.files, isGzipped) {
		notes = append(notes, chat.Textf("Files that end in `.gz` are compressed to fit. `dugout verify` reads them as they are; unzip the others."))
	}
	if len(a.leftOut) > 0 {
		notes = append(notes, chat.Textf("There is no room for %s. A single `match` may fit.", rules.List(a.leftOut, "or")))
	}
	return notes
}

func isGzipped(f chat.File) bool { return strings.HasSuffix(f.Name, ".gz") }

func gzipped(f chat.File) chat.File {
	if isGzipped(f) {
		return f
	}
	var buf bytes.Buffer
	w := gzip.NewWriter(&buf)
	_, _ = w.Write(f.Data) // a buffer takes anything
	_ = w.Close()
	return chat.File{Name: f.Name + ".gz", Data: buf.Bytes()}
}

func partName(stem string, i, parts int, extension string) string {
	if parts == 1 {
		return stem + "." + extension
	}
	return fmt.Sprintf("%s-%d.%s", stem, i+1, extension)
}
