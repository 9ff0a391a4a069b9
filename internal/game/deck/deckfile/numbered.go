package deckfile

import (
	"strconv"
	"strings"
)

// numberEnds are what may come between a line's number and its card.
const numberEnds = " .):"

// readNumbered reads lines like "1. three". They may count from 0, as pandas
// does. Neither 0 nor 1 is a card, so no rank is mistaken for the first number.
func readNumbered(r reading, text part) (reading, bool) {
	titles, first := firstNumbered(text)
	r.number = first
	for line, rest := text.cut("\n"); titles >= 0 && line.text != ""; line, rest = rest.cut("\n") {
		switch n, cards := cutNumber(line); {
		case titles == 0:
			r.checkNumber(line, n)
			r.addLine(cards)
		case isTitle(line):
			r.title = line.text
			titles--
		default:
			return r, false
		}
	}
	return r, titles == 0
}

func (r *reading) checkNumber(line part, n int) {
	if r.misnumbered.text == "" && n == r.number {
		r.number++
	} else if r.misnumbered.text == "" {
		r.misnumbered = line
	}
}

// firstNumbered returns the index of the line that starts the count, or -1, and its
// number. It looks for a 0 or 1 whose count goes on in either of the next two
// lines, or else counts back from 11, so that one bad line does not hide the numbering.
func firstNumbered(text part) (index, number int) {
	n, next := -1, -1
	for i := -2; text.text != ""; i++ {
		var line part
		line, text = text.cut("\n")
		third, _ := cutNumber(line)
		switch {
		case n < 0 || next != n+1 && third != n+2:
		case n <= 1:
			return i, n
		case n == 11:
			return max(i-10, 0), 1
		}
		n, next = next, third
	}
	return -1, 0
}

// cutNumber splits "12. three", or a data frame's "12.0 three", into 12 and
// "three". The number is -1 if there is none.
func cutNumber(line part) (int, part) {
	digits, _ := line.cut(numberEnds)
	if digits.text == "" || len(digits.text) > 9 || digits.skip("0123456789").text != "" {
		return -1, line
	}
	n, _ := strconv.Atoi(digits.text)
	rest := line.from(len(digits.text))
	if strings.HasPrefix(rest.text, ".0 ") {
		rest = rest.from(len(".0 "))
	}
	return n, rest.skip(numberEnds + "-")
}
