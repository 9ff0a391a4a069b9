package sharedsql

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
)

// seatMembers notes a new match as its members', and keeps its room from changing until the transaction
// ends. It returns admit.ErrConflict unless the room is active, and has the members under those names.
func seatMembers(ctx context.Context, tx Tx, m *game.Match, tickets []queue.Ticket) error {
	err := tx.Locking(ForShare).expect(ctx, 1, `select 1 from rooms where id = $1 and status = 'active' and ends_at > $2`, m.RoomID, m.CreatedAt)
	if err != nil {
		return err
	}
	first, last := tickets[0], tickets[len(tickets)-1]
	return tx.expect(ctx, len(tickets), `
		insert into member_matches (member_id, match_id)
		select id, $5 from members where id in ($1, $2) and (id = $1 and name = $3 or id = $2 and name = $4) returning 1`,
		first.ID, last.ID, first.Name, last.Name, m.ID)
}

// MemberMatches implements room.Store.
func (s *Store) MemberMatches(ctx context.Context, id, memberID, newest uuid.UUID, limit int) ([]uuid.UUID, error) {
	if _, err := one(ctx, s.db.Read, room.ErrNoMember, whole[int], `select 1 from members where id = $1 and room_id = $2`, memberID, id); err != nil {
		return nil, err
	}
	return Column[uuid.UUID](ctx, s.db.Read,
		`select match_id from member_matches where member_id = $1 and match_id <= $2 order by match_id desc limit $3`, memberID, newest, limit)
}

const newestMatches = `select match_id from member_matches where member_id = $1 order by match_id desc limit $2`

// renameSeats gives a member's newest matches their name. The matches' rows come before the seats, since their
// locks keep commits out. The new revision is enough for every instance's cache and feeds to notice.
func renameSeats(ctx context.Context, tx Tx, m room.Member) error {
	if err := tx.Exec(ctx, `update matches set revision = revision + 1 where id in (`+newestMatches+`)`, m.ID, room.RenamedMatches); err != nil {
		return err
	}
	return tx.Exec(ctx, `update seats set name = $3 where player_id = $1 and token_hash = $4 and match_id in (`+newestMatches+`)`,
		m.ID, room.RenamedMatches, m.Name, m.Owner[:])
}
