package expr

// takeDigits matches the typed numbers with the hand. It returns the digits
// that the hand supplies and one number that it does not, if there is any.
//
// A number that no hand could hold is reported ahead of a digit that this hand
// lacks, because naming it reveals nothing about the hand.
func takeDigits(tokens []token, hand []int) (used []int, lacking string) {
	held := countDigits(hand)
	used = make([]int, 0, (len(tokens)+1)/2)
	for _, t := range tokens {
		if t.kind != numeral {
			continue
		}
		digit := loneDigit(t.digits)
		switch {
		case digit != 0 && (hand == nil || held[digit] > 0):
			held[digit]--
			used = append(used, digit)
		case hand == nil:
		case lacking == "" || digit == 0 && loneDigit(lacking) != 0:
			lacking = t.digits
		}
	}
	return used, lacking
}

func countDigits(hand []int) (held [10]int) {
	for _, digit := range hand {
		if 1 <= digit && digit <= 9 {
			held[digit]++
		}
	}
	return held
}

// loneDigit returns the value of a number that a hand could hold, or else 0.
func loneDigit(digits string) int {
	if len(digits) != 1 {
		return 0
	}
	return int(digits[0] - '0')
}
