package storetest

import (
	"fmt"
	"path/filepath"
	"sync"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

func instancesStartTogether(f *fixture) {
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
	f.equal(f.column(`select version_id from digitduel_db_version order by id`), []string{"0", "1", "2", "3", "4", "5"})
	f.Store = f.db.Open(f.T)
	f.holds(f.newMatch())
}

// viewsHaveTheRowsOfTheTables compares hands and skip_cards before and after the upgrade of a released format.
func viewsHaveTheRowsOfTheTables(f *fixture, format string) {
	f.db.Restore(f.T, filepath.Join(testkit.Root(), "test", "released", "stored", format))
	contents := func() (all []string) {
		for _, table := range []string{"hands", "skip_cards"} {
			rows, err := f.db.SQL(f.T).QueryContext(f.Context(), `select * from `+table+` order by match_id, game, seat`)
			f.ok(err)
			columns, err := rows.ColumnTypes()
			f.ok(err)
			values, into := make([]any, len(columns)), make([]any, len(columns))
			for i, column := range columns {
				all, into[i] = append(all, column.Name()), &values[i]
				if f.db.URL != "" {
					all = append(all, column.DatabaseTypeName())
				}
			}
			heading := len(all)
			for rows.Next() {
				f.ok(rows.Scan(into...))
				all = append(all, fmt.Sprintf("%#v", values))
			}
			f.ok(rows.Err())
			f.equal(len(all) > heading, true)
		}
		return all
	}
	before := contents()
	f.db.Open(f.T)
	f.equal(contents(), before)
}

// removalsSurviveTheUpgrade makes one resignation of the last release a removal, which only its log told.
func removalsSurviveTheUpgrade(f *fixture) {
	f.db.Restore(f.T, filepath.Join(testkit.Root(), "test", "released", "stored", "2"))
	resigned := f.column(`select cast(match_id as text) from events where type = 'player_resigned' and cast(data as text) = '{"seat":0}'`)
	f.db.Exec(f.T, `update events set data = '{"seat":0,"removed":true}' where type = 'player_resigned' and match_id = '`+resigned[0]+`'`)
	f.Store = f.db.Open(f.T)
	for i, id := range resigned[:2] {
		players := f.read(game.MatchQuery{ID: uuid.MustParse(id)}).Match.Players
		f.equal([]bool{players[0].Resigned, players[0].Removed, players[1].Removed}, []bool{true, i == 0, false})
	}
}

// membersKeepTheirMatches reads the last release's room, whose two members played each other twice.
func membersKeepTheirMatches(f *fixture) {
	f.db.Restore(f.T, filepath.Join(testkit.Root(), "test", "released", "stored", "2"))
	f.Store = f.db.Open(f.T)
	roomID := uuid.MustParse(f.column(`select cast(room_id as text) from members`)[0])
	played := f.column(`select cast(id as text) from matches where room_id is not null order by id desc`)
	members := f.column(`select cast(id as text) from members`)
	f.equal([]int{len(members), len(played)}, []int{2, 2})
	for _, member := range members {
		listed, err := f.MemberMatches(f.Context(), roomID, uuid.MustParse(member), uuid.Max, 10)
		f.ok(err)
		f.equal(uuid.UUIDs(listed).Strings(), played)
	}
}

func newerDataIsLeftAlone(f *fixture) {
	m := f.newMatch()
	f.db.Exec(f.T, `update matches set rules_version = rules_version + 1`)
	_, err := store.Open(f.Context(), f.db.Config())
	f.fails(err, admit.ErrNewer)

	// An instance that is already running keeps off the match too.
	_, err = game.ReadOne(f.Context(), f, game.MatchQuery{ID: m.ID})
	f.fails(err, admit.ErrNewer)
	due, err := f.Due(f.Context(), m.DueAt, 10)
	f.ok(err)
	f.equal(len(due), 0)

	f.db.Exec(f.T, `update matches set rules_version = rules_version - 1`)
	f.db.Exec(f.T, `insert into digitduel_db_version (version_id, is_applied) values (9999, true)`)
	_, err = store.Open(f.Context(), f.db.Config())
	f.fails(err, admit.ErrNewer)
	f.holds(m)
}
