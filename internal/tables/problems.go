package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/phrase"
)

// A Problem is one thing wrong with a file, in words fit for its author.
type Problem struct {
	Line    int // from 1; 0 if no one line is at fault
	Message *phrase.Message
}

// Words implements [phrase.Worder].
func (p Problem) Words() *phrase.Message {
	if p.Line == 0 {
		return p.Message
	}
	return phrase.New("line %d: %v", p.Line, p.Message)
}

func (p Problem) String() string { return p.Words().Error() }

// Problems is everything wrong with a file, from the top down.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// maxProblems is more than anybody would read.
const maxProblems = 100

// A place is the path to a value in a file, such as "tables.weather.rows.2".
type place string

func (p place) at(key any) place {
	if p == "" {
		return place(fmt.Sprint(key))
	}
	return place(fmt.Sprint(p, ".", key))
}

// A checker gathers faults, so that all of them can be reported at once.
type checker struct {
	faults []fault

	// written holds, for each table in the file, the position from 1 at which
	// each of its rows was written.
	written map[string]map[string]int
}

// A fault is a Problem whose line may still have to be found from its place.
type fault struct {
	Problem
	place place
	bare  *phrase.Message // its message less the name of its table, if it is in one
}

func (c *checker) add(f fault) {
	if len(c.faults) < maxProblems {
		c.faults = append(c.faults, f)
	}
}

func (c *checker) failf(at place, format phrase.Phrase, args ...any) {
	c.add(fault{Problem{Message: phrase.New(format, args...)}, at, nil})
}

// problems gives each fault its line in the source, if there is one.
func (c *checker) problems(source []byte) Problems {
	lines := indexLines(source)
	problems := make(Problems, len(c.faults))
	for i, f := range c.faults {
		problems[i] = Problem{cmp.Or(f.Line, lines.nearest(f.place)), f.Message}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return a.Line - b.Line })
	return problems
}
