package deckfile_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"digitduel/internal/game/deck"
	"digitduel/internal/game/deck/deckfile"
)

func example(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A spelling writes the card that has index i in a deck.
type spelling func(i int, c deck.Card) string

func name(_ int, c deck.Card) string { return c.String() }

func rank(_ int, c deck.Card) string { return strings.Fields("2 3 4 5 6 7 8 9 10 J Q K A")[c-deck.Two] }

func suit(i int, suits string) string { return strings.Fields(suits)[i%4] }

var spellings = map[string]spelling{
	"names":       name,
	"capitals":    func(_ int, c deck.Card) string { return strings.ToUpper(c.String()) },
	"ranks":       rank,
	"T for ten":   func(i int, c deck.Card) string { return strings.Replace(strings.ToLower(rank(i, c)), "10", "t", 1) },
	"codes":       func(i int, c deck.Card) string { return strings.TrimPrefix(rank(i, c), "1") + suit(i, "H S D C") },
	"symbols":     func(i int, c deck.Card) string { return rank(i, c) + suit(i, "♠ ♥\ufe0f ♢ ♣") },
	"of a suit":   func(i int, c deck.Card) string { return name(i, c) + " of " + suit(i, "hearts Spades diamond club") },
	"file names":  func(i int, c deck.Card) string { return rank(i, c) + "_of_" + suit(i, "hearts spades diamonds clubs") },
	"suit column": func(i int, c deck.Card) string { return rank(i, c) + "," + suit(i, "hearts S diamonds C") },
	"full width": func(i int, c deck.Card) string {
		return strings.Map(func(r rune) rune { return r - '!' + '！' }, rank(i, c))
	},
	"pictures": func(i int, c deck.Card) string {
		return string([]rune("🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮🂡")[c-deck.Two] + rune(i%4*16))
	},
	"some of each": func(i int, c deck.Card) string { return []spelling{name, rank}[i%2](i, c) },
}

// A layout arranges cards that are already spelt.
type layout func(cards []string) string

func separated(separator string) layout {
	return func(cards []string) string { return strings.Join(cards, separator) }
}

// listed writes the header and then each card, formatted with its number.
func listed(header, format string, first int) layout {
	return func(cards []string) string {
		text := header
		for i, card := range cards {
			text += fmt.Sprintf(format, first+i, card)
		}
		return text
	}
}

// printed writes each card by a format, between an opening and a closing.
func printed(opening, format, separator, closing string) layout {
	return func(cards []string) string {
		items := make([]string, len(cards))
		for i, card := range cards {
			items[i] = fmt.Sprintf(format, card)
		}
		return opening + strings.Join(items, separator) + closing
	}
}

func inJSON(format string) layout {
	return func(cards []string) string {
		array, _ := json.Marshal(cards)
		return fmt.Sprintf(format, array)
	}
}

// joinable layouts can be read even without their line ends.
var joinable = map[string]layout{
	"LF":            separated("\n"),
	"CRLF":          separated("\r\n"),
	"CR":            separated("\r"),
	"spaces":        separated(" "),
	"tabs":          separated("\t"),
	"commas":        separated(", "),
	"empty cells":   separated(";;\u00a0\n\n;"),
	"quoted":        listed("", "\"%[2]s\"\n", 0),
	"curly quotes":  listed("", "“%[2]s”,", 0),
	"header":        listed("Card\n", "%[2]s\n", 0),
	"two headings":  listed("rank,suit\n", "%[2]s\n", 0),
	"numbered":      listed("", "%d. %s\n", 1),
	"numbered list": listed("Deck 1\n", " %d) %s\n", 1),
	"numbered CSV":  listed("position,card\n", "%d,%s\n", 1),
	"pandas":        listed(",card\n", "%d,%s\n", 0),
	"R":             listed("\"\",\"x\"\n", "\"%d\",\"%s\"\n", 1),
	"JSON array":    inJSON("%s\n"),
	"JSON object":   inJSON("\n{\"cards\": %s}"),
}

var lineBound = map[string]layout{
	"titles":          listed("Deck 2\nshuffled 2025-03-04\n\ndata\n", "%[2]s\n", 0),
	"count first":     listed("52\n", "%[2]s\n", 0),
	"bracketed title": listed("[Deck 2]\n", "%[2]s\n", 0),
	"Excel hint":      listed("sep=;\r\n", "%[2]s;", 0),
	"padded numbers":  listed("", "%02d: %s\n", 1),
	"decimal numbers": listed("n,card\n", "%d.0,%s\n", 1),
	"DOS":             func(cards []string) string { return strings.Join(cards, "\r\n") + "\r\n\x1a" },
}

var structured = map[string]layout{
	"card service": printed(`{"success":true,"deck_id":"a\"]","cards":[`,
		`{"image":"https:\/\/example.com\/2.png","images":{"code":"2"},"value":"%s","suit":"HEARTS"}`, ",", `],"remaining":0}`),
	"objects with points": printed("[", `{"value": 10, "Name": "%s"}`, ",\n", "]"),
	"Python":              printed("[", "'%s'", ", ", "]\n"),
	"Python tuple":        printed("(", "'%s'", ", ", ")"),
	"Python dicts":        printed("{'success': True, 'cards': [", "{'code': '%s', 'note': None}", ", ", "]}"),
	"NumPy":               printed("array([", "'%s'", ",\n  ", "], dtype='<U5')"),
	"Node":                printed("{\n  cards: [\n", "'%s'", ", ", "\n]\n}"),
	"source code":         printed("const deck = [\n", `"%s"`, ",\n", ",\n];"),
	"Go":                  printed("[", "%s", " ", "]"),
	"table":               listed("card,position,note\n", "\"%[2]s\",%[1]d,a king\n", 1),
	"quoted table":        listed("Deck 2\r\n\r\nNote;Card;Points\r\n", "\"a \"\"2\"\";\r\n3\";%[2]s;10\r\n;;\r\n", 1),
	"tabbed table":        listed("card\tnote\tsuit\tCard rank\n", "%d\t\thearts\t%s\n", 1),
	"Markdown":            listed("| # | card | note |\n|--:|---|---|\n", "| %d | %s | Ann's |\n", 0),
}

// curl does what curl -d @file does to a file.
var curl = strings.NewReplacer("\r", "", "\n", "").Replace

func shuffled(seed uint64) (d deck.Deck) {
	for i, n := range rand.New(rand.NewPCG(seed, 0)).Perm(len(d)) {
		d[i] = deck.Two + deck.Card(n/4)
	}
	return d
}

func spell(d deck.Deck, how spelling) []string {
	cards := make([]string, len(d))
	for i, c := range d {
		cards[i] = how(i, c)
	}
	return cards
}

func mustRead(t *testing.T, text string, want deck.Deck) {
	t.Helper()
	if got, err := deckfile.Read([]byte(text), true); err != nil || got != want {
		t.Fatalf("Read(%q)\nerror %v\n got %d\nwant %d", text, err, got, want)
	}
}

func TestEverySpellingInEveryLayout(t *testing.T) {
	for spellingName, how := range spellings {
		t.Run(spellingName, func(t *testing.T) {
			for seed := range uint64(20) {
				d := shuffled(seed)
				cards := spell(d, how)
				for _, arrange := range joinable {
					mustRead(t, arrange(cards), d)
					mustRead(t, curl(arrange(cards)), d)
				}
				for _, arrange := range lineBound {
					mustRead(t, arrange(cards), d)
				}
			}
		})
	}
}

func TestADeckMayEndInAFullStop(t *testing.T) {
	want := shuffled(1)
	for _, how := range spellings {
		cards := spell(want, how)
		for _, layout := range []string{"LF", "spaces", "commas", "header", "numbered", "numbered CSV"} {
			for _, end := range []string{".", " .\r\n", ".”", "。"} {
				mustRead(t, strings.TrimSpace(joinable[layout](cards))+end, want)
			}
		}
		mustRefuse(t, strings.Join(cards[1:], ", ")+".")
	}
	mustRead(t, structured["Python"](spell(want, name))+".", want)
	mustRefuse(t, strings.Join(spell(want, name), ", ")+"...") // more may have been meant to follow
}

func TestListsAndTables(t *testing.T) {
	for seed, spellingName := range slices.Sorted(maps.Keys(spellings)) {
		d := shuffled(uint64(seed))
		cards := spell(d, spellings[spellingName])
		for _, arrange := range structured {
			mustRead(t, arrange(cards), d)
			mustRefuse(t, arrange(cards[1:]))
			mustRefuse(t, arrange(append(cards[:52:52], cards[7])))
		}
	}
}

func TestTableInAnyOrderOfColumns(t *testing.T) {
	d := shuffled(1)
	for header, row := range map[string]string{
		"card,position,note": "%[2]s,%[1]d,", "position,note,card": "%d,two,%s", "note,Card,position": "ace,%[2]s,%[1]d",
		"suit,value,code": "HEARTS,%[2]s,c%[1]d", "card points": "%[2]s  10",
	} {
		mustRead(t, listed(header+"\n", row+"\n", 1)(spell(d, rank)), d)
	}
}

func TestAPositionThatIsNoNumberIsIgnored(t *testing.T) {
	d := shuffled(1)
	mustRead(t, strings.NewReplacer(",1,", ",top,", ",7,", ",,", ",10,", ",1.0E+01,").Replace(structured["table"](spell(d, name))), d)
}

func TestUnquotedLists(t *testing.T) {
	d := shuffled(1)
	for _, how := range []string{"names", "ranks", "codes", "of a suit", "pictures"} {
		for _, arrange := range []layout{
			printed("[", "%s", ", ", "]"), printed("{", "%s", ", ", "}"), printed("List(", "%s", ", ", ")"), printed("[", ":%s", ", ", "]"),
		} {
			mustRead(t, arrange(spell(d, spellings[how])), d)
		}
	}
	mustRead(t, printed("[", "('%s', 'hearts')", ", ", "]")(spell(d, name)), d)
	mustRefuse(t, strings.Repeat(structured["Python"](spell(d, name)), 2))
	mustRefuse(t, "ace "+structured["Python"](spell(d, name)))
	mustRefuse(t, structured["Python"](spell(d, name))+" ace")
}

func TestJSONEscapes(t *testing.T) {
	d := shuffled(1)
	mustRead(t, printed("[", `"%s"`, ",", "]")(spell(d, func(i int, c deck.Card) string {
		high, low := utf16.EncodeRune([]rune(spellings["pictures"](i, c))[0])
		return fmt.Sprintf(`\u%x\u%x`, high, low)
	})), d)
}

func TestSuitBeforeRank(t *testing.T) {
	d := shuffled(1)
	cards := spell(d, func(i int, c deck.Card) string { return suit(i, "hearts, Spades, ♦ club,") + rank(i, c) })
	for _, form := range []string{"LF", "commas", "two headings", "numbered CSV", "JSON array"} {
		mustRead(t, joinable[form](cards), d)
	}
}

func TestTitleRunIntoTheCards(t *testing.T) {
	for _, how := range []string{"names", "codes", "symbols", "of a suit"} {
		for _, title := range []string{"Deck 2", "My deck", "Blackjack night: ", "[A]Deck"} {
			d := shuffled(1)
			mustRead(t, title+strings.Join(spell(d, spellings[how]), ""), d)
		}
	}
}

func TestEncodings(t *testing.T) {
	d := shuffled(1)
	mustRead(t, "Donne m\xeal\xe9e\n"+strings.Join(spell(d, name), "\xa0"), d) // Windows-1252
	for _, form := range []string{"CRLF", "numbered"} {
		mustRead(t, "\xc9t\xe9\r\n"+joinable[form](spell(d, name)), d)
	}
	mustRead(t, printed("", "\x93%s\x94", "\r\n", "")(spell(d, rank)), d)
	for _, form := range []string{"CRLF", "numbered CSV", "JSON object"} {
		text := "\ufeff" + joinable[form](spell(d, spellings["symbols"]))
		mustRead(t, text, d)
		for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
			var data []byte
			for _, unit := range utf16.Encode([]rune(text)) {
				data = order.AppendUint16(data, unit)
			}
			mustRead(t, string(data), d)
		}
	}
}

func TestJSONNumbersAndBlanks(t *testing.T) {
	d := shuffled(1)
	items := spell(d, func(i int, c deck.Card) string {
		if c > deck.Ten {
			return `" ` + name(i, c) + `\r"`
		}
		return rank(i, c)
	})
	mustRead(t, "["+strings.Join(items, ",")+`,""]`, d)
}

// Guessing at titles and line numbers must never supply or swallow a card.
func TestWrongCountIsRefusedInEveryForm(t *testing.T) {
	for seed := range uint64(5) {
		for _, how := range spellings {
			cards := spell(shuffled(seed), how)
			for _, arrange := range joinable {
				for _, wrong := range [][]string{cards[1:], append(cards[:52:52], cards[7])} {
					mustRefuse(t, arrange(wrong))
					mustRefuse(t, curl(arrange(wrong)))
				}
			}
			mustRefuse(t, "Deck 2"+strings.Join(cards[1:], ""))
		}
	}
}

func mustRefuse(t *testing.T, text string) {
	t.Helper()
	if d, err := deckfile.Read([]byte(text), false); err == nil {
		t.Fatalf("Read(%q) = %v, want a refusal", text, d)
	}
}
