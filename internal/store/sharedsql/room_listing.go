package sharedsql

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game/rules"
)

// summariesAsSeen are the rooms as the account $1 sees them.
const summariesAsSeen = `
select ` + roomColumns + `, id,
    (select count(*) from members where room_id = rooms.id), (select id from members where token_hash = $1 and room_id = rooms.id) as own
from rooms`

func intoSummary(found *room.Summary) []any {
	found.Room = &room.Room{}
	return append(intoRoom(found.Room), &found.Room.ID, &found.MemberCount, &found.MemberID)
}

const roomSummaries = summariesAsSeen + `
where id in (
    select id from (select id from rooms where host_token_hash = $1 and id < $2 and not deleted order by id desc limit $3) hosted
    union
    select room_id from (
        select room_id from members
        where token_hash = $1 and room_id < $2 and not (select deleted from rooms where id = room_id) order by room_id desc limit $3
    ) joined
    order by 1 desc limit $3)
order by id desc`

// RoomSummaries implements room.Store.
func (s *Store) RoomSummaries(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]room.Summary, error) {
	return all(ctx, s.db.Read, intoSummary, roomSummaries, owner[:], before, limit)
}

// GroupRooms implements group.Store.
func (s *Store) GroupRooms(ctx context.Context, id uuid.UUID, viewer rules.Owner, before uuid.UUID, limit int) ([]room.Summary, error) {
	return all(ctx, s.db.Read, intoSummary, summariesAsSeen+` where group_id = $2 and not deleted and id < $3 order by id desc limit $4`,
		viewer[:], id, before, limit)
}

// A range of ids stands for the page, since the two databases have no common way to pass a list.
const membersOfPage = `
select ` + memberColumns + `, m.room_id
from members m left join tickets t on t.holder_id = m.id
where m.room_id in (
    select id from rooms where host_token_hash = $1 and id between $3 and $4
    union
    select room_id from members where token_hash = $1 and room_id between $3 and $4)`

// MembersOf implements room.Store.
func (s *Store) MembersOf(ctx context.Context, owner rules.Owner, oldest, newest uuid.UUID, now time.Time) (map[uuid.UUID][]room.Member, error) {
	members := map[uuid.UUID][]room.Member{}
	var member room.Member
	var roomID uuid.UUID
	into := append(intoMember(&member), &roomID)
	err := s.db.Read(ctx, func(row Row) error {
		member = room.Member{}
		err := row.Scan(into...)
		members[roomID] = append(members[roomID], member)
		return err
	}, membersOfPage, owner[:], now, oldest, newest)
	return members, err
}
