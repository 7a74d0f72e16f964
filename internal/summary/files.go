package summary

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/report"
)

// What one message may carry, less room for a transport to attach overflowing text.
const (
	maxFileBytes = audit.PackSize
	maxAllBytes  = 22 << 20
	maxFiles     = 9
)

// An envelope is a message that is being filled with files.
type envelope struct {
	*chat.Message
	limit, room int // in bytes: for each file, and for all that are still to come
}

// add attaches a file if it fits.
func (e *envelope) add(f chat.File) bool {
	fits := len(f.Data) < min(e.limit, e.room) && len(e.Files) < maxFiles
	if fits {
		e.Files, e.room = append(e.Files, f), e.room-len(f.Data)
	}
	return fits
}

func (e *envelope) say(line chat.Text) { e.Card.Lines = append(e.Card.Lines, line) }

// attach adds the files in the order that they matter.
func (s *Summary) attach(e *envelope) error {
	err := s.attachCard(e)
	if s.tooLong || !s.attachLog(e) {
		e.say(chat.Textf("The log is too large to attach in full, even zipped. It is still kept: see `/audit export`."))
	}
	if len(s.exports) == 0 {
		return err
	}
	return errors.Join(err, s.attachReport(e))
}

func (s *Summary) attachCard(e *envelope) error {
	if s.account.Result.Void { // a picture of the score would outshout the word
		return nil
	}
	card, err := s.card()
	if err == nil && e.add(card) {
		e.Card.Image = card.Name
	} else {
		e.say(chat.Textf("The match card could not be drawn."))
	}
	return err
}

// attachLog reports whether all of it fitted.
func (s *Summary) attachLog(e *envelope) bool {
	whole := true
	for i, x := range s.exports {
		log := chat.File{Name: s.fileName("-log.json"), Data: x.Encode()}
		if len(s.exports) > 1 {
			log.Name = s.fileName(fmt.Sprintf("-log-%d.json", i+1))
		}
		whole = (e.add(log) || e.add(zipped(log))) && whole
	}
	return whole
}

// attachReport never zips it, since it is there to be opened with one tap.
func (s *Summary) attachReport(e *envelope) error {
	page, err := report.HTML(audit.Join(s.exports), s.account.Result.Match)
	switch {
	case err != nil:
		e.say(chat.Textf("The report could not be made."))
	case !e.add(chat.File{Name: s.fileName("-report.html"), Data: page}):
		e.say(chat.Textf("The report is too large to attach: see `/audit export`."))
	}
	return err
}

func zipped(f chat.File) chat.File {
	var buf bytes.Buffer
	w := gzip.NewWriter(&buf)
	_, _ = w.Write(f.Data) // a buffer takes everything
	_ = w.Close()
	return chat.File{Name: f.Name + ".gz", Data: buf.Bytes()}
}
