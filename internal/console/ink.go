package console

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// An ink is the parameters of a terminal's Select Graphic Rendition sequence.
type ink string

const (
	none     ink = ""
	bold     ink = "1"
	dim      ink = "2"
	reversed ink = "1;7"
	struck   ink = "2;9"
	red      ink = "31"
	green    ink = "32"
	blue     ink = "94"
	cyan     ink = "36"
)

func styleInk(style text.Style, plain ink) ink {
	switch style {
	case text.Bold:
		return bold
	case text.Struck:
		return struck
	case text.Code:
		return cyan
	case text.UserMention, text.RoleMention, text.ChannelMention:
		return blue
	default:
		return plain
	}
}

func toneInk(tone chat.Tone, neutral ink) ink {
	switch tone {
	case chat.Primary:
		return blue
	case chat.Good:
		return green
	case chat.Bad:
		return red
	default:
		return neutral
	}
}

// tiles draws dice as reversed squares. No-break spaces keep each on one line.
func tiles(span text.Span) (l line) {
	symbols := strings.NewReplacer("d6_", "", "block_down", "✖", "block_both", "✖✖", "block_push", "→", "block_stumble", "!", "block_pow", "★")
	for name := range strings.SplitSeq(span.ID, " ") {
		l = slices.Concat(l, inked(reversed, "\u00a0"+symbols.Replace(name)+"\u00a0"), inked(none, " "))
	}
	if span.Text == "" { // words follow with no space of their own
		return l
	}
	return l.trimmed()
}

// A line is characters that are safe to print, each in its ink.
type line []cell

type cell struct {
	char rune
	ink  ink
}

// inked is the only way for text to become a line, so nothing that a person
// typed can steer the terminal.
func inked(in ink, text string) line {
	var l line
	for _, r := range chat.Isolate(printable(text)) {
		l = append(l, cell{r, in})
	}
	return l
}

// printable turns breaks and tabs into spaces, and drops the other characters
// that control a terminal or the direction of its text.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

func (l line) render(colour bool) string {
	var b strings.Builder
	current := none
	use := func(next ink) {
		if !colour || next == current {
			return
		}
		if current != none {
			b.WriteString("\x1b[0m")
		}
		if current = next; current != none {
			b.WriteString("\x1b[" + string(current) + "m")
		}
	}
	for _, c := range l {
		use(c.ink)
		b.WriteRune(c.char)
	}
	use(none)
	return b.String()
}

func (l line) trimmed() line {
	for len(l) > 0 && l[len(l)-1].char == ' ' {
		l = l[:len(l)-1]
	}
	return l
}

// wrap breaks a line at spaces, and within a word only if it must.
func (l line) wrap(columns int) []line {
	var lines []line
	for {
		end := l.firstBreak(columns)
		lines, l = append(lines, l[:end:end]), l[end:]
		for len(l) > 0 && l[0].char == ' ' {
			l = l[1:]
		}
		if len(l) == 0 {
			return lines
		}
	}
}

func (l line) firstBreak(columns int) int {
	used, space := 0, 0
	for i, c := range l {
		if c.char == ' ' {
			space = i
		}
		if used += c.width(); used > columns && i > 0 {
			if space > 0 {
				return space
			}
			return i
		}
	}
	return len(l)
}

func (l line) width() int {
	total := 0
	for _, c := range l {
		total += c.width()
	}
	return total
}

func (c cell) width() int {
	if unicode.In(c.char, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(c.char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
