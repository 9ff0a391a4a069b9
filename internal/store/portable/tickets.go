package portable

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
)

// A ticket that has not lapsed keeps its place in the queue.
const takeTicket = `
insert into tickets (holder_id, room_id, since, expires_at) values ($1, $2, $3, $4)
on conflict (holder_id) do update set
    since = case when tickets.expires_at > excluded.since then tickets.since else excluded.since end,
    expires_at = case when tickets.match_id is null or tickets.match_id = $5 then excluded.expires_at end,
    match_id = nullif(tickets.match_id, $5)
returning match_id`

// TakeTicket implements queue.Store.
func (s *Store) TakeTicket(ctx context.Context, h queue.Holder, now, expires time.Time, finished uuid.UUID) (uuid.UUID, error) {
	return one(ctx, s.db.Write, nil, whole[uuid.UUID], takeTicket, h.ID, orNull(h.RoomID), now, expires, finished)
}

// DropTicket implements queue.Store. The row stays, since it has the last opponent.
func (s *Store) DropTicket(ctx context.Context, h queue.Holder) (uuid.UUID, error) {
	return one(ctx, s.db.Write, nil, whole[uuid.UUID], `update tickets set expires_at = null where holder_id = $1 returning match_id`, h.ID)
}

// Each live ticket is a user's or a member's, and so meets one side of the joins.
const liveTickets = `
select t.holder_id, t.room_id, t.since, t.last_opponent_id, coalesce(u.name, m.name), coalesce(u.token_hash, m.token_hash),
    coalesce(u.rating, 0), coalesce(m.wins, 0), coalesce(m.draws, 0), r.host_token_hash, r.options
from tickets t
left join users u on u.id = t.holder_id
left join members m on m.id = t.holder_id
left join rooms r on r.id = m.room_id
where t.expires_at > $1 and coalesce(u.name is not null or r.status = 'active' and r.ends_at > $1 and not r.deleted, false)
order by t.since, t.holder_id`

// LiveTickets implements queue.Store.
func (s *Store) LiveTickets(ctx context.Context, now time.Time) (tickets []queue.Ticket, err error) {
	err = s.db.Read(ctx, func(row Row) error {
		var t queue.Ticket
		var inRoom arena.Record
		err := row.Scan(&t.ID, &t.RoomID, moment(&t.Since), &t.LastOpponent, &t.Name, hash(t.Owner[:]),
			&t.Score, &inRoom.Wins, &inRoom.Draws, hash(t.Host[:]), options(&t.Options))
		t.Score += float64(room.Points(inRoom))
		tickets = append(tickets, t)
		return err
	}, liveTickets, now)
	return tickets, err
}

func claimPair(ctx context.Context, q Query, pair queue.Pair, m *game.Match) error {
	first, second := pair[0].ID, pair[1].ID
	var err error
	if m.RoomID == uuid.Nil {
		err = holdUsers(ctx, q, first, second)
	} else {
		err = holdMembers(ctx, q, m, first, second)
	}
	if err != nil {
		return err
	}
	return q.expect(ctx, 2, `
		update tickets set match_id = $3, expires_at = null, last_opponent_id = case when holder_id = $1 then $2 else $1 end
		where holder_id in ($1, $2) and expires_at > $4
		returning 1`, first, second, m.ID, m.CreatedAt)
}
