// Package plaintext is the one place where a file's bytes become text.
package plaintext

import (
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotUnicode is the error for bytes that could be in any legacy code page.
var ErrNotUnicode = encoding.ErrInvalidUTF8

// NewReader reads UTF-8, or UTF-16 that starts with a byte-order mark, as UTF-8
// with no mark. At any other byte it fails with [ErrNotUnicode], having given
// all that came before.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
}
