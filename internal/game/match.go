// Package game runs matches: it loads one, applies the rules, commits the change
// if nobody else got there first, and only then tells anyone about it.
package game

import (
	"crypto/rand"
	"encoding/hex"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// A Match is the rules' state with all that surrounds it. It is never changed
// once it has left a draft, so the cache, streams and answers can share it.
type Match struct {
	rules.State
	ID           uuid.UUID
	Version      int // the Seq of its latest event
	RulesVersion int
	Seed         string
	CustomSeed   bool
	Host         rules.Owner
	JoinCode     string
	RematchID    uuid.UUID

	CreatedAt, UpdatedAt, FinishedAt time.Time

	// DueAt is when the turn runs out or, with no clock running, the match
	// expires. It is zero once the match has finished.
	DueAt time.Time
}

// OnClock reports whether DueAt is the deadline of a turn.
func (m *Match) OnClock() bool {
	return m.Status == rules.Active && m.Options.TurnSeconds > 0
}

// Includes reports whether owner is the host or has a seat.
func (m *Match) Includes(owner rules.Owner) bool {
	return m.Host == owner || m.Seated(owner)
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
	Before, After *Match // Before has version 0 if the match is new
	Events        []Event
	Receipt       Receipt

	// Rematch is a new match that must be created in the same commit.
	Rematch *Change
}

// An Outcome is a match and some of its events.
type Outcome struct {
	Match    *Match
	Events   []Event
	Replayed bool // the events are those of an earlier call with the same key
}

func (m *Match) requireHost(caller rules.Owner) error {
	if m.Host != caller {
		return refusal.New(refusal.NotHost, "Only the host may do that.")
	}
	return nil
}

func (m *Match) requireSeat(caller rules.Owner) error {
	if !m.Seated(caller) {
		return refusal.New(refusal.NotInMatch, "This token has no seat in the match.")
	}
	return nil
}

func newSeed() string {
	return hex.EncodeToString(randomBytes(32))
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	rand.Read(b)
	return b
}
