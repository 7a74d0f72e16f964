package console

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"dugout/internal/chat"
)

var unsafeInName = regexp.MustCompile(`[^\pL\pN._-]+`)

// save writes an attachment into the screen's folder, and returns a line that says where, or why not.
func (s screen) save(file chat.File) string {
	path, err := writeNew(cmp.Or(s.saveDir, "."), safeName(file.Name), file.Data)
	if err != nil {
		return s.words.Sprintf("Could not save %s: %v", file.Name, err)
	}
	return s.words.Sprintf("Saved %s", path)
}

// safeName is a name that stays in its folder, and is not hidden there.
func safeName(name string) string {
	const longest = 60 // characters, so at most 240 bytes
	runes := []rune(unsafeInName.ReplaceAllString(name, "-"))
	name = strings.Trim(string(runes[max(len(runes)-longest, 0):]), ".-")
	if !filepath.IsLocal(name) {
		return "attachment" + name
	}
	return name
}

// writeNew writes log.json, or else log-2.json and so on: it overwrites nothing.
func writeNew(dir, name string, data []byte) (string, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return "", err
	}
	ext := filepath.Ext(name)
	path := filepath.Join(dir, name)
	for n := 2; ; n++ {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(data)
		return path, errors.Join(err, f.Close())
	}
}
