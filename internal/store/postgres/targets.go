package postgres

import (
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"digitduel/internal/store/record"
)

// These let pgx scan into the fields of new records. NULL leaves a field zero.

func intoID(to *uuid.UUID) any   { return (*zeronull.UUID)(to) }
func intoTime(to *time.Time) any { return (*zeronull.Timestamptz)(to) }

func intoText[T ~string](to *T) pgtype.TextScanner { return textTarget[T]{to} }

type textTarget[T ~string] struct{ to *T }

func (t textTarget[T]) ScanText(v pgtype.Text) error {
	*t.to = T(v.String)
	return nil
}

func intoHash(to *record.Hash) pgtype.BytesScanner { return hashTarget{to} }

type hashTarget struct{ to *record.Hash }

func (h hashTarget) ScanBytes(v []byte) error {
	if len(v) != 0 && len(v) != len(h.to) {
		return fmt.Errorf("a stored hash has %d bytes, not %d", len(v), len(h.to))
	}
	copy(h.to[:], v)
	return nil
}

func intoList(to *record.List) pgtype.ArraySetter { return listTarget{to} }

// A listTarget is the target of an array, and of each of its numbers.
type listTarget struct{ to *record.List }

func (l listTarget) SetDimensions([]pgtype.ArrayDimension) error { return nil }
func (l listTarget) ScanIndex(int) any                           { return l }
func (l listTarget) ScanIndexType() any                          { return l }

func (l listTarget) ScanInt64(v pgtype.Int8) error {
	*l.to += record.ListOf([]int{int(v.Int64)})
	return nil
}

// intoRows takes an array of rows, given the targets of one row's fields.
func intoRows[Row any](to *[]Row, fields func(*Row) []any) pgtype.ArraySetter {
	return rowsTarget[Row]{to, fields}
}

type rowsTarget[Row any] struct {
	to     *[]Row
	fields func(*Row) []any
}

func (r rowsTarget[Row]) SetDimensions(dimensions []pgtype.ArrayDimension) error {
	if len(dimensions) > 0 {
		*r.to = make([]Row, dimensions[0].Length)
	}
	return nil
}

func (r rowsTarget[Row]) ScanIndex(i int) any { return pgtype.CompositeFields(r.fields(&(*r.to)[i])) }
func (r rowsTarget[Row]) ScanIndexType() any  { return pgtype.CompositeFields{} }
