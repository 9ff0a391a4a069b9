package account

import (
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// This file says who may do what with an account. Any of its tokens may list the tokens, export it, and withdraw itself.

// MayManage refuses a token that expires. It must not be a way to outlast itself, or to take its account from the owner.
func MayManage(caller Credential) error {
	if !caller.ExpiresAt.IsZero() {
		return refusal.New(refusal.NotAllowed, reason.NeedsLastingToken("A token that expires cannot do that. Use one that lasts."))
	}
	return nil
}
