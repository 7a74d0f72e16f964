// Package text is Dugout's words: the one message type and its markup, the error that
// a user may see, and the catalogue that words the ids of the rules and the log.
package text

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A Message is a line of styled text. It holds no markup: a transport escapes every
// span and adds its own, so whatever a person typed stays text.
type Message []Span

// A Span is a run of text in one style.
type Span struct {
	Style Style
	Text  string
	ID    string // the user, role or channel that a mention names
}

// Style is how a span is shown.
type Style int

// The styles. A mention pings nobody; where it cannot be a link, its Text is shown,
// as a user's always is in a card.
const (
	Plain Style = iota
	Bold
	Struck // a die that does not count
	Code
	Block // lines in a fixed-width font; the only span of its Message
	UserMention
	RoleMention
	ChannelMention
	Timestamp // ID is Unix seconds, shown in the reader's own time zone
)

// Styled returns s in one style.
func Styled(style Style, s string) Message { return Message{{Style: style, Text: s}} }

// Format formats a line, and does not translate it. In the format alone, **stars** make bold and
// `backticks` make code. Arguments are never read as markup, and one that is a
// Message keeps its styles.
func Format(format string, args ...any) Message { return parse(format, args) }

// Parse reads markup: the styles of [Format], and a backslash before any character
// that is to be taken as it is.
func Parse(markup string) Message { return parse(markup, nil) }

// Escape returns markup that reads exactly as s.
func Escape(s string) string {
	if !strings.ContainsAny(s, special) {
		return s
	}
	var escaped strings.Builder
	for i := range len(s) {
		if strings.IndexByte(special, s[i]) >= 0 {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(s[i])
	}
	return escaped.String()
}

// special is the characters that markup may act on.
const special = "*`%\\"

func parse(format string, args []any) Message {
	var text Message
	style, turn := Plain, 0
	toggle := func(s Style) {
		if style == s {
			s = Plain
		}
		style = s
	}
	for format != "" {
		next := 1
		switch {
		case strings.HasPrefix(format, "**"):
			toggle(Bold)
			next = 2
		case format[0] == '`':
			toggle(Code)
		case strings.HasPrefix(format, "%%") || format[0] == '\\' && len(format) > 1:
			text, next = text.add(Span{Style: style, Text: format[1:2]}), 2
		case format[0] == '%' && len(args) > 0:
			next = strings.IndexAny(format, "sdvqfx") + 1
			verb := format[:next]
			if open := strings.IndexByte(verb, '['); open > 0 { // as in %[2]s, for a language with another order
				turn, verb = int(verb[open+1]-'1'), verb[:open]+verb[open+3:]
			}
			if turn < len(args) {
				text = text.addArg(style, verb, args[turn])
			}
			turn++
		default:
			if next += strings.IndexAny(format[1:], special); next == 0 {
				next = len(format)
			}
			text = text.add(Span{Style: style, Text: format[:next]})
		}
		format = format[max(next, 1):]
	}
	return text
}

func (t Message) addArg(style Style, verb string, arg any) Message {
	inner, ok := arg.(Message)
	if !ok {
		return t.add(Span{Style: style, Text: fmt.Sprintf(verb, arg)})
	}
	for _, span := range inner {
		if span.Style == Plain {
			span.Style = style
		}
		t = t.add(span)
	}
	return t
}

// add appends a span, merging it with a neighbour of the same style.
func (t Message) add(span Span) Message {
	last := len(t) - 1
	switch {
	case span.Text == "" && span.ID == "":
		return t
	case last >= 0 && t[last].Style == span.Style && span.ID == "":
		t[last].Text += span.Text
		return t
	}
	return append(t, span)
}

// Join puts sep between the parts that are not empty.
func Join(sep string, parts ...Message) Message {
	var text Message
	for _, part := range parts {
		if len(part) > 0 && len(text) > 0 {
			text = text.add(Span{Text: sep})
		}
		text = text.addArg(Plain, "", part)
	}
	return text
}

// Lines cuts the text at its newlines.
func (t Message) Lines() []Message {
	lines := []Message{nil}
	for _, span := range t {
		for i, part := range strings.Split(span.Text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			span.Text = part
			lines[len(lines)-1] = lines[len(lines)-1].add(span)
		}
	}
	return lines
}

// String is the text without its styles.
func (t Message) String() string {
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Capital gives s a capital first letter.
func Capital(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// Channel is a link to a channel.
func Channel(id string) Message { return Message{{Style: ChannelMention, ID: id, Text: id}} }
