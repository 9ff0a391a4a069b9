// Package account is whoever a token stands for: it finds the account of a token, makes and
// withdraws more tokens, and erases an account. A token of which the store has no record is an account of its own.
package account

import (
	"cmp"
	"context"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	// MaxTokens of an account may be in force.
	MaxTokens = 50
	// MaxMinutes is the longest life of a token that expires.
	MaxMinutes = 365 * 24 * 60
)

// A Hash is the SHA-256 of a token. That of an account's first token is also the account's rules.Owner.
type Hash [32]byte

// ID names a token in lists and paths. It gives away neither the token nor its hash.
func (h Hash) ID() uuid.UUID { return uuid.NewHash(sha256.New(), uuid.Nil, h[:], 8) }

// A Credential is what a token stands for. Apart from the token's withdrawal, it never changes.
type Credential struct {
	Hash      Hash
	Account   rules.Owner // Nobody once the token has ended
	GroupID   uuid.UUID   // if the account is a group's member
	ExpiresAt time.Time   // zero if it lasts
}

// OwnCredential is that of a token of which there is no record.
func OwnCredential(hash Hash) Credential { return Credential{Hash: hash, Account: rules.Owner(hash)} }

func (c Credential) inForce(now time.Time) bool {
	return c.Account != rules.Nobody && (c.ExpiresAt.IsZero() || now.Before(c.ExpiresAt))
}

// A Token is one of an account's, without its secret.
type Token struct {
	Hash                 Hash
	Label                string
	CreatedAt, ExpiresAt time.Time // zero for the account's first, and for one that lasts
}

// An Issued token is new, and has its secret.
type Issued struct {
	Token
	Secret string
}

// An Account is what the store lets a use case change under the account's lock.
type Account struct {
	ID     rules.Owner
	Tokens []Token // in force, the oldest first
	// Erasure is set once the account is being erased.
	Erasure *Erasure

	GroupsHosted int // is not changed through the account
}

// Has reports whether a token is in force.
func (a *Account) Has(hash Hash) bool {
	return slices.ContainsFunc(a.Tokens, func(t Token) bool { return t.Hash == hash })
}

// Issue adds a token, which lasts if lifetime is 0. It withdraws the oldest if there is no room.
func (a *Account) Issue(label string, now time.Time, lifetime time.Duration) Issued {
	secret, hash := game.NewToken()
	t := Token{Hash: Hash(hash), Label: label, CreatedAt: now}
	if lifetime > 0 {
		t.ExpiresAt = now.Add(lifetime)
	}
	a.Tokens = append(a.Tokens[max(len(a.Tokens)+1-MaxTokens, 0):], t)
	return Issued{Token: t, Secret: secret}
}

// Erase withdraws every token, and leaves the rest to the Eraser.
func (a *Account) Erase(asker rules.Owner, now time.Time) error {
	if a.GroupsHosted > 0 {
		return refusal.New(refusal.HostsGroup, reason.HostsGroup("The account hosts a group, which must be deleted first. Its export lists its groups."))
	}
	a.Tokens, a.Erasure = nil, cmp.Or(a.Erasure, &Erasure{Account: a.ID, Asker: asker, AskedAt: now})
	return nil
}

// A Store keeps accounts. Where a method takes now, that decides which tokens are in force.
type Store interface {
	// Credentials returns those of the tokens that have a record.
	Credentials(ctx context.Context, hashes []Hash) (map[Hash]Credential, error)
	// LastWithdrawal returns the number of the latest withdrawal, or 0. Numbers rise in the order of their commits.
	LastWithdrawal(ctx context.Context) (int64, error)
	// WithdrawnAfter returns the tokens of the next withdrawals, up to about limit, and the number of the last of those.
	WithdrawnAfter(ctx context.Context, number int64, limit int) (_ map[Hash]bool, last int64, _ error)
	// Tokens lists those in force, the oldest first. An account of which there is no record has its first.
	Tokens(ctx context.Context, id rules.Owner, now time.Time) ([]Token, error)
	// UpdateAccount locks an account, lets change work on it, and stores what differs. It holds the
	// lock of the caller's account too, and returns ErrEnded unless their token is still in force.
	UpdateAccount(ctx context.Context, caller Credential, id rules.Owner, now time.Time, change func(*Account) error) error

	ErasureStore
}

// ErrEnded refuses a token that was once good.
var ErrEnded = refusal.New(refusal.Unauthorized, reason.TokenEnded("This token has expired or been withdrawn."))
