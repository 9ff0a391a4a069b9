package group

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/room"
	"digitduel/internal/budget"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Service has the use cases of groups.
type Service struct {
	arena.Base
	Store    Store
	Accounts *account.Service
	Rooms    *room.Service
}

// Create makes a group with the caller as its host. It reports whether an earlier request with the same key made it.
func (s *Service) Create(ctx context.Context, caller account.Credential, key, text string, strangers bool) (g Group, replayed bool, _ error) {
	var faults refusal.Faults
	cleaned := name.CleanLong(&faults, "name", text)
	if err := cmp.Or(account.MayManage(caller), faults.Err()); err != nil {
		return g, false, err
	}
	if err := budget.Spend(ctx, arena.GroupBytes); err != nil {
		return g, false, err
	}
	record := game.Caller{Owner: caller.Account, Key: key}.CreationRecord("group", text, strconv.FormatBool(strangers))
	err := s.Accounts.Serial(ctx, caller, nil, func(ctx context.Context, now time.Time) error {
		g = Group{ID: uuid.Must(uuid.NewV7()), Name: cleaned, Host: caller.Account, Strangers: strangers, CreatedAt: now}
		id, err := s.Store.CreateGroup(ctx, caller, g, record, mayHostAnother)
		replayed = err == nil && id != g.ID
		if replayed {
			g, err = s.Store.Group(ctx, id, caller.Account)
		}
		return err
	})
	return g, replayed, err
}

// Read returns a group to its host or a member.
func (s *Service) Read(ctx context.Context, caller account.Credential, id uuid.UUID) (Group, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (Group, error) { return s.check(ctx, caller, id, mayRead) })
}

// List returns a page of the groups that an account hosts or is in, newest first.
func (s *Service) List(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]Group, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]Group, error) { return s.Store.Groups(ctx, owner, before, limit) })
}

// Update renames a group, and lets its members meet strangers or not. What is nil stays as it is.
func (s *Service) Update(ctx context.Context, caller account.Credential, id uuid.UUID, text *string, strangers *bool) (Group, error) {
	var faults refusal.Faults
	if text != nil {
		text = new(name.CleanLong(&faults, "name", *text))
	}
	return asHost(ctx, s, caller, id, faults, func(ctx context.Context) (Group, error) {
		if err := s.Store.UpdateGroup(ctx, id, text, strangers); err != nil {
			return Group{}, err
		}
		return s.Store.Group(ctx, id, caller.Account)
	})
}

// Introduce adds to a member's caller what their group says of them among outsiders. Any other is left as it is.
func (s *Service) Introduce(ctx context.Context, caller game.Caller) (game.Caller, error) {
	if caller.GroupID == uuid.Nil {
		return caller, nil
	}
	g, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (Group, error) { return s.Store.Group(ctx, caller.GroupID, caller.Owner) })
	if errors.Is(err, ErrNotFound) || err == nil && g.You == (Membership{}) { // they are being erased
		err = account.ErrEnded
	}
	caller.Name, caller.ExternalID, caller.Confined = g.You.Name, g.You.ExternalID, !g.Strangers
	return caller, err
}

// Arrange starts a match of members. The setup has their external ids as its Players.
func (s *Service) Arrange(ctx context.Context, caller account.Credential, key string, id uuid.UUID, setup game.Setup) (game.Outcome, error) {
	var faults refusal.Faults
	setup.CheckForGroup(&faults)
	for i, externalID := range setup.Players {
		checkExternalID(&faults, fmt.Sprintf("members[%d]", i), externalID)
	}
	return asHost(ctx, s, caller, id, faults, func(ctx context.Context) (game.Outcome, error) {
		return s.Game.CreateInGroup(ctx, game.Caller{Owner: caller.Account, Key: key}, id, setup, func() ([]rules.Player, error) {
			return s.players(ctx, id, setup.Players)
		})
	})
}

func (s *Service) players(ctx context.Context, id uuid.UUID, externalIDs []string) (players []rules.Player, _ error) {
	var faults refusal.Faults
	for i, externalID := range externalIDs {
		m, err := s.Store.GroupMember(ctx, id, externalID)
		if errors.Is(err, ErrNoMember) {
			faults.Add(fmt.Sprintf("members[%d]", i), reason.NoSuchPlayer("is not the external_id of a member of this group"))
		} else if err != nil {
			return nil, err
		}
		players = append(players, rules.Player{ID: uuid.New(), Name: m.Name, Owner: m.Account, ExternalID: m.ExternalID})
	}
	return players, faults.Err()
}

// check returns a group, or the refusal of what the caller asks.
func (s *Service) check(ctx context.Context, caller account.Credential, id uuid.UUID, may permission) (Group, error) {
	g, err := s.Store.Group(ctx, id, caller.Account)
	if err != nil {
		return g, err
	}
	return g, may(g, caller)
}

// asHost does a request's work if the caller is the host, and the request has no faults.
func asHost[T any](ctx context.Context, s *Service, caller account.Credential, id uuid.UUID, faults refusal.Faults, work func(context.Context) (T, error)) (T, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (none T, _ error) {
		if _, err := s.check(ctx, caller, id, mayHost); err != nil || faults != nil {
			return none, cmp.Or(err, faults.Err())
		}
		return work(ctx)
	})
}

// serial is asHost for any permission, and for work that takes the lock of the caller's account.
func (s *Service) serial(ctx context.Context, caller account.Credential, id uuid.UUID, may permission, faults refusal.Faults, work func(context.Context, time.Time) error) error {
	return s.Accounts.Serial(ctx, caller, func(ctx context.Context) error {
		_, err := s.check(ctx, caller, id, may)
		return cmp.Or(err, faults.Err())
	}, work)
}
