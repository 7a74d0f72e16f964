package commands_test

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// allWording is whatever the product can say, without markup or comments: the
// catalogue, the rulesets, and the strings in its Go.
func allWording(t *testing.T) string {
	comment := regexp.MustCompile(`(?m)^\s*#.*`)
	var all strings.Builder
	read := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || strings.HasSuffix(entry.Name(), "test")):
			return fs.SkipDir
		case strings.HasSuffix(path, ".toml"):
			data, err := os.ReadFile(path)
			all.Write(comment.ReplaceAll(data, nil))
			return err
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			data, err := os.ReadFile(path)
			all.WriteString(stringsIn(data))
			return err
		}
		return nil
	}
	for _, root := range []string{"..", "../../tables"} {
		if err := filepath.WalkDir(root, read); err != nil {
			t.Fatal(err)
		}
	}
	return withoutMarkup(all.String())
}

func stringsIn(source []byte) string {
	var s scanner.Scanner
	var found strings.Builder
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		if value, err := strconv.Unquote(literal); kind == token.STRING && err == nil {
			found.WriteString(value + "\n")
		}
	}
	return found.String()
}

func withoutMarkup(s string) string { return strings.NewReplacer("**", "", "`", "").Replace(s) }
