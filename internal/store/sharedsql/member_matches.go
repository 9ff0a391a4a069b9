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
	err = tx.expect(ctx, len(tickets), `
		insert into member_matches (member_id, match_id)
		select id, $5 from members where id in ($1, $2) and (id = $1 and name = $3 or id = $2 and name = $4) returning 1`,
		first.ID, last.ID, first.Name, last.Name, m.ID)
	if err != nil {
		return err
	}
	return tx.Exec(ctx, forgetOldMatches, first.ID, last.ID, room.ListedMatches)
}

const forgetOldMatches = `
delete from member_matches
where member_id = $1 and match_id <= (select match_id from member_matches where member_id = $1 order by match_id desc limit 1 offset $3)
   or member_id = $2 and match_id <= (select match_id from member_matches where member_id = $2 order by match_id desc limit 1 offset $3)`

// MemberMatches implements room.Store.
func (s *Store) MemberMatches(ctx context.Context, id, memberID, newest uuid.UUID, limit int) ([]uuid.UUID, error) {
	if _, err := one(ctx, s.db.Read, room.ErrNoMember, whole[int], `select 1 from members where id = $1 and room_id = $2`, memberID, id); err != nil {
		return nil, err
	}
	return Column[uuid.UUID](ctx, s.db.Read,
		`select match_id from member_matches where member_id = $1 and match_id <= $2 order by match_id desc limit $3`, memberID, newest, limit)
}

// renameSeat gives a member's unfinished match their name. The match's row comes before the seat, since its
// lock keeps commits out. The new revision is enough for every instance's cache and feeds to notice.
func renameSeat(ctx context.Context, tx Tx, m room.Member) error {
	if err := tx.Exec(ctx, `update matches set revision = revision + 1 where id = $1`, m.MatchID); err != nil {
		return err
	}
	return tx.Exec(ctx, `update seats set name = $4 where match_id = $1 and player_id = $2 and token_hash = $3`, m.MatchID, m.ID, m.Owner[:], m.Name)
}
