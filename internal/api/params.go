package api

import (
	"encoding/base64"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

const (
	defaultLimit = 50
	maxSeq       = math.MaxInt32
)

// query reads the query string. net/http would drop a malformed pair in silence.
func (c *call) query(faults *refusal.Faults) url.Values {
	values, err := url.ParseQuery(c.r.URL.RawQuery)
	if err != nil {
		faults.Add("query", reason.InvalidValue("must be name=value pairs, percent-encoded and joined by &"))
	}
	return values
}

// number reads a parameter, and returns nil for an empty one.
func number(faults *refusal.Faults, name, text string, low, high int) *int {
	if text == "" {
		return nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		faults.Add(name, reason.InvalidValue("must be a whole number from %d to %d, not %.32q", low, high, text))
		return nil
	}
	faults.Range(name, n, low, high)
	return &n
}

func pageLimit(faults *refusal.Faults, query url.Values) int {
	return or(number(faults, "limit", query.Get("limit"), 1, game.MaxPage), defaultLimit)
}

func checkRange(faults *refusal.Faults, field string, value *int, low, high int) {
	if value != nil {
		faults.Range(field, *value, low, high)
	}
}

func checkGuard(faults *refusal.Faults, guard game.Guard) game.Guard {
	checkRange(faults, "version", guard.Version, 0, maxSeq)
	checkRange(faults, "game", guard.Game, 0, maxSeq)
	checkRange(faults, "round", guard.Round, 0, maxSeq)
	checkRange(faults, "seat", guard.Seat, 0, rules.MaxSeats-1)
	return guard
}

// checkStatus reads a status that is one of those allowed, or is empty.
func checkStatus(faults *refusal.Faults, text string, allowed ...rules.Status) rules.Status {
	if text != "" && !slices.Contains(allowed, rules.Status(text)) {
		names, last := each(allowed, func(s rules.Status) string { return string(s) }), len(allowed)-1
		faults.Add("status", reason.InvalidValue("must be %s or %s, not %.32q", strings.Join(names[:last], ", "), names[last], text))
	}
	return rules.Status(text)
}

func checkStatusGuard(faults *refusal.Faults, status wire.StatusGuard) rules.Status {
	return checkStatus(faults, or(status, ""), rules.Waiting, rules.Active)
}

func checkText(faults *refusal.Faults, expression *string) string {
	if expression == nil {
		faults.Add("expression", reason.Required("is required (a blank one is a skip)"))
		return ""
	}
	text := *expression
	if length := utf8.RuneCountInString(text); length > expr.MaxLength {
		faults.Add("expression", reason.TooLong("must be at most %d characters long, not %d", expr.MaxLength, length))
	} else if at := strings.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }); at >= 0 {
		control, _ := utf8.DecodeRuneInString(text[at:])
		faults.Add("expression", reason.Unprintable("must not have the control character %U", control))
	}
	return text
}

func checkHand(faults *refusal.Faults, digits []int) {
	if len(digits) < 1 || len(digits) > rules.MaxHand {
		faults.Add("digits", reason.InvalidValue("must list 1-%d digits, not %d", rules.MaxHand, len(digits)))
		return
	}
	for i, digit := range digits {
		faults.Range(fmt.Sprintf("digits[%d]", i), digit, 1, 9)
	}
}

// or returns what is given, or else a default.
func or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}

func readCursor(faults *refusal.Faults, cursor string) uuid.UUID {
	if cursor == "" {
		return uuid.Max
	}
	return uuid.UUID(decodeCursor(faults, cursor, len(uuid.Max)))
}

// decodeCursor returns so many bytes, even if the cursor is at fault.
func decodeCursor(faults *refusal.Faults, cursor string, size int) []byte {
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || len(data) != size {
		faults.Add("cursor", reason.InvalidValue("must be the next_cursor of an earlier page"))
		return make([]byte, size)
	}
	return data
}

// page reads the query of a listing that has only a cursor and a limit. The first page begins at start.
func (c *call) page(start uuid.UUID) (from uuid.UUID, limit int, _ error) {
	var faults refusal.Faults
	query := c.query(&faults)
	from, limit = start, pageLimit(&faults, query)
	if cursor := query.Get("cursor"); cursor != "" {
		from = readCursor(&faults, cursor)
	}
	return from, limit, faults.Err()
}

// cutPage takes a page from a list that was asked for with one more item, and returns
// the cursor of the next page if there is one.
func cutPage[T any](items []T, limit int, idOf func(T) uuid.UUID) (page []T, cursor *string) {
	if len(items) <= limit {
		return items, nil
	}
	last := idOf(items[limit-1])
	return items[:limit], new(base64.RawURLEncoding.EncodeToString(last[:]))
}
