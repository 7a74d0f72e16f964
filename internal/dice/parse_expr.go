package dice

// expr = sum [ test | target ]
func (p *parser) expr() (*Expr, error) {
	p.skip()
	p.start = p.at
	before := p.dice
	root, err := p.sum()
	if err != nil {
		return nil, err
	}
	e := &Expr{Root: root}
	p.skip()
	if p.targeted = p.sees(targetAhead); p.targeted {
		e.Test, err = p.target(p.dice - before)
	} else {
		e.Test, err = p.test()
	}
	return e, err
}

// test = relation [ "-" ] number
func (p *parser) test() (*Test, error) {
	relation, found := p.relation()
	if !found {
		return nil, nil
	}
	sign := 1
	if p.accept("-") {
		sign = -1
	}
	if p.skip(); p.sees(diceAhead) {
		return nil, refuse(p.at, "A total is tested against a plain number", "d6-d6>0")
	}
	target, err := p.constant()
	return &Test{relation, sign * int(target)}, err
}

// relation = ">=" | "<=" | ">" | "<" | "="
func (p *parser) relation() (Relation, bool) {
	switch {
	case p.take(">="), p.take("≥"):
		return atLeast, true
	case p.take("<="), p.take("≤"):
		return atMost, true
	case p.take(">"):
		return above, true
	case p.take("<"):
		return below, true
	}
	return exactly, p.take("==") || p.take("=")
}

// target = number "+"
//
// It is clear in "d6 4+" and "2d6 8+", but "3d6 4+" might be meant for each die.
func (p *parser) target(dice int) (*Test, error) {
	at := p.at
	target, err := p.constant()
	if err != nil {
		return nil, err
	}
	if dice > 1 && target <= 6 {
		return nil, refuse(at, "That target could be for the total or for each die", "3d6>=4 for the total, or 3d6t4 for each die")
	}
	p.take("+")
	p.skip()
	return &Test{atLeast, int(target)}, nil
}

// sum = product { ( "+" | "-" ) product }
func (p *parser) sum() (Node, error) { return p.chain(p.product, Plus, Minus) }

// product = factor { ( "*" | "/" ) factor }
func (p *parser) product() (Node, error) { return p.chain(p.factor, Times, Divide) }

// chain reads operands joined by either operator, grouping from the left.
func (p *parser) chain(operand func() (Node, error), either, or Operator) (Node, error) {
	left, err := operand()
	for err == nil {
		p.skip()
		at := p.at
		switch {
		case p.take(string(either)):
			left, err = join(at, left, either, operand)
		case p.take(string(or)):
			left, err = join(at, left, or, operand)
		default:
			return left, nil
		}
	}
	return nil, err
}

// join reads an operator's right side, and refuses arithmetic that is unsound.
func join(at int, left Node, o Operator, operand func() (Node, error)) (Node, error) {
	right, err := operand()
	if err != nil {
		return nil, err
	}
	b := Binary{left, o, right}
	if o == Divide && right.span() == (span{}) {
		return nil, refuse(at, "That is a division by zero", "d6/2")
	}
	if b.overflows() {
		return nil, refuse(at, "The total could be too large to hold exactly", "2d6*10000")
	}
	return b, nil
}

// factor = [ "-" ] primary
func (p *parser) factor() (Node, error) {
	if !p.accept("-") {
		return p.primary()
	}
	operand, err := p.primary()
	return Negation{operand}, err
}

// primary = group | pool | constant
//
// "2 d6" is read only at the start, since "2d6+1 d8" has two readings.
func (p *parser) primary() (Node, error) {
	switch {
	case p.accept("("):
		return p.group()
	case p.sees(diceAhead), p.at == p.start && p.sees(spacedAhead):
		return p.pool()
	}
	return p.constant()
}

// group = "(" sum ")"
func (p *parser) group() (Node, error) {
	opening := p.at - 1
	if p.depth++; p.depth > MaxDepth {
		return nil, refuse(opening, "Brackets can be at most 16 deep", "(2d6+1)*2")
	}
	inner, err := p.sum()
	p.depth--
	switch {
	case err != nil:
		return nil, err
	case p.accept(")"):
		return Group{inner}, nil
	case p.done():
		return nil, refuse(opening, "A bracket is never closed", "(2d6+1)*2")
	}
	return nil, p.unexpected()
}

// constant = number
func (p *parser) constant() (Number, error) {
	at := p.at
	n, found := p.number()
	if !found {
		return 0, p.unexpected()
	}
	if n >= maxTotal {
		return 0, refuse(at, "That number is too large", "d6+1000")
	}
	return Number(n), nil
}
