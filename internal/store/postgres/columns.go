package postgres

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"digitduel/internal/game"
	"digitduel/internal/store/record"
)

// These give the arguments of the parts in commit_sql.go, in their order.

func positionColumns(changes []*game.Change, w *record.Writes) []any {
	type p = record.Position
	rows := w.Positions
	return []any{
		ids(rows, func(p p) uuid.UUID { return p.ID }),
		ints(changes, func(c *game.Change) int { return c.Before.Version }),
		column(changes, func(c *game.Change) []byte { return record.Key(c.Receipt.Key) }),
		column(rows, func(p p) bool {
			return slices.ContainsFunc(w.Matches, func(m record.Match) bool { return m.ID == p.ID })
		}),
		ints(rows, func(p p) int { return p.Version }),
		ints(rows, func(p p) int { return p.Game }),
		ints(rows, func(p p) int { return p.Round }),
		ints(rows, func(p p) int { return p.Target }),
		ints(rows, func(p p) int { return *cmp.Or(p.TurnSeat, new(-1)) }),
		column(rows, func(p p) string { return p.Moved.Between("{}") }),
		times(rows, func(p p) time.Time { return p.UpdatedAt }),
		times(rows, func(p p) time.Time { return p.DueAt }),
		times(rows, func(p p) time.Time { return p.BotAt }),
	}
}

func eventColumns(rows []record.Event) []any {
	type e = record.Event
	return []any{
		ids(rows, func(e e) uuid.UUID { return e.MatchID }),
		ints(rows, func(e e) int { return e.Seq }),
		times(rows, func(e e) time.Time { return e.At }),
		column(rows, func(e e) string { return e.Type }),
		column(rows, func(e e) []byte { return e.Data }),
		column(rows, func(e e) []byte { return e.Key }),
		column(rows, func(e e) []byte { return e.Request }),
		ints(rows, func(e e) int { return e.LastSeq }),
	}
}

func handColumns(rows []record.Hand) []any {
	type h = record.Hand
	return []any{
		ids(rows, func(h h) uuid.UUID { return h.MatchID }),
		ints(rows, func(h h) int { return h.Game }),
		ints(rows, func(h h) int { return h.Seat }),
		column(rows, func(h h) string { return h.Digits.Between("{}") }),
		ints(rows, func(h h) int { return h.Received }),
	}
}

func creationColumns(created []*game.Change) []any {
	type c = *game.Change
	return []any{
		ids(created, func(c c) uuid.UUID { return c.After.ID }),
		column(created, func(c c) string { return c.After.JoinCode }),
		column(created, func(c c) []byte { return record.Key(c.Receipt.Key) }),
	}
}

// column and the three below give pgx its own types, which it encodes without reflection.
func column[Row, Value any](rows []Row, value func(Row) Value) pgtype.FlatArray[Value] {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = value(row)
	}
	return values
}

func ints[Row any](rows []Row, value func(Row) int) any {
	return column(rows, func(row Row) int32 { return int32(value(row)) })
}

func ids[Row any](rows []Row, value func(Row) uuid.UUID) any {
	return column(rows, func(row Row) pgtype.UUID { return pgtype.UUID{Bytes: value(row), Valid: true} })
}

func times[Row any](rows []Row, value func(Row) time.Time) any {
	return column(rows, func(row Row) pgtype.Timestamptz {
		return pgtype.Timestamptz{Time: value(row), Valid: !value(row).IsZero()}
	})
}
