package audit

import (
	"fmt"
	"hash/fnv"
	"sync"

	"github.com/google/uuid"
)

// A Ledger is what the servers have acknowledged. It is safe for concurrent use.
type Ledger struct {
	mu      sync.Mutex
	matches map[uuid.UUID][]Act
	rooms   map[uuid.UUID][]uuid.UUID // members, in the order of joining
	users   []uuid.UUID
}

// NewLedger returns an empty Ledger.
func NewLedger() *Ledger {
	return &Ledger{matches: map[uuid.UUID][]Act{}, rooms: map[uuid.UUID][]uuid.UUID{}}
}

// Match notes that a match exists, and that these acts were done in it.
func (l *Ledger) Match(id uuid.UUID, acts ...Act) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.matches[id] = append(l.matches[id], acts...)
}

// Room notes that a room exists, and that these members joined it next.
func (l *Ledger) Room(id uuid.UUID, members ...uuid.UUID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rooms[id] = append(l.rooms[id], members...)
}

// User notes that a user exists.
func (l *Ledger) User(id uuid.UUID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.users = append(l.users, id)
}

// An Act is something that a person did in a match. It holds only a digest, so that a
// million take eight megabytes.
type Act struct {
	seq    int32 // of a move; the answer to a repeat of another act may have no events
	digest uint32
}

func newAct(seq int, parts ...any) Act {
	digest := fnv.New32a()
	_, _ = fmt.Fprintln(digest, parts...)
	return Act{int32(seq), digest.Sum32()}
}

// Moved is the expression that was sent, "" for a skip, with what the answer made of it.
func Moved(seq, seat int, expression, verdict string, hand []int) Act {
	return newAct(seq, "move", seat, expression, verdict, hand)
}

// Joined is taking an open seat.
func Joined(name string) Act { return newAct(0, "join", name) }

// Left is giving up a seat before the start.
func Left(name string, removed bool) Act { return newAct(0, "leave", name, removed) }

// Resigned is giving up a seat in play.
func Resigned(seat int, removed bool) Act { return newAct(0, "resign", seat, removed) }

// Cancelled is the host's ending of a match.
func Cancelled() Act { return newAct(0, "cancel") }

// Offered is the offer of a rematch.
func Offered(rematch uuid.UUID) Act { return newAct(0, "offer", rematch) }
