package storetest

import (
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/test/testkit"
)

func logIsPaged(f *fixture) {
	m := f.do(f.do(f.newMatch(), rules.Skip{}), rules.Skip{})
	all := f.read(game.MatchQuery{ID: m.ID, Limit: 100}).Events
	f.equal(len(all), 6)
	f.equal(f.read(game.MatchQuery{ID: m.ID, After: 2, Limit: 3}).Events, all[2:5])
	f.equal(f.read(game.MatchQuery{ID: m.ID, After: 4, Limit: 3}).Events, all[4:])
	f.equal(len(f.read(game.MatchQuery{ID: m.ID, After: 1<<31 - 1, Limit: 200}).Events), 0)
	f.equal(len(f.read(game.MatchQuery{ID: m.ID}).Events), 0)
}

func listingPages(f *fixture) {
	both, hosted := f.create(f.opening(0, ann, ann)), f.create(f.opening(2))
	guest := f.opening(0, bob, ann, ann)
	guest.After.Host = bob
	seated := f.do(f.create(guest), rules.Cancel{})
	other := f.opening(0, bob, bob)
	other.After.Host = bob
	f.create(other)

	list := func(status rules.Status, before uuid.UUID, limit int) []*game.Match {
		matches, err := f.List(f.Context(), game.MatchFilter{Owner: ann, Status: status, Before: before, Limit: limit})
		f.ok(err)
		return matches
	}
	f.equal(list("", uuid.Max, 10), []*game.Match{seated, hosted, both})
	f.equal(list("", uuid.Max, 2), []*game.Match{seated, hosted})
	f.equal(list("", hosted.ID, 2), []*game.Match{both})
	f.equal(list(rules.Active, uuid.Max, 1), []*game.Match{both})
	f.equal(list(rules.Finished, uuid.Max, 10), []*game.Match{seated})
	f.equal(list(rules.Waiting, hosted.ID, 10), []*game.Match{})
}

func scansFindTheirMatches(f *fixture) {
	versionOf := func(m *game.Match) []game.MatchVersion { return []game.MatchVersion{{ID: m.ID, Version: m.Version}} }
	versions := func(found []game.MatchVersion, err error) []game.MatchVersion {
		f.ok(err)
		return append([]game.MatchVersion{}, found...)
	}
	early, finished := f.newMatch(), f.do(f.newMatch(), rules.Cancel{})
	f.clock.Advance(2 * time.Hour)
	late := f.newMatch()

	f.equal(f.due(early.DueAt.Add(-time.Millisecond), 10), []uuid.UUID{})
	f.equal(f.due(early.DueAt, 10), []uuid.UUID{early.ID})
	f.equal(f.due(late.DueAt, 10), []uuid.UUID{early.ID, late.ID})
	f.equal(f.due(late.DueAt, 1), []uuid.UUID{early.ID})

	f.equal(versions(f.FinishedBefore(f.Context(), finished.FinishedAt, finished.FinishedAt, 10)), []game.MatchVersion{})
	f.equal(versions(f.FinishedBefore(f.Context(), late.DueAt, late.DueAt, 10)), versionOf(finished))

	stored, err := f.Revisions(f.Context(), []uuid.UUID{finished.ID, uuid.New(), early.ID, finished.ID})
	f.ok(err)
	f.equal(stored, []int{finished.Revision, 0, early.Revision, finished.Revision})
}

func (f *fixture) due(now time.Time, limit int) []uuid.UUID {
	ids, err := f.Due(f.Context(), now, limit)
	f.ok(err)
	return append([]uuid.UUID{}, ids...)
}

func movedDeadlinesAreFound(f *fixture) {
	first := f.newMatch()
	f.clock.Advance(time.Minute)
	later := f.do(first, rules.Skip{})
	f.equal(f.due(first.DueAt, 10), []uuid.UUID{})
	f.equal(f.due(later.DueAt, 10), []uuid.UUID{first.ID})

	f.clock.Advance(-time.Hour)
	earlier := f.do(later, rules.Skip{})
	f.equal(f.due(earlier.DueAt, 10), []uuid.UUID{first.ID})
}

func tablesAreReadable(f *fixture) {
	m := f.newMatch()
	turns := testkit.SampleMatch(f.T)
	cards := `select game || ' ' || seat || ' ' || state from skip_cards order by game`
	for i, turn := range turns {
		m = f.do(m, rules.Play{Expression: turn.Plays})
		if i == 1 {
			f.equal(f.column(cards), []string{"2 1 held"})
		}
	}
	f.equal(f.column(cards), []string{"2 1 expired", "3 0 spent", "4 1 expired"})
	f.equal(f.column(`select (play -> 'seats' -> 0 ->> 'wins') || ' ' || (play -> 'seats' -> 1 ->> 'wins') from matches`), []string{"3 1"})
	f.equal(f.column(`select count(*) from events where type = 'move' and data ->> 'verdict' = 'skipped'`), []string{"5"})

	hands := f.column(`select game || ' ' || seat || ' ' || cast(digits as text) from hands where game in (1, 3) order by game, seat`)
	f.equal(strings.NewReplacer("{", "[", "}", "]").Replace(strings.Join(hands, "; ")), "1 0 []; 1 1 [2,1]; 3 0 []; 3 1 [2,2]")
}

func manyAreReadAtOnce(f *fixture) {
	a, b := f.newMatch(), f.do(f.newMatch(), rules.Skip{})
	queries := []game.MatchQuery{{ID: b.ID, After: 2, Limit: 2}, {ID: uuid.New()}, {ID: a.ID}, {ID: b.ID}}
	found, err := f.Read(f.Context(), queries)
	f.ok(err)
	f.equal(found, []game.Snapshot{f.read(queries[0]), {}, {Match: a}, {Match: b}})
	toCommit, err := f.ReadToCommit(f.Context(), queries)
	f.ok(err)
	f.equal(toCommit, found)
}

func aMatchIsKeptUntilItsResultCounts(f *fixture) {
	opening := f.opening(0, ann, bob)
	opening.After.Kind = game.Rated
	m := f.do(f.create(opening), rules.Resign{})
	old := func() int {
		later := m.FinishedAt.Add(time.Hour)
		found, err := f.FinishedBefore(f.Context(), later, later, 10)
		f.ok(err)
		return len(found)
	}
	f.equal(old(), 0)
	f.fails(f.delete(m.ID, m.Version), admit.ErrConflict)
	f.ok(f.DropResult(f.Context(), game.Result{MatchID: m.ID}))
	f.equal(old(), 1)
	f.ok(f.delete(m.ID, m.Version))
}
