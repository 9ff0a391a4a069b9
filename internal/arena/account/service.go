package account

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/budget"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Service has the use cases of accounts.
type Service struct {
	arena.Base
	*Verifier
	store Store
}

// New returns a Service, which works for as long as jobs runs.
func New(base arena.Base, store Store, jobs *job.Runner) *Service {
	return &Service{Base: base, Verifier: newVerifier(base, store, jobs), store: store}
}

// Lifetime checks the minutes of a request for a token. With none, it is 0.
func Lifetime(faults *refusal.Faults, minutes *int) time.Duration {
	if minutes == nil || !faults.Range("minutes", *minutes, 1, MaxMinutes) {
		return 0
	}
	return time.Duration(*minutes) * time.Minute
}

// Issue makes another token for the caller's account.
func (s *Service) Issue(ctx context.Context, caller Credential, label string, minutes *int) (issued Issued, _ error) {
	var faults refusal.Faults
	label = strings.TrimSpace(label)
	if label != "" {
		label = name.CleanLong(&faults, "label", label)
	}
	lifetime := Lifetime(&faults, minutes)
	if err := cmp.Or(MayManage(caller), faults.Err()); err != nil {
		return issued, err
	}
	if err := budget.Spend(ctx, arena.TokenBytes); err != nil {
		return issued, err
	}
	err := s.update(ctx, caller, caller.Account, func(a *Account, now time.Time) error {
		if len(a.Tokens) >= MaxTokens {
			return refusal.New(refusal.LimitReached, reason.TooManyTokens("An account may have %d tokens. Withdraw one first.", MaxTokens))
		}
		issued = a.Issue(label, now, lifetime)
		return nil
	})
	return issued, err
}

// Tokens lists an account's tokens that are in force, the oldest first.
func (s *Service) Tokens(ctx context.Context, id rules.Owner) ([]Token, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]Token, error) { return s.store.Tokens(ctx, id, s.Now()) })
}

// Withdraw ends one token of the caller's account.
func (s *Service) Withdraw(ctx context.Context, caller Credential, id uuid.UUID) error {
	if err := MayManage(caller); err != nil && id != caller.Hash.ID() {
		return err
	}
	return s.update(ctx, caller, caller.Account, func(a *Account, _ time.Time) error {
		i := slices.IndexFunc(a.Tokens, func(t Token) bool { return t.Hash.ID() == id })
		if i < 0 {
			return refusal.New(refusal.NotFound, reason.NotFound("The account has no such token in force."))
		}
		a.Tokens = slices.Delete(a.Tokens, i, i+1)
		return nil
	})
}

// WithdrawOthers ends all tokens of the caller's account but their own.
func (s *Service) WithdrawOthers(ctx context.Context, caller Credential) error {
	if err := MayManage(caller); err != nil {
		return err
	}
	return s.update(ctx, caller, caller.Account, func(a *Account, _ time.Time) error {
		a.Tokens = slices.DeleteFunc(a.Tokens, func(t Token) bool { return t.Hash != caller.Hash })
		return nil
	})
}

// Erase begins the erasure of the caller's account or, for the operator, of a user's.
func (s *Service) Erase(ctx context.Context, caller Credential, id rules.Owner) error {
	if err := MayManage(caller); err != nil {
		return err
	}
	return s.update(ctx, caller, id, func(a *Account, now time.Time) error { return a.Erase(caller.Account, now) })
}

func (s *Service) update(ctx context.Context, caller Credential, id rules.Owner, change func(*Account, time.Time) error) error {
	return s.Serial(ctx, caller, nil, func(ctx context.Context, now time.Time) error {
		return s.store.UpdateAccount(ctx, caller, id, now, func(a *Account) error { return change(a, now) })
	})
}

// Serial is admit.Serial for work that takes the lock of the caller's account. Its tokens take turns, so
// a leaked one cannot hold up its own withdrawal. What the work withdraws is refused here before the answer.
func (s *Service) Serial(ctx context.Context, caller Credential, check func(context.Context) error, work func(context.Context, time.Time) error) error {
	key := admit.Key{ID: uuid.UUID(caller.Account[:16]), Caller: caller.Hash}
	_, err := admit.Serial(ctx, s.Gate, key, check, func(ctx context.Context) (none struct{}, err error) {
		err = work(ctx, s.Now())
		if err == nil {
			_ = s.catchUp(ctx) // the job tries again, and reports a failure
		}
		return none, err
	})
	return err
}
