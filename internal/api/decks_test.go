package api_test

import (
	"slices"
	"strings"
	"testing"

	"digitduel/internal/wire"
)

func TestEachFaultOfADeckIsListedAndLocated(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	deck := "🂣\r\nseven\r\nqeen\r\n" + strings.Join(strings.Fields(example(t, "deck.txt"))[4:], "\r\n")
	for _, body := range []string{deck, utf16LE(deck), upload("deck.txt", "\ufeff"+deck)} {
		equal(t, in.send("POST /v1/decks/score", "", body).is("422 invalid_deck").problem().Errors, []wire.FieldError{
			{
				Field: "cards", Message: `"qeen" at position 3 is not a card (the nearest is "queen")`, Span: &wire.Span{Offset: 10, Length: 4},
				Reason: "misspelt_card", Arguments: wire.Arguments(`{"word":"qeen","position":3,"nearest":"queen"}`),
			},
			{
				Field: "cards", Message: "found 50 cards and 1 unknown word, but a deck has 52 cards",
				Reason: "card_count", Arguments: wire.Arguments(`{"cards":50,"unknown":1}`),
			},
		})
	}
}

func TestAnUploadHasABoundedNumberOfFields(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	withFields := func(n int) string {
		return upload(append(slices.Repeat([]string{"", "note"}, n), "deck.txt", example(t, "deck.txt"))...)
	}
	equal(t, string(in.send("POST /v1/decks/score?format=text", "", withFields(50)).body), example(t, "deck.out"))
	equal(t, in.send("POST /v1/decks/score", "", withFields(100)).is("422 invalid_deck").problem().Detail, "the upload has too many fields or headers")
}
