package group

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/budget"
	"digitduel/internal/joincode"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// sessionTime is how long a member's token lasts, unless the host says otherwise.
const sessionTime = 12 * time.Hour

// A MemberKey names a member as the host does.
type MemberKey struct {
	GroupID    uuid.UUID
	ExternalID string
}

func (k MemberKey) faults() (faults refusal.Faults) {
	checkExternalID(&faults, "external_id", k.ExternalID)
	return faults
}

// PutMember adds a member, or renames one.
func (s *Service) PutMember(ctx context.Context, caller account.Credential, key MemberKey, text string) (stored Member, _ error) {
	faults := key.faults()
	m := Member{ID: uuid.Must(uuid.NewV7()), GroupID: key.GroupID, Membership: Membership{key.ExternalID, name.CleanLong(&faults, "name", text)}}
	rand.Read(m.Account[:])
	var rooms []uuid.UUID
	err := s.serial(ctx, caller, key.GroupID, mayHost, faults, func(ctx context.Context, now time.Time) (err error) {
		rooms, err = s.openRoomsOf(ctx, key)
		if err := cmp.Or(err, budget.Spend(ctx, arena.GroupMemberBytes+len(rooms)*arena.RoomRenamingBytes)); err != nil {
			return err
		}
		m.CreatedAt = now
		stored, err = s.Store.PutGroupMember(ctx, caller, m)
		return err
	})
	if err != nil || rooms == nil {
		return stored, err
	}
	// Also if the name is the same, since this may repeat a request that got no further.
	return stored, admit.Do(ctx, s.Gate, func(ctx context.Context) error { return s.Rooms.RenameAccount(ctx, rooms, stored.Account, stored.Name) })
}

func (s *Service) openRoomsOf(ctx context.Context, key MemberKey) ([]uuid.UUID, error) {
	m, err := s.Store.GroupMember(ctx, key.GroupID, key.ExternalID)
	if errors.Is(err, ErrNoMember) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return s.Rooms.OpenRoomsOf(ctx, m.Account)
}

// Member returns a member to the host.
func (s *Service) Member(ctx context.Context, caller account.Credential, key MemberKey) (Member, error) {
	return asHost(ctx, s, caller, key.GroupID, key.faults(), func(ctx context.Context) (Member, error) {
		return s.Store.GroupMember(ctx, key.GroupID, key.ExternalID)
	})
}

// Members returns a page of members to the host, the oldest first.
func (s *Service) Members(ctx context.Context, caller account.Credential, id, after uuid.UUID, limit int) ([]Member, error) {
	return asHost(ctx, s, caller, id, nil, func(ctx context.Context) ([]Member, error) { return s.Store.GroupMembers(ctx, id, after, limit) })
}

// IssueToken gives the host a token for a member.
func (s *Service) IssueToken(ctx context.Context, caller account.Credential, key MemberKey, minutes *int) (issued account.Issued, _ error) {
	faults := key.faults()
	lifetime := cmp.Or(account.Lifetime(&faults, minutes), sessionTime)
	if err := budget.Spend(ctx, arena.TokenBytes); err != nil {
		return issued, err
	}
	_, err := s.changeMember(ctx, caller, key, faults, func(_ *Member, a *account.Account) error {
		issued = a.Issue("", s.Now(), lifetime)
		return nil
	})
	return issued, err
}

// SignOut withdraws all of a member's tokens.
func (s *Service) SignOut(ctx context.Context, caller account.Credential, key MemberKey) error {
	_, err := s.changeMember(ctx, caller, key, key.faults(), func(_ *Member, a *account.Account) error {
		a.Tokens = nil
		return nil
	})
	return err
}

// RenewCode gives a member a new code, and signs out whoever used the old one.
func (s *Service) RenewCode(ctx context.Context, caller account.Credential, key MemberKey) (Member, error) {
	return s.changeMember(ctx, caller, key, key.faults(), func(m *Member, a *account.Account) error {
		m.Code, a.Tokens = joincode.New(joincode.MemberLength), nil
		return nil
	})
}

// EraseMember begins the erasure of a member's account.
func (s *Service) EraseMember(ctx context.Context, caller account.Credential, key MemberKey) error {
	_, err := s.changeMember(ctx, caller, key, key.faults(), func(_ *Member, a *account.Account) error { return a.Erase(caller.Account, s.Now()) })
	return err
}

func (s *Service) changeMember(ctx context.Context, caller account.Credential, key MemberKey, faults refusal.Faults, change MemberChange) (m Member, _ error) {
	err := s.serial(ctx, caller, key.GroupID, mayHost, faults, func(ctx context.Context, now time.Time) (err error) {
		m, err = s.Store.UpdateGroupMember(ctx, caller, key.GroupID, key.ExternalID, now, change)
		return err
	})
	return m, err
}

// SignIn gives a token to whoever has a member's code, and returns the group as that member sees it.
func (s *Service) SignIn(ctx context.Context, text string) (issued account.Issued, _ Group, _ error) {
	code, ok := joincode.Parse(text, joincode.MemberLength)
	if text == "" {
		return issued, Group{}, refusal.Invalid("code", reason.Required("is required"))
	} else if !ok {
		return issued, Group{}, ErrNoCode
	}
	if err := budget.Spend(ctx, arena.TokenBytes); err != nil {
		return issued, Group{}, err
	}
	g, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (Group, error) {
		now := s.Now()
		m, err := s.Store.SignIn(ctx, code, now, func(_ *Member, a *account.Account) error {
			issued = a.Issue("", now, sessionTime)
			return nil
		})
		if err != nil {
			return Group{}, err
		}
		return s.Store.Group(ctx, m.GroupID, m.Account)
	})
	return issued, g, err
}
