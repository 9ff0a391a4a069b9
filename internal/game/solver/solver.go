// Package solver finds the play that makes a target from as many of a hand's
// digits as possible. docs/solver.md explains the method and why it is exact.
package solver

import (
	"strconv"

	"digitduel/internal/game/expr"
)

// maxSearched is the size of the largest hand that is searched. Every hand of
// this size or one less makes every target with all its digits, so a larger one
// can set pairs aside until it is that small. TestLargeHandsMakeEveryTarget
// tries them all.
const maxSearched = 15

// A Play is an expression that makes the target. The zero Play means that no
// part of the hand makes it.
type Play struct {
	Expression string // in ASCII, with every * written
	Used       []int  // the digits of Expression, in the order written
}

// Best returns a play that uses as many of the digits as any can with those
// operators, up to maxDigits. The order of the digits has no effect on the answer.
//
// The caller must pass 1-40 digits of 1-9, a target of 1-99 and a maxDigits of
// at least 1. Best does not modify digits, and is safe for concurrent use.
func Best(digits []int, target, maxDigits int, operators expr.Operators) Play {
	if operators == expr.PlusMinus {
		return bestSum(digits, target, maxDigits)
	}
	h := handOf(digits...)
	for size := min(len(digits), maxDigits); size > 0; size-- {
		// Low digits are left out first, because high ones make more targets.
		for unused := range h.parts(len(digits) - size) {
			core, padding := setPairsAside(h - unused)
			if t, ok := solve(core, whole(target)); ok {
				return playOf(t.text + padding)
			}
		}
	}
	return Play{}
}

// CanMake reports whether any of the digits make the target.
func CanMake(digits []int, target int, operators expr.Operators) bool {
	some, _ := ShortPlays(digits, operators)
	return some.has(target) || len(digits) > ShortPlay && Best(digits, target, len(digits), operators).Expression != ""
}

// setPairsAside shrinks h to a size that can be searched. The padding spends
// the pairs as "*d/d", which leaves the value of any expression as it was.
func setPairsAside(h hand) (core hand, padding string) {
	for h.size() > maxSearched {
		d := h.commonest()
		h -= 2 * single(d)
		padding += "*" + strconv.Itoa(d) + "/" + strconv.Itoa(d)
	}
	return h, padding
}

func playOf(expression string) Play {
	used := make([]int, 0, (len(expression)+1)/2)
	for _, c := range expression {
		if '1' <= c && c <= '9' {
			used = append(used, int(c-'0'))
		}
	}
	return Play{expression, used}
}
