package summary

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/store"
)

// tidyDelay lets a message be sent, and any more be made, before their memory is freed.
const tidyDelay = time.Second

// A Press makes summaries into messages. It draws one picture at a time, since each
// takes megabytes, and then hands that memory back to the system. The zero
// Press is ready, and is safe for concurrent use.
type Press struct {
	mu   sync.Mutex
	tidy atomic.Pointer[time.Timer]
}

// Print returns a summary's message. A file that cannot be made or will not fit
// is left out with a line that says so; the error is then only for the log.
func (p *Press) Print(ctx context.Context, s *Summary, words render.Words) (chat.Message, error) {
	if s.account.Words = words; s.depth == Bare {
		s.strip(words)
	}
	m := render.Summary(s.account)
	if s.depth != Whole || s.account.Match == nil {
		return m, nil
	}
	defer p.Tidy()
	e := envelope{m.Card, words.Wording, chat.NewParcel()}
	err := errors.Join(p.attachCard(ctx, s, e), s.attachLog(e))
	m.Files = e.Files
	return m, err
}

// Hold waits until nothing else is being drawn, and keeps it so until done is called. The time
// between is added to the context's cost. Everyone's pictures wait, so hold it only to draw one.
func (p *Press) Hold(ctx context.Context) (done func()) {
	p.mu.Lock()
	p.setTidy(nil)
	worked := store.Working(ctx)
	return func() {
		worked()
		p.Tidy()
		p.mu.Unlock()
	}
}

// Tidy hands spare memory back to the system, once nothing has been made for a moment.
func (p *Press) Tidy() { p.setTidy(time.AfterFunc(tidyDelay, debug.FreeOSMemory)) }

func (p *Press) setTidy(timer *time.Timer) {
	if old := p.tidy.Swap(timer); old != nil {
		old.Stop()
	}
}

func (s *Summary) fileName(suffix string) string {
	return fmt.Sprintf("match-%d%s", s.account.Result.Match, suffix)
}

func (s *Summary) card() (chat.File, error) {
	picture, err := report.Card(s.account)
	return chat.File{Name: s.fileName(".png"), AltText: picture.Alt, Data: picture.PNG}, err
}
