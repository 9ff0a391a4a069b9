package game

import (
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

const (
	crockford  = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 6
)

// ErrNoLobby says that a join code leads nowhere, or not for this caller.
var ErrNoLobby = refusal.New(refusal.NotFound, "No match is waiting under that code.")

// lookalikes are how Crockford's base 32 reads what people mistype.
var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", " ", "")

func newJoinCode() string {
	code := randomBytes(codeLength)
	for i, b := range code {
		code[i] = crockford[int(b)%len(crockford)]
	}
	return string(code)
}

// Lobby returns the match that a join code leads to.
func (s *Service) Lobby(ctx context.Context, code string, caller rules.Owner) (Outcome, error) {
	return s.atLobby(ctx, code, func(ctx context.Context, id uuid.UUID) (Outcome, error) {
		found, err := s.store.Read(ctx, Query{ID: id})
		if err != nil {
			return Outcome{}, err
		}
		if m := found.Match; m.Status == rules.Waiting || m.Status == rules.Active && m.Includes(caller) {
			return Outcome{Match: m}, nil
		}
		return Outcome{}, ErrNoLobby
	})
}

// Join seats the caller in a lobby. Someone who already has that seat gets the
// events of having joined.
func (s *Service) Join(ctx context.Context, code string, caller rules.Owner, playerName string) (Outcome, error) {
	var faults refusal.Faults
	playerName = name.Clean(&faults, "name", playerName)
	if err := faults.Err(); err != nil {
		return Outcome{}, err
	}
	return s.atLobby(ctx, code, func(ctx context.Context, id uuid.UUID) (Outcome, error) {
		outcome, err := s.update(ctx, id, Receipt{}, func(d *draft) error {
			if d.Status == rules.Finished {
				return ErrNoLobby
			}
			return d.join(caller, playerName)
		})
		if err != nil || outcome.Events != nil {
			return outcome, err
		}
		seat, _ := outcome.Match.SeatNamed(playerName)
		found, err := s.store.Read(ctx, Query{ID: id, Key: joinReceipt(outcome.Match.Players[seat].ID).Key})
		return Outcome{Match: found.Match, Events: found.Events}, err
	})
}

// join seats a person, and does nothing if that person is there already.
func (d *draft) join(owner rules.Owner, name string) error {
	if seat, found := d.SeatNamed(name); found && d.Plays(owner, seat) {
		return nil
	}
	player := rules.Player{ID: uuid.New(), Name: name, Owner: owner}
	d.change.Receipt = joinReceipt(player.ID)
	return d.apply(rules.Join{Player: player})
}

// joinReceipt marks the commit that seated a player, so that it can be found.
func joinReceipt(player uuid.UUID) Receipt {
	return Receipt{Key: digest("join", player.String()), Request: digest("join")}
}

func (s *Service) atLobby(ctx context.Context, code string, visit func(context.Context, uuid.UUID) (Outcome, error)) (Outcome, error) {
	code = lookalikes.Replace(strings.ToUpper(code))
	if len(code) != codeLength || strings.Trim(code, crockford) != "" {
		return Outcome{}, ErrNoLobby
	}
	outcome, err := admit(ctx, s, func(ctx context.Context) (Outcome, error) {
		id, err := s.store.ByJoinCode(ctx, code)
		if err != nil {
			return Outcome{}, err
		}
		return visit(ctx, id)
	})
	if errors.Is(err, ErrNotFound) {
		err = ErrNoLobby
	}
	return outcome, err
}
