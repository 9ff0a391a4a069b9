package account

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/room"
	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

const (
	// SettleTime is how long after a withdrawal a request with that token may still store something: it was
	// let in just in time, and waited for the database as long as it may at each of its steps.
	SettleTime = refusalTime + 4*admit.Timeout
	// WorkTime is how long a job works on one erasure before the others get a turn.
	WorkTime = admit.Timeout / 2

	erasurePage = 50
)

// An Erasure is one that has been asked for and has not finished.
type Erasure struct {
	Account, Asker rules.Owner
	AskedAt        time.Time
}

// LogValue keeps hashes out of the log.
func (e Erasure) LogValue() slog.Value { return slog.TimeValue(e.AskedAt) }

// An ErasureStore has the erasures that are under way.
type ErasureStore interface {
	// ErasuresDue lists the latest first, so that one person does not wait behind a whole group.
	ErasuresDue(ctx context.Context, now time.Time, limit int) ([]Erasure, error)
	PostponeErasure(ctx context.Context, id rules.Owner, until time.Time) error
	// FinishErasure leaves nothing of an account but the hashes of its tokens, which keep them refused.
	FinishErasure(ctx context.Context, id rules.Owner) error
}

// An Eraser does what follows the withdrawal of an erased account's tokens. Each step is a small
// write that can be repeated, so it holds up no move, and any instance can go on from a kill.
type Eraser struct {
	arena.Base
	Store interface {
		ErasureStore
		game.Finder
		game.ErasureStore
	}
	Users *user.Service
	Rooms *room.Service
}

// Find lists the erasures that need work now.
func (e Eraser) Find(ctx context.Context, limit int) ([]Erasure, error) {
	return e.Store.ErasuresDue(ctx, e.Now(), limit)
}

// Work continues an erasure. It makes one whole pass at once, and a last one when nothing more can arrive.
func (e Eraser) Work(ctx context.Context, erasure Erasure) error {
	settledAt, until := erasure.AskedAt.Add(SettleTime), time.Now().Add(WorkTime)
	last := !e.Now().Before(settledAt)
	for _, step := range []func(context.Context, Erasure, time.Time) (bool, error){e.abandonMatches, e.leaveRooms, e.eraseMatches} {
		if done, err := step(ctx, erasure, until); err != nil || !done {
			return err
		}
	}
	// The user goes last, when there are no seats left to rename in its one transaction.
	if err := e.Users.Erase(ctx, erasure.Account, erasure.Asker); err != nil {
		return err
	}
	if last {
		return e.Store.FinishErasure(ctx, erasure.Account)
	}
	return e.Store.PostponeErasure(ctx, erasure.Account, settledAt)
}

// abandonMatches comes first, since opponents are waiting. Any past its page are abandoned as they are erased.
func (e Eraser) abandonMatches(ctx context.Context, erasure Erasure, until time.Time) (done bool, _ error) {
	matches, err := e.Store.List(ctx, game.MatchFilter{Owner: erasure.Account, Status: game.Unfinished, Before: uuid.Max, Limit: erasurePage})
	for i := 0; err == nil && i < len(matches) && time.Now().Before(until); i++ {
		err = e.Game.Abandon(ctx, matches[i].ID, erasure.Account, erasure.Asker)
	}
	return true, err
}

func (e Eraser) leaveRooms(ctx context.Context, erasure Erasure, until time.Time) (done bool, err error) {
	for err == nil && !done && time.Now().Before(until) {
		done, err = e.Rooms.Erase(ctx, erasure.Account, erasure.Asker)
	}
	return done, err
}

func (e Eraser) eraseMatches(ctx context.Context, erasure Erasure, until time.Time) (done bool, _ error) {
	for last := []uuid.UUID(nil); ; {
		page, err := e.Store.MatchesToErase(ctx, erasure.Account, erasurePage)
		if err != nil || len(page) == 0 || slices.Equal(page, last) { // those wait for their results to count
			return len(page) == 0, err
		}
		for _, id := range page {
			if time.Now().After(until) {
				return false, nil
			}
			if err := e.Game.Erase(ctx, id, erasure.Account, erasure.Asker); err != nil {
				return false, err
			}
		}
		last = page
	}
}
