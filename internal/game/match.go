package game

import (
	"crypto/rand"
	"encoding/hex"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
)

// A Match is the rules' state with all that surrounds it. It is never changed
// once it has left a draft, so the cache, streams and answers can share it.
type Match struct {
	rules.State
	ID         uuid.UUID
	Version    int // the Seq of its latest event
	Seed       string
	CustomSeed bool
	Kind       Kind
	RoomID     uuid.UUID
	GroupID    uuid.UUID
	Host       rules.Owner // or Nobody
	JoinCode   string

	// Revision rises with Version, and also when a stored match is edited with no event, as when a
	// user is deleted. Two copies of a match with the same revision and UpdatedAt are the same.
	Revision int

	// Removed are the tokens that may take no seat here or in a rematch, the earliest first.
	Removed []rules.Owner

	Tallies map[uuid.UUID]Tally // by player, in a room's match

	RematchID uuid.UUID
	RematchBy []int // the seats of whoever offered it

	CreatedAt, UpdatedAt, StartedAt, FinishedAt time.Time

	// DueAt is when the turn or the pause runs out or, with no clock running, the
	// match expires. It is zero once the match has finished.
	DueAt time.Time

	// BotAt is when the next bot moves in a race, if that is before DueAt. It is never shown.
	BotAt time.Time
}

// HostedBy reports whether owner is the match's host.
func (m *Match) HostedBy(owner rules.Owner) bool {
	return owner != rules.Nobody && m.Host == owner
}

// Includes reports whether owner is the host or has a seat.
func (m *Match) Includes(owner rules.Owner) bool {
	return m.HostedBy(owner) || m.Seated(owner)
}

func (m *Match) seatsOthersThan(owner rules.Owner) bool {
	return slices.ContainsFunc(m.Players, func(p rules.Player) bool { return p.Bot == "" && p.Owner != owner })
}

func namesOf(players []rules.Player) (names []string) {
	for _, p := range players {
		names = append(names, p.Name)
	}
	return names
}

// Participants lists the host and the owners of the seats, each once.
func (m *Match) Participants() []rules.Owner {
	var owners []rules.Owner
	add := func(owner rules.Owner) {
		if owner != rules.Nobody && owner != Erased && !slices.Contains(owners, owner) {
			owners = append(owners, owner)
		}
	}
	add(m.Host)
	for _, p := range m.Players {
		add(p.Owner)
	}
	return owners
}

// An Event is an entry in a match's log.
type Event struct {
	Seq  int
	At   time.Time
	What rules.Event
}

// A Change is what one commit does to one match. It has at least one event, so
// every change raises the version.
type Change struct {
	Before, After *Match
	Events        []Event
	Idempotency   IdempotencyRecord

	// EndedGames are the states in which the change's games ended. With bots there may be several.
	EndedGames []rules.State
}

// Creates reports whether the match is new.
func (c *Change) Creates() bool { return c.Before.Version == 0 }

// Participants are those of the match, with any who have just left it.
func (c *Change) Participants() []rules.Owner {
	if len(c.After.Players) < len(c.Before.Players) {
		return c.Before.Participants()
	}
	return c.After.Participants()
}

func (c *Change) outcome() Outcome { return Outcome{Match: c.After, Events: c.Events} }

// An Outcome is a match and some of its events.
type Outcome struct {
	Match    *Match
	Events   []Event
	Replayed bool // the events are those of an earlier call with the same key
}

// requireStatus checks a guard that the caller may have left empty.
func (m *Match) requireStatus(guard rules.Status) error {
	if guard == "" {
		return nil
	}
	return m.Require(guard)
}

// NewSeed draws a seed that nobody can guess.
func NewSeed() string {
	return hex.EncodeToString(randomBytes(32))
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	rand.Read(b)
	return b
}
