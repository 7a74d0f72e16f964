package summary

import (
	"errors"
	"fmt"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/report"
)

// An envelope is a message that is being filled with files.
type envelope struct {
	card *chat.Card
	*chat.Parcel
}

func (e envelope) say(line chat.Text) { e.card.Lines = append(e.card.Lines, line) }

// attach adds the files in the order that they matter.
func (s *Summary) attach(e envelope) error {
	err := s.attachCard(e)
	if s.tooLong || !s.attachLog(e) {
		e.say(chat.Textf("The log is too large to attach in full, even zipped. It is still kept: see `/audit export`."))
	}
	if len(s.exports) == 0 {
		return err
	}
	return errors.Join(err, s.attachReport(e))
}

func (s *Summary) attachCard(e envelope) error {
	if s.account.Result.Void { // a picture of the score would outshout the word
		return nil
	}
	card, err := s.card()
	if err == nil && e.Add(card) {
		e.card.Image = card.Name
	} else {
		e.say(chat.Textf("The match card could not be drawn."))
	}
	return err
}

// attachLog reports whether all of it fitted.
func (s *Summary) attachLog(e envelope) bool {
	whole := true
	for i, x := range s.exports {
		log := chat.File{Name: s.fileName("-log.json"), Data: x.Encode()}
		if len(s.exports) > 1 {
			log.Name = s.fileName(fmt.Sprintf("-log-%d.json", i+1))
		}
		whole = e.Squeeze(log) && whole
	}
	return whole
}

// attachReport never zips it, since it is there to be opened with one tap.
func (s *Summary) attachReport(e envelope) error {
	page, err := report.HTML(audit.Join(s.exports), s.account.Result.Match)
	switch {
	case err != nil:
		e.say(chat.Textf("The report could not be made."))
	case !e.Add(chat.File{Name: s.fileName("-report.html"), Data: page}):
		e.say(chat.Textf("The report is too large to attach: see `/audit export`."))
	}
	return err
}
