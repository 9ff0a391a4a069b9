package portable

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

// CreateRoom implements room.Store.
func (s *Store) CreateRoom(ctx context.Context, r *room.Room, receipt game.Receipt) error {
	options, err := json.Marshal(record.Options(r.Options))
	if err != nil {
		return err
	}
	return s.db.Write.expect(ctx, 1, `
		insert into rooms (id, name, host_token_hash, status, join_code, options, minutes, created_at, ends_at, idempotency_key, request)
		values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		on conflict do nothing returning 1`,
		r.ID, r.Name, r.Host[:], string(r.Status), r.JoinCode, string(options), r.Minutes, r.CreatedAt, r.EndsAt,
		record.Key(receipt.Key), record.Key(receipt.Request))
}

const roomColumns = `version, name, host_token_hash, status, coalesce(join_code, ''), locked, options, minutes, created_at, started_at, ends_at`

func intoRoom(r *room.Room) []any {
	return []any{
		&r.Version, &r.Name, hash(r.Host[:]), &r.Status, &r.JoinCode, &r.Locked, options(&r.Options), &r.Minutes,
		moment(&r.CreatedAt), moment(&r.StartedAt), moment(&r.EndsAt),
	}
}

// Room implements room.Store. The members are read last, so they are never older than the version.
func (s *Store) Room(ctx context.Context, id uuid.UUID, now time.Time) (*room.Room, error) {
	return readRoom(ctx, s.db.Read, id, now, `select `+roomColumns+` from rooms where id = $1 and not deleted`)
}

func readRoom(ctx context.Context, q Query, id uuid.UUID, now time.Time, statement string) (*room.Room, error) {
	r, err := one(ctx, q, room.ErrNotFound, intoRoom, statement, id)
	if err != nil {
		return nil, err
	}
	r.ID = id
	if r.Members, err = readMembers(ctx, q, id, now); err != nil {
		return nil, err
	}
	r.SortMembers()
	return &r, nil
}

// UpdateRoom implements room.Store.
func (s *Store) UpdateRoom(ctx context.Context, id uuid.UUID, now time.Time, change func(*room.Room) error) (r *room.Room, _ error) {
	err := s.db.Transact(ctx, func(q Query) (err error) {
		r, err = updateRoom(ctx, q, id, now, change)
		return err
	})
	return r, err
}

// ScoreRoom implements room.Store.
func (s *Store) ScoreRoom(ctx context.Context, r game.Result, now time.Time, change func(*room.Room) error) error {
	return s.takeResult(ctx, r, func(q Query) error {
		if _, err := updateRoom(ctx, q, r.RoomID, now, change); !errors.Is(err, room.ErrNotFound) {
			return err
		}
		return nil
	})
}

func updateRoom(ctx context.Context, q Query, id uuid.UUID, now time.Time, change func(*room.Room) error) (*room.Room, error) {
	before, err := readRoom(ctx, q, id, now, `select `+roomColumns+` from rooms where id = $1 and not deleted for update`)
	if err != nil {
		return nil, err
	}
	before.Removed, err = all(ctx, q, func(o *rules.Owner) []any { return []any{hash(o[:])} }, `select token_hash from removals where room_id = $1`, id)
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
	if err := writeMembers(ctx, q, before, &r); err != nil {
		return nil, err
	}
	return &r, q.exec(ctx, `update rooms set version = $2, status = $3, join_code = $4, locked = $5, started_at = $6, ends_at = $7 where id = $1`,
		id, r.Version, string(r.Status), orNull(r.JoinCode), r.Locked, orNull(r.StartedAt), r.EndsAt)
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

const roomsOf = `
select id from (select id from rooms where host_token_hash = $1 and id < $2 and not deleted order by id desc limit $3) hosted
union
select room_id from (
    select room_id from members
    where token_hash = $1 and room_id < $2 and not (select deleted from rooms where id = room_id) order by room_id desc limit $3
) joined
order by 1 desc limit $3`

// RoomsOf implements room.Store.
func (s *Store) RoomsOf(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]uuid.UUID, error) {
	return all(ctx, s.db.Read, whole[uuid.UUID], roomsOf, owner[:], before, limit)
}

// RoomsDue implements room.Store.
func (s *Store) RoomsDue(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return all(ctx, s.db.Read, whole[uuid.UUID],
		`select id from rooms where status <> 'finished' and ends_at <= $1 order by ends_at limit $2`, now, limit)
}

// MarkRoomDeleted implements room.DeletionStore.
func (s *Store) MarkRoomDeleted(ctx context.Context, id uuid.UUID) error {
	return s.db.Write.exec(ctx, `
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
	return all(ctx, s.db.Read, whole[uuid.UUID], roomsToDelete, finishedBefore, limit)
}

// RoomMatches implements room.DeletionStore.
func (s *Store) RoomMatches(ctx context.Context, id uuid.UUID, limit int) ([]game.MatchVersion, error) {
	return all(ctx, s.db.Read, func(m *game.MatchVersion) []any { return []any{&m.ID, &m.Version} },
		`select id, version from matches where room_id = $1 limit $2`, id, limit)
}

// DeleteRoom implements room.DeletionStore.
func (s *Store) DeleteRoom(ctx context.Context, id uuid.UUID) error {
	return s.db.Transact(ctx, func(q Query) error {
		if err := q.exec(ctx, `delete from rooms where id = $1 and deleted`, id); err != nil {
			return err
		}
		return q.exec(ctx, `delete from tickets where room_id = $1`, id)
	})
}
