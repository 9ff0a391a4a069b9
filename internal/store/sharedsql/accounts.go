package sharedsql

import (
	"context"
	"slices"
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/arena/account"
	"digitduel/internal/game/rules"
)

// UpdateAccount implements account.Store.
func (s *Store) UpdateAccount(ctx context.Context, caller account.Credential, id rules.Owner, now time.Time, change func(*account.Account) error) error {
	return s.asCaller(ctx, caller, now, func(tx Tx, _ *account.Account) error {
		if err := recordAccount(ctx, tx, id); err != nil {
			return err
		}
		return updateAccount(ctx, tx, id, now, change)
	})
}

// asCaller runs work in a transaction that holds the lock of the caller's account, if their token is in force.
func (s *Store) asCaller(ctx context.Context, caller account.Credential, now time.Time, work func(Tx, *account.Account) error) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		if err := recordAccount(ctx, tx, caller.Account); err != nil {
			return err
		}
		own, err := lockAccount(ctx, tx, caller.Account, now)
		if err != nil {
			return err
		} else if !own.Has(caller.Hash) {
			return account.ErrEnded
		}
		return work(tx, own)
	})
}

// recordAccount gives an account that has no row one, and one for its first token. That token stays ended if it was erased.
func recordAccount(ctx context.Context, tx Tx, id rules.Owner) error {
	added, err := Column[int](ctx, tx.Query, `insert into accounts (token_hash) values ($1) on conflict do nothing returning 1`, id[:])
	if err != nil || added == nil {
		return err
	}
	return tx.Exec(ctx, `insert into tokens (hash, account) values ($1, $1) on conflict do nothing`, id[:])
}

// lockAccount returns admit.ErrConflict if the account's erasure has just finished.
func lockAccount(ctx context.Context, tx Tx, id rules.Owner, now time.Time) (*account.Account, error) {
	erasure, err := one(ctx, tx.Locking(ForUpdate), admit.ErrConflict, intoErasure, `select `+erasureColumns+` from accounts where token_hash = $1`, id[:])
	if err != nil {
		return nil, err
	}
	a := &account.Account{ID: id}
	if !erasure.AskedAt.IsZero() {
		a.Erasure = &erasure
	}
	a.GroupsHosted, err = one(ctx, tx.Query, nil, whole[int], `select count(*) from groups where host_token_hash = $1`, id[:])
	if err == nil {
		a.Tokens, err = tokensInForce(ctx, tx.Query, id, now)
	}
	return a, err
}

func updateAccount(ctx context.Context, tx Tx, id rules.Owner, now time.Time, change func(*account.Account) error) error {
	before, err := lockAccount(ctx, tx, id, now)
	if err != nil {
		return err
	}
	after := *before
	after.Tokens = slices.Clone(before.Tokens)
	if err := change(&after); err != nil {
		return err
	}
	if after.Erasure != before.Erasure {
		if err := beginErasure(ctx, tx, *after.Erasure); err != nil {
			return err
		}
	}
	return writeTokens(ctx, tx, before, &after, now) // last, since all withdrawals share one lock
}
