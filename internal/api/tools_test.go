package api_test

import (
	"bytes"
	"encoding/json"
	"mime/multipart"
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestCheck(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for body, want := range map[string]wire.Check{
		`{"expression":"7 − 2","digits":[7,2,1],"target":6}`: {Verdict: "wrong_result", Normalized: new("7-2"), Value: new("5"), Used: []int{7, 2}},
		`{"expression":"7÷2","digits":[7,2]}`:                {Verdict: "correct", Normalized: new("7/2"), Value: new("7/2"), Used: []int{7, 2}},
		`{"expression":"12(2)","target":24}`:                 {Verdict: "correct", Normalized: new("12*(2)"), Value: new("24"), Used: []int{2}},
		`{"expression":"3+4","digits":[4,9]}`:                {Verdict: "not_in_hand", Normalized: new("3+4"), Value: new("7"), Used: []int{4}},
		`{"expression":"５^2","digits":[5]}`:                  {Verdict: "syntax_error", Used: []int{5}, ErrorOffset: new(1)},
		`{"expression":" ","digits":[5],"target":5}`:         {Verdict: "skipped", Used: []int{}},
	} {
		got := read[wire.Check](in.send("POST /v1/expressions/check", "", body))
		equal(t, got.Message != "", true)
		got.Message, got.Reason, got.Arguments = "", "", nil
		equal(t, got, want)
	}
	in.send("POST /v1/expressions/check", "", `{"digits":[],"target":0}`).blames("expression", "digits", "target")
}

func TestSolve(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	solve := func(body string) answer { return in.send("POST /v1/expressions/solve", "", body) }
	equal(t, *read[wire.Solution](solve(`{"digits":[3,3,8,8],"target":24,"max_digits":40}`)).Expression, "8/(3-8/3)")
	equal(t, len(read[wire.Solution](solve(`{"digits":[3,3,8,8],"target":24,"max_digits":3}`)).Used), 2)
	equal(t, string(solve(`{"digits":[1,1],"target":9}`).body), `{"expression":null,"used":[]}`+"\n")

	equal(t, solve(`{"digits":[5,null],"target":5}`).problem().Detail, "digits[1] must be a whole number.")
	solve(``).blames("digits", "target")
	solve(`{"digits":[0,5,10],"target":100,"max_digits":0}`).blames("digits[0]", "digits[2]", "target", "max_digits")
	solve(`{"digits":[` + strings.Repeat("1,", 40) + `1],"target":1}`).blames("digits")
}

func TestCheckAndSolveTakeOperators(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for operators, want := range map[string][]any{
		`"+-*/"`: {wire.VerdictCorrect, 4}, `null`: {wire.VerdictCorrect, 4}, `"+-"`: {wire.VerdictSyntaxError, 3},
	} {
		check := read[wire.Check](in.send("POST /v1/expressions/check", "", `{"expression":"2(3)","operators":`+operators+`}`))
		best := read[wire.Solution](in.send("POST /v1/expressions/solve", "", `{"digits":[5,2,1,1],"target":6,"operators":`+operators+`}`))
		equal(t, []any{check.Verdict, len(best.Used)}, want)
	}
	in.send("POST /v1/expressions/check", "", `{"expression":"2","operators":"+"}`).blames("operators")
	in.send("POST /v1/expressions/solve", "", `{"digits":[2],"target":2,"operators":""}`).blames("operators")
}

func example(t *testing.T, name string) string {
	return string(testkit.ReadFile(t, "../../examples/"+name))
}

// upload is a form with a part for each pair of a file name and a content.
func upload(parts ...string) string {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(parts); i += 2 {
		part, _ := form.CreateFormFile("deck", parts[i])
		_, _ = part.Write([]byte(parts[i+1]))
	}
	_ = form.Close()
	return body.String()
}

func TestADeckIsToldByItsContent(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	deck, want := example(t, "deck.txt"), example(t, "deck.out")
	list, _ := json.Marshal(strings.Fields(deck))
	for _, body := range []string{
		deck, strings.ReplaceAll(deck, "\n", ""), utf16LE(deck), string(list), `{"cards":` + string(list) + `}`,
		upload("deck.txt", utf16LE(deck)), upload("", deck), upload("", "Score it", "deck.json", string(list)),
	} {
		equal(t, string(in.send("POST /v1/decks/score?format=text", "", body, "Content-Type", "application/json").body), want)
	}
	equal(t, string(in.send("POST /v1/decks/score", "", deck, "Accept", "text/plain; charset=utf-8").body), want)

	result := read[wire.DeckResult](in.send("POST /v1/decks/score", "", deck, "Accept", "text/plain;q=0.9, application/json"))
	equal(t, result.Cards, strings.Fields(deck))
	equal(t, result.Scores[0], wire.DeckScore{Player: "A", Points: 2, Card: "queen", Position: 3})
	equal(t, []any{len(result.Scores), result.Totals, result.Winner}, []any{6, wire.DeckTotals{A: 7, B: 7}, (*string)(nil)})
}

func TestABadDeckNamesTheCause(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	deck := example(t, "deck.txt")
	lopsided := strings.Replace(deck, "queen", "two", 1)
	for body, cause := range map[string]string{
		"": "52", deck + "ace": "53", strings.Replace(deck, "king", "knig", 1): `"knig" at position 7`, lopsided: "queen",
		"examples/deck.txt": "put @ before", upload("", "deck.csv"): "put @ before",
		upload("a", deck, "b", deck): "one file, not 2", upload("a", deck)[:300]: "not a complete",
	} {
		if detail := in.send("POST /v1/decks/score", "", body).is("422 invalid_deck").problem().Detail; !strings.Contains(detail, cause) {
			t.Errorf("%q should say %q", detail, cause)
		}
	}
	equal(t, *read[wire.DeckResult](in.send("POST /v1/decks/score?strict=false", "", lopsided)).Winner, "B")
	in.send("POST /v1/decks/score", "", `{"cards":["ace"`).is("400 malformed_json")
	in.send("POST /v1/decks/score?format=xml&strict=maybe", "", deck).blames("format", "strict")
}
