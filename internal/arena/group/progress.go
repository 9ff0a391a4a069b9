package group

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	// shownWeeks of each member are in a group's progress.
	shownWeeks = 52
	// MaxAtOnce members' progress may be read in one piece. It bounds the memory that a workbook takes.
	MaxAtOnce = 500
)

// A Week adds up a member's matches that finished from its Monday to Sunday.
type Week struct {
	Monday        string
	Matches, Wins int
	Moves         arena.Moves
}

// MondayOf names the week of a time, by UTC.
func MondayOf(t time.Time) string {
	t = t.UTC()
	return t.AddDate(0, 0, -(int(t.Weekday())+6)%7).Format(time.DateOnly)
}

// Progress is a member with the weeks in which they played, oldest first.
type Progress struct {
	Membership
	ID    uuid.UUID
	Weeks []Week
}

// Progress returns a page of members to the host, the oldest first.
func (s *Service) Progress(ctx context.Context, caller account.Credential, id, after uuid.UUID, limit int) ([]Progress, error) {
	return asHost(ctx, s, caller, id, nil, func(ctx context.Context) ([]Progress, error) {
		return s.Store.GroupProgress(ctx, id, after, limit, shownWeeks)
	})
}

// AllProgress is Progress for every member.
func (s *Service) AllProgress(ctx context.Context, caller account.Credential, id uuid.UUID) ([]Progress, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]Progress, error) {
		switch g, err := s.check(ctx, caller, id, mayHost); {
		case err != nil:
			return nil, err
		case g.MemberCount > MaxAtOnce:
			return nil, refusal.New(refusal.LimitReached, reason.GroupTooLarge("This group has over %d members, so its progress must be read in pages.", MaxAtOnce))
		default:
			return s.Store.GroupProgress(ctx, id, uuid.Nil, MaxAtOnce, shownWeeks)
		}
	})
}

// WeeksOf returns all of an account's weeks, oldest first. It has none unless it is a member.
func (s *Service) WeeksOf(ctx context.Context, owner rules.Owner) ([]Week, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]Week, error) { return s.Store.WeeksOf(ctx, owner) })
}
