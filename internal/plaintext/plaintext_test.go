package plaintext_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"dugout/internal/plaintext"
)

func TestUnicodeIsReadAndCodePagesAreRefused(t *testing.T) {
	for _, c := range []struct {
		file, want string
		err        error
	}{
		{"", "", nil},
		{"ł", "ł", nil},
		{"\xef\xbb\xbfSł", "Sł", nil},
		{"\xff\xfeS\x00\x42\x01", "Sł", nil},
		{"\xfe\xff\x00S\x01\x42", "Sł", nil},
		{"1\nS\xb3o", "1\nS", plaintext.ErrNotUnicode},
		{"\xef\xbb\xbfS\xb3o", "S", plaintext.ErrNotUnicode},
		{"Caf\xe9", "Caf", plaintext.ErrNotUnicode},
	} {
		if got, err := io.ReadAll(plaintext.NewReader(strings.NewReader(c.file))); string(got) != c.want || !errors.Is(err, c.err) {
			t.Errorf("%q gave %q, %v", c.file, got, err)
		}
	}
}
