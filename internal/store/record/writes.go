package record

import (
	"encoding/json"
	"slices"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// Writes are the rows that changes insert, replace and delete. They come from comparing
// all of a match's rows before and after, so a store need not know what a command does.
type Writes struct {
	Positions []Position // one for each change
	Events    []Event
	Hands     []Hand // that were dealt before

	// A move within a game writes none of these.
	Matches      []Match // whole rows, where a match is new or its Details differ
	Seats        []Seat
	Participants []Participant
	DealtHands   []Hand
	SkipCards    []SkipCard
	Games        []Game
	Results      []Result
	Endings      []Ending

	DeletedSeats        []Seat
	DeletedParticipants []Participant

	before, after tables // of the change that is being added
}

// NewWrites returns empty Writes with room for so many moves.
func NewWrites(moves int) *Writes {
	return &Writes{Positions: make([]Position, 0, moves), Events: make([]Event, 0, 2*moves), Hands: make([]Hand, 0, moves)}
}

// Add appends what a change writes.
func (w *Writes) Add(c *game.Change) error {
	before, after := &w.before, &w.after
	before.clear()
	after.clear()
	if c.Before.Version > 0 {
		before.fill(c.Before)
	}
	after.fill(c.After)
	for _, ended := range c.EndedGames {
		after.addGame(c.After.ID, ended)
	}
	w.Positions = append(w.Positions, after.match.Position)
	if before.match.Details != after.match.Details {
		w.Matches = append(w.Matches, after.match)
	}
	w.Seats = appendChanged(w.Seats, before.seats, after.seats)
	w.Participants = appendChanged(w.Participants, before.participants, after.participants)
	w.Games = appendChanged(w.Games, before.games, after.games)
	for _, hand := range after.hands {
		if i := slices.IndexFunc(before.hands, func(h Hand) bool { return h.Game == hand.Game && h.Seat == hand.Seat }); i < 0 {
			w.DealtHands = append(w.DealtHands, hand)
		} else if hand != before.hands[i] {
			w.Hands = append(w.Hands, hand)
		}
	}
	w.SkipCards = appendChanged(w.SkipCards, before.skipCards, after.skipCards)

	w.DeletedSeats = append(w.DeletedSeats, before.seats[min(len(after.seats), len(before.seats)):]...)
	for _, was := range before.participants {
		if !slices.ContainsFunc(after.participants, func(p Participant) bool { return p.TokenHash == was.TokenHash }) {
			w.DeletedParticipants = append(w.DeletedParticipants, was)
			w.Endings = append(w.Endings, Ending{was.TokenHash, was.MatchID, c.After.UpdatedAt})
		}
	}
	if c.After.Status == rules.Finished {
		for _, p := range after.participants {
			w.Endings = append(w.Endings, Ending{p.TokenHash, p.MatchID, c.After.UpdatedAt})
		}
	}
	if r, ok := c.Result(); ok {
		w.Results = append(w.Results, Result{r.MatchID, r.Kind, r.RoomID, r.FinishedAt, r.Players[0], r.Players[1], r.Won[0], r.Won[1]})
	}
	return w.addEvents(c)
}

// appendChanged appends the rows of after that differ from the row in the same place
// before. One that has merely moved is written again, which does no harm.
func appendChanged[Row comparable](rows, before, after []Row) []Row {
	for i := range after {
		if i >= len(before) || before[i] != after[i] {
			rows = append(rows, after[i])
		}
	}
	return rows
}

func (w *Writes) addEvents(c *game.Change) error {
	for i, e := range c.Events {
		kind, value := encodeEvent(e.What)
		data, err := json.Marshal(value)
		if err != nil {
			return err
		}
		row := Event{MatchID: c.After.ID, Seq: e.Seq, At: e.At, Type: kind, Data: data}
		if key := Key(c.Receipt.Key); i == 0 && key != nil {
			row.Key, row.Request, row.LastSeq = key, c.Receipt.Request[:], c.After.Version
		}
		w.Events = append(w.Events, row)
	}
	return nil
}
