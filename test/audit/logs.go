package audit

import (
	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// checkActs pairs off what people did, by the log, with what was acknowledged.
func (a *auditor) checkActs(m *game.Match, log []game.Event) {
	acts, known := a.unseen[m.ID]
	delete(a.unseen, m.ID)
	// A queue may make a match for two who have just stopped asking.
	if !known && (m.Kind == game.Casual || m.Kind == game.Daily || m.Kind == game.InGroup) {
		a.report.add(Doubled, "match %s exists, but its creation was never acknowledged", m.ID)
	}
	missing := make(map[Act]int, len(acts))
	for _, act := range acts {
		missing[act]++
	}
	for i, event := range log {
		switch act, ok := actAt(m, log, i); {
		case !ok:
		case missing[act] == 0 && a.isWithdrawal(m, event):
			a.report.Counts["removal: by a deletion"]++
		case missing[act] == 0:
			a.report.add(Doubled, "match %s: event %d was never acknowledged: %T%[3]v", m.ID, event.Seq, event.What)
		default:
			missing[act]--
			if act.seq > 0 {
				a.report.Moves++
			}
		}
	}
	for act, times := range missing {
		if times > 0 && act.seq > 0 {
			a.report.add(Lost, "match %s: event %d is not the move that was acknowledged", m.ID, act.seq)
		} else if times > 0 {
			a.report.add(Lost, "match %s: a join, leaving, resignation, cancellation or offer is not in the log", m.ID)
		}
	}
}

// actAt returns the act that an event records, unless no person asked for it.
func actAt(m *game.Match, log []game.Event, i int) (_ Act, ok bool) {
	switch e := log[i].What.(type) {
	case rules.Move:
		return Moved(log[i].Seq, e.Seat, e.Expression, string(e.Verdict), e.Hand), m.Players[e.Seat].Bot == "" && e.Verdict != rules.TimedOut
	case rules.PlayerJoined:
		return Joined(e.Name), true
	case rules.PlayerLeft:
		return Left(e.Name, e.Removed), true
	case rules.PlayerResigned:
		return Resigned(e.Seat, e.Removed), !followsTimeout(log, i)
	case rules.MatchEnded:
		return Cancelled(), e.Reason == rules.Cancelled
	case rules.RematchOffered:
		return Offered(e.RematchID), true
	case rules.MatchCreated, rules.GameStarted, rules.RoundStarted, rules.GameFinished, rules.PauseStarted, rules.ClockRestarted:
	}
	return Act{}, false
}

// isWithdrawal reports whether an event is the resignation that deleting a user or removing a member brings.
func (a *auditor) isWithdrawal(m *game.Match, event game.Event) bool {
	e, ok := event.What.(rules.PlayerResigned)
	return ok && a.ledger.withdrawn(m.Players[e.Seat]) && e.Removed == (m.Kind == game.InRoom)
}

// checkStreamed checks that a match's streams brought no move but the log's.
func (a *auditor) checkStreamed(id uuid.UUID, log []game.Event) {
	for _, act := range a.ledger.streamed[id] {
		var move rules.Move
		if int(act.seq) <= len(log) {
			move, _ = log[act.seq-1].What.(rules.Move)
		}
		if act != streamedMove(int(act.seq), move.Seat, string(move.Verdict)) {
			a.report.add(Shown, "match %s: event %d is not the move that a stream brought", id, act.seq)
		}
		a.report.Counts["checked: streamed moves"]++
	}
}

// followsTimeout reports whether an event was committed with a timeout. A commit's events share their time.
func followsTimeout(log []game.Event, i int) bool {
	for at := log[i].At; i >= 0 && log[i].At.Equal(at); i-- {
		if move, ok := log[i].What.(rules.Move); ok && move.Verdict == rules.TimedOut {
			return true
		}
	}
	return false
}
