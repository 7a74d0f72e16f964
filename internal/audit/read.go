package audit

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"

	"dugout/internal/phrase"
	"dugout/internal/plaintext"
)

// MaxSize is the most bytes that [Read] takes, counted as UTF-8 once unzipped.
const MaxSize = 64 << 20

// Read reads an export without verifying it. It takes one that an editor has
// re-indented or saved with CRLF, a byte-order mark or as UTF-16, and one in
// gzip. It refuses keys that two readers might read differently.
func Read(r io.Reader) (*Export, error) {
	data, err := readText(r, MaxSize)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, phrase.New("the file is empty")
	}
	var x Export
	if err := json.Unmarshal(data, &x); err != nil {
		return nil, notAnExport(data, err)
	}
	if x.Format == "" {
		return nil, phrase.New(`the file is not a Dugout log: it has no "format"`)
	}
	if err := checkKeys(data); err != nil {
		return nil, phrase.New("the file has been edited: %v", err)
	}
	return &x, nil
}

func readText(r io.Reader, limit int) ([]byte, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(r)
		if err != nil {
			return nil, phrase.New("unzip the log: %v", err)
		}
		r = unzipped
	}
	data, err := io.ReadAll(io.LimitReader(plaintext.NewReader(r), int64(limit)+1))
	if errors.Is(err, plaintext.ErrNotUnicode) {
		return nil, phrase.New("the file is not UTF-8 text: use the export as it was downloaded, or save it as UTF-8")
	}
	if err != nil {
		return nil, phrase.New("read the log: %v", err)
	}
	if len(data) > limit {
		return nil, phrase.New("the file is over the limit of %d MiB", limit>>20)
	}
	return data, nil
}

func notAnExport(data []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return phrase.New("the file is not a whole JSON log as /audit export gives it: line %d: %v", line, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return phrase.New("the file is not a Dugout log: found %s where it cannot be, at byte %d", quote(wrong.Value), wrong.Offset)
	}
	return phrase.New("the file is not a Dugout log: %s", printable(err))
}
