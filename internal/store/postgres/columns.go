package postgres

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"digitduel/internal/game"
	"digitduel/internal/store/record"
)

// moveParameters are those of commit.sql, in its order.
func moveParameters(changes []*game.Change, w *record.Writes) []any {
	return slices.Concat(positionColumns(changes, w.Positions), eventColumns(w.Events), handColumns(w.Hands))
}

func positionColumns(changes []*game.Change, rows []record.Position) []any {
	type p = record.Position
	return []any{
		ids(rows, func(p p) uuid.UUID { return p.ID }),
		ints(changes, func(c *game.Change) int { return c.Before.Version }),
		column(changes, func(c *game.Change) []byte { return record.Key(c.Receipt.Key) }),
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

// otherParameters are those of commit_all.sql, in its order.
func otherParameters(changes []*game.Change, w *record.Writes) ([]any, error) {
	type c = *game.Change
	created := slices.DeleteFunc(slices.Clone(changes), func(c c) bool { return c.Before.Version > 0 })
	parameters := []any{
		ids(created, func(c c) uuid.UUID { return c.After.ID }),
		column(created, func(c c) string { return c.After.JoinCode }),
		column(created, func(c c) []byte { return record.Key(c.Receipt.Key) }),
	}
	matches := column(w.Matches, func(m record.Match) matchRow { return matchRow{m, cmp.Or(m.BotAt, m.DueAt)} })
	for _, rows := range []any{matches, w.Seats, w.Participants, w.SkipCards, w.Games, w.DeletedSeats, w.DeletedParticipants, w.Results, w.Endings, w.DealtHands} {
		data, err := json.Marshal(rows)
		if err != nil {
			return nil, err
		}
		if string(data) == "null" {
			data = nil // as SQL's null, which has no rows
		}
		parameters = append(parameters, data)
	}
	return parameters, nil
}

// A matchRow has the column that only this store needs.
type matchRow struct {
	record.Match
	ScanAt time.Time `json:"scan_at,omitzero"`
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
