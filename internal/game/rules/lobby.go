package rules

import (
	"cmp"
	"slices"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Open creates a match from the zero State. The caller has checked its options,
// its names and the number of its seats.
type Open struct {
	Options   Options
	Players   []Player
	OpenSeats int
}

func (c Open) apply(t *table) error {
	t.State = State{RulesVersion: Version, Options: c.Options, Status: Waiting, Players: slices.Clone(c.Players), OpenSeats: c.OpenSeats}
	t.log(MatchCreated{})
	t.startIfFull()
	return nil
}

// ErrLobbyClosed refuses a Join once the match has started.
var ErrLobbyClosed = refusal.New(refusal.LobbyClosed, reason.LobbyClosed("The match takes no more players."))

// Join gives a person the next open seat.
type Join struct {
	Player Player
}

func (c Join) apply(t *table) error {
	if t.Status != Waiting {
		return ErrLobbyClosed
	}
	if _, taken := t.SeatNamed(c.Player.Name); taken {
		return refusal.New(refusal.NameTaken, reason.NameTaken("Someone in this match is already called %q.", c.Player.Name))
	}
	t.log(PlayerJoined{Seat: len(t.Players), PlayerID: c.Player.ID, Name: c.Player.Name})
	t.Players = append(t.Players, c.Player)
	t.OpenSeats--
	t.startIfFull()
	return nil
}

// Start begins a match with those who are seated.
type Start struct{}

func (Start) apply(t *table) error {
	if err := t.Require(Waiting); err != nil {
		return err
	}
	if len(t.Players) < MinSeats || !slices.ContainsFunc(t.Players, playingPerson) {
		return refusal.New(refusal.TooFewPlayers, reason.TooFewPlayers("A match needs two players, and one of them must be a person."))
	}
	t.OpenSeats = 0
	t.startIfFull()
	return nil
}

func (t *table) leave(seat int, removed bool) {
	t.log(PlayerLeft{Seat: seat, PlayerID: t.Players[seat].ID, Name: t.Players[seat].Name, Removed: removed})
	t.Players = slices.Delete(t.Players, seat, seat+1)
	t.OpenSeats++
}

func (t *table) startIfFull() {
	if t.OpenSeats > 0 {
		return
	}
	t.Status = Active
	t.Order = t.Seats(playing)
	slices.SortStableFunc(t.Order, func(a, b int) int {
		return cmp.Compare(t.chance.Place(a), t.chance.Place(b))
	})
}
