package console

import (
	"io"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// A screen lays messages out as lines of a terminal.
type screen struct {
	words   text.Wording
	out     io.Writer
	colour  bool
	width   int
	saveDir string
}

// message prints m in one write, beneath its heading if it has one.
func (s screen) message(heading string, m chat.Message) error {
	var lines []line
	if heading != "" {
		lines = s.wrap(inked(dim, heading), 0)
	}
	lines = append(lines, s.texts(m.Lines, 0)...)
	if m.Card != nil {
		lines = append(lines, s.card(*m.Card)...)
	}
	for _, small := range m.Footer.Lines() {
		if len(small) > 0 {
			lines = append(lines, s.wrap(s.styled(small, dim), 0)...)
		}
	}
	for _, f := range m.Files {
		lines = append(lines, inked(dim, s.save(f)))
	}
	for _, menu := range m.Menus {
		lines = append(lines, s.menu(menu)...)
	}
	for _, row := range m.Rows {
		lines = append(lines, s.buttons(row)...)
	}
	return s.print(lines)
}

func (s screen) form(f chat.Form) error {
	card := chat.Card{Title: f.Title, Tone: chat.Primary}
	for _, in := range f.Inputs {
		card.Lines = append(card.Lines, text.Format("`%s:`%s (%s)", in.Option, in.Value, in.Label))
		if in.Paragraph {
			card.Lines = append(card.Lines, s.words.Format("Type `%s` for each new line.", `\n`))
		}
	}
	return s.message("", chat.Message{Card: &card, Footer: s.words.Format("Send it with :fill option:value ...")})
}

func (s screen) print(lines []line) error {
	var b strings.Builder
	for _, l := range lines {
		b.WriteString(l.trimmed().render(s.colour) + "\n")
	}
	_, err := io.WriteString(s.out, b.String())
	return err
}

const rule = "│ "

func (s screen) card(card chat.Card) []line {
	margin := inked(toneInk(card.Tone, dim), rule)
	var lines []line
	if card.Title != "" {
		lines = s.wrap(inked(bold, card.Title), len(margin))
	}
	lines = append(lines, s.texts(card.Lines, len(margin))...)
	for _, f := range card.Fields {
		lines = append(lines, s.field(f, len(margin))...)
	}
	return indent(margin, lines)
}

// field shares a line with its name if it has only one.
func (s screen) field(f chat.Field, margin int) []line {
	name := strings.TrimSuffix(f.Name, ":")
	switch {
	case name == "":
		return s.texts(f.Lines, margin)
	case len(f.Lines) == 1 && !isBlock(f.Lines[0]):
		return s.wrap(s.styled(text.Format("**%s:** %s", name, f.Lines[0]), none), margin)
	}
	inset := inked(none, "  ")
	return append(s.wrap(inked(bold, name), margin), indent(inset, s.texts(f.Lines, margin+len(inset)))...)
}

func (s screen) menu(m chat.Menu) []line {
	offer := text.Format("%s (`:pick`): %s", m.Prompt, strings.Join(values(m.Choices), ", "))
	return s.wrap(s.styled(offer, none), 0)
}

// buttons breaks a row between buttons, never within one.
func (s screen) buttons(row []chat.Button) []line {
	var lines []line
	for _, b := range row {
		button := inked(toneInk(b.Tone, none), "["+b.Label+"]")
		last := len(lines) - 1
		if last < 0 || s.width > 0 && lines[last].width()+1+button.width() > s.width {
			lines = append(lines, button)
		} else {
			lines[last] = slices.Concat(lines[last], inked(none, " "), button)
		}
	}
	return lines
}

// texts lays out lines that have margin columns to their left. A block keeps its shape.
func (s screen) texts(texts []text.Message, margin int) []line {
	var lines []line
	for _, text := range texts {
		if !isBlock(text) {
			lines = append(lines, s.wrap(s.styled(text, none), margin)...)
			continue
		}
		for part := range strings.Lines(text.String()) {
			lines = append(lines, inked(none, part))
		}
	}
	return lines
}

func isBlock(m text.Message) bool { return len(m) == 1 && m[0].Style == text.Block }

func (s screen) wrap(l line, margin int) []line {
	if s.width == 0 {
		return []line{l}
	}
	return l.wrap(max(s.width-margin, 1))
}

// styled inks a text, its plain parts in base.
func (s screen) styled(m text.Message, base ink) line {
	var l line
	for _, span := range m {
		if span.Style == text.Pictures && s.colour {
			l = append(l, tiles(span)...)
			continue
		}
		shown := span.Text
		if span.Style == text.Struck && !s.colour {
			shown = "~" + shown + "~"
		}
		l = append(l, inked(styleInk(span.Style, base), shown)...)
	}
	return l
}

func indent(margin line, lines []line) []line {
	for i, l := range lines {
		lines[i] = slices.Concat(margin, l)
	}
	return lines
}
