package faults

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/store/sqlite"
	"digitduel/test/audit"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// Each case damages a copy of a sound database in one way. That is made by a run under
// faults, which has more kills than the short form of TestFaultsOnSQLite.
func TestSlowTheAuditFindsDamage(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	r := runOnSQLite(t, slowRun)
	// Reading all the load tool's matches would take most of each case's time.
	r.db.Exec(t, `delete from matches where seed like 'load-%' and id > (select min(id) from matches where seed like 'load-%');
		delete from events where match_id not in (select id from matches)`)
	after := func(t *testing.T, damage string) audit.Report {
		damaged := testkit.EmptySQLite(t)
		r.db.Exec(t, fmt.Sprintf(`vacuum into '%s'`, filepath.Join(damaged.Dir, sqlite.FileName)))
		damaged.Exec(t, damage)
		return audit.Run(t, damaged, r.crowd.Ledger, playedByTool)
	}
	if report := after(t, `select 1`); len(report.Failures) > 0 || report.Moves+report.DeletedMoves != r.crowd.Moves() {
		t.Fatalf("with no damage, of %d moves:\n%s", r.crowd.Moves(), report)
	}

	const (
		// It was played to its end by people alone.
		match = `(select min(id) from matches m where seed like 'crowd-%' and play ->> 'reason' = 'won'
			and not exists (select 1 from seats where match_id = m.id and bot_level is not null)
			and not exists (select 1 from events where match_id = m.id and data ->> 'verdict' = 'timed_out'))`
		move = `match_id = ` + match + ` and seq = (select max(seq) from events where type = 'move' and match_id = ` + match + `)`
		// A rating outlives a deleted match, so not every rated user has a seat.
		rated = `(select min(user_id) from rating_changes where user_id in (select user_id from seats))`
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
		{"a player has a win too many", audit.Replay, `update matches set play = json_set(play, '$.seats[0].wins', 10) where id = ` + match},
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
		{"a host was given another table", audit.Shown, `delete from matches where kind = 'room'`},
		{"a host read a result with no match", audit.Feed, `delete from matches where id = (select min(match_id) from group_results)`},
		{"a host never read a result", audit.Feed, `update matches set kind = 'group' where id = ` + match},
		{"a host read other moves", audit.Feed, `update events set data = json_set(data, '$.verdict', 'timed_out')
			where type = 'move' and match_id in (select match_id from group_results)`},
		{"nobody asked for a group", audit.Doubled, `insert into groups (id, name, strangers, created_at) select ` + other + `, name, 0, created_at from groups limit 1`},
		{"a stream brought another move", audit.Shown, `update events set data = json_set(data, '$.verdict', 'timed_out')
			where type = 'move' and match_id in (select id from matches where kind = 'daily')`},
		{"a member is in two matches at once", audit.Overlap, `update matches set created_at = (select min(created_at) from matches) where kind = 'room'`},
		{"a match has lost its user", audit.Lost, `update seats set user_id = null where user_id = ` + rated},
		{"a log outlives its match", audit.Kept, `delete from matches where id = ` + match},
		{"a deleted user is there", audit.Kept, `update users set name = 'Alan' where name is null`},
		{"a deleted user's name is in a match", audit.Kept, `update seats set name = 'Alan' where name = 'Former player'`},
		{"a deleted user has a history", audit.Kept, `update rating_changes set user_id = (select min(id) from users where name is null) where user_id = ` + rated},
		{"a deleted user has an attempt", audit.Kept, `insert into attempts (user_id, day, match_id) select id, day, id from users, days where name is null`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if report := after(t, c.damage); report.Failures[c.want] == 0 {
				t.Errorf("the audit did not say %q:\n%s", c.want, report)
			}
		})
	}

	// In these the database is as it was, and the ledger has one deletion more.
	for _, c := range []struct {
		name  string
		want  audit.Check
		query string
	}{
		{"a deleted match is there", audit.Kept, `select ` + match},
		{"a deleted room is there", audit.Kept, `select min(room_id) from matches`},
		{"a removed member is there", audit.Standing, `select min(id) from members`},
	} {
		t.Run(c.name, func(t *testing.T) {
			var id uuid.UUID
			must(t, r.db.SQL(t).QueryRowContext(t.Context(), c.query).Scan(&id))
			if report := audit.Run(t, r.db, r.crowd.Ledger.WithDeleted(id), playedByTool); report.Failures[c.want] == 0 {
				t.Errorf("the audit did not say %q:\n%s", c.want, report)
			}
		})
	}
}
