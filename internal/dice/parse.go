package dice

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Parse reads what a coach typed. Any error is an [*Error].
func Parse(text string) (Notation, error) {
	if utf8.RuneCountInString(text) > 3*MaxLength {
		return Notation{}, tooLong()
	}
	folded := []rune(Fold(text))
	end, start := labelAt(folded)
	label := strings.TrimSpace(string([]rune(text)[start:]))
	if utf8.RuneCountInString(label) > MaxLength {
		return Notation{}, &Error{Problem: "A label can have at most 200 characters", Example: "2d6 # armour"}
	}
	p, err := newParser(folded[:end])
	if err != nil {
		return Notation{}, err
	}
	parts, err := p.notation()
	if err != nil {
		return Notation{}, err
	}
	if end == start && parts[len(parts)-1].Tests != nil && laterTest.MatchString(string(folded[start:])) {
		return Notation{}, refuse(start, "The tests come first, with their modifiers, and any words after the last of them", "2+ 2+ 3+ -1 rush, rush, dodge")
	}
	n := Notation{Parts: parts, Label: label, Dice: p.dice, Modified: p.modified}
	if len(n.String()) > MaxLength {
		return Notation{}, tooLong()
	}
	return n, nil
}

// ParseExpr reads one expression, with no label. Unlike [Parse], it accepts one
// that has no dice. Any error is an [*Error].
func ParseExpr(text string) (*Expr, error) {
	p, err := newParser([]rune(Fold(text)))
	if err != nil {
		return nil, err
	}
	e, err := p.expr()
	switch {
	case err != nil:
		return nil, err
	case !p.done():
		return nil, p.unexpected()
	case len(e.String()) > MaxLength:
		return nil, tooLong()
	}
	return e, nil
}

// tooLong also refuses notation whose canonical form is too long, since that
// form is logged and must be readable again.
func tooLong() error {
	return &Error{Problem: "Dice notation can have at most 200 characters", Example: "10d6+5"}
}

// laterTest finds a test or a modifier among words, where it would be taken for a label and not rolled.
var laterTest = regexp.MustCompile(`[ ,;]([2-6]\+|[+-]\d+)($|[ ,;])`)

// A parser has a method for each rule of the grammar.
type parser struct {
	scanner
	dice     int  // named so far
	depth    int  // of brackets
	start    int  // of the expression being read
	targeted bool // that expression ended in a target, such as 4+
	modified []ModifiedTest
}

func newParser(text []rune) (*parser, error) {
	switch n := utf8.RuneCountInString(strings.TrimSpace(string(text))); {
	case n == 0:
		return nil, refuse(0, "There are no dice to roll: they come first, before any label", "2d6 armour")
	case n > MaxLength:
		return nil, tooLong()
	}
	return &parser{scanner: scanner{text: text}}, nil
}

// What tells the rules apart, where they begin alike.
var (
	repeatAhead = regexp.MustCompile(`^\d+ *x`)
	blockAhead  = regexp.MustCompile(`^(- *)?\d* *[dw]b`)
	testsAhead  = regexp.MustCompile(`^(\d+ *\+( *[+-] *\d+)*[ ,]*)+($|;)`)
	targetAhead = regexp.MustCompile(`^\d+\+ *($|;)`)
	diceAhead   = regexp.MustCompile(`^\d*[dw]`)
	spacedAhead = regexp.MustCompile(`^\d+ +[dw]`)
)

// notation = repeat { ";" repeat } [ ";" ]
func (p *parser) notation() (parts []Part, err error) {
	for {
		more, err := p.repeat()
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
		separated := p.accept(";")
		if p.skip(); p.done() {
			return parts, nil
		}
		if !separated {
			return nil, p.unexpected()
		}
	}
}

// repeat = [ number "x" ] part
func (p *parser) repeat() ([]Part, error) {
	p.skip()
	at, before, times := p.at, p.dice, 1
	if p.sees(repeatAhead) {
		times, _ = p.number()
		p.accept("x")
	}
	if times == 0 {
		return nil, refuse(at, "A roll cannot be made zero times", "3x2d6")
	}
	part, err := p.part()
	if err != nil {
		return nil, err
	}
	if p.dice == before {
		return nil, refuse(at, "That is a number with no dice", "2d6+1, or 3+ for a test")
	}
	if err := p.spend(at, min(times-1, MaxDice)*(p.dice-before)); err != nil {
		return nil, err
	}
	return slices.Repeat([]Part{part}, times), nil
}

// part = block | tests | expr
func (p *parser) part() (part Part, err error) {
	switch p.skip(); {
	case p.sees(blockAhead):
		part.Block, err = p.block()
	case p.sees(testsAhead):
		part.Tests, err = p.tests()
	default:
		if part.Expr, err = p.expr(); err == nil && p.targeted {
			if modifier, ok := plainD6(part.Expr.Root); ok {
				part = Part{Tests: []int{p.needs(part.Expr.Test.Target, modifier)}}
			}
		}
	}
	return part, err
}

// plainD6 returns what is added to a D6, if the node is no more than that.
func plainD6(n Node) (modifier int, ok bool) {
	switch n := n.(type) {
	case Pool:
		return 0, n.String() == "d6"
	case Group:
		return plainD6(n.Inner)
	case Binary:
		die, number := n.Left, n.Right
		if _, first := die.(Number); first && n.Operator == Plus {
			die, number = number, die
		}
		if constant, is := number.(Number); is && (n.Operator == Plus || n.Operator == Minus) {
			modifier, ok = plainD6(die)
			modifier, _ = n.Operator.Apply(modifier, int(constant))
		}
	}
	return modifier, ok
}

// needs folds a modifier into its test, and notes any that it changes.
func (p *parser) needs(target, modifier int) int {
	face := FaceNeeded(target, modifier)
	if modifier != 0 || face != target {
		p.modified = append(p.modified, ModifiedTest{target, modifier, face})
	}
	return face
}

// block = [ "-" ] [ number ] "db"
func (p *parser) block() (int, error) {
	at, sign := p.at, 1
	if p.take("-") {
		sign = -1
	}
	p.skip()
	count := p.numberOr(1)
	p.skip()
	p.at += len("db")
	if count < 1 || count > 3 || sign*count == -1 {
		return 0, refuse(at, "A block has 1, 2 or 3 dice, or -2 or -3 uphill", "2db")
	}
	return sign * count, p.spend(at, count)
}

// tests = number "+" modifiers { [ "," ] number "+" modifiers }
func (p *parser) tests() (targets []int, err error) {
	start := p.at
	for {
		at := p.at
		target, found := p.number()
		if !found {
			return targets, p.spend(start, len(targets))
		}
		p.accept("+")
		modifier, err := p.modifiers()
		if err != nil {
			return nil, err
		}
		if target > 6 || target < 1 || target == 1 && modifier == 0 {
			return nil, refuse(at, "A D6 test runs from 2+ to 6+", "3+, or 2d6>=8 for two dice")
		}
		targets = append(targets, p.needs(target, modifier))
		for p.accept(",") {
			p.skip()
		}
	}
}

// modifiers = { ( "+" | "-" ) constant }
func (p *parser) modifiers() (sum int, err error) {
	for {
		sign := 1
		if p.accept("-") {
			sign = -1
		} else if !p.accept("+") {
			return sum, nil
		}
		p.skip()
		n, err := p.constant()
		if err != nil {
			return 0, err
		}
		sum += sign * int(n)
	}
}

// spend counts dice against the limit.
func (p *parser) spend(at, dice int) error {
	if dice > MaxDice-p.dice {
		return refuse(at, "One command can roll at most 1,000 dice", "100d6")
	}
	p.dice += dice
	return nil
}

// unexpected refuses what comes next, guessing at what was meant.
func (p *parser) unexpected() error {
	switch p.skip(); {
	case p.done():
		return refuse(p.at, "A number or dice must come next", "2d6+1")
	case p.sees(suffixWord):
		return refuse(p.at, "A suffix must touch its dice, and a target comes last", "4d6kh3, or 2d6 # t1 for a label")
	case p.sees(repeatWord):
		return refuse(p.at, "A repeat goes before its dice", "3x2d6 for three rolls, or 2d6*3 to multiply")
	case p.sees(diceAhead):
		return refuse(p.at, "Dice need a sign between them", "2d6+d8 for one total, or 2d6; d8 for two rolls")
	}
	return refuse(p.at, "The character %q is not understood there", "2d6+1 # armour", p.text[p.at])
}
