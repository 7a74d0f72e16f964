package summary

import (
	"context"

	"dugout/internal/chat"
	"dugout/internal/report"
	"dugout/internal/text"
)

// An envelope is a message that is being filled with files.
type envelope struct {
	card  *chat.Card
	words text.Wording
	*chat.Parcel
}

func (e envelope) say(line text.Phrase) { e.card.Lines = append(e.card.Lines, e.words.Format(line)) }

// attachLog adds the log before its report, which matters less.
func (s *Summary) attachLog(e envelope) error {
	if s.tooLong || s.export != nil && !e.Squeeze(chat.File{Name: s.fileName("-log.json"), Data: s.export.Encode()}) {
		e.say("The log is too large to attach, even zipped. It is still kept: see `/audit export`.")
	}
	if s.export == nil {
		return nil
	}
	return s.attachReport(e)
}

func (p *Press) attachCard(ctx context.Context, s *Summary, e envelope) error {
	if s.account.Result.Void { // a picture of the score would outshout the word
		return nil
	}
	defer p.Hold(ctx)()
	card, err := s.card()
	if err == nil && e.Add(card) {
		e.card.Image = card.Name
	} else {
		e.say("The match card could not be drawn.")
	}
	return err
}

// attachReport never zips it, since it is there to be opened with one tap.
func (s *Summary) attachReport(e envelope) error {
	page, err := report.HTML(s.export, s.account.Words.Wording, s.account)
	switch {
	case err != nil:
		e.say("The report could not be made.")
	case !e.Add(chat.File{Name: s.fileName("-report.html"), Data: page}):
		e.say("The report is too large to attach: see `/audit export`.")
	}
	return err
}
