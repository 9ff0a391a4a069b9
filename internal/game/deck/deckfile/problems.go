package deckfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"digitduel/internal/game/deck"
	"digitduel/internal/refusal"
)

const (
	perRank    = 4
	maxListed  = 10 // problems of one kind
	quoteLimit = 24 // characters of the input in one problem
)

// Refuse returns the error for a deck that has one problem.
func Refuse(problem string) error { return report{}.with(nil, "%s", problem).err() }

// A report has a fault for each problem.
type report refusal.Faults

func (p report) with(span *refusal.Span, format string, args ...any) report {
	return append(p, refusal.Fault{Field: "cards", Message: fmt.Sprintf(format, args...), Span: span})
}

func (p report) withTotal(n int, what string) report {
	if n <= maxListed {
		return p
	}
	return p.with(nil, "there are %d %s in all", n, what)
}

func (p report) err() error {
	var problems []string
	for _, fault := range p {
		problems = append(problems, fault.Message)
	}
	return &refusal.Error{Code: refusal.InvalidDeck, Message: strings.Join(problems, "; "), Faults: refusal.Faults(p)}
}

// report gives every reason why the reading of file is not a deck.
func (r *reading) report(file []byte, strict bool) report {
	p := r.problems
	if r.unreadable != "" {
		return p.with(nil, "%s", r.unreadable)
	}
	if r.misnumbered.text != "" {
		p = p.with(r.span(file, r.misnumbered), "the line %s should be number %d", quote(r.misnumbered.text), r.number)
	}
	for _, word := range r.unknown[:min(r.counts[noCard], maxListed)] {
		p = p.with(r.span(file, word.part), "%s at position %d is not a card%s", quote(word.text), word.position, hint(word.text))
	}
	p = p.withTotal(r.counts[noCard], "unknown words")
	// An unknown word fills a card's place, unless it comes first: then it may be a title above a deck that is short.
	if r.total != deck.Size || r.cards[0] == noCard {
		p = p.with(nil, "found %s, but a deck has %d cards", r.found(), deck.Size)
	}
	if wrong := r.wrongRanks(); strict && wrong != nil {
		p = p.with(nil, "each rank must occur four times, but found %s", strings.Join(wrong, ", "))
	}
	return p
}

// span says where in the file a part of the reading came from.
func (r *reading) span(file []byte, p part) *refusal.Span {
	if r.source.text == "" {
		return &refusal.Span{Offset: utf8.RuneCount(file[:p.at]), Length: utf8.RuneCountInString(p.text)}
	}
	var first, last, at int
	eachSimplified(r.source.text, func(c rune, index int) {
		if at <= p.at {
			first = index
		}
		if at < p.end() {
			last = index
		}
		at += utf8.RuneLen(c)
	})
	return &refusal.Span{Offset: utf8.RuneCount(file[:r.source.at]) + first, Length: last - first + 1}
}

func (r *reading) found() string {
	found := plural(r.total-r.counts[noCard], "card")
	if r.counts[noCard] > 0 {
		found += " and " + plural(r.counts[noCard], "unknown word")
	}
	if r.title != "" {
		found += " after the title " + quote(r.title)
	}
	return found
}

func (r *reading) wrongRanks() (wrong []string) {
	// A shortage is not reported if an unknown word may be the missing card, or if there are no cards.
	mayBeShort := r.counts[noCard] > 0 || r.total == 0
	for card := deck.Two; card <= deck.Ace; card++ {
		if n := r.counts[card]; n > perRank || n < perRank && !mayBeShort {
			wrong = append(wrong, card.String()+" "+plural(n, "time")+r.positions(card))
		}
	}
	return wrong
}

// positions lists where a rank is, if it occurs a few times too often.
func (r *reading) positions(card deck.Card) string {
	if r.counts[card] <= perRank || r.counts[card] > maxListed || r.total > len(r.cards) {
		return ""
	}
	var positions []string
	for i, c := range r.cards {
		if c == card {
			positions = append(positions, strconv.Itoa(i+1))
		}
	}
	return " (at positions " + strings.Join(positions, ", ") + ")"
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// quote shortens text from the input and escapes whatever is not printable.
func quote(text string) string {
	if short := clip(text); short != text {
		text = short + "…"
	}
	return strconv.Quote(text)
}

func clip(text string) string {
	end := 0
	for range quoteLimit {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	return text[:end]
}
