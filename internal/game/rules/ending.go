package rules

import (
	"slices"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Resign takes a player out of the match. Before the start it frees the seat.
type Resign struct {
	Seat    int
	Removed bool // someone else decided it
}

func (c Resign) apply(t *table) error {
	if t.Status == Waiting {
		t.leave(c.Seat, c.Removed)
		return nil
	}
	if err := t.Require(Active); err != nil {
		return err
	}
	if player := t.Players[c.Seat]; player.Resigned {
		return refusal.New(refusal.AlreadyResigned, reason.AlreadyResigned("%q has already resigned.", player.Name))
	}
	t.resign(c)
	t.afterResignations(t.Turn == c.Seat && !t.AwaitsDeal())
	return nil
}

func (t *table) resign(c Resign) {
	t.Players[c.Seat].Resigned, t.Players[c.Seat].Removed = true, c.Removed
	t.Players[c.Seat].expireSkipCard()
	t.log(PlayerResigned(c))
}

func (t *table) afterResignations(turnEnded bool) {
	switch {
	case len(t.Seats(playing)) == 1 || !slices.ContainsFunc(t.Players, playingPerson):
		t.finishMatch(Resigned, t.leaders(func(p Player) int { return p.Wins }))
	case t.abandoned():
		t.finishMatch(Expired, nil)
	case turnEnded:
		t.passTurn()
	}
}

// Cancel finishes a match with no winners, at its host's wish.
type Cancel struct{}

func (Cancel) apply(t *table) error { return t.finishWithoutWinners(Cancelled) }

// Expire finishes a match with no winners, because it was left alone too long.
type Expire struct{}

func (Expire) apply(t *table) error { return t.finishWithoutWinners(Expired) }

func (t *table) finishWithoutWinners(reason Reason) error {
	if t.Status == Finished {
		return t.Require(Active)
	}
	t.finishMatch(reason, nil)
	return nil
}

// abandoned reports whether every person still playing has run out of time MaxTimeouts times in a row.
func (t *table) abandoned() bool {
	return !slices.ContainsFunc(t.Players, func(p Player) bool {
		return playingPerson(p) && p.Timeouts < MaxTimeouts
	})
}

func (t *table) finishMatch(reason Reason, winners []int) {
	t.Status, t.Reason, t.Winners = Finished, reason, winners
	t.OpenSeats = 0
	t.endPlay()
	t.log(MatchEnded{Winners: winners, Reason: reason})
}
