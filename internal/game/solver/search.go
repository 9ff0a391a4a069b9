package solver

// solve returns an expression for value that uses all the digits of h, if there is one.
//
// The first search keeps to small whole numbers. It nearly always succeeds, is quick,
// and gives expressions that are easy to follow. Only the second is complete.
func solve(h hand, value fraction) (term, bool) {
	if t, ok := (&search{simpleOnly: true}).find(h, value); ok {
		return t, true
	}
	return new(search).find(h, value)
}

// maxSimple is the largest number that the first search uses. It affects the
// speed and the choice of expression, never whether one is found.
const maxSimple = 200

// A search works backwards from the value wanted.
type search struct {
	simpleOnly bool
	failed     map[goal]bool
}

// A goal is a value to be made from all the digits of a hand.
type goal struct {
	hand  hand
	value fraction
}

func (s *search) allows(f fraction) bool {
	return !s.simpleOnly || f.den == 1 && f.num <= maxSimple
}

// find tries every split of h as the two sides of the last operator.
func (s *search) find(h hand, value fraction) (term, bool) {
	if h.size() == 1 {
		return digitTerm(h.lowest()), value == whole(h.lowest())
	}
	if !s.allows(value) || keepsTable(h) && !tableOf(h).has(value) || s.failed[goal{h, value}] {
		return term{}, false
	}
	for part, rest := range h.splits() {
		if t, ok := s.findSplit(part, rest, value); ok {
			return t, true
		}
	}
	if s.failed == nil {
		s.failed = map[goal]bool{}
	}
	s.failed[goal{h, value}] = true
	return term{}, false
}

// findSplit takes each value of part in turn, and searches rest for the other operand.
func (s *search) findSplit(part, rest hand, value fraction) (term, bool) {
	for _, k := range tableOf(part) {
		known := k.fraction()
		if !s.allows(known) {
			break // the simple values come first
		}
		for _, st := range appendSteps(make([]step, 0, maxSteps), known, value) {
			if restTerm, ok := s.find(rest, st.need); ok {
				partTerm, _ := solve(part, known) // its table has the value
				return st.write(partTerm, restTerm), true
			}
		}
	}
	return term{}, false
}
