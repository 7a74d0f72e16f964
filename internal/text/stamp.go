package text

import (
	"strconv"
	"time"
)

// More styles, whose Text is shown where they cannot be.
const (
	FullTimestamp Style = Timestamp + 1 + iota // like Timestamp, with the day of the week
	RelativeTime                               // "in 3 days"
	Pictures                                   // ID names dice faces, with spaces between
)

// Stamp shows a time in each reader's own zone and language. Its style is
// [Timestamp], [FullTimestamp] or [RelativeTime].
func Stamp(style Style, t time.Time) Message {
	return Message{{Style: style, ID: strconv.FormatInt(t.Unix(), 10), Text: t.UTC().Format("2006-01-02 15:04 UTC")}}
}
