package record

import (
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// Each struct below is a row, and its JSON names are the columns.

// Match is a row of matches.
type Match struct {
	Position
	Details
}

// Position is the columns of a match that every change writes.
type Position struct {
	ID        uuid.UUID `json:"id"`
	Version   int       `json:"version"`
	Game      int       `json:"game"`
	Round     int       `json:"round"`
	Target    int       `json:"target,omitzero"`
	TurnSeat  *int      `json:"turn_seat"`
	Moved     List      `json:"moved"`
	UpdatedAt time.Time `json:"updated_at"`
	DueAt     time.Time `json:"due_at,omitzero"`
	BotAt     time.Time `json:"bot_at,omitzero"`
}

// Details are the other columns of a match, which few changes touch.
type Details struct {
	RulesVersion int          `json:"rules_version"`
	Status       rules.Status `json:"status"`
	Kind         game.Kind    `json:"kind"`
	RoomID       uuid.UUID    `json:"room_id,omitzero"`
	Host         Hash         `json:"host_token_hash,omitzero"`
	Seed         string       `json:"seed"`
	CustomSeed   bool         `json:"custom_seed"`
	Options      Options      `json:"options"`
	OpenSeats    int          `json:"open_seats"`
	PlayingOrder List         `json:"playing_order"`
	Winners      List         `json:"winners"`
	FinishReason rules.Reason `json:"finish_reason,omitzero"`
	RematchID    uuid.UUID    `json:"rematch_id,omitzero"`
	RematchBy    List         `json:"rematch_by"`
	CreatedAt    time.Time    `json:"created_at"`
	StartedAt    time.Time    `json:"started_at,omitzero"`
	FinishedAt   time.Time    `json:"finished_at,omitzero"`
}

// Seat is a row of seats.
type Seat struct {
	MatchID   uuid.UUID   `json:"match_id"`
	Seat      int         `json:"seat"`
	PlayerID  uuid.UUID   `json:"player_id"`
	Name      string      `json:"name"`
	TokenHash Hash        `json:"token_hash,omitzero"`
	BotLevel  rules.Level `json:"bot_level,omitzero"`
	UserID    uuid.UUID   `json:"user_id,omitzero"`
	Wins      int         `json:"wins"`
	Resigned  bool        `json:"resigned"`
	Timeouts  int         `json:"timeouts"`
}

// Participant is a row of participants.
type Participant struct {
	MatchID   uuid.UUID    `json:"match_id"`
	TokenHash Hash         `json:"token_hash"`
	Status    rules.Status `json:"status"`
}

// Hand is a row of hands.
type Hand struct {
	MatchID  uuid.UUID `json:"match_id"`
	Game     int       `json:"game"`
	Seat     int       `json:"seat"`
	Digits   List      `json:"digits"`
	Received int       `json:"received"`
}

// SkipCard is a row of skip_cards.
type SkipCard struct {
	MatchID uuid.UUID  `json:"match_id"`
	Game    int        `json:"game"`
	Seat    int        `json:"seat"`
	State   rules.Card `json:"state"`
}

// Game is a row of games.
type Game struct {
	MatchID uuid.UUID `json:"match_id"`
	Game    int       `json:"game"`
	Winners List      `json:"winners"`
	Rounds  int       `json:"rounds"`
}

// Result is a row of results.
type Result struct {
	MatchID    uuid.UUID `json:"match_id"`
	Kind       game.Kind `json:"kind"`
	RoomID     uuid.UUID `json:"room_id,omitzero"`
	FinishedAt time.Time `json:"finished_at"`
	FirstID    uuid.UUID `json:"first_id"`
	SecondID   uuid.UUID `json:"second_id,omitzero"`
	FirstWon   bool      `json:"first_won"`
	SecondWon  bool      `json:"second_won"`
}

// Ending is a row of endings.
type Ending struct {
	TokenHash Hash      `json:"token_hash"`
	MatchID   uuid.UUID `json:"match_id"`
	At        time.Time `json:"at"`
}

// Event is a row of events.
type Event struct {
	MatchID uuid.UUID       `json:"-"`
	Seq     int             `json:"seq"`
	At      time.Time       `json:"at"`
	Type    string          `json:"type"`
	Data    json.RawMessage `json:"data"`

	Key, Request []byte `json:"-"`
	LastSeq      int    `json:"-"`
}

// tables are the rows that hold a match's state.
type tables struct {
	match        Match
	seats        []Seat
	participants []Participant
	games        []Game
	hands        []Hand
	skipCards    []SkipCard
}

// clear leaves no rows, but keeps their room for the next match.
func (t *tables) clear() {
	*t = tables{seats: t.seats[:0], participants: t.participants[:0], games: t.games[:0], hands: t.hands[:0], skipCards: t.skipCards[:0]}
}

// fill adds a match's rows, with the hands and cards of its present game only.
func (t *tables) fill(m *game.Match) {
	t.match = Match{
		Position{
			ID: m.ID, Version: m.Version, Game: m.Game, Round: m.Round, Target: m.Target, Moved: ListOf(m.Moved),
			UpdatedAt: m.UpdatedAt, DueAt: m.DueAt, BotAt: m.BotAt,
		},
		Details{
			RulesVersion: m.RulesVersion, Status: m.Status, Kind: m.Kind, RoomID: m.RoomID, Host: Hash(m.Host),
			Seed: m.Seed, CustomSeed: m.CustomSeed,
			Options: Options(m.Options), OpenSeats: m.OpenSeats, PlayingOrder: ListOf(m.Order), Winners: ListOf(m.Winners), FinishReason: m.Reason,
			RematchID: m.RematchID, RematchBy: ListOf(m.RematchBy), CreatedAt: m.CreatedAt, StartedAt: m.StartedAt, FinishedAt: m.FinishedAt,
		},
	}
	if m.Target != 0 {
		t.match.TurnSeat = &m.Turn
	}
	for seat, p := range m.Players {
		t.seats = append(t.seats, Seat{
			MatchID: m.ID, Seat: seat, PlayerID: p.ID, Name: p.Name, TokenHash: Hash(p.Owner), BotLevel: p.Bot, UserID: p.UserID,
			Wins: p.Wins, Resigned: p.Resigned, Timeouts: p.Timeouts,
		})
	}
	for _, owner := range m.Participants() {
		t.participants = append(t.participants, Participant{MatchID: m.ID, TokenHash: Hash(owner), Status: m.Status})
	}
	for _, g := range m.Games {
		t.games = append(t.games, Game{MatchID: m.ID, Game: g.Number, Winners: ListOf(g.Winners), Rounds: g.Rounds})
	}
	t.addGame(m.ID, m.State)
}

// addGame adds the hands and Skip cards of the game that s is in.
func (t *tables) addGame(id uuid.UUID, s rules.State) {
	for seat, p := range s.Players {
		if p.Received > 0 {
			t.hands = append(t.hands, Hand{MatchID: id, Game: s.Game, Seat: seat, Digits: ListOf(p.Hand), Received: p.Received})
		}
		if p.SkipCard != "" {
			t.skipCards = append(t.skipCards, SkipCard{MatchID: id, Game: s.Game, Seat: seat, State: p.SkipCard})
		}
	}
}
