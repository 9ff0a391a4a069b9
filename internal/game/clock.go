package game

import (
	"time"

	"digitduel/internal/game/rules"
)

// How long a match may be left alone before it expires.
const (
	lobbyLifetime = 24 * time.Hour
	idleLifetime  = 30 * 24 * time.Hour
)

// reconnectTime is what players get to find the service again after an outage.
const reconnectTime = 5 * time.Second

// A stage is what a deadline is for. Joining a lobby and resigning off turn leave
// it as it is, and so give nobody more time.
type stage struct {
	status            rules.Status
	game, round, seat int
}

func (m *Match) stage() stage {
	return stage{m.Status, m.Game, m.Round, m.Turn}
}

// OnClock reports whether DueAt is the deadline of a turn.
func (m *Match) OnClock() bool {
	return m.Status == rules.Active && m.Options.TurnSeconds > 0
}

// stageTime is how long the present stage of an unfinished match may take.
func (m *Match) stageTime() time.Duration {
	switch {
	case m.Status == rules.Waiting:
		return lobbyLifetime
	case m.OnClock():
		return time.Duration(m.Options.TurnSeconds) * time.Second
	default:
		return idleLifetime
	}
}

// stageStart is when the present stage began, or was last given its time again.
func (m *Match) stageStart() time.Time {
	return m.DueAt.Add(-m.stageTime())
}

// resetDeadline gives the present stage its full time from now.
func (d *draft) resetDeadline() {
	d.DueAt = time.Time{}
	if d.Status != rules.Finished {
		d.DueAt = d.UpdatedAt.Add(d.stageTime())
	}
}

// applyDeadline times out the turn or expires the match. It does nothing if the
// deadline has moved. How late it comes does not matter; only an outage does.
func (d *draft) applyDeadline(upSince time.Time) error {
	switch {
	case d.Status == rules.Finished || d.UpdatedAt.Before(d.DueAt):
		return nil
	case !d.OnClock():
		return d.apply(rules.Expire{})
	case d.fellInOutage(d.DueAt, upSince):
		d.resetDeadline()
		d.log(rules.ClockRestarted{Seat: d.Turn, Deadline: d.DueAt})
		return nil
	default:
		return d.apply(rules.TimeOut{})
	}
}

// fellInOutage reports whether a moment of the present stage came while the service
// was away or just back. A stage that began since then has had its full time.
func (m *Match) fellInOutage(moment, upSince time.Time) bool {
	return m.stageStart().Before(upSince) && !moment.After(upSince.Add(reconnectTime))
}
