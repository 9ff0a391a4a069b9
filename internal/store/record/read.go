package record

import (
	"errors"
	"fmt"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// A Document is a match's rows. Both stores fill it from a single statement,
// which makes a read one round trip and one snapshot.
type Document struct {
	Match
	JoinCode       string `json:"join_code"`
	RematchDeleted bool   `json:"rematch_deleted"`

	Seats   []Player `json:"seats"`
	Games   []Game   `json:"games"`
	Events  []Event  `json:"events"`
	Request string   `json:"request"` // in hex
}

// A Player is a seat with its hand and Skip card in the present game.
type Player struct {
	Seat
	Digits   List       `json:"digits"`
	Received int        `json:"received"`
	SkipCard rules.Card `json:"skip_card"`
}

// Snapshot turns the rows into a match and its events.
func (d *Document) Snapshot() (game.Snapshot, error) {
	if d.RulesVersion > rules.Version {
		return game.Snapshot{}, fmt.Errorf("match %s is played by rules version %d: %w", d.ID, d.RulesVersion, game.ErrNewer)
	}
	found := game.Snapshot{Match: d.match(), RematchDeleted: d.RematchDeleted}
	err := unhex(found.Request[:], d.Request)
	for _, row := range d.Events {
		what, failure := decodeEvent(row.Type, row.Data)
		err = errors.Join(err, failure)
		found.Events = append(found.Events, game.Event{Seq: row.Seq, At: row.At.UTC(), What: what})
	}
	return found, err
}

// Matches turns the result of a query for snapshots into a listing.
func Matches(found []game.Snapshot, err error) ([]*game.Match, error) {
	if err != nil {
		return nil, err
	}
	matches := make([]*game.Match, len(found))
	for i := range found {
		matches[i] = found[i].Match
	}
	return matches, nil
}

func (d *Document) match() *game.Match {
	m := &game.Match{
		State: rules.State{
			RulesVersion: d.RulesVersion, Options: rules.Options(d.Options), Status: d.Status,
			OpenSeats: d.OpenSeats, Order: d.PlayingOrder.numbers(),
			Game: d.Game, Round: d.Round, Target: d.Target, Moved: d.Moved.numbers(),
			Winners: d.Winners.numbers(), Reason: d.FinishReason,
		},
		ID: d.ID, Version: d.Version, Seed: d.Seed, CustomSeed: d.CustomSeed, Kind: d.Kind, RoomID: d.RoomID, Host: rules.Owner(d.Host),
		JoinCode: d.JoinCode, RematchID: d.RematchID, RematchBy: d.RematchBy.numbers(),
		CreatedAt: d.CreatedAt.UTC(), UpdatedAt: d.UpdatedAt.UTC(), StartedAt: d.StartedAt.UTC(), FinishedAt: d.FinishedAt.UTC(),
		DueAt: d.DueAt.UTC(), BotAt: d.BotAt.UTC(),
	}
	if d.TurnSeat != nil {
		m.Turn = *d.TurnSeat
	}
	for _, row := range d.Seats {
		m.Players = append(m.Players, rules.Player{
			ID: row.PlayerID, Name: row.Name, Owner: rules.Owner(row.TokenHash), Bot: row.BotLevel, UserID: row.UserID,
			Wins: row.Wins, Resigned: row.Resigned, Timeouts: row.Timeouts,
			Hand: row.Digits.numbers(), Received: row.Received, SkipCard: row.SkipCard,
		})
	}
	for _, row := range d.Games {
		m.Games = append(m.Games, rules.Game{Number: row.Game, Winners: row.Winners.numbers(), Rounds: row.Rounds})
	}
	return m
}
