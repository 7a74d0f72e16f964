package audit

import (
	"encoding/json"
	"regexp"

	"dugout/internal/phrase"
)

// plainKey is the form of every field's name. Go matches a key to a field
// whatever its case and other readers do not, so a capital could show two faces.
var plainKey = regexp.MustCompile(`^[a-z0-9_-]+$`)

// namesDepth is how deep the objects lie whose keys are names, not fields: an
// export's seals, a body's request, a ruleset's tables.
const namesDepth = 2

// checkKeys refuses an object with a repeated key, or with a field whose name is
// not plain. The data must be valid JSON.
func checkKeys(data []byte) error {
	type member struct {
		object int // where it opens
		key    string
	}
	var open []int
	var last []byte // the newest string, in its quotes
	seen := map[member]bool{}
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '{', '[':
			open = append(open, i)
		case '}', ']':
			open = open[:len(open)-1]
		case '"':
			end := closingQuote(data, i)
			last, i = data[i:end+1], end
		case ':':
			key, err := readKey(last, len(open))
			if err != nil {
				return err
			}
			m := member{open[len(open)-1], key}
			if seen[m] {
				return phrase.New("the key %s is given twice", quote(key))
			}
			seen[m] = true
		}
	}
	return nil
}

func readKey(quoted []byte, depth int) (string, error) {
	key := string(quoted[1 : len(quoted)-1])
	switch {
	case plainKey.MatchString(key):
		return key, nil
	case depth == namesDepth:
		err := json.Unmarshal(quoted, &key)
		return key, err
	}
	return "", phrase.New("the key %s is not in plain lower case", quote(key))
}

func closingQuote(data []byte, opening int) int {
	i := opening + 1
	for ; data[i] != '"'; i++ {
		if data[i] == '\\' {
			i++
		}
	}
	return i
}
