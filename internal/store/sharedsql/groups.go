package sharedsql

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/account"
	"digitduel/internal/arena/group"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// CreateGroup implements group.Store. The account's lock keeps a repeat out until this one has committed.
func (s *Store) CreateGroup(ctx context.Context, caller account.Credential, g group.Group, idempotency game.IdempotencyRecord, may func(*account.Account) error) (id uuid.UUID, _ error) {
	err := s.asCaller(ctx, caller, g.CreatedAt, func(tx Tx, host *account.Account) (err error) {
		var request game.Digest
		id, err = one(ctx, tx.Query, nil, func(id *uuid.UUID) []any { return []any{id, hash(request[:])} },
			`select id, request from groups where idempotency_key = $1`, keyOrNull(idempotency.Key))
		switch {
		case err != nil || id != uuid.Nil && request == idempotency.Request:
			return err
		case id != uuid.Nil:
			return game.ErrKeyReused
		}
		if err := may(host); err != nil {
			return err
		}
		id = g.ID
		return tx.Exec(ctx, `insert into groups (id, name, host_token_hash, strangers, created_at, idempotency_key, request) values ($1, $2, $3, $4, $5, $6, $7)`,
			g.ID, g.Name, g.Host[:], g.Strangers, g.CreatedAt, keyOrNull(idempotency.Key), keyOrNull(idempotency.Request))
	})
	return id, err
}

// UpdateGroup implements group.Store.
func (s *Store) UpdateGroup(ctx context.Context, id uuid.UUID, name *string, strangers *bool) error {
	return Query(s.Write).Exec(ctx, `
		update groups set name = coalesce($2, name), strangers = coalesce($3, strangers) where id = $1 and deleted_at is null`, id, name, strangers)
}

// groupsAsSeen are the groups g as the account $1 sees them.
const groupsAsSeen = `
select g.id, g.name, g.host_token_hash, g.strangers, g.member_count, g.created_at, coalesce(m.external_id, ''), coalesce(m.name, '')
from groups g left join (select * from group_members where token_hash = $1 limit 1) m on m.group_id = g.id
where g.deleted_at is null`

func intoGroup(g *group.Group) []any {
	return []any{&g.ID, &g.Name, hash(g.Host[:]), &g.Strangers, &g.MemberCount, Time(&g.CreatedAt), &g.You.ExternalID, &g.You.Name}
}

// Group implements group.Store.
func (s *Store) Group(ctx context.Context, id uuid.UUID, viewer rules.Owner) (group.Group, error) {
	return one(ctx, s.db.Read, group.ErrNotFound, intoGroup, groupsAsSeen+` and g.id = $2`, viewer[:], id)
}

// Groups implements group.Store.
func (s *Store) Groups(ctx context.Context, viewer rules.Owner, before uuid.UUID, limit int) ([]group.Group, error) {
	return all(ctx, s.db.Read, intoGroup, groupsAsSeen+` and g.id in (
		select id from groups where host_token_hash = $1 and id < $2 union select group_id from group_members where token_hash = $1 and group_id < $2)
		order by g.id desc limit $3`, viewer[:], before, limit)
}

// MarkGroupDeleted implements group.DeletionStore.
func (s *Store) MarkGroupDeleted(ctx context.Context, caller account.Credential, id uuid.UUID, now time.Time) error {
	return s.asCaller(ctx, caller, now, func(tx Tx, _ *account.Account) error {
		return tx.Exec(ctx, `
			update groups set deleted_at = $2, name = '', host_token_hash = null, idempotency_key = null where id = $1 and deleted_at is null`, id, now)
	})
}

// GroupsToDelete implements group.DeletionStore.
func (s *Store) GroupsToDelete(ctx context.Context, markedBy time.Time, limit int) ([]group.Deletion, error) {
	return all(ctx, s.db.Read, func(d *group.Deletion) []any { return []any{&d.ID, Time(&d.AskedAt)} }, `
		select id, deleted_at from groups
		where deleted_at is not null and (deleted_at <= $1 or member_count > 0 or (select 1 from matches where group_id = groups.id limit 1) = 1
			or (select 1 from rooms where group_id = groups.id and not deleted limit 1) = 1)
		order by deleted_at desc limit $2`, markedBy, limit)
}

// EraseGroupMember implements group.DeletionStore.
func (s *Store) EraseGroupMember(ctx context.Context, member rules.Owner, now time.Time) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		return updateAccount(ctx, tx, member, now, func(a *account.Account) error { return a.Erase(a.ID, now) })
	})
}

// GroupMatches implements group.DeletionStore.
func (s *Store) GroupMatches(ctx context.Context, id uuid.UUID, limit int) ([]game.MatchVersion, error) {
	return all(ctx, s.db.Read, intoVersion, `select id, version from matches where group_id = $1 limit $2`, id, limit)
}

// DeleteGroup implements group.DeletionStore.
func (s *Store) DeleteGroup(ctx context.Context, id uuid.UUID) error {
	return Query(s.Write).Exec(ctx, `delete from groups where id = $1 and deleted_at is not null`, id)
}
