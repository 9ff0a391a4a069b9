package audit

import (
	"cmp"
	"math"
	"slices"
	"time"

	"digitduel/internal/arena/daily"
	"digitduel/internal/game"
)

func (a *auditor) checkDays() {
	dayOf := func(t time.Time) daily.Day { return daily.Day(t.UTC().Format(time.DateOnly)) }
	days := map[daily.Day][]result{dayOf(time.Now()): nil}
	for _, r := range a.resultsOf(game.Daily) {
		day, user := dayOf(r.created), r.seats[0].user
		if !a.ledger.Deleted(user) {
			days[day] = append(days[day], r)
			continue
		}
		attempt, err := a.store.Attempt(a.t.Context(), daily.Entry{Day: day, UserID: user})
		a.must(err)
		if attempt != nil {
			a.report.add(Kept, "user %s was deleted, but has the attempt %+v", user, *attempt)
		}
		a.report.Counts["deleted: daily winners"]++
	}
	for day, won := range days {
		slices.SortFunc(won, func(x, y result) int {
			s, t := x.seats[0], y.seats[0]
			return cmp.Or(s.turns-t.turns, s.milliseconds-t.milliseconds, x.finished.Compare(y.finished), slices.Compare(s.user[:], t.user[:]))
		})
		a.checkDay(day, won)
	}
}

// checkDay takes the attempts that were won, the best first.
func (a *auditor) checkDay(day daily.Day, won []result) {
	leaders, finishers, err := a.store.DayLeaders(a.t.Context(), day, math.MaxInt32)
	a.must(err)
	if finishers != len(won) || !slices.EqualFunc(leaders, won, func(l daily.Leader, r result) bool { return l.UserID == r.seats[0].user }) {
		a.report.add(Rank, "%s has %d finishers and %d leaders, who are not its %d winners in order", day, finishers, len(leaders), len(won))
	}
	for i, r := range won {
		s := r.seats[0]
		want := daily.Attempt{Day: day, MatchID: r.match, Score: daily.Score{Turns: s.turns, Milliseconds: s.milliseconds}, Rank: i + 1}
		got, err := a.store.Attempt(a.t.Context(), daily.Entry{Day: day, UserID: s.user})
		a.must(err)
		if got == nil || *got != want {
			a.report.add(Rank, "user %s has the attempt %+v, but the results give %+v", s.user, got, want)
		}
	}
}
