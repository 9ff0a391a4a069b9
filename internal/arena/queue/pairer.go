package queue

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/pairing"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// A Ticket is a holder who is waiting, with what a match for them needs.
type Ticket struct {
	Holder
	Since        time.Time
	LastOpponent uuid.UUID
	Score        float64 // a rating, or points in the room
	Name         string
	Owner        rules.Owner
	ExternalID   string

	// These are the room's.
	Host    rules.Owner
	GroupID uuid.UUID
	Options rules.Options
}

// A Pair is two tickets, the older first.
type Pair [2]Ticket

// LogValue keeps names and hashes out of the log.
func (p Pair) LogValue() slog.Value { return slog.AnyValue([]uuid.UUID{p[0].ID, p[1].ID}) }

// A Pairer gives matches to those who are waiting. Instances that choose the same
// pair race for its tickets, and one of them wins.
type Pairer struct {
	Service *Service

	// OnWaiting is told how many tickets can be paired, and OnPaired of each pair that got its match.
	OnWaiting func(int)
	OnPaired  func(pair Pair, at time.Time)
}

// Find returns all pairs, since finding a few costs as much.
func (p Pairer) Find(ctx context.Context, _ int) (pairs []Pair, _ error) {
	now := p.Service.Now()
	tickets, err := p.Service.Store.LiveTickets(ctx, now)
	if err != nil {
		return nil, err
	}
	p.OnWaiting(len(tickets))
	queues := map[uuid.UUID][]Ticket{}
	for _, t := range tickets {
		queues[t.RoomID] = append(queues[t.RoomID], t)
	}
	for _, queue := range queues {
		pairs = append(pairs, pairUp(queue, now)...)
	}
	slices.SortFunc(pairs, func(a, b Pair) int { return a[0].Since.Compare(b[0].Since) })
	return pairs, nil
}

func pairUp(queue []Ticket, now time.Time) (pairs []Pair) {
	candidates := make([]pairing.Candidate, len(queue))
	for i, t := range queue {
		candidates[i] = pairing.Candidate{ID: t.ID, Score: t.Score, Waited: now.Sub(t.Since), LastOpponent: t.LastOpponent}
	}
	reach := pairing.Widening
	if queue[0].RoomID != uuid.Nil {
		reach = pairing.Unlimited
	}
	for _, pair := range pairing.Pair(candidates, reach) {
		pairs = append(pairs, Pair{queue[pair[0]], queue[pair[1]]})
	}
	return pairs
}

// arrangement describes the match that tickets of one queue are for.
func arrangement(at time.Time, tickets ...Ticket) game.Arrangement {
	a := game.Arrangement{Kind: game.Rated, Options: arena.RatedOptions(), At: at}
	if t := tickets[0]; t.RoomID != uuid.Nil {
		a.Kind, a.RoomID, a.GroupID, a.Host, a.Options = game.InRoom, t.RoomID, t.GroupID, t.Host, t.Options
	}
	for _, t := range tickets {
		player := rules.Player{ID: t.ID, Name: t.Name, Owner: t.Owner, ExternalID: t.ExternalID} // a member's id is their player's too
		if a.Kind == game.Rated {
			player.ID, player.UserID = uuid.New(), t.ID
		}
		a.Players = append(a.Players, player)
	}
	return a
}

// StartMatch gives a pair its match.
func (p Pairer) StartMatch(ctx context.Context, pair Pair) error {
	a := arrangement(p.Service.Now(), pair[:]...)
	_, err := p.Service.Game.Arrange(a, func(c *game.Change) error { return p.Service.Store.CommitPair(ctx, pair, c) })
	if errors.Is(err, admit.ErrConflict) {
		return nil // the next pass sees who is still waiting
	} else if err == nil {
		p.OnPaired(pair, a.At)
	}
	return err
}
