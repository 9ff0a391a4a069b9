package solver

import "math/bits"

// A fraction is a rational number that is not negative, in lowest terms. Signs
// are never needed: if a and b make c, then |a| and |b| make |c|.
//
// Nothing overflows. Call num+den the height: a digit's is at most 10, a
// target's at most 100, and no result is higher than the product of its
// operands' heights, even before it is reduced. A search combines one target
// with at most maxSearched digits, so every number is at most 10^17.
type fraction struct{ num, den uint64 }

var zero = whole(0)

func whole(n int) fraction { return fraction{uint64(n), 1} }

func (a fraction) less(b fraction) bool { return a.num*b.den < b.num*a.den }

func (a fraction) plus(b fraction) fraction {
	return reduce(a.num*b.den+b.num*a.den, a.den*b.den)
}

// distance returns the larger of a and b minus the smaller.
func (a fraction) distance(b fraction) fraction {
	x, y := a.num*b.den, b.num*a.den
	return reduce(max(x, y)-min(x, y), a.den*b.den)
}

func (a fraction) times(b fraction) fraction { return reduce(a.num*b.num, a.den*b.den) }

// over returns a/b for a b that is not zero.
func (a fraction) over(b fraction) fraction { return reduce(a.num*b.den, a.den*b.num) }

func reduce(num, den uint64) fraction {
	if num == 0 || den == 1 {
		return fraction{num, 1}
	}
	g := gcd(num, den)
	if g == 1 {
		return fraction{num, den}
	}
	return fraction{num / g, den / g}
}

// gcd is Stein's algorithm, for positive numbers.
func gcd(a, b uint64) uint64 {
	twos := bits.TrailingZeros64(a | b)
	a >>= bits.TrailingZeros64(a)
	for b != 0 {
		b >>= bits.TrailingZeros64(b)
		a, b = min(a, b), max(a, b)-min(a, b)
	}
	return a << twos
}
