package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnd = regexp.MustCompile(`\r\n|\r|\n`)
	// A line may begin as it would in a shell, a batch file or PowerShell.
	assignment = regexp.MustCompile(`(?i)^(?:export\s+|set\s+|\$env:)?([\w.-]+)\s*[=:]\s*(.*)$`)
)

// An entry is a value, and where it was given.
type entry struct{ value, where string }

// A dotenv is the entries of a file, by their names in capitals.
type dotenv map[string]entry

func (d dotenv) take(name string) entry {
	defer delete(d, name)
	return d[name]
}

// strays reports the entries not taken that were meant for Dugout, since a
// misspelt setting would otherwise go unnoticed.
func (d dotenv) strays() []error {
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(d)) {
		if strings.HasPrefix(name, "DUGOUT_") {
			problems = append(problems, fmt.Errorf("the name %s is not a setting: .env.example lists them", d[name].where))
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
		data, err := os.ReadFile(name)
		if err == nil {
			data, _, err = transform.Bytes(unicode.BOMOverride(unmarkedEncoding(data).NewDecoder()), data)
		}
		if err != nil {
			return nil, fmt.Errorf("read the settings: %w", err)
		}
		return parseDotenv(name, string(data))
	}
	return nil, nil
}

// unmarkedEncoding is that of a file with no byte order mark, which starts in ASCII.
func unmarkedEncoding(data []byte) encoding.Encoding {
	switch zero := bytes.IndexByte(data, 0); {
	case zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// parseDotenv goes line by line, so that a fault is reported by its number:
// godotenv's own errors quote the rest of the file.
func parseDotenv(path, text string) (dotenv, error) {
	file := dotenv{}
	plain := strings.NewReplacer("“", `"`, "”", `"`, "\u00a0", " ", "\u200b", "", "\ufeff", "", "\x1a", "")
	var problems []error
	for i, line := range lineEnd.Split(plain.Replace(text), -1) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		name, value, ok := parseLine(line)
		if !ok {
			problems = append(problems, fmt.Errorf("line %d of %s cannot be read: write NAME=value, with any quotes closed, or start the line with #", i+1, path))
		} else if value != "" {
			file[name] = entry{value, fmt.Sprintf("on line %d of %s", i+1, path)}
		}
	}
	return file, errors.Join(problems...)
}

// parseLine takes backslashes and dollars as they are, so that Windows paths
// survive: godotenv sees only stand-ins for them.
func parseLine(line string) (name, value string, ok bool) {
	m := assignment.FindStringSubmatch(line)
	if m == nil {
		return "", "", false
	}
	name, value = strings.ToUpper(m[1]), m[2]
	if strings.HasPrefix(value, "#") {
		return name, "", true
	}
	hide := strings.NewReplacer(`\`, "\ue000", "$", "\ue001")
	restore := strings.NewReplacer("\ue000", `\`, "\ue001", "$")
	parsed, err := godotenv.Unmarshal("value=" + hide.Replace(value) + "\n")
	return name, tidy(restore.Replace(parsed["value"])), err == nil && len(parsed) == 1
}
