package discord

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/text"
)

const (
	// invisible is a zero-width space. It separates characters that would be markup
	// together, and fills a place that Discord will not leave empty.
	invisible = "\u200b"
	ellipsis  = "…"
)

// markdown writes text in Discord's markup, so that only its styles are markup.
func markdown(line text.Message) string {
	var b strings.Builder
	for _, span := range tidy(line) {
		switch span.Style {
		case text.Plain:
			escape(&b, span.Text)
		case text.Bold:
			emphasise(&b, "**", span.Text)
		case text.Struck:
			emphasise(&b, "~~", span.Text)
		case text.Code:
			b.WriteString(code(span.Text))
		case text.Block:
			b.WriteString("```\n" + breakBackticks(span.Text) + "\n```")
		default:
			b.WriteString(special(span))
		}
	}
	return chat.Isolate(b.String())
}

// tidy drops empty spans, turns those that cannot be styled into plain ones, and
// merges neighbours of one style, so that no markup forms where two spans meet.
func tidy(line text.Message) text.Message {
	tidied := make(text.Message, 0, len(line))
	for _, span := range line {
		if special(span) != "" {
			tidied = append(tidied, span)
			continue
		}
		span.Text = printable(span.Text)
		if span.Style < text.Plain || span.Style > text.Block || blank(span.Text) {
			span.Style = text.Plain
		}
		if last := len(tidied) - 1; last >= 0 && tidied[last].Style == span.Style {
			tidied[last].Text += span.Text
		} else if span.Text != "" {
			tidied = append(tidied, span)
		}
	}
	return tidied
}

// special is the special form of a mention, a timestamp or drawn dice, or "" if span has none.
func special(span text.Span) string {
	if span.Style == text.Pictures && strings.HasPrefix(span.ID, "<:") {
		return span.ID
	}
	if !digits(span.ID) {
		return ""
	}
	switch span.Style {
	case text.UserMention:
		return "<@" + span.ID + ">"
	case text.RoleMention:
		return "<@&" + span.ID + ">"
	case text.ChannelMention:
		return "<#" + span.ID + ">"
	case text.Timestamp:
		return "<t:" + span.ID + ":f>"
	case text.FullTimestamp:
		return "<t:" + span.ID + ":F>"
	case text.RelativeTime:
		return "<t:" + span.ID + ":R>"
	}
	return ""
}

// escape writes s so that Discord shows it as typed.
func escape(b *strings.Builder, s string) {
	leading, number := b.Len() == 0, false // on this line: nothing but indent yet; then only digits
	for i, r := range s {
		rest := s[i:]
		switch {
		case strings.ContainsRune("\\*_~|`[]<", r),
			leading && strings.ContainsRune(">#-", r),
			number && r == '.',
			strings.HasPrefix(rest, "://"),
			r == '.' && hasPrefixFold(rest, ".gg/"): // an invitation needs no scheme
			b.WriteByte('\\')
		}
		b.WriteRune(r)
		if strings.HasPrefix(rest, "@everyone") || strings.HasPrefix(rest, "@here") {
			b.WriteString(invisible)
		}
		number = (leading || number) && unicode.IsDigit(r)
		leading = r == '\n' || leading && unicode.IsSpace(r)
	}
}

// emphasise marks each line of s, leaving outside the marks the edge spaces
// that would stop Discord from reading them.
func emphasise(b *strings.Builder, mark, s string) {
	for line := range strings.Lines(s) {
		words := strings.TrimSpace(line)
		if words == "" {
			b.WriteString(line)
			continue
		}
		before, after, _ := strings.Cut(line, words)
		b.WriteString(before + mark)
		escape(b, words)
		b.WriteString(mark + after)
	}
}

func code(s string) string {
	fence := "`"
	if strings.Contains(s, "`") {
		fence = "``"
	}
	return fence + breakBackticks(oneLine(s)) + fence
}

// breakBackticks keeps backticks from closing code, where escapes do not work.
func breakBackticks(s string) string {
	return strings.ReplaceAll(s, "`", invisible+"`"+invisible)
}

// fit writes as much of text as takes at most room characters, and reports
// whether that is all of it. It cuts before marking up, so every mark is closed.
func fit(line text.Message, room int) (written string, whole bool) {
	if written = markdown(line); length(written) <= room {
		return written, true
	}
	if room < 1 {
		return "", false
	}
	line = tidy(line)
	tooMany := sort.Search(room, func(n int) bool { return length(markdown(beginning(line, n))) >= room })
	return markdown(beginning(line, tooMany-1)) + ellipsis, false
}

// beginning is the first n characters of text, in which a special form counts as one.
func beginning(line text.Message, n int) text.Message {
	for i, span := range line {
		size := length(span.Text)
		if special(span) != "" {
			size = 1
		}
		if size > n {
			return append(slices.Clone(line[:i]), text.Span{Style: span.Style, Text: head(span.Text, n)})
		}
		n -= size
	}
	return line
}

// paragraph joins lines into one text.
func paragraph(lines []text.Message) text.Message {
	if len(lines) == 1 {
		return lines[0]
	}
	var joined text.Message
	for i, line := range lines {
		if i > 0 {
			joined = append(joined, text.Span{Text: "\n"})
		}
		joined = append(joined, line...)
	}
	return joined
}

// label makes s fit a place that takes one line of plain text and may not be empty.
func label(s string, room int) string {
	if s = strings.TrimSpace(oneLine(printable(s))); s == "" {
		return invisible
	}
	return clip(chat.Isolate(s), room)
}

func clip(s string, room int) string {
	if length(s) <= room {
		return s
	}
	return head(s, room-1) + ellipsis
}

// head is the first n characters of s.
func head(s string, n int) string {
	for i := range s {
		if n--; n < 0 {
			return s[:i]
		}
	}
	return s
}

// printable replaces control characters other than newline, and broken UTF-8. It
// drops those that set the direction of text, which a name stored long ago may hold.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		if r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, s)
}

// length counts characters as Discord does.
func length(s string) int { return utf8.RuneCountInString(s) }

func oneLine(s string) string { return strings.ReplaceAll(s, "\n", " ") }

func blank(s string) bool { return strings.TrimSpace(s) == "" }

func digits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}
