package expr_test

import (
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"digitduel/internal/game/expr"
)

const trials = 5000

// A tree is a random expression with its value worked out apart from Judge.
type tree struct {
	text       string
	precedence int
	value      *big.Rat // nil after a division by zero
}

func randomTree(random *rand.Rand, depth int) tree {
	switch n := random.IntN(10); {
	case depth == 0 || n == 0:
		// The large ones lie where arithmetic leaves machine words.
		leaves := []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1<<31 - 1, 1 << 31, 1<<63 - 1}
		leaf := leaves[random.IntN(len(leaves))]
		return tree{strconv.FormatInt(leaf, 10), 2, big.NewRat(leaf, 1)}
	case n == 1:
		operand := randomTree(random, depth-1)
		return tree{"-" + operand.within(2), 2, evaluate('-', new(big.Rat), operand.value)}
	}
	i := random.IntN(4)
	op, precedence := "+-*/"[i], i/2
	left, right := randomTree(random, depth-1), randomTree(random, depth-1)
	text := left.within(precedence) + string(op) + right.within(precedence+1)
	return tree{text, precedence, evaluate(op, left.value, right.value)}
}

// within brackets the text only if it must, so that precedence is put to the test.
func (t tree) within(precedence int) string {
	if t.precedence < precedence {
		return "(" + t.text + ")"
	}
	return t.text
}

func evaluate(op byte, a, b *big.Rat) *big.Rat {
	if a == nil || b == nil || op == '/' && b.Sign() == 0 {
		return nil
	}
	methods := map[byte]func(z, a, b *big.Rat) *big.Rat{
		'+': (*big.Rat).Add, '-': (*big.Rat).Sub, '*': (*big.Rat).Mul, '/': (*big.Rat).Quo,
	}
	return methods[op](new(big.Rat), a, b)
}

func TestValuesAgreeWithTheTree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range trials {
		tree := randomTree(random, 1+random.IntN(5))
		want := ""
		if tree.value != nil {
			want = tree.value.RatString()
		}
		if j := expr.Judge(tree.text, nil, 0, expr.AllOperators); j.Value != want || j.Normalized != tree.text {
			t.Fatalf("Judge(%q) = %+v, want the value %q", tree.text, j, want)
		}
	}
}

func TestInvariantsOnRandomText(t *testing.T) {
	pieces := strings.Split("1|2|3|4|5|1|2|3|４|٥|0|+|-|×|÷|(|)|(2)|[3-3]|{|=| |\u202e|\x1b|\xff|²", "|")
	random := rand.New(rand.NewPCG(2, 0))
	seen := map[expr.Verdict]bool{}
	for range 10 * trials {
		text := ""
		for range random.IntN(7) {
			text += pieces[random.IntN(len(pieces))]
		}
		hand := []int{3, 3, 1 + random.IntN(5), 1 + random.IntN(5)}
		seen[checkInvariants(t, text, hand, random.IntN(6)).Verdict] = true
	}
	if len(seen) != 5 {
		t.Errorf("the texts reached only the verdicts %v", seen)
	}
}

func FuzzJudge(f *testing.F) {
	for _, text := range []string{"8/(3-8/3)", "（５＋１）= 6", "6÷2[1+2]", "٥\u200f−-1", "2²", "99999999999*9/0"} {
		f.Add(text, []byte{8, 3, 8, 3}, 24)
	}
	f.Fuzz(func(t *testing.T, text string, digits []byte, target int) {
		var hand []int
		for _, digit := range digits {
			hand = append(hand, int(digit%11))
		}
		checkInvariants(t, text, hand, target)
	})
}

// checkInvariants tests what must hold of the judgement of any text at all.
func checkInvariants(t *testing.T, text string, hand []int, target int) expr.Judgement {
	t.Helper()
	j := expr.Judge(text, hand, target, expr.AllOperators)
	malformed := j.Verdict == expr.SyntaxError
	sum := expr.Judge(text, hand, target, expr.PlusMinus)
	isSum := !malformed && !strings.ContainsAny(j.Normalized, "*/")
	for rule, holds := range map[string]bool{
		"messages are fit to show":         fitToShow(j.Message) && fitToShow(j.Discreet.Message),
		"only syntax errors have a place":  malformed == (j.ErrorOffset >= 0),
		"the place lies within the text":   j.ErrorOffset < max(utf8.RuneCountInString(text), 1),
		"only syntax errors are not read":  malformed == (j.Normalized == ""),
		"the normalized form is plain":     strings.Trim(j.Normalized, "0123456789+-*/()") == "",
		"the used digits are in the hand":  hand == nil || contains(hand, j.Used),
		"the normalized form reads back":   malformed || len(text) > 2*expr.MaxLength || readsBack(j, hand, target),
		"Discreet tells nothing of a hand": isDiscreet(j, text, target),
		"plus and minus judge a sum alike": !isSum || reflect.DeepEqual(sum, j),
		"plus and minus refuse all else":   isSum || sum.Verdict == expr.SyntaxError && fitToShow(sum.Message),
	} {
		if !holds {
			t.Fatalf("Judge(%q, %v, %d) = %+v breaks the rule that %s", text, hand, target, j, rule)
		}
	}
	return j
}

func fitToShow(message string) bool {
	return strings.HasSuffix(message, ".") && utf8.ValidString(message) && len(message) <= 160 &&
		!strings.ContainsFunc(message, func(r rune) bool { return !unicode.IsPrint(r) })
}

func contains(hand, used []int) bool {
	left := slices.Clone(hand)
	for _, digit := range used {
		i := slices.Index(left, digit)
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}

func readsBack(j expr.Judgement, hand []int, target int) bool {
	again := expr.Judge(j.Normalized, hand, target, expr.AllOperators)
	return again.Verdict == j.Verdict && again.Normalized == j.Normalized &&
		again.Value == j.Value && slices.Equal(again.Used, j.Used)
}

func isDiscreet(j expr.Judgement, text string, target int) bool {
	for _, hand := range [][]int{nil, {}, {1, 2}, {3, 4, 5}, {1, 2, 3, 4, 5, 6, 7, 8, 9}} {
		if other := expr.Judge(text, hand, target, expr.AllOperators); other.Verdict == j.Verdict && other.Discreet != j.Discreet {
			return false
		}
	}
	return true
}
