package storetest

import (
	"sync"

	"digitduel/internal/game"
	"digitduel/internal/store"
)

func instancesStartTogether(f *fixture) {
	applied := f.column(`select version_id from digitduel_db_version order by id`)
	for _, table := range []string{
		"endings", "results", "tickets", "removals", "members", "rooms", "attempts", "days", "rating_changes", "users", "uptime",
		"participants", "events", "join_codes", "creation_keys", "games", "skip_cards", "hands", "seats", "matches", "digitduel_db_version",
	} {
		f.db.Exec(f.T, `drop table `+table)
	}
	if f.db.URL != "" {
		f.db.Exec(f.T, `drop type match_status, finish_reason, hand`)
	}
	var instances sync.WaitGroup
	for range 4 {
		instances.Go(func() {
			s, err := store.Open(f.Context(), f.db.Config())
			if err != nil {
				f.Error(err)
				return
			}
			s.Close()
		})
	}
	instances.Wait()
	f.equal(f.column(`select version_id from digitduel_db_version order by id`), applied)
	f.Store = f.db.Open(f.T)
	f.holds(f.newMatch())
}

func newerDataIsLeftAlone(f *fixture) {
	m := f.newMatch()
	f.db.Exec(f.T, `update matches set rules_version = rules_version + 1`)
	_, err := store.Open(f.Context(), f.db.Config())
	f.fails(err, game.ErrNewer)

	// An instance that is already running keeps off the match too.
	_, err = f.Read(f.Context(), game.MatchQuery{ID: m.ID})
	f.fails(err, game.ErrNewer)
	due, err := f.Due(f.Context(), m.DueAt, 10)
	f.ok(err)
	f.equal(len(due), 0)

	f.db.Exec(f.T, `update matches set rules_version = rules_version - 1`)
	f.db.Exec(f.T, `insert into digitduel_db_version (version_id, is_applied) values (9999, true)`)
	_, err = store.Open(f.Context(), f.db.Config())
	f.fails(err, game.ErrNewer)
	f.holds(m)
}
