package store

import (
	"fmt"
	"io/fs"
	"os"
)

// openFiles is the database and its write-ahead log as they were opened, by path.
// SQLite goes on writing to a file that has been deleted, and reports success.
type openFiles map[string]fs.FileInfo

func statFiles(path string) (openFiles, error) {
	files := openFiles{}
	for _, name := range []string{path, Resolve(path) + "-wal"} {
		info, err := os.Stat(name)
		if err != nil {
			return nil, err
		}
		files[name] = info
	}
	return files, nil
}

// check fails if the next start would not find what is written now.
func (f openFiles) check() error {
	for name, opened := range f {
		if now, err := os.Stat(name); err != nil || !os.SameFile(now, opened) {
			return fmt.Errorf("%s has been moved or deleted", name)
		}
	}
	return nil
}
