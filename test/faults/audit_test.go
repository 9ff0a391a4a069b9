package faults

import (
	"fmt"
	"path/filepath"
	"testing"

	"digitduel/internal/store/sqlite"
	"digitduel/test/audit"
	"digitduel/test/testkit"
)

// Each case damages a copy of a sound database in one way.
func TestTheAuditFindsDamage(t *testing.T) {
	t.Parallel()
	db := testkit.Database{Dir: t.TempDir()}
	r := startRun(t, shortRun, db, db)
	r.stop()
	// Reading all the load tool's matches would take most of each case's time.
	db.Exec(t, `delete from matches where seed like 'load-%' and id > (select min(id) from matches where seed like 'load-%')`)
	after := func(t *testing.T, damage string) audit.Report {
		damaged := testkit.Database{Dir: t.TempDir()}
		db.Exec(t, fmt.Sprintf(`vacuum into '%s'`, filepath.Join(damaged.Dir, sqlite.FileName)))
		damaged.Exec(t, damage)
		return audit.Run(t, damaged, r.crowd.Ledger, playedByTool)
	}
	if report := after(t, `select 1`); len(report.Failures) > 0 || report.Moves != r.crowd.Moves() {
		t.Fatalf("with no damage, of %d moves:\n%s", r.crowd.Moves(), report)
	}

	const (
		// It was played to its end by people alone.
		match = `(select min(id) from matches m where seed like 'crowd-%' and finish_reason = 'won'
			and not exists (select 1 from seats where match_id = m.id and bot_level is not null)
			and not exists (select 1 from events where match_id = m.id and data ->> 'verdict' = 'timed_out'))`
		move  = `match_id = ` + match + ` and seq = (select max(seq) from events where type = 'move' and match_id = ` + match + `)`
		rated = `(select min(user_id) from rating_changes)`
		other = `'00000000-0000-7000-8000-000000000000'`
	)
	again := func(where string) string {
		return `insert into events (match_id, seq, at, type, data) select match_id, seq + 10000, at, type, data from events where ` + where
	}
	for _, c := range []struct {
		name   string
		want   audit.Check
		damage string
	}{
		{"a move is gone", audit.Lost, `delete from events where ` + move},
		{"a move is another", audit.Lost, `update events set data = json_set(data, '$.expression', '0') where ` + move},
		{"a join is gone", audit.Lost, `delete from events where type = 'player_joined'`},
		{"a match is gone", audit.Lost, `delete from matches where id = ` + match},
		{"a user is gone", audit.Lost, `delete from users where id = ` + rated},
		{"a room is gone", audit.Lost, `delete from rooms`},
		{"a move is there twice", audit.Doubled, again(move)},
		{"a resignation is there twice", audit.Doubled, again(`type = 'player_resigned'`)},
		{"nobody asked for a match", audit.Doubled, `update matches set seed = 'other' where seed like 'load-%'`},
		{"nobody asked for a room", audit.Doubled, `update rooms set id = ` + other + ` where id = (select min(id) from rooms)`},
		{"a log has a gap", audit.Replay, `delete from events where seq = 3 and match_id = ` + match},
		{"a target is not the seed's", audit.Replay, `update events set data = json_set(data, '$.target', 99) where type = 'round_started' and match_id = ` + match},
		{"a player has a win too many", audit.Replay, `update seats set wins = wins + 1 where seat = 0 and match_id = ` + match},
		{"a rating is off", audit.Rating, `update users set rating = rating + 0.01 where id = ` + rated},
		{"a deviation is off", audit.Rating, `update users set deviation = deviation + 0.01 where id = ` + rated},
		{"a record has a win too many", audit.Rating, `update users set wins = wins + 1 where id = ` + rated},
		{"a rating's history is gone", audit.Rating, `delete from rating_changes where user_id = ` + rated},
		{"the wrong users lead", audit.Rating, `update users set listed = not listed`},
		{"a daily time is off", audit.Rank, `update attempts set milliseconds = milliseconds + 1`},
		{"a daily win has no rank", audit.Rank, `update attempts set turns = null, milliseconds = null, finished_at = null`},
		{"a finisher is counted twice", audit.Rank, `update days set finishers = finishers + 1`},
		{"a member has a win too many", audit.Standing, `update members set wins = wins + 1 where id = (select min(id) from members)`},
		{"a member has a move too many", audit.Standing, `update members set wrong = wrong + 1 where id = (select min(id) from members)`},
		{"a member is gone", audit.Standing, `delete from members where id = (select min(id) from members)`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if report := after(t, c.damage); report.Failures[c.want] == 0 {
				t.Errorf("the audit did not say %q:\n%s", c.want, report)
			}
		})
	}
}
