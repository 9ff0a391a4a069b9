package solver

import (
	"iter"
	"math/bits"
)

// A hand is a multiset of digits: nine counts of countBits each, the count of
// 1s lowest. No count comes near its limit, so hands add and subtract as numbers.
type hand uint64

const (
	countBits = 7
	countMask = 1<<countBits - 1
)

func handOf(digits ...int) hand {
	var h hand
	for _, d := range digits {
		h += single(d)
	}
	return h
}

// single returns the hand that holds only d.
func single(d int) hand { return 1 << (countBits * (d - 1)) }

func (h hand) count(d int) int { return int(h >> (countBits * (d - 1)) & countMask) }

// lowest returns the smallest digit of a hand that is not empty.
func (h hand) lowest() int { return bits.TrailingZeros64(uint64(h))/countBits + 1 }

// size returns the sum of the counts. They are the digits of h in base 128, and a
// number and the sum of those digits leave the same remainder when divided by 127.
func (h hand) size() int { return int(h % countMask) }

func (h hand) digits() (digits []int) {
	for ; h != 0; h -= single(h.lowest()) {
		digits = append(digits, h.lowest())
	}
	return digits
}

func (h hand) sum() int {
	sum := 0
	for d := 1; d <= 9; d++ {
		sum += d * h.count(d)
	}
	return sum
}

func (h hand) distinct() int {
	n := 0
	for d := 1; d <= 9; d++ {
		n += min(h.count(d), 1)
	}
	return n
}

// commonest returns the digit held most often, the lowest if several tie.
func (h hand) commonest() int {
	best := 1
	for d := 2; d <= 9; d++ {
		if h.count(d) > h.count(best) {
			best = d
		}
	}
	return best
}

// parts yields each distinct way to take size digits from h, low digits first.
func (h hand) parts(size int) iter.Seq[hand] {
	return func(yield func(hand) bool) { h.extend(0, size, yield) }
}

// extend yields part with each choice of missing more digits from h, and
// reports whether yield wants more.
func (h hand) extend(part hand, missing int, yield func(hand) bool) bool {
	if missing == 0 {
		return yield(part)
	}
	for h.size() >= missing {
		d := single(h.lowest())
		if !(h - d).extend(part+d, missing-1, yield) {
			return false
		}
		h &^= d * countMask // every choice with this digit has been seen
	}
	return true
}

// splits yields each way to divide h in two, once: the smaller part and the
// rest, smallest parts first.
func (h hand) splits() iter.Seq2[hand, hand] {
	return func(yield func(part, rest hand) bool) {
		for size := 1; 2*size <= h.size(); size++ {
			for part := range h.parts(size) {
				rest := h - part
				mirrored := rest.size() == size && rest < part
				if !mirrored && !yield(part, rest) {
					return
				}
			}
		}
	}
}
