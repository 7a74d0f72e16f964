package audit

import (
	"fmt"
	"regexp"
)

// plainKey is every key that a log uses. Go matches a key to a field whatever
// its case, and other readers do not, so a capital could show two faces.
var plainKey = regexp.MustCompile(`^[a-z0-9_-]+$`)

// checkKeys refuses an object with a repeated key, or with one that is not
// plain. The data must be valid JSON.
func checkKeys(data []byte) error {
	type member struct {
		object int // where it opens
		key    string
	}
	var open []int
	var last []byte // the newest string
	seen := map[member]bool{}
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '{':
			open = append(open, i)
		case '}':
			open = open[:len(open)-1]
		case '"':
			end := closingQuote(data, i)
			last, i = data[i+1:end], end
		case ':':
			m := member{open[len(open)-1], string(last)}
			if !plainKey.Match(last) {
				return fmt.Errorf("the key %s is not in plain lower case", quote(m.key))
			}
			if seen[m] {
				return fmt.Errorf("the key %s is given twice", quote(m.key))
			}
			seen[m] = true
		}
	}
	return nil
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
