package postgres

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/store/portable"
	"digitduel/internal/store/record"
)

// Commit implements game.Writer, in one round trip.
func (s *Store) Commit(ctx context.Context, changes []*game.Change) ([]bool, error) {
	batch := newBatch(forWriting)
	taken, err := queueCommit(batch, changes)
	if err != nil {
		return nil, err
	}
	if err := s.commitBatch(ctx, s.pool.commits, batch); err != nil {
		return nil, err
	}
	return taken, nil
}

// CommitWith implements game.Writer.
func (s *Store) CommitWith(ctx context.Context, change *game.Change, claim game.Claim) error {
	changes := []*game.Change{change}
	offer, isChange := claim.(*game.Change)
	if isChange {
		changes = append(changes, offer)
	}
	batch := &pgx.Batch{}
	taken, err := queueCommit(batch, changes)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx pgx.Tx) error {
		if !isChange {
			if err := portable.Claim(ctx, within(tx), claim, change.After); err != nil {
				return err
			}
		}
		err := tx.SendBatch(ctx, batch).Close()
		if err == nil && slices.Contains(taken, false) {
			return game.ErrConflict
		}
		return err
	})
}

// queueCommit adds changes to a batch. Running it fills in which were taken.
func queueCommit(batch *pgx.Batch, changes []*game.Change) (taken []bool, err error) {
	s, err := commitStatement(changes)
	if err != nil {
		return nil, err
	}
	taken = make([]bool, len(changes))
	batch.Queue(s.sql.String(), s.args...).Query(func(result pgx.Rows) error {
		var id [16]byte
		_, err := pgx.ForEachRow(result, []any{&id}, func() error {
			taken[slices.IndexFunc(changes, func(c *game.Change) bool { return c.After.ID == id })] = true
			return nil
		})
		return err
	})
	return taken, nil
}

// commitStatement has only the parts that have rows to write, because Postgres
// sets up every table that a statement names each time that it runs.
func commitStatement(changes []*game.Change) (*statement, error) {
	w := record.NewWrites(len(changes))
	for _, c := range changes {
		if err := w.Add(c); err != nil {
			return nil, err
		}
	}
	s := &statement{}
	s.add(guardChanges, positionColumns(changes, w)...)
	if created := slices.DeleteFunc(slices.Clone(changes), func(c *game.Change) bool { return c.Before.Version > 0 }); len(created) > 0 {
		s.add(takeChangedAndCreated, creationColumns(created)...)
	} else {
		s.add(takeChanged)
	}
	s.add(insertEvents, eventColumns(w.Events)...)
	if len(w.Positions) > len(w.Matches) {
		s.add(updatePositions)
	}
	if len(w.Hands) > 0 {
		s.add(updateHands, handColumns(w.Hands)...)
	}
	err := errors.Join(
		addRows(s, putMatches, column(w.Matches, func(m record.Match) matchRow { return matchRow{m, cmp.Or(m.BotAt, m.DueAt)} })),
		addRows(s, putSeats, w.Seats),
		addRows(s, putParticipants, w.Participants),
		addRows(s, insertHands, w.DealtHands),
		addRows(s, putSkipCards, w.SkipCards),
		addRows(s, insertGames, w.Games),
		addRows(s, insertResults, w.Results),
		addRows(s, putEndings, w.Endings),
		addRows(s, deleteSeats, w.DeletedSeats),
		addRows(s, deleteParticipants, w.DeletedParticipants),
	)
	s.add(selectTaken)
	return s, err
}

// addRows adds a part that takes its rows as JSON, if there are any.
func addRows[Row any](s *statement, part string, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	data, err := json.Marshal(rows)
	s.add(part, data)
	return err
}

// A matchRow has the column that only this store needs.
type matchRow struct {
	record.Match
	ScanAt time.Time `json:"scan_at,omitzero"`
}
