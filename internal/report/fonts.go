package report

import (
	_ "embed" // for the fonts
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// The fonts are read in place, so the large one takes up memory only for the
// glyphs that are drawn. Their licences are beside them.
var (
	//go:embed fonts/NotoSans-Regular.ttf
	regularFile []byte
	//go:embed fonts/NotoSans-Bold.ttf
	boldFile []byte
	//go:embed fonts/NotoSansGeorgian-Bold.ttf
	georgianFile []byte
	//go:embed fonts/NotoSansArmenian-Bold.ttf
	armenianFile []byte
	//go:embed fonts/WenQuanYiMicroHei.ttf
	eastAsianFile []byte
)

// A typeface is one of the fonts.
type typeface int

const (
	regular typeface = iota
	bold
	georgian
	armenian
	eastAsian
	typefaces // how many there are
)

func (t typeface) file() []byte {
	return [typefaces][]byte{regularFile, boldFile, georgianFile, armenianFile, eastAsianFile}[t]
}

// fonts opens each font when it is first needed, and keeps its first error.
type fonts struct {
	opened [typefaces]*sfnt.Font
	buf    sfnt.Buffer
	err    error
}

// holding returns a font with a glyph for r, the preferred one if it can, or nil.
func (f *fonts) holding(r rune, preferred typeface) *sfnt.Font {
	for _, t := range []typeface{preferred, georgian, armenian, eastAsian} {
		if f.opened[t] == nil && f.err == nil {
			f.opened[t], f.err = sfnt.Parse(t.file())
		}
		if f.err != nil {
			return nil
		}
		if glyph, _ := f.opened[t].GlyphIndex(&f.buf, r); glyph != 0 {
			return f.opened[t]
		}
	}
	return nil
}

// drawable returns a name as it can be drawn: in plain letters where it used
// ornamental ones, and less any emoji or stray marks. It returns "" if a letter
// has no glyph or belongs to a script that would be drawn wrongly.
func (f *fonts) drawable(name string) string {
	var kept strings.Builder
	for _, r := range norm.NFKC.String(name) {
		switch {
		case unicode.IsSpace(r):
			kept.WriteByte(' ')
		case unicode.In(r, unicode.M, unicode.C):
		case standsAlone(r) && f.holding(r, bold) != nil:
			kept.WriteRune(r)
		case unicode.In(r, unicode.L, unicode.N):
			return ""
		}
	}
	return strings.Join(strings.Fields(kept.String()), " ")
}

// standsAlone reports whether r's script runs left to right, a glyph to a letter.
func standsAlone(r rune) bool {
	return unicode.In(r, unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Georgian, unicode.Armenian,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Hangul)
}
