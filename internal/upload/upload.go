// Package upload works out what a commissioner's file is, and what it would
// change in their server's house rules. It changes nothing itself.
package upload

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"dugout/internal/phrase"
	"dugout/internal/tables"
	"dugout/internal/upload/grid"
	"dugout/internal/upload/rolltable"
)

// A File is what was uploaded, with the options that came with it.
type File struct {
	grid.File
	Table string // what to call the table, if not as the file does
	Dice  string
}

// A Plan is a sound upload, which is either a table or a ruleset.
type Plan struct {
	Name    string
	Table   *tables.Table
	Ruleset *tables.Ruleset
	Parent  *tables.Ruleset // what Ruleset extends, if anything
	Notes   []tables.Problem

	Rules         string // the server's rules, once it is applied
	Before, After *tables.House
}

// Read reads a file for a server that plays under the named rules. Its error
// is always [tables.Problems].
func Read(file File, house *tables.House, rules string) (*Plan, error) {
	p := &Plan{Rules: house.Book(rules).Name, Before: house}
	read := p.readTable
	if IsRuleset(file) {
		read = p.readRuleset
	}
	if err := read(file); err != nil {
		return nil, err
	}
	return p, nil
}

func problemf(format phrase.Phrase, args ...any) tables.Problems {
	return tables.Problems{{Message: phrase.New(format, args...)}}
}

func (p *Plan) readTable(file File) error {
	s, err := rolltable.Read(file.File, rolltable.Options{Asked: file.Table, Dice: file.Dice, Replaced: func(name string) *tables.Table {
		return p.Before.Book(p.Rules).Tables[p.tableName(cmp.Or(file.Table, name))]
	}})
	if err != nil {
		return err
	}
	p.Name, p.Table, p.Notes = p.tableName(cmp.Or(file.Table, s.Name)), s.Table, s.Notes
	if err := p.checkRoom(); err != nil {
		return err
	}
	switch {
	case s.Titled:
	case file.Table != "":
		p.Table.Title = cmp.Or(titleFrom(file.Table), p.Name)
	case s.Table.Title == rolltable.Untitled:
		p.Notes = append(p.Notes, tables.Problem{Message: phrase.New("nothing in the file names the table: give it a name with the table option")})
	}
	if old := p.Replaced(); old != nil && tables.Slug(p.Table.Title) == p.Name {
		p.Table.Title = old.Title
	}
	p.After = p.Before.WithTable(p.Name, p.Table)
	return p.checkFit(s.Lines)
}

// titleFrom keeps the spelling of a name that was typed, as "Ref's Whim" is.
func titleFrom(typed string) string {
	if strings.Contains(typed, "/") {
		return ""
	}
	return strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// tableName takes "Kick-off table" or "bb2020/kickoff" to mean kickoff.
func (p *Plan) tableName(asked string) string {
	if prefix, rest, ok := strings.Cut(asked, "/"); ok {
		if _, isRuleset := p.Before.Base.Ruleset(tables.Slug(prefix)); isRuleset {
			asked = rest
		}
	}
	name := tables.Slug(asked)
	if p.Before.Tables[name] != nil {
		return name
	}
	base, _ := p.Before.Base.Ruleset(p.Rules)
	bare := strings.TrimSuffix(strings.TrimSuffix(name, "-table"), "-chart")
	for _, candidate := range []string{name, bare, strings.ReplaceAll(bare, "-", "")} {
		if found, ok := (tables.Book{Ruleset: base}).Find(candidate); ok {
			return found.Name
		}
	}
	return name
}

func (p *Plan) checkRoom() error {
	if err := tables.CheckTableName(p.Name); err != nil {
		return problemf("%v: give another with the table option", err)
	}
	if _, taken := p.Before.Base.Ruleset(p.Name); taken {
		return problemf("%q is the name of a ruleset: give the table another with the table option", p.Name)
	}
	if own := p.Before.Tables; own[p.Name] == nil && len(own) >= tables.MaxTables {
		return problemf("a server may have %d tables of its own: remove one first", tables.MaxTables)
	}
	return nil
}

// checkFit refuses a table that the server's own rules could not be played
// with, or that would put another of its tables out of use there.
func (p *Plan) checkFit(lines []int) error {
	others := slices.DeleteFunc(p.Before.Names(), func(name string) bool { return name == p.Name || !uses(p.Before, p.Rules, name) })
	var problems tables.Problems
	for _, m := range p.After.Clashes(p.Rules, p.Name, others) {
		problem := tables.Problem{Message: m.Reason}
		if m.Row > 0 {
			problem.Line = lines[m.Row-1]
		}
		problems = append(problems, problem)
	}
	if problems == nil {
		return nil
	}
	return append(problems, problemf("so the %s rules could not be played with it as %q: %s", p.Rules, p.Name, p.remedy())...)
}

func (p *Plan) remedy() *phrase.Message {
	const mend phrase.Phrase = "mend the file, upload first any table that it leads to, or give it another name with the table option"
	for _, r := range p.After.Library.Rulesets() {
		if r.Name != p.Rules && uses(p.After, r.Name, p.Name) {
			return phrase.New("%s; or choose rules that it fits, as with /league setup rules:%s", mend, r.Name)
		}
	}
	return phrase.New(mend)
}
