// Package grid cuts a user's file into rows of cells: a workbook, separated
// values, a Markdown or BBCode table, or plain lines. It does not know what the
// cells mean.
package grid

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/phrase"
	"dugout/internal/plaintext"
)

const (
	maxFile    = 1 << 20 // bytes; also of all the cells of one worksheet
	maxLines   = 10_000  // that are not blank
	maxColumns = 64

	zipMagic               = "PK\x03\x04"
	saveAs   phrase.Phrase = "save it as xlsx or CSV UTF-8, or paste it into a text file"
)

// A Grid is a text file, or one sheet of a workbook.
type Grid struct {
	Name   string // of the worksheet; empty for text
	Rows   []Row
	Plain  bool      // it is text with no separator, so its cells are not in columns
	Err    error     // why the worksheet was not read
	Hidden []Problem // what the worksheet hides, which is left out
}

// A Row has at least one cell filled. Each is trimmed, and on one line.
type Row struct {
	Line  int // from 1
	Cells []string

	Apart   bool // a blank line is above it
	Bullet  bool
	Heading bool

	end    int // its last line, if it has several
	hidden bool
}

// Cell is empty for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled lists the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Wide reports whether more than one cell is filled.
func (r Row) Wide() bool {
	filled := func(cell string) bool { return cell != "" }
	first := slices.IndexFunc(r.Cells, filled)
	return slices.ContainsFunc(r.Cells[first+1:], filled)
}

func (r Row) String() string { return strings.Join(r.Filled(), " ") }

// A Problem is in words fit for the file's author. Every error here is one.
type Problem struct {
	Line int // 0 if no one line is at fault
	*phrase.Message
}

func problemf(line int, format phrase.Phrase, args ...any) Problem {
	return Problem{line, phrase.New(format, args...)}
}

// A File is an upload, decoded once for whoever reads it.
type File struct {
	Name string
	Data []byte
	Text string // with a line feed at each line's end
	Err  error  // why it is not text, as a workbook is not
}

// Open decodes a file.
func Open(name string, data []byte) File {
	text, err := decode(data)
	return File{name, data, text, err}
}

// Grids returns a text file's one grid, or one for each visible sheet of a
// workbook, starting with the one that was showing.
func (f File) Grids() ([]Grid, error) {
	if len(f.Data) <= maxFile && bytes.HasPrefix(f.Data, []byte(zipMagic)) {
		return readWorkbook(f.Data)
	} else if f.Err != nil {
		return nil, f.Err
	}
	g, err := readText(f.Name, f.Text)
	return []Grid{g}, err
}

func decode(data []byte) (string, error) {
	if len(data) > maxFile {
		return "", problemf(0, "the file is over 1 MiB")
	}
	decoded, err := io.ReadAll(plaintext.NewReader(bytes.NewReader(data)))
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(decoded))
	switch {
	case strings.HasPrefix(text, "%PDF"), strings.HasPrefix(text, `{\rtf`), strings.Contains(text, "\x00"), err != nil && bytes.Contains(data, []byte{0}):
		return "", problemf(0, "the file is neither plain text nor an xlsx workbook without a password: %s", saveAs)
	case err != nil:
		return "", problemf(1+strings.Count(text, "\n"), `the file is not Unicode, so its accents could be read more than one way: upload the xlsx, or save it as "CSV UTF-8" or as UTF-8 text`)
	}
	return text, nil
}

// tidy cleans every cell, drops the rows that are then empty, and marks the gaps.
func tidy(rows []Row) (kept []Row) {
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = clean(cell)
		}
		if len(row.Filled()) > 0 {
			row.Apart = kept != nil && row.Line > kept[len(kept)-1].end+1
			row.end = max(row.end, row.Line)
			kept = append(kept, row)
		}
	}
	return kept
}

// clean leaves a cell's words on one line, without invisible characters.
func clean(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
			return -1
		}
		return r
	}, cell)
	return norm.NFC.String(strings.Join(strings.Fields(cell), " "))
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
