package record

import (
	"encoding/json"
	"errors"
	"fmt"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// A document is a match's rows as one JSON object. Both stores build it in a
// single statement, which makes a read one round trip and one snapshot.
type document struct {
	Match
	JoinCode       string `json:"join_code"`
	RematchDeleted bool   `json:"rematch_deleted"`

	Seats []struct {
		Seat
		Digits   List       `json:"digits"`
		Received int        `json:"received"`
		SkipCard rules.Card `json:"skip_card"`
	} `json:"seats"`
	Games   []Game  `json:"games"`
	Events  []Event `json:"events"`
	Request string  `json:"request"` // in hex
}

// Read turns a store's document into a match and its events.
func Read(data []byte) (game.Snapshot, error) {
	var doc document
	if err := json.Unmarshal(data, &doc); err != nil {
		return game.Snapshot{}, fmt.Errorf("reading a stored match: %w", err)
	}
	if doc.RulesVersion > rules.Version {
		return game.Snapshot{}, fmt.Errorf("match %s is played by rules version %d: %w", doc.ID, doc.RulesVersion, game.ErrNewer)
	}
	found := game.Snapshot{Match: doc.match(), RematchDeleted: doc.RematchDeleted}
	err := unhex(found.Request[:], doc.Request)
	for _, row := range doc.Events {
		what, failure := decodeEvent(row.Type, row.Data)
		err = errors.Join(err, failure)
		found.Events = append(found.Events, game.Event{Seq: row.Seq, At: row.At.UTC(), What: what})
	}
	return found, err
}

// ReadAll is Read for a listing.
func ReadAll(documents [][]byte) ([]*game.Match, error) {
	matches := make([]*game.Match, len(documents))
	for i, data := range documents {
		found, err := Read(data)
		if err != nil {
			return nil, err
		}
		matches[i] = found.Match
	}
	return matches, nil
}

func (d *document) match() *game.Match {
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
