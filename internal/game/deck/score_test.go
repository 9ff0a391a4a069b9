package deck_test

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"digitduel/internal/game/deck"
	"digitduel/internal/game/deck/deckfile"
)

func example(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestContestSample(t *testing.T) {
	d, err := deckfile.Read([]byte(example(t, "deck.txt")), true)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(example(t, "deck.out"), d.Score().Text()); diff != "" {
		t.Errorf("text (-want +got):\n%s", diff)
	}
}

func TestScore(t *testing.T) {
	type placed = map[int]deck.Card // by position; every other card is a ten
	tests := []struct {
		name   string
		cards  placed
		want   deck.Result
		winner string
	}{
		{"no high cards", nil, deck.Result{Scores: []deck.Score{}}, ""},
		{
			"each high card has its worth",
			placed{1: deck.Jack, 4: deck.Queen, 7: deck.King, 12: deck.Ace},
			deck.Result{A: 4, B: 6, Scores: []deck.Score{
				{Player: "A", Points: 1, Card: deck.Jack, Position: 1},
				{Player: "B", Points: 2, Card: deck.Queen, Position: 4},
				{Player: "A", Points: 3, Card: deck.King, Position: 7},
				{Player: "B", Points: 4, Card: deck.Ace, Position: 12},
			}},
			"B",
		},
		{
			"a high card in the last place that counts",
			placed{1: deck.Ace, 5: deck.Jack},
			deck.Result{A: 1, Scores: []deck.Score{{Player: "A", Points: 1, Card: deck.Jack, Position: 5}}},
			"A",
		},
		{
			"just enough cards remain",
			placed{48: deck.Ace},
			deck.Result{B: 4, Scores: []deck.Score{{Player: "B", Points: 4, Card: deck.Ace, Position: 48}}},
			"B",
		},
		{"one card too few remains", placed{49: deck.Ace}, deck.Result{Scores: []deck.Score{}}, ""},
		{"the last card", placed{52: deck.Jack}, deck.Result{Scores: []deck.Score{}}, ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var d deck.Deck
			for i := range d {
				d[i] = max(deck.Ten, test.cards[i+1])
			}
			got := d.Score()
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("result (-want +got):\n%s", diff)
			}
			if got.Winner() != test.winner {
				t.Errorf("winner = %q, want %q", got.Winner(), test.winner)
			}
		})
	}
}
