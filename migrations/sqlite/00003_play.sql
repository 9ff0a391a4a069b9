-- +goose Up

-- The changes of ../postgres, where they are explained. scan_at is here so that both stores have the same columns.

alter table matches add column revision integer not null default 0;
alter table matches add column play text not null default '{}';
alter table matches add column scan_at text;
alter table games add column seats text not null default '[]';

update matches as m set revision = version, scan_at = coalesce(bot_at, due_at), play = json_object(
    'open_seats', open_seats, 'order', json(nullif(playing_order, '[]')), 'game', game, 'round', round, 'target', target,
    'turn', turn_seat, 'moved', json(nullif(moved, '[]')), 'winners', json(nullif(winners, '[]')), 'reason', finish_reason,
    'rematch_by', json(nullif(rematch_by, '[]')),
    'seats', json((
        select json_group_array(json_object(
            'wins', s.wins, 'resigned', json(iif(s.resigned, 'true', 'false')), 'timeouts', s.timeouts,
            'removed', json(iif(s.resigned and exists (
                select 1 from events
                where match_id = m.id and type = 'player_resigned' and data ->> 'seat' = s.seat and data ->> 'removed'), 'true', 'false')),
            'hand', json(nullif(h.digits, '[]')), 'received', h.received, 'skip_card', k.state) order by s.seat)
        from seats s
        left join hands h on (h.match_id, h.game, h.seat) = (m.id, m.game, s.seat)
        left join skip_cards k on (k.match_id, k.game, k.seat) = (m.id, m.game, s.seat)
        where s.match_id = m.id)));

update games as g set seats = (
    select json_group_array(json_object('hand', json(nullif(h.digits, '[]')), 'received', h.received, 'skip_card', k.state) order by s.seat)
    from seats s
    left join hands h on (h.match_id, h.game, h.seat) = (g.match_id, g.game, s.seat)
    left join skip_cards k on (k.match_id, k.game, k.seat) = (g.match_id, g.game, s.seat)
    where s.match_id = g.match_id);

drop table hands;
drop table skip_cards;

alter table matches drop constraint only_active_matches_have_a_turn;
alter table matches drop constraint only_finished_matches_have_a_reason;
alter table matches drop column open_seats;
alter table matches drop column playing_order;
alter table matches drop column game;
alter table matches drop column round;
alter table matches drop column target;
alter table matches drop column turn_seat;
alter table matches drop column moved;
alter table matches drop column winners;
alter table matches drop column finish_reason;
alter table matches drop column rematch_by;
alter table seats drop column wins;
alter table seats drop column resigned;
alter table seats drop column timeouts;

create view game_seats as
select match_id, game, s.key as seat, s.value as state
from (
    select match_id, game, seats from games
    union all
    select id, play ->> 'game', play -> 'seats' from matches m
    where not exists (select 1 from games where match_id = m.id and game = m.play ->> 'game')
) g, json_each(g.seats) s;

create view hands as
select match_id, game, seat, coalesce(state ->> 'hand', '[]') as digits, state ->> 'received' as received
from game_seats where state ->> 'received' is not null;

create view skip_cards as
select match_id, game, seat, state ->> 'skip_card' as state
from game_seats s where s.state ->> 'skip_card' is not null;

alter table endings rename to recent_changes;
drop index endings_by_time;
create index recent_changes_by_time on recent_changes (at);

delete from tickets
where not exists (select 1 from users where id = holder_id and name is not null)
  and not exists (select 1 from members where id = holder_id);
