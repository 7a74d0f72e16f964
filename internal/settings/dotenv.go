package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"dugout/internal/plaintext"
)

// An entry is a value, and where it was given.
type entry struct {
	value, where string
	altered      bool // godotenv took a backslash or a dollar in it for something else
}

// A dotenv is the entries of a file, by name.
type dotenv map[string]entry

func (d dotenv) take(name string) entry {
	defer delete(d, name)
	return d[name]
}

// strays reports the entries not taken that were meant for Dugout, since a
// misspelt setting would otherwise go unnoticed.
func (d dotenv) strays(fields []field) []error {
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(d)) {
		upper := strings.ToUpper(name)
		if strings.Contains(" "+upper, " DUGOUT_") || slices.ContainsFunc(fields, func(f field) bool { return strings.HasSuffix(" "+upper, " "+f.name) }) {
			problems = append(problems, fmt.Errorf("the name %s is not a setting: write it in capitals with nothing before it, as .env.example does", d[name].where))
		}
	}
	return problems
}

// readDotenv reads the file at path or, as Notepad likes to name it, path.txt.
func readDotenv(path string) (dotenv, error) {
	if path == "" {
		return nil, nil
	}
	for _, name := range []string{path, path + ".txt"} {
		// Docker and Python's venv both make folders of this name.
		if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
			continue
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, fmt.Errorf("read the settings: %w", err)
		}
		text, err := io.ReadAll(plaintext.NewReader(file))
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, fmt.Errorf("read %s, which must be saved as UTF-8: %w", name, err)
		}
		return parseDotenv(name, string(text))
	}
	return nil, nil
}

// parseDotenv goes line by line, so that a fault is reported by its number:
// godotenv's own errors quote the file, which holds the token.
func parseDotenv(path, text string) (dotenv, error) {
	file := dotenv{}
	var problems []error
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		parsed, err := godotenv.Unmarshal(line + "\n")
		if _, nameless := parsed[""]; err != nil || nameless {
			problems = append(problems, fmt.Errorf("line %d of %s cannot be read: write NAME=value, with any quotes closed, or start the line with #", i+1, path))
		}
		for name, value := range parsed {
			written, _, _ := strings.Cut(line, " #")
			altered := strings.ContainsAny(written, `\$`) && (value == "" || !strings.Contains(line, value) || strings.Count(value, "$") < strings.Count(written, "$"))
			if altered || value != "" && value[0] != '#' {
				file[name] = entry{tidy(value), fmt.Sprintf("on line %d of %s", i+1, path), altered}
			}
		}
	}
	return file, errors.Join(problems...)
}
