package game

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
)

// A Kind says what a match counts for, and so who may cancel, delete and rematch it.
type Kind string

// All kinds but Casual are arranged by the server, and leave a Result.
const (
	Casual  Kind = "casual"
	Rated   Kind = "rated"
	Daily   Kind = "daily"
	InRoom  Kind = "room"
	InGroup Kind = "group"
)

// TimeOut is the command for a turn that has run out. Where a match counts, walking
// away loses it.
func (k Kind) TimeOut() rules.TimeOut {
	if k == Casual {
		return rules.TimeOut{}
	}
	return rules.TimeOut{ResignAfter: 2}
}

// Forfeited reports whether a player was resigned for running out of time.
func (k Kind) Forfeited(p rules.Player) bool { return p.Resigned && k.Absent(p) }

// Absent reports whether a player's timeouts resigned them, or expired the match.
func (k Kind) Absent(p rules.Player) bool {
	after := k.TimeOut().ResignAfter
	return after > 0 && p.Timeouts >= after
}

// A Result is stored by the commit that finishes a match that counts, and stays until
// it has been applied to whatever it counts for.
type Result struct {
	MatchID    uuid.UUID
	Kind       Kind
	RoomID     uuid.UUID
	FinishedAt time.Time

	// By seat, with no winner if the match counts for nobody. Only a group's match has more than these two.
	Players [2]uuid.UUID // the id of the user, if there is one, and else of the player
	Won     [2]bool
}

// Result returns the result that a change leaves, if it leaves one.
func (c *Change) Result() (_ Result, ok bool) {
	m := c.After
	if m.Kind == Casual || m.Status != rules.Finished || c.Before.Status == rules.Finished {
		return Result{}, false
	}
	r := Result{MatchID: m.ID, Kind: m.Kind, RoomID: m.RoomID, FinishedAt: m.FinishedAt}
	for seat, p := range c.Before.Players[:min(len(c.Before.Players), len(r.Players))] { // the change may take a deleted user's id off the match
		r.Players[seat], r.Won[seat] = cmp.Or(p.UserID, p.ID), slices.Contains(m.Winners, seat)
	}
	return r, true
}

// Counts reports whether anyone won.
func (r Result) Counts() bool { return r.Won[0] || r.Won[1] }
