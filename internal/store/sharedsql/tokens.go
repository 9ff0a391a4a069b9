package sharedsql

import (
	"context"
	"math"
	"time"

	"digitduel/internal/arena/account"
	"digitduel/internal/game/rules"
)

// ReadCredentials reads the tokens that pass a store's test for being in a list, which is its one argument.
func ReadCredentials(ctx context.Context, q Query, test string, list any) (map[account.Hash]account.Credential, error) {
	found := map[account.Hash]account.Credential{}
	return found, q(ctx, func(row Row) error {
		var c account.Credential
		err := row.Scan(hash(c.Hash[:]), hash(c.Account[:]), &c.GroupID, Time(&c.ExpiresAt))
		found[c.Hash] = c
		return err
	}, `select hash, account, (select group_id from group_members where token_hash = account), expires_at from tokens where `+test, list)
}

// LastWithdrawal implements account.Store.
func (s *Store) LastWithdrawal(ctx context.Context) (int64, error) {
	return one(ctx, s.db.Read, nil, whole[int64], `select latest from withdrawals where only_row`)
}

// A page ends with a whole withdrawal.
const withdrawnAfter = `
select hash, withdrawal from tokens
where withdrawal > $1 and withdrawal <= coalesce(
    (select withdrawal from tokens where withdrawal > $1 order by withdrawal limit 1 offset $2), $3)`

// WithdrawnAfter implements account.Store.
func (s *Store) WithdrawnAfter(ctx context.Context, number int64, limit int) (_ map[account.Hash]bool, last int64, _ error) {
	withdrawn := map[account.Hash]bool{}
	err := s.db.Read(ctx, func(row Row) error {
		var token account.Hash
		var n int64
		err := row.Scan(hash(token[:]), &n)
		withdrawn[token], last = true, max(last, n)
		return err
	}, withdrawnAfter, number, limit, int64(math.MaxInt64))
	return withdrawn, last, err
}

// Tokens implements account.Store.
func (s *Store) Tokens(ctx context.Context, id rules.Owner, now time.Time) ([]account.Token, error) {
	tokens, err := tokensInForce(ctx, s.db.Read, id, now)
	if err != nil || tokens != nil {
		return tokens, err
	}
	return all(ctx, s.db.Read, func(t *account.Token) []any { t.Hash = account.Hash(id); return []any{new(int)} }, `
		select 1 where not exists (select 1 from accounts where token_hash = $1) and not exists (select 1 from tokens where hash = $1)`, id[:])
}

func tokensInForce(ctx context.Context, q Query, id rules.Owner, now time.Time) ([]account.Token, error) {
	return all(ctx, q, func(t *account.Token) []any {
		return []any{hash(t.Hash[:]), &t.Label, Time(&t.CreatedAt), Time(&t.ExpiresAt)}
	}, `
		select hash, coalesce(label, ''), created_at, expires_at from tokens
		where account = $1 and coalesce(expires_at > $2, true) order by created_at nulls first, hash`, id[:], now)
}

// A number is never below the time in microseconds, so that one which a failover has lost is not given again.
const nextWithdrawal = `
insert into withdrawals (only_row, latest) values (true, $1)
on conflict (only_row) do update set latest = case when withdrawals.latest < excluded.latest then excluded.latest else withdrawals.latest + 1 end
returning latest`

const endTokens = `update tokens set account = null, label = null, created_at = null, expires_at = null`

// writeTokens stores the tokens that differ. It also ends those that have expired, so that an account keeps few.
func writeTokens(ctx context.Context, tx Tx, before, after *account.Account, now time.Time) (err error) {
	exec := func(statement string, args ...any) {
		if err == nil {
			err = tx.Exec(ctx, statement, args...)
		}
	}
	exec(endTokens+` where account = $1 and expires_at <= $2`, after.ID[:], now)
	for _, t := range after.Tokens {
		if !before.Has(t.Hash) {
			exec(`insert into tokens (hash, account, label, created_at, expires_at) values ($1, $2, $3, $4, $5)`,
				t.Hash[:], after.ID[:], orNull(t.Label), t.CreatedAt, orNull(t.ExpiresAt))
		}
	}
	var number int64
	for _, t := range before.Tokens {
		if after.Has(t.Hash) {
			continue
		}
		if err == nil && number == 0 {
			number, err = one(ctx, tx.Query, nil, whole[int64], nextWithdrawal, time.Now().UnixMicro())
		}
		exec(endTokens+`, withdrawal = $2 where hash = $1`, t.Hash[:], number)
	}
	return err
}
