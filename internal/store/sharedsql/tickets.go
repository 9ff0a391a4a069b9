package sharedsql

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/queue"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
)

// A ticket that has not lapsed keeps its place in the queue. One that ends keeps its row,
// which has the last opponent.
//
// A holder is deleted with their ticket, so the lock on either row keeps a request from putting
// the ticket back. The ticket comes first, so that renewals do not hold up changes to their holders.
const setTicket = `
insert into tickets (holder_id, room_id, since, expires_at, left_at) select $1, $2, $3, $4, $6
where exists (select 1 from tickets where holder_id = $1 %[1]s)
   or exists (select 1 from users where id = $1 and name is not null %[2]s)
   or exists (select 1 from members where id = $1 %[2]s)
on conflict (holder_id) do update set
    since = case when tickets.expires_at > excluded.since then tickets.since else excluded.since end,
    expires_at = case
        when tickets.match_id <> $5 then null
        when excluded.left_at is null and tickets.left_at > excluded.since then tickets.expires_at
        else excluded.expires_at end,
    left_at = coalesce(excluded.left_at, tickets.left_at),
    match_id = nullif(tickets.match_id, $5)
returning holder_id, match_id`

// SetTickets implements queue.Store.
func (s *Store) SetTickets(ctx context.Context, requests []queue.Request) ([]uuid.UUID, error) {
	args := make([][]any, len(requests))
	for i, r := range requests {
		var leftAt any
		if r.Until.IsZero() {
			leftAt = r.At
		}
		args[i] = []any{r.ID, orNull(r.RoomID), r.At, orNull(r.Until), r.Finished, leftAt}
	}
	named := map[uuid.UUID][]uuid.UUID{} // by holder, in the order of their requests
	err := s.db.WriteEach(ctx, func(row Row) error {
		var holder, match uuid.UUID
		err := row.Scan(&holder, &match)
		named[holder] = append(named[holder], match)
		return err
	}, fmt.Sprintf(setTicket, s.db.LockClause(ForUpdate), s.db.LockClause(ForShare)), args...)
	matches := make([]uuid.UUID, len(requests))
	for i, r := range requests {
		if rest := named[r.ID]; len(rest) > 0 {
			matches[i], named[r.ID] = rest[0], rest[1:]
		}
	}
	return matches, err
}

// A holder is a user or a member. With joins in place of these look-ups, Postgres would
// read all users at each pass. $2 says whether they are those of solo rooms.
const liveTickets = `
select * from (
    select holder_id, room_id, since, last_opponent_id,
        coalesce((select name from users where id = holder_id), (select name from members where id = holder_id)) as name,
        coalesce((select token_hash from users where id = holder_id), (select token_hash from members where id = holder_id)),
        coalesce((select rating from users where id = holder_id), 0),
        coalesce((select wins from members where id = holder_id), 0), coalesce((select draws from members where id = holder_id), 0),
        (select host_token_hash from rooms where id = room_id), (select options from rooms where id = room_id),
        (select group_id from rooms where id = room_id), coalesce((select external_id from members where id = holder_id), '')
    from tickets
    where expires_at > $1 and (room_id is null or (select status = 'active' and ends_at > $1 and solo = $2 from rooms where id = room_id))
) live
where name is not null`

// LiveTickets implements queue.Store.
func (s *Store) LiveTickets(ctx context.Context, now time.Time) ([]queue.Ticket, error) {
	return s.readTickets(ctx, liveTickets+` order by since, holder_id`, now, false)
}

// LiveTicket implements queue.Store.
func (s *Store) LiveTicket(ctx context.Context, holder uuid.UUID, now time.Time) (_ queue.Ticket, found bool, _ error) {
	tickets, err := s.readTickets(ctx, liveTickets+` and holder_id = $3`, now, true, holder)
	if err != nil || tickets == nil {
		return queue.Ticket{}, false, err
	}
	return tickets[0], true, nil
}

func (s *Store) readTickets(ctx context.Context, statement string, args ...any) (tickets []queue.Ticket, err error) {
	err = s.db.Read(ctx, func(row Row) error {
		var t queue.Ticket
		var inRoom arena.Record
		err := row.Scan(&t.ID, &t.RoomID, Time(&t.Since), &t.LastOpponent, &t.Name, hash(t.Owner[:]),
			&t.Score, &inRoom.Wins, &inRoom.Draws, hash(t.Host[:]), options(&t.Options), &t.GroupID, &t.ExternalID)
		t.Score += float64(room.Points(inRoom))
		tickets = append(tickets, t)
		return err
	}, statement, args...)
	return tickets, err
}

// The coalesce keeps the planner off the index of live tickets, which may be long.
const useTickets = `
update tickets set match_id = $3, expires_at = null, last_opponent_id = case when holder_id = $1 then $2 else $1 end
where holder_id in ($1, $2) and coalesce(expires_at > $4, false) and (holder_id = $1 and since = $5 or holder_id = $2 and since = $6)
returning 1`

// CommitPair implements queue.Store.
func (s *Store) CommitPair(ctx context.Context, pair queue.Pair, match *game.Change) error {
	return s.commitFor(ctx, match, pair[:]...)
}

// CommitSolo implements queue.Store.
func (s *Store) CommitSolo(ctx context.Context, t queue.Ticket, match *game.Change) error {
	return s.commitFor(ctx, match, t)
}

// commitFor takes one ticket or two. A lone one stands for both in the statements.
func (s *Store) commitFor(ctx context.Context, match *game.Change, tickets ...queue.Ticket) error {
	m, first, second := match.After, tickets[0], tickets[len(tickets)-1]
	return s.db.Transact(ctx, func(tx Tx) (err error) {
		if m.RoomID == uuid.Nil {
			err = lockUsers(ctx, tx, first.ID, second.ID)
		} else {
			err = seatMembers(ctx, tx, m, tickets)
		}
		if err != nil {
			return err
		}
		if err := tx.expect(ctx, len(tickets), useTickets, first.ID, second.ID, m.ID, m.CreatedAt, first.Since, second.Since); err != nil {
			return err
		}
		return tx.commitAll(ctx, match)
	})
}
