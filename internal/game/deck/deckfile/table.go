package deckfile

import (
	"regexp"
	"strings"
)

// cardHeadings name the column or field that has the card, the likeliest first.
var cardHeadings = []string{"card", "rank", "code", "face", "name", "value"}

var joinedHeader = regexp.MustCompile(`(?i)[,;\t]"?(card|rank)|(card|rank)"?[,;\t]`)

// maxHeader is how many bytes at the start of a file are searched for a header.
const maxHeader = 4096

// readTable reads the first column that has one of cardHeadings and is mostly cards.
func readTable(file part) (reading, bool) {
	for _, heading := range cardHeadings {
		for _, separator := range []byte(",;\t| ") {
			if r, ok := readColumn(file, heading, separator); ok {
				return r, true
			}
		}
	}
	return reading{}, false
}

func readColumn(rest part, heading string, separator byte) (r reading, ok bool) {
	card, position, wide := -1, -1, 0
	for rest.text != "" && (card >= 0 || rest.at < maxHeader) {
		var cells [64]part
		row := rest
		width := cutRow(&rest, separator, cells[:])
		if card < 0 {
			if width > 1 {
				card, position = column(cells[:width], heading), column(cells[:width], "position", "pos", "order", "index", "no", "n", "#")
			}
			continue
		}
		if strings.Trim(cells[card].text, "-:") == "" { // or the rule below a Markdown header
			continue
		}
		if position >= 0 {
			n, after := cutNumber(cells[position])
			if r.total == 0 && n != 0 {
				r.number = 1
			}
			if n < 0 || after.skip("0").text != "" { // A position such as "top" says nothing against the order of the rows.
				n = r.number
			}
			r.checkNumber(row.upTo(rest.at-row.at).trim(), n)
		}
		r.addCell(cells[card].text, cells[card])
		wide += min(width-1, 1)
	}
	// Rows of one cell mean that the header was a title, such as "Card game".
	return r, r.mostlyCards() && 2*wide > r.total
}

func isJoinedTable(text string) bool {
	return !strings.ContainsAny(text, "\r\n") && joinedHeader.MatchString(text[:min(len(text), maxHeader)])
}

// column returns the index of the only cell that is one of the headings, or -1.
func column(cells []part, headings ...string) int {
	found := -1
	for i, cell := range cells {
		if isHeading(cell.text, headings...) && found >= 0 {
			return -1
		} else if isHeading(cell.text, headings...) {
			found = i
		}
	}
	return found
}

// isHeading takes "Rank", "ranks" and "card_rank" alike.
func isHeading(text string, headings ...string) bool {
	if hasPrefix(text, "card") && len(text) > len("cards") {
		text = skipJoiner(text[len("card"):])
	}
	return text != "" && nounAt(text, headings...) == len(text)
}

// cutRow fills cells with a row of CSV, as far as they go. Unlike encoding/csv it
// allocates nothing, where that takes megabytes for a row of 64 KiB of commas.
func cutRow(rest *part, separator byte, cells []part) (width int) {
	for last := false; !last; {
		text := rest.skip(" ")
		quoted, inQuotes, end := strings.HasPrefix(text.text, `"`), false, 0
		for ; end < len(text.text) && (inQuotes || text.text[end] != separator && text.text[end] != '\n' && text.text[end] != '\r'); end++ {
			inQuotes = inQuotes != (quoted && text.text[end] == '"')
		}
		last = end == len(text.text) || text.text[end] != separator
		var cell part
		cell, *rest = text.split(end)
		if width < len(cells) {
			cells[width] = unquote(cell)
			width++
		}
	}
	return width
}

func unquote(p part) part {
	p = p.trim()
	if n := len(p.text); n >= 2 && p.text[0] == p.text[n-1] && (p.text[0] == '"' || p.text[0] == '\'') {
		return p.upTo(n - 1).from(1)
	}
	return p
}
