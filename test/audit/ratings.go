package audit

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/game"
)

// A career is a user's rated matches so far.
type career struct {
	strength
	tally
	matches []uuid.UUID
	ratings []float64 // after each
	last    time.Time // when the latest finished
}

// strengthAt is the strength that a user brings to a match.
func (c career) strengthAt(t time.Time) strength {
	return cmp.Or(c.strength, unrated).rested(c.last.UTC(), t)
}

func replayRatings(results []result) map[uuid.UUID]career {
	careers := map[uuid.UUID]career{}
	for _, r := range results {
		before := [2]career{careers[r.seats[0].user], careers[r.seats[1].user]}
		for i, s := range r.seats {
			c := before[i]
			c.strength = c.strengthAt(r.finished).after(before[1-i].strengthAt(r.finished), float64(s.points())/2)
			c.last = r.finished
			c.tally, c.matches, c.ratings = c.plus(s.tally), append(c.matches, r.match), append(c.ratings, c.rating)
			careers[s.user] = c
		}
	}
	return careers
}

func (a *auditor) checkRatings() {
	results := a.resultsOf(game.Rated)
	for _, r := range results {
		x, y := r.seats[0], r.seats[1]
		a.report.Rated = append(a.report.Rated, RatedResult{[2]uuid.UUID{x.user, y.user}, float64(x.points()) / 2})
	}
	careers := replayRatings(results)
	var listed []user.User
	for _, id := range a.ledger.users {
		if a.ledger.Deleted(id) {
			a.checkDeletedUser(id)
			a.report.Counts.addIf(len(careers[id].matches) > 0, "deleted: rated users")
			continue
		}
		u, err := a.store.UserByID(a.t.Context(), id)
		if errors.Is(err, user.ErrNotFound) {
			a.report.add(Lost, "user %s is gone", id)
			continue
		}
		a.must(err)
		a.checkUser(u, careers[id])
		if len(careers[id].matches) >= 5 {
			listed = append(listed, u)
		}
	}
	slices.SortFunc(listed, func(x, y user.User) int {
		return cmp.Or(cmp.Compare(y.Rating.Value, x.Rating.Value), x.CreatedAt.Compare(y.CreatedAt))
	})
	leaders, err := a.store.Leaders(a.t.Context(), time.Now().AddDate(0, 0, -30), math.MaxInt32)
	a.must(err)
	if !slices.EqualFunc(leaders, listed, func(x, y user.User) bool { return x.ID == y.ID }) {
		a.report.add(Rating, "the leaderboard's %d users are not the %d who have five results, in order", len(leaders), len(listed))
	}
	a.report.Counts["deleted: rated matches"] = len(a.ledger.deletedResults)
	a.report.Counts["checked: users"] = len(a.ledger.users)
	a.report.Counts["checked: places on the leaderboard"] = len(listed)
}

func (a *auditor) checkDeletedUser(id uuid.UUID) {
	if _, err := a.store.UserByID(a.t.Context(), id); !errors.Is(err, user.ErrNotFound) {
		a.must(err)
		a.report.add(Kept, "user %s was deleted, and is still there", id)
	}
	history, err := a.store.RatingChanges(a.t.Context(), id, math.MaxInt32, 1)
	a.must(err)
	if len(history) > 0 {
		a.report.add(Kept, "user %s was deleted, but has a history", id)
	}
}

func (a *auditor) checkUser(u user.User, c career) {
	got, want := u.Rating, cmp.Or(c.strength, unrated)
	if !near(got.Value, want.rating) || !near(got.Deviation, want.deviation) || !near(got.Volatility, want.volatility) ||
		u.Wins != c.wins || u.Draws != c.draws || u.Losses != c.losses {
		a.report.add(Rating, "user %s has %+v and %+v, but the results give %+v and %+v", u.ID, got, u.Record, want, c.tally)
	}
	history, err := a.store.RatingChanges(a.t.Context(), u.ID, math.MaxInt32, math.MaxInt32)
	a.must(err)
	slices.Reverse(history)
	if !slices.EqualFunc(history, c.matches, func(change user.RatingChange, id uuid.UUID) bool { return change.MatchID == id }) ||
		!slices.EqualFunc(history, c.ratings, func(change user.RatingChange, rating float64) bool { return near(change.After, rating) }) {
		a.report.add(Rating, "the %d changes of user %s are not those of their %d results", len(history), u.ID, len(c.matches))
	}
}
