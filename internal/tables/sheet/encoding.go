package sheet

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"dugout/internal/tables"
)

const (
	zipMagic = "PK\x03\x04"
	saveAs   = "save the table as xlsx or CSV, or paste it into a text file"
)

var (
	binaryControl = regexp.MustCompile(`[\x01-\x06\x0e-\x19]`)
	// What UTF-8 looks like after being opened as Windows-1252 and saved again.
	garbled = regexp.MustCompile(`â€|Ã[\x{a0}-\x{bf}]|^ï»¿`)
)

// Text decodes a text file as any common editor saves it: in UTF-8, UTF-16 or
// Windows-1252, with any line ends. The result is UTF-8 whose lines end in a
// line feed. The error is always [tables.Problems].
func Text(data []byte) (string, []Note, error) {
	r := new(reader)
	text := r.decode(data)
	if r.failed() {
		return "", nil, r.problems
	}
	return text, r.notes, nil
}

func (r *reader) decode(data []byte) string {
	if len(data) > tables.MaxSource {
		r.failf(0, "the file is over 1 MiB")
		return ""
	}
	if kind := foreignFormat(data); kind != "" {
		r.failf(0, "the file is %s, not text: %s", kind, saveAs)
		return ""
	}
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	}
	if binaryControl.Match(data) {
		r.failf(0, "the file is not text: %s", saveAs)
		return ""
	}
	text := r.ungarble(r.fromBytes(data))
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\f", "\n",
		"\ufeff", "", "\x00", "", "\x1a", "").Replace(text)
}

func foreignFormat(data []byte) string {
	for magic, kind := range map[string]string{
		zipMagic:           "a workbook or an archive",
		"\xd0\xcf\x11\xe0": "an old Excel or Word file, or has a password",
		"%PDF":             "a PDF",
		`{\rtf`:            "a rich text document",
		"\x89PNG":          "a picture",
		"\xff\xd8\xff":     "a picture",
	} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return kind
		}
	}
	return ""
}

// wideEncoding recognises UTF-16 and UTF-32 by their marks, and UTF-16 without
// one by the zero byte in each of its digits and spaces.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range bytes.TrimRight(data, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch many := len(data) / 8; {
	case marked("\xff\xfe\x00\x00"), marked("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case marked("\xff\xfe"), marked("\xfe\xff"), zeros[1] > many+4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > many+4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// fromBytes reads as Windows-1252 whatever is not UTF-8. Western languages
// have few such bytes in a row, so a run of them is some other alphabet.
func (r *reader) fromBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	const longestRun = 3
	var text strings.Builder
	run, line := 0, 1
	for len(data) > 0 {
		char, size := utf8.DecodeRune(data)
		switch {
		case char == utf8.RuneError && size == 1:
			char = charmap.Windows1252.DecodeByte(data[0])
			if char != '\u00a0' {
				run++
			}
		case char == '\n':
			run, line = 0, line+1
		case char < utf8.RuneSelf:
			run = 0
		}
		if run > longestRun {
			r.failf(line, `the file's encoding cannot be told: save it as "CSV UTF-8" or xlsx`)
			return ""
		}
		text.WriteRune(char)
		data = data[size:]
	}
	r.notef(0, "the file is not UTF-8, so it was read as Windows-1252: check any accents")
	return text.String()
}

func (r *reader) ungarble(text string) string {
	if !garbled.MatchString(text) {
		return text
	}
	original, err := charmap.Windows1252.NewEncoder().String(strings.TrimPrefix(text, "\ufeff"))
	if err != nil || !utf8.ValidString(original) {
		return text
	}
	r.notef(0, "accents and dashes had been garbled by an earlier save, and were repaired")
	return original
}
