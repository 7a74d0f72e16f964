package upload

import (
	"errors"
	"path"
	"regexp"
	"strings"

	"dugout/internal/tables"
	"dugout/internal/tables/sheet"
)

var (
	rulesetLine = regexp.MustCompile(`(?m)^[\s\p{Zs}]*(?:(?:name|extends)[\s\p{Zs}]*=[\s\p{Zs}]*["'“‘„]|\[(?:numbers|variants|tables\.[\w-]+)\]\s*$)`)
	extendsLine = regexp.MustCompile(`(?m)^\s*extends\s*=`)
	fenceLine   = regexp.MustCompile("(?m)^[ \t]*```\\w*[ \t]*$")
	oddSpace    = regexp.MustCompile(`\p{Zs}`)
	curlyValue  = regexp.MustCompile(`([=\[,] *)[“„]([^"“”„\n]*)[”“]`)
)

// isRuleset goes by the content as well as the name, since Discord calls any
// long paste message.txt.
func isRuleset(filename, text string) bool {
	return strings.EqualFold(path.Ext(filename), ".toml") || rulesetLine.MatchString(text)
}

func (p *Plan) readRuleset(file File, text string) (err error) {
	switch {
	case file.Table != "" || file.Dice != "":
		return problemf("this is a whole ruleset, which names its own tables and dice: leave out the table and dice options")
	case strings.TrimSpace(text) == "":
		return problemf(`the file is empty: a ruleset starts with lines such as name = "our-league" and extends = %q`, p.Rules)
	}
	text = p.unpaste(text)
	if p.Ruleset, p.Parent, err = p.Before.Parse([]byte(text)); err != nil {
		if problems, _ := errors.AsType[tables.Problems](err); tables.IsTOML([]byte(text)) && !extendsLine.MatchString(text) {
			return append(problemf("the ruleset extends nothing, so it must state everything: to start from this server's rules, add extends = %q", p.Rules), problems...)
		}
		return err
	}
	name := p.Ruleset.Name
	switch own := p.Before.Rulesets; {
	case p.Before.Tables[name] != nil || p.Ruleset.Tables[name] != nil:
		return problemf("%q is the name of a table: give the ruleset another", name)
	case own[name] == nil && len(own) >= tables.MaxRulesets:
		return problemf("a server may have %d rulesets of its own: remove one first", tables.MaxRulesets)
	}
	p.Name, p.Rules, p.After = name, name, p.Before.WithRuleset(p.Ruleset)
	return nil
}

// unpaste undoes what a chat, a web page or a word processor does to TOML. It
// leaves sound TOML alone, and keeps every line where it was.
func (p *Plan) unpaste(text string) string {
	for _, repair := range []struct {
		pattern    *regexp.Regexp
		with, note string
	}{
		{fenceLine, "", "the lines of backticks round it were left out"},
		{oddSpace, " ", "no-break spaces were read as ordinary ones"},
		{curlyValue, `$1"$2"`, "curly quotes round values were read as straight ones"},
	} {
		if mended := repair.pattern.ReplaceAllString(text, repair.with); mended != text && !tables.IsTOML([]byte(text)) {
			text, p.Notes = mended, append(p.Notes, sheet.Note{Message: repair.note})
		}
	}
	return text
}
