package upload

import (
	"errors"
	"path"
	"regexp"
	"strings"

	"dugout/internal/tables"
	"dugout/internal/upload/rolltable"
)

var (
	rulesetLine = regexp.MustCompile(`(?m)^[\s\p{Zs}]*(?:(?:name|extends)[\s\p{Zs}]*=[\s\p{Zs}]*["'“‘„]|\[(?:numbers|variants|tables\.[\w-]+)\]\s*$)`)
	extendsLine = regexp.MustCompile(`(?m)^\s*extends\s*=`)
)

// IsRuleset goes by the content as well as the name, since Discord calls any
// long paste message.txt.
func IsRuleset(file File) bool {
	return strings.EqualFold(path.Ext(file.Name), ".toml") || rulesetLine.MatchString(file.Text)
}

func (p *Plan) readRuleset(file File) error {
	text, err := file.Text, file.Err
	switch {
	case err != nil:
		return rolltable.Problems(err)
	case file.Table != "" || file.Dice != "":
		return problemf("this is a whole ruleset, which names its own tables and dice: leave out the table and dice options")
	case strings.TrimSpace(text) == "":
		return problemf(`the file is empty: a ruleset starts with lines such as name = "our-league" and extends = %q`, p.Rules)
	}
	if p.Ruleset, p.Parent, err = p.Before.Parse([]byte(text)); err != nil {
		if problems, _ := errors.AsType[tables.Problems](err); tables.IsTOML([]byte(text)) && !extendsLine.MatchString(text) {
			return append(problemf("the ruleset extends nothing, so it must state everything: to start from this server's rules, add extends = %q", p.Rules), problems...)
		} else if !tables.IsTOML([]byte(text)) && (strings.ContainsAny(text, "“”„‘\u00a0") || strings.Contains(text, "```")) {
			return append(problems, problemf(`if it was pasted, delete any lines of backticks, and retype curly quotes as " and no-break spaces as spaces`)...)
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
