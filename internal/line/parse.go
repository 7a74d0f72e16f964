package line

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// Limits on a line.
const (
	MaxParts    = 16
	maxSkills   = 20
	maxModifier = 11
	maxShirt    = 99
	maxFigure   = 12
	longestName = 5 // in words
)

// An Error is why a line cannot be read.
type Error struct {
	Problem event.ID
	Word    string // as typed; empty at the end of the line
	Verb    Verb   // of the part that it is in, if any
}

func (e *Error) Error() string { return fmt.Sprintf("%s at %q", e.Problem, e.Word) }

// Parse reads a line. skill finds a skill by any of its names. It returns an [*Error].
//
//	line = [player] [with] part { ["," | "and"] part }
func Parse(typed string, skill func(name string) (roster.SkillID, bool)) (Line, error) {
	p := &parser{lexicon: builtIn(), skillNamed: skill}
	p.tokens = p.scan(typed)
	for i := range p.tokens {
		p.tokens[i].keyword, p.tokens[i].length = longest(p.tokens[i:], p.word)
	}
	if p.player(&p.line.Player) && p.line.Player.Name != "" && p.peek().kind != word && p.peek().kind != comma {
		return Line{}, &Error{Problem: "line-no-action", Word: p.line.Player.Name}
	}
	if p.accept("with") {
		p.traits(&p.line.Player)
	}
	for p.separators(); p.err == nil && (p.peek().kind != end || p.line.Parts == nil); p.separators() {
		p.part()
	}
	if p.err != nil {
		return Line{}, p.err
	}
	return p.line, nil
}

type parser struct {
	lexicon
	skillNamed func(string) (roster.SkillID, bool)
	tokens     []token // those left
	line       Line
	verb       Verb
	err        *Error
}

func (p *parser) peek() token { return p.at(0) }

func (p *parser) at(i int) token {
	if i >= len(p.tokens) {
		return token{}
	}
	return p.tokens[i]
}

func (p *parser) next() token {
	t := p.peek()
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return t
}

// fail keeps the first problem, and ends the line.
func (p *parser) fail(problem event.ID, at token) {
	p.err, p.tokens = cmp.Or(p.err, &Error{problem, at.text, p.verb}), nil
}

// longest finds what the most words at the start are one name for, and counts them.
func longest[T any](tokens []token, find func(name string) (T, bool)) (found T, count int) {
	name := ""
	for i := 0; i < min(len(tokens), longestName) && tokens[i].kind == word; i++ {
		name = strings.TrimSpace(name + " " + tokens[i].text)
		if thing, ok := find(name); ok {
			found, count = thing, i+1
		}
	}
	return found, count
}

// keyword is the grammar's word that comes next, in English, and how many tokens it takes.
func (p *parser) keyword() (found string, count int) { return p.peek().keyword, p.peek().length }

func (p *parser) atKeyword() bool { return p.peek().length > 0 }

func (p *parser) accept(keyword string) bool {
	found, count := p.keyword()
	if found == keyword {
		p.tokens = p.tokens[count:]
	}
	return found == keyword
}

func (p *parser) separators() {
	for p.peek().kind == comma || p.accept("and") {
		if p.peek().kind == comma {
			p.next()
		}
	}
}

// number takes a token whose number must lie between two bounds.
func (p *parser) number(least, most int) int {
	t := p.next()
	n := t.number()
	if n < least || n > most || n == 0 && strings.ContainsAny(t.text, "123456789") {
		p.fail("line-bad-number", t)
	}
	return n
}

// player = shirt | name
func (p *parser) player(who *Player) bool {
	switch t := p.peek(); {
	case who.Named():
		return false
	case t.kind == shirt:
		who.Number = p.number(1, maxShirt)
	case t.kind == word && !p.atKeyword():
		who.Name = p.next().text
	}
	return who.Named()
}

// part = verb { detail }
func (p *parser) part() {
	keyword, _ := p.keyword()
	if _, ok := Verb(keyword).takes(); !ok && p.verb == "" {
		p.fail("line-no-action", p.peek())
		return
	} else if !ok {
		p.fail("line-stray-word", p.peek())
		return
	} else if len(p.line.Parts) == MaxParts {
		p.fail("line-too-long", p.peek())
	}
	p.accept(keyword)
	p.verb = Verb(keyword)
	part := &Part{Verb: p.verb}
	for current := part; current != nil; {
		current = p.detail(part, current)
	}
	p.line.Parts = append(p.line.Parts, *part)
}

// detail = clause | value | player
//
// It reads one for a part, or for the catch, landing, interception or second block that
// is current. It returns whichever is then current, or nil at the end of the part.
func (p *parser) detail(part, current *Part) *Part {
	if next := p.clause(part, current); next != nil {
		return next
	}
	if p.value(current, p.subject(part, current)) {
		return current
	}
	switch v := current.Verb; {
	case v.allows(takesOther) && p.player(&current.Other), current != part && v != Land && p.player(&current.Other):
		return current
	case v.allows(takesCatch) && part.To == nil && (p.peek().kind == shirt || v == Handoff && (p.peek().kind == target || p.peek().kind == word && !p.atKeyword())):
		part.To = &Part{Verb: Catch}
		return part.To
	case v.allows(takesLanding) && part.To == nil && p.peek().kind == signed:
		part.To = &Part{Verb: Land}
		return part.To
	}
	return nil
}

// clause = range | goal | "own" | "crowd" | "clear" | "mod" signed | "from" player { player }
//
//	| ("with" | "against") traits | "to" | "land" | "over" | "and" (player | dice | "block" | "stab")
func (p *parser) clause(part, current *Part) *Part {
	keyword, count := p.keyword()
	v, after := part.Verb, p.at(count)
	begin := func(sub **Part, verb Verb) {
		*sub = &Part{Verb: verb}
		current = *sub
	}
	switch {
	case part.Range == "" && (slices.Contains(Ranges(), Range(keyword)) && v.allows(takesRange) || Range(keyword) == Anywhere && v == Bomb):
		part.Range, current = Range(keyword), part
	case slices.Contains(Goals(), Goal(keyword)) && v.allows(takesGoal) && part.Goal == "":
		part.Goal = Goal(keyword)
	case keyword == "own" && v.allows(takesOwn):
		part.Own = true
	case keyword == "crowd" && current.Verb.allows(takesDice):
		current.Crowd = true
	case keyword == "clear" && v.allows(takesCatch) && part.Over == nil:
		part.Clear = true
	case keyword == "to" && v.allows(takesCatch) && part.To == nil:
		begin(&part.To, Catch)
	case keyword == string(Land) && v.allows(takesLanding) && part.To == nil:
		begin(&part.To, Land)
	case keyword == "over" && v.allows(takesCatch) && v != Handoff && part.Over == nil && !part.Clear:
		begin(&part.Over, Intercept)
	case keyword == "and" && (v == Block || v == Blitz) && part.Second == nil && (after.kind == shirt || after.kind == dice):
		begin(&part.Second, Block)
	case keyword == "and" && v == Stab && part.Second == nil && after.kind == shirt:
		begin(&part.Second, Stab)
	case keyword == "and" && part.Second == nil && withStab(v, Verb(after.keyword)):
		begin(&part.Second, Verb(after.keyword))
		count += after.length
	case v == Block && part.Second == nil && part.Other.Named() && p.peek().kind == shirt:
		begin(&part.Second, Block)
	default:
		return p.phrase(part, current)
	}
	p.tokens = p.tokens[count:]
	return current
}

// withStab reports whether two verbs make a Multiple Block of which either half is a Stab.
func withStab(first, second Verb) bool {
	return first == Stab && (second == Stab || second == Block) || first == Block && second == Stab
}

// phrase reads a clause that has something after its word.
func (p *parser) phrase(part, current *Part) *Part {
	switch {
	case current.Verb.allows(takesTarget|takesGoal) && p.accept("mod"):
		if p.peek().kind != signed {
			p.fail("line-needs-modifier", p.peek())
		}
		current.Mod += p.number(-maxModifier, maxModifier)
	case part.Verb.allows(takesFrom) && p.accept("from"):
		count := len(part.From)
		for who := (Player{}); p.player(&who); who = (Player{}) {
			part.From = append(part.From, who)
		}
		if len(part.From) == count || len(part.From) > maxModifier {
			p.fail("line-needs-player", p.peek())
		}
	case p.accept("with"):
		p.traits(p.subject(part, current))
	case current.Verb.allows(takesOther|takesFrom) && !part.Verb.allows(takesLanding) && p.accept("against"):
		if current.Verb.allows(takesOther) && p.peek().kind == shirt {
			p.player(&current.Other)
		} else {
			p.traits(&current.Other)
		}
	default:
		return nil
	}
	return current
}

// subject is whoever makes the current roll.
func (p *parser) subject(part, current *Part) *Player {
	switch current {
	case part, part.Second:
		return &p.line.Player
	case part.To:
		if current.Verb == Land {
			return &part.Other
		}
	}
	return &current.Other
}

// value = target | signed | dice | figure
func (p *parser) value(part *Part, subject *Player) bool {
	switch t, v := p.peek(), part.Verb; {
	case t.kind == target && v.allows(takesTarget) && part.Target == 0:
		part.Target = p.number(1, 6)
	case t.kind == signed && t.text[0] == '+' && v.allows(takesAssists) && part.Assists == 0:
		part.Assists = p.number(0, maxModifier)
	case t.kind == signed && t.text[0] == '-' && v.allows(takesMarkers) && part.Markers == 0:
		part.Markers = -p.number(-maxModifier, 0)
	case t.kind == dice && v.allows(takesDice) && part.Dice == 0:
		if part.Dice = p.number(-3, 3); part.Dice == 0 || part.Dice == -1 {
			p.fail("line-bad-number", t)
		}
	case t.kind == figure && v.allows(takesOther) && !v.allows(takesLanding):
		p.figure(&part.Other)
	case t.kind == figure:
		p.figure(subject)
	default:
		return false
	}
	return true
}

func (p *parser) figure(who *Player) {
	text := strings.ToLower(p.peek().text)
	*map[string]*int{"ma": &who.MA, "st": &who.ST, "ag": &who.AG, "pa": &who.PA, "av": &who.AV}[text[:2]] = p.number(1, maxFigure)
	who.Plus = who.Plus || strings.HasPrefix(text, "av") && strings.HasSuffix(text, "+")
	who.AGPlus = who.AGPlus || strings.HasPrefix(text, "ag") && strings.HasSuffix(text, "+")
}

// traits = trait { ["," | "and"] trait }
//
// A word such as dodge is both a skill and a verb. It is a verb after a comma, or before a detail.
func (p *parser) traits(who *Player) {
	if !p.trait(who) {
		p.fail("line-no-such-skill", p.peek())
	}
	for {
		before, afterComma := p.tokens, p.peek().kind == comma
		p.separators()
		keyword, count := p.keyword()
		_, isVerb := Verb(keyword).takes()
		_, words := p.skill()
		if count >= words && (count > 0 && !isVerb || isVerb && (afterComma || p.detailAt(count))) || !p.trait(who) {
			p.tokens = before
			return
		}
	}
}

func (p *parser) detailAt(i int) bool {
	t := p.at(i)
	return t.kind >= dice && t.kind <= shirt && t.kind != figure || slices.Contains([]string{"quick", "short", "long", "from", "to", "mod"}, t.keyword)
}

// trait = figure | skill [brackets]
func (p *parser) trait(who *Player) bool {
	if p.peek().kind == figure {
		p.figure(who)
		return true
	}
	id, count := p.skill()
	if count == 0 || len(who.Skills) == maxSkills {
		return false
	}
	p.tokens = p.tokens[count:]
	skill := roster.Skill{ID: id}
	switch t := p.peek(); {
	case t.kind == brackets && !strings.ContainsAny(t.text, "0123456789"):
		skill.Of = tables.Slug(p.next().text)
	case t.kind == brackets, t.kind == target && (id == "loner" || id == "bloodlust"):
		skill.Number = p.number(1, 6)
	}
	who.Skills = who.Skills.With(skill)
	return true
}

func (p *parser) skill() (found roster.SkillID, count int) { return longest(p.tokens, p.skillNamed) }
