package audit

import (
	"crypto/sha256"
	"sync"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// A Ledger is what the servers have acknowledged. It is safe for concurrent use.
type Ledger struct {
	mu sync.Mutex
	entries
}

type entries struct {
	matches  map[uuid.UUID][]Act
	streamed map[uuid.UUID][]Act     // by match
	roomOf   map[uuid.UUID]uuid.UUID // by match
	rooms    map[uuid.UUID][]member  // in the order of joining
	shown    map[uuid.UUID][]string  // by room
	users    map[rules.Owner]uuid.UUID
	groups   map[uuid.UUID][]wire.GroupResult // in the order of reading

	deleted        map[uuid.UUID]bool // matches, users, rooms and members
	deletedResults []result
}

type member struct {
	id   uuid.UUID
	name string
}

// NewLedger returns an empty Ledger.
func NewLedger() *Ledger {
	return &Ledger{entries: entries{
		matches: map[uuid.UUID][]Act{}, streamed: map[uuid.UUID][]Act{}, roomOf: map[uuid.UUID]uuid.UUID{},
		rooms: map[uuid.UUID][]member{}, shown: map[uuid.UUID][]string{}, users: map[rules.Owner]uuid.UUID{}, deleted: map[uuid.UUID]bool{},
		groups: map[uuid.UUID][]wire.GroupResult{},
	}}
}

// Match notes that a match exists, and that these acts were done in it.
func (l *Ledger) Match(id uuid.UUID, acts ...Act) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.matches[id] = append(l.matches[id], acts...)
}

// InRoom notes that a match belongs to a room.
func (l *Ledger) InRoom(match, room uuid.UUID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.roomOf[match] = room
}

// Streamed notes that a match's stream brought a move.
func (l *Ledger) Streamed(match uuid.UUID, seq, seat int, verdict string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.streamed[match] = append(l.streamed[match], streamedMove(seq, seat, verdict))
}

// Member notes that a room exists, and that a member joined it next.
func (l *Ledger) Member(room, id uuid.UUID, name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rooms[room] = append(l.rooms[room], member{id, name})
}

// Shown notes forms of a room's final table that its host was given, each as rows like those of results.csv.
func (l *Ledger) Shown(room uuid.UUID, tables ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.shown[room] = tables
}

// Results notes that a group exists, and that its host read these results next.
func (l *Ledger) Results(group uuid.UUID, results ...wire.GroupResult) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.groups[group] = append(l.groups[group], results...)
}

// User notes that a token is a user. It must never become another, since the token is all
// that a deleted user's seats keep.
func (l *Ledger) User(token string, id uuid.UUID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.users[sha256.Sum256([]byte(token))] = id
}
