package tables

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"dugout/internal/phrase"

	"github.com/pelletier/go-toml/v2"
)

// A draft is a ruleset as its file states it. Rolls and effects stay as text
// for now, since the decoder would stop at the first bad one.
type draft struct {
	Ruleset
	Tables map[string]draftTable `toml:"tables"`
}

type draftTable struct {
	Table
	Rows []draftRow `toml:"rows"`
}

type draftRow struct {
	Row
	Roll   literal `toml:"roll"`
	Effect string  `toml:"effect"`
}

// A literal is a string or a bare number, as it was written.
type literal struct{ text string }

func (l *literal) UnmarshalText(text []byte) error {
	l.text = string(text)
	return nil
}

// newDraft starts from the parent's settings, for a file to write over.
func newDraft(parent *Ruleset) *draft {
	return &draft{Ruleset: Ruleset{
		Version:  1,
		Pregame:  slices.Clone(parent.Pregame),
		Postgame: slices.Clone(parent.Postgame),
		Numbers:  parent.Numbers,
		Variants: parent.Variants,
		Points:   parent.Points,

		Freebooters: parent.Freebooters,
		College:     parent.College,
		Kicking:     parent.Kicking,
		Tournament:  parent.Tournament,
		Easter:      parent.Easter,

		Edition:     parent.Edition,
		Draft:       parent.Draft,
		Redraft:     parent.Redraft,
		Prizes:      parent.Prizes,
		SPP:         parent.SPP,
		Advancement: parent.Advancement,
	}}
}

// decode adds a file to the draft, and reports whether it could be read through.
func (c *checker) decode(source []byte, d *draft) bool {
	tables, rules := d.Tables, d.Rules
	d.Tables, d.Rules = map[string]draftTable{}, map[string]Entry{}
	ok := c.decoded(toml.NewDecoder(bytes.NewReader(source)).DisallowUnknownFields().Decode(d))
	merge(c, "tables", d.Tables, tables)
	merge(c, "rules", d.Rules, rules)
	return ok
}

func merge[V any](c *checker, at place, into, earlier map[string]V) {
	for name := range into {
		if _, twice := earlier[name]; twice {
			c.failf(at.at(name), "%s is in two files", at.at(name))
		}
	}
	maps.Copy(into, earlier)
}

// decoded records the decoder's complaints. Unknown keys do not stop it.
func (c *checker) decoded(err error) bool {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		for _, e := range unknown.Errors {
			line, _ := e.Position()
			key := e.Key()
			c.add(fault{Problem: Problem{line, phrase.New("unknown key %s", quote(key[len(key)-1]))}})
		}
		return true
	}
	if err != nil {
		c.add(fault{Problem: syntaxProblem(err)})
	}
	return err == nil
}

func syntaxProblem(err error) Problem {
	cause := printable(strings.TrimPrefix(err.Error(), "toml: "))
	p := Problem{Message: phrase.New("this is not valid TOML: %s", cause)}
	if strings.Contains(cause, "cannot decode") || strings.Contains(cause, "cannot store") {
		p.Message = phrase.New("this is the wrong kind of value: text goes in quotes, a number does not, and a list goes in [ ]")
	}
	if e, ok := errors.AsType[*toml.DecodeError](err); ok {
		p.Line, _ = e.Position()
	}
	return p
}

// printable makes the decoder's message, which may repeat the file, safe to show.
func printable(message string) string {
	return fmt.Sprintf("%.200s", strings.Join(strings.FieldsFunc(message, unicode.IsControl), " "))
}
