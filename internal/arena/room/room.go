// Package room is a class or a tournament: one code, matches made as its members become
// free, and a table of standings.
package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	// MaxMembers may be in a room.
	MaxMembers = 200

	// maxRemovals close a room to newcomers, since each change to it reads them all.
	maxRemovals = 1000

	// MaxMinutes is a room's time if none is given, and the longest unless it is solo.
	MaxMinutes     = 1440
	maxSoloMinutes = 14 * MaxMinutes

	// ListedMatches is how many of a member's newest matches have their turns listed. Few, since one statement deletes them with the member.
	ListedMatches = 1000

	// unstartedLifetime is how long a room may wait for its start.
	unstartedLifetime = 30 * 24 * time.Hour
)

// A Room is never changed once the store has returned it, so streams can share it.
type Room struct {
	ID       uuid.UUID
	Version  int // rises with each change that UpdateRoom makes
	Name     string
	Host     rules.Owner
	Status   rules.Status
	GroupID  uuid.UUID // whose members alone may join, if any
	Solo     bool      // each member plays alone
	JoinCode string    // once it has finished, only for its members to return by
	Locked   bool
	Options  rules.Options
	Minutes  int

	CreatedAt, StartedAt time.Time

	// EndsAt is when the room finishes by itself, or when it did finish.
	EndsAt time.Time

	Members []Member      // in the order of the standings
	Removed []rules.Owner // by the host, and so kept out
}

// A Member is a token in a room.
type Member struct {
	ID       uuid.UUID
	Owner    rules.Owner
	Name     string
	JoinedAs int // the room's version, which orders members who have equal points
	arena.Record
	Moves arena.Moves // in their finished matches, whether or not anyone won

	ExternalID string // in a group's room
	WasAbsent  bool   // their own timeouts ended their last match

	// These come from the member's ticket, and are not changed through the room.
	Waiting   bool
	MatchID   uuid.UUID // if it is unfinished
	NeedsHelp bool      // see Assess
}

// Points are two for a win and one for a draw.
func Points(r arena.Record) int { return 2*r.Wins + r.Draws }

// SortMembers puts the members in the order of the standings.
func (r *Room) SortMembers() {
	slices.SortFunc(r.Members, func(a, b Member) int { return cmp.Or(Points(b.Record)-Points(a.Record), a.JoinedAs-b.JoinedAs) })
}

// Ranks has each member's rank. Equal points share one: 1, 1, 3.
func (r *Room) Ranks() []int {
	ranks := make([]int, len(r.Members))
	for i, m := range r.Members {
		ranks[i] = i + 1
		if i > 0 && Points(m.Record) == Points(r.Members[i-1].Record) {
			ranks[i] = ranks[i-1]
		}
	}
	return ranks
}

// Waits reports whether a member has a ticket that may yet be paired.
func (r *Room) Waits(m *Member) bool { return m.Waiting && r.Status != rules.Finished }

// MatchesUnderWay counts the unfinished matches. Both players of one are members, since leaving resigns it.
func (r *Room) MatchesUnderWay() int {
	playing := 0
	for i := range r.Members {
		if r.Members[i].MatchID != uuid.Nil {
			playing++
		}
	}
	if r.Solo {
		return playing
	}
	return playing / 2
}

// MemberOf returns a token's member, or nil.
func (r *Room) MemberOf(owner rules.Owner) *Member {
	return r.find(func(m Member) bool { return m.Owner == owner })
}

func (r *Room) member(id uuid.UUID) *Member {
	return r.find(func(m Member) bool { return m.ID == id })
}

func (r *Room) find(test func(Member) bool) *Member {
	if i := slices.IndexFunc(r.Members, test); i >= 0 {
		return &r.Members[i]
	}
	return nil
}

// requireFreeName allows a member their own name, so that a repeat changes nothing.
func (r *Room) requireFreeName(wanted string, self uuid.UUID) error {
	if other := r.find(func(m Member) bool { return m.ID != self && name.Alike(m.Name, wanted) }); other != nil {
		return refusal.New(refusal.NameTaken, reason.NameTaken("Someone in this room is already called %q.", other.Name))
	}
	return nil
}

// distinctName fits a name that a member did not choose among those of the others.
func (r *Room) distinctName(given string, self uuid.UUID) string {
	var others []string
	for _, m := range r.Members {
		if m.ID != self {
			others = append(others, m.Name)
		}
	}
	return name.Distinct(given, others)
}

func (r *Room) finish(at time.Time) {
	if r.Status != rules.Finished {
		r.Status, r.EndsAt = rules.Finished, at
	}
}
