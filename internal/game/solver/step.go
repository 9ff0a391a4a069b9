package solver

// A step is the last operation of an expression, between a part of the hand
// whose value is known and the rest, which must make the value need.
type step struct {
	need      fraction
	op        byte
	partFirst bool // the part is the left operand
}

// maxSteps is the most steps that one known value allows.
const maxSteps = 5

// appendSteps appends the steps by which known and another number make value.
//
// Only "zero times anything" and "zero over anything" are left out, since any
// number would do. No answer is missed: zero can instead be multiplied by the other
// digits one at a time, and those steps are here, with the digit as the known value.
func appendSteps(steps []step, known, value fraction) []step {
	if value.less(known) {
		steps = append(steps, step{need: known.distance(value), op: '-', partFirst: true})
	} else {
		steps = append(steps, step{need: known.distance(value), op: '+'})
	}
	if known == zero {
		return steps
	}
	steps = append(steps,
		step{need: value.over(known), op: '*'},
		step{need: value.plus(known), op: '-'},
		step{need: value.times(known), op: '/'},
	)
	if value != zero {
		steps = append(steps, step{need: known.over(value), op: '/', partFirst: true})
	}
	return steps
}

func (st step) write(part, rest term) term {
	if st.partFirst {
		return join(part, st.op, rest)
	}
	return join(rest, st.op, part)
}
