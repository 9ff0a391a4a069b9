package testkit

import (
	_ "embed"
	"strconv"
	"strings"
	"testing"
)

// SampleSeed gives the sample match between Alan and Betty, under default rules.
const SampleSeed = "demo-58158"

//go:embed testdata/match.tsv
var sampleMatch string

// A Turn is one move of the sample match, and the position before it.
type Turn struct {
	Game, Round, Target int
	Player              string
	Hand                []int
	SkipCard            bool
	Plays               string // empty for a skip
	Verdict             string
}

// SampleMatch returns the moves of a whole match, which Alan wins by 3 to 1.
func SampleMatch(t testing.TB) []Turn {
	t.Helper()
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	var turns []Turn
	for line := range strings.Lines(sampleMatch) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		cell := strings.Split(strings.TrimSpace(line), "\t")
		turn := Turn{
			Game: number(cell[0]), Round: number(cell[1]), Target: number(cell[2]), Player: cell[3],
			Plays: strings.TrimPrefix(cell[5], "(skip)"), Verdict: cell[6],
		}
		var digits string
		digits, turn.SkipCard = strings.CutSuffix(cell[4], ",S")
		for digit := range strings.SplitSeq(digits, ",") {
			turn.Hand = append(turn.Hand, number(digit))
		}
		turns = append(turns, turn)
	}
	return turns
}
