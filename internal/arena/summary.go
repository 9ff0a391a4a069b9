package arena

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/review"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

// A GroupResult is a finished match as a group's feed has it. It outlives the match.
type GroupResult struct {
	Seq             int
	MatchID, RoomID uuid.UUID
	FinishedAt      time.Time
	Reason          rules.Reason
	Players         []PlayerResult // by seat, without the bots
}

// A PlayerResult is how a match went for one person.
type PlayerResult struct {
	// A result is stored with the Account, and read with the ExternalID, which is empty once the member is erased.
	Account    rules.Owner
	ExternalID string

	Outcome  Outcome
	GamesWon int
	Moves    Moves
}

// Summarise sums up a finished match, given all its turns.
func Summarise(m *game.Match, turns []review.Turn) GroupResult {
	r := GroupResult{MatchID: m.ID, RoomID: m.RoomID, FinishedAt: m.FinishedAt, Reason: m.Reason}
	for seat, p := range m.Players {
		if p.Bot != "" {
			continue
		}
		player := PlayerResult{Account: p.Owner, Outcome: outcomeAmong(m.Winners, seat), GamesWon: p.Wins}
		for _, turn := range turns {
			if turn.Seat == seat && turn.Move != nil {
				player.Moves.count(turn, m.Options.Operators)
			}
		}
		r.Players = append(r.Players, player)
	}
	return r
}

func outcomeAmong(winners []int, seat int) Outcome {
	switch {
	case len(winners) == 0:
		return None
	case !slices.Contains(winners, seat):
		return Loss
	case len(winners) > 1:
		return Draw
	default:
		return Win
	}
}

// Moves counts someone's moves by their verdicts.
type Moves struct {
	Correct, Wrong, Skipped, TimedOut int

	NoPlay int // of those that were not correct, the ones in which the target could not be made
}

func (m *Moves) count(turn review.Turn, operators expr.Operators) {
	switch turn.Move.Verdict {
	case expr.Correct:
		m.Correct++
		return
	case rules.Skipped:
		m.Skipped++
	case rules.TimedOut:
		m.TimedOut++
	default:
		m.Wrong++
	}
	if !solver.CanMake(turn.Hand, turn.Target, operators) {
		m.NoPlay++
	}
}

// Plus adds two counts.
func (m Moves) Plus(n Moves) Moves {
	return Moves{m.Correct + n.Correct, m.Wrong + n.Wrong, m.Skipped + n.Skipped, m.TimedOut + n.TimedOut, m.NoPlay + n.NoPlay}
}

// Missed counts the moves that were not correct, but could have been.
func (m Moves) Missed() int { return m.Wrong + m.Skipped + m.TimedOut - m.NoPlay }
