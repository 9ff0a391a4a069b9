package solver

import (
	"strconv"
	"strings"
	"testing"

	"digitduel/internal/game/expr"
)

func TestJoin(t *testing.T) {
	nine := digitTerm(9)
	sum, product := term{"5-(1+2)*3+4", true}, term{"8*(6/2-1)/4", false}
	tests := []struct {
		got  term
		want string
	}{
		{join(nine, '+', sum), "9+5-(1+2)*3+4"},
		{join(nine, '-', sum), "9-5+(1+2)*3-4"},
		{join(nine, '-', product), "9-8*(6/2-1)/4"},
		{join(nine, '*', sum), "9*(5-(1+2)*3+4)"},
		{join(nine, '*', product), "9*8*(6/2-1)/4"},
		{join(nine, '/', sum), "9/(5-(1+2)*3+4)"},
		{join(nine, '/', product), "9/8/(6/2-1)*4"},
		{join(sum, '/', nine), "(5-(1+2)*3+4)/9"},
		{join(product, '/', nine), "8*(6/2-1)/4/9"},
	}
	for _, tt := range tests {
		if tt.got.text != tt.want {
			t.Errorf("got %s, want %s", tt.got.text, tt.want)
		}
	}
}

func TestNoNeedlessBrackets(t *testing.T) {
	pairs := 0
	for _, q := range mixedQuestions(500) {
		text := q.ask().Expression
		for _, shorter := range withoutEachPair(text) {
			pairs++
			if reading(shorter) == reading(text) {
				t.Fatalf("%v = %s, which reads as %s does", q, text, shorter)
			}
		}
	}
	if pairs == 0 {
		t.Fatal("no answer had brackets")
	}
}

// withoutEachPair returns text once for each pair of brackets, less that pair.
func withoutEachPair(text string) []string {
	var shorter []string
	var open []int
	for i, c := range text {
		switch c {
		case '(':
			open = append(open, i)
		case ')':
			start := open[len(open)-1]
			open = open[:len(open)-1]
			shorter = append(shorter, text[:start]+text[start+1:i]+text[i+1:])
		}
	}
	return shorter
}

// reading evaluates text with unrelated numbers in place of its digits, so that
// two texts agree only through their structure.
func reading(text string) string {
	var general strings.Builder
	number := 1
	for _, c := range text {
		if '1' <= c && c <= '9' {
			number = number * 7919 % 100003
			general.WriteString(strconv.Itoa(number))
		} else {
			general.WriteRune(c)
		}
	}
	return expr.Judge(general.String(), nil, 0, expr.AllOperators).Value
}
