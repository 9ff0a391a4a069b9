package game

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game/rules"
	"digitduel/internal/joincode"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// latecomerTime is how long after a lobby has closed its code still names the match.
const latecomerTime = 24 * time.Hour

// ErrNoLobby says that a join code leads nowhere, or not for this caller.
var ErrNoLobby = refusal.New(refusal.NotFound, reason.NoLobby("No match is waiting under that code."))

// A LateError refuses someone whose join code was right until a short while ago.
type LateError struct {
	Refusal error
	Match   *Match
}

func (e *LateError) Error() string { return e.Refusal.Error() }
func (e *LateError) Unwrap() error { return e.Refusal }

// Lobby returns the match that a join code leads to.
func (s *Service) Lobby(ctx context.Context, code string, caller rules.Owner) (Outcome, error) {
	return s.withLobby(ctx, code, func(id uuid.UUID) (Outcome, error) {
		found, err := s.readPage(ctx, id, 0, 0)
		if m := found.Match; err != nil || m.Status == rules.Waiting || m.Status == rules.Active && m.Includes(caller) {
			return found, err
		}
		return Outcome{}, found.Match.lobbyGone(s.config.Now())
	})
}

// Join seats the caller in a lobby. Someone who already has that seat gets the
// events of having joined.
func (s *Service) Join(ctx context.Context, code string, caller Caller, playerName string) (Outcome, error) {
	var faults refusal.Faults
	if caller.Name == "" {
		playerName = name.Clean(&faults, "name", playerName)
	}
	if err := faults.Err(); err != nil {
		return Outcome{}, err
	}
	return s.withLobby(ctx, code, func(id uuid.UUID) (Outcome, error) {
		outcome, err := s.change(ctx, id, caller, mayJoin(playerName, s.config.Now()), IdempotencyRecord{},
			func(d *draft) error { return d.joinByCode(caller, playerName) })
		if err != nil || outcome.Events != nil {
			return outcome, err
		}
		seat := outcome.Match.joinedSeat(caller, playerName)
		return admit.Request(ctx, s.config.Gate, func(ctx context.Context) (Outcome, error) {
			found, err := s.read(ctx, MatchQuery{ID: id, Key: joinRecord(outcome.Match.Players[seat].ID).Key})
			if err != nil {
				return Outcome{}, err
			}
			return Outcome{Match: found.Match, Events: found.Events}, s.store.AwaitDurable(ctx)
		})
	})
}

func (d *draft) joinByCode(caller Caller, playerName string) error {
	if d.joinedSeat(caller, playerName) >= 0 {
		return nil
	}
	if caller.Name != "" {
		playerName = name.Distinct(caller.Name, namesOf(d.Players))
	}
	if alike := slices.IndexFunc(d.Players, func(p rules.Player) bool { return name.Alike(p.Name, playerName) }); alike >= 0 {
		return refusal.New(refusal.NameTaken, reason.NameTaken("Someone in this match is already called %q.", d.Players[alike].Name))
	}
	return d.join(caller.Owner, playerName)
}

// joinedSeat is the seat that makes a request to join a repeat, or -1. A member has one name, and so one seat.
func (m *Match) joinedSeat(caller Caller, playerName string) int {
	return slices.IndexFunc(m.Players, func(p rules.Player) bool {
		return p.Owner == caller.Owner && (caller.Name != "" || name.Same(p.Name, playerName))
	})
}

func (d *draft) join(owner rules.Owner, playerName string) error {
	player := rules.Player{ID: uuid.New(), Name: playerName, Owner: owner}
	d.change.Idempotency = joinRecord(player.ID)
	return d.apply(rules.Join{Player: player})
}

// joinRecord marks the commit that seated a player, so that it can be found.
func joinRecord(player uuid.UUID) IdempotencyRecord {
	return IdempotencyRecord{Key: digest("join", player.String()), Request: digest("join")}
}

// closedLately reports whether the lobby closed within latecomerTime. It must have closed.
func (m *Match) closedLately(now time.Time) bool {
	closedAt := m.StartedAt
	if closedAt.IsZero() {
		closedAt = m.FinishedAt
	}
	return now.Sub(closedAt) < latecomerTime
}

func (m *Match) lobbyGone(now time.Time) error {
	if !m.closedLately(now) {
		return ErrNoLobby
	}
	why := reason.LobbyStarted("The match under that code has already started.")
	if m.Status == rules.Finished {
		why = reason.LobbyEnded("The match under that code has ended.")
	}
	return &LateError{Refusal: refusal.New(refusal.NotFound, why), Match: m}
}

// withLobby calls use with the id of the match that has a join code.
func (s *Service) withLobby(ctx context.Context, text string, use func(uuid.UUID) (Outcome, error)) (outcome Outcome, err error) {
	code, ok := joincode.Parse(text, joincode.LobbyLength)
	if !ok {
		return Outcome{}, ErrNoLobby
	}
	id, err := admit.Request(ctx, s.config.Gate, func(ctx context.Context) (uuid.UUID, error) { return s.store.ByJoinCode(ctx, code) })
	if err == nil {
		outcome, err = use(id)
	}
	if errors.Is(err, ErrNotFound) {
		err = ErrNoLobby
	}
	return outcome, err
}
