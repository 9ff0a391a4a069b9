package deckfile

import (
	"strings"
	"unicode"

	"digitduel/internal/game/deck"
	"digitduel/internal/reason"
)

const noCard deck.Card = 0

// A reading is what one layout found. An entry is a card, or an unknown word in
// the place of one. All entries are counted, and the first few are kept.
type reading struct {
	source    part // if set, the parts below are of simplify(source), not of the file
	namesOnly bool // only names may be run together

	total, named int
	counts       [deck.Ace + 1]int // counts[noCard] is of unknown words
	cards        [2 * deck.Size]deck.Card
	unknown      [maxListed]struct {
		part
		position int
	}

	title       string           // the last line that was skipped above the cards
	number      int              // the next line's, up to the misnumbered one
	misnumbered part             // the first line that breaks the count
	problems    report           // in what surrounds the cards
	unreadable  *reason.Sentence // why there are no entries to report on
}

func (r *reading) add(card deck.Card, text part) {
	if n := r.counts[noCard]; card == noCard && n < len(r.unknown) {
		r.unknown[n].part, r.unknown[n].position = text, r.total+1
	}
	if r.total < len(r.cards) {
		r.cards[r.total] = card
	}
	if isNamed(text.text) {
		r.named++
	}
	r.counts[card]++
	r.total++
}

// flaws is 0 for 52 cards and nothing else.
func (r *reading) flaws() int {
	return max(r.total-deck.Size, deck.Size-r.total) + r.counts[noCard] + min(len(r.misnumbered.text), 1)
}

func (r *reading) mostlyCards() bool { return 2*r.counts[noCard] < r.total }

// A part is a piece of a text, and the byte at which it starts.
type part struct {
	text string
	at   int
}

func (p part) end() int        { return p.at + len(p.text) }
func (p part) from(i int) part { return part{p.text[i:], p.at + i} }
func (p part) upTo(i int) part { return part{p.text[:i], p.at} }

// split returns what is before and after the separator at i, or at the end.
func (p part) split(i int) (before, after part) { return p.upTo(i), p.from(min(i+1, len(p.text))) }

func (p part) cut(separators string) (before, after part) {
	if i := strings.IndexAny(p.text, separators); i >= 0 {
		return p.split(i)
	}
	return p.split(len(p.text))
}

func (p part) skip(chars string) part {
	return p.from(len(p.text) - len(strings.TrimLeft(p.text, chars)))
}

func (p part) trim() part {
	p.text = strings.TrimRightFunc(p.text, unicode.IsSpace)
	return p.from(len(p.text) - len(strings.TrimSpace(p.text)))
}
