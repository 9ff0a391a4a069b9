package audit

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

// A result is what is kept of a match that counts.
type result struct {
	match, group      uuid.UUID
	kind              game.Kind
	created, finished time.Time
	seats             []seat
}

type seat struct {
	user, player uuid.UUID
	externalID   string
	games        int // that it won
	tally
	turns, milliseconds int // the time is right only for a race
}

// A tally adds up someone's matches.
type tally struct {
	wins, draws, losses               int
	correct, wrong, skipped, timedOut int
	noPlay                            int
}

func (t tally) plus(u tally) tally {
	return tally{
		t.wins + u.wins, t.draws + u.draws, t.losses + u.losses,
		t.correct + u.correct, t.wrong + u.wrong, t.skipped + u.skipped, t.timedOut + u.timedOut, t.noPlay + u.noPlay,
	}
}

func (t tally) points() int { return 2*t.wins + t.draws }

func outcomeOf(seat int, winners []int) tally {
	switch {
	case len(winners) == 0:
		return tally{}
	case !slices.Contains(winners, seat):
		return tally{losses: 1}
	case len(winners) > 1:
		return tally{draws: 1}
	default:
		return tally{wins: 1}
	}
}

func (a *auditor) newResult(m *game.Match, log []game.Event) result {
	r := result{match: m.ID, group: m.GroupID, kind: m.Kind, created: m.CreatedAt, finished: m.FinishedAt}
	for i, p := range m.Players {
		r.seats = append(r.seats, seat{user: a.ledger.users[p.Owner], player: p.ID, externalID: p.ExternalID, games: p.Wins, tally: outcomeOf(i, m.Winners)})
	}
	var began time.Time
	var target int
	for _, event := range log {
		if round, ok := event.What.(rules.RoundStarted); ok {
			began, target = event.At, round.Target
		} else if _, ok := event.What.(rules.ClockRestarted); ok {
			began = event.At
		} else if move, ok := event.What.(rules.Move); ok {
			took := event.At.Sub(began)
			if took < 0 {
				took = time.Duration(m.Options.TurnSeconds) * time.Second
			}
			r.seats[move.Seat].addTurn(move.Verdict, took)
			held := move.Hand[:len(move.Hand)-len(move.Drawn)]
			if move.Verdict != expr.Correct && solver.Best(held, target, rules.MaxHand, m.Options.Operators).Expression == "" {
				r.seats[move.Seat].noPlay++
			}
		}
	}
	return r
}

func (s *seat) addTurn(verdict expr.Verdict, took time.Duration) {
	s.turns++
	s.milliseconds += int(took.Milliseconds())
	switch verdict {
	case expr.Correct:
		s.correct++
	case rules.Skipped:
		s.skipped++
	case rules.TimedOut:
		s.timedOut++
	default:
		s.wrong++
	}
}

// resultsOf lists the results of one kind of match, the earliest first.
func (a *auditor) resultsOf(kind game.Kind) []result {
	results := slices.DeleteFunc(slices.Clone(a.results), func(r result) bool { return r.kind != kind })
	slices.SortFunc(results, func(x, y result) int { return x.finished.Compare(y.finished) })
	a.report.Counts["result: "+string(kind)] = len(results)
	return results
}
