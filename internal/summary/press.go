package summary

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/report"
)

// tidyDelay lets a message be sent, and any more be made, before their memory is freed.
const tidyDelay = time.Second

// A Press makes summaries into messages, one at a time since a card takes
// megabytes to draw, and then hands that memory back to the system. The zero
// Press is ready, and is safe for concurrent use.
type Press struct {
	mu   sync.Mutex
	tidy *time.Timer
}

// Print returns a summary's message. A file that cannot be made or will not fit
// is left out with a line that says so; the error is then only for the log.
func (p *Press) Print(s *Summary, words render.Words) (chat.Message, error) {
	if s.account.Words = words; s.depth == Bare {
		s.strip(words)
	}
	m := render.Summary(s.account)
	if s.depth != Whole || s.account.Match == nil {
		return m, nil
	}
	defer p.Hold()()
	parcel := chat.NewParcel()
	err := s.attach(envelope{m.Card, words.Wording, parcel})
	m.Files = parcel.Files
	return m, err
}

// Hold waits until nothing else is being drawn, and keeps it so until done is called.
func (p *Press) Hold() (done func()) {
	p.mu.Lock()
	if p.tidy != nil {
		p.tidy.Stop()
	}
	return func() {
		p.tidy = time.AfterFunc(tidyDelay, debug.FreeOSMemory)
		p.mu.Unlock()
	}
}

func (s *Summary) fileName(suffix string) string {
	return fmt.Sprintf("match-%d%s", s.account.Result.Match, suffix)
}

func (s *Summary) card() (chat.File, error) {
	picture, err := report.Card(s.account)
	return chat.File{Name: s.fileName(".png"), AltText: picture.Alt, Data: picture.PNG}, err
}
