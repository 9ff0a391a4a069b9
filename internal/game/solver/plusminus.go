package solver

import (
	"math/bits"
	"slices"
	"strconv"
)

// bestSum is Best with only plus and minus. Whatever its signs and brackets,
// such an expression adds some digits and subtracts others, so it is enough to
// choose for each digit whether it is added, subtracted or left out.
func bestSum(digits []int, target, maxDigits int) Play {
	digits = slices.Sorted(slices.Values(digits))
	made := make([]sums, len(digits)+1) // made[i] is of digits[:i]
	made[0] = sums{1}                   // no digits make 0
	for i, d := range digits {
		made[i+1] = made[i].with(d)
	}
	allowed := uint64(2)<<min(maxDigits, len(digits)) - 1
	size := bits.Len64(made[len(digits)].sizes(target)&allowed) - 1
	if size < 1 {
		return Play{}
	}

	var added, subtracted string
	for i, d := range slices.Backward(digits) {
		switch {
		case made[i].has(target-d, size-1):
			added += "+" + strconv.Itoa(d)
			target, size = target-d, size-1
		case made[i].has(target+d, size-1):
			subtracted += "-" + strconv.Itoa(d)
			target, size = target+d, size-1
		}
	}
	return playOf(added[1:] + subtracted) // The target is positive, so a digit was added.
}

// sums says what some digits can make: bit n of sums[v] is set if n of them make
// v. Negative values are left out, since swapping every sign turns v into -v.
type sums []uint64

// with returns the sums of the same digits and d.
func (s sums) with(d int) sums {
	next := make(sums, len(s)+d)
	for v := range next {
		next[v] = s.sizes(v) | (s.sizes(v-d)|s.sizes(v+d))<<1
	}
	return next
}

// sizes returns a bit for each number of digits that makes value.
func (s sums) sizes(value int) uint64 {
	value = max(value, -value)
	if value < len(s) {
		return s[value]
	}
	return 0
}

func (s sums) has(value, size int) bool { return size >= 0 && s.sizes(value)>>size&1 == 1 }
