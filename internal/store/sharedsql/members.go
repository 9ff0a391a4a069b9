package sharedsql

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

// memberColumns are those of a member m with their ticket t, at the time $2. The last is their tally in a match that has yet to count.
const memberColumns = `m.id, m.token_hash, m.name, m.joined_as, m.wins, m.draws, m.losses, coalesce(m.external_id, ''), m.was_absent,
    coalesce(t.expires_at > $2, false), (select id from matches where id = t.match_id and finished_at is null), ` + moveColumns + `,
    coalesce((select play -> 'tallies' ->> cast(m.id as text) from matches
        where id = t.match_id and (finished_at is null or (select 1 from results where match_id = t.match_id) = 1)), '')`

func intoMember(m *room.Member) []any {
	assess := scanner(func(value any) (err error) { // columns are read in order, so the others are there
		var uncounted game.Tally
		if data := bytesOf(value); len(data) > 0 {
			uncounted, err = record.ReadTally(data)
		}
		m.Assess(uncounted)
		return err
	})
	return slices.Concat(
		[]any{&m.ID, hash(m.Owner[:]), &m.Name, &m.JoinedAs, &m.Wins, &m.Draws, &m.Losses, &m.ExternalID, &m.WasAbsent, &m.Waiting, &m.MatchID},
		intoMoves(&m.Moves), []any{assess})
}

func readMembers(ctx context.Context, q Query, roomID uuid.UUID, now time.Time) ([]room.Member, error) {
	return all(ctx, q, intoMember, `select `+memberColumns+` from members m left join tickets t on t.holder_id = m.id where m.room_id = $1`, roomID, now)
}

const putMember = `
insert into members (id, room_id, token_hash, joined_as, external_id, name, wins, draws, losses, was_absent, ` + moveColumns + `)
values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
on conflict (id) do update set name = $6, wins = $7, draws = $8, losses = $9, was_absent = $10,
    correct = $11, wrong = $12, skipped = $13, timed_out = $14, no_play = $15`

// writeMembers stores the members and removals that differ.
func writeMembers(ctx context.Context, tx Tx, before, after *room.Room) (err error) {
	exec := func(statement string, args ...any) {
		if err == nil {
			err = tx.Exec(ctx, statement, args...)
		}
	}
	gone := make(map[uuid.UUID]room.Member, len(before.Members))
	for _, m := range before.Members {
		gone[m.ID] = m
	}
	for _, m := range after.Members {
		was := gone[m.ID]
		if m != was {
			exec(putMember, append([]any{m.ID, after.ID, m.Owner[:], m.JoinedAs, orNull(m.ExternalID), m.Name, m.Wins, m.Draws, m.Losses, m.WasAbsent},
				movesValues(m.Moves)...)...)
		}
		if err == nil && m.Name != was.Name && m.MatchID != uuid.Nil {
			err = renameSeat(ctx, tx, m)
		}
		delete(gone, m.ID)
	}
	for id := range gone {
		exec(`delete from members where id = $1`, id)
		exec(`delete from tickets where holder_id = $1`, id)
	}
	kept := len(before.Removed) // removals are only added, or cleared all at once
	if len(after.Removed) < kept {
		exec(`delete from removals where room_id = $1`, after.ID)
		kept = 0
	}
	for _, owner := range after.Removed[kept:] {
		exec(`insert into removals (room_id, token_hash) values ($1, $2)`, after.ID, owner[:])
	}
	return err
}

const roomAccess = `
select host_token_hash, group_id, solo, (select id from members where token_hash = $2 and room_id = $1),
    exists (select 1 from removals where room_id = $1 and token_hash = $2), case when status <> 'finished' then ends_at end
from rooms where id = $1 and not deleted`

// RoomAccess implements room.Store.
func (s *Store) RoomAccess(ctx context.Context, id uuid.UUID, owner rules.Owner) (room.Access, error) {
	return one(ctx, s.db.Read, room.ErrNotFound, func(a *room.Access) []any {
		return []any{hash(a.Host[:]), &a.GroupID, &a.Solo, &a.MemberID, &a.Removed, Time(&a.EndsAt)}
	}, roomAccess, id, owner[:])
}
