package record

import (
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// play is matches.play: all that a move changes. A field that is missing is zero, so a new one needs no migration.
type play struct {
	OpenSeats int          `json:"open_seats,omitempty"`
	Order     []int        `json:"order,omitempty"`
	Game      int          `json:"game"`
	Round     int          `json:"round"`
	Target    int          `json:"target,omitempty"`
	Turn      int          `json:"turn,omitempty"`
	Moved     []int        `json:"moved,omitempty"`
	Winners   []int        `json:"winners,omitempty"`
	Reason    rules.Reason `json:"reason,omitempty"`
	RematchBy []int        `json:"rematch_by,omitempty"`
	Removed   [][]byte     `json:"removed,omitempty"` // hashes of tokens
	Seats     []seat       `json:"seats"`

	Tallies map[uuid.UUID]tally `json:"tallies,omitempty"` // by player, which is how a room's read finds them
}

// A tally is a game.Tally's Right and Missed.
type tally [2]int

func (t tally) read() game.Tally { return game.Tally{Right: t[0], Missed: t[1]} }

// ReadTally reads one player's part of the play's tallies.
func ReadTally(data []byte) (game.Tally, error) {
	t, err := decode[tally](data)
	return t.read(), err
}

// A seat is a player's part of the play.
type seat struct {
	Wins     int  `json:"wins,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	Removed  bool `json:"removed,omitempty"`
	Timeouts int  `json:"timeouts,omitempty"`
	cards
}

// cards are what a seat has in one game. The views hands and skip_cards show them.
type cards struct {
	Hand     []int      `json:"hand,omitempty"`
	Received int        `json:"received,omitempty"`
	SkipCard rules.Card `json:"skip_card,omitempty"`
}

// Play returns the value of matches.play.
func Play(m *game.Match) string {
	seats := make([]seat, len(m.Players))
	for i, p := range m.Players {
		seats[i] = seat{Wins: p.Wins, Resigned: p.Resigned, Removed: p.Removed, Timeouts: p.Timeouts, cards: cards{p.Hand, p.Received, p.SkipCard}}
	}
	var removed [][]byte
	for _, owner := range m.Removed {
		removed = append(removed, owner[:])
	}
	var tallies map[uuid.UUID]tally
	if m.Tallies != nil {
		tallies = make(map[uuid.UUID]tally, len(m.Tallies))
	}
	for id, t := range m.Tallies {
		tallies[id] = tally{t.Right, t.Missed}
	}
	return JSON(play{
		OpenSeats: m.OpenSeats, Order: m.Order, Game: m.Game, Round: m.Round, Target: m.Target, Turn: m.Turn, Moved: m.Moved,
		Winners: m.Winners, Reason: m.Reason, RematchBy: m.RematchBy, Removed: removed, Seats: seats, Tallies: tallies,
	})
}

// Seats returns the value of games.seats, given the state in which the game ended.
func Seats(ended rules.State) string {
	seats := make([]cards, len(ended.Players))
	for i, p := range ended.Players {
		seats[i] = cards{p.Hand, p.Received, p.SkipCard}
	}
	return JSON(seats)
}

// ReadPlay completes a match that already has its players.
func ReadPlay(data []byte, m *game.Match) error {
	p, err := decode[play](data)
	if err != nil {
		return err
	} else if len(p.Seats) != len(m.Players) {
		return fmt.Errorf("match %s has %d seats, and its play %d", m.ID, len(m.Players), len(p.Seats))
	}
	m.OpenSeats, m.Order, m.Game, m.Round, m.Target, m.Turn, m.Moved = p.OpenSeats, p.Order, p.Game, p.Round, p.Target, p.Turn, p.Moved
	m.Winners, m.Reason, m.RematchBy = p.Winners, p.Reason, p.RematchBy
	for _, hash := range p.Removed {
		if len(hash) != len(rules.Owner{}) {
			return fmt.Errorf("match %s has a removed token whose hash has %d bytes", m.ID, len(hash))
		}
		m.Removed = append(m.Removed, rules.Owner(hash))
	}
	if p.Tallies != nil {
		m.Tallies = make(map[uuid.UUID]game.Tally, len(p.Tallies))
	}
	for id, t := range p.Tallies {
		m.Tallies[id] = t.read()
	}
	for i, s := range p.Seats {
		to := &m.Players[i]
		to.Wins, to.Resigned, to.Removed, to.Timeouts = s.Wins, s.Resigned, s.Removed, s.Timeouts
		to.Hand, to.Received, to.SkipCard = s.Hand, s.Received, s.SkipCard
	}
	return nil
}

// JSON encodes a stored value. Those have only numbers, texts and the server's own times, so it cannot fail.
func JSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}
