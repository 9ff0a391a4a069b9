package deckfile

import (
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"digitduel/internal/game/deck"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Limits on what encoding/json is given, as it allocates for each level and each string.
const (
	maxDepth   = 100
	maxEscaped = 2 * deck.Size // strings with an escape in them
	maxString  = 128           // bytes of one
)

var (
	bracketedTitle = regexp.MustCompile(`^\[\pL[^\]\n,"]{0,80}\]\s*\S`) // "[Deck 2]", with more to follow
	printedStart   = regexp.MustCompile(`^[^"]*'|^[^"]*[\pL🂡-🃞][^"]*$`) // no string in double quotes comes first
)

func looksLikeJSON(text string) bool {
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") && !bracketedTitle.MatchString(text)
}

// readJSON reads file, whose bytes are data. What is not JSON may be a printed
// list, if it does not open with a string in double quotes and is not cut short.
func readJSON(file part, data []byte) (reading, error) {
	if _, depth := itemEnd(file.text, 0); depth > maxDepth {
		return reading{}, refusal.New(refusal.MalformedJSON, reason.MalformedJSON("The deck is malformed JSON: it is nested too deeply."))
	}
	syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(bool)))
	if !broken {
		return (&list{isJSON: true}).read(file), nil
	}
	if printedStart.MatchString(file.text) {
		if r, ok := readPrinted(file); ok {
			return r, nil
		}
	}
	return reading{}, refusal.New(refusal.MalformedJSON, reason.MalformedDeck("The deck is malformed JSON: %[2]v, at byte %[1]d.", int(syntax.Offset), syntax))
}

// readPrinted reads a list as a programming language prints it: "['two', 'ace']",
// "[two ace]" or "deck = (2, 'A')". Only a few words may be outside its brackets.
func readPrinted(file part) (reading, bool) {
	const maxOutside = 200
	open := strings.IndexAny(file.text, "[{")
	if open < 0 {
		open = strings.IndexByte(file.text, '(')
	}
	if open < 0 || open > maxOutside {
		return reading{}, false
	}
	end := 1 + strings.LastIndexByte(file.text, "]})"[strings.IndexByte("[{(", file.text[open])])
	if end <= open || len(file.text)-end > maxOutside {
		return reading{}, false
	}
	before, after := reading{}.withLines(simplify(file.text[:open])), reading{}.withLines(simplify(file.text[end:]))
	if before.mostlyCards() || after.total > after.counts[noCard] {
		return reading{}, false
	}
	r := new(list).read(file.upTo(end).from(open))
	return r, before.total+after.total < max(r.total, 1)
}

// A list reads what is between brackets, in JSON or not.
type list struct {
	isJSON     bool
	hasObjects bool
	escaped    int
}

// read takes the cards of an array, or of an object's field "cards".
func (l *list) read(value part) reading {
	if first, _ := cutItem(inside(value), ','); value.text[0] != '{' || !l.isJSON && !strings.Contains(first.text, ":") {
		return l.items(inside(value))
	}
	var others report
	count := 0
	value = l.field(value, func(name string) bool {
		if name != "cards" {
			count++
			if count <= maxListed {
				others = others.with(nil, reason.ExtraField("unknown field %[2]s", shown(name), quote(name)))
			}
		}
		return name == "cards"
	})
	r := reading{unreadable: &notAnArray}
	if strings.HasPrefix(value.text, "[") {
		r = l.items(inside(value))
	}
	// A card service sends fields of its own. Anywhere else one is a mistake, such as a misplaced option.
	if !l.hasObjects {
		r.problems = others.withTotal(count, "unknown fields")
	}
	return r
}

// items reads objects by the first of cardHeadings that mostly gives cards.
func (l *list) items(items part) (first reading) {
	if !l.isJSON && !strings.ContainsAny(items.text, "{(:") { // Such a list need not have commas.
		return reading{source: items, namesOnly: true}.withLines(simplify(items.text))
	}
	for i, heading := range cardHeadings {
		var r reading
		for rest := items; rest.text != "" && r.unreadable == nil; {
			var item part
			item, rest = cutItem(rest, ',')
			l.add(&r, item, heading)
		}
		if r.mostlyCards() || !l.hasObjects {
			return r
		} else if i == 0 {
			first = r
		}
	}
	return first
}

func (l *list) add(r *reading, item part, heading string) {
	if strings.HasPrefix(item.text, "{") {
		l.hasObjects = true
		if value := l.field(item, func(name string) bool { return isHeading(name, heading) }); value.text != "" {
			item = value
		}
	}
	if !l.isJSON || !isDigit(item.text[0]) { // Ruby's :two and the pair ('two', 'hearts') are cards too.
		r.addCell(l.unescape(part{text: strings.Trim(item.text, ":()")}), unquote(item))
	} else if n, err := strconv.ParseFloat(item.text, 64); err != nil {
		r.unreadable = &hugeNumber
	} else if 2 <= n && n <= 10 && n == float64(int(n)) {
		r.add(deck.Card(n), item)
	} else {
		r.add(noCard, item)
	}
}

// field returns the value of the last field whose name matches.
func (l *list) field(object part, matches func(name string) bool) (found part) {
	for rest := inside(object); rest.text != ""; {
		var field part
		field, rest = cutItem(rest, ',')
		if name, value := cutItem(field, ':'); matches(l.unescape(name)) {
			found = value.trim()
		}
	}
	return found
}

func (l *list) unescape(p part) string {
	if len(p.text) <= maxString && strings.Contains(p.text, `\`) && l.escaped < maxEscaped {
		l.escaped++
		var text string
		if json.Unmarshal([]byte(p.text), &text) == nil {
			return text
		}
	}
	return unquote(p).text
}

// inside removes the opening bracket, and the closing one if it is there.
func inside(p part) part {
	p = p.from(1)
	if p.text != "" && strings.IndexByte("]})", p.text[len(p.text)-1]) >= 0 {
		p = p.upTo(len(p.text) - 1)
	}
	return p.trim()
}

func cutItem(p part, separator byte) (item, rest part) {
	end, _ := itemEnd(p.text, separator)
	item, rest = p.split(end)
	return item.trim(), rest
}

// itemEnd finds the first separator outside quotes and brackets, and how deep the brackets before it go.
func itemEnd(text string, separator byte) (end, deepest int) {
	depth, quote := 0, byte(0)
	for ; end < len(text); end++ {
		switch c := text[end]; {
		case quote != 0 && c == '\\':
			end++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '[' || c == '{' || c == '(':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}' || c == ')':
			depth--
		case c == separator && depth <= 0:
			return end, deepest
		}
	}
	return len(text), deepest
}
