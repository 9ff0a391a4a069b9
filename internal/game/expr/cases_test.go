package expr_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/bidi"

	"digitduel/internal/game/expr"
	"digitduel/internal/reason"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata/cases.txt")

// TestCases judges each case in the file and compares the indented lines.
func TestCases(t *testing.T) {
	const path = "testdata/cases.txt"
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for line := range strings.Lines(string(want)) {
		switch line[0] {
		case '\t':
		case '#', '\n':
			got.WriteString(line)
		default:
			got.WriteString(line + format(expr.Judge(parseCase(t, line))))
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", path, diff)
	}
}

func parseCase(t *testing.T, line string) (text string, hand []int, target int, operators expr.Operators) {
	t.Helper()
	var digits string
	operators = expr.AllOperators
	if rest, found := strings.CutPrefix(line, "+- "); found {
		line, operators = rest, expr.PlusMinus
	}
	if _, err := fmt.Sscanf(line, "%s %d %q", &digits, &target, &text); err != nil {
		t.Fatalf("case %q: %v", line, err)
	}
	for _, digit := range strings.TrimPrefix(digits, "-") {
		hand = append(hand, int(digit-'0'))
	}
	return text, hand, target, operators
}

func format(j expr.Judgement) string {
	out := fmt.Sprintf("\t%s %q %q %v", j.Verdict, j.Normalized, j.Value, j.Used)
	if j.ErrorOffset != -1 {
		out += " at " + strconv.Itoa(j.ErrorOffset)
	}
	for _, s := range slices.Compact([]reason.Sentence{j.Sentence, j.Discreet}) {
		out += fmt.Sprintf("\n\t%s\n\t%s %s", s.Message, s.Reason, s.Arguments.JSON())
	}
	return out + "\n"
}

func TestEverySpellingOfASymbol(t *testing.T) {
	for ascii, spellings := range map[string]string{
		"*": "*xX×·⋅∗✕✖＊ｘＸ•∙‧・･●⨯⨉❌╳﹡⁎\u0445\u0425\u03c7\u03a7\u0387𝑥",
		"/": "/÷:∕⁄➗／：∶⟋",
		"-": "-−–—‐➖－‑‒―⁃﹣﹘˗ーｰㅡ─\u05be\u0640",
		"+": "+➕＋﹢",
	} {
		for _, r := range spellings {
			if j := expr.Judge("8"+string(r)+"2", nil, 0, expr.AllOperators); j.Normalized != "8"+ascii+"2" {
				t.Errorf("%q was read as %q", r, j.Normalized)
			}
		}
	}
	for _, zero := range "０٠۰०০๐𝟎𝟘𝟶" {
		for n := range rune(10) {
			if j := expr.Judge(string(zero+n), nil, 0, expr.AllOperators); j.Value != string('0'+n) {
				t.Errorf("%q has the value %q", zero+n, j.Value)
			}
		}
	}
}

func TestEveryDashIsAMinus(t *testing.T) {
	const doubleHyphens, superscript = "᐀⹀゠", '⁻' // The first look like "=".
	for r := range unicode.MaxRune {
		if unicode.Is(unicode.Dash, r) && !strings.ContainsRune(doubleHyphens, r) && r != superscript {
			if j := expr.Judge("8"+string(r)+"2", nil, 0, expr.AllOperators); j.Normalized != "8-2" {
				t.Errorf("%U: %s", r, j.Message)
			}
		}
	}
}

func TestEveryPairOfBrackets(t *testing.T) {
	pairs := 0
	for r := range rune(0x10000) {
		if properties, _ := bidi.LookupRune(r); !properties.IsOpeningBracket() || strings.ContainsRune("⌊⌈⁽", r) {
			continue
		}
		pairs++
		text := string(r) + "8" + bidi.ReverseString(string(r))
		if j := expr.Judge(text, nil, 0, expr.AllOperators); j.Normalized != "(8)" {
			t.Errorf("%s: %s", text, j.Message)
		}
	}
	if pairs < 50 {
		t.Errorf("only %d pairs were tried", pairs)
	}
}

func TestExtremes(t *testing.T) {
	repeat := strings.Repeat
	for name, test := range map[string]struct {
		text    string
		verdict expr.Verdict
		value   string
	}{
		"nested brackets": {repeat("(", 500) + "9" + repeat(")", 500), expr.Correct, "9"},
		"open brackets":   {repeat("(", 500), expr.SyntaxError, ""},
		"signs":           {repeat("-", 499) + "9", expr.WrongResult, "-9"},
		"a long number":   {repeat("9", 500), expr.NotInHand, repeat("9", 500)},
		"a long product":  {repeat("10*", 166) + "1", expr.NotInHand, "1" + repeat("0", 166)},
		"a megabyte":      {repeat("(", 1<<20), expr.SyntaxError, ""},
	} {
		t.Run(name, func(t *testing.T) {
			j := expr.Judge(test.text, []int{9}, 9, expr.AllOperators)
			if j.Verdict != test.verdict || j.Value != test.value {
				t.Errorf("got %s with value %q, want %s with %q", j.Verdict, j.Value, test.verdict, test.value)
			}
			checkInvariants(t, test.text, []int{9}, 9)
		})
	}
}

func TestEmptyHandHoldsNothing(t *testing.T) {
	if j := expr.Judge("5", []int{}, 5, expr.AllOperators); j.Verdict != expr.NotInHand {
		t.Errorf("verdict = %s, want %s", j.Verdict, expr.NotInHand)
	}
}

func TestBlank(t *testing.T) {
	for text, want := range map[string]bool{
		"": true, " \t\r\n\u00a0\u3000": true, "\u200b\u200f\ufe0f\ufeff": true,
		" 5 ": false, "=": false, "\x00": false, "\xff": false,
	} {
		if got := expr.Blank(text); got != want {
			t.Errorf("Blank(%q) = %t, want %t", text, got, want)
		}
	}
}
