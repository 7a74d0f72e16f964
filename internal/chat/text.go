package chat

import "dugout/internal/text"

// These name the types of package text.
type (
	// Text is a message.
	Text = text.Message
	// Span is a run of one.
	Span = text.Span
	// Style is how a span is shown.
	Style = text.Style
)

// The styles.
const (
	Plain          = text.Plain
	Bold           = text.Bold
	Struck         = text.Struck
	Code           = text.Code
	Block          = text.Block
	UserMention    = text.UserMention
	RoleMention    = text.RoleMention
	ChannelMention = text.ChannelMention
	Timestamp      = text.Timestamp
)

// Textf is [text.Format].
func Textf(format string, args ...any) Text { return text.Format(format, args...) }

// Styled is [text.Styled].
func Styled(style Style, s string) Text { return text.Styled(style, s) }

// Join is [text.Join].
func Join(sep string, parts ...Text) Text { return text.Join(sep, parts...) }
