package group

import (
	"digitduel/internal/arena/account"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// This file says who may do what in a group. To anyone but its host and its members, there is no such group.

// A permission returns the refusal for a caller who may not do something in a group.
type permission func(Group, account.Credential) error

func mayHost(g Group, caller account.Credential) error {
	switch {
	case g.Host == caller.Account:
		return account.MayManage(caller)
	case g.ID == caller.GroupID:
		return refusal.New(refusal.NotHost, reason.NotHost("Only the group's host may do that."))
	default:
		return ErrNotFound
	}
}

func mayRead(g Group, caller account.Credential) error {
	if g.ID == caller.GroupID {
		return nil
	}
	return mayHost(g, caller)
}

// mayDelete is all that the operator may do in another's group.
func mayDelete(operator bool) permission {
	if operator {
		return func(Group, account.Credential) error { return nil }
	}
	return mayHost
}

func mayHostAnother(a *account.Account) error {
	if a.GroupsHosted >= maxHosted {
		return refusal.New(refusal.LimitReached, reason.TooManyGroups("An account may host %d groups. Delete one first.", maxHosted))
	}
	return nil
}
