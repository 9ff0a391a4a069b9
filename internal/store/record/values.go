package record

import (
	"database/sql/driver"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// A Hash is an owner as it is stored: bytes, or NULL for nobody.
type Hash rules.Owner

// MarshalText writes bytes as Postgres reads them from JSON.
func (h Hash) MarshalText() ([]byte, error) {
	return hex.AppendEncode([]byte(`\x`), h[:]), nil
}

// UnmarshalText reads hex, as SQLite's documents have it.
func (h *Hash) UnmarshalText(text []byte) error { return unhex(h[:], string(text)) }

// Value implements driver.Valuer.
func (h Hash) Value() (driver.Value, error) {
	if h == (Hash{}) {
		return nil, nil
	}
	return h[:], nil
}

// unhex fills a hash from hex, and leaves it zero if there is none.
func unhex(hash []byte, text string) error {
	if text != "" && len(text) != hex.EncodedLen(len(hash)) {
		return fmt.Errorf("a stored hash has %d hex digits, not %d", len(text), hex.EncodedLen(len(hash)))
	}
	_, err := hex.Decode(hash, []byte(text))
	return err
}

// Key returns a digest as it is stored: NULL if there is none.
func Key(d game.Digest) []byte {
	if d == (game.Digest{}) {
		return nil
	}
	return d[:]
}

// A List is small numbers as they are stored, where none is an empty list and not NULL.
// It holds a byte for each, so that rows can be compared with ==.
type List string

// ListOf returns the List of some seats or digits.
func ListOf(numbers []int) List {
	list := make([]byte, 0, rules.MaxHand)
	for _, n := range numbers {
		list = append(list, byte(n))
	}
	return List(list)
}

// numbers is nil for an empty list.
func (l List) numbers() (numbers []int) {
	if l != "" {
		numbers = make([]int, len(l))
	}
	for i := range numbers {
		numbers[i] = int(l[i])
	}
	return numbers
}

// Between writes the numbers between brackets: "[]" for JSON, or "{}" for a Postgres array.
func (l List) Between(brackets string) string {
	text := append(make([]byte, 0, 2*rules.MaxHand+1), brackets[0])
	for i := range len(l) {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(l[i]), 10)
	}
	return string(append(text, brackets[1]))
}

// MarshalJSON implements json.Marshaler.
func (l List) MarshalJSON() ([]byte, error) { return []byte(l.Between("[]")), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (l *List) UnmarshalJSON(data []byte) error {
	var numbers []int
	err := json.Unmarshal(data, &numbers)
	*l = ListOf(numbers)
	return err
}

// Value implements driver.Valuer, for SQLite.
func (l List) Value() (driver.Value, error) { return l.Between("[]"), nil }

// Only returns the row that a look-up by key found, or game.ErrNotFound.
func Only[T any](rows []T, err error) (T, error) {
	var none T
	if err != nil {
		return none, err
	}
	if len(rows) == 0 {
		return none, game.ErrNotFound
	}
	return rows[0], nil
}
