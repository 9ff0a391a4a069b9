package sharedsql

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/group"
)

const groupMembers = `
select id, group_id, token_hash, external_id, name, coalesce(code, ''), (select id from users where token_hash = m.token_hash), created_at
from group_members m`

const byExternalID = groupMembers + ` where group_id = $1 and external_id = $2`

func intoGroupMember(m *group.Member) []any {
	return []any{&m.ID, &m.GroupID, hash(m.Account[:]), &m.ExternalID, &m.Name, &m.Code, &m.UserID, Time(&m.CreatedAt)}
}

// GroupMember implements group.MemberStore.
func (s *Store) GroupMember(ctx context.Context, id uuid.UUID, externalID string) (group.Member, error) {
	return one(ctx, s.db.Read, group.ErrNoMember, intoGroupMember, byExternalID, id, externalID)
}

// GroupMembers implements group.MemberStore.
func (s *Store) GroupMembers(ctx context.Context, id, after uuid.UUID, limit int) ([]group.Member, error) {
	return all(ctx, s.db.Read, intoGroupMember, groupMembers+` where group_id = $1 and id > $2 order by m.id limit $3`, id, after, limit)
}

// PutGroupMember implements group.MemberStore. The host's lock keeps another from adding the same member.
func (s *Store) PutGroupMember(ctx context.Context, caller account.Credential, m group.Member) (stored group.Member, _ error) {
	err := s.asCaller(ctx, caller, m.CreatedAt, func(tx Tx, _ *account.Account) (err error) {
		stored, err = one(ctx, tx.Query, nil, intoGroupMember, byExternalID, m.GroupID, m.ExternalID)
		switch {
		case err != nil || stored.Name == m.Name:
			return err
		case stored.ID == uuid.Nil:
			stored = m
			return addGroupMember(ctx, tx, m)
		}
		stored.Name = m.Name
		return tx.ExecEach(ctx, []string{
			`update group_members set name = $2 where token_hash = $1`,
			`update users set name = ` + givenName + ` where token_hash = $1`,
		}, stored.Account[:], m.Name)
	})
	return stored, err
}

func addGroupMember(ctx context.Context, tx Tx, m group.Member) error {
	_, err := one(ctx, tx.Query, group.ErrNotFound, whole[int],
		`update groups set member_count = member_count + 1 where id = $1 and deleted_at is null returning 1`, m.GroupID)
	if err != nil {
		return err
	}
	if err := tx.Exec(ctx, `insert into accounts (token_hash) values ($1)`, m.Account[:]); err != nil {
		return err
	}
	return tx.Exec(ctx, `insert into group_members (token_hash, group_id, id, external_id, name, created_at) values ($1, $2, $3, $4, $5, $6)`,
		m.Account[:], m.GroupID, m.ID, m.ExternalID, m.Name, m.CreatedAt)
}

// UpdateGroupMember implements group.MemberStore.
func (s *Store) UpdateGroupMember(ctx context.Context, caller account.Credential, id uuid.UUID, externalID string, now time.Time, change group.MemberChange) (m group.Member, _ error) {
	err := s.asCaller(ctx, caller, now, func(tx Tx, _ *account.Account) (err error) {
		m, err = updateGroupMember(ctx, tx, now, change, func() (group.Member, error) {
			return one(ctx, tx.Query, group.ErrNoMember, intoGroupMember, byExternalID, id, externalID)
		})
		return err
	})
	return m, err
}

// SignIn implements group.MemberStore. A wrong code costs only a read.
func (s *Store) SignIn(ctx context.Context, code string, now time.Time, change group.MemberChange) (m group.Member, _ error) {
	find := func(q Query) (group.Member, error) {
		return one(ctx, q, group.ErrNoCode, intoGroupMember, groupMembers+` where code = $1 and (select deleted_at from groups where id = group_id) is null`, code)
	}
	if _, err := find(s.db.Read); err != nil {
		return m, err
	}
	err := s.db.Transact(ctx, func(tx Tx) (err error) {
		m, err = updateGroupMember(ctx, tx, now, change, func() (group.Member, error) { return find(tx.Query) })
		return err
	})
	return m, err
}

// updateGroupMember finds the member again under their account's lock, since they may have been erased or given another code.
func updateGroupMember(ctx context.Context, tx Tx, now time.Time, change group.MemberChange, find func() (group.Member, error)) (group.Member, error) {
	m, err := find()
	if err != nil {
		return m, err
	}
	err = updateAccount(ctx, tx, m.Account, now, func(a *account.Account) error {
		before, err := find()
		if err != nil || before != m {
			return cmp.Or(err, admit.ErrConflict)
		}
		if err := change(&m, a); err != nil || m.Code == before.Code {
			return err
		}
		return tx.expect(ctx, 1, `
			update group_members set code = $2 where token_hash = $1 and not exists (select 1 from group_members where code = $2) returning 1`, m.Account[:], m.Code)
	})
	return m, err
}
