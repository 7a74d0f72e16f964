package chat

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestAParcelKeepsWithinItsLimits(t *testing.T) {
	text := func(n int) []byte { return bytes.Repeat([]byte("x"), n) }
	noise := func(n int) []byte {
		data := make([]byte, n)
		_, _ = rand.NewChaCha8([32]byte{}).Read(data)
		return data
	}
	for name, c := range map[string]struct {
		files         [][]byte
		want, leftOut string
	}{
		"all fit as they are":        {[][]byte{text(900), text(900), text(400)}, "1 2 3", ""},
		"one is too big":             {[][]byte{text(1000), text(10)}, "1.gz 2", ""},
		"together they are too big":  {[][]byte{text(900), text(900), text(900)}, "1 2 3.gz", ""},
		"an earlier one makes room":  {[][]byte{text(900), text(900), noise(900)}, "1 2.gz 3.gz", ""},
		"one is too big, compressed": {[][]byte{text(10), noise(1000), text(10)}, "1 3", "2"},
		"there is no room at all":    {[][]byte{noise(900), noise(900), noise(900)}, "1.gz 2.gz", "3"},
		"there are too many":         {slices.Repeat([][]byte{text(1)}, 5), "1 2 3 4", "5"},
	} {
		a := Parcel{Count: 4, Each: 1000, All: 2300}
		for i, data := range c.files {
			a.Squeeze(File{Name: fmt.Sprint(i + 1), Data: data})
		}
		var names []string
		for _, f := range a.Files {
			names = append(names, f.Name)
			data := f.Data
			if r, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
				data, _ = io.ReadAll(r)
			}
			if !bytes.Equal(data, c.files[f.Name[0]-'1']) {
				t.Errorf("%s: %s has changed", name, f.Name)
			}
		}
		if got, leftOut := strings.Join(names, " "), strings.Join(a.LeftOut, " "); got != c.want || leftOut != c.leftOut {
			t.Errorf("%s: attached %q and left out %q, want %q and %q", name, got, leftOut, c.want, c.leftOut)
		}
		if a.Compressed() != strings.Contains(c.want, ".gz") {
			t.Errorf("%s: Compressed is %t", name, a.Compressed())
		}
	}
}
