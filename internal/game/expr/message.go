package expr

import (
	"slices"

	"digitduel/internal/reason"
)

// quoteLimit is the most of an expression or a value that a message repeats.
const quoteLimit = 40

// Right is the sentence for a correct expression.
func Right(normalized, value string) reason.Sentence {
	return reason.Correct("%s is %s.", shorten(normalized), shorten(value))
}

// notInHand explains that the hand cannot supply the number lacking.
func notInHand(normalized, lacking string, hand []int) (sentence, discreet reason.Sentence) {
	expression, digit := shorten(normalized), loneDigit(lacking)
	switch {
	case lacking == "0":
		sentence = reason.ZeroUsed("%s uses a 0, which no hand holds.", expression)
	case digit == 0:
		sentence = reason.DigitsJoined("No hand holds %s: digits cannot be joined.", shorten(lacking))
	case slices.Contains(hand, digit):
		sentence = reason.DigitOverused("%s uses more %ds than the hand holds.", expression, digit)
	default:
		sentence = reason.DigitMissing("The hand has no %d.", digit)
	}
	if digit == 0 {
		return sentence, sentence
	}
	return sentence, reason.NotInHand("%s uses a digit that the hand lacks, or uses one too often.", expression)
}

func wrongResult(normalized, value string, target int) reason.Sentence {
	if normalized == value { // Avoid "7/2 is 7/2, not 6."
		return reason.WrongNumber("%s is not %d.", shorten(value), target)
	}
	return reason.WrongValue("%s is %s, not %d.", shorten(normalized), shorten(value), target)
}

// shorten cuts the middle out of long ASCII text.
func shorten(s string) string {
	if len(s) <= quoteLimit {
		return s
	}
	return s[:quoteLimit/2] + "…" + s[len(s)-quoteLimit/4:]
}
