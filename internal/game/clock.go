package game

import (
	"cmp"
	"errors"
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

// A stage is the period that one deadline covers: the lobby, a pause, a turn, or a race's round.
// Joining a lobby and resigning off turn leave it as it is, and so give nobody more time.
type stage struct {
	status            rules.Status
	paused            bool
	game, round, seat int
}

func (m *Match) stage() stage {
	s := stage{status: m.Status, paused: m.AwaitsDeal(), game: m.Game, round: m.Round}
	if !m.Options.Race {
		s.seat = m.Turn
	}
	return s
}

// OnClock reports whether DueAt is the deadline of a turn or a pause.
func (m *Match) OnClock() bool {
	return m.AwaitsDeal() || m.Status == rules.Active && m.Options.TurnSeconds > 0
}

// NextAt is when something next happens without a request.
func (m *Match) NextAt() time.Time { return cmp.Or(m.BotAt, m.DueAt) }

// stageTime is how long the present stage of an unfinished match may take.
func (m *Match) stageTime() time.Duration {
	switch {
	case m.Status == rules.Waiting:
		return lobbyLifetime
	case m.AwaitsDeal():
		return time.Duration(m.Options.PauseSeconds) * time.Second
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
	if d.AwaitsDeal() {
		d.log(rules.PauseStarted{Deadline: d.DueAt})
	}
}

// scheduleBot sets BotAt. Taking turns, no bot is ever left to move.
func (d *draft) scheduleBot() {
	d.BotAt = time.Time{}
	if seat, after := d.quickestBot(); seat >= 0 && after < d.stageTime() {
		d.BotAt = d.stageStart().Add(after)
	}
}

// applyDeadlines does all that has come due: bots' moves, a deal, a timeout or the
// match's expiry. How late it comes does not matter; only an outage does.
func (d *draft) applyDeadlines(upSince time.Time) (err error) {
	for err == nil && d.Status != rules.Finished && !d.UpdatedAt.Before(d.NextAt()) {
		switch {
		case !d.OnClock() && d.BotAt.IsZero():
			err = d.apply(rules.Expire{})
		case d.fellInOutage(d.NextAt(), upSince):
			d.restartClock()
		case d.AwaitsDeal():
			err = d.apply(rules.Deal{})
		case !d.BotAt.IsZero():
			err = d.applyBotAt()
		default:
			err = d.apply(d.Kind.TimeOut())
		}
	}
	return err
}

func (d *draft) applyBotAt() error {
	move := d.botMove()
	if move == nil {
		return errors.New("a bot is due, but none is to move")
	}
	return d.apply(move)
}

func (d *draft) restartClock() {
	d.resetDeadline()
	d.scheduleBot()
	for _, seat := range d.ToMove() {
		d.log(rules.ClockRestarted{Seat: seat, Deadline: d.DueAt})
	}
}

// fellInOutage reports whether a moment of the present stage came while the service
// was away or just back. A stage that began since then has had its full time.
func (m *Match) fellInOutage(moment, upSince time.Time) bool {
	return m.stageStart().Before(upSince) && !moment.After(upSince.Add(reconnectTime))
}
