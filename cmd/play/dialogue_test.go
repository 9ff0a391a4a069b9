package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"digitduel/test/flaky"
	"digitduel/test/testkit"
)

const sampleSetup = "Alan\nBetty\n\n4\n"

const sampleOpening = `Enter player: Alan
Enter player: Betty
Enter player:
Starting hand (number) of digits: 4
Let's play...
Game 1
Round 1: Result 6
Betty's hand: [5,2,1,1]
Enter expression: 5+1
Correct!
Betty's hand: [2,1]
`

const sampleEnding = "Overall game score: Alan 3, Betty 1\nAlan is the overall winner!!\n"

func sampleInput(t *testing.T) string {
	input := sampleSetup
	for _, turn := range testkit.SampleMatch(t) {
		input += turn.Plays + "\n"
	}
	return input
}

// turnLines is what the dialogue must say from the start of a turn to its verdict.
func turnLines(turn testkit.Turn) string {
	cards := strings.ReplaceAll(strings.Trim(fmt.Sprint(turn.Hand), "[]"), " ", ",")
	if turn.SkipCard {
		cards += ",'S'"
	}
	verdict := "Incorrect! "
	switch {
	case turn.Verdict == "correct":
		verdict = "Correct!\n"
	case turn.Verdict == "skipped" && turn.SkipCard:
		verdict = "Skipped with no penalty!!\n"
	case turn.Verdict == "skipped":
		verdict = "Skipped and 2 digits added to hand\n"
	}
	return fmt.Sprintf("%s's hand: [%s]\n%s\n%s", turn.Player, cards, strings.TrimSpace("Enter expression: "+turn.Plays), verdict)
}

func TestSampleMatch(t *testing.T) {
	t.Parallel()
	s := start(t, testkit.StartServer(t).URL, "-seed", testkit.SampleSeed).send(sampleInput(t))
	if output := s.exits(0); !strings.HasPrefix(output, sampleOpening) || !strings.HasSuffix(output, sampleEnding) {
		t.Error("the dialogue starts or ends wrongly")
	}
	for _, turn := range testkit.SampleMatch(t) {
		s.expect(turnLines(turn))
	}
	s.read = 0
	s.expect("Alan wins this game in 1 round!!\nOverall game score: Alan 1, Betty 0\nGame 2\n", "Alan wins this game in 8 rounds!!\n")
}

func TestInputHoweverSaved(t *testing.T) {
	t.Parallel()
	url, plain := serve(t).URL, sampleInput(t)
	crlf := strings.ReplaceAll(plain, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		check(t, err)
		return text
	}
	want := start(t, url, "-seed", testkit.SampleSeed).send(plain).exits(0)
	for name, input := range map[string]string{
		"CRLF": crlf, "BOM": "\uFEFF" + crlf, "no final newline": strings.TrimSpace(plain),
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			if start(t, url, "-seed", testkit.SampleSeed).send(input).finish() != want {
				t.Error("the dialogue differs from that of plain input")
			}
		})
	}
}

func TestShortFirstLineIsAnsweredAtOnce(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	for _, line := range []string{"A", "", "é"} {
		start(t, url).send(line+"\n").expect(strings.TrimSpace("Enter player: "+line)+"\n", "Enter player:")
	}
}

func TestLostAnswersDoubleNoMove(t *testing.T) {
	t.Parallel()
	proxy := flaky.Start(t, serve(t).URL, flaky.FirstOfEachChange())
	output := start(t, proxy.URL, "-seed", testkit.SampleSeed).send(sampleInput(t)).exits(0)
	if !strings.HasSuffix(output, sampleEnding) || proxy.Lost() != 1+len(testkit.SampleMatch(t)) {
		t.Errorf("the match went wrong, with %d answers lost", proxy.Lost())
	}
}

func TestBadInputIsAskedAgain(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed)
	s.send("A\n\n").expect("Enter player: A\n", "at least 2 players")
	s.send("a\n").expect("a is already playing")
	s.send(strings.Repeat("n", 33) + "\n").expect("at most 32 characters")
	s.send("Betty\n\nabc\n99\n").expect("from 1 to 12", "from 1 to 12")
	s.send("４\n").expect("Let's play...")
	for _, length := range []int{501, 100_000} {
		s.send(strings.Repeat("1", length)+"\n").expect("That was not played", "Betty's hand: [5,2,1,1]")
	}
	s.send("5+1\n").expect("Correct!", "A's hand: [5,7,7,6]")
}

func TestNameThatOnlyTheServerRefuses(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed).send("Strauß\nSTRAUSS\n\n2\nBetty\n\n\n")
	s.expect("STRAUSS is left out, because it is the same name as Strauß.", "Betty's hand: [5,2]", "Strauß's hand: [5,7]")
}

func TestNinthPlayerIsTurnedAway(t *testing.T) {
	t.Parallel()
	start(t, serve(t).URL).send("a\nb\nc\nd\ne\nf\ng\nh\ni\n\n4\n").expect("All 8 seats are taken", "Let's play...")
}

func TestInputEndingEarly(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	for _, input := range []string{"", "Alan\n", "Alan\nBetty\n\n", sampleSetup, sampleSetup + "5+1\n"} {
		if !strings.HasSuffix(start(t, url).send(input).finish(), ":\nThe input ended before the match did. Goodbye.\n") {
			t.Errorf("%q did not end with a goodbye", input)
		}
	}
}

func TestBotWithHiddenHand(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-bot", "hard", "-hidden", "-seed", testkit.SampleSeed)
	s.send("Alan\n\n4\n" + strings.Repeat("\n", 100)).exits(0)
	s.expect("Hard Bot's hand: [?,?,?,?]\nHard Bot plays ", "Alan's hand: [5,7,7,6]\nEnter expression:", "Hard Bot is the overall winner!!")
}

func TestBotLevelInAnyCase(t *testing.T) {
	t.Parallel()
	start(t, serve(t).URL, "-bot", "Easy").send("Alan\n\n4\n" + strings.Repeat("\n", 5)).expect("Easy Bot's hand: ")
}

func TestEmptyHandSizeTakesTheDefault(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed).send("Alan\nBetty\n\n\n")
	s.expect("Starting hand (number) of digits:\nLet's play...", "Betty's hand: [5,2,1,1]")
}

func TestHelp(t *testing.T) {
	var help strings.Builder
	_, _ = readOptions([]string{"-help"}, &help)
	for _, want := range []string{"skips a turn", "Ctrl-D leaves", "not with both -hidden and -host"} {
		if !strings.Contains(help.String(), want) {
			t.Errorf("the help lacks %q:\n%s", want, &help)
		}
	}
}

func TestNoServer(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t)
	server.Kill()
	if !strings.HasPrefix(start(t, server.URL).exits(1), "No Digit Duel server answers at "+server.URL) {
		t.Error("it did not say that there is no server")
	}
}

func TestBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-bot genius":                      "easy, medium or hard",
		"-host 8":                          "from 1 to 7",
		"-host -1":                         "from 1 to 7",
		"-clock 2":                         "from 5 to 86400",
		"-join ABC123 -bot easy":           "only with -server",
		"-join=":                           "must not be empty",
		"-host 1 -hidden -seed s":          "give away",
		"-seed " + strings.Repeat("s", 65): "at most 64",
		"-seed " + strings.Repeat("李", 22): "at most 21 of these characters",
		"-race -hidden":                    "same digits",
		"-race -finish-round":              "first empty hand",
		"-finish-round=maybe":              "true or false",
		"-operators */":                    "must be +- or",
		"-pause 31":                        "from 0 to 30",
		"-join ABC123 -race":               "-join goes only with -server",
		"-rated -daily":                    "-rated goes only with -server",
		"-rated -operators +-":             "-rated goes only with -server",
		"-daily -seed s":                   "-daily goes only with -server",
		"Alan":                             "unexpected argument",
	} {
		if _, err := readOptions(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[2J\a\x7f\u009b0m\x9b":    "�[2J���0m�",
		"a\r\nb\tc\u2028d":             "a  b c d",
		"\u202Eab\u2066c\u200F\u061Cd": "abcd",
		"Zoë ٥ 👩\u200D🔬":               "Zoë ٥ 👩\u200D🔬",
	} {
		if got := printable(text); got != want {
			t.Errorf("printable(%q) = %q, want %q", text, got, want)
		}
	}
}
