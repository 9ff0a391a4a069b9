package deckfile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"digitduel/internal/game/deck"
	"digitduel/internal/game/deck/deckfile"
	"digitduel/internal/refusal"
)

func TestRefusals(t *testing.T) {
	sample := strings.Fields(example(t, "deck.txt"))
	with := func(position int, word string) []string {
		cards := slices.Clone(sample)
		cards[position-1] = word
		return cards
	}
	lines, numbered, array := joinable["LF"], joinable["numbered"], joinable["JSON array"]
	const (
		qeen     = `"qeen" at position 3 is not a card (the nearest is "queen")`
		eightt   = `"eightt" at position 4 is not a card (the nearest is "eight")`
		short    = "found 51 cards, but a deck has 52 cards"
		noThree  = "each rank must occur four times, but found three 3 times"
		notText  = "the deck is not plain text: save it as text or CSV, in UTF-8 or in UTF-16 with a byte order mark"
		notArray = `"cards" must be an array: send {"cards":["two",…]} or ["two",…]`
	)
	tests := []struct {
		name, text string
		want       []string
	}{
		{"empty", " \n", []string{"found 0 cards, but a deck has 52 cards"}},
		{"one short", lines(sample[1:]), []string{short, noThree}},
		{"one short below a title", "Deck 2\n" + lines(sample[1:]), []string{
			`found 51 cards after the title "Deck 2", but a deck has 52 cards`, noThree,
		}},
		{"wrong ranks", lines(with(1, "ace")), []string{noThree + ", ace 5 times (at positions 1, 23, 26, 31, 48)"}},
		{"misspelt", lines(with(3, "qeen")), []string{qeen}},
		{"misspelt below a title", "Deck 2\n" + lines(with(3, "qeen")), []string{qeen}},
		{"misspelt and run together", curl(lines(with(3, "qeen"))), []string{qeen}},
		{"misspelt and numbered", numbered(with(3, "qeen")), []string{qeen}},
		{"misspelt, numbered and run together", curl(numbered(with(3, "qeen"))), []string{qeen}},
		{"misspelt in JSON", array(with(3, "qeen")), []string{qeen}},
		{"misspelt first card", lines(with(1, "Trhee")), []string{
			`"Trhee" at position 1 is not a card (the nearest is "three")`,
			"found 51 cards and 1 unknown word, but a deck has 52 cards",
		}},
		{"misspelt first of too few", lines(with(1, "thre")[:51]), []string{
			`"thre" at position 1 is not a card (the nearest is "three")`,
			"found 50 cards and 1 unknown word, but a deck has 52 cards",
		}},
		{"doubled letter", lines(with(4, "eightt")), []string{eightt}},
		{"doubled letter among too few", lines(with(4, "eightt")[:51]), []string{
			eightt, "found 50 cards and 1 unknown word, but a deck has 52 cards",
		}},
		{"a joker", lines(with(3, "Joker")), []string{`"Joker" at position 3 is not a card (this game has no jokers)`}},
		{"a joker's picture", lines(with(3, "🃏")), []string{`"🃏" at position 3 is not a card (this game has no jokers)`}},
		{"a word like no card", lines(with(3, "banana")), []string{`"banana" at position 3 is not a card`}},
		{"a knight", lines(with(3, "🂬")), []string{`"🂬" at position 3 is not a card`}},
		{"short table", structured["table"](sample[1:]), []string{short, noThree}},
		{"table out of order", strings.Replace(structured["table"](sample), ",2,", ",20,", 1), []string{
			`the line "\"seven\",20,a king" should be number 2`,
		}},
		{"table without line ends", curl(structured["table"](sample)), []string{
			"the table has no line ends (with curl, use --data-binary in place of -d)",
		}},
		{"two cards on a line below a title", "Card game\n" + lines(with(2, "seven two")), []string{
			`found 53 cards after the title "Card game", but a deck has 52 cards`,
			"each rank must occur four times, but found two 5 times (at positions 3, 35, 37, 48, 52)",
		}},
		{"short printed list", structured["Python"](sample[1:]), []string{short, noThree}},
		{"object without a card", strings.Replace(array(sample), `"seven"`, `{"suit":"HEARTS"}`, 1), []string{
			`"{\"suit\":\"HEARTS\"}" at position 2 is not a card`,
		}},
		{"misspelt jack", lines(with(9, "jak")), []string{`"jak" at position 9 is not a card (the nearest is "jack")`}},
		{"misspelt before a suit", lines(with(3, "qeen of hearts")), []string{
			`"qeen of hearts" at position 3 is not a card (the nearest is "queen")`,
		}},
		{"misspelt suit", lines(with(3, "queen of haerts")), []string{
			`"queen of haerts" at position 3 is not a card (the nearest is "queen")`,
		}},
		{"number for a queen", lines(with(3, "12")), []string{`"12" at position 3 is not a card (the nearest is "queen")`}},
		{"zero without a suit", lines(with(6, "0")), []string{`"0" at position 6 is not a card (the nearest is "ten")`}},
		{"escape codes", lines(with(3, "\x1b[32mqueen")), []string{
			`"\x1b[32mqueen" at position 3 is not a card (the nearest is "queen")`,
		}},
		{"long word", lines(with(3, strings.Repeat("z", 5000))), []string{
			`"zzzzzzzzzzzzzzzzzzzzzzzz…" at position 3 is not a card`,
		}},
		{"all faults at once", lines(append(with(3, "qeen"), "ace")), []string{
			qeen,
			"found 52 cards and 1 unknown word, but a deck has 52 cards",
			"each rank must occur four times, but found ace 5 times (at positions 23, 26, 31, 48, 53)",
		}},
		{"numbers out of sequence", strings.Replace(numbered(sample), "\n2. ", "\n20. ", 1), []string{
			`the line "20. seven" should be number 2`,
		}},
		{"misspelt first of too many numbered", numbered(append([]string{"qeen"}, sample...)), []string{
			`"qeen" at position 1 is not a card (the nearest is "queen")`,
			"found 52 cards and 1 unknown word, but a deck has 52 cards",
		}},
		{"first number missing", strings.TrimPrefix(numbered(sample), "1. "), []string{
			`the line "three" should be number 1`,
		}},
		{"header alone", "position,card", []string{
			`"position" at position 1 is not a card`,
			`"card" at position 2 is not a card`,
			"found 0 cards and 2 unknown words, but a deck has 52 cards",
		}},
		{"number without a card", numbered(with(1, "")), []string{short, noThree}},
		{"UTF-16 without a mark", "t\x00w\x00o\x00", []string{notText}},
		{"rich text", `{\rtf1\ansi three\par}`, []string{notText}},
		{"no cards field", `{"deck":[]}`, []string{`unknown field "deck"`, notArray}},
		{"cards in a string", `{"cards":"two three"}`, []string{notArray}},
		{"extra field", `{"strict":false,"cards":` + array(sample) + `}`, []string{`unknown field "strict"`}},
		{"two cards in an item", array(with(2, "seven two")), []string{
			`"seven two" at position 2 is not a card (the nearest is "seven")`,
		}},
		{"null item", strings.Replace(array(sample), `"seven"`, "null", 1), []string{
			`"null" at position 2 is not a card`,
		}},
		{"huge number", "[1e999]", []string{"a number is far too large to be a card"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, problems(t, test.text)); diff != "" {
				t.Errorf("problems (-want +got):\n%s", diff)
			}
		})
	}
}

func problems(t *testing.T, text string) []string {
	t.Helper()
	var messages []string
	for _, fault := range faults(t, text) {
		messages = append(messages, fault.Message)
	}
	return messages
}

func faults(t *testing.T, text string) refusal.Faults {
	t.Helper()
	_, err := deckfile.Read([]byte(text), true)
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || refused.Code != refusal.InvalidDeck {
		t.Fatalf("Read(%q): error = %v, want an invalid deck", text, err)
	}
	return refused.Faults
}

func TestATypoIsLocatedInEveryLayout(t *testing.T) {
	sample := strings.Fields(example(t, "deck.txt"))
	for _, typo := range []struct {
		position int
		word     string
	}{{3, "qeen"}, {4, "eightt"}, {3, "qqueen"}, {9, "jak"}, {23, "aace"}, {52, "ninee"}, {3, "ｑe\u200be🙂n"}} {
		cards := slices.Clone(sample)
		cards[typo.position-1] = typo.word
		texts := []string{"Deck 🙂\u200b  2\r\n\r\n" + strings.Join(cards, " \r\n"), strings.Join(cards, "")}
		for _, layouts := range []map[string]layout{joinable, lineBound, structured} {
			for _, arrange := range layouts {
				texts = append(texts, " "+arrange(cards))
			}
		}
		for _, text := range texts {
			got := faults(t, "\ufeff"+text)
			if len(got) != 1 || got[0].Span == nil || !strings.Contains(got[0].Message, fmt.Sprintf("at position %d ", typo.position)) {
				t.Fatalf("Read(%q): faults = %v, want one at position %d", text, got, typo.position)
			}
			if word := string([]rune(text)[got[0].Span.Offset:][:got[0].Span.Length]); word != typo.word {
				t.Fatalf("Read(%q): the span is of %q, want %q", text, word, typo.word)
			}
		}
	}
}

func TestManyProblemsAreCounted(t *testing.T) {
	got := problems(t, strings.Repeat("joker ", 1000))
	if len(got) != 12 || got[10] != "there are 1000 unknown words in all" {
		t.Errorf("problems = %q, want ten words, their total and the count", got)
	}
}

func TestMalformedJSON(t *testing.T) {
	for _, text := range []string{
		"{", "[", `["two",]`, `{"cards":["two"]} x`, `["two" "ace"]`, `{cards: ["two"]}`, "[2,3,]", "['two', 'ace'",
		"\ufeff [2,", strings.Repeat("[", 20000),
	} {
		if _, err := deckfile.Read([]byte(text), true); refusal.CodeOf(err) != refusal.MalformedJSON {
			t.Errorf("Read(%.20q): error = %v, want malformed JSON", text, err)
		}
	}
}

func TestLenientReadingTakesAnyRanks(t *testing.T) {
	text := []byte(strings.Repeat("ace\n", 52))
	d, err := deckfile.Read(text, false)
	if err != nil || slices.Min(d[:]) != deck.Ace {
		t.Errorf("Read = %v, %v, want 52 aces", d, err)
	}
	if _, err := deckfile.Read(text, true); err == nil {
		t.Error("a strict reading took 52 aces")
	}
}
