package deckfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"digitduel/internal/game/deck"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	perRank    = 4
	maxListed  = 10 // problems of one kind
	quoteLimit = 24 // characters of the input in one problem
)

// Why a file may have no entries to report on.
var (
	noLineEnds = reason.UnreadableDeck("the table has no line ends (with curl, use --data-binary in place of -d)")
	notAnArray = reason.UnreadableDeck(`"cards" must be an array: send {"cards":["two",…]} or ["two",…]`)
	hugeNumber = reason.UnreadableDeck("a number is far too large to be a card")
)

// Refuse returns the error for a deck that has one problem.
func Refuse(problem reason.Sentence) error { return report{}.with(nil, problem).err() }

// A report has a fault for each problem.
type report refusal.Faults

func (p report) with(span *refusal.Span, problem reason.Sentence) report {
	return append(p, refusal.Fault{Field: "cards", Sentence: problem, Span: span})
}

func (p report) withTotal(n int, what string) report {
	if n <= maxListed {
		return p
	}
	return p.with(nil, reason.MoreFaults("there are %d %s in all", n, what))
}

func (p report) err() error {
	var problems []string
	for _, fault := range p {
		problems = append(problems, fault.Message)
	}
	return &refusal.Error{Code: refusal.InvalidDeck, Sentence: reason.InvalidDeck("%s", strings.Join(problems, "; ")), Faults: refusal.Faults(p)}
}

// report gives every reason why the reading of file is not a deck.
func (r *reading) report(file []byte, strict bool) report {
	p := r.problems
	if r.unreadable != nil {
		return p.with(nil, *r.unreadable)
	}
	if line := r.misnumbered.text; line != "" {
		p = p.with(r.span(file, r.misnumbered), reason.MisnumberedLine("the line %[3]s should be number %[2]d", shown(line), r.number, quote(line)))
	}
	for _, word := range r.unknown[:min(r.counts[noCard], maxListed)] {
		p = p.with(r.span(file, word.part), notACard(word.text, word.position))
	}
	p = p.withTotal(r.counts[noCard], "unknown words")
	// An unknown word fills a card's place, unless it comes first: then it may be a title above a deck that is short.
	if r.total != deck.Size || r.cards[0] == noCard {
		p = p.with(nil, r.wrongCount())
	}
	if wrong := r.wrongRanks(); strict && wrong != nil {
		p = p.with(nil, r.uneven(wrong))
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

func (r *reading) wrongCount() reason.Sentence {
	cards, unknown := r.total-r.counts[noCard], r.counts[noCard]
	found := plural(cards, "card")
	if unknown > 0 {
		found += " and " + plural(unknown, "unknown word")
	}
	if r.title == "" {
		return reason.CardCount("found %[3]s, but a deck has %d cards", cards, unknown, found, deck.Size)
	}
	return reason.CardCountAfterTitle("found %[4]s after the title %s, but a deck has %d cards",
		cards, unknown, shown(r.title), found, quote(r.title), deck.Size)
}

func (r *reading) wrongRanks() (wrong []deck.Card) {
	// A shortage is not reported if an unknown word may be the missing card, or if there are no cards.
	mayBeShort := r.counts[noCard] > 0 || r.total == 0
	for card := deck.Two; card <= deck.Ace; card++ {
		if n := r.counts[card]; n > perRank || n < perRank && !mayBeShort {
			wrong = append(wrong, card)
		}
	}
	return wrong
}

func (r *reading) uneven(wrong []deck.Card) reason.Sentence {
	var ranks, clauses []string
	var counts, positions []int
	for _, card := range wrong {
		clause := card.String() + " " + plural(r.counts[card], "time")
		var at []string
		for _, position := range r.positions(card) {
			positions, at = append(positions, position), append(at, strconv.Itoa(position))
		}
		if at != nil {
			clause += " (at positions " + strings.Join(at, ", ") + ")"
		}
		ranks, counts, clauses = append(ranks, card.String()), append(counts, r.counts[card]), append(clauses, clause)
	}
	if positions == nil {
		return reason.RankCounts("each rank must occur four times, but found %[3]s", ranks, counts, strings.Join(clauses, ", "))
	}
	return reason.RankCountsAt("each rank must occur four times, but found %[4]s", ranks, counts, positions, strings.Join(clauses, ", "))
}

// positions lists where a rank is, if it occurs a few times too often.
func (r *reading) positions(card deck.Card) (positions []int) {
	if r.counts[card] <= perRank || r.counts[card] > maxListed || r.total > len(r.cards) {
		return nil
	}
	for i, c := range r.cards {
		if c == card {
			positions = append(positions, i+1)
		}
	}
	return positions
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// quote shortens text from the input and escapes whatever is not printable.
func quote(text string) string { return strconv.Quote(shorten(text)) }

// shown is quote for an argument, which has neither quotes nor escapes.
func shown(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		} else if !unicode.IsPrint(r) {
			return unicode.ReplacementChar
		}
		return r
	}, shorten(text))
}

func shorten(text string) string {
	if short := clip(text); short != text {
		return short + "…"
	}
	return text
}

func clip(text string) string {
	end := 0
	for range quoteLimit {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	return text[:end]
}
