package sharedsql

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// memberColumns are those of a member m with their ticket t, at the time $2.
const memberColumns = `m.id, m.token_hash, m.name, m.joined_as, m.wins, m.draws, m.losses, m.correct, m.wrong, m.skipped, m.timed_out,
    coalesce(t.expires_at > $2, false), (select id from matches where id = t.match_id and finished_at is null)`

func intoMember(m *room.Member) []any {
	return []any{
		&m.ID, hash(m.Owner[:]), &m.Name, &m.JoinedAs, &m.Wins, &m.Draws, &m.Losses,
		&m.Moves.Correct, &m.Moves.Wrong, &m.Moves.Skipped, &m.Moves.TimedOut, &m.Waiting, &m.MatchID,
	}
}

func readMembers(ctx context.Context, q Query, roomID uuid.UUID, now time.Time) ([]room.Member, error) {
	return all(ctx, q, intoMember, `select `+memberColumns+` from members m left join tickets t on t.holder_id = m.id where m.room_id = $1`, roomID, now)
}

const putMember = `
insert into members (id, room_id, token_hash, name, joined_as, wins, draws, losses, correct, wrong, skipped, timed_out)
values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
on conflict (id) do update set name = $4, wins = $6, draws = $7, losses = $8, correct = $9, wrong = $10, skipped = $11, timed_out = $12`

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
		if m != gone[m.ID] {
			exec(putMember, m.ID, after.ID, m.Owner[:], m.Name, m.JoinedAs, m.Wins, m.Draws, m.Losses,
				m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut)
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
select host_token_hash, (select id from members where token_hash = $2 and room_id = $1),
    exists (select 1 from removals where room_id = $1 and token_hash = $2), case when status <> 'finished' then ends_at end
from rooms where id = $1 and not deleted`

// RoomAccess implements room.Store.
func (s *Store) RoomAccess(ctx context.Context, id uuid.UUID, owner rules.Owner) (room.Access, error) {
	return one(ctx, s.db.Read, room.ErrNotFound, func(a *room.Access) []any {
		return []any{hash(a.Host[:]), &a.MemberID, &a.Removed, Time(&a.EndsAt)}
	}, roomAccess, id, owner[:])
}

// lockMembers keeps a match's room from changing until the transaction ends. It returns
// admit.ErrConflict unless the room is active, and has both members under those names.
func lockMembers(ctx context.Context, tx Tx, m *game.Match, pair queue.Pair) error {
	if err := tx.Locking(ForShare).expect(ctx, 1, `select 1 from rooms where id = $1 and status = 'active' and ends_at > $2`, m.RoomID, m.CreatedAt); err != nil {
		return err
	}
	return tx.expect(ctx, 2, `select 1 from members where id in ($1, $2) and (id = $1 and name = $3 or id = $2 and name = $4)`,
		pair[0].ID, pair[1].ID, pair[0].Name, pair[1].Name)
}
