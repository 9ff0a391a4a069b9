package expr

// A reading is the normalized form and the value of a well-formed expression.
type reading struct {
	normalized string
	value      string // empty after a division by zero
}

// A parser evaluates and normalizes as it reads, so it builds no tree.
//
//	sum     = product { ("+" | "-") product }
//	product = operand { ["*" | "/"] operand }
//	operand = ("+" | "-") operand | numeral | opener sum closer
//
// The "*" of a product may be left out only beside a bracket.
type parser struct {
	tokens     []token
	operators  Operators
	next       int
	normalized []byte
	undefined  bool // A division by zero must not hide a later syntax error.
}

func parse(tokens []token, operators Operators) (reading, *fault) {
	p := parser{tokens: tokens, operators: operators, normalized: make([]byte, 0, len(tokens))}
	value, err := p.sum()
	switch {
	case err != nil:
		return reading{}, err
	case p.peek().kind != end:
		return reading{}, p.unexpected(p.peek())
	case p.undefined:
		return reading{normalized: string(p.normalized)}, nil
	}
	return reading{normalized: string(p.normalized), value: value.String()}, nil
}

func (p *parser) sum() (number, *fault) {
	total, err := p.product()
	for err == nil {
		op := p.peek().kind
		if op != '+' && op != '-' {
			break
		}
		p.accept(op)
		var term number
		term, err = p.product()
		if err == nil {
			total = p.apply(op, total, term)
		}
	}
	return total, err
}

func (p *parser) product() (number, *fault) {
	total, err := p.operand()
	for err == nil {
		t := p.peek()
		op, ok := p.productOperator()
		if !ok {
			break
		}
		if p.operators.forbids(op) {
			return zero, forbidden(t)
		}
		var factor number
		factor, err = p.operand()
		if err == nil {
			total = p.apply(op, total, factor)
		}
	}
	return total, err
}

// productOperator reads a "*" or "/", or supplies the "*" that a bracket implies.
func (p *parser) productOperator() (op kind, ok bool) {
	switch k := p.peek().kind; {
	case k == '*' || k == '/':
		p.accept(k)
		return k, true
	case isOpener(k), k == numeral && isCloser(p.previous().kind):
		p.normalized = append(p.normalized, '*')
		return '*', true
	}
	return 0, false
}

func (p *parser) operand() (number, *fault) {
	switch t := p.peek(); {
	case t.kind == numeral:
		p.next++
		p.normalized = append(p.normalized, t.digits...)
		return wholeNumber(t.digits), nil
	case t.kind == '+' || t.kind == '-':
		return p.signed(t.kind)
	case isOpener(t.kind):
		return p.bracketed(t)
	default:
		return zero, p.missingOperand(t)
	}
}

func (p *parser) signed(sign kind) (number, *fault) {
	p.accept(sign)
	value, err := p.operand()
	if err != nil {
		return zero, err
	}
	return p.apply(sign, zero, value), nil
}

func (p *parser) bracketed(opener token) (number, *fault) {
	p.accept('(')
	value, err := p.sum()
	if err != nil {
		return zero, err
	}
	if t := p.peek(); t.kind != closerOf(opener.kind) {
		return zero, p.unclosed(opener, t)
	}
	p.accept(')')
	return value, nil
}

func (p *parser) apply(op kind, a, b number) number {
	if op == '/' && b == zero {
		p.undefined = true
		return zero
	}
	return calculate(op, a, b)
}

// accept consumes a token, and appends spelling to the normalized form.
func (p *parser) accept(spelling kind) {
	p.next++
	p.normalized = append(p.normalized, byte(spelling))
}

func (p *parser) peek() token { return p.at(p.next) }

func (p *parser) previous() token { return p.at(p.next - 1) }

func (p *parser) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{kind: end}
	}
	return p.tokens[i]
}
