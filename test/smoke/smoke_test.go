// Package smoke_test tries the web client in Firefox and WebKit. Its full tests, in internal/web, use Chromium.
package smoke_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestSlowAMatchAndADeck(t *testing.T) {
	skip.UnlessSlow(t, "other browsers")
	for name, start := range map[string]func(*testing.T, string) driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Whatever the browser asks of any other host ends here.
			proxy := httptest.NewServer(http.NotFoundHandler())
			t.Cleanup(proxy.Close)
			clock := &testkit.Clock{}
			server := testkit.StartInstance(t, testkit.SQLite(t), clock).URL
			b := browser{t, start(t, strings.TrimPrefix(proxy.URL, "http://"))}
			b.open(server)
			b.playAMatch(clock)
			b.scoreADeck()
		})
	}
}

func (b browser) playAMatch(clock *testkit.Clock) {
	b.clickUntil(`[name=level][value=easy]`, ".players")
	played := 0
	b.waitUntil("the match is over", func() bool {
		var table struct {
			Over, Result, MyTurn, Waiting bool
			Hand                          []int
			Target                        int
		}
		b.evaluate(&table, `const one = s => document.querySelector(s);
			return {
				Over: !!one(".rematch"), Result: !!one(".ending button.primary"), MyTurn: !!one('.moves .primary[aria-disabled="false"]'),
				Waiting: !!one(".countdown") || one(".moves .primary")?.textContent === "Waiting…",
				Hand: [...document.querySelectorAll(".hand .tile")].map(tile => Number(tile.textContent)),
				Target: Number(one(".target strong")?.textContent ?? 0),
			}`)
		switch {
		case table.Over:
		case table.Result:
			_ = b.click(".ending button.primary") // If the page has moved on, the next look shows it.
		case table.MyTurn:
			b.play(table.Hand, table.Target)
			played++
		case table.Waiting:
			clock.Advance(5 * time.Second) // through a pause, or while the bot thinks
		}
		return table.Over
	})
	if result := b.text(".ending h2"); played == 0 || !strings.Contains(result, "the match") {
		b.t.Errorf("after %d moves, the result is %q", played, result)
	}
}

// play makes the best move, and waits for its answer.
func (b browser) play(hand []int, target int) {
	expression := solver.Best(hand, target, len(hand), expr.AllOperators).Expression
	if expression == "" {
		expression = "0" // a wrong answer, which draws new digits
	}
	before := b.text(".log ol")
	b.waitUntil("the expression is typed", func() bool {
		// The bot may have won meanwhile, and the page then drops what is typed.
		return b.text("#expression") != "" || b.text(".log ol") != before || b.typeInto("#expression", expression) != nil
	})
	b.waitUntil("the move is answered", func() bool {
		return b.text(".log ol") != before || b.typeInto("#expression", enter) != nil
	})
}

func (b browser) scoreADeck() {
	deck := filepath.Join(testkit.Root(), "examples", "deck.txt")
	text, err := os.ReadFile(deck)
	if err != nil {
		b.t.Fatal(err)
	}
	b.clickUntil(`nav a[href="#/deck"]`, "textarea")
	if err := b.typeInto("textarea", strings.Join(strings.Fields(string(text)), " ")); err != nil {
		b.t.Fatal(err)
	}
	b.clickUntil("main .primary", ".deck")
	if got, want := b.text(".deck-totals h2"), "A tie at 7 points each"; got != want {
		b.t.Errorf("the deck's result is %q, want %q", got, want)
	}
}
