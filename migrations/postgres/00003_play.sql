-- +goose Up

-- A move rewrites one row: all that it changes is in matches.play. Package record describes that value.
-- revision rises with every write to a match, and is its guard. version stays the length of the log.
alter table matches
    add column revision integer,
    add column play     json;

-- A finished game keeps each seat's final hand, and what became of its Skip card.
alter table games
    alter column winners type json using to_json(winners),
    add column seats json;

update matches m set revision = version, play = json_strip_nulls(json_build_object(
    'open_seats', nullif(open_seats, 0), 'order', nullif(playing_order, '{}'), 'game', game, 'round', round, 'target', target,
    'turn', turn_seat, 'moved', nullif(moved, '{}'), 'winners', nullif(winners, '{}'), 'reason', finish_reason,
    'rematch_by', nullif(rematch_by, '{}'),
    'seats', (
        select coalesce(json_agg(json_build_object(
            'wins', nullif(s.wins, 0), 'resigned', nullif(s.resigned, false), 'timeouts', nullif(s.timeouts, 0),
            'removed', case when s.resigned then (
                select true from events
                where match_id = m.id and type = 'player_resigned' and data ->> 'seat' = s.seat::text and data ->> 'removed' = 'true') end,
            'hand', nullif(h.digits::smallint[], '{}'), 'received', h.received, 'skip_card', k.state) order by s.seat), '[]')
        from seats s
        left join hands h on (h.match_id, h.game, h.seat) = (m.id, m.game, s.seat)
        left join skip_cards k on (k.match_id, k.game, k.seat) = (m.id, m.game, s.seat)
        where s.match_id = m.id)));

update games g set seats = (
    select json_strip_nulls(json_agg(json_build_object(
        'hand', nullif(h.digits::smallint[], '{}'), 'received', h.received, 'skip_card', k.state) order by s.seat))
    from seats s
    left join hands h on (h.match_id, h.game, h.seat) = (g.match_id, g.game, s.seat)
    left join skip_cards k on (k.match_id, k.game, k.seat) = (g.match_id, g.game, s.seat)
    where s.match_id = g.match_id);

drop table hands, skip_cards;

alter table matches
    alter column revision set not null,
    alter column play set not null,
    drop column open_seats, drop column playing_order, drop column game, drop column round, drop column target,
    drop column turn_seat, drop column moved, drop column winners, drop column finish_reason, drop column rematch_by;
alter table games alter column seats set not null;
alter table seats drop column wins, drop column resigned, drop column timeouts;
drop type finish_reason;

-- These views are for people. The server reads none of them.
-- game_seats has each seat of each game: as it is now or, in a finished game, as it was at the end.
create view game_seats as
select match_id, game, (place - 1)::smallint as seat, state
from (
    select match_id, game, seats from games
    union all
    select id, (play ->> 'game')::smallint, play -> 'seats' from matches m
    where not exists (select from games where match_id = m.id and game = (m.play ->> 'game')::smallint)
) g, json_array_elements(seats) with ordinality s (state, place);

create view hands as
select match_id, game, seat, translate(coalesce(state ->> 'hand', '[]'), '[]', '{}')::hand as digits, (state ->> 'received')::smallint as received
from game_seats where state ->> 'received' is not null;

create view skip_cards as
select match_id, game, seat, state ->> 'skip_card' as state
from game_seats where state ->> 'skip_card' is not null;

-- It now lists every match that has changed lately, and not only those that have ended.
alter table endings rename to recent_changes;
alter index endings_pkey rename to recent_changes_pkey;
alter index endings_by_time rename to recent_changes_by_time;

-- The last release let a renewal put back the ticket of a deleted user or member.
delete from tickets
where not exists (select 1 from users where id = holder_id and name is not null)
  and not exists (select 1 from members where id = holder_id);
