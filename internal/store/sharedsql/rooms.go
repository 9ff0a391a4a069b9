package sharedsql

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

// CreateRoom implements room.Store.
func (s *Store) CreateRoom(ctx context.Context, r *room.Room, idempotency game.IdempotencyRecord) error {
	return Query(s.Write).expect(ctx, 1, `
		insert into rooms (id, name, host_token_hash, status, join_code, options, minutes, created_at, ends_at, idempotency_key, request, group_id, solo)
		values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
		on conflict do nothing returning 1`,
		r.ID, r.Name, r.Host[:], string(r.Status), r.JoinCode, record.JSON(record.Options(r.Options)), r.Minutes, r.CreatedAt, r.EndsAt,
		keyOrNull(idempotency.Key), keyOrNull(idempotency.Request), orNull(r.GroupID), r.Solo)
}

const roomColumns = `version, name, host_token_hash, status, coalesce(join_code, ''), locked, options, minutes, created_at, started_at, ends_at, group_id, solo`

func intoRoom(r *room.Room) []any {
	return []any{
		&r.Version, &r.Name, hash(r.Host[:]), &r.Status, &r.JoinCode, &r.Locked, options(&r.Options), &r.Minutes,
		Time(&r.CreatedAt), Time(&r.StartedAt), Time(&r.EndsAt), &r.GroupID, &r.Solo,
	}
}

// Room implements room.Store. It reads again if the room changed meanwhile, since a stream orders rooms by
// version, and members who were newer than theirs would let it go back.
func (s *Store) Room(ctx context.Context, id uuid.UUID, now time.Time) (*room.Room, error) {
	for {
		r, err := readRoom(ctx, s.db.Read, s.db.Read, id, now)
		if err != nil {
			return nil, err
		}
		version, err := one(ctx, s.db.Read, room.ErrNotFound, whole[int], `select version from rooms where id = $1 and not deleted`, id)
		if err != nil {
			return nil, err
		} else if version == r.Version {
			return r, nil
		}
	}
}

// readRoom reads the room's own row with first, which may lock it.
func readRoom(ctx context.Context, first, q Query, id uuid.UUID, now time.Time) (*room.Room, error) {
	r, err := one(ctx, first, room.ErrNotFound, intoRoom, `select `+roomColumns+` from rooms where id = $1 and not deleted`, id)
	if err != nil {
		return nil, err
	}
	r.ID = id
	r.Members, err = readMembers(ctx, q, id, now)
	if err != nil {
		return nil, err
	}
	r.SortMembers()
	return &r, nil
}

// UpdateRoom implements room.Store.
func (s *Store) UpdateRoom(ctx context.Context, id uuid.UUID, now time.Time, change func(*room.Room) error) (r *room.Room, _ error) {
	err := s.db.Transact(ctx, func(tx Tx) (err error) {
		r, err = updateRoom(ctx, tx, id, now, change)
		return err
	})
	return r, err
}

// ScoreRoom implements room.Store.
func (s *Store) ScoreRoom(ctx context.Context, r game.Result, groupID uuid.UUID, summary arena.GroupResult, now time.Time, change func(*room.Room) error) error {
	return s.applyResult(ctx, r, func(tx Tx) error {
		if _, err := updateRoom(ctx, tx, r.RoomID, now, change); err != nil && !errors.Is(err, room.ErrNotFound) {
			return err
		}
		if groupID == uuid.Nil {
			return nil
		}
		return addGroupResult(ctx, tx, groupID, summary)
	})
}

func updateRoom(ctx context.Context, tx Tx, id uuid.UUID, now time.Time, change func(*room.Room) error) (*room.Room, error) {
	before, err := readRoom(ctx, tx.Locking(ForUpdate), tx.Query, id, now)
	if err != nil {
		return nil, err
	}
	before.Removed, err = all(ctx, tx.Query, intoOwner, `select token_hash from removals where room_id = $1`, id)
	if err != nil {
		return nil, err
	}
	r := *before
	r.Members = slices.Clone(before.Members)
	if err := change(&r); err != nil || reflect.DeepEqual(&r, before) {
		return before, err
	}
	r.Version++
	r.SortMembers()
	if err := writeMembers(ctx, tx, before, &r); err != nil {
		return nil, err
	}
	var sweepAt any
	if r.Solo && r.Status == rules.Finished && before.Status != rules.Finished {
		sweepAt = r.EndsAt
	}
	return &r, tx.Exec(ctx, `
		update rooms set version = $2, status = $3, locked = $4, started_at = $5, ends_at = $6, sweep_at = coalesce($7, sweep_at) where id = $1`,
		id, r.Version, string(r.Status), r.Locked, orNull(r.StartedAt), r.EndsAt, sweepAt)
}

// RoomByCode implements room.Store.
func (s *Store) RoomByCode(ctx context.Context, code string) (uuid.UUID, error) {
	return one(ctx, s.db.Read, room.ErrNotFound, whole[uuid.UUID], `select id from rooms where join_code = $1`, code)
}

// RoomByKey implements room.Store.
func (s *Store) RoomByKey(ctx context.Context, key game.Digest) (id uuid.UUID, request game.Digest, err error) {
	id, err = one(ctx, s.db.Read, room.ErrNotFound, func(id *uuid.UUID) []any { return []any{id, hash(request[:])} },
		`select id, request from rooms where idempotency_key = $1`, key[:])
	return id, request, err
}

// RoomsDue implements room.Store.
func (s *Store) RoomsDue(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return Column[uuid.UUID](ctx, s.db.Read,
		`select id from rooms where status <> 'finished' and ends_at <= $1 order by ends_at limit $2`, now, limit)
}

// RoomsToSweep implements room.Store.
func (s *Store) RoomsToSweep(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return Column[uuid.UUID](ctx, s.db.Read, `select id from rooms where sweep_at <= $1 and not deleted order by sweep_at limit $2`, now, limit)
}

// SetSweep implements room.Store.
func (s *Store) SetSweep(ctx context.Context, id uuid.UUID, at time.Time) error {
	return Query(s.Write).Exec(ctx, `update rooms set sweep_at = $2 where id = $1`, id, orNull(at))
}

// MarkRoomDeleted implements room.DeletionStore.
func (s *Store) MarkRoomDeleted(ctx context.Context, id uuid.UUID) error {
	return Query(s.Write).Exec(ctx, `
		update rooms set deleted = true, status = 'finished', join_code = null, idempotency_key = null where id = $1 and not deleted`, id)
}

const roomsToDelete = `
select id from rooms where deleted
union all
select id from rooms r
where status = 'finished' and ends_at < $1 and not deleted
  and not exists (select 1 from matches m where m.room_id = r.id and coalesce(m.finished_at >= $1, true))
limit $2`

// RoomsToDelete implements room.DeletionStore.
func (s *Store) RoomsToDelete(ctx context.Context, finishedBefore time.Time, limit int) ([]uuid.UUID, error) {
	return Column[uuid.UUID](ctx, s.db.Read, roomsToDelete, finishedBefore, limit)
}

// RoomMatches implements room.DeletionStore.
func (s *Store) RoomMatches(ctx context.Context, id uuid.UUID, limit int) ([]game.MatchVersion, error) {
	return all(ctx, s.db.Read, intoVersion, `select id, version from matches where room_id = $1 limit $2`, id, limit)
}

// DeleteRoom implements room.DeletionStore.
func (s *Store) DeleteRoom(ctx context.Context, id uuid.UUID) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		return tx.ExecEach(ctx, []string{
			`insert into deleted_rooms (id) select id from rooms where id = $1 and deleted on conflict do nothing`,
			`delete from rooms where id = $1 and deleted`,
			`delete from tickets where room_id = $1`,
		}, id)
	})
}

// RoomWasDeleted implements room.DeletionStore.
func (s *Store) RoomWasDeleted(ctx context.Context, id uuid.UUID) (bool, error) {
	return one(ctx, s.db.Read, nil, whole[bool],
		`select exists (select 1 from deleted_rooms where id = $1) or exists (select 1 from rooms where id = $1 and deleted)`, id)
}
