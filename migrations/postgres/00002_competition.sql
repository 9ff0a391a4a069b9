-- +goose Up

-- Options become one value, which is read over the defaults.
alter table matches
    add column options         json,
    add column started_at      timestamptz,
    add column rematch_by      smallint[] not null default '{}', -- the seats of whoever offered the rematch
    add column rematch_deleted boolean, -- true once a rematch that was played has been deleted
    add column moved           smallint[] not null default '{}', -- in a race, the seats that have had this round's turn
    add column bot_at          timestamptz, -- in a race, when the next bot moves
    drop constraint only_active_matches_have_a_turn;

update matches m set
    options = json_build_object(
        'starting_hand_size', starting_hand_size, 'wins_needed', wins_needed, 'penalty_digits', penalty_digits,
        'target_min', target_min, 'target_max', target_max, 'finish_round', finish_round,
        'turn_seconds', turn_seconds, 'hidden_hands', hidden_hands),
    started_at = case when game > 0 then
        (select at from events where match_id = m.id and type = 'game_started' order by seq limit 1) end,
    rematch_by = case when rematch_id is null then '{}' else array(
        select seat from seats s join matches rematch on rematch.host_token_hash = s.token_hash
        where s.match_id = m.id and rematch.id = m.rematch_id order by seat) end;

alter table matches
    alter column options set not null,
    drop column starting_hand_size, drop column wins_needed, drop column penalty_digits, drop column target_min,
    drop column target_max, drop column finish_round, drop column turn_seconds, drop column hidden_hands,
    add constraint only_active_matches_have_a_turn check (turn_seat is null or status = 'active');

comment on column matches.scan_at is
    'No later than due_at and bot_at. A move only ever lowers it, so it seldom touches an index; the deadline scan raises it.';

create index matches_by_rematch on matches (rematch_id) where rematch_id is not null;

-- Each token that hosts a match or has a seat in it. With the status here, a page of a
-- token's matches costs the same however many others it has.
create table participants (
    match_id   uuid not null references matches on delete cascade,
    token_hash bytea not null,
    status     match_status not null,
    primary key (match_id, token_hash)
);

insert into participants
select id, host_token_hash, status from matches
union
select id, token_hash, status from matches join seats on match_id = id where token_hash is not null;

create index participants_by_token on participants (token_hash, status, match_id);
drop index matches_by_host, seats_by_token;

-- One row, which every instance's heartbeat writes.
create table uptime (
    only_row boolean primary key default true check (only_row),
    up_since timestamptz not null, -- when the service last came back from an outage
    beats    bigint not null
);
